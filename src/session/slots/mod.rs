//! The save slots in a game's data folder.

mod home;
mod label;

pub(super) use home::Home;
pub(super) use label::{Camera, Stamp};

use crate::base::{Error, Result};
use crate::formats::saves::{SAVE, Save, file};
use crate::formats::storage;
use crate::game::{Game, SaveInfo};
use std::fmt;
use std::path::{Path, PathBuf};

/// How many slots the player saves in.
pub(super) const COUNT: u32 = 3;

/// Where a game can be saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Slot {
    /// One that the player saves in, from 1 to 3.
    Number(u32),
    /// The one that the game saves itself in.
    Auto,
}

impl Slot {
    /// All of them, in the order in which they are listed.
    pub(super) fn all() -> impl Iterator<Item = Slot> {
        (1..=COUNT).map(Slot::Number).chain([Slot::Auto])
    }

    /// The name of its file.
    pub(super) fn file_name(self) -> String {
        match self {
            Slot::Number(number) => format!("slot-{number}.save"),
            Slot::Auto => "autosave.save".to_owned(),
        }
    }
}

/// It reads as in a sentence: `slot 2`, or `the autosave`.
impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Slot::Number(number) => write!(f, "slot {number}"),
            Slot::Auto => f.write_str("the autosave"),
        }
    }
}

/// The slots of one game: the same ones that its window uses. None of these methods asks before it overwrites.
///
/// ```
/// use adventure::{Slot, prelude::*};
/// # let folder = tempfile::tempdir()?;
///
/// let mut game = Game::new();
/// let slots = game.slots_in(folder.path()); // Or `game.slots()?`, for the player's own.
/// slots.save(Slot::Number(1), &game)?;
/// slots.copy(Slot::Number(1), Slot::Number(3))?;
/// for (slot, save) in slots.list() {
///     println!("{slot}: {} after {:?}", save.place(), save.play_time());
/// }
/// slots.load(Slot::Number(3), &mut game)?;
/// slots.delete(Slot::Number(1))?;
/// # Ok::<(), adventure::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Slots {
    pub(super) home: Home,
    /// The game as its program made it, which says whose a save in a shared folder is.
    game: Game,
}

impl Game {
    /// The player's slots for this game. Load its world first. It is an error if there is no home folder.
    pub fn slots(&self) -> Result<Slots> {
        Ok(Slots::new(Home::of(self)?, self))
    }

    /// Slots for this game in `folder`.
    pub fn slots_in(&self, folder: impl AsRef<Path>) -> Slots {
        Slots::new(Home::at(folder.as_ref().to_owned()), self)
    }
}

impl Slots {
    /// The slots of `game` at `home`.
    pub(super) fn new(home: Home, game: &Game) -> Self {
        Slots { home, game: game.clone() }
    }

    /// The folder that they are written to. It may not exist yet.
    pub fn folder(&self) -> &Path {
        self.home.folder()
    }

    /// Each slot that holds a save which can be read, the autosave last.
    pub fn list(&self) -> Vec<(Slot, SaveInfo)> {
        Slot::all().filter_map(|slot| Some((slot, self.info(slot).ok()??))).collect()
    }

    /// What is in `slot`, or `None` if it is empty. It is an error if neither it nor its backup can be read.
    pub fn info(&self, slot: Slot) -> Result<Option<SaveInfo>> {
        let Some((save, path)) = self.read(slot)? else { return Ok(None) };
        Ok(Some(SaveInfo::of(&label::labelled(save, &path, &self.game))))
    }

    /// Saves `game` in `slot`, unless it is over or at its title screen. What was there is kept as its backup.
    pub fn save(&self, slot: Slot, game: &Game) -> Result<()> {
        if let Some(why) = super::refusal(game.world(), true) {
            return Err(Error::new(why));
        }
        self.write(slot, &Camera::default().shoot(game, super::fresh_number())?.develop()?)
    }

