//! How solid bodies push each other apart.
//!
//! Pushing alone cannot hold a horde: those behind keep walking, and the middle is crushed. So a
//! body also slows down by as much as it overlaps those ahead of it, and a crowd comes to rest.
//!
//! The bodies are sorted by cell, and each meets its neighbours four at a time, one in each SIMD
//! lane. Only exact operations are used, in a fixed order, so the result is the same on every
//! processor and for any number of threads.

mod small;
#[cfg(test)]
mod tests;

use super::Grid;
use crate::base::{Vec2, in_parallel, prefetch_ahead};
use small::{Neighbours, PADDING};
use wide::{f32x4, i32x4};

/// Bodies may overlap by this many pixels without being pushed, so that pushing comes to an end.
const GIVE: f32 = 0.125;
/// The share of an overlap that each of the two gives up in a tick. More makes a packed crowd shake.
const STIFFNESS: f32 = 0.25;
/// The longest push in a tick, in pixels.
const LONGEST_PUSH: f32 = 3.0;
/// An overlap of this many pixels straight ahead stops a body.
const STOPPING_OVERLAP: f32 = 2.0;
/// Where the places after the last member are: far from all, yet with a finite square.
const NOWHERE: f32 = -1e18;
/// Each member is seen up to 1/32 of a pixel from where it is, which gives bodies on one spot a way to part.
/// These steps fill that square evenly: they are 2^32 over the plastic number and over its square.
const OFFSET_STEPS: [u32; 4] = [3_242_174_889, 2_447_445_414, 0, 0];

/// A body, as the crowd sees it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Member {
    pub position: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    /// One that is not solid neither pushes nor is pushed.
    pub solid: bool,
}

/// The solver, and the memory that it uses again each tick.
#[derive(Debug, Default)]
pub(crate) struct Crowd {
    grid: Grid,
    /// Members up to this radius are small: a cell is as wide as one of them, and twice as high.
    small: f32,
    /// The position and the velocity of each member as it was given, and its radius, which is NaN unless it is solid.
    given: Vec<f32x4>,
    given_radii: Vec<f32>,
    /// In the grid's order: first the same records, and then each one's push along x and y and the
    /// share of its own step that it may take.
    records: Vec<f32x4>,
    /// In the grid's order, what members read of each other. The radius is NaN, which overlaps
    /// nothing, unless the member is solid and small.
    xs: Vec<f32>,
    ys: Vec<f32>,
    radii: Vec<f32>,
    /// The place and the radius of each solid member that is not small.
    large: Vec<(usize, f32)>,
}

impl Crowd {
    /// Works out the pushes among the bodies in `rows`, in a world of this `scale`.
    #[inline]
    pub fn solve(&mut self, rows: &[u32], scale: f32, member: impl Fn(u32) -> Member + Sync) {
        self.given.resize(rows.len(), f32x4::ZERO);
        self.given_radii.resize(rows.len(), 0.0);
        in_parallel((&mut self.given[..], &mut self.given_radii[..]), |first, (records, radii)| {
            let times = |count: u32| i32x4::from(OFFSET_STEPS.map(|step| step.wrapping_mul(count) as i32));
            let (mut offset, spread) = (times(first as u32), scale / 32.0 / 2_147_483_648.0);
            for ((&row, record), given_radius) in rows[first..].iter().zip(records).zip(radii) {
                let Member { position, velocity, radius, solid } = member(row);
                offset += times(1);
                *record = f32x4::from([position.x, position.y, velocity.x, velocity.y]) + offset.round_float() * spread;
                *given_radius = if solid { radius } else { f32::NAN };
            }
        });
        if scale == 1.0 { self.solve_given() } else { self.solve_in_base_pixels(scale) }
    }

    /// Shrinks the members to the size that the solver's numbers are for, and enlarges their pushes.
    #[cold]
    fn solve_in_base_pixels(&mut self, scale: f32) {
        self.given.iter_mut().for_each(|record| *record /= scale);
        self.given_radii.iter_mut().for_each(|radius| *radius /= scale);
        self.solve_given();
        self.records.iter_mut().for_each(|record| *record *= f32x4::from([scale, scale, 1.0, 1.0]));
    }

    fn solve_given(&mut self) {
        let all_one_size;
        (self.small, all_one_size) = small_radius(&self.given_radii);
        let all_solid = self.sort(all_one_size);
        self.push_small_apart(all_one_size && all_solid);
        self.large.iter().for_each(|&(place, radius)| self.radii[place] = radius);
        (0..self.large.len()).for_each(|index| self.push_round_large(self.large[index].0));
    }

    /// The width of a cell: the distance at which two small members can touch.
    fn reach(&self) -> f32 {
        2.0 * self.small.max(1.0)
    }

