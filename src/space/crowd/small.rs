//! Pushing the small members of a crowd apart: the largest part of a horde's tick.

use super::{GIVE, LONGEST_PUSH, STIFFNESS, STOPPING_OVERLAP};
use crate::space::Grid;
use wide::f32x4;

/// In a heap with more than this many in a row of cells, a body feels only some of the others.
const LONGEST_RUN: usize = 128;
/// How many places after the last member may be read. They must hold nobody.
pub(super) const PADDING: usize = 2 * LONGEST_RUN + 8;
/// How many members go through one stage before the next stage begins. Short loops keep the processor busier.
const BATCH: usize = 64;

/// What members read of each other, in the grid's order.
#[derive(Clone, Copy)]
pub(super) struct Neighbours<'a> {
    pub grid: &'a Grid,
    /// The width of a cell, and half its height.
    pub reach: f32,
    pub xs: &'a [f32],
    pub ys: &'a [f32],
    pub radii: &'a [f32],
    /// Whether every member is solid and has the same radius. It changes nothing but the speed.
    pub all_one_size: bool,
}

/// Twice the sum of a member's overlaps along x and along y, and then the part of them that is ahead,
/// as a negative number, times the member's speed. Each lane has the sum over some of the neighbours.
type Sums = [f32x4; 3];

impl Neighbours<'_> {
    /// Turns `records`, which begin at the place `first`, from positions and velocities into results.
    #[inline(never)]
    pub fn push_apart(&self, first: usize, records: &mut [[f32x4; 4]]) {
        let (mut corners, mut sums) = ([[0; 4]; BATCH / 4], [Sums::default(); BATCH]);
        for (number, fours) in records.chunks_mut(BATCH / 4).enumerate() {
            let first = first + number * BATCH;
            for (index, corners) in corners[..fours.len()].iter_mut().enumerate() {
                let less_reach = |column: &[f32]| four(column, first + 4 * index) - self.reach;
                *corners = self.grid.cells(less_reach(self.xs), less_reach(self.ys));
            }
            let feel = if self.all_one_size { Self::feel::<true> } else { Self::feel::<false> };
            feel(self, first, fours.as_flattened(), corners.as_flattened(), &mut sums);
            fours.iter_mut().zip(sums.as_chunks().0).for_each(|(four, sums)| *four = results(*four, sums));
        }
    }

    /// Finds the `sums` of the members with these `records`, from the cell at the corner of the block round each.
    #[inline(never)]
    fn feel<const ONE_SIZE: bool>(&self, first: usize, records: &[f32x4], corners: &[u32], sums: &mut [Sums]) {
        let (count, blocks) = (records.len(), self.grid.blocks());
        let all = Neighbours { xs: &self.xs[..self.radii.len()], ys: &self.ys[..self.radii.len()], ..*self };
        let (radii, corners, sums) = (&self.radii[first..][..count], &corners[..count], &mut sums[..count]);
        let one_radius = self.radii[0];
        for index in 0..count {
            let me = MemberLanes::<ONE_SIZE>::new(records[index], if ONE_SIZE { one_radius } else { radii[index] });
            let Some((upper, lower, longer @ ..=LONGEST_RUN)) = blocks.get(corners[index]) else {
                sums[index] = self.push_in_general(first + index, records[index], corners[index]);
                continue;
            };
            // Reading past the end of a run does no harm, since those are members too, as long as
            // the other run does not count them again.
            let lower = lower.max(upper + ((longer + 3) & !3));
            let (mut so_far, mut on) = (add(me.feel(&all, upper), me.feel(&all, lower)), 4);
            while on < longer {
                so_far = add(so_far, add(me.feel(&all, upper + on), me.feel(&all, lower + on)));
                on += 4;
            }
            sums[index] = so_far;
        }
    }

    /// For a member in a heap, or where the numbers of the cells wrap round.
    #[cold]
    fn push_in_general(&self, place: usize, record: f32x4, corner: u32) -> Sums {
        let (me, mut sums, mut next) = (MemberLanes::<false>::new(record, self.radii[place]), Sums::default(), 0);
        for mut run in self.grid.cells_of_block(corner) {
            if run.len() > LONGEST_RUN / 2 {
                run.start += place % (run.len() - LONGEST_RUN / 2 + 1);
                run.end = run.start + LONGEST_RUN / 2;
            }
            next = next.max(run.start);
            while next < run.end {
                sums = add(sums, me.feel(self, next));
                next += 4;
            }
        }
        sums
    }
}

/// One member, in every lane.
struct MemberLanes<const ONE_SIZE: bool> {
    position: [f32x4; 2],
    velocity: [f32x4; 2],
    reach: f32x4,
}

impl<const ONE_SIZE: bool> MemberLanes<ONE_SIZE> {
    #[inline(always)]
    fn new(record: f32x4, radius: f32) -> Self {
        let [x, y, vx, vy] = record.to_array().map(f32x4::splat);
        MemberLanes {
            position: [x, y],
            velocity: [vx, vy],
            reach: (radius - GIVE + if ONE_SIZE { radius } else { 0.0 }).into(),
        }
    }

    /// What it feels of the four from `place` on, any of which may be too far away to matter, or the member itself.
    #[inline(always)]
    fn feel(&self, others: &Neighbours, place: usize) -> Sums {
        let (dx, dy) = (self.position[0] - four(others.xs, place), self.position[1] - four(others.ys, place));
        let reach = if ONE_SIZE { self.reach } else { self.reach + four(others.radii, place) };
        // The small term keeps a member's distance to itself from being divided by.
        let excess = reach * reach / (dx * dx + dy * dy + 1e-4) - 1.0;
        // For a light touch, this times the distance is twice the overlap. It takes no square root.
        let force = if ONE_SIZE { excess.fast_max(f32x4::ZERO) } else { excess & excess.simd_gt(f32x4::ZERO) };
        let (x, y) = (dx * force, dy * force);
        [x, y, (x * self.velocity[0] + y * self.velocity[1]).fast_min(f32x4::ZERO)]
    }
}

#[inline(always)]
fn add(a: Sums, b: Sums) -> Sums {
    [a[0] + b[0], a[1] + b[1], a[2] + b[2]]
}

/// Four numbers of a column, from `place` on.
#[inline(always)]
fn four(column: &[f32], place: usize) -> f32x4 {
    let mut four = [0.0; 4];
    four.copy_from_slice(&column[place..place + 4]);
    four.into()
}

/// For each of four members, its push along x and y and the share of its own step that it may take.
#[inline(always)]
fn results(records: [f32x4; 4], sums: &[Sums; 4]) -> [f32x4; 4] {
    let total = |part: usize| {
        let [a, b, c, d] = f32x4::transpose([sums[0][part], sums[1][part], sums[2][part], sums[3][part]]);
        (a + b) + (c + d)
    };
    let ([_, _, vx, vy], [x, y, ahead]) = (f32x4::transpose(records), [total(0), total(1), total(2)]);
    let scale = (f32x4::splat(LONGEST_PUSH) / (x * x + y * y + 1e-6).sqrt()).fast_min(f32x4::splat(STIFFNESS / 2.0));
    let braking = ahead * (0.5 / STOPPING_OVERLAP) / (vx * vx + vy * vy + 1e-6).sqrt();
    f32x4::transpose([x * scale, y * scale, (braking + 1.0).fast_max(f32x4::ZERO), f32x4::ZERO])
}
