//! Points sorted by the cell that they are in.

use crate::base::{Vec2, prefetch};
use std::ops::Range;

/// In place of a key or a place: this item is not in the grid.
const ABSENT: u32 = u32::MAX;

/// Sorts items by cell with a counting sort, so that neighbours lie together in memory.
///
/// The cells are numbered row by row and the numbers wrap round. So the grid has no bounds and its
/// size follows the number of items, at the price of a few far items among the candidates.
#[derive(Debug, Default)]
pub(crate) struct Grid {
    per_cell: f32,
    /// How much a cell's number grows from one row to the next.
    stride: u32,
    /// The number of cells, a power of two, less one.
    mask: u32,
    /// The items of cell `c` have the places `starts[c]..starts[c + 1]`.
    starts: Vec<u32>,
    /// For each item, its cell while counting and its place after sorting.
    items: Vec<u32>,
}

impl Grid {
    /// Empties the grid, for about `count` items in cells of `cell` pixels.
    pub fn begin(&mut self, count: usize, cell: f32) {
        let cells = (count * 2).next_power_of_two().max(64);
        (self.per_cell, self.stride, self.mask) = (1.0 / cell, cells.isqrt() as u32 | 1, cells as u32 - 1);
        self.starts.clear();
        self.starts.resize(cells + 2, 0);
        self.items.clear();
    }

    /// The column or row of a coordinate.
    #[inline]
    fn line(&self, coordinate: f32) -> u32 {
        // Adding 1.5 * 2^23 leaves the nearest whole number in the low bits, with no conversion.
        (coordinate * self.per_cell + 12_582_912.0).to_bits()
    }

    /// The number of the cell that holds `point`.
    #[inline]
    pub fn cell(&self, point: Vec2) -> u32 {
        self.line(point.y).wrapping_mul(self.stride).wrapping_add(self.line(point.x)) & self.mask
    }

    /// Notes where the items are, in order. `None` leaves one out.
    #[inline]
    pub fn add(&mut self, points: impl Iterator<Item = Option<Vec2>>) {
        let mut items = std::mem::take(&mut self.items);
        items.extend(points.map(|point| point.map_or(ABSENT, |point| self.cell(point))));
        self.items = items;
    }

    /// Gives each item its place, and returns how many there are.
    pub fn sort(&mut self) -> usize {
        let starts = &mut self.starts[..];
        // The cells come in no order, so each pass asks for the one that it will soon need.
        let look_ahead = |starts: &[u32], items: &[u32], index: usize| {
            items.get(index + 16).and_then(|&cell| starts.get(cell as usize)).into_iter().for_each(prefetch);
        };
        for (index, &cell) in self.items.iter().enumerate().filter(|&(_, &cell)| cell != ABSENT) {
            look_ahead(starts, &self.items, index);
            starts[cell as usize + 2] += 1;
        }
        let mut sum = 0;
        for start in starts.iter_mut() {
            sum += *start;
            *start = sum;
        }
        for index in 0..self.items.len() {
            look_ahead(starts, &self.items, index);
            if self.items[index] != ABSENT {
                let next = &mut starts[self.items[index] as usize + 1];
                self.items[index] = *next;
                *next += 1;
            }
        }
        sum as usize
    }

    /// The place of each item, in the order added. One that was left out has a place past the end.
    #[inline]
    pub fn places(&self) -> &[u32] {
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

    /// Visits, once each, the places in and round the cells from that of `first` to that of `last`.
    #[inline]
    pub fn around(&self, first: Vec2, last: Vec2, mut visit: impl FnMut(Range<usize>)) {
        let (first, last) = (self.cell(first), self.cell(last));
        let (corner, width) = (first.wrapping_sub(self.stride + 1), last - first + 3);
        // Three rows that are each wider than the stride run into one.
        let (rows, width) =
            if width < self.stride { (3, width) } else { (1, (width + 2 * self.stride).min(self.mask + 1)) };
        for row in 0..rows {
            self.runs(corner.wrapping_add(row * self.stride), width, &mut visit);
        }
    }

    /// Visits, once each, places that include all items within `reach` of `centre`.
    pub fn near(&self, centre: Vec2, reach: f32, mut visit: impl FnMut(Range<usize>)) {
        let (low, high) = (centre - Vec2::splat(reach), centre + Vec2::splat(reach));
        let span = |low: f32, high: f32| u64::from(self.line(high).wrapping_sub(self.line(low))) + 1;
        let (columns, rows, stride) = (span(low.x, high.x), span(low.y, high.y), u64::from(self.stride));
        let exact = (centre.x.abs().max(centre.y.abs()) + reach) * self.per_cell < 4e6;
        if !exact || columns > stride || rows * stride > u64::from(self.mask) {
            return self.runs(0, self.mask + 1, visit);
        }
        for row in 0..rows as u32 {
            self.runs(self.cell(low).wrapping_add(row * self.stride), columns as u32, &mut visit);
        }
    }
}
