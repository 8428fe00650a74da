//! Saves whose world has been edited or moved.

use super::*;

const HEAD: &str = "format = 1\n[rules]\nspawning = false\n";
const YARD: &str = r#"
[screens.yard]
map = """
########
#@.....#
#.......
########
"""
edges = { east = "shed" }
entities = [{ type = "key", at = [2, 1] }, { type = "coin", at = [6, 1] }, { type = "coin", at = [3, 0] }]
"#;
const SHED: &str = r#"
[screens.shed]
map = """
####
#..#
...#
####
"""
edges = { west = "yard" }
entities = [{ type = "heart", at = [2, 1] }]
"#;
const ATTIC: &str = "[screens.attic]\nmap = \"...\"\nentities = [{ type = \"star\", at = [2, 0] }]\n";

fn game_in(text: &str) -> Game {
    let mut game = Game::new();
    game.load_world_text("world.toml", text).unwrap();
    game
}

/// A game whose player has taken the key, and stands in column 3.
fn begun() -> Game {
    let mut game = game_in(&[HEAD, YARD, SHED].concat());
    (0..20).for_each(|_| game.tick(&Input::new().with_movement(Vec2::new(1.0, 0.0))));
    assert_eq!((game.world().count("key"), (game.world().player().position().x / 16.0) as u32), (1, 3));
    game
}

fn pickups(game: &Game) -> Vec<Vec2> {
    game.world().all::<Pickup>().iter().map(Body::position).collect()
}

fn visit(game: &mut Game, screen: &str) {
    game.context().go_to(screen, Vec2::new(8.0, 40.0));
    game.tick(&Input::new());
    assert_eq!(game.world().screen().name(), screen);
}

#[test]
fn walls_come_from_the_file_and_change_nothing_else() {
    let game = begun();
    let loaded = reloaded(&game, game_in(&[HEAD, &YARD.replace("#.......", "#~......"), SHED].concat()));
    assert_eq!(loaded.world().ground(Vec2::new(24.0, 40.0)), Ground::Water);
    assert_eq!(loaded.state_hash(), game.state_hash());
}

#[test]
fn who_is_now_in_a_wall_is_moved_out_and_who_always_was_stays() {
    let loaded = reloaded(&begun(), game_in(&[HEAD, &YARD.replace("#@.....#", "#@.#####"), SHED].concat()));
    assert!(loaded.world().fits(loaded.world().player().position(), 6.0));
    assert_eq!(pickups(&loaded), [Vec2::new(104.0, 40.0), Vec2::new(56.0, 8.0)]);
}

#[test]
fn screens_are_matched_by_name_and_a_new_one_is_filled_from_the_file() {
    let game = begun();
    let mut loaded = reloaded(&game, game_in(&[HEAD, ATTIC, SHED, YARD].concat()));
    assert_eq!((loaded.world().screen().name(), pickups(&loaded)), ("yard", pickups(&game)));
    loaded.context().set_position(game.world().player().id(), Vec2::new(110.0, 40.0));
    (0..12).for_each(|_| loaded.tick(&Input::new().with_movement(Vec2::new(1.0, 0.0))));
    assert_eq!((loaded.world().screen().name(), pickups(&loaded)), ("shed", vec![Vec2::new(40.0, 24.0)]));
    visit(&mut loaded, "attic");
    assert_eq!(pickups(&loaded), [Vec2::new(40.0, 8.0)]);
    assert_eq!(reloaded(&loaded, Game::new()).state_hash(), loaded.state_hash());
}

#[test]
fn a_player_whose_screen_is_gone_goes_to_the_start_with_what_they_hold() {
    let mut game = begun();
    visit(&mut game, "shed");
    let mut loaded = reloaded(&game, game_in(&[HEAD, &YARD.replace("edges", "#")].concat()));
    loaded.tick(&Input::new());
    let world = loaded.world();
    assert_eq!((world.screen().name(), world.player().position(), world.count("key")), ("yard", Vec2::splat(24.0), 1));
    assert_eq!((pickups(&loaded).len(), loaded.warnings().len()), (2, 1));
}

#[test]
fn a_save_of_quite_another_world_brings_that_world() {
    let game = begun();
    assert_eq!(
        reloaded(&game, game_in(&[HEAD, &ATTIC.replace("...", "@..")].concat())).state_hash(),
        game.state_hash()
    );
}

#[test]
fn a_save_finds_its_pictures_after_the_world_has_moved() {
    let root = tempfile::tempdir().unwrap();
    let [old, new] = ["old", "new"].map(|name| root.path().join(name));
    std::fs::create_dir(&old).unwrap();
    for name in ["village.toml", "tiles.png"] {
        std::fs::copy(sample("worlds").join(name), old.join(name)).unwrap();
    }
    let (mut game, mut fresh) = (Game::new(), Game::new());
    game.load_world(old.join("village.toml")).unwrap();
    let picture = game.screenshot().to_png();
    std::fs::rename(old, &new).unwrap();
    fresh.load_world(new.join("village.toml")).unwrap();
    assert!(reloaded(&game, fresh).screenshot().to_png() == picture);
    assert!(reloaded(&game, Game::new()).screenshot().to_png() != picture);
}
