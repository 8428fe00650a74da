//! The frozen world of format 1 opens as it did, and has every type and key that a world can have.

use super::{games, sample, tree};
use crate::prelude::*;
use crate::{MapObject, Value};
use std::any::Any;

/// Whether `field` is what a file means by `typed`.
fn means(typed: &Value, field: &Value) -> bool {
    match (typed, field) {
        (Value::List(typed), Value::List(items)) => {
            typed.len() == items.len() && typed.iter().zip(items).all(|(typed, item)| means(typed, item))
        }
        (Value::List(_), Value::Table(xy)) => means(typed, &Value::List(xy.iter().map(|(_, n)| n.clone()).collect())),
        _ => typed == field || typed.as_number().is_some_and(|number| Some(number) == field.as_number()),
    }
}

#[test]
fn each_key_reaches_the_field_of_its_name() {
    let game = games::placed();
    let world = game.world();
    let (objects, minds) = (world.screens()[1].objects(), &world.on(1).minds);
    let bodies: Vec<_> = minds.iter().filter_map(|mind| mind.behavior.as_ref()).collect();
    assert_eq!((objects.len(), bodies.len()), (30, 30));
    for (object, body) in objects.iter().zip(bodies) {
        let fields = world.fields_of(body);
        for (key, typed) in &object.properties {
            let field = &fields.iter().find(|(name, _)| name == key).unwrap().1;
            assert!(means(typed, field), "{key} of {} is {field:?}", object.class);
        }
    }
    assert_eq!((objects[29].position, &*objects[29].name), (Vec2::new(224.0, 80.0), "the prize"));
}

#[test]
fn it_places_what_it_did_with_the_same_defaults() {
    let (then, now) = (tree::of(&sample("everything.save")), tree::of(&games::placed().save().unwrap()));
    let of_screens = ["name", "size", "tile_size", "walls", "music", "edges", "objects"];
    let screens = (0..4).flat_map(|index| of_screens.map(|part| format!("screens.{index}.{part}")));
    let of_bodies = ["type_names", "fields", "columns.type_name", "columns.position"];
    let bodies = (0..2).flat_map(|index| of_bodies.map(|part| format!("state.bodies.{index}.{part}")));
    for path in screens.chain(bodies).chain(["state.settings", "state.screen"].map(String::from)) {
        assert_eq!(tree::lost(tree::at(&then, &path), tree::at(&now, &path)), [""; 0], "{path}");
    }
}

#[test]
fn its_tiles_show_what_their_keys_say() {
    let game = games::placed();
    let marks = &game.world().screen_named("marks").unwrap().plan;
    let image = marks.scenery.to_image(&mut crate::formats::assets::canvas()).unwrap();
    let colour = |tile: u8| Color::rgb(30 * tile, 255 - 30 * tile, 100);
    // The first two pixels of each tile of tiles.png are white, and here each is drawn two wide.
    let pixels = [
        ((29, 0), Color::WHITE),
        ((0, 0), colour(1)),
        ((34, 31), Color::WHITE),
        ((34, 0), colour(2)),
        ((64, 3), Color::WHITE),
        ((67, 0), colour(3)),
        ((96, 0), colour(1)),
        ((136, 8), colour(2)),
        ((152, 24), colour(7)),
        ((176, 16), colour(4)),
        ((208, 16), Color::rgb(0, 75, 0)),
        ((240, 16), Color::rgb(0xa0, 0x40, 0x30)),
        ((240, 48), Color::rgb(0xa0, 0x40, 0x30)),
    ];
    assert_eq!(pixels.map(|((x, y), _)| ((x, y), image.pixel(x, y))), pixels);
    let (wall, water, floor) = (Ground::Wall, Ground::Water, Ground::Floor);
    assert_eq!([0, 1, 2, 3, 4, 5, 7].map(|x| marks.walls.get(x, 1)), [wall, water, wall, floor, water, wall, floor]);
}

#[test]
fn the_frozen_worlds_name_every_built_in_type_and_change_each_of_its_keys() {
    let mut objects: Vec<MapObject> = Vec::new();
    for folder in std::fs::read_dir("tests/samples").unwrap() {
        let (path, mut game) = (folder.unwrap().path().join("world.toml"), Game::new());
        if path.is_file() {
            game.load_world(path).unwrap();
            let placed = game.world().screens().iter().flat_map(|screen| screen.objects());
            objects.extend(placed.filter(|object| Game::new().world().can_make(&object.class)).cloned());
        }
    }
    let game = Game::new();
    let (world, mut missing) = (game.world(), Vec::new());
    let rust_type = |name: &str| Any::type_id(world.make(name, &[]).unwrap().as_any());
    let changes = |object: &MapObject, key: &str| {
        let usual = world.fields(&object.class).into_iter().find(|(name, _)| name == key);
        object.property(key).zip(usual).is_some_and(|(typed, (_, usual))| !means(typed, &usual))
    };
    for name in world.catalog.placeable() {
        let alike: Vec<_> = objects.iter().filter(|object| rust_type(&object.class) == rust_type(&name)).collect();
        missing.extend(alike.iter().all(|object| object.class != name).then(|| name.clone()));
        let unset = world.fields(&name).into_iter().filter(|(key, _)| !alike.iter().any(|object| changes(object, key)));
        missing.extend(unset.map(|(key, _)| format!("{name}.{key}")));
    }
    assert_eq!(missing, [""; 0], "freeze a new world.toml with these, as docs/saves.md says");
}
