//! `check`, `map` and `sim` on a world file, through the real program.

use adventure::Image;
use serde_json::{Value, json};
use std::process::Command;

const WORLD: &str = r#"format = 1
[rules]
spawning = false
[screens.meadow]
map = """
######
#@....
######
"""
edges = { east = "cave" }
entities = [{ type = "key", at = [3, 1] }]
[screens.cave]
map = """
########
.......#
########
"""
edges = { west = "meadow" }
entities = [{ type = "door", at = [2, 1], locked = true }, { type = "goal", at = [6, 1] }]
"#;

/// Runs the program in a folder that holds `world` and a script that walks east.
fn run(world: &str, args: &str) -> (Option<i32>, Value, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("w.toml"), world).unwrap();
    std::fs::write(folder.path().join("east.txt"), "300 right").unwrap();
    let output =
        Command::new(env!("CARGO_BIN_EXE_adventure")).current_dir(&folder).args(args.split(' ')).output().unwrap();
    (output.status.code(), serde_json::from_slice(&output.stdout).unwrap_or_default(), folder)
}

#[test]
fn a_world_that_check_passes_is_won_by_walking_it() {
    let (status, report, _) = run(WORLD, "check w.toml --json");
    assert_eq!(status, Some(0));
    let facts = ["screens", "objects", "solid_tiles", "winnable", "problems"].map(|key| report[key].clone());
    assert_eq!(facts, [json!(2), json!(3), json!(13 + 17), json!(true), json!([])]);
    let (_, result, _) = run(WORLD, "sim w.toml --input east.txt --json");
    assert_eq!([&result["outcome"], &result["screen"]], ["won", "cave"]);
}

#[test]
fn a_world_with_no_key_fails_check_and_still_plays() {
    let world = WORLD.replace("\"key\"", "\"coin\"");
    let (status, report, _) = run(&world, "check w.toml --json");
    assert_eq!((status, &report["winnable"]), (Some(1), &json!(false)));
    let (status, result, _) = run(&world, "sim w.toml --input east.txt --json");
    assert_eq!((status, &result["outcome"], &result["position"][0]), (Some(0), &Value::Null, &json!(32.0 - 6.0)));
}

#[test]
fn map_draws_the_named_screen_at_its_own_size() {
    let (status, _, folder) = run(WORLD, "map w.toml --screen cave --out cave.png");
    let picture = Image::from_png(&std::fs::read(folder.path().join("cave.png")).unwrap()).unwrap();
    assert_eq!((status, picture.width(), picture.height()), (Some(0), 8 * 16, 3 * 16));
}

#[test]
fn a_warning_of_an_import_names_the_type_and_the_key_once() {
    let map = "<map width='2' height='1' tilewidth='16' tileheight='16'><objectgroup><object type='Door' x='24' y='8'>\
               <properties><property name='locked' value='maybe'/></properties></object></objectgroup></map>";
    let (_, report, _) = run(map, "check w.toml --json");
    let expected = r#"w.toml: a property at (24, 8) in "w" cannot be used: "locked" of "door": expected true or false, but found string "maybe""#;
    assert_eq!(report["problems"][0]["message"], expected);
}
