//! What the bot sees: the things of each screen, where it can walk, and what it can strike with.
//!
//! All of this is a guess from stats and roles. It decides what is tried, and the game decides what happens.

mod arms;
mod chart;
mod field;
mod room;
mod thing;

pub(super) use arms::Arm;
pub(super) use chart::{Chart, Charted, Exit, Spot};
pub(super) use field::{Field, toward};
pub(super) use room::{Room, STEP, Way};
pub(super) use thing::Thing;
