//! Save files.
//!
//! | bytes | what, with the low byte of a number first |
//! |---|---|
//! | 8 | `ADV-SAVE` |
//! | 4 | the format's version |
//! | 4 | the length of the contents |
//! | that many | the contents: a [`Save`] in deflated CBOR |
//! | 4 | the CRC-32 of all that comes before |

pub(crate) mod file;
mod packing;
pub(crate) mod stored;
#[cfg(test)]
mod tests;

pub(crate) use packing::{pack, unpack};

use crate::base::{Error, Result};
use crate::formats::saves::stored::{StoredScreens, StoredState};
use serde::{Deserialize, Serialize};

/// How a save begins.
pub(super) const MAGIC: &[u8; 8] = b"ADV-SAVE";

/// How a replay begins, which is easily given in place of a save.
pub(super) const REPLAY_MAGIC: &[u8; 8] = b"ADV-PLAY";
/// The version that is written, and the newest that is read.
const VERSION: u32 = 1;
/// How many bytes come before the contents.
const HEADER: usize = 16;

/// A whole game.
#[derive(Serialize, Deserialize)]
pub(crate) struct Save {
    /// Its world.
    pub screens: StoredScreens,
    /// All that has happened there.
    pub state: StoredState,
}

impl Save {
    /// The bytes of its file.
    pub(crate) fn to_bytes(&self) -> Result<Vec<u8>> {
        Ok(seal(VERSION, &pack(self)?))
    }

    /// The save that `bytes` hold.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Save> {
        let (version, contents) = unseal(bytes)?;
        check_version("save", version, VERSION)?;
        unpack(contents)
    }
}

/// `contents`, with the header before and the checksum after.
fn seal(version: u32, contents: &[u8]) -> Vec<u8> {
    let mut bytes = [MAGIC, &version.to_le_bytes()[..], &(contents.len() as u32).to_le_bytes(), contents].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// The version and the contents of a file that is whole.
fn unseal(bytes: &[u8]) -> Result<(u32, &[u8])> {
    if bytes.starts_with(REPLAY_MAGIC) {
        return Err(Error::new("this is a replay and not a save; play it with the `replay` command"));
    } else if bytes.is_empty() {
        return Err(Error::new("this is not a save: it is empty"));
    } else if !bytes.starts_with(MAGIC) && !MAGIC.starts_with(bytes) {
        return Err(Error::new("this is not a save of an adventure game"));
    }
    let number = |at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?));
    let cut = |of: String| Error::new(format!("the save is cut short: it has {}{of} bytes", bytes.len()));
    let (version, length) = number(8).zip(number(12)).ok_or_else(|| cut(String::new()))?;
    let whole = HEADER as u64 + u64::from(length) + 4;
    if (bytes.len() as u64) < whole {
        return Err(cut(format!(" of its {whole}")));
    }
    let end = bytes.len() - 4;
    if bytes.len() as u64 != whole || number(end) != Some(crc32fast::hash(&bytes[..end])) {
        return Err(Error::new("the save has been damaged or altered: its checksum does not match"));
    }
    Ok((version, &bytes[HEADER..end]))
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
