//! Saving and loading.

mod files;
mod law;
mod outputs;
mod random_edits;
mod renamed;
mod slots;
mod types;
mod updates;
mod winnable;
mod worlds;

use adventure::prelude::*;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

/// A file under `tests/samples`.
pub fn sample(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(path)
}

/// Runs the `adventure` program in `folder`, with the words of `line`.
pub fn adventure(folder: &Path, line: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_adventure")).current_dir(folder).args(line.split(' ')).output().unwrap()
}

/// The JSON object that a run which went well has printed.
pub fn summary(output: &Output) -> serde_json::Value {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// What a run which failed has said.
pub fn complaint(output: &Output) -> String {
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8_lossy(&output.stderr).into_owned()
}

/// Asserts that a summary is the one in a sample's file, but for the hash and for keys that a release has added.
pub fn assert_matches_sample(mut found: serde_json::Value, path: &str) {
    let expected: serde_json::Value = serde_json::from_slice(&std::fs::read(sample(path)).unwrap()).unwrap();
    found["hash"] = expected["hash"].clone();
    found.as_object_mut().unwrap().retain(|key, _| expected.get(key).is_some());
    assert_eq!(found, expected);
}

/// A wandering player, who uses every button now and then.
fn wander(tick: u32) -> Input {
    let buttons = [(Button::Attack, 11), (Button::Interact, 17), (Button::Item, 23), (Button::Pause, 97)];
    let walk = Input::new().with_movement(Vec2::from_angle((tick / 25) as f32 * 2.4) + Vec2::new(0.4, 0.0));
    buttons
        .into_iter()
        .filter(|(_, every)| tick % every == every - 1)
        .fold(walk, |input, (button, _)| input.with_button(button))
}

/// `game` saved, and loaded into `fresh`.
fn reloaded(game: &Game, mut fresh: Game) -> Game {
    fresh.load(&game.save().unwrap()).unwrap();
    fresh
}
