//! A world of two screens, with a key, a door and a goal. Try `check` on it too.

use adventure::prelude::*;

const WORLD: &str = r#"
format = 1

[rules]
spawning = false

[tiles]
T = { solid = true, sprite = "tiles/tree" }

[screens.meadow]
theme = "grass"
map = """
TTTTTTTTTTTTTTTTTTTTTTTT
T.......T..............T
T..............~~~~~...T
T...T.........~~~~~~~..T
T.............~~...~~..T
T..............~...~~..T
T..@....................
T.......................
T.........T............T
T....T.................T
T...............T......T
T......................T
TTTTTTTTTTTTTTTTTTTTTTTT
"""
edges = { east = "cave" }
entities = [
  { type = "key", at = [17, 4] },
  { type = "monster", at = [19, 9] },
]

[screens.cave]
theme = "cave"
map = """
################
#........#.....#
#...#....#.....#
#........#.....#
#........#.....#
#........#.....#
...............#
.........#.....#
#...#....#.....#
#........#.....#
################
"""
edges = { west = "meadow" }
entities = [
  { type = "door", at = [9, 6], locked = true },
  { type = "bat", at = [7, 2] },
  { type = "goal", at = [12, 3] },
]
"#;

fn main() -> adventure::Result<std::process::ExitCode> {
    let mut game = Game::new();
    // A game of any size keeps this in a file, and calls `load_world`.
    game.load_world_text("world.toml", WORLD)?;
    Ok(game.run_cli())
}
