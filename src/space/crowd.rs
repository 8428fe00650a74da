//! How solid bodies push each other apart.
//!
//! Pushing alone cannot hold a horde: those behind keep walking, and the middle is crushed. So a
//! body also slows down by as much as it overlaps those ahead of it, and a crowd comes to rest.
//!
//! The bodies are sorted by cell and solved four neighbours at a time, one in each SIMD lane. Only
//! exact operations are used, in a fixed order, so the result is the same on every processor and
//! for any number of threads.

use super::Grid;
use crate::base::{Vec2, in_parallel, prefetch};
use wide::f32x4;

/// Bodies may overlap by this many pixels without being pushed, so that pushing comes to an end.
const GIVE: f32 = 0.125;
/// The share of an overlap that each of the two gives up in a tick. More makes a packed crowd shake.
const STIFFNESS: f32 = 0.25;
/// The longest push in a tick, in pixels.
const LONGEST_PUSH: f32 = 3.0;
/// An overlap of this many pixels straight ahead stops a body.
const STOPPING_OVERLAP: f32 = 2.0;
/// In a heap with more than this many in a row of cells, a body feels only some of the others.
const LONGEST_RUN: usize = 96;

/// A solid body, as the crowd sees it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Member {
    pub position: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
}

/// The solver, and the memory that it uses again each tick.
#[derive(Debug, Default)]
pub(crate) struct Crowd {
    grid: Grid,
    /// Members up to this radius are small: they fit a cell.
    small: f32,
    /// First the members as they were given. Then, in the grid's order, each one's push along x and
    /// y, and the share of its own step that it may take.
    records: Vec<f32x4>,
    /// The radii as they were given.
    given_radii: Vec<f32>,
    /// In the grid's order: the position and the velocity, and apart from them the radius.
    /// A large member's radius is NaN here, which overlaps nothing.
    sorted: Vec<f32x4>,
    radii: Vec<f32>,
    /// The place and the radius of each member that is not small.
    large: Vec<(usize, f32)>,
}

impl Crowd {
    /// Works out the pushes among `members`. `None` stands for a body that is not solid.
    #[inline]
    pub fn solve(&mut self, members: impl ExactSizeIterator<Item = Option<Member>>) {
        self.records.resize(members.len(), f32x4::ZERO);
        self.given_radii.resize(members.len(), 0.0);
        let (mut solids, mut sum, mut smallest, mut largest) = (0_u32, 0.0_f32, f32::INFINITY, 0.0_f32);
        let mut noise = [0_u32; 2];
        for ((member, record), given_radius) in members.zip(&mut self.records).zip(&mut self.given_radii) {
            let Some(Member { position, velocity, radius }) = member else {
                *given_radius = f32::NAN;
                continue;
            };
            let at = position + next_offset(&mut noise);
            (*record, *given_radius) = (f32x4::from([at.x, at.y, velocity.x, velocity.y]), radius);
            (solids, sum) = (solids + 1, sum + radius);
            smallest = if radius < smallest { radius } else { smallest };
            largest = if radius > largest { radius } else { largest };
        }
        self.small = largest.min((1.4 * sum / solids.max(1) as f32).ceil());
        self.sort(smallest == self.small && largest == self.small);
        self.push_small_apart();
        self.large.iter().for_each(|&(place, radius)| self.radii[place] = radius);
        (0..self.large.len()).for_each(|index| self.push_round_large(self.large[index].0));
    }

    /// Fills `sorted`, `radii` and `large`, and pads them to a multiple of four.
    fn sort(&mut self, all_one_size: bool) {
        let Crowd { grid, small, records, given_radii, sorted, radii, large } = self;
        grid.begin(records.len(), 2.0 * small.max(1.0));
        grid.add(
            records.iter().zip(&*given_radii).map(|(record, radius)| (!radius.is_nan()).then(|| position(*record))),
        );
        let solids = grid.sort();
        sorted.resize(solids, f32x4::ZERO);
        for (index, (&place, &record)) in grid.places().iter().zip(&*records).enumerate() {
            grid.places().get(index + 16).and_then(|&soon| sorted.get(soon as usize)).into_iter().for_each(prefetch);
            if let Some(slot) = sorted.get_mut(place as usize) {
                *slot = record;
            }
        }
        large.clear();
        radii.clear();
        radii.resize(solids, *small);
        if !all_one_size {
            for (&place, &radius) in grid.places().iter().zip(&*given_radii).filter(|(_, radius)| !radius.is_nan()) {
                radii[place as usize] = if radius > *small { f32::NAN } else { radius };
                large.extend((radius > *small).then_some((place as usize, radius)));
            }
        }
        let padded = solids.next_multiple_of(4);
        sorted.resize(padded, sorted.last().copied().unwrap_or_default());
        radii.resize(padded, f32::NAN);
        records.resize(padded, f32x4::ZERO);
    }

    fn push_small_apart(&mut self) {
        let (grid, sorted, radii) = (&self.grid, &self.sorted[..], &self.radii[..]);
        in_parallel(self.records.as_chunks_mut::<4>().0, |first, results| {
            let fours = sorted.as_chunks::<4>().0[first..].iter().zip(&radii.as_chunks::<4>().0[first..]);
            for (index, ((four, their_radii), result)) in (first..).zip(fours.zip(results)) {
                let mut feeling = Feeling::of(*four, *their_radii);
                grid.around(position(four[0]), position(four[3]), |mut run| {
                    if run.len() > LONGEST_RUN {
                        run.start += index * 4 % (run.len() - LONGEST_RUN + 1);
                        run.end = run.start + LONGEST_RUN;
                    }
                    sorted[run.clone()]
                        .iter()
                        .zip(&radii[run])
                        .for_each(|(&other, &radius)| feeling.add(other, radius));
                });
                *result = feeling.results();
            }
        });
    }

