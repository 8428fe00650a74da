//! What a tick asks of the world outside. None of it is saved or hashed.

use crate::base::{Scratch, Vec2, short_name};
use crate::sim::{Context, Id, Kind, Outcome, SoundCue, Suspect, Trace};
use std::any::TypeId;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

/// More cues or warnings than this are dropped: nobody could hear or read them.
pub(in crate::sim) const MOST_OUTPUTS: usize = 64;

/// Something that only the window can do, which a game or a menu asks for. A headless run ignores it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Request {
    /// Starts the game again.
    Restart,
    /// Saves to the current slot.
    Save,
    /// Loads the current slot.
    Load,
    /// Opens the settings: volumes, full screen, accessibility and controls.
    Settings,
    /// Closes the window.
    Quit,
    /// Opens the list of slots, where the player can load, copy and delete them.
    Slots,
}

/// A line of `sim --log`.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Event {
    Spawned {
        id: Id,
        kind: Kind,
        name: &'static str,
        at: Vec2,
    },
    /// Each side's health before and after.
    Fought {
        id: Id,
        name: &'static str,
        player: [u32; 2],
        monster: [u32; 2],
    },
    Defeated {
        id: Id,
        name: &'static str,
    },
    Finished(Outcome),
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Event::Spawned { id, kind, name, at } => {
                let kind = if kind == Kind::Monster { "monster" } else { "entity" };
                write!(f, "spawn {kind} {} {id} at {:.0}, {:.0}", short_name(name), at.x, at.y)
            }
            Event::Fought { id, name, player: [a, b], monster: [c, d] } => {
                write!(f, "fight {} {id}: health {c} -> {d}; player {a} -> {b}", short_name(name))
            }
            Event::Defeated { id, name } => write!(f, "defeat {} {id}", short_name(name)),
            Event::Finished(outcome) => write!(f, "outcome {}", if outcome == Outcome::Won { "won" } else { "lost" }),
        }
    }
}

/// The cues, requests and events of the last tick, and the warnings so far.
#[derive(Clone, Default)]
pub(crate) struct Outputs {
    pub sounds: Scratch<Vec<SoundCue>>,
    pub requests: Scratch<Vec<Request>>,
    /// Whether the player has reached a checkpoint, which calls for an autosave.
    pub at_checkpoint: bool,
    /// Whether a scene is being skipped, and wants the next tick at once.
    pub is_skipping: bool,
    /// `None` unless somebody wants a log. Each event comes with its tick.
    pub events: Option<Vec<(u64, Event)>>,
    /// Called after each hook with the name of its type and its result, while a check looks for the one at fault.
    pub hook_observer: Option<fn(&mut Context, &'static str, &dyn fmt::Debug)>,
    /// The warnings that have not been shown yet.
    pub fresh_warnings: Scratch<Vec<String>>,
    pub warnings: BTreeSet<String>,
    /// Those that name a mistake in the game's code, each under its sort and Rust's name for the type at fault.
    pub mistakes: BTreeMap<(&'static str, &'static str), String>,
    pub suspects: Scratch<Vec<Suspect>>,
    /// The types of entity that have been found to have no `update` of their own.
    pub without_update: Vec<TypeId>,
    /// `None` unless an inspector wants one.
    pub trace: Scratch<Option<Trace>>,
}

impl Outputs {
    /// Notes a warning, unless it has been given before.
    pub fn warn(&mut self, message: String) {
        if self.warnings.len() < MOST_OUTPUTS && !self.warnings.contains(&message) {
            self.fresh_warnings.push(message.clone());
            self.warnings.insert(message);
        }
    }

    /// Warns of a mistake, unless one with this `key` has been named before. No number of other warnings hides it.
    pub fn name_mistake(&mut self, key: (&'static str, &'static str), message: impl FnOnce() -> String) {
        if !self.mistakes.contains_key(&key) {
            let message = message();
            self.fresh_warnings.push(message.clone());
            self.warnings.insert(message.clone());
            self.mistakes.insert(key, message);
        }
    }

    /// Notes an event, if somebody wants a log.
    #[inline]
    pub fn log(&mut self, now: u64, event: impl FnOnce() -> Event) {
        if let Some(events) = &mut self.events {
            events.push((now, event()));
        }
    }
}
