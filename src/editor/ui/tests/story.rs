//! Scripts, conditions, movements and dialogue, made through their widgets.

mod words;

use super::Window;
use crate::editor::model::{Area, Cell};
use eframe::egui::{Event, Key, Modifiers, Role, vec2};
use egui_kittest::kittest::Queryable;

/// A room of 12 by 7 tiles with `things`, of which the first is selected.
fn room(things: &str) -> Window {
    let map = format!("############\n#@.........#\n{}############", "#..........#\n".repeat(4));
    let text = format!("format = 1\n[screens.forge]\nmap = \"\"\"\n{map}\n\"\"\"\nentities = [\n{things}\n]\n");
    let mut window = Window::open(Some(&text));
    window.editor_mut().go_to(&["screens", "forge", "entities", "0"].map(str::to_owned));
    window.settle();
    window
}

/// What the file has under `key` of that thing.
fn field(window: &Window, key: &str) -> String {
    let thing = window.editor().project.document.source().thing("forge", 0).unwrap();
    let value = thing.property(key).map(|(_, value)| value.clone()).unwrap_or_default();
    value.as_text().map_or_else(|| crate::editor::model::spell::value(&value), str::to_owned)
}

/// Scrolls to the last widget that has `role` and `label`, and clicks it.
#[track_caller]
fn press(window: &mut Window, role: Role, label: &str) {
    let widget = window.ui.get_all_by_role_and_label(role, label).last().unwrap();
    if widget.rect().bottom() > window.ui.ctx.content_rect().bottom() - 80.0 {
        widget.scroll_to_me();
        window.ui.run_steps(8);
    }
    window.ui.get_all_by_role_and_label(role, label).last().unwrap().click();
    window.settle();
}

/// Types `text`, with Enter for a line break.
pub(super) fn write(window: &mut Window, text: &str) {
    for piece in text.split_inclusive(['\n', '\t']) {
        window.ui.event(Event::Text(piece.trim_end_matches(['\n', '\t']).to_owned()));
        window.settle();
        for (sign, key) in [('\n', Key::Enter), ('\t', Key::Tab)] {
            piece.ends_with(sign).then(|| window.key(Modifiers::NONE, key));
        }
    }
}

/// Opens the list or the menu with `role` and `label`, and takes what is found by `name`.
#[track_caller]
fn search(window: &mut Window, role: Role, label: &str, name: &str) {
    press(window, role, label);
    write(window, &format!("{name}\n"));
}

#[track_caller]
pub(super) fn choose(window: &mut Window, list: &str, entry: &str) {
    press(window, Role::ComboBox, list);
    window.ui.get_by_label(entry).click();
    window.settle();
}

pub(super) fn add_step(window: &mut Window, title: &str) {
    search(window, Role::Button, "Add a step", title);
}

/// Clicks `cell` on the small map of the room.
fn point(window: &mut Window, [x, y]: Cell) {
    let map = window.ui.get_by_label("The map of forge").rect();
    let at = map.min + vec2(x as f32 + 0.5, y as f32 + 0.5) * map.width() / 12.0;
    window.drag(at, at);
}

const SMITH: &str = r##"{ type = "person", name = "Brin", at = [5, 2], script = "# The smith." },"##;

#[test]
fn a_quest_is_built_from_steps_and_lists() {
    let mut window = room(SMITH);
    press(&mut window, Role::Button, "Script");
    window.click("Add a step");
    window.picture("script-menu");
    window.key(Modifiers::NONE, Key::Escape);
    add_step(&mut window, "Ask");
    write(&mut window, "Ore: any?");
    search(&mut window, Role::ComboBox, "Answer 1 sets", "paid");
    press(&mut window, Role::Button, "Answer 1 only if");
    choose(&mut window, "What to test", "Player has");
    search(&mut window, Role::ComboBox, "Item to test", "key");
    add_step(&mut window, "If");
    press(&mut window, Role::Button, "Condition");
    search(&mut window, Role::ComboBox, "Flag to test", "paid");
    window.picture("script-if");
    add_step(&mut window, "Take item");
    search(&mut window, Role::ComboBox, "Item", "key");
    add_step(&mut window, "Walk");
    search(&mut window, Role::ComboBox, "Who", "Brin");
    point(&mut window, [9, 4]);
    window.picture("script-walk");
    add_step(&mut window, "Else");
    add_step(&mut window, "Say");
    write(&mut window, "Come back.");
    let script = "# The smith.\nask Brin: Ore: any? | Yes -> paid if has key | No\n\
        if paid\n  take key\n  walk Brin 9 4\nelse\n  say Come back.\nend";
    assert_eq!(field(&window, "script"), script);
    window.click("Step 2: Ask Brin: Ore: any? | Yes -> paid if has key | No");
    window.picture("script-ask");
    window.ui.set_size(vec2(1000.0, 560.0));
    window.settle();
    window.picture("script-small");
    window.click("Close the script");
    window.stroke([9, 4], [8, 5]);
    assert_eq!(field(&window, "script"), script.replace("9 4", "8 5"));
    window.picture("script-form");
}

