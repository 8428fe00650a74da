//! How solid bodies push each other apart.
//!
//! Pushing alone cannot hold a horde: those behind keep walking, and the middle is crushed. So a
//! body also slows down by as much as it overlaps those ahead of it, and a crowd comes to rest.
//!
//! Only exact operations are used, always four lanes wide and in a fixed order, so the result is
//! the same on every processor and for any number of threads.

use super::Grid;
use crate::base::{Vec2, in_parallel};
use wide::f32x4;

/// Bodies may overlap by this many pixels without being pushed, so that pushing comes to an end.
const GIVE: f32 = 0.125;
/// The share of an overlap that each of the two gives up in a tick. More makes a packed crowd shake.
const STIFFNESS: f32 = 0.25;
/// The longest push in a tick, in pixels.
const LONGEST_PUSH: f32 = 3.0;
/// An overlap of this many pixels straight ahead stops a body.
const STOPPING_OVERLAP: f32 = 2.0;
/// In a heap deeper than this for three cells, a body feels only some of the others.
const LONGEST_RUN: usize = 48;
/// The radius in `radii` of what the pass over small bodies must not see.
const UNSEEN: f32 = f32::NEG_INFINITY;

/// A solid body, as the crowd sees it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Member {
    pub position: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
}

/// A member on its way into the solver, and its result on the way out. Four to a cache line.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(16))]
struct Record {
    /// In: the position. Out: the push.
    point: Vec2,
    /// In: the radius. Out: how far it overlaps those ahead.
    amount: f32,
    /// The direction of its velocity, in 32,767ths.
    heading: [i16; 2],
}

impl Record {
    #[inline]
    fn heading(&self) -> Vec2 {
        Vec2::new(f32::from(self.heading[0]), f32::from(self.heading[1])) * (1.0 / 32767.0)
    }
}

/// The solver, and the memory that it uses again each tick.
#[derive(Debug, Default)]
pub(crate) struct Crowd {
    grid: Grid,
    /// Members up to this radius are small: they fit a cell. The value is the last tick's until checked.
    small: f32,
    /// The rest are in the grid's order.
    records: Vec<Record>,
    xs: Vec<f32>,
    ys: Vec<f32>,
    radii: Vec<f32>,
    /// The place and the radius of each member that is not small.
    large: Vec<(usize, f32)>,
}

impl Crowd {
    /// Works out the pushes among `count` bodies. `member` gives `None` for one that is not solid.
    #[inline]
    pub fn solve(&mut self, count: usize, member: impl Fn(usize) -> Option<Member> + Sync) {
        let mut small = self.bin(count, &member);
        if small != self.small {
            self.small = small;
            small = self.bin(count, &member);
        }
        let solids = self.grid.sort();
        self.records.resize(solids, Record::default());
        for (index, &place) in self.grid.places().iter().enumerate() {
            if let Some(member) = member(index) {
                let heading = member.velocity * (32767.0 / (member.velocity.length() + 1e-3));
                let heading = [heading.x as i16, heading.y as i16];
                self.records[place as usize] =
                    Record { point: scattered(member.position, index), amount: member.radius, heading };
            }
        }
        self.push_apart(small);
    }

    /// Puts the members in cells for the last known `small`, and returns what it should have been.
    #[inline]
    fn bin(&mut self, count: usize, member: &impl Fn(usize) -> Option<Member>) -> f32 {
        let (mut solids, mut sum, mut largest) = (0_u32, 0.0_f64, 0.0_f32);
        self.grid.begin(count, 2.0 * self.small.max(1.0));
        self.grid.add((0..count).map(|index| {
            let member = member(index)?;
            (solids, sum) = (solids + 1, sum + f64::from(member.radius));
            largest = if member.radius > largest { member.radius } else { largest };
            Some(scattered(member.position, index))
        }));
        largest.min((1.4 * sum / f64::from(solids.max(1))).ceil() as f32)
    }

    fn push_apart(&mut self, small: f32) {
        let Crowd { grid, records, xs, ys, radii, large, .. } = self;
        let fill = |lane: &mut Vec<f32>, spare: f32, value: fn(&Record, f32) -> f32| {
            lane.clear();
            lane.extend(records.iter().map(|record| value(record, small)).chain([spare; 4]));
        };
        fill(xs, 0.0, |record, _| record.point.x);
        fill(ys, 0.0, |record, _| record.point.y);
        fill(radii, UNSEEN, |record, small| if record.amount <= small { record.amount } else { UNSEEN });
        large.clear();
        large.extend(records.iter().map(|record| record.amount).enumerate().filter(|&(_, radius)| radius > small));

        let lanes = Lanes { grid, xs, ys, radii };
        in_parallel(records, |first, records| {
            for (place, record) in (first..).zip(records) {
                (record.point, record.amount) = lanes.feel(place, record.heading());
            }
        });
        large.iter().for_each(|&(place, radius)| radii[place] = radius);
        for index in 0..self.large.len() {
            self.push_round_large(self.large[index].0);
        }
    }

