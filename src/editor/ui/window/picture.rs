//! The window's pixels, of which only those are drawn again that a frame changes.

use super::painter::Painter;
use super::shapes::{Area, Shape, overlap};
use eframe::egui::ClippedPrimitive;

/// The side of the squares that are drawn again or left as a whole, in pixels.
const SQUARE: usize = 32;
/// Where nothing is drawn.
pub const BLANK: u32 = 0x0c0c0c;

/// What the window shows.
#[derive(Default)]
pub struct Picture {
    /// `0xRRGGBB`, row by row.
    pub pixels: Vec<u32>,
    size: [usize; 2],
    /// For each square, a hash of the shapes that are over it.
    hashes: Vec<u64>,
}

impl Picture {
    /// Makes it show `primitives` at `size`, with `density` pixels to a point. Gives the areas that were drawn for that.
    pub fn show(
        &mut self,
        painter: &Painter,
        primitives: &[ClippedPrimitive],
        density: f32,
        size: [usize; 2],
    ) -> Vec<Area> {
        if size != self.size {
            *self = Picture { pixels: vec![BLANK; size[0] * size[1]], size, hashes: Vec::new() };
        }
        let (shapes, columns) = (painter.shapes(primitives, density, size, true), size[0].div_ceil(SQUARE));
        let mut hashes = vec![0; columns * size[1].div_ceil(SQUARE)];
        for shape in &shapes {
            let (own, [left, top, right, bottom]) = (hash(shape), squares(shape.bounds));
            for row in top..bottom {
                hashes[row * columns..][left..right].iter_mut().for_each(|hash| *hash = mix(*hash, own));
            }
        }
        let changed = self.changed(&hashes, columns);
        self.hashes = hashes;
        for &[left, top, right, bottom] in changed.iter().flatten() {
            (top..bottom).for_each(|y| self.pixels[y * size[0]..][left..right].fill(BLANK));
        }
        for shape in &shapes {
            let [_, top, _, bottom] = squares(shape.bounds);
            for area in changed[top..bottom].iter().flatten().filter_map(|&area| overlap(area, shape.bounds)) {
                shape.draw(area, &mut self.pixels, size[0]);
            }
        }
        changed.concat()
    }

    /// For each row of so many `columns` of squares, the runs of those whose `hashes` are new.
    fn changed(&self, hashes: &[u64], columns: usize) -> Vec<Vec<Area>> {
        let mut rows = vec![Vec::<Area>::new(); self.size[1].div_ceil(SQUARE)];
        for square in (0..hashes.len()).filter(|&square| self.hashes.get(square) != Some(&hashes[square])) {
            let (row, left, top) = (&mut rows[square / columns], square % columns * SQUARE, square / columns * SQUARE);
            let (right, bottom) = ((left + SQUARE).min(self.size[0]), (top + SQUARE).min(self.size[1]));
            match row.last_mut() {
                Some(run) if run[2] == left => run[2] = right,
                _ => row.push([left, top, right, bottom]),
            }
        }
        rows
    }
}

/// The columns and rows of the squares that `area` touches.
fn squares([left, top, right, bottom]: Area) -> Area {
    [left / SQUARE, top / SQUARE, right.div_ceil(SQUARE), bottom.div_ceil(SQUARE)]
}

/// A hash of all that decides how `shape` looks.
fn hash(shape: &Shape) -> u64 {
    let pair = |high: u32, low: u32| (high as u64) << 32 | low as u64;
    let [left, top, right, bottom] = shape.bounds;
    let mut hash = mix(mix(pair(left as u32, top as u32), pair(right as u32, bottom as u32)), shape.texture.version);
    for corner in &shape.corners {
        hash = mix(hash, pair(corner.x.to_bits(), corner.y.to_bits()));
        hash = mix(hash, pair(corner.u.to_bits(), corner.v.to_bits()));
        hash = mix(hash, pair(corner.color, shape.is_rectangle.into()));
    }
    hash
}

/// The hash of `word` after all that `hash` is of.
#[inline(always)]
fn mix(hash: u64, word: u64) -> u64 {
    let product = (hash ^ 0x243f_6a88_85a3_08d3) as u128 * 0x9e37_79b9_7f4a_7c15;
    (product as u64 ^ (product >> 64) as u64).wrapping_add(word)
}
