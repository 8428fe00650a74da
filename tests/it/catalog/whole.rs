//! A game that is all in its world file, through the real program and the API.

use super::*;
use adventure::catalog::GameInfo;
use adventure::kit::TitleMenu;
use serde_json::{Value, json};
use std::path::Path;
use std::process::Command;

const MOONWELL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/world_1_catalog/world.toml");
/// Starts the game, shoots all that comes, and drinks a herb.
const FIRST_HALF: &str = "1 attack\n1 right\n420 item\n1 inventory\n2\n1 interact\n2\n1 inventory";
/// Walks through the door to the goal.
const SECOND_HALF: &str = "400 right item";

/// The JSON that the program prints in `folder`, where it must succeed.
fn run(folder: &Path, args: &str) -> Value {
    let args = args.split(' ').map(|arg| if arg == "WORLD" { MOONWELL } else { arg });
    let output = Command::new(env!("CARGO_BIN_EXE_adventure")).current_dir(folder).args(args).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn a_world_with_its_own_content_is_checked_played_saved_and_replayed_with_no_rust() {
    let folder = tempfile::tempdir().unwrap();
    for (name, script) in [("a", FIRST_HALF), ("b", SECOND_HALF), ("ab", &format!("{FIRST_HALF}\n{SECOND_HALF}"))] {
        std::fs::write(folder.path().join(name), script).unwrap();
    }
    let run = |args: &str| run(folder.path(), args);
    let report = run("check WORLD --json");
    assert_eq!([&report["winnable"], &report["problems"]], [&json!(true), &json!([])]);

    let whole = run("sim WORLD --input ab --json --record whole.replay");
    assert_eq!([&whole["outcome"], &whole["defeated"], &whole["flags"]], [&json!("won"), &json!(4), &json!([])]);
    assert_eq!([&whole["items"]["wand"], &whole["items"]["sword"]], [&json!(1), &Value::Null]);
    assert_eq!(run("replay whole.replay --verify --json")["hash"], whole["hash"]);

    run("sim WORLD --input a --json --save half.save");
    for world in ["WORLD ", ""] {
        assert_eq!(run(&format!("sim {world}--load half.save --input b --json")), whole, "with {world:?}");
    }
}

#[test]
fn saving_and_loading_on_every_tick_changes_nothing() {
    let fresh = || {
        let mut game = Game::new();
        game.load_world(MOONWELL).unwrap();
        ["sickle", "keg", "tinder", "cloak"].iter().for_each(|item| game.context().give(item, 1));
        game
    };
    let uses =
        "1 attack\n1 right\n".to_owned() + &"25 item\n1 next_item\n8 attack\n".repeat(4) + "1 inventory\n1 down\n3";
    let script: adventure::testing::Script = uses.parse().unwrap();
    let (mut plain, mut reloaded) = (fresh(), fresh());
    for tick in 0..script.ticks() {
        [&mut plain, &mut reloaded].into_iter().for_each(|game| game.tick(&script.input(tick)));
        let save = reloaded.save().unwrap();
        reloaded = Game::new();
        reloaded.load(&save).unwrap();
        assert_eq!(plain.state_hash(), reloaded.state_hash(), "tick {tick}");
    }
    assert!(plain.save().unwrap() == reloaded.save().unwrap() && plain.world().count("powder") < 3);
}

#[test]
fn a_save_takes_up_the_rows_that_its_world_has_now() {
    let rows = |heal: u32, shot: &str| {
        format!("[player]\nitems = {{ herb = 1, it = 1 }}\n[items.herb]\nheal = {heal}\n[items.it]\n{shot}")
    };
    let mut before = play("", &rows(5, "shoots = 'orb'"));
    hurt_player(&mut before, 50);
    let mut after = play("", &rows(30, ""));
    after.load(&before.save().unwrap()).unwrap();
    assert!(after.context().consume("herb"));
    press(&mut after, Button::Item);
    assert_eq!((after.world().player().health(), after.world().all::<adventure::kit::Projectile>()), (80, vec![]));
}

#[test]
fn a_save_of_a_game_with_another_id_is_refused() {
    let save = play("", "[game]\nid = 'moonwell'").save().unwrap();
    let error = play("", "[game]\nid = 'sunwell'").load(&save).unwrap_err();
    assert_eq!(error.message(), r#"this is a save of the game "moonwell", and this game is "sunwell""#);
    assert!(play("", "[game]\nid = 'moonwell'").load(&play("", "").save().unwrap()).is_ok());
}

#[test]
fn a_title_screen_and_an_ending_show_only_where_they_are_asked_for() {
    assert!(!play("", "[game]\ntitle = 'Moonwell'").world().menu_is_open());
    let mut info = GameInfo::default();
    (info.title, info.title_screen) = ("Moonwell".into(), true);
    let from_file = play("", "[game]\ntitle = 'Moonwell'\ntitle_screen = true");
    for game in [from_file, Game::new().with_info(info)] {
        assert_eq!(game.world().menu::<TitleMenu>(), Some(&TitleMenu::new("Moonwell")));
    }
    let end = |rows: &str, outcome| {
        let mut game = play("", rows);
        game.context().finish(outcome);
        game.screenshot().to_png()
    };
    let endings = ["", "[game]\nending = 'Tea.'", "[game]\nending = 'Tea.'\ncredits = ['Oda']"];
    let [won, lost] = [Outcome::Won, Outcome::Lost].map(|outcome| endings.map(|rows| end(rows, outcome)));
    assert!(won[0] != won[1] && won[1] != won[2] && lost[0] == lost[2]);
}

#[test]
fn a_mistake_in_a_used_world_stops_play_and_not_the_check() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("world.toml");
    std::fs::write(&path, text("{ type = 'chset', at = [3, 1] }", "")).unwrap();
    let mut game = Game::new();
    let error = game.load_world(&path).unwrap_err();
    game.use_world(&path);
    assert!(game.warnings()[0].ends_with(&error.to_string()));
    assert_eq!(game.check_world(&path).problems()[0].message(), error.message());
    assert_eq!(game.run(), Err(error));
}
