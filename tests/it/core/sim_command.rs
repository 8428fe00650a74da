//! The `sim` command, through the real program, and the balance of the default game.

use adventure::prelude::*;
use adventure::testing::{auto_input, run};
use serde_json::{Value, json};
use std::fs;
use std::process::Command;
use tempfile::TempDir;

/// A folder to run the program in.
struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        Folder(folder)
    }

    /// The exit status, stdout and stderr of `adventure sim` with `flags`.
    fn sim(&self, flags: &str) -> (i32, String, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_adventure"));
        let output = command.arg("sim").args(flags.split_whitespace()).current_dir(self.0.path()).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        (output.status.code().unwrap(), out, err)
    }

    fn json(&self, flags: &str) -> Value {
        let (status, out, err) = self.sim(&format!("--json {flags}"));
        assert_eq!((status, out.lines().count(), err.as_str()), (0, 1, ""));
        serde_json::from_str(&out).unwrap()
    }
}

#[test]
fn the_json_says_what_the_library_does_for_the_same_seed_and_input() {
    let mut game = Game::new().with_seed(7);
    run(&mut game, auto_input, 900);
    let (world, player) = (game.world(), game.world().player());
    let mut printed = Folder::with(&[]).json("--seed 7 --input auto --ticks 900");
    let position: [f32; 2] = serde_json::from_value(printed["position"].take()).unwrap();
    let expected = json!({
        "tick": 900, "outcome": null, "defeated": world.defeated(), "health": player.health(), "screen": "arena",
        "monsters": world.monster_count(), "position": null, "hash": format!("{:016x}", game.state_hash()),
        "items": { "coin": world.count("coin") }, "flags": [],
    });
    assert_eq!((printed, position), (expected, [player.position().x, player.position().y]));
}

#[test]
fn a_run_stops_at_the_scripts_end_or_after_its_ticks_or_at_an_outcome() {
    let empty = "format = 1\n[rules]\nspawning = false\n[screens.hall]\nmap = '@..........'";
    let folder = Folder::with(&[("go.txt", "30 right\n15"), ("pause.txt", "5\n1 pause"), ("w.toml", empty)]);
    let walked = folder.json("w.toml --input go.txt");
    assert_eq!((&walked["tick"], &walked["screen"]), (&json!(45), &json!("hall")));
    assert!((walked["position"][0].as_f64().unwrap() - 56.0).abs() < 0.01);
    for (flags, tick) in [
        ("--input go.txt --ticks 10", 10),
        ("--input go.txt --ticks 99", 99),
        ("--input pause.txt --ticks 500", 5),
        ("--ticks 0", 0),
        ("w.toml", 36_000),
    ] {
        assert_eq!(folder.json(flags)["tick"], tick, "{flags}");
    }
    let lost = folder.json("");
    assert_eq!((&lost["outcome"], &lost["health"]), (&json!("lost"), &json!(0)));
    assert_eq!(lost, folder.json("--seed 0 --input idle --ticks 99999"));
}

#[test]
fn the_log_has_each_spawn_fight_and_defeat_and_the_outcome_and_leaves_json_alone() {
    let folder = Folder::with(&[]);
    let ((_, log, _), (_, json, beside)) = (folder.sim("--log"), folder.sim("--log --json"));
    let summary: Value = serde_json::from_str(&json).unwrap();
    let count = |word: &str| log.lines().filter(|line| line.contains(word)).count() as u64;
    let (defeated, left) = (summary["defeated"].as_u64().unwrap(), summary["monsters"].as_u64().unwrap());
    assert_eq!((count(": spawn monster"), count(": defeat DefaultMonster")), (defeated + left, defeated));
    assert!(count(": fight") > defeated && log.contains(&format!("tick {}: outcome lost\n", summary["tick"])));
    assert!(log.starts_with(&beside) && log.lines().count() == beside.lines().count() + 1);
}

#[test]
fn a_screenshot_is_a_png_of_the_view() {
    let folder = Folder::with(&[]);
    folder.json("--ticks 1 --screenshot shot.png");
    let image = adventure::Image::from_png(&fs::read(folder.0.path().join("shot.png")).unwrap()).unwrap();
    assert_eq!(image.width() * 9, image.height() * 16);
}

#[test]
fn a_bad_file_exits_with_1_and_bad_usage_with_2_and_neither_prints_a_result() {
    let folder = Folder::with(&[("bad.txt", "5 up\n# fine\n5 atack"), ("bad.toml", "format = 1\nscreens = 3")]);
    for (flags, status, words) in [
        ("--input bad.txt", 1, "bad.txt:3:3: "),
        ("--input missing.txt", 1, "missing.txt"),
        ("--input .", 1, "error: "),
        ("bad.toml", 1, "bad.toml:2:"),
        ("missing.toml", 1, "missing.toml"),
        ("--ticks soon", 2, "soon"),
        ("--seed=-1", 2, "--seed"),
        ("--jsno", 2, "--json"),
        ("--seeds 5", 2, "0..20"),
        ("--seeds 5..5", 2, "empty"),
        ("--seeds 0..0", 2, "empty"),
        ("--seeds 0..=18446744073709551615", 2, "limit"),
        ("--seeds 0..2 --seed 1", 2, "cannot be used with"),
        ("--seeds 0..2 --save a.save", 2, "cannot be used with"),
    ] {
        let (found, out, err) = folder.sim(flags);
        assert!((found, out.as_str()) == (status, "") && err.contains(words), "{flags}: {found}, {out}, {err}");
    }
}

#[test]
fn each_of_many_seeds_goes_as_it_does_alone() {
    let folder = Folder::with(&[("go.txt", "200 left attack")]);
    let tally = folder.json("--seeds 3..5 --input go.txt");
    assert_eq!((tally["runs"].as_array().unwrap().len(), &tally["unfinished"]), (2, &json!(2)));
    assert_eq!(tally["runs"][1]["hash"], folder.json("--seed 4 --input go.txt")["hash"]);
    let (status, out, _) = folder.sim("--seeds 3..=5 --ticks 120");
    assert_eq!((status, out.lines().next()), (0, Some("3 seeds: 0 won, 0 lost, 3 unfinished")));
}

#[test]
fn of_seeds_0_to_19_an_idle_player_loses_at_least_18() {
    let tally = Folder::with(&[]).json("--seeds 0..20 --input idle");
    assert!(tally["lost"].as_u64().unwrap() >= 18, "{tally}");
}

#[test]
fn of_seeds_0_to_19_the_automatic_player_wins_at_least_16_each_in_2_to_5_minutes() {
    let tally = Folder::with(&[]).json("--seeds 0..20 --input auto");
    assert!(tally["won"].as_u64().unwrap() >= 16, "{tally}");
    for run in tally["runs"].as_array().unwrap().iter().filter(|run| run["outcome"] == "won") {
        assert!((7200..=18_000).contains(&run["tick"].as_u64().unwrap()), "{run}");
    }
}
