//! What each tool and each change of the screens does.

use super::*;
use crate::base::{Direction, Vec2};

fn open(rows: &str, rest: &str) -> (Tools, Document) {
    (Tools::default(), Document::new(room(rows, rest)))
}

fn places(world: &WorldText, screen: &str) -> Vec<(String, Cell)> {
    world.things(screen).iter().map(|thing| (thing.class.clone(), thing.cell())).collect()
}

#[test]
fn a_quick_stroke_leaves_no_gap_spares_the_start_and_is_one_step() {
    let (mut tools, mut document) = open("..@... ......", "");
    stroke(&mut tools, &mut document, Tool::Pencil, &[[0, 0], [9, 0]]);
    assert_eq!(rows(document.source(), "a", 0), "##@### ......");
    assert!(document.undo() && !document.undo());
}

#[test]
fn a_rectangle_is_what_it_was_when_the_button_came_up() {
    let (mut tools, mut document) = open("@.... ..... ..... .....", "");
    stroke(&mut tools, &mut document, Tool::Rectangle, &[[1, 1], [4, 3], [2, 2]]);
    assert_eq!(rows(document.source(), "a", 0), "@.... .##.. .##.. .....");
    (tools.hollow, tools.brush) = (true, Brush::plain("~"));
    stroke(&mut tools, &mut document, Tool::Rectangle, &[[4, 3], [1, -5]]);
    assert_eq!(rows(document.source(), "a", 0), "@~~~~ .~#.~ .~#.~ .~~~~");
}

#[test]
fn a_fill_passes_the_start_but_no_corner() {
    let (mut tools, mut document) = open(".@.#. ###.. .....", "");
    tools.brush = Brush::plain("~");
    stroke(&mut tools, &mut document, Tool::Fill, &[[0, 0]]);
    assert_eq!(rows(document.source(), "a", 0), "~@~#. ###.. .....");
}

#[test]
fn the_eraser_takes_things_if_it_begins_on_one_and_else_tiles() {
    let things = "entities = [{ type = \"key\", at = [1, 0] }, { type = \"coin\", at = [3, 0] }]";
    let (mut tools, mut document) = open("~~~~@", things);
    stroke(&mut tools, &mut document, Tool::Eraser, &[[1, 0], [2, 0]]);
    assert_eq!(
        (rows(document.source(), "a", 0), places(document.source(), "a")),
        ("~~~~@".into(), vec![("coin".into(), [3, 0])])
    );
    stroke(&mut tools, &mut document, Tool::Eraser, &[[2, 0], [3, 0]]);
    assert_eq!((rows(document.source(), "a", 0), document.source().things("a").len()), ("~~..@".into(), 1));
}

#[test]
fn a_built_in_tile_enters_the_legend_once_under_a_symbol_that_is_free() {
    let mut world = room("@T..", "");
    let brushes: Vec<Brush> = world.palette().into_iter().flat_map(|(_, brushes)| brushes).collect();
    let tree = brushes.iter().find(|brush| brush.label() == "Tree").unwrap();
    [[2, 0], [3, 0]].into_iter().for_each(|cell| world.paint("a", 0, [cell], tree).unwrap());
    assert_eq!((rows(&world, "a", 0), world.root().list(&["tiles"]).len()), ("@Taa".into(), 1));
    assert!(world.pick("a", [2, 0], |_| true).unwrap().1.is_like(tree));
}

#[test]
fn every_built_in_tile_can_be_painted_and_drawn() {
    let mut world = room(&format!("@{}", ".".repeat(20)), "");
    world.resize("a", [21, 4]).unwrap();
    let brushes: Vec<Brush> = world.palette().into_iter().flat_map(|(_, brushes)| brushes).collect();
    for (cell, brush) in Area::of_size([21, 4]).cells().skip(1).zip(&brushes) {
        world.paint("a", 0, [cell], brush).unwrap();
        assert_eq!(world.grid("a", 0).get(cell), Some(&*brush.symbol), "no two want one symbol");
    }
    let mut canvas = crate::formats::assets::canvas();
    trial(&Game::new(), Path::new("test.toml"), &world, None).unwrap().draw(&mut canvas, [384, 216], 1.0, 0.0);
    assert_eq!(canvas.take_warnings(), [""; 0]);
}

