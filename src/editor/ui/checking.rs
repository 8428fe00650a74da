//! Running the checker beside the editing, so that a long search never holds up the window.

use crate::checker::{self, WorldProblem, WorldReport};
use crate::formats::worlds::Reading;
use crate::game::Game;
use eframe::egui;
use std::sync::Arc;
use std::thread::JoinHandle;

/// The last report, and the check that is under way.
#[derive(Default)]
pub struct Checking {
    pub report: Option<Arc<WorldReport>>,
    /// What the last check to begin was of.
    asked: Option<Arc<Reading>>,
    running: Option<JoinHandle<WorldReport>>,
}

impl Checking {
    /// Takes up a report that is ready, and begins a check of `reading` unless there has been one.
    pub fn update(&mut self, ctx: &egui::Context, game: &Game, reading: &Arc<Reading>) {
        if let Some(done) = self.running.take_if(|running| running.is_finished()) {
            // A game's own `role` can panic, which must not take the editor with it.
            self.report = done.join().ok().map(Arc::new);
            ctx.request_repaint();
        }
        if self.running.is_none() && !self.is_current(reading) {
            let (game, reading) = (game.clone(), self.asked.insert(reading.clone()).clone());
            self.running = std::thread::Builder::new().spawn(move || checker::check(&game, &reading)).ok();
        }
        if self.running.is_some() {
            ctx.request_repaint_after_secs(0.05);
        }
    }

    /// Whether the report is of `reading`.
    pub fn is_current(&self, reading: &Arc<Reading>) -> bool {
        self.running.is_none() && self.asked.as_ref().is_some_and(|asked| Arc::ptr_eq(asked, reading))
    }

    /// All that the last report found.
    pub fn problems(&self) -> &[WorldProblem] {
        self.report.as_ref().map_or(&[], |report| report.problems())
    }
}
