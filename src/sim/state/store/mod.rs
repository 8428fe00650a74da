//! Where the bodies of a screen are kept: parallel arrays, oldest first.

mod bodies;
mod lookup;
mod row;

pub(crate) use bodies::Bodies;
pub(crate) use lookup::Lookup;
pub(crate) use row::{Figure, Marks, Mind, Row, Vitals};

/// The player's row on every screen. On the screens where the player is not, it is empty.
pub(crate) const PLAYER_ROW: usize = 0;
