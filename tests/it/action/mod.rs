//! The kit's weapons, movements, monsters, waves, levels and menus.

mod creatures;
mod levels;
mod menus;
mod movements;
mod saving;
mod waves;
mod weapons;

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

/// Rules under which nothing appears, drops or ends.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Quiet;

impl Rules for Quiet {
    fn spawn(&mut self, _: &mut Context) {}

    fn on_defeat(&mut self, _: &mut Context, _: Body) {}

    fn outcome(&self, _: &World) -> Option<Outcome> {
        None
    }
}

/// A world of one screen, as its file would say it.
fn world_text(map: &str, entities: &str) -> String {
    format!("format = 1\n[screens.room]\nmap = \"\"\"\n{map}\n\"\"\"\nentities = [\n{entities}\n]\n")
}

/// A quiet game on `map`, with `entities` placed as in a world file.
fn room(map: &str, entities: &str) -> Game {
    let mut game = Game::new().with_seed(1);
    game.register_rules::<Quiet>("quiet");
    game.set_rules(Quiet);
    game.load_world_text("room.toml", &world_text(map, entities)).unwrap();
    game
}

/// The same, with a hero who faces east and holds `items`.
fn hero_in(map: &str, entities: &str, items: &[(&str, u32)]) -> Game {
    let mut game = room(map, entities);
    game.set_prototype_player(Hero::new());
    let cx = game.context();
    cx.set_facing(cx.player().id(), EAST);
    items.iter().for_each(|&(item, count)| cx.give(item, count));
    wait(&mut game, 1);
    game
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

/// Holds `input` for a tick, and lets go for one.
fn tap_with(game: &mut Game, input: Input) {
    hold(game, input, 1);
    wait(game, 1);
}

fn tap(game: &mut Game, button: Button) {
    tap_with(game, Input::new().with_button(button));
}

/// Adds a monster with 100 health that stands still and harms nobody.
fn dummy(game: &mut Game, at: Vec2) -> Id {
    let dummy = Creature::new("slime").with_health(100).with_damage(0).with_heavy(true);
    game.context().spawn_monster(dummy.with_movement(Movement::still()), at)
}

fn body(game: &Game, id: Id) -> Body {
    game.world().get(id).unwrap()
}

/// How much health a body lacks.
fn wounds(game: &Game, id: Id) -> u32 {
    body(game, id).max_health() - body(game, id).health()
}

fn player_wounds(game: &Game) -> u32 {
    wounds(game, game.world().player().id())
}
