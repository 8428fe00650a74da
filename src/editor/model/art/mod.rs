//! The game's own pictures, sounds and fonts.

mod shelf;

pub use shelf::Shelf;
