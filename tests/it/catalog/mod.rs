//! `[types]`, `[items]`, `[player]` and `[game]`, their twins in Rust, and the names that `check` finds wrong.

mod building_on;
mod items;
mod names;
mod types;
mod weapons;
mod whole;

use crate::things::{CORRIDOR, RIGHT, ROOM, centre, hold, interact, load, page, press, put, wait, walk, world_text};
use adventure::prelude::*;

/// A room with `entities`, in a file that ends in `rows`. The player starts in column 1 of row 2.
fn text(entities: &str, rows: &str) -> String {
    format!("{}{rows}", world_text(ROOM, entities))
}

fn play(entities: &str, rows: &str) -> Game {
    load(&text(entities, rows))
}

fn error_of(entities: &str, rows: &str) -> String {
    Game::new().load_world_text("test.toml", &text(entities, rows)).unwrap_err().to_string()
}

/// The full health of each monster, oldest first.
fn healths(game: &Game) -> Vec<u32> {
    game.world().monsters().iter().map(Body::max_health).collect()
}

fn defeat_all(game: &mut Game) {
    for monster in game.world().monsters() {
        game.context().hurt(monster.id(), u32::MAX);
    }
    wait(game, 1);
}

fn hurt_player(game: &mut Game, damage: u32) {
    let player = game.world().player().id();
    game.context().hurt(player, damage);
    wait(game, 1);
}
