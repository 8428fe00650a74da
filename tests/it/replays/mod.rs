//! `--record` and the `replay` command.

use crate::saves::{adventure, assert_matches_sample, complaint, sample, summary};
use std::fs;

#[test]
fn a_recording_verifies_without_its_world_and_ends_as_the_run_did() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(sample("save_1/world.toml"), folder.path().join("world.toml")).unwrap();
    let run =
        summary(&adventure(folder.path(), "sim world.toml --seed 3 --input auto --ticks 500 --record run --json"));
    fs::remove_file(folder.path().join("world.toml")).unwrap();
    assert_eq!(summary(&adventure(folder.path(), "replay run --verify --json")), run);
}

#[test]
fn a_recording_can_begin_from_a_save() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line| summary(&adventure(folder.path(), line));
    run("sim --ticks 300 --save half --json");
    let second = run("sim --load half --input auto --ticks 130 --record run --json");
    assert_eq!((run("replay run --verify --json"), second["tick"].as_u64()), (second.clone(), Some(430)));
}

#[test]
fn a_recording_whose_game_was_killed_plays_up_to_the_cut() {
    let folder = tempfile::tempdir().unwrap();
    summary(&adventure(folder.path(), "sim --input auto --ticks 1500 --record run --json"));
    let whole = fs::read(folder.path().join("run")).unwrap();
    fs::write(folder.path().join("cut"), &whole[..whole.len() / 2]).unwrap();
    let output = adventure(folder.path(), "replay cut --verify --json");
    let tick = summary(&output)["tick"].as_u64().unwrap();
    assert!((60..1500).contains(&tick) && String::from_utf8_lossy(&output.stderr).contains("cut short"));
    assert_eq!(
        summary(&output),
        summary(&adventure(folder.path(), &format!("sim --input auto --ticks {tick} --json")))
    );
}

#[test]
fn a_file_that_is_no_replay_is_named_with_the_reason() {
    let folder = tempfile::tempdir().unwrap();
    summary(&adventure(folder.path(), "sim --ticks 200 --record run --save save --json"));
    let mut altered = fs::read(folder.path().join("run")).unwrap();
    let middle = altered.len() / 2;
    altered[middle] ^= 4;
    for (name, bytes) in
        [("altered", &altered[..]), ("empty", b""), ("text", b"60 right"), ("newer", b"ADV-PLAY\x04\0\0\0")]
    {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    let reasons = ["checksum", "is empty", "not a replay", "format version 4", "--load", "cannot be read"];
    for (name, reason) in ["altered", "empty", "text", "newer", "save", "missing"].into_iter().zip(reasons) {
        let error = complaint(&adventure(folder.path(), &format!("replay {name} --verify")));
        assert!(error.starts_with(&format!("error: {name}: ")) && error.contains(reason), "{error}");
    }
    assert!(complaint(&adventure(folder.path(), "sim --load run")).contains("this is a replay"));
}

#[test]
fn a_minute_of_the_default_game_takes_under_a_sixtieth_of_a_megabyte() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(summary(&adventure(folder.path(), "sim --input auto --ticks 3600 --record run --json"))["tick"], 3600);
    assert!(fs::metadata(folder.path().join("run")).unwrap().len() < 1_000_000 / 60);
}

/// A release may change how a tick goes, so this asks for the ending, to which playing catches up.
#[test]
fn the_replay_of_format_1_plays_to_its_recorded_ending() {
    assert_matches_sample(summary(&adventure(&sample("replay_1"), "replay game.replay --json")), "replay_1/game.json");
}

#[test]
fn every_word_of_the_frozen_script_means_what_it_did() {
    use adventure::prelude::{Button::*, Input, Vec2};
    let held = |x, y, [a, b]: [_; 2]| Input::new().with_movement(Vec2::new(x, y)).with_button(a).with_button(b);
    let expected = [
        held(0.0, -1.0, [Attack, Item]),
        held(0.0, 1.0, [Interact, Pause]),
        held(-1.0, 0.0, [Inventory, NextItem]),
        held(1.0, 0.0, [Custom(0), Custom(15)]),
        Input::new(),
    ];
    let script = adventure::testing::Script::read(sample("script_1.txt")).unwrap();
    assert_eq!((script.ticks(), [0, 2, 5, 9, 10].map(|tick| script.input(tick))), (15, expected));
}