    /// Pushes between a large member and those that are smaller. The heavier one gives less way.
    fn push_round_large(&mut self, place: usize) {
        let Crowd { grid, records, xs, ys, radii, .. } = self;
        let (centre, radius) = (Vec2::new(xs[place], ys[place]), radii[place]);
        grid.near(centre, 2.0 * radius, |run| {
            for other in run.filter(|&other| (radii[other], other) < (radius, place)) {
                let away = Vec2::new(xs[other], ys[other]) - centre;
                let reach = radius + radii[other] - GIVE;
                if away.length_squared() >= reach * reach {
                    continue;
                }
                let push = away.normalized() * (reach - away.length());
                let lightness = (radii[other] / radius) * (radii[other] / radius);
                for (place, push) in [(other, push), (place, -push * lightness)] {
                    let record = &mut records[place];
                    record.point += push;
                    record.amount += (-push.dot(record.heading())).max(0.0);
                }
            }
        });
    }

    /// For the body at `index`: its push in pixels, and the share of its own step that it may take.
    #[inline]
    pub fn result(&self, index: usize) -> (Vec2, f32) {
        self.records.get(self.grid.places()[index] as usize).map_or((Vec2::ZERO, 1.0), |record| {
            let freedom = 1.0 - record.amount * (1.0 / STOPPING_OVERLAP);
            ((record.point * STIFFNESS).limited(LONGEST_PUSH), if freedom > 0.0 { freedom } else { 0.0 })
        })
    }
}

/// `position`, off by under a sixteenth of a pixel, so that bodies on one spot have a way to part.
#[inline]
fn scattered(position: Vec2, index: usize) -> Vec2 {
    let noise = |step: u32| ((index as u32).wrapping_mul(step) as i32) as f32 * (1.0 / 32.0 / 2_147_483_648.0);
    // These steps fill a square evenly: they are 2^32 over the plastic number and over its square.
    position + Vec2::new(noise(3_242_174_889), noise(2_447_445_414))
}

/// The members in the grid's order, one array for each quantity, with four spare values at the end.
struct Lanes<'a> {
    grid: &'a Grid,
    xs: &'a [f32],
    ys: &'a [f32],
    radii: &'a [f32],
}

impl Lanes<'_> {
    /// The sum of a small member's overlaps as a vector, and the part of them that is ahead of it.
    #[inline]
    fn feel(&self, place: usize, heading: Vec2) -> (Vec2, f32) {
        let centre = Vec2::new(self.xs[place], self.ys[place]);
        let [x, y, reach, heading_x, heading_y] =
            [centre.x, centre.y, self.radii[place] - GIVE, heading.x, heading.y].map(f32x4::splat);
        let (mut push_x, mut push_y, mut ahead) = (f32x4::ZERO, f32x4::ZERO, f32x4::ZERO);
        self.grid.around(centre, |mut run| {
            if run.len() > LONGEST_RUN {
                run.start += place % (run.len() - LONGEST_RUN + 1);
                run.end = run.start + LONGEST_RUN;
            }
            let mut at = run.start;
            loop {
                let load = |lane: &[f32]| f32x4::from(<[f32; 4]>::try_from(&lane[at..at + 4]).unwrap_or_default());
                let (dx, dy) = (x - load(self.xs), y - load(self.ys));
                // The tiny term keeps the member's distance to itself from being divided by.
                let distance = (dx * dx + dy * dy + f32x4::splat(1e-12)).sqrt();
                let overlap = (reach + load(self.radii) - distance).fast_max(f32x4::ZERO);
                let force = (overlap / distance) & first_lanes(run.end - at);
                let (force_x, force_y) = (dx * force, dy * force);
                push_x += force_x;
                push_y += force_y;
                ahead -= (force_x * heading_x + force_y * heading_y).fast_min(f32x4::ZERO);
                at += 4;
                if at >= run.end {
                    break;
                }
            }
        });
        (Vec2::new(sum(push_x), sum(push_y)), sum(ahead))
    }
}

/// A mask of the first `count` lanes.
#[inline]
fn first_lanes(count: usize) -> f32x4 {
    const ON: u32 = u32::MAX;
    const MASKS: [[u32; 4]; 5] = [[0, 0, 0, 0], [ON, 0, 0, 0], [ON, ON, 0, 0], [ON, ON, ON, 0], [ON; 4]];
    bytemuck::cast(MASKS[count.min(4)])
}

/// The sum of the lanes in a fixed order, which `reduce_add` does not promise.
#[inline]
fn sum(lanes: f32x4) -> f32 {
    let [a, b, c, d] = lanes.to_array();
    (a + c) + (b + d)
}
