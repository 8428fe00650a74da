//! An edit changes only the bytes that it is about.

use super::*;
use crate::base::Value;

#[test]
fn one_painted_tile_is_a_diff_of_one_line() {
    for text in [MEADOW.to_owned(), MEADOW.replace('\n', "\r\n")] {
        let mut world = source(&text);
        world.paint("meadow", 0, [[3, 1]], &Brush::plain("~")).unwrap();
        let changed = changed_lines(&text, world.text());
        let ending = if text.contains('\r') { "\r" } else { "" };
        assert_eq!(changed, [(&*format!("#.@..T....{ending}"), &*format!("#.@~.T....{ending}"))]);
    }
}

#[test]
fn a_map_keeps_its_indentation_quotes_and_blank_lines() {
    let mut world = source(SPELLINGS[0]);
    world.paint("old hall", 0, [[3, 1]], &Brush::plain("#")).unwrap();
    assert_eq!(changed_lines(SPELLINGS[0], world.text()), [("    #@...#", "    #@.#.#")]);
    world.resize("old hall", [6, 4]).unwrap();
    assert!(world.text().contains("'''\n    ######\n    #@.#.#\n\n    #....#\n    ######\n  '''"), "{}", world.text());
}

#[test]
fn symbols_that_toml_must_escape_are_painted_like_any_other() {
    for quotes in ["\"\"\"", "'''"] {
        for symbol in ["\"", "'", "\\", "🌲"] {
            let tiles = format!("[tiles]\n{} = {{ solid = true }}\n", spell::key(symbol));
            let mut world = source(&format!("format = 1\n{tiles}[screens.a]\nmap = {quotes}\n@....{quotes}\n"));
            world.fill("a", 0, [2, 0], &Brush::plain(symbol)).unwrap();
            assert_eq!(rows(&world, "a", 0), format!("@{}", symbol.repeat(4)));
            assert_eq!(problems(&world), [""; 0]);
        }
    }
}

#[test]
fn a_thing_is_added_in_the_way_that_the_others_are_written() {
    let mut inline = source(MEADOW);
    inline.place("meadow", &Thing::new("coin", [4, 1])).unwrap();
    let line = "  { type = \"coin\", at = [4, 1] },\n";
    assert_eq!(inline.text(), MEADOW.replace("that tile\n", &format!("that tile\n{line}")));

    let mut sections = source(SPELLINGS[0]);
    sections.place("old hall", &Thing::new("coin", [4, 1])).unwrap();
    let section = "\n[[screens.\"old hall\".entities]]\ntype = \"coin\"\nat = [4, 1]\n";
    assert_eq!(sections.text(), SPELLINGS[0].replace("gold = 3\n", &format!("gold = 3\n{section}")));
}

#[test]
fn adding_and_removing_a_thing_or_a_key_leaves_the_same_bytes() {
    for text in SPELLINGS.into_iter().chain([MEADOW]).flat_map(|text| [text.to_owned(), text.replace('\n', "\r\n")]) {
        let mut world = source(&text);
        world.set_property("cave", 0, "sprite", Some(&Value::Text("a \"b\"\nc".into()))).unwrap();
        assert_eq!(world.things("cave")[0].property("sprite").unwrap().1, Value::Text("a \"b\"\nc".into()));
        world.set_property("cave", 0, "sprite", None).unwrap();
        let index = world.place("cave", &Thing::new("coin", [1, 1])).unwrap();
        assert_eq!(text.contains('\r'), world.text().matches('\n').count() == world.text().matches("\r\n").count());
        world.delete("cave", Selection::Thing(index)).unwrap();
        assert_eq!(world.text(), text);
    }
}

#[test]
fn every_spelling_of_a_world_takes_the_same_edits_to_the_same_world() {
    let edited = SPELLINGS.map(|text| {
        let mut world = source(text);
        world.rename_screen("old hall", "the \"new\" hall.").unwrap();
        let hall = "the \"new\" hall.";
        let tree = world.palette().pop().unwrap().1.remove(0);
        world.add_layer("cave").unwrap();
        world.paint("cave", 1, [[1, 1]], &tree).unwrap();
        world.add_neighbour("cave", crate::base::Direction::South).unwrap();
        world.place("room", &Thing::new("goal", [1, 1])).unwrap();
        world.set_property(hall, 0, "hoard", Some(&Value::Int(7))).unwrap();
        world.set(&["screens", hall, "theme"], "\"cave\"").unwrap();
        world.set_start("cave", [2, 1]).unwrap();
        world.unlink(hall, crate::base::Direction::East).unwrap();
        assert_eq!(problems(&world), ["no entity type is called \"dragon\""], "{}", world.text());
        let mut plan = Game::new().read_world(Path::new("test.toml"), Some(world.text())).plan.unwrap();
        assert_eq!(plan.screens[1].objects[0].property("to"), Some(&Value::Text(hall.into())));
        world.delete_screen(hall).unwrap();
        assert_eq!((world.screen_names(), problems(&world)), (vec!["cave", "room"], vec![]), "{}", world.text());
        plan.screens.sort_by(|a, b| a.name.cmp(&b.name));
        plan
    });
    assert!(edited.iter().all(|plan| *plan == edited[0]));
}

#[test]
fn renaming_a_screen_mends_the_start_the_edges_and_the_teleporters_and_nothing_else() {
    let text =
        MEADOW.replace("\"monster\", at = [4, 1]", "\"teleporter\", at = [4, 1], to = \"meadow\", sound = \"meadow\"");
    let mut world = source(&text);
    world.rename_screen("meadow", " glade ").unwrap();
    assert_eq!(world.text(), text.replace("meadow", "glade").replace("sound = \"glade\"", "sound = \"meadow\""));
    assert!(world.rename_screen("glade", "cave").unwrap_err().message().contains("already"));
    assert!(world.rename_screen("glade", " ").is_err());
}

#[test]
fn a_new_table_goes_above_the_comment_of_the_first_screen() {
    let mut world = source("format = 1\n\n# The first room\n[screens.a]\nmap = \"@.\"\n");
    world.set(&["rules", "spawning"], "false").unwrap();
    assert_eq!(
        world.text(),
        "format = 1\n\n[rules]\nspawning = false\n\n# The first room\n[screens.a]\nmap = \"@.\"\n"
    );
}

#[test]
fn a_file_with_values_of_the_wrong_kind_refuses_edits_and_keeps_its_text() {
    let text = "format = 1\n[screens.a]\nmap = \"@.\"\nentities = 3\nedges = \"b\"\nlayers = [4]\n";
    let mut document = Document::new(source(text));
    assert!(document.edit("", |it, a| it.place(a, &Thing::new("key", [1, 0]))).is_err());
    assert!(document.edit("", |it, a| it.add_neighbour(a, crate::base::Direction::East)).is_err());
    assert_eq!((document.source().text(), document.undo_label()), (text, None));
}
