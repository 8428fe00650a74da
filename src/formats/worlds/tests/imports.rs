//! Walls, starts, objects and edges of Tiled maps and LDtk projects.

use super::super::ImportRules;
use super::*;
use crate::base::Direction;
use crate::content::Edge;

fn objects(layer: &str, objects: &str) -> String {
    format!("<objectgroup name='{layer}'>{objects}</objectgroup>")
}

#[test]
fn a_map_says_what_it_took_for_walls_and_for_the_start() {
    let reading = sample("town.tmx");
    let walls = r#"walls: the property "collides", whatever is called "blocker""#;
    assert_eq!(reading.notes, [walls, r#"start: the object "Player", at (8, 24) in "town""#]);
    assert_eq!((reading.objects, reading.solid_tiles, reading.problems.len()), (5, 2, 0));
    let screen = &reading.plan.unwrap().screens[0];
    assert_eq!(ground(screen), ["....#", ".....", "#...."]);
    let [_, door, key, ..] = &screen.objects[..] else { panic!() };
    assert_eq!((&*door.class, &*door.name, door.position), ("Door", "gate", Vec2::new(56.0, 24.0)));
    assert_eq!((&*key.class, key.position), ("Key", Vec2::new(40.0, 8.0)));
    assert_eq!([0.0, 7.0].map(|ticks| in_play(screen, ticks).pixel(24, 24)), [4, 5].map(tile_color));
}

#[test]
fn every_common_way_to_mark_a_wall_is_found() {
    let solid = "<properties><property name='Solid' value='true'/></properties>";
    let square =
        |attributes: &str, inner: &str| format!("<object x='16' width='16' height='16' {attributes}>{inner}</object>");
    let ways = [
        tile_layer("name='Collisions' visible='0'", &[0, 1, 0]),
        tile_layer("name='trees_blocking'", &[0, 1, 0]),
        tile_layer("name='Ground'", &[1, 3, 1]),
        tile_layer("name='Rocks'", &[0, 1, 0]).replace("<data", &format!("{solid}<data")),
        tile_layer("name='Walls' offsetx='16'", &[1, 0, 0]),
        format!("<group name='Colliders'>{}</group>", tile_layer("name='a'", &[0, 1, 0])),
        objects("collision", &(square("", "") + "<object name='hero' width='16' height='16'/>")),
        objects("Things", &square("name='blocker'", "")),
        objects("Things", &square("class='Wall'", "")),
        objects("Things", &square("", solid)),
        objects("Things", "<object gid='3' x='16' y='16'/>"),
        objects("Walls", "<object x='32' width='16' height='16' rotation='90'/>"),
    ];
    for way in ways {
        let reading = reading(&tmx(3, 1, &way));
        assert_eq!(reading.solid_tiles, 1, "{way}");
        assert_eq!(ground(&reading.plan.unwrap().screens[0]), [".#."], "{way}");
    }
}

#[test]
fn a_map_with_no_marks_warns_and_starts_where_it_is_painted() {
    let reading = reading(&tmx(7, 1, &tile_layer("name='Wall shadows'", &[0, 0, 0, 0, 1, 1, 1])));
    let warnings = messages(&reading, Severity::Warning);
    assert!(warnings[0].contains("no walls") && warnings[1].contains("no start"), "{warnings:?}");
    assert_eq!(reading.into_plan().unwrap().0.start, Vec2::new(88.0, 8.0));
}

#[test]
fn a_start_in_a_wall_moves_to_the_nearest_floor() {
    let layers =
        tile_layer("name='Walls'", &[0, 1, 1, 0]) + &objects("o", "<object type='player-start' x='40' y='8'/>");
    let (plan, warnings) = reading(&tmx(4, 1, &layers)).into_plan().unwrap();
    assert_eq!((plan.start, warnings.len()), (Vec2::new(56.0, 8.0), 1));
}

#[test]
fn a_thin_shape_blocks_part_of_its_tile_and_flips_with_it() {
    let reading = reading(&tmx(3, 1, &tile_layer("", &[4, 4 | (1 << 31), 4 | (1 << 29)])));
    assert_eq!(reading.solid_tiles, 3);
    assert_eq!(ground(&reading.plan.unwrap().screens[0]), ["#..###", "#..#.."]);
}

#[test]
fn a_hand_drawn_wall_that_strays_a_pixel_does_not_narrow_a_corridor() {
    let walls = "<object width='17' height='16'/><object x='31.4' width='16' height='16'/>";
    let reading = reading(&tmx(3, 1, &objects("Walls", walls)));
    assert_eq!(reading.solid_tiles, 3);
    assert_eq!(ground(&reading.plan.unwrap().screens[0]), ["##..##"; 2]);
}

#[test]
fn a_game_can_choose_what_is_a_wall_and_the_start() {
    let layers = tile_layer("name='Walls'", &[1, 0, 4]) + &tile_layer("name='Hedge'", &[0, 1, 0]);
    let text = tmx(3, 1, &(layers + &objects("o", "<object name='Player'/><object name='Knight' x='40' y='8'/>")));
    let rules = ImportRules::new().with_wall_layers(["hedge"]).with_start(["knight"]).with_tile_shapes(false);
    let options = Options { rules: rules.with_wall_values(["2"]), types: None };
    let plan = read_text(samples().join("test"), &text, &options).plan.unwrap();
    assert_eq!((ground(&plan.screens[0]).concat(), plan.start), (".#.".into(), Vec2::new(40.0, 8.0)));
    assert_eq!(ground(&read(samples().join("castle.ldtk"), &options).plan.unwrap().screens[0])[0], ".#~.");
}

#[test]
fn an_object_overrides_its_template_and_an_unusable_property_is_a_warning() {
    let properties = "<property name='locked' type='bool' value='false'/><property name='creak' value='loud'/>";
    let door = format!(
        "<object template='.\\DOOR.TX' name='back' y='16' width='32'><properties>{properties}</properties></object>"
    );
    let (plan, warnings) = reading(&tmx(3, 1, &objects("o", &door))).into_plan().unwrap();
    let door = &plan.screens[0].objects[0];
    assert_eq!((&*door.name, door.size), ("back", Vec2::new(32.0, 16.0)));
    assert_eq!(door.property("locked"), Some(&Value::Bool(false)));
    assert!(warnings[0].contains("a property at (16, 8)") && warnings[0].contains("creak"), "{warnings:?}");
}

#[test]
fn tile_objects_are_drawn_in_play_unless_they_become_entities() {
    let flipped = 2u32 | (1 << 31);
    let placed = format!(
        "<object gid='{flipped}' y='16'/><object gid='7' x='16' y='16'/><object gid='2' x='32' rotation='90'/>"
    );
    let screen = plan(&tmx(3, 1, &objects("o", &placed))).screens.remove(0);
    let image = in_play(&screen, 0.0);
    assert_eq!(
        [(0, 0), (15, 0), (24, 8)].map(|(x, y)| image.pixel(x, y)),
        [tile_color(1), Color::WHITE, Color::TRANSPARENT]
    );
    assert_eq!([image.pixel(47, 1), image.pixel(46, 0)], [Color::WHITE, tile_color(1)]);
    assert_eq!(picture(&screen).pixel(8, 8), Color::TRANSPARENT);
}

#[test]
fn an_infinite_map_counts_from_its_first_chunk() {
    let screen = sample("field_1_0.tmj").plan.unwrap().screens.remove(0);
    assert_eq!((screen.size, screen.objects[0].position), (Vec2::splat(256.0), Vec2::new(232.0, 8.0)));
    assert_eq!(screen.objects[1].points, [Vec2::new(224.0, 0.0), Vec2::new(224.0, 8.0)]);
    assert_eq!(ground(&screen)[1], "...............#");
}

#[test]
fn the_maps_of_a_world_join_where_they_touch() {
    let listed = r#"{"maps": [{"fileName": "town.tmx", "x": 0, "y": 16}, {"fileName": "field_1_0.tmj", "x": 336}]}"#;
    let plan = plan(listed);
    assert_eq!(sample("land.world").plan.as_ref(), Some(&plan), "a pattern finds the same maps");
    assert_eq!(plan.screens[0].edges, [Edge { side: Direction::East, to: 1, offset: -16.0 }]);
    assert_eq!(plan.screens[1].edges, [Edge { side: Direction::West, to: 0, offset: 16.0 }]);
    assert_eq!(plan.screens[1].objects[0].property("to"), Some(&Value::Text("town".into())));
}

#[test]
fn an_ldtk_project_has_its_walls_tiles_links_and_start() {
    let reading = sample("castle.ldtk");
    assert_eq!((reading.objects, reading.solid_tiles, reading.problems.len()), (3, 2, 0));
    let plan = reading.plan.unwrap();
    let (hall, tower) = (&plan.screens[0], &plan.screens[1]);
    assert_eq!((plan.start_screen, plan.start), (1, Vec2::new(24.0, 24.0)));
    assert_eq!([ground(hall), ground(tower)], [["#.~.", "...."], ["....", "...#"]]);
    assert_eq!(hall.edges, [Edge { side: Direction::East, to: 1, offset: 16.0 }]);
    let aim = [("to".into(), Value::Text("Tower".into())), ("to_at".into(), Value::List(vec![Value::Float(1.0); 2]))];
    assert_eq!(hall.objects[0].properties, aim);
    assert_eq!(picture(hall).pixel(24, 8), Color::rgb(128, 0, 0));
    let image = picture(tower);
    let (stacked, off_grid) = ([image.pixel(0, 0), image.pixel(15, 0)], [image.pixel(36, 3), image.pixel(37, 3)]);
    assert_eq!((stacked, off_grid), ([tile_color(1), Color::WHITE], [Color::TRANSPARENT, Color::WHITE]));
    assert_eq!([image.pixel(8, 24), in_play(tower, 0.0).pixel(8, 24)], [Color::TRANSPARENT, tile_color(6)]);
}

#[test]
fn a_huge_map_draws_only_what_is_in_view_and_saves_at_a_byte_a_tile() {
    let cells: Vec<u32> = (0..1_000_000).map(|cell| 1 + (crate::base::scramble(cell) % 3) as u32).collect();
    let scenery = plan(&tmx(1000, 1000, &tile_layer("", &cells))).screens.remove(0).scenery;
    let mut canvas = assets::canvas();
    canvas.begin([384, 216], Vec2::new(384.0, 216.0), Color::BLACK, 0.0);
    canvas.set_camera(Vec2::new(8008.0, 4004.0));
    scenery.draw_below(&mut canvas, 0.0);
    assert_eq!(canvas.frame().quads.len(), 25 * 14);
    assert_eq!(canvas.to_image().pixel(0, 4), tile_color(cells[250 * 1000 + 500] as u8 - 1));
    assert!(cbor::encode(&scenery).unwrap().len() < 1_001_000);
}

#[test]
fn a_door_is_open_in_a_map_with_no_key() {
    let lock = |others: &str| {
        let placed = objects("o", &format!("<object type='Door' x='8' y='8'/>{others}"));
        plan(&tmx(3, 1, &placed)).screens[0].objects[0].property("locked").cloned()
    };
    assert_eq!(lock(""), Some(Value::Bool(false)));
    assert_eq!(lock("<object type='Key' x='24' y='8'/>"), None);
}

#[test]
fn json_whose_numbers_have_points_or_quotes_reads_like_the_editors_own() {
    fn respell(json: &mut serde_json::Value, spell: fn(f64) -> serde_json::Value) {
        match json {
            serde_json::Value::Number(number) => *json = spell(number.as_f64().unwrap()),
            serde_json::Value::Array(items) => items.iter_mut().for_each(|item| respell(item, spell)),
            serde_json::Value::Object(fields) => fields.values_mut().for_each(|value| respell(value, spell)),
            _ => {}
        }
    }
    // A property keeps the spelling that it has, so objects are compared by their places.
    let places = |screen: &ScreenPlan| screen.objects.iter().map(|object| object.position).collect::<Vec<_>>();
    let parts = |screen: ScreenPlan| (places(&screen), screen.walls, screen.edges, screen.scenery);
    let screens = |text: &str| plan(text).screens.into_iter().map(parts).collect::<Vec<_>>();
    for name in ["field_1_0.tmj", "land.world", "castle.ldtk"] {
        for spell in [|number: f64| number.into(), |number: f64| number.to_string().into()] {
            let mut json = serde_json::from_str(&sample_text(name)).unwrap();
            respell(&mut json, spell);
            assert_eq!(screens(&json.to_string()), screens(&sample_text(name)), "{name}");
        }
    }
}

#[test]
fn a_map_of_a_world_whose_place_is_no_number_is_warned_of() {
    let warnings = messages(&reading(r#"{"maps": [{"fileName": "town.tmx", "x": "left"}]}"#), Severity::Warning);
    assert_eq!(warnings, [r#"test: the "x" of the map "town.tmx" is not a number, so it is taken as 0"#]);
}
