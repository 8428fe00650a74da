//! Replay files.
//!
//! A replay is `ADV-PLAY`, the format's version in four bytes, and then records, which are only ever
//! appended. So whatever a crash leaves is a replay of the game up to then.

mod frame;
mod reader;
#[cfg(test)]
mod tests;
mod ticks;
mod writer;

pub(crate) use reader::{Ending, Replay};
pub(crate) use writer::Writer;

use crate::base::{TICKS_PER_SECOND, Vec2};
use crate::content::Definitions;
use crate::content::RuleSettings;
use crate::formats::saves::REPLAY_MAGIC as MAGIC;
use crate::formats::saves::stored::StoredState;
use crate::sim::{Change, Outside};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The version that is written, and the newest that is read.
///
/// Version 1 has `Game::state_hash` for its hashes, no fields, and in a mark just the snapshot.
/// Version 2 has no changes by the inspector.
const VERSION: u32 = 3;
/// The longest replay, in hours.
const MOST_HOURS: usize = 48;
/// The same in calls of `tick`, which a replay calls *steps*, since a menu stops the game's own clock.
const MOST_STEPS: usize = MOST_HOURS * 3600 * TICKS_PER_SECOND as usize;
/// The most bytes in a replay.
const LONGEST: u64 = 1 << 30;

/// The first byte of each kind of record.
mod kind {
    /// An [`About`](super::About), packed.
    pub const ABOUT: u8 = b'A';
    /// The screens of the marks that follow, packed.
    pub const SCREENS: u8 = b'W';
    /// More of the types and fields that the hashes cover, in eight bytes each.
    pub const FIELDS: u8 = b'F';
    /// Up to a second of inputs and hashes.
    pub const TICKS: u8 = b'T';
    /// A mark: the byte of its cause, the hash of the game, and a [`Moment`](super::Moment), packed.
    pub const MARK: u8 = b'M';
    /// A rewind: how many of the steps so far still count.
    pub const REWIND: u8 = b'R';
    /// The last record of a game that panicked: the panic's message.
    pub const PANIC: u8 = b'P';
    /// The last record otherwise.
    pub const END: u8 = b'E';
}

/// What made a replay.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct About {
    /// The game's title.
    pub title: String,
    /// The framework's version.
    pub release: String,
}

/// Why a replay has a mark between two steps. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// Time has passed. The mark only says where the inputs have led.
    Time = 0,
    /// The game began, or began again.
    Start = 1,
    /// A save was loaded.
    Load = 2,
    /// The world's file was edited.
    Edit = 3,
    /// The inspector made a change.
    Change = 4,
}

impl Cause {
    /// Whether its mark may hold only what has happened to the game before it.
    pub fn builds_on_the_past(self) -> bool {
        matches!(self, Cause::Edit | Cause::Change)
    }
}

/// All that a mark holds.
#[derive(Serialize, Deserialize)]
pub(crate) struct Moment {
    pub snapshot: Snapshot,
    pub outside: Outside,
}

/// The game at a mark.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Snapshot {
    /// All of it.
    Whole(Box<StoredState>),
    /// For a game that cannot be saved: what its own set-up needs, beside the screens, to get there.
    Seeded(Seeded),
    /// The game before it, with this change.
    Changed(Change),
}

/// How a game that cannot be saved began.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Seeded {
    /// The state of its random numbers.
    pub random: u64,
    /// The last id and the last ticket that had been given out.
    pub counters: [u64; 2],
    /// How much of a screen was in view.
    pub view_size: Vec2,
    /// The index of the screen where its world begins.
    pub start_screen: usize,
    /// Where on that screen.
    pub start: Vec2,
    /// Its world's `[rules]`.
    pub rules: RuleSettings,
    /// Whether its world was imported, so that a property of the wrong type is left out.
    pub forgiving: bool,
    /// Its world's rows of the catalog. Where a replay lacks them, the game keeps its own.
    #[serde(default)]
    pub definitions: Option<Arc<Definitions>>,
}