#[test]
fn a_second_tileset_does_not_orphan_the_tiles_of_the_first() {
    let mut world =
        source("format = 1\n[tilesets]\nold = \"a.png\"\n[tiles]\nx = { tile = 3 }\n[screens.a]\nmap = \"@x\"\n");
    world.add_named_tileset("new", "art/old.png").unwrap();
    assert_eq!(world.root().text(&["tiles", "x", "tileset"]), Some("old"));
}

#[test]
fn a_moved_area_takes_its_layers_things_and_start_and_stays_on_the_screen() {
    let (mut tools, mut document) = open("@#.... ~.....", "entities = [{ type = \"key\", at = [1, 1] }]\n");
    document.edit("", |it, a| it.add_layer(a).and_then(|_| it.paint(a, 1, [[1, 1]], &Brush::plain("#")))).unwrap();
    stroke(&mut tools, &mut document, Tool::Select, &[[1, 0], [0, 1]]);
    stroke(&mut tools, &mut document, Tool::Select, &[[0, 0], [2, 0], [30, 0]]);
    let world = document.source();
    assert_eq!([rows(world, "a", 0), rows(world, "a", 1)], ["....@# ....~.", "...... .....#"]);
    assert_eq!(places(world, "a"), [("key".into(), [5, 1])]);
}

#[test]
fn an_area_that_is_moved_in_steps_leaves_what_it_passes_over() {
    let (mut tools, mut document) = open("~##### @.....", "entities = [{ type = \"key\", at = [2, 0] }]\n");
    tools.selection = Some(Selection::Area(Area::between([0, 0], [0, 0])));
    (0..3).for_each(|_| tools.nudge(&mut document, [1, 0]).unwrap());
    assert_eq!(rows(document.source(), "a", 0), ".##~## @.....");
    stroke(&mut tools, &mut document, Tool::Select, &[[3, 0], [5, 0]]);
    assert_eq!(rows(document.source(), "a", 0), ".####~ @.....");
    assert_eq!(places(document.source(), "a"), [("key".into(), [2, 0])]);

    document.edit("paint", |it, a| it.paint(a, 0, [[5, 1]], &Brush::plain("#"))).unwrap();
    tools.nudge(&mut document, [-1, 0]).unwrap();
    assert_eq!(rows(document.source(), "a", 0), ".###~. @....#", "another change sets it down for good");
}

#[test]
fn a_paste_that_is_moved_on_uncovers_where_it_first_fell() {
    let (mut tools, mut document) = open("~~#### @.....", "");
    stroke(&mut tools, &mut document, Tool::Select, &[[0, 0], [1, 0]]);
    assert!(tools.copy(&document));
    stroke(&mut tools, &mut document, Tool::Paste, &[[5, 0]]);
    assert_eq!(rows(document.source(), "a", 0), "~~###~ @.....");
    tools.nudge(&mut document, [-2, 0]).unwrap();
    assert_eq!(rows(document.source(), "a", 0), "~~#~~# @.....");
}

#[test]
fn a_paste_brings_the_fields_the_layers_and_the_legend_that_it_needs() {
    let mut from = room("@.. ...", "entities = [{ type = \"door\", at = [1, 1], locked = false }]\n");
    from.add_layer("a").unwrap();
    from.paint("a", 1, [[1, 0]], &Brush::new("T", [("solid", crate::base::Value::Bool(true))])).unwrap();
    let clip = from.copy("a", Selection::Area(Area::between([1, 0], [2, 1]))).unwrap();
    let mut to = room("@### ####", "");
    to.paste("a", &clip, [3, 0]).unwrap();
    assert_eq!([rows(&to, "a", 0), rows(&to, "a", 1)], ["@##. ###.", "...T ...."]);
    assert!(to.text().contains("{ type = \"door\", at = [3, 1], locked = false }") && problems(&to).is_empty());
}

#[test]
fn a_thing_placed_in_a_wall_gets_floor_to_stand_on() {
    let (mut tools, mut document) = open("@.#.", "");
    stroke(&mut tools, &mut document, Tool::Place("door".into()), &[[2, 0]]);
    stroke(&mut tools, &mut document, Tool::Place("door".into()), &[[2, 0]]);
    assert_eq!(
        (rows(document.source(), "a", 0), places(document.source(), "a")),
        ("@...".into(), vec![("door".into(), [2, 0])])
    );
}

