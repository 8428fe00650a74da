//! Attacks, effects over time, resistances, loot tables, bosses and companions.

mod attacks;
mod bosses;
mod companions;
mod effects;
mod loot;
mod saving;

use adventure::kit::*;
use adventure::prelude::*;

const EAST: Vec2 = Vec2::new(1.0, 0.0);

/// An open room of 24 by 9 tiles with the player in column 4, row 4.
const HALL: &str = "\
########################
#......................#
#......................#
#......................#
#...@..................#
#......................#
#......................#
#......................#
########################";

/// Rules under which nothing appears or drops, and the player comes back at a checkpoint.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Quiet;

impl Rules for Quiet {
    fn spawn(&mut self, _: &mut Context) {}

    fn on_defeat(&mut self, cx: &mut Context, body: Body) {
        if body.kind() == Kind::Player {
            defaults::rules::on_defeat(self, cx, body);
        }
    }
}

/// A world whose catalog is `rows`, with a hero of 100 health and `entities` in the hall.
fn world_text(rows: &str, entities: &str) -> String {
    let player = if rows.contains("[player]") { "" } else { "[player]\nhealth = 100" };
    format!("format = 1\n{rows}\n{player}\n[screens.hall]\nmap = \"\"\"\n{HALL}\n\"\"\"\nentities = [\n{entities}\n]\n")
}

/// A quiet game of the world `text`.
fn game_of(text: &str) -> Game {
    let mut game = Game::new().with_seed(1);
    game.register_rules::<Quiet>("quiet");
    game.set_rules(Quiet);
    game.load_world_text("hall.toml", text).unwrap();
    game
}

/// The same for [`world_text`].
fn hall(rows: &str, entities: &str) -> Game {
    game_of(&world_text(rows, entities))
}

/// The error of that world.
fn refusal(rows: &str, entities: &str) -> String {
    Game::new().load_world_text("hall.toml", &world_text(rows, entities)).unwrap_err().to_string()
}

/// What the checker makes of that world, with a goal behind a door that has these keys.
fn checked(rows: &str, entities: &str, door: &str) -> adventure::WorldReport {
    let map = "##########\n#@.....#.#\n#........#\n#......#.#\n##########";
    let ends = format!("{{ type = \"door\", at = [7, 2], {door} }}, {{ type = \"goal\", at = [8, 1] }}, {entities}");
    Game::new().check_world_text("hall.toml", &world_text(rows, &ends).replace(HALL, map))
}

/// The middle of a tile.
fn tile(column: u8, row: u8) -> Vec2 {
    Vec2::new(f32::from(column) + 0.5, f32::from(row) + 0.5) * 16.0
}

fn hold(game: &mut Game, input: Input, ticks: u32) {
    (0..ticks).for_each(|_| game.tick(&input));
}

fn wait(game: &mut Game, ticks: u32) {
    hold(game, Input::new(), ticks);
}

fn walk(game: &mut Game, way: Vec2, ticks: u32) {
    hold(game, Input::new().with_movement(way), ticks);
}

fn player(game: &Game) -> Id {
    game.world().player().id()
}

/// The oldest creature of the player's screen.
fn first(game: &Game) -> Id {
    game.world().all::<Creature>()[0].id()
}

fn body(game: &Game, id: Id) -> Body {
    game.world().get(id).unwrap()
}

/// How much health a body lacks.
fn wounds(game: &Game, id: Id) -> u32 {
    body(game, id).max_health() - body(game, id).health()
}

/// Lands a hit of `damage` with `tag` on a body, which takes a tick.
fn strike(game: &mut Game, id: Id, damage: u32, tag: &str) {
    game.context().hurt(id, Hit::new(damage).with_tag(tag));
    wait(game, 1);
}

/// Puts the player `at` a point.
fn put_player(game: &mut Game, at: Vec2) {
    let id = player(game);
    game.context().set_position(id, at);
}
