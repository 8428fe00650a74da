//! Our own world file.

use super::*;
use crate::base::Direction;
use crate::content::Edge;
use crate::draw::{Art, Content, Scenery};

#[test]
fn a_world_has_the_screens_walls_and_entities_that_its_file_says() {
    let reading = sample("meadow.toml");
    assert_eq!((reading.objects, reading.solid_tiles, reading.imported), (4, 22 + 17, false));
    let (plan, warnings) = reading.into_plan().unwrap();
    assert_eq!((plan.start_screen, plan.start, warnings.len()), (0, Vec2::new(40.0, 24.0), 0));
    assert_eq!((plan.rules.spawning, plan.rules.defeats_to_win), (Some(false), Some(100)));
    assert_eq!(ground(&plan.screens[0]), ["##########", "#....#....", "##########"]);
    assert_eq!(plan.screens[0].edges, [Edge { side: Direction::East, to: 1, offset: 0.0 }]);
    assert_eq!(picture(&plan.screens[0]).pixel(88, 24), Color::rgb(0x2f, 0x6b, 0x3a));
    let door = &plan.screens[1].objects[0];
    assert_eq!((door.position, door.property("locked")), (Vec2::new(40.0, 24.0), Some(&Value::Bool(true))));
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let clean = sample_text("meadow.toml");
    let untidy = [
        clean.replace('\n', "\r\n"),
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\n\t  "),
        clean.replace('\n', "  \n\n"),
        clean.replace("\"\"\"", "'''"),
        clean.replace("[3, 1]", "[3.0, 1.0]"),
    ];
    for text in untidy {
        assert_eq!(plan(&text), plan(&clean), "{text}");
    }
    assert_eq!(reading(&clean.replace("\"door\"", "\"Door\"").replace("\"monster\"", "\"MONSTER\"")).problems, []);
}

