//! Reading the whole world and checking it beside the editing, so that neither holds up the window.

use crate::checker::{self, WorldProblem, WorldReport};
use crate::formats::worlds::Reading;
use crate::game::Game;
use eframe::egui;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, Weak};
use std::thread::JoinHandle;

/// For how many seconds a large world must be left alone before it is read and checked.
const PAUSE: f64 = 0.2;
/// How many checks that nobody waits for may still be ending when another begins.
const MOST_OUTDATED: usize = 2;

/// The last report, and the check that is under way.
#[derive(Default)]
pub struct Checking {
    pub report: Option<Arc<WorldReport>>,
    /// What is being checked, or has been. It is not held, so that the next edit can take it apart.
    asked: Weak<Reading>,
    /// When its check is to begin, by egui's clock, until it does.
    due: Option<f64>,
    running: Option<Job>,
    outdated: Vec<JoinHandle<WorldReport>>,
}

/// A check on a thread of its own.
struct Job {
    thread: JoinHandle<WorldReport>,
    stop: Stop,
    /// The whole reading, if it was asked for with a partial one.
    whole: Receiver<Reading>,
}

/// Tells a check to give up when it is dropped.
#[derive(Default)]
struct Stop(Arc<AtomicBool>);

impl Drop for Stop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Checking {
    /// Takes up a report that is ready, and begins a check of `reading` unless there has been one.
    pub fn update(&mut self, ctx: &egui::Context, game: &Game, reading: &Arc<Reading>) {
        if !self.is_about(reading) {
            self.abandon();
            self.asked = Arc::downgrade(reading);
            self.due = Some(ctx.time() + if reading.is_partial { PAUSE } else { 0.0 });
        }
        // A partial reading's check ends only after the whole one has been taken.
        if let Some(done) = self.running.take_if(|job| job.thread.is_finished() && !reading.is_partial) {
            // A game's own `role` can panic, which must not take the editor with it.
            self.report = done.thread.join().ok().map(Arc::new);
            ctx.request_repaint();
        }
        self.outdated.retain(|thread| !thread.is_finished());
        if self.due.take_if(|due| ctx.time() >= *due && self.outdated.len() <= MOST_OUTDATED).is_some() {
            let (game, reading, stop, (sender, whole)) =
                (game.clone(), reading.clone(), Stop::default(), mpsc::channel());
            let flag = stop.0.clone();
            let thread = std::thread::Builder::new().spawn(move || check(&game, reading, &sender, flag));
            self.running = thread.ok().map(|thread| Job { thread, stop, whole });
        }
        if self.running.is_some() || self.due.is_some() {
            ctx.request_repaint_after_secs(0.05);
        }
    }

    /// Stops the check that is under way, since the world has changed. The last report stays.
    pub fn abandon(&mut self) {
        if let Some(Job { thread, stop, .. }) = self.running.take() {
            drop(stop);
            self.outdated.push(thread);
        }
        (self.asked, self.due) = (Weak::new(), None);
    }

    /// The whole reading that is to take the place of the `partial` one, once it is ready.
    pub fn take_whole_reading(&mut self, partial: &Arc<Reading>) -> Option<Arc<Reading>> {
        let job = self.running.as_ref().filter(|_| partial.is_partial && self.is_about(partial))?;
        match job.whole.try_recv() {
            Ok(whole) => Some(Arc::new(whole)).inspect(|whole| self.asked = Arc::downgrade(whole)),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => {
                (self.running, self.report) = (None, None);
                None
            }
        }
    }

    /// Whether the report is of `reading`.
    pub fn is_current(&self, reading: &Arc<Reading>) -> bool {
        self.running.is_none() && self.due.is_none() && self.is_about(reading)
    }

    /// All that the last report found.
    pub fn problems(&self) -> &[WorldProblem] {
        self.report.as_ref().map_or(&[], |report| report.problems())
    }

    /// Whether `reading` is the one that was last asked about.
    fn is_about(&self, reading: &Arc<Reading>) -> bool {
        std::ptr::eq(self.asked.as_ptr(), Arc::as_ptr(reading))
    }
}

/// Checks `reading` until told to `stop`. A partial one is first read as a `whole`.
fn check(game: &Game, mut reading: Arc<Reading>, whole: &Sender<Reading>, stop: Arc<AtomicBool>) -> WorldReport {
    if let Some(document) = reading.document.clone().filter(|_| reading.is_partial) {
        let nothing = Reading { path: reading.path.clone(), ..Reading::default() };
        drop(reading);
        reading = Arc::new(game.read_world_again(nothing, &document, ""));
        if whole.send(Reading::clone(&reading)).is_err() {
            return WorldReport::default();
        }
    }
    checker::stopping::stop_when(stop);
    checker::check(game, &reading)
}
