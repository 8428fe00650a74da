//! Crystals and their pegs, torches, and steps that must be taken in order or in time.

mod crystal;
mod peg;
mod sequence;
mod torch;

pub use crystal::Crystal;
pub use peg::{Peg, PegColor};
pub use sequence::Sequence;
pub use torch::Torch;

use super::Switch;

/// Names these types.
pub(super) fn register(registry: &mut crate::sim::Registry) {
    registry.add_later("crystal", Crystal::default());
    registry.add_later("peg", Peg::default());
    registry.add_later("torch", Torch::default());
    registry.add_later("rune", Switch::rune("rune"));
    registry.add_later("sequence", Sequence::default());
}
