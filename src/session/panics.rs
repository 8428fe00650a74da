//! Leaving a replay behind when a game's code panics.

use super::{Session, Source, notice};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::PathBuf;

impl Session {
    /// Runs `act`. If it panics, the replay is written, and the panic goes on its way.
    pub(super) fn guarded(&mut self, act: impl FnOnce(&mut Session)) {
        let Err(panic) = catch_unwind(AssertUnwindSafe(|| act(self))) else { return };
        if let Source::Live(live) = &mut self.source
            && let Some(recorder) = live.recorder.take()
        {
            let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            let name = format!("panic-{}.replay", super::since_1970().as_secs());
            let folders = live.saver.slots().map(|slots| slots.folder().to_owned()).into_iter().chain([PathBuf::new()]);
            let places: Vec<PathBuf> = folders.map(|folder| folder.join(&name)).collect();
            let tick = self.stage.game.world().now();
            let words = match recorder.panicked(message.unwrap_or(""), &places) {
                Ok(path) => format!(
                    "the game panicked at tick {tick}; a replay that reproduces this is in {}\n      \
                     watch it with this game's `replay FILE` command, or add `--verify` to go straight to the panic",
                    path.display()
                ),
                Err(error) => format!("the game panicked at tick {tick}, and no replay could be kept: {error}"),
            };
            notice::print("note", &words);
        }
        resume_unwind(panic);
    }
}
