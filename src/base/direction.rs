//! The four points of the compass.

use super::Vec2;
use serde::{Deserialize, Serialize};

/// A side of a screen, or the way that a sprite faces. North is up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Direction {
    /// Up.
    North,
    /// Down.
    #[default]
    South,
    /// Right.
    East,
    /// Left.
    West,
}

impl Direction {
    /// All four, in the order that `as usize` counts them.
    pub(crate) const ALL: [Direction; 4] = [Direction::North, Direction::South, Direction::East, Direction::West];

    /// North, south, east and west.
    pub fn all() -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter()
    }

    /// The direction nearest to `vector`. A diagonal counts as sideways, and zero as south.
    #[inline]
    pub fn of(vector: Vec2) -> Direction {
        if vector.x.abs() * 1.05 > vector.y.abs() {
            if vector.x > 0.0 { Direction::East } else { Direction::West }
        } else if vector.y < 0.0 {
            Direction::North
        } else {
            Direction::South
        }
    }

    /// The unit vector that points this way.
    #[inline]
    pub fn vector(self) -> Vec2 {
        [Vec2::new(0.0, -1.0), Vec2::new(0.0, 1.0), Vec2::new(1.0, 0.0), Vec2::new(-1.0, 0.0)][self as usize]
    }

    /// From one tile of `size` to the next one this way.
    pub(crate) fn step(self, size: Vec2) -> Vec2 {
        Vec2::new(self.vector().x * size.x, self.vector().y * size.y)
    }

    /// The other way.
    #[must_use]
    pub fn opposite(self) -> Direction {
        Direction::ALL[self as usize ^ 1]
    }

    /// Its name in a world file, such as `"north"`.
    pub fn name(self) -> &'static str {
        ["north", "south", "east", "west"][self as usize]
    }
}
