//! Plays the whole game with real inputs.

mod bot;
mod route;

use adventure::prelude::*;
use std::collections::BTreeSet;
use std::sync::LazyLock;

const SEED: u64 = 1;
/// Of this many ticks of the play, the first few are each followed by a save and a load.
const STRETCH_EVERY: usize = 500;
const STRETCH_TICKS: usize = 8;

/// The inputs of one play from the title screen to the end.
static PLAY: LazyLock<Vec<Input>> = LazyLock::new(|| route::play(SEED).inputs);

fn new_game() -> Game {
    dungeon::game().unwrap().with_seed(SEED)
}

#[test]
fn inputs_alone_win_the_game_by_way_of_every_screen_and_every_phase_of_the_boss() {
    let (mut game, mut screens, mut phases) = (new_game(), BTreeSet::new(), BTreeSet::new());
    for input in PLAY.iter() {
        game.tick(input);
        screens.insert(game.world().screen().name().to_owned());
        phases.extend(game.world().all::<dungeon::Warden>().into_iter().map(dungeon::Warden::phase));
    }
    assert_eq!(game.outcome(), Some(Outcome::Won));
    assert_eq!(screens.len(), game.world().screens().len());
    assert_eq!(phases, BTreeSet::from([1, 2, 3]));
    assert_eq!(game.world().player().max_health(), 80, "five hearts and three containers");
    assert_eq!(game.warnings(), [""; 0]);
}

#[test]
fn saving_and_loading_into_a_fresh_game_on_every_tick_of_a_stretch_changes_nothing() {
    let fresh = new_game();
    let (mut plain, mut reloaded) = (fresh.clone(), fresh.clone());
    for (tick, input) in PLAY.iter().enumerate() {
        plain.tick(input);
        reloaded.tick(input);
        if tick % STRETCH_EVERY < STRETCH_TICKS {
            let save = reloaded.save().unwrap();
            reloaded = fresh.clone();
            reloaded.load(&save).unwrap();
            assert_eq!(reloaded.state_hash(), plain.state_hash(), "at tick {tick}");
        }
    }
    assert_eq!(reloaded.outcome(), Some(Outcome::Won));
    assert!(reloaded.save().unwrap() == plain.save().unwrap());
}

#[test]
fn the_checker_finds_a_way_to_win_and_nothing_to_warn_of() {
    let report = new_game().check_world("world.toml");
    assert!(report.problems().is_empty() && report.winnable() == Some(true), "{report}");
    assert!(!report.to_string().contains("gave up"), "{report}");
}
