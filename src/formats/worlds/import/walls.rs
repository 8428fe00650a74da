//! Makes a screen's walls out of wall tiles and shapes.

use super::super::limits::Budget;
use super::shape::{Shape, Span, join};
use crate::base::{Result, Vec2};
use crate::space::{Ground, Walls};

/// The least that a tile is split into, in pixels.
const SMALLEST_CELL: u32 = 8;
/// Tiles are split only as far as this many cells, since paths cost more on a finer grid.
const MOST_SPLIT_CELLS: u64 = 1 << 20;

/// What a layer makes of the places that it covers.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Cover {
    #[default]
    Walls,
    /// Walls, unless most of those places are walls anyway. Then it is only their picture, with its trimmings.
    Picture,
    /// Floor, and walls of all else.
    Floor,
}

/// The walls of a screen so far.
pub(crate) struct WallMaker {
    /// What fills whole tiles.
    whole: Walls,
    /// What fills parts of tiles, once there is any.
    parts: Option<Walls>,
    /// How many cells of `parts` a tile has, across and down.
    split: [i32; 2],
    /// For each tile, whether a wall overlaps it.
    touched: Vec<bool>,
}

/// What some shapes overlap, counted from a tile, so that it can be laid down at many.
#[derive(Default)]
pub(crate) struct Footprint {
    tiles: Vec<Span>,
    /// The finer cells that it blocks, unless those fill its tiles exactly.
    parts: Option<Vec<Span>>,
}

impl WallMaker {
    /// An open screen of `columns` by `rows` tiles, each of `tile` pixels.
    pub fn new(columns: u32, rows: u32, tile: [u32; 2]) -> Self {
        let tiles = u64::from(columns) * u64::from(rows);
        let most = (MOST_SPLIT_CELLS / tiles.max(1)).isqrt().min(8) as u32;
        // A cell's size must be exact as a float, so that the cells end where the tiles do.
        let split = tile.map(|side| {
            (1..=most.min(side / SMALLEST_CELL)).rfind(|&n| side.is_multiple_of(n) || n.is_power_of_two()).unwrap_or(1)
        });
        WallMaker {
            whole: Walls::new(columns, rows, Vec2::new(tile[0] as f32, tile[1] as f32)),
            parts: None,
            split: split.map(|n| n as i32),
            touched: vec![false; tiles as usize],
        }
    }

    /// What `shapes` overlap. They count in pixels from the top left of the tile that it will be laid at.
    pub fn footprint(&self, shapes: &[Shape], budget: &mut Budget) -> Result<Footprint> {
        let (mut tiles, mut parts) = (Vec::new(), Vec::new());
        let (tile, rows, [across, down]) = (self.whole.cell_size(), self.whole.rows() as i32, self.split);
        for shape in shapes {
            let grids =
                [(shape, tile, rows, &mut tiles), (&shape.tidied(self.part()), self.part(), rows * down, &mut parts)];
            for (shape, cell, reach, spans) in grids {
                let rows = shape.rows(cell, reach);
                budget.spend(rows.len() as u64 * (shape.points.len() as u64 + 4) * 4)?;
                shape.cover(cell, rows, spans);
            }
        }
        join(&mut tiles);
        join(&mut parts);
        let split = |span: &Span| {
            let (top, columns) = (span.row * down, &span.columns);
            let columns = columns.start.saturating_mul(across)..columns.end.saturating_mul(across);
            (top..top + down).map(move |row| Span { row, columns: columns.clone() })
        };
        let mut filled: Vec<Span> = tiles.iter().flat_map(split).collect();
        join(&mut filled);
        Ok(Footprint { tiles, parts: (parts != filled).then_some(parts) })
    }

