//! Flags, renaming and deleting.

use super::super::editor::Page;
use super::*;
use crate::editor::model::Selection;
use crate::editor::model::keys::Kind;
use eframe::egui::Shape;

const WORLD: &str = r#"format = 1
theme = "dungeon"
rules = { spawning = false }

[types.goblin]
like = "skeleton"
drop = "herb"

[items.herb]
heal = 20

[quests.gate]
title = "The gate"
stages = [{ text = "Open the gate." }]
done = "lever"

[screens.hall]
map = """
############
#@.....#...#
#...........
#......#...#
############
"""
edges = { east = "vault" }
entities = [
  { type = "switch", at = [3, 3], sets = "lever" },
  { type = "door", at = [7, 2], when = "lever", locked = false },
  { type = "goblin", at = [9, 1], sets = "slain" },
]

[screens.vault]
map = """
########
#......#
.......#
#......#
########
"""
edges = { west = "hall" }
entities = [
  { type = "chest", at = [5, 1], item = "herb", when = "lever, levre" },
  { type = "goblin", at = [3, 3] },
  { type = "goal", at = [6, 3] },
]
"#;

impl Window {
    /// One on the Flags page of [`WORLD`].
    fn on_flags() -> Window {
        let mut window = Window::open(Some(WORLD));
        window.editor_mut().page = Page::Flags;
        window.settle();
        window
    }

    /// Whether `words` are painted anywhere.
    fn paints(&self, words: &str) -> bool {
        self.ui.output().shapes.iter().any(|it| matches!(&it.shape, Shape::Text(text) if text.galley.text() == words))
    }
}

#[test]
fn the_flags_page_says_who_sets_and_who_reads_each_flag() {
    let mut window = Window::on_flags();
    window.click("Flag lever");
    window.picture("flags");
    for who in ["Switch at 3, 3 in hall", "Door at 7, 2 in hall", "Chest at 5, 1 in vault", "Quest gate"] {
        window.ui.get_by_role_and_label(Role::Link, who);
    }
    assert!(window.paints("never set") && window.paints("never read"));
    window.click("Flag levre");
    assert!(window.shows("Nothing in this world sets it") && !window.shows("Switch at"));
    window.retype(Role::TextInput, "Search flags", "SLA");
    assert!(window.shows("Flag slain") && !window.shows("Flag lever"));
    assert_eq!(window.text(), WORLD);
}

#[test]
fn a_click_on_a_reader_of_a_flag_selects_it_on_its_screen() {
    let mut window = Window::on_flags();
    window.ui.get_by_role_and_label(Role::Link, "Chest at 5, 1 in vault").click();
    window.settle();
    let editor = window.editor();
    assert_eq!((editor.page, editor.project.document.screen()), (Page::Screen, "vault"));
    assert!(editor.tools.selection == Some(Selection::Thing(0)) && window.paints("lever: set in hall"));
}

#[test]
fn a_flag_is_renamed_from_its_page_as_one_step_and_a_taken_name_is_refused() {
    let mut window = Window::on_flags();
    window.click("Rename…");
    window.ui.event(Event::Text("slain".to_owned()));
    window.settle();
    window.key(Modifiers::NONE, Key::Enter);
    assert!(window.shows("There is already a flag called \"slain\"") && window.text() == WORLD);
    window.retype(Role::TextInput, "New name", "gate_open");
    window.picture("rename");
    assert!(window.shows("4 uses will be mended. Old saves keep working."));
    window.click("Rename everywhere");
    let table = "[renamed]\nflags = [\n  { lever = \"gate_open\" },\n]\n\n";
    assert_eq!(
        window.text().replace(table, "§"),
        WORLD.replace("\"lever", "\"gate_open").replace("[types.", "§[types.")
    );
    assert!(window.shows("Flag gate_open") && window.shows("Switch at 3, 3 in hall"));
    window.key(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.text(), WORLD);
}

#[test]
fn players_read_the_new_name_of_an_item_only_if_that_is_asked_for() {
    for (is_kept, expected) in [(true, "a herb"), (false, "a moon leaf")] {
        let mut window = Window::on_flags();
        window.editor_mut().ask_to_rename(Kind::Item, "herb");
        window.settle();
        window.retype(Role::TextInput, "New name", "moon_leaf");
        window.picture("rename-item");
        if !is_kept {
            window.ui.get_by_role_and_label(Role::CheckBox, "Players still read \"herb\"").click();
            window.settle();
        }
        window.click("Rename everywhere");
        assert_eq!(window.editor().game.world().describe_item("moon_leaf", 1), expected);
    }
}

#[test]
fn deleting_says_what_uses_a_type_and_can_take_its_things_along() {
    let mut window = Window::open(Some(WORLD));
    window.editor_mut().ask_to_delete(Kind::Type, "goblin");
    window.settle();
    window.picture("delete");
    assert!(
        window.shows("Goblin at 9, 1 in hall") && window.shows("Goblin at 3, 3 in vault") && window.text() == WORLD
    );
    window.click("Delete with 2 placed things");
    assert!(!window.text().contains("goblin"));
    window.editor_mut().ask_to_delete(Kind::Quest, "gate");
    window.settle();
    assert!(!window.text().contains("gate"), "nothing uses it, so nothing is asked");
    (0..2).for_each(|_| window.key(Modifiers::COMMAND, Key::Z));
    assert_eq!(window.text(), WORLD);
}

#[test]
fn the_lines_of_a_selected_thing_say_where_else_its_flag_is_read() {
    let (mut window, label) = (Window::open(Some(WORLD)), "lever: read in vault, quest gate");
    assert!(!window.paints(label));
    window.editor_mut().tools.selection = Some(Selection::Thing(0));
    window.settle();
    window.picture("lines");
    assert!(window.paints(label) && !window.paints("slain: never read"));
    window.click("View");
    window.ui.get_by_role_and_label(Role::CheckBox, "Lines of all flags").click();
    window.settle();
    assert!(window.paints("slain: never read"));
}

#[test]
fn a_flag_is_followed_on_the_world_map_until_its_lines_are_hidden() {
    let mut window = Window::on_flags();
    window.click("Show on the world map");
    window.picture("lines-map");
    assert!(window.editor().page == Page::Map && window.paints("lever"));
    window.click("Hide the lines of lever");
    assert!(!window.paints("lever"));
}
