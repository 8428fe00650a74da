//! Saving and loading a game.

use super::{Game, SaveInfo};
use crate::base::Error;
use crate::base::Result;
use crate::formats::saves::stored::{StoredScreens, StoredState};
use crate::formats::saves::{Save, file};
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
        self.stored()?.to_bytes()
    }

    /// The same before it is packed.
    pub(crate) fn stored(&self) -> Result<Save> {
        Ok(Save { state: StoredState::of(&self.cx)?, screens: StoredScreens::of(self.cx.screens()), label: None })
    }

    /// Goes on from a save. On an error the game is unchanged.
    ///
    /// The game keeps its queue, its registered types, its title and its controls. If it has loaded a world that shares
    /// a screen or an id with the save, the two are merged: what play has changed comes from the save, and all else from
    /// the world as it is now. Then its [migration](Self::set_migration) runs, if another version wrote the save.
    pub fn load(&mut self, bytes: &[u8]) -> Result<()> {
        self.load_save(Save::from_bytes(bytes)?).map(|_| ())
    }

    /// The same for a save that has been unpacked. Says whether it was merged with the game's world.
    pub(crate) fn load_save(&mut self, save: Save) -> Result<bool> {
        let (theirs, ours) = (save.state.game_id(), self.id());
        // With neither an id nor a world, a program can play any save in the world that the save brings.
        if !theirs.is_empty() && theirs != ours && (!ours.is_empty() || self.setup.world.is_some()) {
            let ours = if ours.is_empty() { "has no id".to_owned() } else { format!("is {ours:?}") };
            return Err(Error::new(format!("this is a save of the game {theirs:?}, and this game {ours}")));
        }
        let (has_our_id, has_rows) = (!theirs.is_empty(), save.state.has_definitions());
        let version = self.own_info().map_or("", |info| &info.version);
        let migration = self.setup.migration.as_ref().filter(|_| save.state.game_version() != version);
        let migration = migration.map(|migrate| (migrate, SaveInfo::of(&save)));
        let mut loaded = self.clone();
        loaded.cx = save.state.restore(save.screens.restore(self.world(), &[])?, &self.cx)?;
        let own = self.setup.world.as_ref().filter(|own| has_our_id || loaded.cx.shares_a_screen_with(&own.plan));
        if let Some(own) = own {
            if !has_rows {
                let world = &mut loaded.cx.world;
                (world.catalog, world.replaced_monster) = (world.catalog.with_file(Default::default()), None);
            }
            loaded.merge_with(&own.plan, own.imported, self.own_player())?;
        } else if self.setup.world.is_some() {
            loaded
                .cx
                .warn("the save shares no screen with this world, so it is played in the world that it was made in");
        }
        if let Some((migrate, info)) = migration {
            migrate(&mut loaded.cx, &info)?;
        }
        let merged = own.is_some();
        *self = loaded;
        Ok(merged)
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
