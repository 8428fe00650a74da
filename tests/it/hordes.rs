//! What holds for a crowd, whatever its speed.

use adventure::prelude::*;

#[derive(Clone)]
struct Chaser;

impl Monster for Chaser {
    fn chase(&mut self, cx: &mut Context) -> Vec2 {
        cx.toward_player() * 60.0
    }
}

#[derive(Clone)]
struct Truce;

impl Rules for Truce {
    fn spawn(&mut self, _: &mut Context) {}

    fn fight(&mut self, _: &mut Context, _: Fight) {}
}

fn horde(count: u32) -> Game {
    let mut game = Game::new().with_arena(Vec2::splat(24.0 * (count as f32).sqrt()));
    game.set_rules(Truce);
    let cx = game.context();
    for _ in 0..count {
        cx.spawn_monster(Chaser, cx.random_spawn_point());
    }
    game
}

fn wait(game: &mut Game, ticks: u32) {
    (0..ticks).for_each(|_| game.tick(&Input::new()));
}

fn positions(game: &Game) -> Vec<Vec2> {
    game.world().monsters().iter().map(Body::position).collect()
}

fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.collect();
    values.sort_by(f32::total_cmp);
    values[values.len() / 2]
}

#[test]
fn the_hash_is_the_same_for_any_number_of_threads() {
    let hashes = [1, 2, 5].map(|threads| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
            let mut game = horde(20_000);
            wait(&mut game, 5);
            game.state_hash()
        })
    });
    assert_eq!(hashes, [hashes[0]; 3]);
}

/// The number is the same on x86-64, with and without AVX2 and FMA, and on AArch64. It changes when the
/// rules of the simulation do.
#[test]
fn the_hash_is_the_same_on_any_processor() {
    let mut game = horde(500);
    let cx = game.context();
    for (index, radius) in [3.0, 4.5, 7.0, 20.0].into_iter().cycle().take(40).enumerate() {
        let id = cx.spawn_monster(Chaser, Vec2::splat(100.0 + (index / 8) as f32));
        cx.set_stats(id, Stats::monster().with_radius(radius));
    }
    wait(&mut game, 120);
    assert_eq!(format!("{:016x}", game.state_hash()), "6a91711638c05664");
}

#[test]
fn a_steady_tick_allocates_nothing() {
    let mut game = horde(200);
    wait(&mut game, 300);
    assert_eq!(allocation_counter::measure(|| wait(&mut game, 60)).count_total, 0);
}

#[test]
fn a_crowd_round_a_still_player_keeps_its_distance_and_settles() {
    let mut game = horde(300);
    wait(&mut game, 700);
    let early = positions(&game);
    wait(&mut game, 299);
    let late = positions(&game);
    wait(&mut game, 1);
    let last = positions(&game);

    let nearest =
        |at: Vec2| last.iter().map(|other| other.distance(at)).filter(|&gap| gap > 0.0).fold(f32::MAX, f32::min);
    let centroid = |points: &[Vec2]| points.iter().copied().sum::<Vec2>() / points.len() as f32;
    assert!(median(last.iter().map(|&at| nearest(at))) >= 8.0);
    assert!(centroid(&early).distance(centroid(&last)) < 12.0);
    assert!(median(late.iter().zip(&last).map(|(a, b)| a.distance(*b))) < 0.5);
}
