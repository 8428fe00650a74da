//! Which tiles of a screen have a ground, and which come and go.

use super::Condition;
use crate::base::Vec2;
use crate::draw::Grid;
use crate::space::Ground;
use serde::{Deserialize, Serialize};

/// The most kinds of tile with a `when` on one screen.
pub(crate) const MOST_SWITCHED: usize = 64;

/// The grounds of one screen. Saves store it, so any value of it must be safe to ask.
///
/// The screen's walls have each tile at its most open, so a patch only ever stops more.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct FloorPlan {
    pub patches: Vec<Patch>,
    /// From the bottom up. A cell has 0, or else one more than an index into `patches`.
    pub layers: Vec<Grid>,
    /// The `when` of each kind of tile that has one.
    pub switches: Vec<Condition>,
    /// The screen that its holes drop to, or an empty text.
    pub below: String,
}

/// What one kind of tile is underfoot.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Patch {
    /// The name of a row of `[grounds]`. Empty, it is plain floor.
    pub ground: String,
    pub stops: Ground,
    /// It is there only while the switch with this number holds, counted from 1. With 0 it always is.
    pub switch: u8,
    /// Whether the tile has the picture of its ground, and none of its own.
    pub has_rim: bool,
}

/// Whether what follows the `switch` with this number is there, given a bit for each that is `off`.
pub(crate) fn is_there(switch: u8, off: u64) -> bool {
    switch.checked_sub(1).and_then(|bit| off.checked_shr(bit.into())).is_none_or(|bits| bits & 1 == 0)
}

impl FloorPlan {
    /// Whether all is plain floor and walls that stay.
    pub fn is_empty(&self) -> bool {
        self.layers.is_empty()
    }

    /// The patches that can be at `point`, from the top down, each with its index. The first that is there counts.
    pub fn at(&self, point: Vec2) -> impl Iterator<Item = (usize, &Patch)> {
        self.layers.iter().rev().filter_map(move |layer| {
            let index = (layer.number_at(point)? as usize).checked_sub(1)?;
            Some((index, self.patches.get(index)?))
        })
    }

    /// The one that counts there, given a bit for each switch that is `off`.
    pub fn top(&self, point: Vec2, off: u64) -> Option<(usize, &Patch)> {
        self.at(point).find(|(_, patch)| is_there(patch.switch, off))
    }

    /// The number in a layer for `patch`, which is added if it is new.
    pub fn number(&mut self, patch: Patch) -> u32 {
        1 + self.patches.iter().position(|known| *known == patch).unwrap_or_else(|| {
            self.patches.push(patch);
            self.patches.len() - 1
        }) as u32
    }
}