#[test]
fn a_neighbour_on_any_side_can_be_walked_to_and_back_from() {
    for side in Direction::ALL {
        let mut world = room("####### ####### ##...## ##.@.## ##...## ####### #######", "[rules]\nspawning = false\n");
        let name = world.add_neighbour("a", side).unwrap();
        let mut game = trial(&Game::new(), Path::new("test.toml"), &world, None).unwrap();
        for (way, arrival) in [(side, &*name), (side.opposite(), "a")] {
            (0..90).for_each(|_| game.tick(&crate::sim::Input::new().with_movement(way.vector())));
            assert_eq!(game.world().screen().name(), arrival, "{}", world.text());
        }
    }
}

#[test]
fn a_link_matches_a_gap_that_is_there_and_drops_the_links_that_it_replaces() {
    let mut world = source(MEADOW);
    world.add_screen([4, 5]).unwrap();
    world.link("meadow", Direction::East, "room").unwrap();
    assert_eq!(rows(&world, "room", 0), "#### ...# #..# #..# ####");
    assert_eq!((world.edges("room"), world.edges("cave")), (vec![(Direction::West, "meadow")], vec![]));
}

#[test]
fn resizing_moves_the_far_walls_and_keeps_everything_on_the_screen() {
    let mut world = room(
        "##.## #...# #..@. #####",
        "entities = [{ type = \"door\", at = [4, 2] }, { type = \"key\", at = [3, 1] }]",
    );
    world.resize("a", [7, 5]).unwrap();
    assert_eq!(rows(&world, "a", 0), "##.#### #.....# #..@... #.....# #######");
    assert_eq!(places(&world, "a"), [("door".into(), [6, 2]), ("key".into(), [3, 1])]);
    world.resize("a", [4, 4]).unwrap();
    assert_eq!(rows(&world, "a", 0), "##.# #..# #.@. ####");
    assert_eq!(places(&world, "a"), [("door".into(), [3, 2]), ("key".into(), [2, 1])]);
    assert!(world.resize("a", [0, 4]).is_err());
}

#[test]
fn deleting_the_first_screen_moves_the_start_and_the_last_cannot_be_deleted() {
    let mut world = source(MEADOW);
    world.delete_screen("meadow").unwrap();
    assert_eq!((world.start_screen(), problems(&world)), (Some("cave"), vec![]));
    assert!(world.delete_screen("cave").is_err());
}

#[test]
fn a_teleporter_is_linked_by_the_next_click_on_any_screen() {
    let (mut tools, mut document) = (Tools::default(), Document::new(source(MEADOW)));
    tools.learn_types(crate::Game::new().world());
    stroke(&mut tools, &mut document, Tool::Place("teleporter".into()), &[[1, 1]]);
    document.show("cave");
    tools.press(&mut document, [5, 1]).unwrap();
    assert!(document.source().text().contains("{ type = \"teleporter\", at = [1, 1], to = \"cave\", to_at = [5, 1] }"));
    assert_eq!((document.screen(), tools.tool), ("meadow", Tool::Select));
}

#[test]
fn screens_are_arranged_beside_their_neighbours_and_never_on_each_other() {
    let mut world = room("@..", "");
    let east = world.add_neighbour("a", Direction::East).unwrap();
    let corner = world.add_neighbour(&east, Direction::North).unwrap();
    world.add_neighbour("a", Direction::North).unwrap();
    world.add_neighbour(&corner, Direction::West).unwrap();
    world.add_screen([3, 3]).unwrap();
    assert_eq!(world.arrangement(), [[1, 1], [2, 1], [2, 0], [1, 0], [0, 0], [0, 2]]);
}

#[test]
fn a_trial_begins_inside_the_doorway_of_the_screen_in_hand_without_unknown_things() {
    let world = source(&MEADOW.replace("\"monster\"", "\"dragon\""));
    let game = trial(&Game::new(), Path::new("test.toml"), &world, Some("cave")).unwrap();
    assert_eq!((game.world().screen().name(), game.world().player().position()), ("cave", Vec2::new(24.0, 24.0)));
    assert_eq!(game.world().bodies().len(), 3, "the player, the door and the goal");
}
