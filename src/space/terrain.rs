//! A screen's walls as they stand now, with the doors and blocks that fill its tiles.

use super::{Ground, Walls, floor};
use crate::base::{Rect, Vec2};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use wide::f32x4;

/// How a body gets about, which decides what stops it. The sides of the screen stop all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Gait {
    /// Stopped by walls and water.
    #[default]
    Walking,
    /// Stopped by walls.
    Flying,
    /// Passes through walls.
    Ghostly,
}

impl Gait {
    /// The bits of a cell that stop it.
    #[inline]
    fn stopped_by(self) -> u8 {
        [u8::MAX, !(Ground::Water as u8), 0][self as usize]
    }
}

/// A cell's byte is its `Ground`, plus this for each thing that blocks it.
const BLOCKER: u8 = 4;
/// The most cells along a side of an arena that things can block.
const LONGEST_SIDE: f32 = 4096.0;

/// Where a body may go on one screen.
#[derive(Clone, Debug)]
pub(crate) struct Terrain {
    pub(super) size: Vec2,
    pub(super) cell: Vec2,
    pub(super) per_cell: Vec2,
    pub(super) columns: i32,
    pub(super) rows: i32,
    /// Empty while all is floor. Shared between snapshots until a door opens.
    cells: Arc<Vec<u8>>,
    /// The ground of each cell that has been [laid](Self::lay) in place of that of its walls, if any has.
    laid: Option<Arc<[Ground]>>,
    /// Counts changes, so that a flow field knows when it is out of date.
    pub revision: u64,
    /// A body's half width against walls, for each pixel of its radius.
    footing: f32,
    /// The least half width.
    thinnest: f32,
    /// How many pixels a base pixel is. Every tolerance of moving and touching counts in those.
    pub scale: f32,
}

impl Terrain {
    /// The terrain of a screen of `size` pixels, in a world of this `scale`.
    pub fn new(size: Vec2, walls: &Walls, scale: f32) -> Self {
        let cell = walls.cell_size();
        let count =
            |given: u32, cells: f32| if given > 0 { given as i32 } else { cells.ceil().min(LONGEST_SIDE) as i32 };
        let (columns, rows) = (count(walls.columns(), size.x / cell.x), count(walls.rows(), size.y / cell.y));
        let each =
            (0..walls.rows() as i32).flat_map(|row| (0..walls.columns() as i32).map(move |column| (column, row)));
        let mut cells: Vec<u8> = each.map(|(column, row)| walls.get(column, row) as u8).collect();
        if cells.iter().all(|&cell| cell == 0) {
            cells = Vec::new();
        }
        Terrain {
            size,
            cell,
            per_cell: Vec2::new(1.0 / cell.x, 1.0 / cell.y),
            columns,
            rows,
            cells: Arc::new(cells),
            laid: None,
            revision: 0,
            footing: (cell.x.min(cell.y) / (16.0 * scale)).min(1.0),
            thinnest: 0.125 * scale,
            scale,
        }
    }

    /// Whether nothing but the sides of the screen stops anyone.
    #[inline]
    pub fn is_open(&self) -> bool {
        self.cells.is_empty()
    }

    /// Half the side of the square with which a body meets walls.
    ///
    /// It is the radius, but less where cells are under 16 base pixels, so that bodies fit the same gaps.
    #[inline]
    pub fn half_width(&self, radius: f32) -> f32 {
        let half = radius * self.footing;
        if half > self.thinnest { half } else { self.thinnest }
    }

    /// The column and row that hold `point`.
    #[inline]
    pub fn cell_of(&self, point: Vec2) -> [i32; 2] {
        [floor(point.x * self.per_cell.x), floor(point.y * self.per_cell.y)]
    }

    /// The middle of a cell.
    #[inline]
    pub fn centre_of(&self, [column, row]: [i32; 2]) -> Vec2 {
        Vec2::new((column as f32 + 0.5) * self.cell.x, (row as f32 + 0.5) * self.cell.y)
    }

    /// The size of a cell in pixels.
    pub fn cell_size(&self) -> Vec2 {
        self.cell
    }

    /// The number of a cell that is on the grid.
    #[inline]
    pub(super) fn index(&self, [column, row]: [i32; 2]) -> Option<usize> {
        ((column as u32) < self.columns as u32 && (row as u32) < self.rows as u32)
            .then(|| row as usize * self.columns as usize + column as usize)
    }

    /// The byte of a cell. Off the grid it is floor.
    #[inline]
    fn byte(&self, cell: [i32; 2]) -> u8 {
        self.index(cell).and_then(|index| self.cells.get(index)).copied().unwrap_or(0)
    }

    /// Whether a rectangle on the screen is all floor for certain, given its left, top, right and bottom.
    /// It looks at four cells at most.
    #[inline(always)]
    pub(super) fn is_roomy(&self, sides: f32x4) -> bool {
        let per_cell = f32x4::from([self.per_cell.x, self.per_cell.y, self.per_cell.x, self.per_cell.y]);
        let [left, top, right, bottom] =
            (sides * per_cell).fast_trunc_int().to_array().map(|line| line as u32 as usize);
        let (wide, high, columns) = (right - left, bottom - top, self.columns as usize);
        let (first, last) = (top * columns + left, bottom * columns + right);
        let cells = &self.cells[..];
        wide | high <= 1
            && last < cells.len()
            && cells[first] | cells[first + wide] | cells[last - wide] | cells[last] == 0
    }

