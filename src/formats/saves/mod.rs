//! Save files, and the file of the store.

mod envelope;
pub(crate) mod file;
mod packing;
pub(crate) mod store;
pub(crate) mod stored;
#[cfg(test)]
mod tests;

pub(crate) use envelope::Envelope;
pub(crate) use packing::{pack, unpack};

use crate::base::{Error, Result};
use crate::formats::saves::stored::{StoredScreens, StoredState};
use serde::{Deserialize, Serialize};

/// How a save begins.
pub(crate) const MAGIC: &[u8; 8] = b"ADV-SAVE";

/// How a replay begins, which is easily given in place of a save.
pub(crate) const REPLAY_MAGIC: &[u8; 8] = b"ADV-PLAY";

/// What surrounds a save.
pub(crate) const SAVE: Envelope = Envelope { magic: MAGIC, noun: "save", version: 1 };

/// A whole game.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Save {
    /// Its world.
    pub screens: StoredScreens,
    /// All that has happened there.
    pub state: StoredState,
    /// Only a slot has one, so that one game always gives the same bytes.
    #[serde(default)]
    pub label: Option<Label>,
}

/// What a list of slots shows of a save, beyond what its game says.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Label {
    /// In milliseconds since 1970.
    pub saved_at: u64,
    /// The game's own words.
    pub line: String,
    /// A PNG.
    #[serde(with = "serde_bytes")]
    pub thumbnail: Vec<u8>,
    /// The same in all saves that go back to one new game.
    pub playthrough: u64,
}

impl Save {
    /// The bytes of its file.
    pub(crate) fn to_bytes(&self) -> Result<Vec<u8>> {
        Ok(SAVE.seal(&pack(self)?))
    }

    /// The save that `bytes` hold.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Save> {
        if bytes.starts_with(REPLAY_MAGIC) {
            return Err(Error::new("this is a replay and not a save; play it with the `replay` command"));
        }
        unpack(SAVE.open(bytes)?)
    }
}

/// Refuses a file of the kind `what` whose version is not from 1 to `newest`.
pub(super) fn check_version(what: &str, version: u32, newest: u32) -> Result<()> {
    if (1..=newest).contains(&version) {
        return Ok(());
    }
    Err(Error::new(format!(
        "the {what} has format version {version}, and this game reads up to {newest}; open it with a newer release of the game"
    )))
}
