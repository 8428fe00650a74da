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

/// Runs `command` for at most `limit`. Its stdout goes to `stdout` if that is given, and else joins its stderr.
pub(super) fn run(mut command: Command, stdout: Option<Stdio>, limit: Duration, stop: fn(&mut Child)) -> Result<Ran> {
    let (mut reader, writer) = std::io::pipe()?;
    let stdout = stdout.map_or_else(|| writer.try_clone().map(Stdio::from), Ok)?;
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
    let status = wait_for(&mut child, Some(limit))?;
    if status.is_none() {
        stop(&mut child);
        child.wait()?;
    }
    has_read.recv_timeout(LAST_WORDS).ok();
    Ok(Ran { status, printed: excerpt.lock().unwrap_or_else(PoisonError::into_inner).text() })
}

/// Stops a process. It may just have ended by itself.
pub(super) fn stop_one(child: &mut Child) {
    child.kill().ok();
}

/// Readies `command` for [`stop_all`]. On Unix, Ctrl+C then no longer reaches it.
pub(super) fn set_apart(command: &mut Command) -> &mut Command {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    command
}

/// Stops a process and those that it has started, such as cargo and its compiler.
pub(super) fn stop_all(child: &mut Child) {
    let (id, group) = (child.id().to_string(), format!("kill -s KILL -- -{}", child.id()));
    let (program, args) =
        if cfg!(windows) { ("taskkill", vec!["/T", "/F", "/PID", &id]) } else { ("sh", vec!["-c", &group]) };
    Command::new(program).args(args).output().ok();
    stop_one(child);
}

#[cfg(test)]
mod tests {
    use super::*;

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
