//! Doing what the person at the inspector asks for.

use super::inspect::{Gesture, Wish};
use super::{Session, Source};
use crate::base::{Error, Result};
use crate::sim::Change;

impl Session {
    /// Offers `gesture` to the inspector. Says whether that has taken it, so that it is not for the game.
    pub fn inspect(&mut self, gesture: Gesture) -> bool {
        let is_in_menu = self.is_in_menu();
        let Some(wish) = self.inspector.take(gesture, self.stage.game.world(), is_in_menu) else { return false };
        match wish {
            Wish::Nothing => {}
            Wish::Command(command) => self.command(command),
            Wish::Change(change) => {
                let made = self.change(change);
                self.inspector.note_outcome(made, self.stage.game.world());
            }
        }
        true
    }

    /// Whether the inspector is open, so that the pointer does not aim.
    pub fn is_inspecting(&self) -> bool {
        self.inspector.is_open()
    }

    /// Keeps the body that is being dragged under the pointer.
    pub(super) fn hold_dragged_body(&mut self) {
        if let Some(change) = self.inspector.dragged(self.stage.game.world())
            && let Err(error) = self.change(change)
        {
            self.inspector.note_outcome(Err(error), self.stage.game.world());
        }
    }

    /// Makes `change`, in a game that is being played.
    pub(super) fn change(&mut self, change: Change) -> Result<()> {
        let mut made = Err(Error::new("this is a replay, so nothing can be changed"));
        self.guarded(|Session { stage, source, .. }| {
            if let Source::Live(live) = source {
                made = live.change(stage, change);
            }
        });
        made
    }
}
