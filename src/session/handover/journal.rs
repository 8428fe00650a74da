//! All that a person has done to a game, so that another build of it can be brought to the same place.
//!
//! Unlike a replay it has no hashes and no snapshots, which would bring the old code's values back.

use crate::formats::replays::Cause;
use crate::game::Game;
use crate::sim::{Change, Input, Store};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// One thing that was done.
#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Entry {
    /// The game began, with this seed and this store.
    Start(u64, Arc<Store>),
    /// This save was loaded, likewise.
    Load(serde_bytes::ByteBuf, Arc<Store>),
    /// An input was held for so many steps.
    Held(Input, usize),
    Change(Change),
}

/// Those things in order, with what was rewound left out.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(in crate::session) struct Journal(pub(super) Vec<Entry>);

impl Journal {
    /// Notes that a start or a load has made the game what it is.
    pub fn begin(&mut self, cause: Cause, game: &Game) {
        let store = game.cx.outside.store.clone();
        self.0.push(match cause {
            Cause::Start => Entry::Start(game.setup.seed.unwrap_or(0), store),
            _ => Entry::Load(game.save().unwrap_or_default().into(), store),
        });
    }

    /// Notes a step.
    pub fn hold(&mut self, input: Input) {
        match self.0.last_mut() {
            Some(Entry::Held(last, steps)) if *last == input => *steps += 1,
            _ => self.0.push(Entry::Held(input, 1)),
        }
    }

    /// Notes a change by the inspector.
    pub fn change(&mut self, change: Change) {
        self.0.push(Entry::Change(change));
    }

    /// Takes back the last `steps`, and what came after the first of them.
    pub fn rewind(&mut self, mut steps: usize) {
        while steps > 0
            && let Some(entry) = self.0.pop()
        {
            if let Entry::Held(input, held) = entry {
                self.0.extend((held > steps).then(|| Entry::Held(input, held - steps)));
                steps = steps.saturating_sub(held);
            }
        }
    }

    /// The part that leads to the game as it is now.
    pub(super) fn since_last_beginning(&self) -> Journal {
        let start = self.0.iter().rposition(|entry| matches!(entry, Entry::Start(..) | Entry::Load(..)));
        Journal(self.0[start.unwrap_or(0)..].to_vec())
    }
}
