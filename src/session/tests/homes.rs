//! Whose slots are where, and finding those that the first release wrote.

use super::super::Slots;
use super::*;
use crate::catalog::GameInfo;
use std::path::Path;

const ONE: Slot = Slot::Number(1);

/// `program`, given the world at `path` on its command line. That has one screen, with this `map`.
fn playing(mut program: Game, path: &Path, map: &str, game_table: &str) -> Game {
    std::fs::write(path, format!("format = 1\nscreens.room.map = '{map}'\n{game_table}")).unwrap();
    program.prepare_for(path);
    program.load_world(path).unwrap();
    program
}

fn slots(root: &Path, game: &Game) -> Slots {
    Slots::new(Home::within(root, game), game)
}

/// Saves `game` at tick `now` as the first release did, with no label, in the folder of a title.
fn save_as_released(root: &Path, title: &str, game: &Game, now: u64) {
    let mut game = game.clone();
    (0..now).for_each(|_| game.tick(&Input::new()));
    game.save_to(root.join(title).join("slot-1.save")).unwrap();
}

fn clock_in_slot_1(root: &Path, game: &Game) -> Option<u64> {
    slots(root, game).info(ONE).unwrap().map(|save| save.ticks)
}

#[test]
fn each_game_and_each_world_has_slots_of_its_own() {
    let root = tempfile::tempdir().unwrap();
    let (root, moon) = (root.path(), Game::new().with_title("Moon"));
    std::fs::create_dir(root.join("other")).unwrap();
    let with_id =
        |id: &str| Game::new().with_title("Sun").with_info(GameInfo { id: id.to_owned(), ..GameInfo::default() });
    let games = [
        Game::new(),
        moon.clone(),
        with_id("c++"),
        with_id("c#"),
        playing(Game::new(), &root.join("a.toml"), "@.", ""),
        playing(Game::new(), &root.join("other/a.toml"), "@.", ""),
        playing(moon, &root.join("a.toml"), "@.", ""),
        playing(with_id("c#"), &root.join("b.toml"), "@.", ""),
    ];
    for game in &games {
        assert_eq!(clock_in_slot_1(root, game), None, "{:?}", slots(root, game).folder());
        slots(root, game).save(ONE, game).unwrap();
    }
    let spelt_otherwise = playing(Game::new(), &root.join("other/../a.toml"), "@...", "");
    assert_eq!(slots(root, &spelt_otherwise).folder(), slots(root, &games[4]).folder());
}

#[test]
fn a_game_that_gains_an_id_finds_its_slots_until_they_are_replaced_or_deleted() {
    let root = tempfile::tempdir().unwrap();
    let (root, moon) = (root.path(), Game::new().with_title("Moon"));
    save_as_released(root, "moon", &moon, 7);
    let named = moon.with_info(GameInfo { id: "moonwell".to_owned(), ..GameInfo::default() });
    assert_eq!(clock_in_slot_1(root, &named), Some(7));
    slots(root, &named).save(ONE, &named).unwrap();
    assert!(clock_in_slot_1(root, &named) == Some(0) && root.join("moonwell/slot-1.save").is_file());
    slots(root, &named).delete(ONE).unwrap();
    assert_eq!(clock_in_slot_1(root, &named), None);

    let world = playing(Game::new(), &root.join("a.toml"), "@.", "");
    slots(root, &world).save(ONE, &world).unwrap();
    assert_eq!(clock_in_slot_1(root, &playing(Game::new(), &root.join("a.toml"), "@....", "game.id = 'a'")), Some(0));
}

#[test]
fn a_slot_that_worlds_shared_is_offered_to_the_one_with_the_same_screens() {
    let root = tempfile::tempdir().unwrap();
    let root = root.path();
    let [a, b, c] =
        [("a", "@."), ("b", "@.#"), ("c", "@#.")].map(|(name, map)| playing(Game::new(), &root.join(name), map, ""));
    save_as_released(root, "adventure", &a, 5);
    save_as_released(root, "adventure", &b, 6);
    assert_eq!([&a, &b, &c, &Game::new()].map(|game| clock_in_slot_1(root, game)), [Some(5), Some(6), None, None]);
    let moved = playing(Game::new(), &root.join("moved"), "@.#", "game.id = 'b'");
    assert_eq!(clock_in_slot_1(root, &moved), Some(6));
}
