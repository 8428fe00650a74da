//! Keeping a game's store in its data folder.

use super::errand::Errand;
use super::notice::{self, Notice};
use super::slots::Home;
use crate::base::Result;
use crate::formats::saves::store;
use crate::game::Game;
use crate::sim::Store;
use std::path::PathBuf;
use std::sync::Arc;

/// The name of its file.
const FILE: &str = "store.data";
/// The fewest sixtieths of a second between two writes, for a game that remembers something in every tick.
const REST: u32 = 30;

/// The file of a store.
pub(super) struct StoreFile {
    path: Result<PathBuf>,
    /// The store as it was last read or written.
    kept: Arc<Store>,
    /// The same when the last write was begun. If that fails, the next one makes up for it.
    tried: Arc<Store>,
    /// How long until it may be written again.
    resting: u32,
    writing: Errand,
}

impl StoreFile {
    /// Gives `game` the store at `home`, over whatever its set-up has remembered.
    pub fn open(home: Result<&Home>, game: &mut Game, notice: &mut Notice) -> Self {
        let found = home.as_ref().ok().and_then(|home| home.find(FILE));
        match found.map(|path| store::read(&path)).transpose() {
            Ok(values) => Arc::make_mut(&mut game.cx.world.outside.store).extend(values.unwrap_or_default()),
            Err(error) => notice.fail("What the game remembers was not read", &error),
        }
        let (path, kept) = (home.map(|home| home.folder().join(FILE)), game.cx.outside.store.clone());
        StoreFile { path, tried: kept.clone(), kept, resting: 0, writing: Errand::default() }
    }

    /// Lets a sixtieth of a second pass, and writes what has changed in the store of `game`.
    pub fn tick(&mut self, game: &Game, notice: &mut Notice) {
        self.resting = self.resting.saturating_sub(1);
        if let Err(error) = self.settle() {
            notice.fail_once("What the game remembers was not kept", &error);
        }
        if self.resting == 0 && !self.writing.is_busy() && !Arc::ptr_eq(&self.tried, &game.cx.outside.store) {
            self.write(game);
        }
    }

    /// Writes what is left to write.
    pub fn close(&mut self, game: &Game) {
        self.writing.wait();
        self.settle().ok();
        self.write(game);
        self.writing.wait();
        self.settle().unwrap_or_else(|error| notice::print("warning", &error));
    }

    /// Takes note of a write that is done.
    fn settle(&mut self) -> Result<()> {
        self.writing.take_outcome().map_or(Ok(()), |outcome| outcome.map(|()| self.kept = self.tried.clone()))
    }

    fn write(&mut self, game: &Game) {
        self.tried = game.cx.outside.store.clone();
        if self.tried != self.kept {
            let (path, old, new) = (self.path.clone(), self.kept.clone(), self.tried.clone());
            self.writing.start(move || store::update(&path?, &old, &new));
            self.resting = REST;
        }
    }
}
