//! Saving and loading a game.

use super::Game;
use crate::base::Error;
use crate::base::Result;
use crate::formats::saves::stored::{StoredScreens, StoredState};
use crate::formats::saves::{Save, file};
use crate::sim::Refill;
use std::path::Path;

impl Game {
    /// The whole game as the bytes of a save: every screen and body, the clock, the random numbers,
    /// the prototype monster, the rules, open menus and game-wide state.
    ///
    /// Each of the game's own types that is in play must have been registered. The error names one that has not.
    ///
    /// ```
    /// # use adventure::prelude::*;
    /// let mut game = Game::new();
    /// game.tick(&Input::new());
    /// let mut other = Game::new();
    /// other.load(&game.save()?)?;
    /// assert_eq!(other.state_hash(), game.state_hash());
    /// # Ok::<(), adventure::Error>(())
    /// ```
    pub fn save(&self) -> Result<Vec<u8>> {
        Save { state: StoredState::of(&self.cx)?, screens: StoredScreens::of(self.cx.screens()) }.to_bytes()
    }

    /// Goes on from a save. On an error the game is unchanged.
    ///
    /// The game keeps its queue, its registered types, its title and its controls. If it has loaded a
    /// world that shares a screen's name with the save, then tiles, walls, edges and the catalog come from that
    /// world, so that a save outlives edits to the world's file. All else comes from the save.
    pub fn load(&mut self, bytes: &[u8]) -> Result<()> {
        let Save { screens, state } = Save::from_bytes(bytes)?;
        let (theirs, ours) = (state.game_id(), self.cx.game_info().map_or("", |info| &info.id));
        if !theirs.is_empty() && !ours.is_empty() && theirs != ours {
            return Err(Error::new(format!("this is a save of the game {theirs:?}, and this game is {ours:?}")));
        }
        let mut cx = state.restore(screens.restore(self.world(), &[])?, &self.cx)?;
        if let Some(own) = self.setup.world.as_ref().filter(|own| cx.shares_a_screen_with(&own.plan)) {
            cx.merge_world(&own.plan, own.imported, Refill::New)?;
        }
        self.cx = cx;
        Ok(())
    }

    /// Saves to a file. What was there is kept beside it, with `.bak` added to its name.
    ///
    /// A kill, a power cut or a full disk at any moment loses no earlier save.
    pub fn save_to(&self, path: impl AsRef<Path>) -> Result<()> {
        file::write(path.as_ref(), &self.save()?)
    }

    /// Goes on from the save in a file, as [`load`](Self::load) does.
    pub fn load_from(&mut self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        file::read(path).and_then(|bytes| self.load(&bytes)).map_err(|error| file::with_way_out(error, path))
    }
}
