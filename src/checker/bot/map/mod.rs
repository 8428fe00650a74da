//! What the bot sees: the things of each screen, where it can walk, and what it can strike with.
//!
//! All of this is a guess from stats, roles and the catalog. It decides what is tried, and the game decides what
//! happens.

mod arms;
mod chart;
mod decks;
mod field;
mod grounds;
mod links;
mod room;
mod scripts;
mod steering;
mod thing;
mod way;

pub(super) use arms::{Arm, refills};
pub(super) use chart::{Chart, Charted, Exit, Spot};
pub(super) use field::Field;
pub(super) use room::Room;
pub(super) use steering::{stay, toward};
pub(super) use thing::Thing;
pub(super) use way::{STEP, Way};
