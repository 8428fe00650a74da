//! Saves, replays and updates of scaled worlds.

use super::*;
use crate::saves::{adventure, assert_matches_sample, summary};
use adventure::kit::Plate;
use adventure::testing::{auto_input, check_saves};

#[test]
fn saving_and_loading_changes_nothing() {
    for scale in [1.5, 2.0] {
        check_saves(|| load(Game::new(), &zoo_text(scale)), auto_input, 200).unwrap();
    }
    check_saves(|| Game::new().with_scale(3.0), auto_input, 200).unwrap();
}

#[test]
fn the_frozen_save_and_replay_bring_their_scale_along() {
    let mut game = Game::new();
    game.load_from(sample("world_1_scale/game.save")).unwrap();
    assert_eq!((game.world().scale(), game.world().player().radius(), game.world().now()), (2.0, 12.0, 300));
    let played = summary(&adventure(&sample("world_1_scale"), "replay game.replay --json"));
    assert_matches_sample(played, "world_1_scale/game.json");
}

#[test]
fn a_recording_verifies_without_its_world() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("w.toml"), zoo_text(1.5)).unwrap();
    let run = summary(&adventure(folder.path(), "sim w.toml --input auto --ticks 400 --record run --json"));
    std::fs::remove_file(folder.path().join("w.toml")).unwrap();
    assert_eq!(summary(&adventure(folder.path(), "replay run --verify --json")), run);
}

#[test]
fn a_save_follows_an_update_that_changes_the_scale_with_the_tiles_or_without() {
    let text = |top: &str| {
        let things = "[{ type = 'plate', at = [9, 0] }, { type = 'brute', at = [14, 0], movement = 'still' }]";
        format!(
            "format = 1\n{top}\nplayer.speed = 60\nrules.spawning = false\n\
                 [screens.a]\nmap = '@...............'\nentities = {things}"
        )
    };
    for (before, after, scale) in [
        ("tile_size = 32", &*sized(2.0), 2.0),
        ("", &*sized(3.0), 3.0),
        (&*sized(4.0), "", 1.0),
        (&*sized(1.5), &*sized(0.5), 0.5),
    ] {
        let (mut old, mut new) = (load(Game::new(), &text(before)), load(Game::new(), &text(after)));
        walk(&mut old, RIGHT, 30);
        let column = old.world().player().position().x / old.world().screen().tile_size().x;
        new.load(&old.save().unwrap()).unwrap();
        walk(&mut new, RIGHT, 32);
        let (world, tile) = (new.world(), 16.0 * scale);
        assert!((world.player().position().x / tile - column - 2.0).abs() < 0.001, "{before} to {after}");
        let radii = [world.player(), world.monsters()[0], world.all::<Plate>()[0]].map(|it| it.radius() / scale);
        assert_eq!((radii, world.view_size().x), ([6.0, 9.0, 8.0], 384.0), "{before} to {after}");
    }
}
