//! Work on a thread of its own.

use crate::base::{Error, Result, catching};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

/// Work whose result is waited for. Dropping it lets the work run out unheeded.
pub struct Job<T>(Receiver<Result<T, String>>);

impl<T: Send + 'static> Job<T> {
    /// Begins `work`.
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Job<T> {
        let (sender, receiver) = channel();
        // Without a thread the sender is dropped, which is heard as a failure.
        std::thread::Builder::new().spawn(move || sender.send(catching(work)).ok()).ok();
        Job(receiver)
    }

    /// The result, if it comes within `patience`. A panic in a game's own code is an error.
    pub fn wait(&self, patience: Duration) -> Option<Result<T>> {
        match self.0.recv_timeout(patience) {
            Ok(result) => Some(result.map_err(|message| Error::new(format!("the game panicked: {message}")))),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Err(Error::new("the system has no thread to spare"))),
        }
    }

    /// The result of the job in `slot`, which is then emptied, if it is there.
    pub fn take(slot: &mut Option<Job<T>>) -> Option<Result<T>> {
        slot.as_ref()?.wait(Duration::ZERO).inspect(|_| *slot = None)
    }
}
