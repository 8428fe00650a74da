//! The tutorial of docs/editor/tutorial.md, step by step, with nothing but the mouse and the keys.

use super::story::{add_step, choose, write};
use super::*;
use crate::formats::corpus;
use std::path::Path;

/// The pictures that the game is made of.
struct Pack {
    /// The folder to add.
    folder: PathBuf,
    /// The names that the hero's sheet, the two monsters' and the elder's get.
    sprites: [&'static str; 4],
    /// The tileset with a path, its columns, and the path's first tile.
    path: (&'static str, i32, Cell),
    /// The one with a tree, its columns, and the tree's corners.
    tree: (&'static str, i32, [Cell; 2]),
    /// How many rows the hero's sheet has before its attack.
    attack_row: i32,
}

impl Window {
    /// Types `text` over what the last box of one line with `label` holds.
    #[track_caller]
    fn put_text(&mut self, label: &str, text: &str) {
        self.fill(Role::TextInput, label, text);
    }

    /// Adds a row to the catalog, which begins as `starter` or else is like it.
    #[track_caller]
    fn new_row(&mut self, what: &str, name: &str, starter: &str) {
        self.press(&format!("New {what}"));
        write(self, name);
        match starter {
            "" => {}
            _ if starter.starts_with(char::is_uppercase) => self.click(&format!("Begin as {starter}")),
            _ => self.pick("or is like", starter),
        }
        self.click("Create");
    }

    /// Places a thing that is found by searching the palette.
    #[track_caller]
    fn find_and_place(&mut self, thing: &str, cells: &[Cell]) {
        self.click("Things");
        self.retype(Role::TextInput, "Search things", thing);
        self.click(thing);
        cells.iter().for_each(|&cell| self.stroke(cell, cell));
    }

    /// Adds a term to the last condition that is called `field`.
    #[track_caller]
    fn require_flag(&mut self, field: &str, flag: &str) {
        self.press(field);
        self.pick("Flag to test", flag);
    }
}

fn bring_in_the_art(window: &mut Window, pack: &Pack) {
    window.click("Art");
    window.drop_files(std::slice::from_ref(&pack.folder));
    window.click("Copy into the game");
    let hero = pack.sprites[0];
    window.press(&format!("Sprite {hero}"));
    window.click("+ attack");
    window.drag_on_sheet(&format!("Frames of {hero}"), 4, [0, pack.attack_row], [0, pack.attack_row]);
    let ((paths, columns, first), (trees, tree_columns, [from, to])) = (pack.path, pack.tree);
    window.press(&format!("Tileset {paths}"));
    window.click("Terrain");
    window.drag_on_sheet(&format!("Tiles of {paths}"), columns, first, first);
    window.press(&format!("Tileset {trees}"));
    window.click("Prop");
    window.drag_on_sheet(&format!("Tiles of {trees}"), tree_columns, from, to);
    window.picture("tutorial-tileset");
}

fn define_the_content(window: &mut Window, [hero, first, second, _]: [&str; 4]) {
    window.click("Content");
    window.reveal(Role::CheckBox, "Title screen").click();
    window.settle();
    window.put_text("Subtitle", "A tale of one stone");
    window.click("World");
    window.pick("Theme", "grass");
    window.click("Player");
    window.pick("Sprite", hero);
    window.press("Set light");

    window.new_row("item", "Potion", "Potion");
    window.new_row("item", "Moonstone", "Treasure");
    window.new_row("type", "Pincher", "Monster");
    window.pick("Sprite", first);
    window.unfold("When it is defeated");
    window.pick("Drop", "potion");
    window.picture("tutorial-monster");
    window.new_row("type", "Shade", "bat");
    window.pick("Sprite", second);
    window.fill(Role::SpinButton, "Health", "12");

    window.new_row("quest", "The moonstone", "");
    window.require_flag("When", "asked");
    window.fill(Role::MultilineTextInput, "Text", "Find it in the cave beyond the woods.");
    window.require_flag("Done", "returned");
}

fn draw_the_screens(window: &mut Window, pack: &Pack) {
    let path = format!("Terrain {:?}", pack.path.2);
    let tree = format!("Prop {:?}", pack.tree.2[0]);
    let paint = |window: &mut Window, tile: &str, strokes: &[[Cell; 2]]| {
        window.click("Tiles");
        window.click(tile);
        strokes.iter().for_each(|&[from, to]| window.stroke(from, to));
    };
    window.click("Screen");
    window.put_text("Name", "village");
    window.click("Add a screen to the east");
    window.put_text("Name", "meadow");
    paint(window, &path, &[[[0, 6], [23, 6]]]);
    paint(window, &tree, &[[[5, 4]; 2], [[17, 10]; 2]]);
    window.find_and_place("Pincher", &[[10, 3], [16, 7]]);
    window.key(Modifiers::NONE, Key::Escape);
    window.click("Add a screen to the east");
    window.put_text("Name", "woods");
    paint(window, &path, &[[[0, 6], [12, 6]], [[12, 6], [12, 0]]]);
    paint(window, &tree, &[[[4, 4]; 2], [[8, 10]; 2], [[16, 5]; 2], [[20, 9]; 2]]);
    window.click("Add a screen to the north");
    for name in ["cave", "grotto"] {
        window.put_text("Name", name);
        window.pick("Theme", "cave");
        window.put_text("Ambient", "#202038");
        window.find_and_place("Shade", &[[7, 4]]);
        window.find_and_place("Light", &[[16, 4]]);
        window.key(Modifiers::NONE, Key::Escape);
        if name == "cave" {
            window.click("Add a screen to the north");
        }
    }
    window.find_and_place("Chest", &[[16, 5]]);
    window.pick("Item", "moonstone");
    window.click("Show lights");
    window.click("Show lights");
    ["Go south to cave", "Go south to woods", "Go west to meadow", "Go west to village"]
        .into_iter()
        .for_each(|way| window.click(way));
    paint(window, &path, &[[[7, 6], [23, 6]], [[11, 6], [11, 5]]]);
    paint(window, &tree, &[[[3, 4]; 2], [[8, 4]; 2], [[19, 4]; 2], [[5, 11]; 2], [[16, 11]; 2]]);
}

fn write_the_quest(window: &mut Window, elder: &str) {
    window.find_and_place("Person", &[[11, 4]]);
    window.put_text("Name", "Edda");
    window.pick("Sprite", elder);
    window.retype(Role::TextInput, "Search things", " ");
    window.picture("tutorial-village");
    window.press("Script");
    add_step(window, "If");
    window.press("Condition");
    choose(window, "What to test", "Player has");
    window.pick("Item to test", "moonstone");
    add_step(window, "Set flag");
    window.pick("Flag", "returned");
    add_step(window, "Say");
    write(window, "The well will shine again!");
    add_step(window, "Win");
    add_step(window, "Else");
    add_step(window, "Set flag");
    window.pick("Flag", "asked");
    add_step(window, "Say");
    write(window, "Please bring me the moonstone.");
    window.picture("tutorial-script");
    window.click("Close the script");
}

/// Makes, proves and exports the game.
fn make(pack: &Pack) {
    let mut window = Window::open(None);
    window.key(Modifiers::COMMAND, Key::N);
    window.picture("tutorial-start");
    window.make_game("Empty room", "Moonwell");
    bring_in_the_art(&mut window, pack);
    define_the_content(&mut window, pack.sprites);
    draw_the_screens(&mut window, pack);
    write_the_quest(&mut window, pack.sprites[3]);

    window.key(Modifiers::COMMAND, Key::S);
    window.click("Prove it");
    window.wait_for_bot();
    assert!(window.shows("Proved: the bot wins in"), "{}", window.text());
    window.click("World map");
    window.picture("tutorial-proved");
    let path = window.editor().project.path().to_owned();
    assert_eq!(Game::new().check_world(&path).problems(), []);
    let mut game = Game::new();
    game.load_world(&path).unwrap();
    assert!(game.world().menu_is_open() && game.window_title() == "Moonwell");
    let source = window.editor().project.document.source();
    assert_eq!(source.screen_names(), ["village", "meadow", "woods", "cave", "grotto"]);
    let script = "if has moonstone\n  set returned\n  say The well will shine again!\n  win\nelse\n  set asked\n  \
        say Please bring me the moonstone.\nend";
    assert_eq!(source.things("village")[0].property("script").unwrap().1.as_text(), Some(script));
    let texts = [
        (&["player", "sprite"][..], pack.sprites[0]),
        (&["types", "pincher", "drop"], "potion"),
        (&["types", "shade", "sprite"], pack.sprites[2]),
        (&["quests", "the_moonstone", "stages", "0", "when"], "asked"),
        (&["quests", "the_moonstone", "done"], "returned"),
        (&["screens", "cave", "ambient"], "#202038"),
    ];
    texts.into_iter().for_each(|(path, text)| assert_eq!(source.root().text(path), Some(text), "{path:?}"));

    if cfg!(target_os = "linux") {
        window.use_idle_player(&[]);
        window.export("Export for the desktop");
        let program = fs::read(path.with_file_name("dist/moonwell")).unwrap();
        let sheet = format!("assets/sprites/{}.toml", pack.sprites[0]);
        assert!(program.windows(sheet.len()).any(|part| part == sheet.as_bytes()));
    }
}

#[test]
fn the_tutorials_game_is_made_proved_and_exported() {
    make(&Pack {
        folder: Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/editor/pack"),
        sprites: ["witch", "crab", "wisp", "elder"],
        path: ("forest", 11, [0, 0]),
        tree: ("forest", 11, [[0, 5], [2, 8]]),
        attack_row: 4,
    });
}

#[test]
fn the_same_game_is_made_from_a_strangers_art_pack() {
    let Some(folder) = corpus::folder("art/ninja-adventure") else { return };
    make(&Pack {
        folder,
        sprites: ["ninja_green_2", "my_slime", "ninja_green", "old_man"],
        path: ("floor", 22, [0, 7]),
        tree: ("nature", 24, [[0, 0], [1, 1]]),
        attack_row: 4,
    });
}