#[test]
fn every_mistake_is_listed_at_once_with_its_place_and_a_suggestion() {
    let text = r##"format = 1
strat = "cave"
[tiles]
T = { soild = true, sprite = "tiles/tre" }
[screens.cave]
theme = "dungon"
map = """
  #@t.#
  #...#
  #..#
"""
edges = { east = "cav", wset = "cave" }
entities = [
  { type = "dor", at = [1, 1] },
  { type = "door", at = [1, 1], lockd = true },
  { type = "teleporter", at = [1], to = "cove" },
  { tpye = "key", at = [1, 1] },
]"##;
    let expected = [
        ("2:1", r#"did you mean "start"?"#),
        ("4:7", r#"did you mean "solid"?"#),
        ("4:30", r#"tree"?"#),
        ("6:9", r#"did you mean "dungeon"?"#),
        ("8:5", r#"no tile is called "t"; did you mean "T"?"#),
        ("10:3", "this row has 4 tiles, but the others have 5"),
        ("12:25", r#"did you mean "west"?"#),
        ("12:18", r#"no screen is called "cav"; did you mean "cave"?"#),
        ("14:12", r#"no entity type is called "dor"; did you mean "door"?"#),
        ("15:33", r#"did you mean "locked"?"#),
        ("16:31", "a column and a row"),
        ("16:41", r#"did you mean "cave"?"#),
        ("17:5", r#"did you mean "type"?"#),
    ];
    let reading = reading(text);
    let errors = messages(&reading, Severity::Error);
    assert_eq!(errors.len(), expected.len(), "{errors:#?}");
    for (error, (place, cause)) in errors.iter().zip(expected) {
        assert!(error.starts_with(&format!("test:{place}: ")) && error.contains(cause), "{error}");
    }
    let tile = &reading.problems[4];
    assert_eq!((tile.screen.as_deref(), tile.position), (Some("cave"), Some(Vec2::new(40.0, 8.0))));
    assert_eq!(reading.plan.as_ref().unwrap().screens[0].objects[0].class, "dor");
    assert!(reading.into_plan().is_err());
}

#[test]
fn a_newer_format_is_the_only_error_of_its_file() {
    let errors = messages(&reading("# mine\nformat = 2\nweather = 'rain'"), Severity::Error);
    assert!(matches!(&errors[..], [only] if only.starts_with("test:2:10: format 2 is newer")), "{errors:?}");
}

#[test]
fn two_starts_need_a_choice_and_none_gives_the_largest_room() {
    let two = "format = 1\nscreens.a.map = '@.'\nscreens.b.map = '.@'";
    assert!(reading(two).has_errors());
    assert_eq!(plan(&format!("start = 'b'\n{two}")).start, Vec2::new(24.0, 8.0));
    let (plan, warnings) = reading("format = 1\nscreens.a.map = '..#...#'").into_plan().unwrap();
    assert_eq!((plan.start, warnings.len()), (Vec2::new(72.0, 8.0), 1));
}

#[test]
fn walls_show_a_face_and_water_a_shore_where_they_end() {
    let plan = plan("format = 1\ntheme = 'cave'\nscreens.a.map = '''\n#@\n#~\n.~'''");
    let layout = plan.screens[0].scenery.layout();
    let Content::Grid(grid) = &layout.layers[0].content else { panic!("{layout:?}") };
    let name = |(column, row)| match &layout.tile(grid.number(column, row)).unwrap().art {
        Art::Sprite(name) | Art::Variants(name) => name.trim_start_matches("tiles/"),
        other => panic!("{other:?}"),
    };
    let names = [(0, 0), (0, 1), (1, 0), (1, 1), (1, 2)].map(name);
    assert_eq!(names, ["cave_wall_top", "cave_wall", "cave_floor", "water_shore", "water"]);
}

#[test]
fn a_wall_shades_the_floor_to_its_right_and_below_it() {
    let [open, walled] = ["...", ".#."].map(|row| format!("format = 1\nscreens.a.map = '''@..\n{row}\n...'''"));
    let [open, walled] = [open, walled].map(|text| picture(&plan(&text).screens[0]));
    let darker = |(x, y)| walled.pixel(x, y).g < open.pixel(x, y).g;
    assert_eq!([(32, 24), (24, 32), (15, 24), (24, 15)].map(darker), [true, true, false, false]);
}

#[test]
fn tiles_come_from_sprites_and_tilesets_in_layers() {
    let (plan, warnings) = sample("village.toml").into_plan().unwrap();
    let (green, cellar) = (&plan.screens[0], &plan.screens[1]);
    assert_eq!(warnings, [""; 0]);
    assert_eq!(ground(green)[2..5], ["##.....~~..##..#", "#...............", "#......~~~.....#"]);
    assert_eq!([green.music.as_deref(), cellar.music.as_deref()], [Some("overworld"), Some("dungeon")]);
    assert_eq!((cellar.objects[0].name.as_str(), cellar.objects[0].properties.len()), ("the end", 0));
    let image = picture(green);
    assert_eq!([image.pixel(32, 80), image.pixel(47, 80)], [tile_color(5), Color::WHITE]);
    assert!((0..image.height()).all(|y| image.row(y).iter().all(|pixel| pixel.a == 255)), "a prop has no floor");
    let animated = [0.0, 5.0, 7.0, 29.0, 31.0].map(|ticks| in_play(green, ticks).pixel(72, 88));
    assert_eq!(animated, [0, 0, 1, 1, 0].map(tile_color));
    let mut canvas = assets::canvas();
    canvas.begin([256, 112], green.size, Color::TRANSPARENT, 0.0);
    green.scenery.draw_above(&mut canvas, 0.0);
    let above = canvas.to_image();
    assert_eq!([above.pixel(216, 72), above.pixel(8, 8)], [Color::rgb(0xa0, 0x40, 0x30), Color::TRANSPARENT]);
}

#[test]
fn a_missing_image_fails_the_check_but_still_plays() {
    let reading = reading(&sample_text("village.toml").replace("tiles.png", "gone.png"));
    assert!(messages(&reading, Severity::Error)[0].starts_with("test:6:19: the image \"gone.png\" is missing"));
    assert!(reading.files.contains(&samples().join("gone.png")));
    assert_eq!(reading.into_plan().unwrap().1.len(), 1);
}

#[test]
fn saved_scenery_finds_its_pictures_after_its_world_has_moved() {
    let text = sample_text("village.toml");
    let old = read_text("old/folder/village.toml", &text, &options()).plan.unwrap().screens.remove(0).scenery;
    let mut loaded: Scenery = cbor::decode(&cbor::encode(&old).unwrap()).unwrap();
    let current = plan(&text).screens.remove(0).scenery;
    assert_ne!(loaded, current);
    loaded.move_to_folder_of(&current);
    assert_eq!(loaded, current);
}

#[test]
fn no_seam_shows_between_tiles_at_any_zoom() {
    let scenery = plan(&sample_text("village.toml")).screens.remove(0).scenery;
    let mut canvas = assets::canvas();
    for step in 0..24 {
        canvas.begin([140 + 34 * step, 70 + 17 * step], Vec2::new(200.0, 100.0), Color::TRANSPARENT, 0.0);
        canvas.set_camera(Vec2::new(2.0 + step as f32 * 2.13, 2.0 + step as f32 * 0.31));
        scenery.draw_below(&mut canvas, 0.0);
        let image = canvas.to_image();
        assert!((0..image.height()).all(|y| image.row(y).iter().all(|pixel| pixel.a == 255)), "step {step}");
    }
}

#[test]
fn a_diagonal_flip_swaps_a_tiles_rows_and_columns() {
    let tiles = "tilesets.a = 'tiles.png'\ntiles.x = { tile = 1, flip_diagonal = true }";
    let image = picture(&plan(&format!("format = 1\n{tiles}\nscreens.a.map = 'x@'")).screens[0]);
    assert_eq!([image.pixel(0, 1), image.pixel(1, 0)], [Color::WHITE, tile_color(1)]);
}

#[test]
fn a_reader_with_no_types_finds_no_fault_in_a_row_that_is_like_one() {
    let text = "format = 1\ntypes.rat = { like = 'creature', health = 3 }\nscreens.a.map = '@.'";
    assert_eq!(crate::formats::worlds::read_text("world.toml", text, &Default::default()).problems, []);
}
