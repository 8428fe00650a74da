//! The save slots in a game's data folder.

use super::Stage;
use crate::base::Result;
use crate::formats::saves::file;
use crate::formats::storage::{self, Folder};
use std::path::PathBuf;

/// How many slots there are.
const COUNT: u32 = 3;

/// A game's slots, and which of them is in use.
pub(super) struct Slots {
    /// The game's data folder, or why it has none.
    pub folder: Result<PathBuf>,
    /// From 1.
    current: u32,
}

impl Slots {
    /// The slots of the game called `title`. The one that was saved to last is in use.
    pub fn of(title: &str) -> Self {
        Slots::at(Folder::Data.of(title))
    }

    /// The same for the slots in `folder`.
    pub fn at(folder: Result<PathBuf>) -> Self {
        let mut slots = Slots { folder, current: 1 };
        let saved_at = |&slot: &u32| storage::modified(&slots.path(slot).ok()?);
        slots.current = (1..=COUNT).rev().max_by_key(saved_at).unwrap_or(1);
        slots
    }

    /// The file of a slot.
    fn path(&self, slot: u32) -> Result<PathBuf> {
        Ok(self.folder.clone()?.join(format!("slot-{slot}.save")))
    }

    /// Whether the current slot has neither a save nor a backup.
    fn is_empty(&self) -> bool {
        self.path(self.current).is_ok_and(|path| !storage::exists(&path) && !storage::exists(&file::backup_of(&path)))
    }

    /// Goes on to the next slot.
    pub fn next(&mut self, stage: &mut Stage) {
        self.current = self.current % COUNT + 1;
        let holds = if self.is_empty() { "empty" } else { "has a save" };
        stage.notice.say(format!("Slot {} of {COUNT}: {holds}", self.current));
    }

    /// Saves to the current slot.
    pub fn save(&self, stage: &mut Stage) {
        if stage.game.outcome().is_some() {
            return stage.notice.say("The game is over, so it was not saved");
        }
        match self.path(self.current).and_then(|path| stage.game.save_to(path)) {
            Ok(()) => stage.notice.say(format!("Saved to slot {}", self.current)),
            Err(error) => stage.notice.fail("Not saved", &error),
        }
    }

    /// Loads the current slot or, failing that, its backup. Says whether the game has changed.
    pub fn load(&self, stage: &mut Stage) -> bool {
        let slot = self.current;
        if self.is_empty() {
            stage.notice.say(format!("Slot {slot} is empty"));
            return false;
        }
        let mut load = |path: PathBuf| {
            file::read(&path).and_then(|bytes| stage.game.load(&bytes)).map_err(|error| error.in_file(path))
        };
        let Err(error) = self.path(slot).and_then(&mut load) else {
            stage.notice.say(format!("Loaded slot {slot}"));
            return true;
        };
        let fell_back = self.path(slot).and_then(|path| load(file::backup_of(&path))).is_ok();
        let what =
            if fell_back { format!("Loaded the backup of slot {slot}") } else { format!("Slot {slot} was not loaded") };
        stage.notice.fail(&what, &error);
        fell_back
    }
}
