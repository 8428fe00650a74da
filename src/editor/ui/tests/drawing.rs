//! Drawing screens, and keeping the work safe.

use super::*;
use crate::sim::Outcome;

#[test]
fn a_dungeon_of_three_screens_is_made_saved_and_won_with_the_mouse() {
    let mut window = Window::open(None);
    window.stroke([3, 2], [9, 2]);
    window.click("Things");
    window.place("Key", [10, 6]);
    window.click("Add a screen to the east");
    window.place("Monster", [20, 2]);
    window.click("Add a screen to the east");
    window.place("Goal", [4, 6]);
    window.click("Go west to room_2");
    window.place("Door", [23, 6]);
    window.wait_for_checker();
    window.picture("dungeon");
    assert!(window.shows("The world can be won") && window.shows("pick up the key"), "{}", window.text());

    assert!(!window.path().exists());
    window.key(Modifiers::COMMAND, Key::S);
    let saved = fs::read_to_string(window.path()).unwrap();
    assert!(
        saved.contains("#..#######.............#") && saved.contains("{ type = \"door\", at = [23, 6] }"),
        "{saved}"
    );
    assert_eq!(Game::new().check_world(window.path()).problems(), []);

    window.key(Modifiers::NONE, Key::F5);
    assert_eq!(window.editor().play.as_ref().unwrap().driver.game().world().screen().name(), "room_2");
    window.key(Modifiers::NONE, Key::F5);
    window.key(Modifiers::SHIFT, Key::F5);
    window.key(Modifiers::NONE, Key::Tab);
    window.key(Modifiers::NONE, Key::Tab);
    window.walk(Key::ArrowRight, |game| game.outcome() == Some(Outcome::Won));
    window.key(Modifiers::NONE, Key::F5);
    assert!(window.editor().play.is_none() && window.text() == saved);
    assert_eq!(fs::read_to_string(window.path()).unwrap(), saved);
}

