//! Walls, the start and what is over the player.

use super::*;
use adventure::{Game, ImportRules, testing};

/// The column where a walk east ends on the map `text`.
fn stop(text: &str) -> i32 {
    Folder::with(&[("m.tmx", text)]).stop("m.tmx")
}

fn start(text: &str) -> [i32; 2] {
    Folder::with(&[("m.tmx", text)]).walk("m.tmx", "1").1
}

#[test]
fn a_wall_layer_may_have_a_prefix_a_suffix_or_a_number_unless_that_says_it_is_none() {
    for name in [
        "MAP_COLLISION_LAYER",
        "Walls 2",
        "inner_walls",
        "objectCollisions",
        "Boundaries",
        "trees-collisions-over-player",
    ] {
        assert_eq!(stop(&map(&tiles(name, "     #", ""))), 4, "{name}");
    }
    for name in ["No collision", "Wall shadows", "walls_top", "Wallpaper", "non_collidable", "enemy_collision"] {
        assert_eq!(stop(&map(&tiles(name, "     #", ""))), 9, "{name}");
    }
}

#[test]
fn the_properties_of_other_engines_make_walls_of_tiles() {
    let layers = tiles("World", "     #", "") + &objects("Things", &object("name='Player'", 0, ""));
    let cases = [("ge_collide=true", 4), ("walkable=false", 4), ("blocked=", 4), ("type=wall", 4)];
    for (property, column) in cases.into_iter().chain([("ge_collide=false", 9), ("walkable=true", 9)]) {
        assert_eq!(stop(&map_with(&table(property), &layers)), column, "{property}");
    }
}

#[test]
fn an_object_of_a_wall_class_blocks_on_any_layer() {
    let with = |class: &str| stop(&map(&objects("Props", &object(&format!("type='{class}'"), 4, ""))));
    assert_eq!(["COLLISIONBOX", "invisible_wall", "box"].map(with), [3, 3, 9]);
}

#[test]
fn a_marker_in_a_wall_layer_is_no_wall_but_a_tree_is() {
    let with = |name: &str| {
        stop(&map(&objects("Obstacles", &(object("name='wall'", 8, "") + &object(&format!("name='{name}'"), 4, "")))))
    };
    assert_eq!(["zombie", "shotgun", "tree", ""].map(with), [7, 7, 3, 3]);
    assert_eq!(["", "name='grove'"].map(|name| stop(&map(&objects("Trees", &object(name, 4, ""))))), [3, 9]);
}

#[test]
fn a_layer_of_walls_that_a_collision_layer_mostly_covers_is_only_their_picture() {
    let with = |collisions: &str| stop(&map(&(tiles("walls", "   ####", "") + &tiles("collisions", collisions, ""))));
    assert_eq!([with("    ###"), with("        #")], [3, 2]);
}

#[test]
fn what_a_floor_grid_leaves_blank_is_wall() {
    let level = [("A", "1111000000", vec![entity("Player", "p", 0, None)])];
    for (grid, value, column) in
        [("Collision", "Walkable", 3), ("Walkable", "", 3), ("Grid", "floor", 3), ("Paint", "grass", 9)]
    {
        assert_eq!(Folder::with(&[("m.ldtk", &project(grid, &[value], &level))]).stop("m.ldtk"), column, "{grid}");
    }
    assert_eq!(stop(&map(&tiles("walkable", "####", ""))), 3);
}

#[test]
fn the_start_may_be_marked_on_an_object_its_layer_a_property_or_a_tile() {
    let marks = [
        objects("Things", &object("name='PLAYER_START_1'", 7, "")),
        objects("Things", &object("", 7, "type=player")),
        objects("Things", &object("name='lobby'", 7, "start=true")),
        objects("PlayerSpawn", &object("name='Ann'", 7, "")),
        tiles("start", "       #", ""),
        table("start_x=7&start_y=1"),
    ];
    marks.iter().for_each(|mark| assert_eq!(start(&map_with("", mark))[0], 7, "{mark}"));
    let monsters = objects("Things", &object("type='spawn'", 9, "monster_id=3"));
    assert_ne!(start(&map_with("", &monsters))[0], 9);
}

#[test]
fn a_guessed_start_is_in_sight_and_where_there_is_most_to_reach() {
    let ground = tiles("Ground", "##########", "");
    assert!(!(3..7).contains(&start(&map_with("", &(ground.clone() + &tiles("Roofs", "   ####", ""))))[0]));
    let split = ground + &tiles("Walls", "      #", "");
    assert!(start(&map_with("", &split))[0] < 6);
    assert!(start(&map_with("", &(split + &objects("Things", &object("type='merchant'", 9, "")))))[0] > 6);
}

#[test]
fn a_layer_or_a_tile_that_is_marked_so_hides_the_player() {
    let shown = |tile: &str, name: &str, properties: &str| {
        let layers = tiles(name, "    ###", properties) + &objects("Things", &object("name='Player'", 5, ""));
        let picture =
            Folder::with(&[("m.tmx", &map_with(&table(tile), &layers))]).picture("sim m.tmx --ticks 1 --screenshot");
        let pixels = (0..picture.width()).flat_map(|x| (0..picture.height()).map(move |y| (x, y)));
        pixels.filter(|&(x, y)| picture.pixel(x, y) == MAGENTA).count()
    };
    let whole = shown("", "Above Player", "");
    for (tile, name, properties) in
        [("", "fgd_1", ""), ("", "Over2", ""), ("", "leaves", "ge_alwaysTop=true"), ("z=1", "x", "")]
    {
        assert_eq!(shown(tile, name, properties), whole, "{tile} {name}");
    }
    assert!(shown("", "leaves", "") < whole && shown("", "Above ground", "") < whole);
}

#[test]
fn a_program_follows_the_habits_only_if_it_asks() {
    let door = objects("Doors", &object("", 8, "map=house"));
    let folder = Folder::with(&[("m.tmx", &map(&(tiles("Walls 2", "     #", "") + &door))), ("house.tmx", &map(""))]);
    let play = |rules: ImportRules| {
        let mut game = Game::new();
        game.set_import_rules(rules);
        game.load_world(folder.0.path().join("m.tmx")).unwrap();
        testing::run_script(&mut game, "130 right").unwrap();
        (game.world().screens().len(), (game.world().player().position().x / 16.0) as i32)
    };
    assert_eq!([play(ImportRules::new()), play(ImportRules::new().with_habits(true))], [(1, 9), (2, 4)]);
}

#[test]
fn the_tiles_that_only_mark_collisions_are_in_the_picture_of_the_map_but_not_in_play() {
    let text = map(&tiles("Collision", "     #", "")).replace("<tileset ", "<tileset name='collision' ");
    let folder = Folder::with(&[("m.tmx", &text)]);
    assert_eq!((folder.stop("m.tmx"), folder.picture("map m.tmx --out").pixel(88, 24)), (4, MAGENTA));
    let played = folder.picture("sim m.tmx --ticks 1 --screenshot");
    assert!((0..played.width()).all(|x| played.pixel(x, played.height() / 2) != MAGENTA));
}
