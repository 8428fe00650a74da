//! The grid that says where a body may go.

use crate::base::{Rect, Vec2};
use serde::{Deserialize, Serialize};

/// What a spot of a screen is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Ground {
    /// Open to all.
    #[default]
    Floor,
    /// Stops those who walk, but not those who fly, nor sight.
    Water,
    /// Stops bodies and sight.
    Wall,
}

impl Ground {
    /// All of them, in the order that `as u8` counts them.
    pub(super) const ALL: [Ground; 3] = [Ground::Floor, Ground::Water, Ground::Wall];
}

/// The ground of one screen, in cells. A cell is a tile, or a part of one where a map has finer shapes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Packed", try_from = "Packed")]
pub(crate) struct Walls {
    columns: u32,
    rows: u32,
    cell: Vec2,
    ground: Vec<Ground>,
}

impl Walls {
    /// A grid of floor, whose cells are `cell` pixels large.
    pub fn new(columns: u32, rows: u32, cell: Vec2) -> Self {
        Walls { columns, rows, cell, ground: vec![Ground::Floor; columns as usize * rows as usize] }
    }

    /// Its width in cells.
    pub fn columns(&self) -> u32 {
        self.columns
    }

    /// Its height in cells.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// The size of a cell in pixels.
    pub fn cell_size(&self) -> Vec2 {
        self.cell
    }

    /// The pixels that a cell covers.
    pub fn cell_rect(&self, column: i32, row: i32) -> Rect {
        Rect::new(Vec2::new(column as f32 * self.cell.x, row as f32 * self.cell.y), self.cell)
    }

    /// The ground of a cell. Off the grid it is floor.
    pub fn get(&self, column: i32, row: i32) -> Ground {
        self.index(column, row).map_or(Ground::Floor, |index| self.ground[index])
    }

    /// Sets the ground of a cell, if it is on the grid.
    pub fn set(&mut self, column: i32, row: i32, ground: Ground) {
        if let Some(index) = self.index(column, row) {
            self.ground[index] = ground;
        }
    }

    fn index(&self, column: i32, row: i32) -> Option<usize> {
        ((column as u32) < self.columns && (row as u32) < self.rows)
            .then(|| row as usize * self.columns as usize + column as usize)
    }
}

/// How [`Walls`] are stored: a byte for each cell, row by row. 0 is floor, 1 water and 2 wall.
#[derive(Serialize, Deserialize)]
struct Packed {
    columns: u32,
    rows: u32,
    cell: Vec2,
    #[serde(with = "serde_bytes")]
    ground: Vec<u8>,
}

impl From<Walls> for Packed {
    fn from(Walls { columns, rows, cell, ground }: Walls) -> Self {
        Packed { columns, rows, cell, ground: ground.into_iter().map(|ground| ground as u8).collect() }
    }
}

impl TryFrom<Packed> for Walls {
    type Error = &'static str;

    fn try_from(Packed { columns, rows, cell, ground }: Packed) -> Result<Self, Self::Error> {
        let fits = ground.len() as u64 == u64::from(columns) * u64::from(rows);
        if !(fits && cell.is_finite() && cell.x >= 0.5 && cell.y >= 0.5) {
            return Err("the walls of a screen do not fit their grid");
        }
        let unpack = |byte: u8| Ground::ALL.get(usize::from(byte)).copied().ok_or("unknown ground");
        Ok(Walls { columns, rows, cell, ground: ground.into_iter().map(unpack).collect::<Result<_, _>>()? })
    }
}
