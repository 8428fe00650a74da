//! Assets, sheets, tilesets and layers.

use super::*;
use crate::editor::model::art::*;
use crate::editor::model::keys::Kind;
use crate::formats::assets::listing;
use std::fs;
use std::path::PathBuf;

/// A folder with an artist's files in `pack`, and a game in `game`.
struct Desk(tempfile::TempDir);

impl Desk {
    fn with(files: &[(&str, &[u8])]) -> Desk {
        let desk = Desk(tempfile::tempdir().unwrap());
        for (name, bytes) in files {
            fs::create_dir_all(desk.path(name).parent().unwrap()).unwrap();
            fs::write(desk.path(name), bytes).unwrap();
        }
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Copies what is at `name` into the game as `new`, and gives the animations that the game then reads.
    fn bring(&self, name: &str, new: &str) -> Vec<String> {
        let (mut arrivals, refusals) = Arrival::all(&[self.path(name)], None);
        assert_eq!((arrivals.len(), refusals), (1, vec![]));
        arrivals[0].name = new.to_owned();
        let assets = self.path("game/assets");
        arrivals[0].copy(&mut room("@", ""), &mut Files::default(), &self.path("game"), &assets).unwrap();
        let shelf = Shelf::of(&assets);
        let sheet = listing::read_sheet(&shelf.own(Kind::Sprite)[new]).unwrap();
        sheet.animations.into_iter().map(|animation| animation.name).collect()
    }
}

#[test]
fn a_file_whose_name_says_nothing_is_named_after_its_folder_and_replaces_nothing() {
    let sheet = figures(4, 7);
    let names =
        ["OldMan/SpriteSheet.png", "OldMan/Faceset.png", "Maps/TilesetFloor.png", "Foes/Slime.png", "Foes/Imp.png"];
    let desk = Desk::with(&names.map(|name| (name, &sheet[..])));
    let desk_of_game = Desk::with(&[("sprites/IMP.png", &sheet)]);
    let (shelf, world) = (Shelf::of(desk_of_game.0.path()), room("@", ""));
    let given = Names { shelf: &shelf, world: &world, others: Vec::new() };
    let (arrivals, _) = Arrival::all(&names.map(|name| desk.path(name)), None);
    let free = Vec::from_iter(arrivals.iter().map(|it| given.free(it.role.kind(), &it.name)));
    assert_eq!(free, ["old_man", "old_man_face", "floor", "my_slime", "imp_2"]);
    assert_eq!(arrivals[2].role, Role::Tileset);
    assert!(["", "../up", "a.b", "NUL", "com1", "Imp"].iter().all(|name| given.fault(Kind::Sprite, name).is_some()));
}

#[test]
fn a_file_that_cannot_be_used_is_refused_with_the_cause() {
    let files: [(&str, &[u8], &str); 6] = [
        ("photo.jpg", b"x", "not a PNG"),
        ("cut.png", &figures(1, 1)[..40], "damaged"),
        ("noise.ogg", b"noise", "WAV or Ogg"),
        ("letters.ttf", b"letters", "not a TrueType"),
        ("notes.toml", b"a = 1", "does not describe"),
        ("empty/read.me", b"", "has no PNG"),
    ];
    let desk = Desk::with(&files.map(|(name, bytes, _)| (name, bytes)));
    for (name, _, cause) in files {
        let path = desk.path(name.trim_end_matches("/read.me"));
        let (arrivals, refusals) = Arrival::all(std::slice::from_ref(&path), None);
        assert!(arrivals.is_empty() && refusals[0].message().contains(cause), "{refusals:?}");
        assert_eq!(refusals[0].file(), Some(&*path));
    }
}

#[test]
fn a_folder_of_strips_becomes_one_character() {
    let files = [
        ("Elf/Anim/Idle.png", figures(4, 1)),
        ("Elf/Anim/Walk.png", figures(4, 6)),
        ("Elf/Anim/Dead.png", figures(1, 1)),
    ];
    let desk = Desk::with(&files.each_ref().map(|(name, bytes)| (*name, &bytes[..])));
    assert_eq!(Arrival::all(&[desk.path("Elf")], None).0[0].name, "elf");
    let animations = desk.bring("Elf", "elf");
    assert_eq!(animations.len(), 4 + 4 + 1);
    assert!(["Idle_up", "Walk_left", "Dead"].iter().all(|name| animations.contains(&name.to_string())));
}

#[test]
fn a_description_comes_with_its_pictures_and_follows_their_new_names() {
    let atlas = br#"{ "frames": { "run_0": { "frame": { "x": 16, "y": 0, "w": 16, "h": 16 } } }, "meta": { "image": "C:\\art\\b.png" } }"#;
    let sheet = b"format = 1\r\nframe_size = [16, 16]\r\n[animations]\r\nspin = { frames = [1] } # quick\r\nfly = { image = 'more/b.png' }\r\n";
    let (one, two) = (figures(1, 1), figures(2, 1));
    let desk = Desk::with(&[
        ("b.json", atlas),
        ("b.png", &two),
        ("a.toml", sheet),
        ("a.png", &two),
        ("more/b.png", &one),
        ("game/assets/sprites/b.png", &one),
    ]);
    assert!(desk.bring("b.png", "fox").contains(&"run".to_owned()));
    assert_eq!(desk.bring("a.png", "owl"), ["spin", "fly"]);
    let copied = fs::read_to_string(desk.path("game/assets/sprites/owl.toml")).unwrap();
    assert_eq!(copied, str::from_utf8(sheet).unwrap().replace("'more/b.png'", "\"owl_b.png\""));
}

#[test]
fn slicing_keeps_the_rest_of_a_sheets_file_and_the_walk_that_it_had_without_saying() {
    let old = "\u{feff}format = 1 # mine\r\nFrame_Size = [16, 16]\r\nrows = [\"down\", \"up\"]\r\n";
    let desk = Desk::with(&[("a.png", &figures(3, 2)), ("a.toml", old.as_bytes())]);
    let mut slicing = Slicing::open(&desk.path("a.toml")).unwrap();
    slicing.add_animation("attack", [3, 2]).unwrap();
    let frame = slicing.frame_at("attack", [3, 2], [2, 1]);
    slicing.set_frames("attack", &[(frame, 50), (Frame::Cell([0, 0]), 80)]).unwrap();
    assert!(slicing.add_animation("Attack", [3, 2]).is_err());
    slicing.save(&mut Files::default()).unwrap();
    let added =
        "\r\n[animations]\r\nwalk = { frames = [0, 1, 2, 1] }\r\nattack = { frames = [2, [0, 0]], ms = [50, 80] }\r\n";
    assert_eq!(fs::read_to_string(desk.path("a.toml")).unwrap(), format!("{old}{added}"));
    let sheet = listing::read_sheet(&desk.path("a.toml")).unwrap();
    assert_eq!(sheet.animations.iter().find(|it| it.name == "attack_up").unwrap().steps, [(5, 50), (0, 80)]);
}

#[test]
fn every_mark_on_a_tileset_is_a_tile_that_the_game_reads() {
    let desk = Desk::with(&[("set.png", &figures(14, 8))]);
    let mut world = room("@...", "");
    world.add_named_tileset("set", &desk.path("set.png").to_string_lossy()).unwrap();
    let mut mark = |mark, first, last, chosen: Option<&str>| {
        let symbol = world.mark(("set", [14, 8]), Area::between(first, last), mark, chosen)?;
        assert_eq!(problems(&world), [""; 0], "{}", world.text());
        Ok::<_, crate::base::Error>((spell::value(&world.root().find(&["tiles", &symbol]).unwrap().value()), symbol))
    };
    for (order, _) in crate::formats::worlds::terrains() {
        let (_, symbol) = mark(Mark::Terrain(order), [0, 0], [0, 0], None).unwrap();
        mark(Mark::MoreVariants, [12, 7], [13, 7], Some(&symbol)).unwrap();
        mark(Mark::MoreFrames, [1, 1], [1, 1], Some(&symbol)).unwrap();
        assert!(mark(Mark::Terrain(order), [13, 0], [13, 0], None).is_err());
    }
    let (_, house) = mark(Mark::Prop, [1, 1], [4, 3], None).unwrap();
    let (entry, _) = mark(Mark::Footprint, [2, 2], [3, 2], Some(&house)).unwrap();
    assert_eq!(entry, r#"{ tileset = "set", tile = [1, 1], size = [4, 3], footprint = [2, 2], offset = [0.5, 0] }"#);
    let (entry, _) = mark(Mark::Animation, [0, 6], [1, 6], None).unwrap();
    assert_eq!(entry, r#"{ tileset = "set", frames = [[0, 6], [1, 6]] }"#);
    let (_, plain) = mark(Mark::Tile, [5, 5], [5, 5], None).unwrap();
    let wall = mark(Mark::Wall, [5, 5], [5, 5], None).unwrap();
    assert_eq!(wall, (r#"{ tileset = "set", tile = [5, 5], solid = true }"#.to_owned(), plain));
    let (_, grass) = mark(Mark::Variants, [0, 7], [2, 7], None).unwrap();
    world.make_basic(&grass, ".").unwrap();
    assert_eq!((world.root().list(&["tiles", ".", "variants"]).len(), world.brush(&grass).fields), (2, None));
}

#[test]
fn a_stamp_is_laid_whole_by_the_pencil_and_repeats_in_a_rectangle_and_a_fill() {
    for (tool, cells, expected) in [
        (Tool::Pencil, [[1, 0], [3, 0]], "@abab. .c.c.. ......"),
        (Tool::Rectangle, [[3, 2], [1, 0]], "@aba.. .c.c.. .aba.."),
        (Tool::Fill, [[1, 0], [1, 0]], "@ababa .c.c.c bababa"),
    ] {
        let (mut tools, mut document) = (Tools::default(), Document::new(room("@..... ...... ......", "")));
        let stamp = Stamp::new(document.source(), "set", Area::of_size([2, 2]), false, |cell| cell != [1, 1]);
        tools.choose_stamp(stamp.unwrap());
        stroke(&mut tools, &mut document, tool, &cells);
        assert_eq!(rows(document.source(), "a", 0), expected);
        assert!(document.undo() && !document.undo());
    }
}

#[test]
fn a_stamp_has_a_symbol_for_each_tile_or_is_refused() {
    let mut world = room(&vec![".".repeat(12); 10].join(" "), "");
    let area = Area::of_size([12, 10]);
    Stamp::new(&world, "set", area, false, |_| true)
        .unwrap()
        .paint(&mut world, ("a", 0), [0, 0], area.cells())
        .unwrap();
    let grid = world.grid("a", 0);
    assert!(
        area.cells()
            .all(|at| world.brush(grid.get(at).unwrap()).field("tile") == Some(&spell::spot(at.map(f64::from))))
    );
    assert!(Stamp::new(&world, "set", Area::of_size([40, 40]), false, |_| true).is_err());
}

#[test]
fn no_tool_changes_a_locked_or_a_hidden_layer_and_each_says_why() {
    for view in [LayerView { locked: true, hidden: false }, LayerView { locked: false, hidden: true }] {
        let world = room("@... ....", "[[screens.a.layers]]\nname = \"trees\"\nmap = \".#..\\n.#..\"\n");
        let (mut tools, mut document) = (Tools::default(), Document::new(world));
        tools.views.set(document.source(), "a", &[LayerView::default(), view]);
        tools.layer = 1;
        for tool in [Tool::Pencil, Tool::Rectangle, Tool::Fill, Tool::Eraser] {
            tools.tool = tool;
            assert!(tools.press(&mut document, [2, 0]).unwrap_err().message().contains("Trees"));
        }
        stroke(&mut tools, &mut document, Tool::Select, &[[1, 0], [1, 1]]);
        tools.copy(&document);
        let deeds: [fn(&mut Tools, &mut Document); 4] = [
            |tools, document| tools.nudge(document, [1, 0]).unwrap(),
            |tools, document| stroke(tools, document, Tool::Paste, &[[3, 0]]),
            |tools, document| stroke(tools, document, Tool::Place("key".into()), &[[1, 1]]),
            |tools, document| {
                tools.selection = Some(Selection::Area(Area::of_size([4, 2])));
                tools.delete(document).unwrap();
            },
        ];
        for deed in deeds {
            deed(&mut tools, &mut document);
            assert!(tools.spared.take().unwrap().contains("Trees"));
            assert_eq!(rows(document.source(), "a", 1), ".#.. .#..");
        }
    }
}

#[test]
fn layers_change_places_with_their_comments_however_they_are_written() {
    let sections = ["[[screens.a.layers]] # low\nmap = \".#\" # one", "[[screens.a.layers]]\nname = \"b\"\nmap = '.~'"];
    let inline = ["{ map = \".#\" }", "{ name = \"b\", map = '.~' }"];
    let as_sections = |[a, b]: [&str; 2]| format!("{a}\n\n{b}\n");
    let as_list = |[a, b]: [&str; 2]| format!("layers = [{a}, {b}]\n");
    for ([a, b], spell) in [(sections, &as_sections as &dyn Fn([&str; 2]) -> String), (inline, &as_list)] {
        let mut world = room("@.", &spell([a, b]));
        world.swap_layers("a", 1).unwrap();
        assert_eq!(world.text(), room("@.", &spell([b, a])).text());
    }
}

#[test]
fn a_deleted_tile_leaves_floor_and_no_tile_that_names_it() {
    let tiles = "[tiles]\nx = { color = \"#111111\" }\ny = { sprite = \"key\", under = \"x\" }\n\"#\" = { color = \"#222222\" }\n";
    let mut world = room("@xy#", &format!("layers = [{{ map = \"..x.\" }}]\n{tiles}"));
    world.remove_tiles(&["x".to_owned(), "#".to_owned()]).unwrap();
    assert_eq!([rows(&world, "a", 0), rows(&world, "a", 1)], ["@.y#", "...."]);
    assert!(world.text().ends_with("[tiles]\ny = { sprite = \"key\" }\n"), "{}", world.text());
}

#[test]
fn the_characters_and_tilesets_of_a_real_pack_are_recognised() {
    let Some(pack) = crate::formats::corpus::folder("art/ninja-adventure") else { return };
    let desk = Desk::with(&[]);
    for (file, name) in [
        ("Characters/OldMan/SpriteSheet.png", "old"),
        ("Characters/NinjaGreen/SeparateAnim", "ninja"),
        ("Monsters/Slime", "ooze"),
    ] {
        desk.bring(&pack.join("Actor").join(file).to_string_lossy(), name);
        let sheet = fs::read_to_string(desk.path(&format!("game/assets/sprites/{name}.toml"))).unwrap();
        assert!(sheet.contains("frame_size = [16, 16]\ncolumns = "), "{name}: {sheet}");
    }
    let (arrivals, _) = Arrival::all(&[pack.join("Backgrounds/Tilesets/TilesetRelief.png")], None);
    assert_eq!((&*arrivals[0].name, arrivals[0].role), ("relief", Role::Tileset));
}
