//! A program of its own, because only the first thread that runs a large game joins a pool.

use adventure::prelude::*;

#[derive(Clone)]
struct NoNewcomers;

impl Rules for NoNewcomers {
    fn spawn(&mut self, _: &mut Context) {}
}

#[test]
fn a_steady_tick_that_is_shared_among_threads_allocates_nothing() {
    rayon::ThreadPoolBuilder::new().num_threads(2).build_global().unwrap();
    let mut game = Game::new().with_arena(Vec2::splat(6_000.0));
    game.set_rules(NoNewcomers);
    let cx = game.context();
    for index in 0..17_000 {
        let (column, row) = ((index % 200) as f32, (index / 200) as f32);
        cx.spawn_monster(DefaultMonster::default(), Vec2::new(20.0 + 24.0 * column, 20.0 + 24.0 * row));
    }
    let mut wait = |ticks: u32| (0..ticks).for_each(|_| game.tick(&Input::new()));
    wait(3);
    assert_eq!(allocation_counter::measure(|| wait(20)).count_total, 0);
    assert!(rayon::current_thread_index().is_some(), "no job was shared");
}
