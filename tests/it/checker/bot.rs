//! The bot, through `testing`.

use super::{room, scale};
use adventure::prelude::*;
use adventure::testing::{Bot, auto_input, check_traps, check_winnable, run, run_until};

/// A key, a door that it is wasted on, and one that leads to the goal.
pub const SPOILABLE: [&str; 4] = ["door 1 0", "key 3 0", "door 5 0", "goal 7 0"];

fn load(mut game: Game, text: &str) -> Game {
    game.load_world_text("w.toml", text).unwrap();
    game
}

/// Has the bot win `game` within `ticks`, and plays that win again.
fn win(mut game: Game, ticks: u64) -> u64 {
    let played = Bot::new().with_ticks(ticks).play(&game);
    assert!(played.won(), "{played}");
    run(&mut game, &played, played.ticks());
    assert_eq!(game.outcome(), Some(Outcome::Won));
    played.ticks()
}

#[test]
fn it_finishes_the_default_game_which_has_no_goal() {
    let mut game = Game::new().with_seed(3);
    run_until(&mut game, auto_input, 20_000, |world| world.defeated() >= 85).unwrap();
    win(game, 500_000);
}

#[test]
fn it_wins_mazes_of_a_hundred_screens_and_twenty_keys_in_few_ticks() {
    for (seed, loops) in [(0, 0), (2, 6), (4, 30)] {
        win(load(Game::new(), &scale::maze(seed, loops)), 60_000);
    }
}

#[test]
fn a_win_is_about_as_short_as_the_straight_walk() {
    let pots = ["pot 3 0", "coin 5 2", "pot 9 2", "chest 12 0 item = 'coin'", "key 8 1", "goal 19 1 when = 'has key'"];
    let row = ".".repeat(20);
    let ticks = win(load(Game::new(), &room(&format!("{row}/@{}/{row}", &row[1..]), &pots)), 100_000);
    // The goal is 304 pixels away, and the player walks 1.6 a tick.
    assert!((170..=230).contains(&ticks), "{ticks} ticks");
}

/// Sets a flag when it has been pulled three times, and tells nobody.
#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
struct Bell {
    pulls: u32,
}

impl Entity for Bell {
    fn on_interact(&mut self, cx: &mut Context) {
        self.pulls += 1;
        cx.set_flag("rung", self.pulls >= 3);
    }
}

/// Sets a flag when it is touched, and tells nobody.
#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
struct Rune;

impl Entity for Rune {
    fn on_touch(&mut self, cx: &mut Context, _player: Body) {
        cx.set_flag("read", true);
    }
}

#[test]
fn it_gets_on_with_types_that_have_no_role() {
    let mut game = Game::new();
    game.register_entity("bell", Bell::default());
    game.register_entity("rune", Rune);
    let things = ["bell 1 2", "door 5 1 when = 'rung'", "rune 7 2", "door 9 1 when = 'read'", "goal 10 1"];
    let text = room(".....#...##/@........../.....#...##", &things);
    assert_eq!(game.check_world_text("w.toml", &text).winnable(), None);
    win(load(game, &text), 200_000);
}

#[test]
fn the_same_seed_gives_the_same_win_on_one_core_and_on_four() {
    let game =
        load(Game::new(), &room("@......../.........", &["slime 5 1 drop = 'key'", "goal 8 0 when = 'has key'"]));
    let play = |threads: usize| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let game = game.clone();
        pool.install(move || Bot::new().with_ticks(100_000).play(&game))
    };
    assert!(play(1).won() && play(1) == play(4));
}

#[test]
fn with_no_win_it_says_how_far_it_got_and_what_barred_the_way() {
    let game = load(Game::new(), &room("@......", &["coin 1 0", "door 3 0", "key 4 0", "goal 6 0"]));
    let error = check_winnable(&game).unwrap_err().to_string();
    let parts = ["nothing new to try", "1 of 1 screens", "a coin", r#"the door at [3, 0] in "a" needs 1 key"#];
    assert!(parts.iter().all(|part| error.contains(part)), "{error}");
}

#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
struct Mine;

impl Entity for Mine {
    fn on_touch(&mut self, _cx: &mut Context, _player: Body) {
        panic!("no fuse");
    }
}

#[test]
fn a_panic_in_the_game_is_told_with_the_inputs_that_lead_to_it() {
    let mut game = Game::new();
    game.register_entity("mine", Mine);
    let played = Bot::new().with_ticks(50_000).play(&load(game, &room("@....", &["mine 2 0", "goal 4 0"])));
    assert!(!played.won() && played.to_string().contains("no fuse") && played.ticks() > 0, "{played}");
}

#[test]
fn random_play_finds_a_wasted_key_and_nothing_in_a_sound_world() {
    let hunt = |things: &[&str]| check_traps(&load(Game::new(), &room("..@.....", things)), &Bot::new(), 30);
    let error = hunt(&SPOILABLE).unwrap_err().to_string();
    assert!(error.contains("a trap") && error.contains("door at [1, 0]"), "{error}");
    hunt(&SPOILABLE[1..]).unwrap();
}

#[test]
fn random_play_spoils_neither_a_trap_room_nor_a_fight_among_pits() {
    for path in ["tests/it/things/cases/trap-shuts-player-out.toml", "tests/it/things/cases/drop-over-pits.toml"] {
        let game = load(Game::new(), &std::fs::read_to_string(path).unwrap());
        check_traps(&game, &Bot::new().with_ticks(500_000), 10).unwrap();
    }
}