    /// Makes `ground` of all that `footprint` covers from the tile `at`. A wall wins over water.
    #[inline]
    pub fn lay(&mut self, footprint: &Footprint, at: [i32; 2], ground: Ground, budget: &mut Budget) -> Result<()> {
        let (columns, rows) = (self.whole.columns(), self.whole.rows());
        let mut work = footprint.tiles.len();
        for (column, row) in cells(&footprint.tiles, at, [columns, rows]) {
            self.touched[row as usize * columns as usize + column as usize] |= ground == Ground::Wall;
            if footprint.parts.is_none() {
                raise(&mut self.whole, column, row, ground);
            }
            work += 1;
        }
        if let Some(spans) = &footprint.parts {
            let (size, cell) = ([columns * self.split[0] as u32, rows * self.split[1] as u32], self.part());
            work += spans.len() + if self.parts.is_none() { (size[0] * size[1]) as usize } else { 0 };
            let parts = self.parts.get_or_insert_with(|| Walls::new(size[0], size[1], cell));
            for (column, row) in cells(spans, [0, 1].map(|i| at[i].saturating_mul(self.split[i])), size) {
                raise(parts, column, row, ground);
                work += 1;
            }
        }
        budget.spend(work as u64)
    }

    /// How many tiles a wall overlaps.
    pub fn solid_tiles(&self) -> usize {
        self.touched.iter().filter(|&&touched| touched).count()
    }

    /// Whether most of the tiles that `other` has walls on have some here.
    pub fn covers_most_of(&self, other: &WallMaker) -> bool {
        let both = self.touched.iter().zip(&other.touched).filter(|(mine, theirs)| **mine && **theirs).count();
        5 * both >= 3 * other.solid_tiles()
    }

    /// Takes in the walls of `other`, which is of the same screen. If `inverted`, what is no wall there is one here.
    pub fn absorb(&mut self, other: WallMaker, inverted: bool) {
        let (is_fine, (theirs, _)) = (other.parts.is_some(), other.finish());
        let ([across, down], cell) = (if is_fine { self.split } else { [1, 1] }, self.part());
        let columns = self.whole.columns() as i32;
        let mine = match is_fine {
            true => self.parts.get_or_insert_with(|| Walls::new(theirs.columns(), theirs.rows(), cell)),
            false => &mut self.whole,
        };
        for row in 0..theirs.rows() as i32 {
            for column in (0..theirs.columns() as i32).filter(|&x| (theirs.get(x, row) == Ground::Wall) != inverted) {
                let is_water = inverted && mine.get(column, row) == Ground::Water;
                raise(mine, column, row, if is_water { Ground::Water } else { Ground::Wall });
                self.touched[(row / down * columns + column / across) as usize] |= !is_water;
            }
        }
    }

    /// The walls, and how many tiles a wall overlaps.
    pub fn finish(self) -> (Walls, usize) {
        let solid_tiles = self.solid_tiles();
        let Some(mut parts) = self.parts else { return (self.whole, solid_tiles) };
        for row in 0..parts.rows() as i32 {
            for column in 0..parts.columns() as i32 {
                raise(&mut parts, column, row, self.whole.get(column / self.split[0], row / self.split[1]));
            }
        }
        (parts, solid_tiles)
    }

    /// The size of a part of a tile.
    fn part(&self) -> Vec2 {
        let tile = self.whole.cell_size();
        Vec2::new(tile.x / self.split[0] as f32, tile.y / self.split[1] as f32)
    }
}

/// The cells of `spans`, moved `by`, that are on a grid of `size`.
#[inline]
fn cells(spans: &[Span], by: [i32; 2], size: [u32; 2]) -> impl Iterator<Item = (i32, i32)> {
    spans.iter().flat_map(move |span| {
        let row = span.row.saturating_add(by[1]);
        let width = if (0..size[1] as i32).contains(&row) { size[0] as i32 } else { 0 };
        let columns =
            span.columns.start.saturating_add(by[0]).max(0)..span.columns.end.saturating_add(by[0]).min(width);
        columns.map(move |column| (column, row))
    })
}

#[inline]
fn raise(walls: &mut Walls, column: i32, row: i32, ground: Ground) {
    if walls.get(column, row) < ground {
        walls.set(column, row, ground);
    }
}
