//! A world file's keys set the fields of a prototype.

use super::probe::*;
use adventure::prelude::*;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Mood {
    #[default]
    Calm,
    VeryAngry,
    Circling(f32),
    Guarding {
        reach: u8,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Loot {
    item: String,
    count: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Guard {
    max_health: u32,
    shift: i8,
    speed: f32,
    awake: bool,
    says: String,
    post: Vec2,
    route: Vec<Vec2>,
    lines: Vec<String>,
    mood: Mood,
    loot: Loot,
    limit: Option<u64>,
    seen: BTreeMap<(u8, u8), bool>,
}

impl Monster for Guard {
    fn stats(&self) -> Stats {
        Stats::monster().with_max_health(self.max_health)
    }
}

fn prototype() -> Guard {
    let (loot, seen) = (Loot { item: "coin".into(), count: 2 }, [((1, 2), true)].into());
    Guard { max_health: 5, speed: f32::INFINITY, limit: Some(u64::MAX), loot, seen, ..Guard::default() }
}

fn world(keys: &str) -> String {
    format!("format = 1\n[screens.a]\nmap = '@...'\n[[screens.a.entities]]\ntype = 'Guard'\nat = [2, 0]\n{keys}")
}

fn registered() -> Game {
    let mut game = quiet();
    game.register_monster("guard", prototype());
    game
}

/// The guard that `keys` make.
fn placed(keys: &str) -> Guard {
    let mut game = registered();
    game.load_world_text("w.toml", &world(keys)).unwrap_or_else(|error| panic!("{keys}: {error}"));
    let monster = game.world().monsters()[0];
    let guard = game.world().behavior::<Guard>(monster.id()).unwrap().clone();
    assert_eq!((monster.position(), monster.max_health()), (Vec2::new(40.0, 8.0), guard.max_health));
    guard
}

#[test]
fn a_key_sets_its_field_and_the_rest_stay_as_in_the_prototype() {
    let one = Vec2::new(1.0, 2.5);
    for (keys, expected) in [
        ("", prototype()),
        ("max_health = 40\nshift = -3", Guard { max_health: 40, shift: -3, ..prototype() }),
        ("speed = 0.1\nawake = true", Guard { speed: 0.1, awake: true, ..prototype() }),
        ("says = 'Halt!'\nlimit = 9", Guard { says: "Halt!".into(), limit: Some(9), ..prototype() }),
        ("post = [1, 2.5]", Guard { post: one, ..prototype() }),
        ("route = [[1, 2.5], { x = 0, y = 0 }]", Guard { route: vec![one, Vec2::ZERO], ..prototype() }),
        ("mood = { Circling = 2 }", Guard { mood: Mood::Circling(2.0), ..prototype() }),
        ("mood.guarding.reach = 3", Guard { mood: Mood::Guarding { reach: 3 }, ..prototype() }),
        ("loot = { item = 'key', count = 1 }", Guard { loot: Loot { item: "key".into(), count: 1 }, ..prototype() }),
    ] {
        assert_eq!(placed(keys), expected, "{keys}");
    }
}

#[test]
fn what_people_get_slightly_wrong_reads_like_the_clean_form() {
    for (typed, clean) in [
        ("speed = 2", "speed = 2.0"),
        ("MaxHealth = 7.0", "max_health = 7"),
        ("max-health = ' 7'", "max_health = 7"),
        ("awake = 'True'", "awake = true"),
        ("mood = 'very_angry'", "mood = 'VeryAngry'"),
        ("lines = 'Hello'", "lines = ['Hello']"),
    ] {
        assert_eq!(placed(typed), placed(clean));
        assert_ne!(placed(typed), prototype());
    }
}

#[test]
fn a_bad_value_is_an_error_with_its_line_and_its_cause_and_changes_nothing() {
    for (keys, words) in [
        ("sped = 1", "did you mean \"speed\""),
        ("max_health = -1", "out of range"),
        ("max_health = 1.5", "whole number"),
        ("shift = 200", "out of range"),
        ("speed = 'fast'", "expected a number"),
        ("awake = 'maybe'", "true or false"),
        ("post = 3", "two numbers"),
        ("post = [1]", "\"post\""),
        ("post = [1, 2, 3]", "\"post\""),
        ("mood = 'clam'", "did you mean \"Calm\""),
        ("mood = 7", "one of"),
        ("loot = { item = 'key', cuont = 1 }", "did you mean \"count\""),
    ] {
        let mut game = registered();
        let before = game.state_hash();
        let error = game.load_world_text("w.toml", &world(keys)).expect_err(keys).to_string();
        assert!(error.starts_with("w.toml:7:") && error.contains(words), "{keys}: {error}");
        assert_eq!((game.state_hash(), game.world().screen().name()), (before, "arena"));
    }
}

#[test]
fn a_monster_is_the_prototype_monster_and_takes_keys_only_if_its_type_is_registered() {
    let text = |keys: &str| world(keys).replace("Guard", "monster");
    let mut game = registered();
    game.set_prototype_monster(Guard { shift: 4, ..prototype() });
    game.load_world_text("w.toml", &text("awake = true")).unwrap();
    let expected = Guard { shift: 4, awake: true, ..prototype() };
    assert_eq!(game.world().behavior(game.world().monsters()[0].id()), Some(&expected));

    game.set_prototype_monster(Probe::monster());
    let error = game.load_world_text("w.toml", &text("awake = true")).unwrap_err();
    assert!(error.message().contains("Probe is not registered"), "{error}");
    game.load_world_text("w.toml", &text("")).unwrap();
    wait(&mut game, 1);
    assert_eq!(ticks_of(&game, game.world().monsters()[0].id(), "update"), [1]);
}