    /// Has `game` go on from `slot`, as [`Game::load`] does. If that cannot be loaded, its backup is tried.
    pub fn load(&self, slot: Slot, game: &mut Game) -> Result<()> {
        self.load_or_fall_back(slot, game).map(|_| ())
    }

    /// Puts a copy of the save in `from` into `to`. What was there is kept as its backup.
    pub fn copy(&self, from: Slot, to: Slot) -> Result<()> {
        self.write(to, &self.bytes(from)?)
    }

    /// Deletes the save in `slot`, and its backup.
    pub fn delete(&self, slot: Slot) -> Result<()> {
        // The newest goes last, so that a failure does not bring an older one back.
        let remove = |path: &PathBuf| {
            storage::remove(path).map_err(|error| Error::new(format!("cannot be deleted: {error}")).in_file(path))
        };
        self.files(slot).collect::<Vec<_>>().iter().rev().try_for_each(remove)
    }

    /// The files that can stand for `slot`, the best first.
    fn files(&self, slot: Slot) -> impl Iterator<Item = PathBuf> {
        self.home.files(slot, &self.game)
    }

    /// Whether `slot` has neither a save nor a backup.
    pub(super) fn is_empty(&self, slot: Slot) -> bool {
        self.files(slot).next().is_none()
    }

    /// What `open` makes of the first file of `slot` that it can, and the error of the first if that was another.
    fn open<T>(
        &self,
        slot: Slot,
        mut open: impl FnMut(&[u8], &Path) -> Result<T>,
    ) -> Result<Option<(T, Option<Error>)>> {
        let mut failure = None;
        for path in self.files(slot) {
            match file::read(&path).and_then(|bytes| open(&bytes, &path)) {
                Ok(value) => return Ok(Some((value, failure))),
                Err(error) => _ = failure.get_or_insert(error.in_file(path)),
            }
        }
        failure.map_or(Ok(None), Err)
    }

    /// The save in `slot` and its file, unless that is empty.
    fn read(&self, slot: Slot) -> Result<Option<(Save, PathBuf)>> {
        Ok(self.open(slot, |bytes, path| Ok((Save::from_bytes(bytes)?, path.to_owned())))?.map(|(found, _)| found))
    }

    /// The bytes of the save in `slot`, for a copy of it.
    pub(super) fn bytes(&self, slot: Slot) -> Result<Vec<u8>> {
        let copy = |bytes: &[u8], path: &Path| match SAVE.unseal(bytes).map(|_| Save::from_bytes(bytes))? {
            // Its date is its file's, which a copy would lose.
            Ok(save) if save.label.is_none() => label::labelled(save, path, &self.game).to_bytes(),
            _ => Ok(bytes.to_vec()),
        };
        Ok(self.open(slot, copy)?.ok_or_else(|| is_empty(slot))?.0)
    }

    /// What [`load`](Self::load) does. It gives the error of the save if it was a backup that was loaded.
    pub(super) fn load_or_fall_back(&self, slot: Slot, game: &mut Game) -> Result<Option<Error>> {
        Ok(self.open(slot, |bytes, _| game.load(bytes))?.ok_or_else(|| is_empty(slot))?.1)
    }

    /// The file to write `slot` to, once any other game's save has been moved out of the way.
    pub(super) fn make_room(&self, slot: Slot) -> Result<PathBuf> {
        if !Slot::all().any(|known| known == slot) {
            return Err(Error::new(format!("there is no {slot}; they go from 1 to {COUNT}")));
        }
        self.home.make_room(slot, &self.game)
    }

    /// Puts the bytes of a save in `slot`.
    pub(super) fn write(&self, slot: Slot, bytes: &[u8]) -> Result<()> {
        file::write(&self.make_room(slot)?, bytes)
    }

    /// That of the save in `slot`, unless it is empty or cannot be read.
    pub(super) fn stamp(&self, slot: Slot) -> Option<Stamp> {
        self.read(slot).ok()?.map(|(save, path)| Stamp::of(&save, &path))
    }
}

/// What is said of a slot with nothing in it.
fn is_empty(slot: Slot) -> Error {
    Error::new(format!("{slot} is empty"))
}