    /// Fills all that is in the grid's order, and says whether every member is solid.
    #[inline(never)]
    fn sort(&mut self, all_one_size: bool) -> bool {
        let cell = Vec2::new(self.reach(), 2.0 * self.reach());
        let Crowd { grid, small, given, given_radii, records, xs, ys, radii, large } = self;
        let members = given.iter().zip(&*given_radii);
        let solids = grid.sort(cell, members.map(|(&record, radius)| (!radius.is_nan()).then(|| position(record))));
        let (items, given, padded) = (grid.items(), &given[..], given.len().next_multiple_of(4));
        records.resize(padded, f32x4::ZERO);
        for column in [&mut *xs, &mut *ys] {
            column.resize(padded + PADDING, 0.0);
            column[given.len()..].fill(NOWHERE);
        }
        in_parallel((&mut records[..], (&mut xs[..padded], &mut ys[..padded])), |first, (records, (xs, ys))| {
            let (items, count) = (&items[first..], records.len().min(items.len() - first));
            for index in 0..count {
                prefetch_ahead(given, items, index);
                records[index] = given[items[index] as usize];
                Vec2 { x: xs[index], y: ys[index] } = position(records[index]);
            }
        });
        large.clear();
        radii.clear();
        if all_one_size {
            radii.resize(solids, *small);
        } else {
            radii.extend(items[..solids].iter().map(|&item| given_radii[item as usize]));
            for (place, radius) in radii.iter_mut().enumerate().filter(|(_, radius)| **radius > *small) {
                large.push((place, std::mem::replace(radius, f32::NAN)));
            }
        }
        radii.resize(padded + PADDING, f32::NAN);
        solids == given.len()
    }

    fn push_small_apart(&mut self, all_one_size: bool) {
        let (grid, xs, ys, radii) = (&self.grid, &self.xs[..], &self.ys[..], &self.radii[..]);
        let all = Neighbours { grid, reach: self.reach(), xs, ys, radii, all_one_size };
        in_parallel(self.records.as_chunks_mut::<4>().0, |first, fours| all.push_apart(4 * first, fours));
    }

    /// Pushes between a large member and those that are smaller. The heavier one gives less way.
    fn push_round_large(&mut self, place: usize) {
        let Crowd { grid, given, records, xs, ys, radii, .. } = self;
        let (centre, radius) = (Vec2::new(xs[place], ys[place]), radii[place]);
        grid.near(centre, 2.0 * radius, |run| {
            for other in run.filter(|&other| (radii[other], other) < (radius, place)) {
                let (away, reach) = (Vec2::new(xs[other], ys[other]) - centre, radius + radii[other] - GIVE);
                if away.length_squared() >= reach * reach {
                    continue;
                }
                let overlap = away.normalized() * (reach - away.length());
                let lightness = (radii[other] / radius) * (radii[other] / radius);
                for (place, overlap) in [(other, overlap), (place, -overlap * lightness)] {
                    let [_, _, vx, vy] = given[grid.items()[place] as usize].to_array();
                    let [x, y, freedom, _] = records[place].to_array();
                    let push = (Vec2::new(x, y) + overlap * STIFFNESS).limited(LONGEST_PUSH);
                    let braking = (-overlap.dot(Vec2::new(vx, vy).normalized())).max(0.0) / STOPPING_OVERLAP;
                    records[place] = f32x4::from([push.x, push.y, (freedom - braking).max(0.0), 0.0]);
                }
            }
        });
    }

    /// For each member from the one at `first` on: its push in pixels, and the share of its own step that it may take.
    #[inline(always)]
    pub fn results(&self, first: usize) -> impl Iterator<Item = (Vec2, f32)> {
        let (places, records) = (&self.grid.places()[first..], &self.records[..]);
        places.iter().enumerate().map(move |(index, &place)| {
            prefetch_ahead(records, places, index);
            let record = records[place as usize];
            (position(record), record.to_array()[2])
        })
    }
}

/// The first two lanes of a record.
#[inline]
fn position(record: f32x4) -> Vec2 {
    let [x, y, ..] = record.to_array();
    Vec2::new(x, y)
}

/// The radius up to which a member counts as small, and whether all have just that. NaN is passed over.
fn small_radius(radii: &[f32]) -> (f32, bool) {
    let (fours, rest) = radii.as_chunks::<4>();
    let last = std::array::from_fn(|lane| rest.get(lane).copied().unwrap_or(f32::NAN));
    let (mut count, mut sum, mut least, mut most) = (f32x4::ZERO, f32x4::ZERO, f32x4::splat(f32::MAX), f32x4::ZERO);
    for four in fours.iter().chain([&last]).map(|&four| f32x4::from(four)) {
        let solid = four.simd_ge(f32x4::ZERO);
        (count, sum) = (count + (solid & f32x4::ONE), sum + (solid & four));
        (least, most) = (least.fast_min(solid.select(four, f32::MAX.into())), most.fast_max(solid & four));
    }
    // `reduce_add` would add the lanes in an order that differs between processors.
    let [count, sum] = [count, sum].map(|lanes| lanes.to_array().into_iter().sum::<f32>());
    let (least, most) =
        (least.to_array().into_iter().fold(f32::MAX, f32::min), most.to_array().into_iter().fold(0.0, f32::max));
    let small = most.min((1.4 * sum / count.max(1.0)).ceil());
    (small, least == small && most == small)
}
