//! An export on a thread of its own.

use crate::base::{Error, Result};
use crate::export::{self, Made, Order, Progress};
use crate::game::Game;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;

/// How an export stands.
#[derive(Clone, Default)]
pub struct Status {
    /// What it is doing, and the share of it that is done.
    pub step: String,
    pub share: f32,
    /// What goes into the game.
    pub contents: String,
    pub warnings: Vec<String>,
    is_cancelled: bool,
}

/// A [`Status`] that the thread and the window share.
#[derive(Clone, Default)]
struct Shared(Arc<Mutex<Status>>);

impl Shared {
    /// The status, to read or to change.
    fn get(&self) -> MutexGuard<'_, Status> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Progress for Shared {
    fn step(&self, words: &str, share: f32) -> Result<()> {
        let mut status = self.get();
        (status.step, status.share) = (words.to_owned(), share);
        if status.is_cancelled { Err(Error::new("the export was cancelled")) } else { Ok(()) }
    }

    fn bundling(&self, _: &str, contents: &str) {
        contents.clone_into(&mut self.get().contents);
    }

    fn warn(&self, warning: &str) {
        self.get().warnings.push(warning.to_owned());
    }
}

/// An export that is under way. Dropping it cancels that.
pub struct Job {
    shared: Shared,
    thread: Option<JoinHandle<Result<Made>>>,
}

impl Job {
    /// Begins to carry out `order`, with the types of `game`.
    pub fn start(game: Game, order: Order) -> Result<Job> {
        let shared = Shared::default();
        let progress = shared.clone();
        let thread = std::thread::Builder::new().spawn(move || export::world(&game, &order, &progress))?;
        Ok(Job { shared, thread: Some(thread) })
    }

    /// How it stands.
    pub fn status(&self) -> Status {
        self.shared.get().clone()
    }

    /// What has come of it, once, when it has ended.
    pub fn take_result(&mut self) -> Option<Result<Made>> {
        let ended = self.thread.take_if(|thread| thread.is_finished())?.join();
        Some(ended.unwrap_or_else(|_| Err(Error::new("the game's code panicked; the terminal says where"))))
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.shared.get().is_cancelled = true;
    }
}
