//! Telling the importer what it could not guess.

use super::*;

#[test]
fn with_no_walls_or_few_the_warning_has_a_flag_and_a_line_that_choose_the_likely_layer() {
    let layers = tiles("Ground", "##########", "") + &tiles("Flowers", " ##", "") + &tiles("Hedges", "     ##", "");
    let one = objects("Things", "<object name='wall' x='144' y='0' width='16' height='16'/>");
    for (text, found) in
        [(map(&layers), "found no walls"), (map(&(layers.clone() + &one)), "found walls on only 1 of the 30")]
    {
        let folder = Folder::with(&[("m.tmx", &text)]);
        let warning = folder.problems("m.tmx");
        assert!(
            warning.contains(found)
                && warning.contains("layers: \"Hedges\", \"Flowers\"; choose one with --walls \"Hedges\""),
            "{warning}"
        );
        folder.write("w.toml", format!("format = 1\n{}", &warning[warning.find("import =").unwrap()..]));
        assert_eq!([folder.stop("m.tmx --walls Hedges"), folder.stop("w.toml")], [4, 4]);
        assert_eq!(folder.problems("w.toml"), "");
        assert_eq!(folder.stop("w.toml --walls Flowers"), 0);
        assert!(
            folder.problems("m.tmx --walls hedge").contains("no layer is called \"hedge\"; did you mean \"Hedges\"?")
        );
    }
}

#[test]
fn each_flag_does_what_its_key_in_a_world_file_does() {
    let things =
        object("name='knight'", 3, "") + &object("name='hatch'", 6, "way=Second") + &object("type='statue'", 8, "");
    let layers = tiles("Lawn", "###", "") + &tiles("Walls 2", "     #", "") + &objects("Things", &things);
    let folder = Folder::with(&[("m.tmx", &map(&layers)), ("cave.tmx", &map(""))]);
    let corrections = [
        ("--floors Lawn", "floors = ['Lawn']", "m", 2),
        ("--no-habits", "habits = false", "m", 9),
        ("--start-at 6,1 --wall-objects statue", "start_at = [6, 1], wall_objects = ['statue']", "m", 7),
        ("--walls Lawn --start knight", "walls = ['Lawn'], start = ['knight']", "m", 9),
        ("--start-at 6,0 --link hatch=cave --start cave", "start = 'cave', links = { hatch = 'cave' }", "cave", 9),
        (
            "--walls= --door-properties way --link Second=cave:9,1",
            "walls = [], door_properties = ['way'], links = { Second = 'cave:9,1' }",
            "cave",
            9,
        ),
        ("--walls= --link hatch=cave --doors=", "walls = [], doors = [], links = { hatch = 'cave' }", "m", 9),
    ];
    for (flags, keys, screen, column) in corrections {
        folder.write("w.toml", format!("format = 1\nimport = {{ file = 'm.tmx', {keys} }}"));
        for args in [&format!("m.tmx {flags}"), "w.toml"] {
            let (reached, [stop, _]) = folder.walk(args, "130 right");
            assert_eq!((&*reached, stop), (screen, column), "{args} for {keys}");
        }
    }
}

#[test]
fn the_overlay_shows_walls_in_red_doors_in_violet_and_the_start_in_green() {
    let layers = objects("Walls", &object("", 8, "")) + &objects("Doors", &object("", 5, "map=house"));
    let folder = Folder::with(&[("m.tmx", &map(&layers)), ("house.tmx", &map(""))]);
    let (plain, picture) = (folder.picture("map m.tmx --out"), folder.picture("map m.tmx --overlay --out"));
    let strong = |column: u32| {
        let Color { r, g, b, a, .. } = picture.pixel(16 * column + 8, 24);
        [r, g, b].map(|part| a > 0 && part > 100)
    };
    assert_eq!([8, 5, 0, 3].map(strong), [[true, false, false], [true, false, true], [false, true, false], [false; 3]]);
    assert_eq!(plain.pixel(8, 24).a, 0);
}

#[test]
fn the_frozen_world_with_every_key_of_an_import_passes_its_check() {
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/world_1_import/world.toml");
    let report = adventure::Game::new().check_world(sample);
    assert!(report.problems().is_empty() && report.winnable() == Some(true), "{report:?}");
}
