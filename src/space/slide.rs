//! Moving a body so that it slides along walls and never passes through one.
//!
//! A body meets walls as a square. It moves along one axis and then the other, and every cell that
//! its leading side enters is looked at, so speed makes no difference.

use super::{Gait, Terrain, floor};
use crate::base::Vec2;
use wide::f32x4;

/// A long move is cut into at most this many steps, which keeps it close to a straight line.
const MOST_STEPS: f32 = 64.0;

/// Where a move ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Slid {
    pub position: Vec2,
    /// Whether a wall or a side of the screen cut it short.
    pub stopped: bool,
}

impl Terrain {
    /// An overlap this small is rounding, and does not count.
    #[inline]
    pub(super) fn hair(&self) -> f32 {
        self.scale / 32.0
    }

    /// Whether a body gets from `from` to `to` for certain. It does not if `to` is NaN.
    ///
    /// `open` must be what [`is_open`](Self::is_open) says, which a pass over many bodies asks once.
    #[inline(always)]
    pub fn lets_pass(&self, open: bool, from: Vec2, to: Vec2, radius: f32) -> bool {
        let twice = |point: Vec2| f32x4::from([point.x, point.y, point.x, point.y]);
        let (from, to, half, outward) =
            (twice(from), twice(to), self.half_width(radius), f32x4::from([-1.0, -1.0, 1.0, 1.0]));
        // The left, top, right and bottom of all that it covers on the way. In the open, only the end matters.
        let sides =
            if open { to + outward * half } else { (from + to) * 0.5 + outward * ((to - from).abs() * 0.5 + half) };
        let screen = f32x4::from([0.0, 0.0, self.size.x, self.size.y]);
        (sides * outward).simd_lt(screen).all() && (open || self.is_roomy(sides))
    }

    /// Moves a body from `from` by `step`. One that is in a wall or off the screen can come out.
    #[inline(always)]
    pub fn slide(&self, from: Vec2, step: Vec2, radius: f32, gait: Gait) -> Slid {
        let to = from + step;
        if self.lets_pass(self.is_open(), from, to, radius) {
            return Slid { position: to, stopped: false };
        }
        self.slide_along_walls(from, to, self.half_width(radius), gait)
    }

    #[inline(never)]
    fn slide_along_walls(&self, from: Vec2, wanted: Vec2, half: f32, gait: Gait) -> Slid {
        let to = wanted.max(Vec2::splat(half).min(from)).min((self.size - Vec2::splat(half)).max(from));
        if self.is_open() {
            return Slid { position: to, stopped: to != wanted };
        }
        let way = to - from;
        let slid = if way.x.abs() <= self.cell.x && way.y.abs() <= self.cell.y {
            self.slide_once(from, to, half, gait)
        } else {
            self.slide_far(from, way, half, gait)
        };
        Slid { stopped: slid.stopped || to != wanted, ..slid }
    }

    #[inline]
    fn slide_once(&self, from: Vec2, to: Vec2, half: f32, gait: Gait) -> Slid {
        let x = self.sweep::<0>([from.x, from.y], to.x, half, gait);
        let position = Vec2::new(x, self.sweep::<1>([x, from.y], to.y, half, gait));
        Slid { position, stopped: position != to }
    }

    #[cold]
    fn slide_far(&self, from: Vec2, way: Vec2, half: f32, gait: Gait) -> Slid {
        let steps = (way.x.abs() * self.per_cell.x).max(way.y.abs() * self.per_cell.y).ceil().min(MOST_STEPS);
        let (low, high) = (from.min(from + way), from.max(from + way));
        (0..steps as u32).fold(Slid { position: from, stopped: false }, |so_far, _| {
            let to = (so_far.position + way / steps).max(low).min(high);
            let slid = self.slide_once(so_far.position, to, half, gait);
            Slid { stopped: slid.stopped || so_far.stopped, ..slid }
        })
    }