#[test]
fn the_keys_copy_paste_delete_undo_and_redo() {
    let mut window = Window::open(Some(MEADOW));
    window.key(Modifiers::NONE, Key::V);
    window.stroke([3, 1], [3, 1]);
    window.ui.event(Event::Copy);
    window.ui.event(Event::Paste("anything".to_owned()));
    window.stroke([7, 1], [7, 1]);
    window.key(Modifiers::NONE, Key::ArrowRight);
    assert!(window.text().contains("  { type = \"key\", at = [8, 1] },\n"));
    window.key(Modifiers::NONE, Key::Delete);
    assert_eq!(window.text(), MEADOW);
    (0..2).for_each(|_| window.key(Modifiers::COMMAND, Key::Z));
    assert!(window.text().contains("at = [7, 1]"));
    window.key(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    assert!(window.text().contains("at = [8, 1]"));
}

#[test]
fn a_cut_takes_the_selection_before_the_next_click_can_change_it() {
    let mut window = Window::open(Some(MEADOW));
    window.key(Modifiers::NONE, Key::V);
    window.stroke([3, 1], [3, 1]);
    window.ui.event(Event::Cut);
    window.ui.step();
    assert!(!window.text().contains("\"key\""), "{}", window.text());
    window.click("Go east to cave");
    window.ui.event(Event::Paste("anything".to_owned()));
    window.stroke([1, 1], [1, 1]);
    assert!(window.text().contains("{ type = \"key\", at = [1, 1] }"), "{}", window.text());
}

#[test]
fn a_games_own_type_is_in_the_palette_and_its_fields_are_in_the_inspector() {
    #[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
    struct Parrot {
        loud: bool,
        text: String,
        words: Vec<String>,
    }
    impl crate::sim::Entity for Parrot {}
    let mut game = Game::new();
    game.register_entity("parrot", Parrot::default());
    let mut window = Window::in_folder(tempfile::tempdir().unwrap(), game);
    window.click("Things");
    window.ui.get_by_label("Parrot").scroll_to_me();
    window.wait();
    window.place("Parrot", [2, 2]);
    window.ui.get_by_role_and_label(Role::CheckBox, "Loud").click();
    window.retype(Role::MultilineTextInput, "Text", "Verb\n\"rare\"");
    window.click("Add to words");
    window.retype(Role::TextInput, "1", "fig");
    let fields = r#"at = [2, 2], loud = true, text = "Verb\n\"rare\"", words = ["fig"] }"#;
    assert!(window.text().contains(fields), "{}", window.text());
    window.ui.get_by_role_and_label(Role::CheckBox, "Loud").click();
    window.settle();
    window.click("Reset words");
    assert!(window.text().contains(r#"at = [2, 2], text = "Verb\n\"rare\"" }"#), "{}", window.text());
}

#[test]
fn looking_at_any_thing_changes_nothing() {
    let classes = Game::new().world().catalog.placeable().into_iter().chain(["dragon".to_owned()]);
    let things: Vec<String> = classes.map(|class| format!("{{ type = {class:?}, at = [1.23456, 0] }}")).collect();
    let text = format!("format = 1\n[screens.a]\nmap = \"@..\"\nentities = [{}]\n", things.join(", "));
    let mut window = Window::open(Some(&text));
    for index in 0..things.len() {
        window.ui.state_mut().open.as_mut().ok().unwrap().tools.selection =
            Some(crate::editor::model::Selection::Thing(index));
        window.settle();
    }
    assert!(window.shows("no such type") && window.text() == text);
}

#[test]
fn screens_are_renamed_added_and_linked_on_the_world_map() {
    let mut window = Window::open(Some(MEADOW));
    window.retype(Role::TextInput, "Name", "glade");
    window.click("World map");
    let renamed = MEADOW
        .replace("meadow", "glade")
        .replace("[screens.glade]", "[renamed]\nscreens = [\n  { meadow = \"glade\" },\n]\n\n[screens.glade]")
        .replace("]\n\n[screens.cave]", "]\nwas = [\"meadow\"]\n\n[screens.cave]");
    assert_eq!(window.text(), renamed);
    window.click("+ Add a separate screen");
    let [from, to] = ["Add a screen south of cave", "Screen room"]
        .map(|label| window.ui.get_by_label_contains(label).rect().center());
    window.drag(from, to);
    assert!(window.text().contains("west = \"glade\", south = \"room\"") && window.text().contains("north = \"cave\""));

    window.click("Things");
    window.place("Teleporter", [2, 2]);
    window.click("World map");
    window.click("Screen cave");
    assert!(window.text().contains("at = [2, 2], to = \"cave\", to_at = [4, 1]"), "{}", window.text());
}

#[test]
fn a_click_on_a_problem_goes_to_it() {
    let mut window = Window::open(Some(&MEADOW.replace("\"monster\", at = [4, 1]", "\"coin\", at = [4, 0]")));
    window.wait_for_checker();
    window.ui.get_by_label_contains("in a wall").click();
    window.settle();
    assert_eq!(window.editor().project.document.screen(), "cave");
    window.click("Remove");
    window.wait_for_checker();
    assert!(!window.shows("in a wall") && !window.text().contains("coin"));
}

#[test]
fn closing_asks_only_about_unsaved_work() {
    let mut window = Window::open(Some(MEADOW));
    assert!(window.try_to_close());
    window.stroke([1, 1], [1, 1]);
    assert!(!window.try_to_close());
    window.click("Cancel");
    assert!(!window.try_to_close());
    window.click("Save changes");
    assert!(window.try_to_close());
    assert_eq!(fs::read_to_string(window.path()).unwrap(), MEADOW.replace("#.@", "##@"));
}

#[test]
fn work_is_offered_back_after_a_crash() {
    let mut window = Window::open(Some(MEADOW));
    window.stroke([1, 1], [1, 1]);
    window.wait();
    std::mem::forget(window.ui);
    let mut window = Window::in_folder(window.folder, Game::new());
    window.key(Modifiers::NONE, Key::Escape);
    window.click("Restore it");
    assert_eq!(window.text(), MEADOW.replace("#.@", "##@"));
}

#[test]
fn another_programs_change_is_loaded_if_that_loses_nothing_and_else_asked_about() {
    let mut window = Window::open(Some(MEADOW));
    let [first, second] = ["2000", "30000"].map(|count| MEADOW.replace("100", count));
    fs::write(window.path(), &first).unwrap();
    window.wait();
    assert_eq!(window.text(), first);
    window.stroke([1, 1], [1, 1]);
    fs::write(window.path(), &second).unwrap();
    window.wait();
    window.key(Modifiers::COMMAND, Key::S);
    assert_eq!(fs::read_to_string(window.path()).unwrap(), second);
    window.click("Overwrite theirs");
    assert_eq!(fs::read_to_string(window.path()).unwrap(), first.replace("#.@", "##@"));
}

#[test]
fn a_broken_file_shows_its_error_until_it_is_mended() {
    let mut window = Window::open(Some("format = 1\n[screens\n"));
    window.key(Modifiers::COMMAND, Key::S);
    assert!(window.shows("my.toml:2:9: this is not valid TOML"));
    assert_eq!(fs::read_to_string(window.path()).unwrap(), "format = 1\n[screens\n");
    fs::write(window.path(), MEADOW).unwrap();
    window.wait();
    assert_eq!(window.text(), MEADOW);
}