    /// For each cell, row by row, a byte that is 0 if one can walk there. It is empty while all is floor.
    #[inline]
    pub(super) fn bytes(&self) -> &[u8] {
        &self.cells
    }

    /// Whether a cell stops a body of this gait.
    #[inline]
    pub fn stops(&self, cell: [i32; 2], gait: Gait) -> bool {
        self.byte(cell) & gait.stopped_by() != 0
    }

    /// What is at `point`. A blocked tile, and all that is off the screen, is wall.
    pub fn ground(&self, point: Vec2) -> Ground {
        let byte = self.byte(self.cell_of(point));
        let on_screen = Rect::new(Vec2::ZERO, self.size).contains(point);
        Ground::ALL.get(usize::from(byte)).filter(|_| on_screen).copied().unwrap_or(Ground::Wall)
    }

    /// The cells of the grid that `area` overlaps by more than a hair.
    fn cells_under(&self, area: Rect) -> impl Iterator<Item = [i32; 2]> + use<> {
        let area = area.grown(-self.hair());
        let ([left, top], [right, bottom]) = (self.cell_of(area.top_left), self.cell_of(area.bottom_right()));
        let columns = left.max(0)..=right.min(self.columns - 1);
        (top.max(0)..=bottom.min(self.rows - 1)).flat_map(move |row| columns.clone().map(move |column| [column, row]))
    }

    /// Adds a blocker to the cells under `area`, or takes one away.
    pub fn block(&mut self, area: Rect, blocked: bool) {
        self.revision += 1;
        let (count, columns) = (self.columns as usize * self.rows as usize, self.columns as usize);
        let under = self.cells_under(area);
        let cells = Arc::make_mut(&mut self.cells);
        cells.resize(count, 0);
        for [column, row] in under {
            // Wrapping keeps adding and taking away exact opposites, however many there are.
            let cell = &mut cells[row as usize * columns + column as usize];
            *cell = if blocked { cell.wrapping_add(BLOCKER) } else { cell.wrapping_sub(BLOCKER) };
        }
        if !blocked && cells.iter().all(|&cell| cell == 0) {
            cells.clear();
        }
    }

    /// The same with floor in place of water, so that a search on it goes where one can fly.
    pub fn drained(&self) -> Terrain {
        let cells = self.cells.iter().map(|cell| cell & Gait::Flying.stopped_by()).collect();
        Terrain { cells: Arc::new(cells), laid: None, ..*self }
    }

    /// The middle of each cell, row by row.
    pub fn centres(&self) -> impl Iterator<Item = Vec2> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| self.centre_of([column, row])))
    }

    /// The number among those of the cell that holds `point`, if that is on the grid.
    #[inline]
    pub fn index_at(&self, point: Vec2) -> Option<usize> {
        self.index(self.cell_of(point))
    }

    /// Gives each cell its one of `grounds`, or else the one that it has in `bare`. What blocks it stays.
    pub fn lay(&mut self, grounds: Option<&Arc<[Ground]>>, bare: &Terrain) {
        let byte = |cells: &[u8], index: usize| cells.get(index).copied().unwrap_or(0);
        let ground = |index: usize| grounds.map_or_else(|| byte(&bare.cells, index), |grounds| grounds[index] as u8);
        let count = self.columns as usize * self.rows as usize;
        let cells = Vec::from_iter((0..count).map(|index| byte(&self.cells, index) & !(BLOCKER - 1) | ground(index)));
        self.cells = Arc::new(if cells.iter().all(|&cell| cell == 0) { Vec::new() } else { cells });
        (self.laid, self.revision) = (grounds.cloned(), self.revision + 1);
    }

    /// Whether these very `grounds` are laid.
    pub fn has_laid(&self, grounds: &Arc<[Ground]>) -> bool {
        self.laid.as_ref().is_some_and(|laid| Arc::ptr_eq(laid, grounds))
    }

    /// Makes floor of the water under `area`.
    pub fn bridge(&mut self, area: Rect) {
        for cell in self.cells_under(area) {
            if let Some(index) = self.index(cell).filter(|_| self.byte(cell) == Ground::Water as u8) {
                Arc::make_mut(&mut self.cells)[index] = 0;
            }
        }
    }

    /// Whether a body could stand at `centre`: wholly on the screen, and in nothing that stops it.
    pub fn fits(&self, centre: Vec2, radius: f32, gait: Gait) -> bool {
        let half = self.half_width(radius);
        let on_screen = Rect::new(Vec2::ZERO, self.size).grown(self.hair() - half).contains(centre);
        on_screen && !self.cells_under(Rect::around(centre, Vec2::splat(2.0 * half))).any(|cell| self.stops(cell, gait))
    }

    /// `wanted` if a body fits there, or else the nearest spot where it does, if there is one.
    pub fn nearest_fit(&self, wanted: Vec2, radius: f32, gait: Gait) -> Option<Vec2> {
        let half = Vec2::splat(self.half_width(radius));
        let wanted = wanted.min(self.size - half).max(half);
        if self.fits(wanted, radius, gait) {
            return Some(wanted);
        }
        let [column, row] = self.cell_of(wanted);
        (0..self.columns.max(self.rows)).find_map(|ring| {
            let sides = (-ring..=ring).flat_map(|along| [[along, -ring], [along, ring], [-ring, along], [ring, along]]);
            sides
                .map(|[dx, dy]| self.centre_of([column.saturating_add(dx), row.saturating_add(dy)]))
                .filter(|&spot| self.fits(spot, radius, gait))
                .min_by(|a, b| a.distance(wanted).total_cmp(&b.distance(wanted)))
        })
    }
}
