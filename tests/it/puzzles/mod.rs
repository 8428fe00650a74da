//! Crystals and pegs, torches and sequences: how they play, what the checker says, and that the bot solves them.

mod crystals;
mod sequences;
mod torches;

use crate::things::{load, world_text};
use adventure::prelude::*;
use adventure::testing::{check_winnable, run_script};

/// A weapon for the Item button whose hits are tagged `fire`, which the player holds.
const WAND: &str = "[items.wand]\nshoots = 'fireball'\ntag = 'fire'\n[player]\nitems = { sword = 1, wand = 1 }\n";

/// A world of one screen.
pub fn lone(map: &str, entities: &str) -> String {
    format!(
        "format = 1\nrules = {{ spawning = false }}\n[screens.here]\nmap = '''\n{map}'''\nentities = [{entities}]\n"
    )
}

/// A game on `map`, in which the player has the wand.
fn play(map: &str, entities: &str) -> Game {
    load(&(world_text(map, entities) + WAND))
}

/// Holds the keys of a script whose lines are parted by semicolons.
pub fn keys(game: &mut Game, script: &str) {
    run_script(game, &script.replace(';', "\n")).unwrap();
}

/// Puts the player in the middle of a tile.
pub fn put(game: &mut Game, column: u32, row: u32) {
    let (id, at) =
        (game.world().player().id(), game.world().screen().tile_centre(Vec2::new(column as f32, row as f32)));
    game.context().set_position(id, at);
}

/// The checker's report on the world in `text`.
pub fn checked(text: &str) -> adventure::WorldReport {
    Game::new().check_world_text("test.toml", text)
}

/// Holds that the checker finds nothing wrong with the world in `text`, and that the bot wins it.
fn assert_won(text: &str) {
    let report = checked(text);
    assert!(report.winnable() == Some(true) && report.problems().is_empty(), "{report}");
    check_winnable(&load(text)).unwrap();
}

#[test]
fn a_games_own_item_keeps_its_name_from_a_type_that_came_later() {
    for name in ["crystal", "peg", "torch", "rune", "sequence", "trader", "post", "platform", "boulder"] {
        let placed = format!("{{ type = '{name}', at = [2, 0] }}");
        let mut game = load(&format!("{}[items.{name}]\nmax = 3", lone("@....", &placed)));
        keys(&mut game, "40 right");
        assert_eq!(game.world().count(name), 1, "{name}");
    }
}
