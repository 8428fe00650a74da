//! What outlives a slot.

use super::*;
use crate::formats::saves::store;
use crate::game::samples::keep_if_asked;
use std::collections::{BTreeMap, HashMap};
use std::path::Path;

/// Rules that count the games that were begun, and give a coin for each.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Counting;

impl Rules for Counting {
    fn start(&mut self, cx: &mut Context) {
        let games = cx.recall::<u32>("games").unwrap_or(0) + 1;
        cx.remember("games", &games);
        cx.remember("unordered", &HashMap::<u32, u32>::from_iter((0..20).zip(games..)));
        cx.give("coin", games);
    }
}

fn counting(is_registered: bool) -> Game {
    let mut game = Game::new();
    if is_registered {
        game.register_rules::<Counting>("counting");
    }
    game.set_rules(Counting);
    game
}

fn restart(bench: &mut Bench) {
    let Source::Live(live) = &mut bench.session.source else { panic!("it is a replay") };
    live.restart(&mut bench.session.stage);
}

#[test]
fn it_lasts_through_restarts_loads_and_runs_and_replays_stay_exact() {
    for is_registered in [true, false] {
        let mut bench = Bench::new(counting(is_registered));
        bench.idle(2);
        bench.session.command(Command::Save);
        let mut bench = bench.again(counting(is_registered)).recording();
        bench.idle(2);
        restart(&mut bench);
        bench.idle(2);
        assert_eq!(bench.world().count("coin"), 3);
        bench.session.command(Command::Load);
        assert_eq!(
            (bench.world().count("coin"), bench.world().recall("games")),
            (if is_registered { 1 } else { 3 }, Some(3))
        );
        let (replay, hash) = bench.finish();
        assert_eq!(play_back(replay, counting(is_registered)), (None, 0, hash));
    }
}

#[test]
fn two_runs_keep_each_others_entries_and_what_is_forgotten_stays_so() {
    let mut first = Bench::new(Game::new());
    first.session.stage.game.context().remember("old", &true);
    let mut first = first.again(Game::new());
    let mut second = Session::at(Ok(Home::at(first.folder.path().to_owned())), Game::new());
    second.stage.game.context().remember("second", &2);
    first.session.stage.game.context().remember("first", &1);
    first.session.stage.game.context().forget("old");
    drop(second);
    let later = first.again(Game::new());
    assert_eq!(Vec::from_iter(later.world().outside.store.keys()), ["first", "second"]);
}

#[test]
fn a_damaged_file_falls_back_to_its_backup() {
    let mut bench = Bench::new(counting(true));
    for _ in 0..2 {
        bench.idle(1);
        bench = bench.again(counting(true));
    }
    std::fs::write(bench.path("store.data"), "ADV-KE").unwrap();
    assert_eq!(bench.again(counting(true)).world().recall("games"), Some(1));
}

#[test]
fn what_does_not_fit_is_refused_with_a_warning() {
    let mut game = Game::new();
    game.context().remember("big", &"x".repeat(200_000));
    game.context().remember("too_much", &"x".repeat(100_000));
    assert_eq!((game.world().recall::<String>("too_much"), game.world().recall::<u32>("big")), (None, None));
    assert_eq!(game.warnings(), ["\"too_much\" cannot be remembered: the store holds 256 KiB"]);
}

#[test]
fn the_frozen_store_opens_whole() {
    let (scores, mut bench) = (BTreeMap::from([("Ann".to_owned(), 120_u32)]), Bench::new(Game::new()));
    bench.session.stage.game.context().remember("scores", &scores);
    bench.session.stage.game.context().remember("unlocked", &true);
    let bench = bench.again(Game::new());
    keep_if_asked("store.data", &std::fs::read(bench.path("store.data")).unwrap());
    assert_eq!(store::read(Path::new("tests/samples/store_1/store.data")).unwrap(), *bench.world().outside.store);
    assert_eq!(bench.world().recall("scores"), Some(scores));
}
