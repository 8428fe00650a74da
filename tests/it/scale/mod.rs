//! A world's `scale`: the same game in tiles, whatever their size.

mod imports;
mod keeping;
mod pictures;
mod verdicts;

use crate::saves::sample;
use crate::things::{RIGHT, wait, walk};
use adventure::kit::{Creature, Wave};
use adventure::prelude::*;

/// The top of a world whose tiles are of `16 * scale` pixels.
fn sized(scale: f32) -> String {
    format!("tile_size = {}\nscale = {scale}\n", 16.0 * scale)
}

/// A world with every type of the kit, at that size.
fn zoo_text(scale: f32) -> String {
    let text = std::fs::read_to_string(sample("world_1_scale/world.toml")).unwrap();
    assert!(text.contains(&sized(2.0)));
    text.replace(&sized(2.0), &sized(scale))
}

fn load(mut game: Game, text: &str) -> Game {
    game.load_world_text("w.toml", text).unwrap();
    game
}

/// Keys that are mashed, each held for a while.
fn mashing(seed: u64) -> impl Iterator<Item = Input> {
    let mut dice = Game::new().with_seed(seed);
    let spell = move || {
        let cx = dice.context();
        let way = [(); 2].map(|_| cx.random(0..=2) as f32 - 1.0);
        let buttons = [Button::Attack, Button::Item, Button::Item, Button::Interact, Button::NextItem];
        let input = Input::new().with_movement(Vec2::new(way[0], way[1])).with_button(*cx.pick(&buttons).unwrap());
        std::iter::repeat_n(input, cx.random(2..=40) as usize)
    };
    std::iter::repeat_with(spell).flatten()
}

/// All that can be measured of a game, in base pixels.
fn measures(game: &Game) -> impl PartialEq + std::fmt::Debug + use<> {
    let (world, scale) = (game.world(), game.world().scale());
    let body = |it: Body| (it.id(), it.position() / scale, it.velocity() / scale, it.radius() / scale, it.health());
    let bodies = Vec::from_iter(world.bodies().into_iter().map(body));
    (world.screen().name().to_owned(), world.outcome(), world.menu_is_open(), game.sounds().join(" "), bodies)
}

/// Plays both games alike. Halving and doubling round nothing, so they must agree to the bit.
fn assert_same_game(mut plain: Game, mut scaled: Game, seed: u64, ticks: usize) {
    for (tick, input) in mashing(seed).take(ticks).enumerate() {
        [&mut plain, &mut scaled].into_iter().for_each(|game| game.tick(&input));
        assert_eq!(measures(&scaled), measures(&plain), "seed {seed}, tick {tick}");
    }
}

#[test]
fn the_whole_kit_plays_the_same_game_in_tiles_at_any_power_of_two() {
    for (seed, scale) in (0..9).zip([0.5, 2.0, 4.0].into_iter().cycle()) {
        let [plain, scaled] = [1.0, scale].map(|scale| load(Game::new().with_seed(seed), &zoo_text(scale)));
        assert_same_game(plain, scaled, seed, 2000);
    }
}

#[test]
fn the_default_game_and_a_horde_in_it_do_too() {
    for (scale, count) in [(0.5, 200), (2.0, 0), (4.0, 200)] {
        let [plain, scaled] = [1.0, scale].map(|scale| {
            let mut game = Game::new().with_seed(2).with_scale(scale);
            game.register_monster("giant", Creature::brute().with_scale(2.0));
            for (name, count) in [("monster", count), ("giant", count / 50)] {
                game.context().spawn(Wave::new(name).with_count(count).with_end(1), Vec2::ZERO);
            }
            game
        });
        assert_same_game(plain, scaled, 5, 1500);
    }
}

