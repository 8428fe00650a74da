//! The things that a world file places: a small map for each promise.

mod blocks;
mod doors;
mod doorways;
mod drops;
mod hazards;
mod people;
mod presses;
mod reach;
mod roles;
mod saving;
mod scene_walks;
mod scenes;
mod traps;
mod travel;
mod treasure;

use adventure::prelude::*;
use adventure::testing::{Script, check_saves, run_script};

pub const RIGHT: Vec2 = Vec2::new(1.0, 0.0);
const LEFT: Vec2 = Vec2::new(-1.0, 0.0);
const UP: Vec2 = Vec2::new(0.0, -1.0);
const DOWN: Vec2 = Vec2::new(0.0, 1.0);

/// One tile wide. The player starts in column 1 of row 1.
pub const CORRIDOR: &str = "##########\n.@.......#\n##########";
/// The player starts in column 1 of row 2.
pub const ROOM: &str = "##########\n#........#\n.@.......#\n#........#\n##########";

/// A world whose screen `here` has `map` and `entities`, with an empty yard to its west.
pub fn world_text(map: &str, entities: &str) -> String {
    let yard = "....\n".repeat(map.lines().count());
    format!(
        "format = 1\nrules = {{ spawning = false }}\n\
         [screens.here]\nmap = '''\n{map}'''\nedges = {{ west = 'yard' }}\nentities = [{entities}]\n\
         [screens.yard]\nmap = '''\n{yard}'''\nedges = {{ east = 'here' }}\n"
    )
}

pub fn load(text: &str) -> Game {
    let mut game = Game::new();
    game.load_world_text("test.toml", text).unwrap();
    wait(&mut game, 2);
    game
}

fn play(map: &str, entities: &str) -> Game {
    load(&world_text(map, entities))
}

/// The same on tiles of `size` pixels.
fn play_at(size: u32, map: &str, entities: &str) -> Game {
    load(&format!("tile_size = {size}\n{}", world_text(map, entities)))
}

/// The world called `name` in the folder `cases`, after its script. Saving on the way must change nothing.
fn case(name: &str) -> Game {
    let path = format!("tests/it/things/cases/{name}");
    let make = || {
        let mut game = Game::new().with_seed(1);
        game.load_world(format!("{path}.toml")).unwrap();
        game
    };
    let (mut game, script) = (make(), Script::read(format!("{path}.txt")).unwrap());
    check_saves(make, &script, script.ticks().min(300)).unwrap();
    adventure::testing::run(&mut game, &script, script.ticks());
    game
}

/// Holds the keys of a script whose lines are parted by semicolons.
fn keys(game: &mut Game, script: &str) {
    run_script(game, &script.replace(';', "\n")).unwrap();
}

/// An entity for each of `tiles`, all with the same `keys`.
fn several(keys: &str, tiles: &[(u32, u32)]) -> String {
    tiles.iter().map(|(column, row)| format!("{{ {keys}, at = [{column}, {row}] }}, ")).collect()
}

fn screen(game: &Game) -> &str {
    game.world().screen().name()
}

fn health(game: &Game) -> u32 {
    game.world().player().health()
}

/// Whether the middle of the picture is all but black.
fn is_dark(game: &mut Game) -> bool {
    let image = game.screenshot();
    let pixel = image.pixel(image.width() / 2, image.height() / 2);
    pixel.r.max(pixel.g).max(pixel.b) < 8
}

fn error_of(entities: &str) -> String {
    Game::new().load_world_text("test.toml", &world_text(ROOM, entities)).unwrap_err().to_string()
}

pub fn hold(game: &mut Game, input: Input, ticks: u32) {
    (0..ticks).for_each(|_| game.tick(&input));
}

pub fn wait(game: &mut Game, ticks: u32) {
    hold(game, Input::new(), ticks);
}

pub fn walk(game: &mut Game, way: Vec2, ticks: u32) {
    hold(game, Input::new().with_movement(way), ticks);
}

fn walk_until(game: &mut Game, way: Vec2, done: impl Fn(&World) -> bool) {
    for _ in 0..600 {
        if done(game.world()) {
            return;
        }
        walk(game, way, 1);
    }
    panic!("it never came about; the player is at {:?}", game.world().player().position());
}

pub fn press(game: &mut Game, button: Button) {
    hold(game, Input::new().with_button(button), 1);
    wait(game, 1);
}

/// The words of the page that is showing.
pub fn page(game: &Game) -> String {
    game.world().menu::<adventure::kit::Dialogue>().expect("a dialogue is open").lines(game.world()).join(" ")
}

/// Presses Interact, and reads whatever comes up to its end, taking each first choice.
pub fn interact(game: &mut Game) -> String {
    press(game, Button::Interact);
    read(game)
}

fn read(game: &mut Game) -> String {
    let mut pages: Vec<String> = Vec::new();
    while game.world().menu_is_open() {
        pages.push(page(game));
        press(game, Button::Interact);
        assert!(pages.len() < 200, "the dialogue never ends");
    }
    pages.dedup();
    pages.join(" / ")
}

pub fn centre(column: u32, row: u32) -> Vec2 {
    Vec2::new(column as f32 * 16.0 + 8.0, row as f32 * 16.0 + 8.0)
}

fn tile_of(body: Body) -> (u32, u32) {
    ((body.position().x / 16.0) as u32, (body.position().y / 16.0) as u32)
}

fn column(game: &Game) -> u32 {
    tile_of(game.world().player()).0
}

fn is_filled(game: &Game, column: u32, row: u32) -> bool {
    game.world().ground(centre(column, row)) == Ground::Wall
}

pub fn put(game: &mut Game, column: u32, row: u32) {
    let player = game.world().player().id();
    game.context().set_position(player, centre(column, row));
    wait(game, 2);
}

fn set_flag(game: &mut Game, flag: &str, on: bool) {
    game.context().set_flag(flag, on);
    wait(game, 2);
}

/// Walks off to the yard and back, by the row that the player starts in.
fn leave_and_return(game: &mut Game, row: u32) {
    put(game, 0, row);
    walk_until(game, LEFT, |world| world.screen().name() == "yard");
    wait(game, 5);
    walk_until(game, RIGHT, |world| world.screen().name() == "here");
    wait(game, 5);
}

/// Deals the first `T` a hit with `tag`, as the player's weapon would.
fn strike<T: 'static>(game: &mut Game, tag: &str) {
    let target = game.world().all::<T>()[0].id();
    game.context().hurt(target, Hit::new(10).with_tag(tag));
    wait(game, 25);
}

fn defeat_monsters(game: &mut Game) {
    for monster in game.world().monsters() {
        game.context().hurt(monster.id(), 1000);
    }
    wait(game, 3);
}

/// A monster that stays where it is.
#[derive(Clone)]
struct Dummy;

impl Monster for Dummy {
    fn chase(&mut self, _: &mut Context) -> Vec2 {
        Vec2::ZERO
    }
}

fn play_with_dummies(map: &str, entities: &str) -> Game {
    let mut game = Game::new();
    game.set_prototype_monster(Dummy);
    game.load_world_text("test.toml", &world_text(map, entities)).unwrap();
    wait(&mut game, 2);
    game
}
