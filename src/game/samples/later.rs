//! The games that hold grounds, abilities, fights, puzzles, the journal and scripts, each in the middle of something.

use super::games::{add_things, fresh};
use crate::kit::Inventory;
use crate::prelude::*;
use crate::testing::run_script;
use serde_json::json;

/// For each save of an ability: its name, the screen and the tile to start from, what is in hand, and the keys.
const VERBS: &[(&str, &str, [u8; 2], &str, &str)] = &[
    ("drop", "hall", [1, 0], "feather", "14 right"),
    ("fall", "cellar", [3, 1], "feather", "14 right"),
    ("hop", "hall", [1, 1], "feather", "8 right"),
    ("lift", "hall", [0, 2], "feather", "5 right; 1 interact; 5"),
    ("throw", "hall", [0, 2], "feather", "5 right; 1 interact; 20; 1 interact; 8"),
    ("grip", "hall", [3, 3], "feather", "3 right; 2 interact; 5 left interact"),
    ("pull", "hall", [3, 3], "feather", "3 right; 2 interact; 18 left interact"),
    ("swim", "hall", [0, 4], "feather", "20 right; 3 right attack"),
    ("jump", "hall", [1, 5], "feather", "1 right item; 8 right"),
    ("splash", "hall", [0, 6], "feather", "5 right; 1 right item; 28"),
    ("dash", "hall", [0, 7], "feather", "1 right custom0; 6"),
    ("block", "hall", [0, 7], "shield", "1 right; 10 item"),
    ("charge", "hall", [8, 2], "feather", "1 right; 20 attack"),
    ("spin", "hall", [8, 2], "feather", "1 right; 40 attack; 4"),
    ("hook", "hall", [0, 6], "hookshot", "1 right; 1 item; 30"),
    ("fetch", "hall", [3, 7], "hookshot", "1 right; 1 item; 27"),
    ("flame", "hall", [8, 10], "lantern", "3 right; 1 item; 1"),
    ("cracks", "hall", [0, 9], "feather", "2 down; 1 attack; 20; 2 up; 50 right; 5"),
    ("platform", "hall", [0, 8], "feather", "152; 10 right; 45"),
];

/// A game of the world in the samples' `folder`, after `keys`: a script whose lines are parted by semicolons.
fn played(folder: &str, keys: &str) -> Game {
    let mut game = fresh();
    game.load_world(format!("tests/samples/{folder}/world.toml")).unwrap();
    press(&mut game, keys);
    game
}

/// Holds the keys of such a script.
fn press(game: &mut Game, keys: &str) {
    run_script(game, &keys.replace(';', "\n")).unwrap();
}

/// The world of grounds and abilities, after `keys` from a column and a row of `screen`, with `item` in hand.
fn acting(screen: &str, [column, row]: [u8; 2], item: &str, keys: &str) -> Game {
    let mut game = played("world_1_verbs", "1");
    game.context().go_to(screen, Vec2::new(column.into(), row.into()) * 16.0 + Vec2::splat(8.0));
    Inventory::hold(game.context(), item);
    press(&mut game, "40");
    press(&mut game, keys);
    game
}

/// A boss that has just begun its second phase, and burns.
fn fighting() -> Game {
    let mut game = played("world_1_fights", "120");
    let boss = game.world().monsters()[0].id();
    game.context().hurt(boss, Hit::new(28).with_tag("fire"));
    press(&mut game, "73");
    game
}

/// What fights, puzzles, the journal and scripts remember as they run.
fn under_way() -> Game {
    let things = json!([
        ["creature", {
            "attacks": [{ "kind": "summon" }, { "kind": "slam" }], "phases": [{ "at": 0.5 }],
            "state": { "bout": { "current": 1, "tick": 2, "brood": [1] }, "pause": 3, "is_down": true },
        }],
        ["peg", { "state": true }],
        ["person", { "movement": "patrol(east)", "state": { "strolling": { "leg": 1, "pressed": 2 } } }],
        ["projectile", { "foes_only": true }],
        ["scene", {
            "script": "together\nwait 5\nwait 6\nend",
            "state": { "tracks": [[1, true, false]], "hidden": 2, "failed": [1], "owner": 1, "held": 3 },
        }],
        ["sequence", { "steps": ["sun", "moon"], "state": [1, true] }],
        ["torch", { "state": 30 }],
        ["trader", { "state": [["fish", 1]] }],
        ["journal", { "entries": [{ "name": "cat", "status": "done" }, { "name": "pelts", "status": "failed" }] }],
        ["scripts", {
            "bodies": [{ "id": 1, "source": "imp", "texts": ["", "", "win"] }],
            "due": [{ "owner": 1, "text": "say Ow!", "is_passing": true }],
        }],
        ["inventory_menu", { "pages": { "open": "quests", "quests": { "cursor": 1, "top": 1 }, "screen": 1, "held": 2 } }],
        ["inventory_menu", { "pages": { "open": "map" } }],
        ["inventory_menu", { "pages": { "open": "items", "held": 1 } }],
        ["trade_menu", { "trader": 1, "selling": true, "list": { "cursor": 1 } }],
    ]);
    let mut game = played("world_1_bosses", "1");
    add_things(game.context(), things);
    game
}

/// A player who has walked in from another screen, and has had no safe footing since.
fn unfooted() -> Game {
    let mut game = played("world_1_verbs", "1");
    add_things(game.context(), json!([["footing", { "came_from": ["cellar", { "x": 24.0, "y": 8.0 }] }]]));
    game
}

/// Each of them, with the name of its save.
pub(super) fn all() -> impl Iterator<Item = (&'static str, Game)> {
    let others = [
        ("fights", fighting()),
        ("journal", played("save_1_journal", "5")),
        ("puzzles", played("save_1_puzzles", "5")),
        ("renamed", played("save_1_renamed", "5")),
        ("stories", played("stories", "5")),
        ("under_way", under_way()),
        ("unfooted", unfooted()),
    ];
    VERBS.iter().map(|&(name, screen, tile, item, keys)| (name, acting(screen, tile, item, keys))).chain(others)
}