    /// Pushes between a large member and those that are smaller. The heavier one gives less way.
    fn push_round_large(&mut self, place: usize) {
        let Crowd { grid, records, sorted, radii, .. } = self;
        let (centre, radius) = (position(sorted[place]), radii[place]);
        grid.near(centre, 2.0 * radius, |run| {
            for other in run.filter(|&other| (radii[other], other) < (radius, place)) {
                let (away, reach) = (position(sorted[other]) - centre, radius + radii[other] - GIVE);
                if away.length_squared() >= reach * reach {
                    continue;
                }
                let overlap = away.normalized() * (reach - away.length());
                let lightness = (radii[other] / radius) * (radii[other] / radius);
                for (place, overlap) in [(other, overlap), (place, -overlap * lightness)] {
                    let ([_, _, vx, vy], [x, y, freedom, _]) = (sorted[place].to_array(), records[place].to_array());
                    let push = (Vec2::new(x, y) + overlap * STIFFNESS).limited(LONGEST_PUSH);
                    let braking = (-overlap.dot(Vec2::new(vx, vy).normalized())).max(0.0) / STOPPING_OVERLAP;
                    records[place] = f32x4::from([push.x, push.y, (freedom - braking).max(0.0), 0.0]);
                }
            }
        });
    }

    /// Starts fetching the result at `index`, if there is one. Results lie in no useful order.
    #[inline]
    pub fn prefetch_result(&self, index: usize) {
        if let Some(record) = self.grid.places().get(index).and_then(|&place| self.records.get(place as usize)) {
            prefetch(record);
        }
    }

    /// For the body at `index`: its push in pixels, and the share of its own step that it may take.
    #[inline]
    pub fn result(&self, index: usize) -> (Vec2, f32) {
        let record = self.records.get(self.grid.places()[index] as usize);
        record.map_or((Vec2::ZERO, 1.0), |&record| (position(record), record.to_array()[2]))
    }
}

/// The first two lanes of a record.
#[inline]
fn position(record: f32x4) -> Vec2 {
    let [x, y, ..] = record.to_array();
    Vec2::new(x, y)
}

/// The next of a row of offsets under a sixteenth of a pixel, which give bodies on one spot a way to part.
#[inline]
fn next_offset(noise: &mut [u32; 2]) -> Vec2 {
    // These steps fill a square evenly: they are 2^32 over the plastic number and over its square.
    *noise = [noise[0].wrapping_add(3_242_174_889), noise[1].wrapping_add(2_447_445_414)];
    Vec2::new(noise[0] as i32 as f32, noise[1] as i32 as f32) * (1.0 / 32.0 / 2_147_483_648.0)
}

/// What four members feel of their neighbours, one member in each lane.
struct Feeling {
    position: [f32x4; 2],
    /// The unit vector of the velocity.
    heading: [f32x4; 2],
    reach: f32x4,
    /// Twice the sum of the overlaps, as a vector.
    push: [f32x4; 2],
    /// Twice the part of them that is ahead, as a negative number.
    ahead: f32x4,
}

impl Feeling {
    #[inline]
    fn of(four: [f32x4; 4], radii: [f32; 4]) -> Self {
        let [x, y, vx, vy] = f32x4::transpose(four);
        let per_speed = f32x4::ONE / (vx * vx + vy * vy + 1e-6).sqrt();
        let (reach, none) = (f32x4::from(radii) - GIVE, f32x4::ZERO);
        Feeling { position: [x, y], heading: [vx * per_speed, vy * per_speed], reach, push: [none; 2], ahead: none }
    }

    /// Adds a neighbour, which may be too far away to matter, or one of the four.
    #[inline]
    fn add(&mut self, other: f32x4, radius: f32) {
        let (other, reach) = (position(other), self.reach + radius);
        let (dx, dy) = (self.position[0] - other.x, self.position[1] - other.y);
        // The small term keeps a member's distance to itself from being divided by.
        let excess = reach * reach / (dx * dx + dy * dy + 1e-4) - 1.0;
        // For a light touch, this times the distance is twice the overlap. It takes no square root.
        let force = excess & excess.simd_gt(f32x4::ZERO);
        let (force_x, force_y) = (dx * force, dy * force);
        self.push = [self.push[0] + force_x, self.push[1] + force_y];
        self.ahead += (force_x * self.heading[0] + force_y * self.heading[1]).fast_min(f32x4::ZERO);
    }

    /// The four records of results.
    #[inline]
    fn results(&self) -> [f32x4; 4] {
        let [x, y] = self.push;
        let scale =
            (f32x4::splat(LONGEST_PUSH) / (x * x + y * y + 1e-6).sqrt()).fast_min(f32x4::splat(STIFFNESS / 2.0));
        let freedom = (self.ahead * (0.5 / STOPPING_OVERLAP) + 1.0).fast_max(f32x4::ZERO);
        f32x4::transpose([x * scale, y * scale, freedom, f32x4::ZERO])
    }
}
