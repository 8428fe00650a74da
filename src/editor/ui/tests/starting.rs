//! The start page.

use super::*;

impl Window {
    /// Makes a game called `title` from the card `beginning`.
    pub fn make_game(&mut self, beginning: &str, title: &str) {
        self.click(beginning);
        self.retype(Role::TextInput, "In the folder", &self.folder.path().display().to_string());
        self.retype(Role::TextInput, "Name of the game", title);
        self.picture("start");
        self.click("Create the game");
        while self.shows("Making it") {
            std::thread::yield_now();
            self.ui.step();
        }
        self.settle();
    }
}

#[test]
fn a_game_is_made_from_a_template_and_is_then_among_the_recent_ones() {
    let mut window = Window::open(None);
    window.key(Modifiers::COMMAND, Key::N);
    fs::create_dir(window.folder.path().join("games")).unwrap();
    ["Choose…", "games/", "Use this folder"].into_iter().for_each(|label| window.click(label));
    assert!(window.ui.get_by_label("In the folder").value().unwrap().ends_with("games"));
    window.make_game("Crypt", "Old Bones");
    assert_eq!(window.editor().project.path(), window.folder.path().join("old_bones/world.toml"));
    assert!(
        window.text().contains("title = \"Old Bones\"\nid = \"old_bones\"") && !window.editor().project.is_unsaved()
    );
    window.wait();

    window.key(Modifiers::COMMAND, Key::N);
    window.make_game("Empty room", "old bones");
    assert!(window.shows("exists already"));
    window.make_game("Empty room", "Blank");
    assert_eq!(window.editor().project.document.source().screen_names(), ["room"]);
    window.key(Modifiers::COMMAND, Key::N);
    window.click("old_bones/world.toml");
    assert!(window.text().contains("[types.warden]"));
}

#[test]
fn a_generated_dungeon_has_the_screens_that_were_asked_for() {
    let mut window = Window::open(None);
    window.key(Modifiers::COMMAND, Key::N);
    window.click("Generated dungeon");
    window.fill(Role::SpinButton, "Screens", "2");
    window.make_game("Generated dungeon", "Deep");
    assert_eq!(window.editor().project.document.source().screen_names().len(), 2);
}