#[test]
fn the_automatic_player_plays_it_alike() {
    let [plain, scaled] = [1.0, 4.0].map(|scale| {
        let mut game = Game::new().with_seed(3).with_scale(scale);
        adventure::testing::run(&mut game, adventure::testing::auto_input, 3000);
        game
    });
    assert!(plain.world().defeated() > 5);
    assert_eq!(measures(&scaled), measures(&plain));
}

#[test]
fn the_hero_is_three_quarters_of_a_tile_wide_and_crosses_six_a_second() {
    for scale in [0.5, 1.0, 1.5, 2.0, 2.5, 3.0, 4.0] {
        let text = format!("format = 1\n{}rules.spawning = false\nscreens.a.map = '@.........'", sized(scale));
        let (mut game, tile) = (load(Game::new(), &text), 16.0 * scale);
        walk(&mut game, RIGHT, 60);
        let player = game.world().player();
        assert!((player.position().x / tile - 6.5).abs() < 0.001, "{scale}: {player:?}");
        assert_eq!((player.radius() / tile, game.world().camera().size.x / tile), (0.375, 24.0));
    }
}

#[test]
fn large_tiles_alone_change_nothing() {
    let game = load(Game::new(), "format = 1\ntile_size = 32\nscreens.a.map = '@.'");
    let (world, player) = (game.world(), game.world().player());
    assert_eq!((world.scale(), player.radius(), player.speed(), world.view_size().x), (1.0, 6.0, 96.0, 640.0));
}

#[test]
fn stats_are_in_base_pixels_and_a_body_is_in_the_screens_however_often_they_are_set() {
    let mut game = Game::new().with_scale(1.5);
    let (id, cx) = (game.world().player().id(), game.context());
    cx.set_stats(id, Stats::player().with_speed(70.1));
    for _ in 0..100 {
        cx.set_stats(id, cx.stats(id).unwrap());
    }
    assert_eq!((cx.stats(id).unwrap().radius(), cx.player().radius(), cx.player().speed()), (6.0, 9.0, 70.1 * 1.5));
}

#[test]
fn a_programs_scale_holds_before_or_after_its_arena_or_world_unless_a_later_file_has_its_own() {
    let (size, text) = (Vec2::new(900.0, 500.0), "format = 1\ntile_size = 48\nscreens.a.map = '@.'");
    let games = [
        Game::new().with_scale(3.0).with_arena(size),
        Game::new().with_arena(size).with_scale(3.0),
        load(Game::new().with_scale(2.0), "format = 1\nscale = 3\narena = [900, 500]"),
        load(Game::new().with_scale(3.0), text),
        load(Game::new(), text).with_scale(3.0),
    ];
    for (index, mut game) in games.into_iter().enumerate() {
        wait(&mut game, 1);
        let (world, at) = (game.world(), if index < 3 { size / 2.0 } else { Vec2::splat(24.0) });
        assert_eq!((world.player().position(), world.player().radius()), (at, 18.0), "game {index}");
        assert_eq!((world.screen().tile_size().x, world.view_size().x), (48.0, 384.0), "game {index}");
    }
}

#[test]
fn a_world_with_no_scale_after_one_that_has_one_is_plain_again() {
    let game = load(load(Game::new(), &zoo_text(3.0)), "format = 1\nscreens.a.map = '@.'");
    assert_eq!((game.world().scale(), game.world().player().radius()), (1.0, 6.0));
}

#[test]
fn a_scale_that_is_no_number_from_a_quarter_to_sixteen_is_refused() {
    for scale in ["0", "-2", "0.2", "17", "nan", "inf", "'big'", "[2, 2]"] {
        let error = Game::new().load_world_text("w.toml", &format!("format = 1\nscale = {scale}\narena = [99, 99]"));
        let error = error.unwrap_err().to_string();
        assert!(error.starts_with("w.toml:2:") && error.contains("from 0.25 to 16"), "{error}");
    }
    let game = Game::new().with_scale(f32::NAN);
    assert!(game.world().scale() == 1.0 && game.warnings()[0].contains("from 0.25 to 16"));
}
