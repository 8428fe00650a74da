//! Points sorted by the cell that they are in.

use crate::base::{Vec2, prefetch_ahead};
use std::ops::Range;
use wide::{f32x4, u32x4};

/// Adding this, 1.5 * 2^23, leaves the nearest whole number in the low bits, with no conversion.
const ROUNDER: f32 = 12_582_912.0;

/// Sorts items by cell with a counting sort, so that neighbours lie together in memory.
///
/// The cells are numbered row by row and the numbers wrap round. So the grid has no bounds and its
/// size follows the number of items, at the price of a few far items among the candidates.
#[derive(Debug, Default)]
pub(crate) struct Grid {
    per_cell: Vec2,
    /// How much a cell's number grows from one row to the next.
    stride: u32,
    /// The number of cells, a power of two, less one.
    mask: u32,
    /// The items of cell `c` have the places `starts[c]..starts[c + 1]`. Those left out follow the last cell.
    starts: Vec<u32>,
    /// For each item, its cell while counting and its place after that.
    places: Vec<u32>,
    /// For each place, its item.
    items: Vec<u32>,
}

/// The starts of a grid's cells, and those of the cells one row further down.
#[derive(Clone, Copy)]
pub(crate) struct Blocks<'a> {
    upper: &'a [u32],
    lower: &'a [u32],
}

impl Blocks<'_> {
    /// For the block that begins with the cell `first`: the first place in its upper row, that in its
    /// lower row, and how many the fuller row holds. `None` if the cells' numbers wrap round in it.
    #[inline(always)]
    pub fn get(self, first: u32) -> Option<(usize, usize, usize)> {
        let (Blocks { upper, lower }, first, end) = (self, first as usize, first as usize + 3);
        if end >= lower.len() {
            return None;
        }
        let fuller = (upper[end] - upper[first]).max(lower[end] - lower[first]);
        Some((upper[first] as usize, lower[first] as usize, fuller as usize))
    }
}

impl Grid {
    /// Sorts the items at `points` into cells of `cell` pixels, and returns how many are in the grid.
    /// `None` leaves one out: it gets a place after all of those.
    #[inline]
    pub fn sort(&mut self, cell: Vec2, points: impl ExactSizeIterator<Item = Option<Vec2>>) -> usize {
        let cells = (points.len() * 2).next_power_of_two().max(64);
        // With this stride, the numbers wrap after as many pixels across as down.
        self.stride = (cells as f32 * cell.y / cell.x).sqrt() as u32 | 1;
        (self.per_cell, self.mask) = (Vec2::new(1.0 / cell.x, 1.0 / cell.y), cells as u32 - 1);
        let mut places = std::mem::take(&mut self.places);
        places.clear();
        places.extend(points.map(|point| point.map_or(cells as u32, |point| self.cell(point))));
        self.places = places;
        self.count_and_place(cells);
        self.starts[cells] as usize
    }

    fn count_and_place(&mut self, cells: usize) {
        self.starts.clear();
        self.starts.resize(cells + 3, 0);
        self.items.resize(self.places.len(), 0);
        let (starts, places, items) = (&mut self.starts[..], &mut self.places[..], &mut self.items[..]);
        for index in 0..places.len() {
            prefetch_ahead(starts, places, index);
            starts[places[index] as usize + 2] += 1;
        }
        let mut sum = 0;
        for start in starts.iter_mut() {
            sum += *start;
            *start = sum;
        }
        for index in 0..places.len() {
            prefetch_ahead(starts, places, index);
            let next = &mut starts[places[index] as usize + 1];
            (places[index], items[*next as usize]) = (*next, index as u32);
            *next += 1;
        }
    }

    /// The column and the row that hold `point`.
    #[inline]
    fn lines(&self, point: Vec2) -> [u32; 2] {
        [point.x * self.per_cell.x, point.y * self.per_cell.y].map(|cells| (cells + ROUNDER).to_bits())
    }

    /// The number of the cell that holds `point`.
    #[inline]
    fn cell(&self, point: Vec2) -> u32 {
        let [column, row] = self.lines(point);
        row.wrapping_mul(self.stride).wrapping_add(column) & self.mask
    }

    /// The same for four points.
    #[inline(always)]
    pub fn cells(&self, xs: f32x4, ys: f32x4) -> [u32; 4] {
        let line = |pixels: f32x4, per_cell: f32| bytemuck::cast::<_, u32x4>(pixels * per_cell + ROUNDER);
        let cells = line(ys, self.per_cell.y) * u32x4::splat(self.stride) + line(xs, self.per_cell.x);
        (cells & u32x4::splat(self.mask)).to_array()
    }

    /// The place of each item, in the order given.
    #[inline]
    pub fn places(&self) -> &[u32] {
        &self.places
    }

    /// The item at each place.
    #[inline]
    pub fn items(&self) -> &[u32] {
        &self.items
    }

    /// The places in `count` cells from `first` on. There are two runs where the numbers wrap.
    #[inline]
    fn runs(&self, first: u32, count: u32, mut visit: impl FnMut(Range<usize>)) {
        let (mut first, mut count, cells) = ((first & self.mask) as usize, count as usize, self.mask as usize + 1);
        loop {
            let end = (first + count).min(cells);
            visit(self.starts[first] as usize..self.starts[end] as usize);
            if first + count <= cells {
                return;
            }
            (first, count) = (0, first + count - cells);
        }
    }

    /// The means to look up many blocks of three cells by two.
    #[inline(always)]
    pub fn blocks(&self) -> Blocks<'_> {
        let lower = &self.starts[self.stride as usize..self.mask as usize + 2];
        Blocks { upper: &self.starts[..lower.len()], lower }
    }

    /// The places in each cell of the block that begins with the cell `first`, in ascending order.
    pub fn cells_of_block(&self, first: u32) -> [Range<usize>; 6] {
        let stride = self.stride;
        let mut cells = [0, 1, 2, stride, stride + 1, stride + 2].map(|on| ((first + on) & self.mask) as usize);
        cells.sort_unstable();
        cells.map(|cell| self.starts[cell] as usize..self.starts[cell + 1] as usize)
    }

    /// Visits, once each, places that include all items within `reach` of `centre`.
    pub fn near(&self, centre: Vec2, reach: f32, mut visit: impl FnMut(Range<usize>)) {
        let (low, high) = (centre - Vec2::splat(reach), centre + Vec2::splat(reach));
        let span = |axis: usize| u64::from(self.lines(high)[axis].wrapping_sub(self.lines(low)[axis])) + 1;
        let (columns, rows, stride) = (span(0), span(1), u64::from(self.stride));
        let exact = (centre.x.abs().max(centre.y.abs()) + reach) * self.per_cell.x.max(self.per_cell.y) < 4e6;
        if !exact || columns > stride || rows * stride > u64::from(self.mask) {
            return self.runs(0, self.mask + 1, visit);
        }
        for row in 0..rows as u32 {
            self.runs(self.cell(low).wrapping_add(row * self.stride), columns as u32, &mut visit);
        }
    }
}
