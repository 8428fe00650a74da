//! How much of one light gets past the walls to each texel.
//!
//! Each texel takes its share from the two that lie before it on the way from the light. That is one step for each
//! texel however many walls there are, and gives shadows whose edges soften with distance.

use super::Obstacles;
use super::map::Texels;
use crate::base::Vec2;
use crate::space::{Ground, Walls};

/// The shares of the last light that was cast.
#[derive(Default)]
pub(super) struct Shadows {
    texels: Texels,
    /// From 0 to 1 on open ground. What shows on a wall is negative, and goes no further than that wall.
    shares: Vec<f32>,
    /// The column of the walls' grid that each column of texels is in.
    columns: Vec<i32>,
    /// For each texel of a row, whether it is in a wall.
    walled: Vec<bool>,
}

impl Shadows {
    /// Casts a light from `at` over the texels `lit`, which are `step` pixels wide. It says false if no wall is near.
    pub fn cast(&mut self, at: Vec2, lit: Texels, step: f32, Obstacles { walls, depth }: Obstacles) -> bool {
        let source = out_of_walls(at, walls);
        let source = [source.x, source.y].map(|pixels| (pixels / step).floor() as i32);
        let texels = Texels {
            start: [0, 1].map(|axis| lit.start[axis].min(source[axis])),
            end: [0, 1].map(|axis| lit.end[axis].max(source[axis].saturating_add(1))),
        };
        let (width, size) = (texels.count(0), walls.cell_size());
        let cell = |texel: i32, side: f32| ((texel as f32 + 0.5) * step / side).floor() as i32;
        let columns = cell(texels.start[0], size.x)..=cell(texels.end[0] - 1, size.x);
        let mut rows = cell(texels.start[1], size.y).max(0)..=cell(texels.end[1] - 1, size.y).min(walls.rows() as i32);
        if !rows.any(|row| columns.clone().any(|column| walls.get(column, row) == Ground::Wall)) {
            return false;
        }
        self.texels = texels;
        self.shares.resize(width * texels.count(1), 0.0);
        self.columns.clear();
        self.columns.extend((texels.start[0]..texels.end[0]).map(|x| cell(x, size.x)));
        let (middle, loss) = ((source[0] - texels.start[0]) as usize, step / depth);
        let mut walled_row = None;
        for y in (source[1]..texels.end[1]).chain((texels.start[1]..source[1]).rev()) {
            let (row, down) = (cell(y, size.y), (y - source[1]).unsigned_abs() as usize);
            if walled_row.replace(row) != Some(row) {
                self.walled.clear();
                self.walled.extend(self.columns.iter().map(|&column| walls.get(column, row) == Ground::Wall));
            }
            let start = |y: i32| texels.index([texels.start[0], y]);
            let (own, before) = (start(y), start(y - (y - source[1]).signum()));
            let Ok([own, before]) = self.shares.get_disjoint_mut([own..own + width, before..before + width]) else {
                self.fill_first_row(own, middle, loss);
                continue;
            };
            own[middle] = passed_on(before[middle], self.walled[middle], loss);
            spread(own, before, &self.walled, (middle + 1..width).map(|x| (x, x - 1)), down, loss);
            spread(own, before, &self.walled, (0..middle).rev().map(|x| (x, x + 1)), down, loss);
        }
        true
    }

    /// Fills the light's own row, which begins at `start` and has it at `middle`.
    fn fill_first_row(&mut self, start: usize, middle: usize, loss: f32) {
        let row = &mut self.shares[start..][..self.walled.len()];
        row[middle] = if self.walled[middle] { -1.0 } else { 1.0 };
        (middle + 1..row.len()).for_each(|x| row[x] = passed_on(row[x - 1], self.walled[x], loss));
        (0..middle).rev().for_each(|x| row[x] = passed_on(row[x + 1], self.walled[x], loss));
    }

    /// The shares of `count` texels, from `first` to the right.
    #[inline]
    pub fn shares(&self, first: [i32; 2], count: usize) -> impl Iterator<Item = f32> {
        self.shares[self.texels.index(first)..][..count].iter().map(|share| share.abs())
    }
}

/// The share of a texel that has the one with `share` straight before it. In a wall, light fades by `loss` a texel.
#[inline]
fn passed_on(share: f32, walled: bool, loss: f32) -> f32 {
    if walled { -open(share.abs() - loss) } else { open(share) }
}

/// What open ground gets from a texel with `share`.
#[inline]
fn open(share: f32) -> f32 {
    // Less than this does not show, and arithmetic on ever smaller numbers would grow slow.
    if share > 0.002 { share } else { 0.0 }
}

/// Fills half of the row `own`, which is `down` rows from the light's. `outward` has each column, and the one before.
#[inline]
fn spread(
    own: &mut [f32],
    before: &[f32],
    walled: &[bool],
    outward: impl Iterator<Item = (usize, usize)>,
    down: usize,
    loss: f32,
) {
    let down = down as i32 as f32;
    for ((x, inner), across) in outward.zip(1..) {
        let across = across as f32;
        own[x] = if walled[x] {
            // It comes in from either side, so that a wall shows as deep however the light strikes it.
            let (beside, over) = (own[inner].abs(), before[x].abs());
            passed_on(if beside > over { beside } else { over }, true, loss)
        } else {
            let (straight, slant) =
                if across > down { (own[inner], down / across) } else { (before[x], across / down) };
            open(straight) * (1.0 - slant) + open(before[inner]) * slant
        };
    }
}

/// `at`, or if that is in a wall, as a torch is, the nearest spot of an open cell beside it. South comes first.
fn out_of_walls(at: Vec2, walls: &Walls) -> Vec2 {
    let size = walls.cell_size();
    let [column, row] = [at.x / size.x, at.y / size.y].map(|cells| cells.floor().clamp(-1e9, 1e9) as i32);
    let steps = [[0, 0], [0, 1], [1, 0], [-1, 0], [0, -1], [0, 2], [2, 0], [-2, 0], [0, -2]];
    let on_grid =
        |&[x, y]: &[i32; 2]| (x as u32) < walls.columns() && (y as u32) < walls.rows() || [x, y] == [column, row];
    let mut cells = steps.into_iter().map(|[dx, dy]| [column + dx, row + dy]).filter(on_grid);
    match cells.find(|&[x, y]| walls.get(x, y) != Ground::Wall) {
        Some([x, y]) if [x, y] != [column, row] => walls.cell_rect(x, y).grown(-size.x.min(size.y) / 4.0).nearest(at),
        _ => at,
    }
}
