//! Telling the terminal or the editor how an export goes.

use super::package::no_cargo;
use crate::base::{Error, Result};
use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

/// How many of cargo's last lines an error shows.
const LINES_SHOWN: usize = 40;

/// Whoever waits for an export.
pub(crate) trait Progress {
    /// The export is now doing what `words` say, and this `share` of it is done. An error stops it.
    fn step(&self, words: &str, share: f32) -> Result<()>;

    /// Says which `contents` go into the game `name`.
    fn bundling(&self, name: &str, contents: &str);

    /// Tells of something that does not stop the export.
    fn warn(&self, warning: &str);

    /// What cargo's `command` prints. If it fails, the error ends in `failure`.
    ///
    /// Unless this is overridden, cargo's count of the crates that it has built becomes steps.
    fn cargo(&self, command: &mut Command, failure: &str) -> Result<String> {
        command.env("CARGO_TERM_PROGRESS_WHEN", "always").env("CARGO_TERM_PROGRESS_WIDTH", "200");
        command.env("CARGO_TERM_COLOR", "never").stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut cargo = command.spawn().map_err(no_cargo)?;
        let (stdout, stderr, (sender, parts)) = (cargo.stdout.take(), cargo.stderr.take(), channel());
        let printed = std::thread::spawn(move || {
            let mut bytes = Vec::new();
            stdout.map(|mut stdout| stdout.read_to_end(&mut bytes));
            String::from_utf8_lossy(&bytes).into_owned()
        });
        // Cargo ends each drawing of its bar with a carriage return.
        std::thread::spawn(move || {
            let parts = stderr.into_iter().flat_map(|stderr| BufReader::new(stderr).split(b'\r').map_while(Result::ok));
            parts.map(|part| sender.send(String::from_utf8_lossy(&part).into_owned())).all(|sent| sent.is_ok())
        });

        let (mut said, mut words, mut share) = (Vec::new(), "Building with cargo".to_owned(), 0.0);
        loop {
            let part = match parts.recv_timeout(Duration::from_millis(100)) {
                Err(RecvTimeoutError::Disconnected) => break,
                part => part.unwrap_or_default(),
            };
            for line in part.lines().filter(|line| !line.trim().is_empty()) {
                match crates_built(line) {
                    Some([done, all]) => {
                        words = format!("Building with cargo: {done} of {all} parts");
                        share = 0.9 * done as f32 / all.max(1) as f32;
                    }
                    None => said.push(line.trim_end().to_owned()),
                }
            }
            if let Err(stopped) = self.step(&words, share) {
                cargo.kill().and_then(|()| cargo.wait())?;
                return Err(stopped);
            }
        }
        if cargo.wait()?.success() {
            return Ok(printed.join().unwrap_or_default());
        }
        let first = said.iter().position(|line| line.starts_with("error"));
        let shown = said.iter().skip(first.unwrap_or(said.len().saturating_sub(LINES_SHOWN))).take(LINES_SHOWN);
        Err(Error::new(Vec::from_iter(shown.map(String::as_str).chain([failure])).join("\n")))
    }
}

/// The two numbers of cargo's bar, if `line` is that: `Building [==>  ] 45/200: serde`.
fn crates_built(line: &str) -> Option<[u32; 2]> {
    let (done, rest) = line.trim_start().strip_prefix("Building [")?.split_once("] ")?.1.split_once('/')?;
    Some([done.trim().parse().ok()?, rest.split([':', ' ']).next()?.parse().ok()?])
}
