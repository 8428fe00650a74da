//! The Words page.

use super::{Window, field, room, search};
use crate::editor::ui::editor::Page;
use eframe::egui::{Key, Modifiers, Role};
use egui_kittest::kittest::Queryable;
use std::fs;

const THINGS: &str = r#"{ type = "person", name = "Ann", at = [5, 2], text = "The road is open now." },
{ type = "chest", at = [7, 2], item = "pearl" },"#;

fn wait_for_words(window: &mut Window) {
    window.wait();
    while !window.editor().has_current_words() {
        std::thread::yield_now();
        window.ui.step();
    }
    window.settle();
}

/// The room, on the page, with a new translation into `language`.
fn translating(language: &str) -> Window {
    let mut window = room(THINGS);
    window.click("Words");
    wait_for_words(&mut window);
    search(&mut window, Role::Button, "Add a language", language);
    wait_for_words(&mut window);
    window
}

fn translate(window: &mut Window, label: &str, words: &str) {
    window.retype(Role::MultilineTextInput, label, words);
    wait_for_words(window);
}

#[test]
fn a_translation_is_written_and_undone_and_outlives_an_edit_of_its_original() {
    let mut window = translating("Danish");
    let path = window.folder.path().join("assets/lang/da.po");
    let blank = fs::read_to_string(&path).unwrap();
    window.click("The road is open now.: untranslated");
    translate(&mut window, "Translation", "Vejen er fri.");
    let entry = "msgid \"The road is open now.\"\nmsgstr \"Vejen er fri.\"\n";
    assert!(fs::read_to_string(&path).unwrap().strip_prefix(&blank).unwrap().ends_with(entry));
    window.picture("words");
    window.key(Modifiers::NONE, Key::Escape);
    window.key(Modifiers::COMMAND, Key::Z);
    assert_eq!(fs::read_to_string(&path).unwrap(), blank);
    window.key(Modifiers::COMMAND, Key::Y);
    wait_for_words(&mut window);

    window.click("Go to forge");
    assert_eq!(window.editor().page, Page::Screen);
    window.picture("speech-translated");
    window.retype(Role::MultilineTextInput, "Text", "The old road is open now!");
    assert_eq!(field(&window, "text"), "The old road is open now!");
    window.click("Words");
    wait_for_words(&mut window);
    window.click("The old road is open now!: outdated");
    window.picture("words-outdated");
    window.click("Use it");
    wait_for_words(&mut window);
    assert!(window.shows("The old road is open now!: Vejen er fri."));
}

#[test]
fn a_plural_has_a_box_for_each_form_of_its_language() {
    let mut window = translating("Slovak");
    window.retype(Role::TextInput, "Search the words", "A PEARL");
    assert!(!window.shows("The road is open"));
    window.click("a pearl: untranslated");
    // Other tests' checkers can see this file, so it is written only when it is whole.
    for (label, words) in [("For 1", "perla"), ("For 2, 3, 4", "{count} perly"), ("For 5, 6, 7", "{count} periel")] {
        window.ui.get_by_role_and_label(Role::MultilineTextInput, label).focus();
        window.ui.event(eframe::egui::Event::Text(words.to_owned()));
        window.ui.step();
    }
    wait_for_words(&mut window);
    window.ui.set_size(eframe::egui::vec2(1000.0, 560.0));
    window.picture("words-small");
    let file = fs::read_to_string(window.folder.path().join("assets/lang/sk.po")).unwrap();
    assert!(
        file.ends_with("msgstr[0] \"perla\"\nmsgstr[1] \"{count} perly\"\nmsgstr[2] \"{count} periel\"\n"),
        "{file}"
    );
}

#[test]
fn a_tag_that_is_no_file_name_is_refused() {
    let window = translating("../up");
    assert!(!window.folder.path().join("assets").exists());
    assert!(window.shows("is not a language's tag"));
}
