//! Writing a file while the game goes on.

use crate::base::{Error, Result};
use std::thread::JoinHandle;

/// One piece of work at a time, on a thread of its own where there are threads.
#[derive(Default)]
pub(super) struct Errand {
    running: Option<JoinHandle<Result<()>>>,
    /// How the last one went, until that is taken.
    outcome: Option<Result<()>>,
}

impl Errand {
    /// Starts `work`, once any earlier work is done.
    pub fn start(&mut self, work: impl FnOnce() -> Result<()> + Send + 'static) {
        self.wait();
        if cfg!(target_arch = "wasm32") {
            return self.outcome = Some(work());
        }
        match std::thread::Builder::new().spawn(work) {
            Ok(thread) => self.running = Some(thread),
            Err(error) => self.outcome = Some(Err(error.into())),
        }
    }

    /// Whether work is under way.
    pub fn is_busy(&self) -> bool {
        self.running.as_ref().is_some_and(|thread| !thread.is_finished())
    }

    /// Waits until it is done.
    pub fn wait(&mut self) {
        if let Some(thread) = self.running.take() {
            self.outcome = Some(thread.join().unwrap_or_else(|_| Err(Error::new("writing it panicked"))));
        }
    }

    /// How the last work went, once, as soon as it is done.
    pub fn take_outcome(&mut self) -> Option<Result<()>> {
        if !self.is_busy() {
            self.wait();
        }
        self.outcome.take()
    }
}

impl Drop for Errand {
    fn drop(&mut self) {
        self.wait();
    }
}
