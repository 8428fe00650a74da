//! Columns and rows: of the tiles in a room, and of the rooms in a dungeon.

use crate::base::Direction;
use std::collections::BTreeSet;

/// The width of every room in tiles. It is odd, so that a side has a middle, and fits the default view.
pub(super) const COLUMNS: i32 = 23;
/// The height of every room, likewise.
pub(super) const ROWS: i32 = 13;

/// A column and a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cell(pub i32, pub i32);

impl Cell {
    /// The middle of a room.
    pub const CENTRE: Cell = Cell(COLUMNS / 2, ROWS / 2);

    /// All the tiles of a room, row by row.
    pub fn all() -> impl Iterator<Item = Cell> {
        (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| Cell(column, row)))
    }

    /// The tile `depth` steps into a room from the middle of its `side`.
    pub fn doorway(side: Direction, depth: i32) -> Cell {
        match side {
            Direction::North => Cell(COLUMNS / 2, depth),
            Direction::South => Cell(COLUMNS / 2, ROWS - 1 - depth),
            Direction::East => Cell(COLUMNS - 1 - depth, ROWS / 2),
            Direction::West => Cell(depth, ROWS / 2),
        }
    }

    /// Its place in a room's list of tiles, unless it is outside the room.
    pub fn index(self) -> Option<usize> {
        ((0..COLUMNS).contains(&self.0) && (0..ROWS).contains(&self.1)).then(|| (self.1 * COLUMNS + self.0) as usize)
    }

    /// Whether it is within a room's outer wall, which is as thick as a doorway is long.
    pub fn is_indoors(self) -> bool {
        (2..COLUMNS - 2).contains(&self.0) && (2..ROWS - 2).contains(&self.1)
    }

    /// Its neighbour on `side`.
    pub fn step(self, side: Direction) -> Cell {
        let (right, down) = [(0, -1), (0, 1), (1, 0), (-1, 0)][side as usize];
        Cell(self.0 + right, self.1 + down)
    }

    /// Its four neighbours.
    pub fn neighbours(self) -> [Cell; 4] {
        Direction::ALL.map(|side| self.step(side))
    }

    /// Its eight neighbours, clockwise from the north.
    pub fn ring(self) -> [Cell; 8] {
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
            .map(|(x, y)| Cell(self.0 + x, self.1 + y))
    }

    /// The two neighbours that are to the left and right of one who faces `side`.
    pub fn flanks(self, side: Direction) -> [Cell; 2] {
        let across =
            if matches!(side, Direction::North | Direction::South) { Direction::East } else { Direction::North };
        [self.step(across), self.step(across.opposite())]
    }

    /// The square of the distance to `other`.
    pub fn distance_squared(self, other: Cell) -> i32 {
        (self.0 - other.0).pow(2) + (self.1 - other.1).pow(2)
    }

    /// It and the cells that can be reached from it over those that are `open`, until there are about `most`.
    pub fn flood(self, most: usize, open: impl Fn(Cell) -> bool) -> BTreeSet<Cell> {
        let (mut seen, mut waiting) = (BTreeSet::from([self]), vec![self]);
        while let Some(cell) = waiting.pop().filter(|_| seen.len() < most) {
            waiting.extend(cell.neighbours().into_iter().filter(|&next| open(next) && seen.insert(next)));
        }
        seen
    }
}
