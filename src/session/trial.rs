//! What the editor does to a game that is being tried: it edits the world, and changes what the player has.

use super::{Session, Source};
use crate::base::{Error, Result};
use crate::formats::replays::Cause;
use crate::game::Game;
use crate::kit::TitleMenu;
use crate::sim::{Change, Merge};

impl Session {
    /// Goes on in the world that `edited` has loaded. On an error nothing changes.
    ///
    /// A restart begins in that world too: at its start if `from_the_start`, and else where the trial did.
    pub fn follow_edit(&mut self, edited: &Game, from_the_start: bool) -> Result<()> {
        let (Source::Live(live), Some(world)) = (&mut self.source, &edited.setup.world) else { return Ok(()) };
        let carry_over = |game: &mut Game| {
            let had_title = game.world().menu::<TitleMenu>().is_some();
            game.edit_world(&world.plan, world.imported, Merge::ThreeWay)?;
            if !had_title {
                game.close_title_screen();
            }
            game.setup.world = Some(world.clone());
            Ok::<(), Error>(())
        };
        let mut first = if from_the_start { edited.clone().with_autosave(false) } else { live.first.clone() };
        if !from_the_start {
            carry_over(&mut first)?;
        }
        carry_over(&mut self.stage.game)?;
        live.first = first;
        live.jumped(&mut self.stage, Cause::Edit);
        // A rewind would take the edit back, and leave the text as it is.
        live.forget_history(&self.stage.game);
        Ok(())
    }

    /// Makes `change` in the game, and in the one that a restart gives.
    pub fn change_for_good(&mut self, change: Change) -> Result<()> {
        if let Source::Live(live) = &mut self.source {
            live.first.cx.apply(&change)?;
        }
        self.change(change)
    }

    /// Starts the game again.
    pub fn restart(&mut self) {
        if let Source::Live(live) = &mut self.source {
            live.restart(&mut self.stage);
        }
    }
}