#[test]
fn steps_are_moved_copied_and_deleted_and_each_of_those_is_undone() {
    let mut window = room(r#"{ type = "scene", at = [5, 2], script = ["save", "wait 5", "win"] },"#);
    let (before, order) = (window.text().to_owned(), |window: &Window| {
        field(window, "script").replace(['"', '[', ']'], "").replace('\n', ", ")
    });
    press(&mut window, Role::Button, "Script");
    window.click("Step 2: Wait 5 ticks");
    assert_eq!(window.text(), before);
    window.click("Raise step");
    window.click("Duplicate step");
    assert_eq!(order(&window), "wait 5, wait 5, save, win");
    window.key(Modifiers::NONE, Key::Delete);
    let [from, to] = ["Step 1: Wait 5 ticks", "Step 3: Win"].map(|step| window.ui.get_by_label(step).rect().center());
    window.drag(from, to + vec2(0.0, 6.0));
    assert_eq!(order(&window), "save, win, wait 5");
    (0..4).for_each(|_| window.key(Modifiers::COMMAND, Key::Z));
    assert_eq!(window.text(), before);
    assert!(window.shows("Step 1: Save the game"));
}

#[test]
fn an_unfinished_step_is_kept_and_the_world_still_opens() {
    let mut window = room(SMITH);
    press(&mut window, Role::Button, "Script");
    add_step(&mut window, "Give item");
    window.click("Close the script");
    window.wait_for_checker();
    assert!(window.editor().checking.problems().iter().all(|problem| !problem.is_error()));
    assert!(window.shows("Some steps are unfinished"));
    press(&mut window, Role::Button, "Script");
    window.click("Step 2: Give item ?");
    search(&mut window, Role::ComboBox, "Item", "bomb");
    assert_eq!(field(&window, "script"), "# The smith.\ngive bomb");
}

#[test]
fn a_script_is_typed_with_completion_and_its_mistakes_show_at_their_lines() {
    let mut window = room(SMITH);
    press(&mut window, Role::Button, "Script");
    window.click("Text");
    press(&mut window, Role::MultilineTextInput, "Script text");
    write(&mut window, "\nfac\tBr\t ");
    window.click("Complete west");
    write(&mut window, "\nwait long\nremove Bran\ngive bo");
    window.wait_for_checker();
    window.picture("script-text");
    assert!(window.shows("Line 3: This line is not a step; write it as: wait TICKS"));
    assert!(window.shows("Line 4: Nothing has the name \"Bran\"; did you mean \"Brin\"?"));
    window.key(Modifiers::NONE, Key::Escape);
    assert!(window.shows("Close the script") && !window.shows("Complete "));
    assert_eq!(field(&window, "script"), "# The smith.\nface Brin west\n# unfinished: wait long\nremove Bran\ngive bo");
}

#[test]
fn a_condition_is_built_from_rows_and_only_a_right_one_is_written() {
    let mut window = room(r#"{ type = "scene", at = [5, 2], when = "!met" },"#);
    press(&mut window, Role::Button, "+ Group");
    assert_eq!(field(&window, "when"), "!met");
    search(&mut window, Role::ComboBox, "Flag to test", "lever");
    press(&mut window, Role::Button, "Add to the group");
    choose(&mut window, "What to test", "No monster is left");
    assert_eq!(field(&window, "when"), "not met, lever or cleared");
    window.picture("condition");
    press(&mut window, Role::Button, "Type the condition");
    window.retype(Role::TextInput, "When", "(a or");
    assert!(window.shows("is not a condition"));
    assert_eq!(field(&window, "when"), "not met, lever or cleared");
    write(&mut window, " clea\t)");
    assert_eq!(field(&window, "when"), "(a or cleared)");
}

#[test]
fn a_nested_route_is_drawn_by_clicking_and_its_points_are_dragged() {
    let mut window = room(r#"{ type = "slime", at = [5, 2], movement = "patrol(east)" },"#);
    window.picture("patrol");
    choose(&mut window, "Movement", "If the player is near");
    choose(&mut window, "Else", "Follow a route");
    assert_eq!(field(&window, "movement"), "if_near(80, chase, still)");
    press(&mut window, Role::Button, "Draw on the map");
    [[3, 4], [9, 4], [9, 2]].into_iter().for_each(|cell| window.stroke(cell, cell));
    window.picture("route");
    press(&mut window, Role::Button, "Draw on the map");
    window.stroke([9, 4], [8, 5]);
    assert_eq!(field(&window, "movement"), "if_near(80, chase, route(3, 4, 8, 5, 9, 2))");
    window.key(Modifiers::COMMAND, Key::Z);
    assert_eq!(field(&window, "movement"), "if_near(80, chase, route(3, 4, 9, 4, 9, 2))");
}

#[test]
fn a_platforms_route_and_a_teleporters_end_are_pointed_at() {
    let mut window = room(r#"{ type = "platform", at = [5, 2], route = [[8, 2]] },"#);
    press(&mut window, Role::Button, "Draw on the map");
    window.stroke([8, 4], [8, 4]);
    press(&mut window, Role::Button, "Remove point 1");
    assert_eq!(field(&window, "route"), "[[8, 4]]");

    let mut window = room(r#"{ type = "teleporter", at = [5, 2], to_at = [8, 2] },"#);
    press(&mut window, Role::Button, "Point…");
    window.picture("spot");
    let at = window.editor().board().rect(Area::between([2, 4], [2, 4])).center();
    window.drag(at, at);
    assert_eq!(field(&window, "to_at"), "[2, 4]");
}

#[test]
fn words_are_previewed_page_by_page_and_marks_go_round_the_selection() {
    let mut window = room(r#"{ type = "person", name = "Ann", portrait = "elder", at = [5, 2], text = "Hi\n\nBye" },"#);
    assert!(window.shows("Page 1 of 2"));
    press(&mut window, Role::Button, "Next page");
    assert!(window.shows("Page 2 of 2"));
    window.retype(Role::MultilineTextInput, "Text", "Run");
    window.key(Modifiers::COMMAND, Key::A);
    search(&mut window, Role::Button, "+ Colour", "red");
    write(&mut window, " with ");
    search(&mut window, Role::Button, "+ Button", "move");
    assert_eq!(field(&window, "text"), "[color=red]Run[/color] with [button=move]");
    assert!(window.shows("Preview: [color=red]Run") && !window.shows("Page 1"));
    window.picture("speech");
}
