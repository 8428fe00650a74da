//! Running a build or a test for a limited time, and keeping a limited amount of what it prints.

use crate::base::Result;
use crate::cli::processes::wait_for;
use std::io::Read;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::channel;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

/// How many bytes are kept from the start of what is printed, and from its end.
const KEPT: usize = 16 << 10;
/// How long to wait for the last of it. A process that a test has left behind may hold the pipe for good.
const LAST_WORDS: Duration = Duration::from_secs(1);

/// How a command went.
pub(super) struct Ran {
    /// `None` if it ran out of time.
    pub status: Option<ExitStatus>,
    pub printed: String,
}

/// The start and the end of a stream.
#[derive(Default)]
struct Excerpt {
    bytes: Vec<u8>,
    left_out: usize,
}

impl Excerpt {
    fn add(&mut self, more: &[u8]) {
        self.bytes.extend(more);
        let surplus = self.bytes.len().saturating_sub(2 * KEPT);
        if surplus > 0 {
            self.left_out += self.bytes.drain(KEPT..KEPT + surplus).len();
        }
    }

    /// It as text, with no character that would steer a terminal.
    fn text(&self) -> String {
        let (start, end) = self.bytes.split_at(if self.left_out > 0 { KEPT } else { 0 });
        let gap = if self.left_out > 0 { format!("\n[{} bytes are left out]\n", self.left_out) } else { String::new() };
        let text = String::from_utf8_lossy(&[start, gap.as_bytes(), end].concat()).into_owned();
        text.replace(|letter: char| letter.is_control() && !"\n\t".contains(letter), "")
    }
}

/// Runs `command` for at most `limit`, and then stops it and all that it has started.
/// Its stdout goes to `stdout` if that is given, and else joins its stderr.
pub(super) fn run(mut command: Command, stdout: Option<Stdio>, limit: Duration) -> Result<Ran> {
    let (mut reader, writer) = std::io::pipe()?;
    let stdout = stdout.map_or_else(|| writer.try_clone().map(Stdio::from), Ok)?;
    let keeper = keep_together(&mut command)?;
    let mut child = command.stdin(Stdio::null()).stdout(stdout).stderr(writer).spawn()?;
    // It holds the pipe's other end.
    drop(command);
    let (excerpt, (reading, has_read)) = (Arc::new(Mutex::new(Excerpt::default())), channel::<()>());
    let shared = excerpt.clone();
    std::thread::Builder::new().spawn(move || {
        let (_reading, mut buffer) = (reading, vec![0; KEPT]);
        while let Ok(length @ 1..) = reader.read(&mut buffer) {
            shared.lock().unwrap_or_else(PoisonError::into_inner).add(&buffer[..length]);
        }
    })?;
    let status = wait_for(&mut child, limit)?;
    if status.is_none() {
        if cfg!(windows) {
            Command::new("taskkill").args(["/T", "/F", "/PID", &child.id().to_string()]).output().ok();
        }
        // It may just have ended by itself.
        child.kill().ok();
        child.wait()?;
    }
    // Waiting closes its input.
    keeper.map(|mut keeper| keeper.wait()).transpose()?;
    has_read.recv_timeout(LAST_WORDS).ok();
    Ok(Ran { status, printed: excerpt.lock().unwrap_or_else(PoisonError::into_inner).text() })
}

/// Puts `command` in a process group with a shell that ends them all when its input closes. So nothing is left looping,
/// even if this program is killed.
#[cfg(unix)]
fn keep_together(command: &mut Command) -> Result<Option<Child>> {
    use std::os::unix::process::CommandExt;
    let mut shell = Command::new("sh");
    let keeper = shell.args(["-c", "read line; kill -s KILL 0"]).stdin(Stdio::piped()).process_group(0).spawn()?;
    command.process_group(keeper.id().cast_signed());
    Ok(Some(keeper))
}

/// Windows finds a process's children by itself, and its Ctrl+C reaches them all.
#[cfg(not(unix))]
fn keep_together(_: &mut Command) -> Result<Option<Child>> {
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(unix)]
    #[test]
    fn what_a_command_has_started_ends_with_it_whether_or_not_its_time_runs_out() {
        for (script, limit, ends) in [("sleep 600 & wait", 1, false), ("sleep 600 &", 600, true)] {
            let (mut command, (mut reader, writer)) = (Command::new("sh"), std::io::pipe().unwrap());
            command.args(["-c", script]);
            let ran = run(command, Some(writer.into()), Duration::from_secs(limit)).unwrap();
            // The pipe closes only once nothing holds it.
            assert_eq!((ran.status.is_some(), reader.read(&mut [0]).unwrap()), (ends, 0));
        }
    }

    #[test]
    fn of_a_flood_the_start_and_the_end_are_kept_as_plain_text() {
        let mut excerpt = Excerpt::default();
        excerpt.add(b"first\x1b[2J\xff\r\n");
        assert_eq!(excerpt.text(), "first[2J\u{fffd}\n");
        (0..1000).for_each(|_| excerpt.add(&[b'x'; 1000]));
        excerpt.add(b"last");
        let (text, gap) = (excerpt.text(), format!("[{} bytes are left out]", 1_000_016 - 2 * KEPT));
        assert!(text.starts_with("first") && text.contains(&gap) && text.ends_with("xlast") && text.len() < 3 * KEPT);
    }
}