    /// How far a body at `at` gets toward `to` along `AXIS`.
    #[inline]
    fn sweep<const AXIS: usize>(&self, at: [f32; 2], to: f32, half: f32, gait: Gait) -> f32 {
        let per_cell = [self.per_cell.x, self.per_cell.y][AXIS];
        let lead = half.copysign(to - at[AXIS]);
        // Starting from the middle keeps a body that already overlaps a wall from going on through it.
        let (first, last) = (floor(at[AXIS] * per_cell), floor((to + lead) * per_cell));
        if first == last || to == at[AXIS] { to } else { self.sweep_cells::<AXIS>(at, to, half, gait, [first, last]) }
    }

    /// The rest of a sweep from the line of cells `first`, which holds its middle, to `last`.
    fn sweep_cells<const AXIS: usize>(&self, at: [f32; 2], to: f32, half: f32, gait: Gait, lines: [i32; 2]) -> f32 {
        let (cell, counts) = ([self.cell.x, self.cell.y], [self.columns, self.rows]);
        let [mut line, last] = lines.map(|line| line.clamp(-1, counts[AXIS]));
        let beside = |side: f32| floor((at[1 - AXIS] + side * (half - self.hair())) / cell[1 - AXIS]);
        let across = beside(-1.0).max(0)..=beside(1.0).min(counts[1 - AXIS] - 1);
        let forward = (last - line).signum();
        while line != last {
            line += forward;
            if across.clone().any(|other| self.stops(if AXIS == 0 { [line, other] } else { [other, line] }, gait)) {
                return if forward > 0 {
                    (line as f32 * cell[AXIS] - half).max(at[AXIS]).min(to)
                } else {
                    ((line + 1) as f32 * cell[AXIS] + half).min(at[AXIS]).max(to)
                };
            }
        }
        to
    }

    /// For a body at `at` that a corner stopped: the sideways step that leads it into the gap beside it.
    pub fn nudge(&self, at: Vec2, step: Vec2, radius: f32, gait: Gait) -> Option<Vec2> {
        let sideways = step.x.abs() > step.y.abs();
        let (main, drift) = if sideways { (step.x, step.y) } else { (step.y, step.x) };
        if main == 0.0 || drift.abs() * 2.0 > main.abs() {
            return None;
        }
        let (ahead, side) = if sideways {
            (Vec2::new(main.signum(), 0.0), Vec2::new(0.0, 1.0))
        } else {
            (Vec2::new(0.0, main.signum()), Vec2::new(1.0, 0.0))
        };
        let blocked = |spot: Vec2| self.slide(spot, ahead * (0.5 * self.scale), radius, gait).stopped;
        if self.is_open() || !blocked(at) {
            return None;
        }
        // Each way, the shift that brings the body's trailing side to the next line of the grid.
        let (half, cell, along) = (self.half_width(radius), self.cell.dot(side), at.dot(side));
        let forth = (floor((along - half + self.hair()) / cell) + 1) as f32 * cell - (along - half);
        let back = floor((along + half - self.hair()) / cell) as f32 * cell - (along + half);
        let shifts = if forth <= -back { [forth, back] } else { [back, forth] };
        let shift = shifts.into_iter().find(|&shift| {
            let there = self.slide(at, side * shift, radius, gait);
            shift.abs() <= 1.5 * half && !there.stopped && !blocked(there.position)
        })?;
        Some(side * shift.clamp(-main.abs(), main.abs()))
    }

    /// `step` without the parts that lead deeper into a wall that holds `at`, such as a door that is
    /// locked on the tile where the player arrives.
    pub fn outward_only(&self, at: Vec2, step: Vec2, gait: Gait) -> Vec2 {
        let cell = self.cell_of(at);
        if !self.stops(cell, gait) {
            return step;
        }
        let inward = self.centre_of(cell) - at;
        let keep = |step: f32, inward: f32| if step * inward > 0.0 { 0.0 } else { step };
        Vec2::new(keep(step.x, inward.x), keep(step.y, inward.y))
    }
}
