//! Where things are: walls, crowds and paths.

mod walls;

pub use walls::Ground;
pub(crate) use walls::Walls;
