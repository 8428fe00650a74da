//! The work that every side is given.

/// A position in pixels.
pub type Point = [f32; 2];

/// A monster's diameter, and the side of the peers' grid cells.
pub const DIAMETER: f32 = 12.0;
/// A monster's radius plus the player's.
pub const TOUCH: f32 = 14.0;
/// The peers push a monster off this many neighbours at most. The framework pushes it off all.
#[cfg(any(target_arch = "x86_64", feature = "peers"))]
pub const MAX_NEIGHBOURS: u32 = 8;
/// How many ticks of a horde are timed.
pub const TICKS: u32 = 300;

/// A horde. In a tick each monster steers at the player, is pushed off its neighbours and is tested for touch.
pub trait Horde {
    /// Runs a tick with the player at `player`.
    fn tick(&mut self, player: Point);
    /// Where the monsters are, and how many touches there have been.
    fn result(&mut self) -> (Vec<Point>, u64);
}

/// Things that stand still, each waking now and then to count.
pub trait Sleepers {
    /// Runs the tick `now`, counted from 1.
    fn tick(&mut self, now: u32);
    /// The sum of their counts.
    fn wakes(&mut self) -> u64;
}

/// When one of them first wakes, and how often after that.
#[derive(Clone, Copy)]
pub struct Sleeper {
    pub first: u32,
    pub period: u32,
}

/// The Park-Miller generator, so that Lua can make the same numbers.
pub struct Random(pub u64);

impl Random {
    /// A number between 0 and 1.
    pub fn unit(&mut self) -> f64 {
        self.0 = self.0 * 48271 % 2_147_483_647;
        self.0 as f64 / 2_147_483_647.0
    }

    /// A number below `count`.
    pub fn below(&mut self, count: usize) -> usize {
        (self.unit() * count as f64) as usize
    }
}

/// How far apart two points are.
pub fn distance(a: Point, b: Point) -> f32 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

/// `count` points at random in a square of side 24·√count, and that side.
pub fn scatter(count: usize) -> (Vec<Point>, f32) {
    let (side, mut random) = (24.0 * (count as f64).sqrt(), Random(1));
    ((0..count).map(|_| [0; 2].map(|_| (random.unit() * side) as f32)).collect(), side as f32)
}

/// Where the player is in a tick, as they circle the centre of a square.
pub fn circling(side: f32, tick: u32) -> Point {
    let (sin, cos) = (tick as f32 * 0.02).sin_cos();
    [side / 2.0 + 100.0 * cos, side / 2.0 + 100.0 * sin]
}

/// `count` sleepers that wake every 30 to 600 ticks.
pub fn sleepers(count: usize) -> Vec<Sleeper> {
    let mut random = Random(1);
    let sleeper = |_| {
        let period = 30 + random.below(571);
        Sleeper { period: period as u32, first: 1 + random.below(period) as u32 }
    };
    (0..count).map(sleeper).collect()
}
