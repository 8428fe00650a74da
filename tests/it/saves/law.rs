//! Saving, and loading into a fresh game, changes nothing.

use super::*;

/// Plays `game` twice, once through a save and a `fresh` game on every tick. Gives the end of that.
pub fn holds(mut game: Game, fresh: &Game, ticks: u32) -> Game {
    let mut twin = game.clone();
    for tick in 0..ticks {
        twin = reloaded(&twin, fresh.clone());
        game.tick(&wander(tick));
        twin.tick(&wander(tick));
        assert_eq!((twin.state_hash(), twin.sounds()), (game.state_hash(), game.sounds()), "at tick {tick}");
    }
    assert!(twin.screenshot().to_png() == game.screenshot().to_png(), "the two look different");
    twin
}

#[test]
fn in_the_default_game() {
    let mut game = Game::new().with_seed(11);
    let centre = game.world().player().position();
    for index in 0..12 {
        game.context().spawn_monster(DefaultMonster::default(), centre + Vec2::from_angle(index as f32) * 40.0);
    }
    let end = holds(game, &Game::new(), 600);
    assert!(end.world().defeated() > 0 && end.world().player().health() < 100);
}

#[test]
fn in_a_world_of_all_that_can_be_placed_with_or_without_its_file() {
    let mut game = Game::new().with_seed(1);
    game.load_world(sample("save_1/world.toml")).unwrap();
    for fresh in [Game::new(), game.clone()] {
        let mut end = game.clone();
        for screen in ["hall", "store", "hall"] {
            end.context().go_to(screen, Vec2::new(56.0, 56.0));
            end = holds(end, &fresh, 100);
        }
    }
}

#[test]
fn in_imported_maps() {
    for name in ["town.tmx", "castle.ldtk", "land.world"] {
        let mut game = Game::new();
        game.load_world(sample("worlds").join(name)).unwrap();
        holds(game, &Game::new(), 30);
    }
}

#[test]
fn the_same_game_always_gives_the_same_bytes() {
    let mut game = Game::new();
    (0..400).for_each(|tick| game.tick(&wander(tick)));
    assert!(reloaded(&game, Game::new()).save().unwrap() == game.save().unwrap());
}

#[test]
fn a_loading_game_keeps_its_own_queue() {
    use std::sync::{Arc, atomic::AtomicU32, atomic::Ordering::Relaxed};
    #[derive(Clone)]
    struct Counting(BinaryHeapQueue, Arc<AtomicU32>);
    impl PriorityQueue for Counting {
        fn push(&mut self, ticket: Ticket) {
            self.0.push(ticket);
        }
        fn pop_due(&mut self, now: u64) -> Option<Ticket> {
            self.0.pop_due(now).inspect(|_| _ = self.1.fetch_add(1, Relaxed))
        }
        fn clear(&mut self) {
            self.0.clear();
        }
    }
    let (mut fresh, served) = (Game::new(), Arc::new(AtomicU32::new(0)));
    fresh.set_queue(Counting(BinaryHeapQueue::new(), served.clone()));
    holds(Game::new(), &fresh, 50);
    assert!(served.load(Relaxed) >= 50);
}

#[test]
fn a_save_of_ten_thousand_monsters_takes_under_forty_bytes_for_each() {
    let mut game = Game::new().with_arena(Vec2::splat(4000.0));
    for _ in 0..10_000 {
        let at = game.context().random_spawn_point_within(4000.0);
        game.context().spawn_monster(DefaultMonster::default(), at);
    }
    (0..3).for_each(|tick| game.tick(&wander(tick)));
    let save = game.save().unwrap();
    assert!(save.len() < 400_000, "{}", save.len());
    let mut twin = Game::new();
    twin.load(&save).unwrap();
    [&mut game, &mut twin].into_iter().for_each(|game| game.tick(&Input::new()));
    assert_eq!(twin.state_hash(), game.state_hash());
}

#[test]
fn the_save_of_format_1_opens_as_it_was_and_plays_on() {
    let folder = sample("save_1");
    assert_matches_sample(summary(&adventure(&folder, "sim --load game.save --ticks 0 --json")), "save_1/game.json");
    let mut game = Game::new();
    game.load_from(folder.join("game.save")).unwrap();
    let (world, then) = (game.world(), game.world().now());
    assert_eq!(world.screens().iter().map(|screen| screen.name()).collect::<Vec<_>>(), ["hall", "store"]);
    assert_eq!((world.count("key"), world.spawning(), world.ground(Vec2::splat(8.0))), (1, false, Ground::Wall));
    (0..60).for_each(|_| game.tick(&Input::new()));
    assert_eq!(game.world().now(), then + 60);
}
