//! Grounds, and what the hero can do: a small map for each promise.

mod controls;
mod floors;
mod frozen;
mod grounds;
mod hands;
mod legs;
mod meetings;
mod mistakes;
mod saving;

use adventure::prelude::*;
use adventure::testing::run_script;

/// The tiles and the items of every world here.
const CATALOG: &str = r##"
[tiles]
m = { ground = "mud" }
i = { ground = "ice" }
L = { ground = "lava" }
w = { ground = "deep_water" }
O = { ground = "hole" }
c = { ground = "crumbling" }
">" = { ground = "belt_east" }
"<" = { ground = "belt_west" }
v = { ledge = "south" }
e = { ledge = "east" }
G = { solid = true, when = "not lever" }
"=" = { ground = "floor", color = "#aa8855", when = "lever", under = "~" }
[items]
gloves = { grants = ["lift", "pull"] }
flippers = { grants = "swim" }
feather = { grants = "jump" }
boots = { grants = "dash" }
shield = { grants = "block" }
scroll = { grants = "spin" }
hookshot = { grants = "hook" }
lantern = { grants = "flame", ammo = "magic", cost = 4, supply = 10 }
magic = { max = 20, meter = "#4080ff" }
[types]
dummy = { like = "creature", health = 100, movement = "still", damage = 10 }
chaser = { like = "creature", health = 100, damage = 10 }
"##;

/// A world whose screen `here` has `map` and `entities`, for a hero who has a sword and `item`.
fn text(item: &str, map: &str, entities: &str) -> String {
    format!(
        "format = 1\nrules = {{ spawning = false }}\n[player]\nitems = {{ sword = 1, {item} = 1 }}\n{CATALOG}\n\
         [screens.here]\nmap = '''\n{map}'''\nentities = [{entities}]\n"
    )
}

fn load(text: &str) -> Game {
    let mut game = Game::new();
    game.load_world_text("test.toml", text).unwrap();
    keys(&mut game, "2");
    game
}

fn play(item: &str, map: &str, entities: &str) -> Game {
    load(&text(item, map, entities))
}

/// Holds the keys of a script whose lines are parted by semicolons.
fn keys(game: &mut Game, script: &str) {
    run_script(game, &script.replace(';', "\n")).unwrap();
}

fn at(game: &Game) -> Vec2 {
    game.world().player().position()
}

/// The player's column and row.
fn tile(game: &Game) -> (u32, u32) {
    ((at(game).x / 16.0) as u32, (at(game).y / 16.0) as u32)
}

fn health(game: &Game) -> u32 {
    game.world().player().health()
}

fn monster(game: &Game) -> Body {
    game.world().monsters()[0]
}

/// Walks right until the player's middle is at `x`.
fn walk_to(game: &mut Game, x: f32) {
    for _ in 0..600 {
        if at(game).x >= x {
            return;
        }
        keys(game, "1 right");
    }
    panic!("the player got only to {:?}", at(game));
}

#[track_caller]
fn assert_near(found: f32, wanted: f32) {
    assert!((found - wanted).abs() < 0.1, "{found} is not {wanted}");
}
