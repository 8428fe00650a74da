//! The model's tests, and the worlds that they share.

mod art;
mod editing;
mod fields;
mod files;
mod history;
mod import;
mod meanings;
mod rows;
mod spelling;
mod story;
mod trials;
mod uses;

use super::trial::trial;
use super::*;
use crate::game::Game;

/// The format's own example, with its comments.
const MEADOW: &str = include_str!("../../../../tests/samples/worlds/meadow.toml");

/// One world in each of the other ways that TOML can spell it.
const SPELLINGS: [&str; 4] = [
    r#########"# Sections, with indented maps.
format = 1

[screens."old hall"]   # where it begins
  map = '''
    ######
    #@...#

    ######
  '''
  [screens."old hall".edges]
  east = "cave" # the only way

  [[screens."old hall".entities]]
  type = "dragon"   # from another game
  at = [2, 1]
  [screens."old hall".entities.hoard]
  gold = 3

[screens.cave]
map = """######
.....#
######"""

[[screens.cave.entities]]
type = "teleporter"
at = [3, 1]
to = "old hall"

[rules]
spawning = false"#########,
    r#########"format = 1
screens.'old hall'.map = "######\n#@...#\n######"
screens . "old hall" . edges.east = "cave"
screens.'old hall'.entities = [{ type = "dragon", at = [2, 1], hoard.gold = 3 }]
screens.cave.map = "######\n.....#\n######"
screens.cave.entities = [ { type = "teleporter", at = [3, 1], to = "old hall" } ] # back
rules.spawning = false
"#########,
    r#########"format = 1
rules = { spawning = false }
screens = { "old hall" = { map = "######\n#@...#\n######", edges = { east = "cave" }, entities = [
  { type = "dragon", at = [2, 1], hoard = { gold = 3 } } # no comma
] }, cave.map = "######\n.....#\n######", cave.entities = [{ type = "teleporter", at = [3, 1], to = "old hall" }] }
"#########,
    r#########"format = 1
[rules]
spawning = false
[screens]
"old hall".map = """
######
#@...#
######"""
"old hall".edges = { east = "cave", }
"old hall".entities = [
  # first
  { type = "dragon",
    at = [2, 1], hoard = { gold = 3 } }
  ,
]
cave = { map = "######\n.....#\n######", entities = [{ type = "teleporter", at = [3, 1], to = "old hall" },] }
"#########,
];

fn source(text: &str) -> WorldText {
    WorldText::new(text).unwrap()
}

/// A world of one screen, `a`, with `rows` and then `rest`.
fn room(rows: &str, rest: &str) -> WorldText {
    source(&format!("format = 1\n[screens.a]\nmap = \"\"\"\n{}\n\"\"\"\n{rest}", rows.replace(' ', "\n")))
}

/// The rows of a screen's layer, with spaces between them.
fn rows(world: &WorldText, screen: &str, layer: usize) -> String {
    world.map_texts(screen)[layer].split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The lines that differ between two texts with as many lines.
fn changed_lines<'t>(old: &'t str, new: &'t str) -> Vec<(&'t str, &'t str)> {
    assert_eq!(old.lines().count(), new.lines().count(), "{new}");
    old.split('\n').zip(new.split('\n')).filter(|(old, new)| old != new).collect()
}

/// What the game's own reader finds wrong with `world`.
fn problems(world: &WorldText) -> Vec<String> {
    let reading = Game::new().read_world(Path::new("test.toml"), Some(world.text()));
    reading.problems.iter().map(|problem| problem.error.message().to_owned()).collect()
}

/// Presses in the first of `cells`, drags through the others and lets go.
fn stroke(tools: &mut Tools, document: &mut Document, tool: Tool, cells: &[Cell]) {
    tools.tool = tool;
    tools.press(document, cells[0]).unwrap();
    cells[1..].iter().for_each(|&cell| tools.drag(document, cell).unwrap());
    tools.release(document);
}
