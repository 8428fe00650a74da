//! `check --play` and `sim --input bot`, through the real program.

use super::bot::SPOILABLE;
use super::{room, things, world};
use serde_json::{Value, json};
use std::process::Command;
use tempfile::TempDir;

/// A folder that holds the world `w.toml`.
fn folder(text: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("w.toml"), text).unwrap();
    folder
}

/// The exit status, the JSON that is printed, and the messages.
fn run(folder: &TempDir, args: &str) -> (i32, Value, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_adventure"));
    let output = command.current_dir(folder).args(args.split(' ')).output().unwrap();
    let printed = serde_json::from_slice(&output.stdout).unwrap_or_default();
    (output.status.code().unwrap(), printed, String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_win_is_a_replay_that_verifies_and_sim_plays_the_same() {
    let folder = folder(&room("..@.....", &SPOILABLE[1..]));
    let (status, report, _) = run(&folder, "check w.toml --play --record win.replay --json");
    let played = &report["played"];
    assert_eq!((status, &played["won"], &played["stuck"]), (0, &json!(true), &Value::Null));
    let (status, replayed, _) = run(&folder, "replay win.replay --verify --json");
    assert_eq!((status, &replayed["outcome"], &replayed["tick"]), (0, &json!("won"), &played["ticks"]));
    assert_eq!(run(&folder, "sim w.toml --input bot --json").1, replayed);
}

#[test]
fn with_no_win_the_check_fails_and_says_where_and_keeps_no_replay() {
    let folder = folder(&room("..@.....", &SPOILABLE[2..]));
    let (status, report, _) = run(&folder, "check w.toml --play --record win.replay --json");
    assert_eq!(
        (status, &report["played"]["won"], &report["played"]["stuck"]["screen"]),
        (1, &json!(false), &json!("a"))
    );
    assert!(!folder.path().join("win.replay").exists());
}

#[test]
fn the_replay_of_a_trap_ends_with_the_key_wasted() {
    let folder = folder(&room("..@.....", &SPOILABLE));
    let (status, report, _) = run(&folder, "check w.toml --play --traps --json");
    assert_eq!((status, &report["played"]["traps"]["found"]["replay"]), (1, &json!("trap.replay")));
    let (status, end, _) = run(&folder, "replay trap.replay --verify --json");
    assert_eq!((status, &end["outcome"], &end["items"]["key"]), (0, &Value::Null, &Value::Null));
    assert!(end["position"][0].as_f64() < Some(48.0), "{end}");
}

#[test]
fn the_report_shows_missed_treasure_and_keeps_the_authors_words_as_text() {
    let placed = ["spikes 2 0 down = 0", "goal 4 0", "chest 7 0 item = '<i>gem'"];
    let text = world(&[("\"<script>x</script>\"", "@....#...", &things(&placed))]);
    let folder = folder(&(text + "[game]\ntitle = '\"><img src=x onerror=y>'"));
    assert_eq!(run(&folder, "check w.toml --play --report page.html").0, 0);
    let page = std::fs::read_to_string(folder.path().join("page.html")).unwrap();
    assert!(page.contains("&#60;script&#62;x") && page.contains("&#60;img src=x") && page.contains("chest at [7, 0]"));
    assert!(!["<script>x", "<img src=x", "<i>gem"].iter().any(|markup| page.contains(markup)));
}

#[test]
fn bad_flags_are_refused_before_the_bot_plays() {
    let folder = folder(&room("..@.....", &SPOILABLE[1..]));
    for args in ["--traps", "--play --seconds 0", "--play --seconds nan", "--report r.html"] {
        assert_eq!(run(&folder, &format!("check w.toml {args}")).0, 2, "{args}");
    }
    let (status, _, message) = run(&folder, "check w.toml --play --report w.toml");
    assert!(status == 1 && message.contains("w.toml"), "{message}");
    assert!(std::fs::read_to_string(folder.path().join("w.toml")).unwrap().starts_with("format = 1"));
}
