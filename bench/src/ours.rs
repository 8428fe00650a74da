//! The workloads on the framework, written as a user would write them.

use crate::workload::{DIAMETER, Horde, Point, Random, Sleeper, Sleepers, TOUCH};
use adventure::prelude::*;

/// The monster of the plain horde.
#[derive(Clone)]
struct Chaser;

impl Monster for Chaser {
    fn chase(&mut self, cx: &mut Context) -> Vec2 {
        cx.toward_player() * 60.0
    }
}

/// One of six types of monster, each of another size in memory.
#[derive(Clone)]
struct Breed<const N: usize> {
    speed: f32,
    steps: [u32; N],
}

impl<const N: usize> Monster for Breed<N> {
    fn chase(&mut self, cx: &mut Context) -> Vec2 {
        self.steps[N - 1] += 1;
        cx.toward_player() * self.speed
    }
}

fn any_breed(random: &mut Random) -> Box<dyn Monster> {
    fn breed<const N: usize>() -> Box<dyn Monster> {
        Breed { speed: 60.0, steps: [0; N] }.into()
    }
    [breed::<1>, breed::<2>, breed::<4>, breed::<6>, breed::<8>, breed::<12>][random.below(6)]()
}

/// The player, as large as the peers'.
#[derive(Clone)]
struct Bait;

impl Player for Bait {
    fn stats(&self) -> Stats {
        Stats::player().with_radius(TOUCH - DIAMETER / 2.0)
    }
}

/// Nobody appears, and a fight is counted and hurts no one.
#[derive(Clone, Default)]
struct Endless {
    fights: u64,
}

impl Rules for Endless {
    fn spawn(&mut self, _: &mut Context) {}

    fn fight(&mut self, _: &mut Context, _: Fight) {
        self.fights += 1;
    }
}

fn point([x, y]: Point) -> Vec2 {
    Vec2::new(x, y)
}

/// A game with only the player, in a square.
pub fn arena(side: f32) -> Game {
    let mut game = Game::new().with_arena(Vec2::splat(side));
    game.set_rules(Endless::default());
    game.set_prototype_player(Bait);
    game
}

/// The plain horde.
pub fn horde(start: &[Point], side: f32) -> Game {
    let mut game = arena(side);
    for &at in start {
        game.context().spawn_monster(Chaser, point(at));
    }
    game
}

/// A horde of six types in no order, whose whole population has been replaced `generations` times.
///
/// Each tick of the ageing removes some monsters at random and adds as many. Then all go to `start`,
/// so that an old horde and a fresh one have the same work to do.
pub fn mixed_horde(start: &[Point], side: f32, generations: usize) -> Game {
    const TICKS_A_GENERATION: usize = 100;
    let (mut game, mut random) = (arena(side), Random(2));
    let mut ids: Vec<Id> =
        start.iter().map(|&at| game.context().spawn_monster(any_breed(&mut random), point(at))).collect();
    for _ in 0..generations {
        let mut doomed: Vec<usize> = (0..ids.len()).collect();
        (1..doomed.len()).for_each(|index| doomed.swap(index, random.below(index + 1)));
        for batch in doomed.chunks(ids.len().div_ceil(TICKS_A_GENERATION)) {
            for &index in batch {
                game.context().remove(ids[index]);
                ids[index] = game.context().spawn_monster(any_breed(&mut random), point(start[index]));
            }
            game.tick(&Input::new());
        }
    }
    ids.iter().zip(start).for_each(|(&id, &at)| game.context().set_position(id, point(at)));
    game
}

/// The plain horde among short walls, which cover a twelfth of the floor but for the player's circle.
pub fn walled_horde(start: &[Point], side: f32) -> Game {
    let tiles = (side / 16.0).ceil() as usize;
    let tile = |column: usize, row: usize| {
        let clearing = column.abs_diff(tiles / 2).max(row.abs_diff(tiles / 2)) < 9;
        let (along, across) = if (column / 8 + row / 8).is_multiple_of(2) { (column, row) } else { (row, column) };
        if !clearing && across % 8 == 3 && (1..6).contains(&(along % 8)) { '#' } else { '.' }
    };
    let rows: Vec<String> = (0..tiles).map(|row| (0..tiles).map(|column| tile(column, row)).collect()).collect();
    let world = format!("format = 1\n[screens.field]\nmap = '''\n{}\n'''\n", rows.join("\n").replacen('.', "@", 1));
    let mut game = arena(side);
    game.load_world_text("field.toml", &world).expect("the generated world is sound");
    for &at in start {
        let spots =
            [0.0, 32.0, -32.0].into_iter().flat_map(|dx| [0.0, 32.0, -32.0].map(|dy| point(at) + Vec2::new(dx, dy)));
        let spot = spots.into_iter().find(|&spot| game.world().fits(spot, DIAMETER / 2.0));
        game.context().spawn_monster(Chaser, spot.unwrap_or(point(at)));
    }
    game
}

impl Horde for Game {
    fn tick(&mut self, player: Point) {
        let id = self.world().player().id();
        self.context().set_position(id, point(player));
        Game::tick(self, &Input::new());
    }

    fn result(&mut self) -> (Vec<Point>, u64) {
        let points = self.world().monsters().iter().map(|body| [body.position().x, body.position().y]).collect();
        (points, self.world().rules::<Endless>().map_or(0, |rules| rules.fights))
    }
}

/// A sleeper.
#[derive(Clone)]
struct Counter {
    sleeper: Sleeper,
    count: u32,
}

impl Entity for Counter {
    fn update(&mut self, cx: &mut Context) -> Wake {
        if cx.now() == 1 {
            return Wake::After(self.sleeper.first.into());
        }
        self.count += 1;
        Wake::After(self.sleeper.period.into())
    }
}

/// Adds the sleepers to `game`, and runs the tick in which each asks for its first wake-up.
pub fn with_sleepers(mut game: Game, sleepers: &[Sleeper], places: &[Point]) -> Game {
    for (&sleeper, &at) in sleepers.iter().zip(places) {
        game.context().spawn(Counter { sleeper, count: 0 }, point(at));
    }
    game.tick(&Input::new());
    game
}

impl Sleepers for Game {
    fn tick(&mut self, _: u32) {
        Game::tick(self, &Input::new());
    }

    fn wakes(&mut self) -> u64 {
        let world = self.world();
        world
            .all::<Counter>()
            .iter()
            .filter_map(|body| world.behavior::<Counter>(body.id()))
            .map(|counter| u64::from(counter.count))
            .sum()
    }
}
