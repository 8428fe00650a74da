//! The page of content, forms, and lists of names.

use super::*;
use crate::editor::model::Subject;
use crate::editor::model::starting::TEMPLATES;

#[test]
fn a_monster_is_defined_previewed_and_placed_with_no_name_typed_blind() {
    let mut window = Window::open(Some(MEADOW));
    window.click("Content");
    window.click("New type");
    window.ui.event(Event::Text("Cave Goblin".into()));
    window.pick("or is like", "skel");
    window.picture("new-type");
    window.click("Create");
    window.fill(Role::SpinButton, "Health", "33");
    window.reveal(Role::ComboBox, "Sprite").click();
    window.picture("picker");
    window.settle();
    window.ui.event(Event::Text("eld".into()));
    window.settle();
    window.click("elder");
    window.unfold("When it is defeated");
    window.pick("Sets", "Goblin beaten");
    window.pick("Drop", "bow");
    let row = "[types.cave_goblin]\nlike = \"skeleton\"\nhealth = 33\nsprite = \"elder\"\nsets = \"goblin_beaten\"\ndrop = \"bow\"\n";
    assert!(window.text().contains(row), "{}", window.text());
    assert!(window.shows("Default: 20 health.") && window.shows("3.3 hearts"));
    assert_eq!(window.editor().previewed().unwrap().world().monsters()[0].max_health(), 33);
    window.picture("type");

    window.click("Place it");
    window.stroke([7, 1], [7, 1]);
    assert!(window.text().contains("{ type = \"cave_goblin\", at = [7, 1] }"));
    window.picture("thing");
    (0..6).for_each(|_| window.key(Modifiers::COMMAND, Key::Z));
    assert_eq!(window.text(), MEADOW);
}

#[test]
fn a_placed_thing_is_made_a_type() {
    let mut window = Window::open(Some(MEADOW));
    window.click("Things");
    window.place("Bat", [7, 1]);
    window.fill(Role::SpinButton, "Speed", "12,5");
    window.press("Make it a type…");
    window.ui.event(Event::Text("slow bat".into()));
    window.key(Modifiers::NONE, Key::Enter);
    assert!(window.text().contains("[types.slow_bat]\nlike = \"bat\"\nspeed = 12.5\n"), "{}", window.text());
    assert!(window.text().contains("{ type = \"slow_bat\", at = [7, 1] }"));
}

#[test]
fn the_player_starts_with_what_is_picked() {
    let mut window = Window::open(Some(MEADOW));
    window.click("Content");
    window.click("Player");
    window.pick("Add to items", "bow");
    window.fill(Role::SpinButton, "bow", "2");
    assert!(window.text().contains("[player]\nitems = { sword = 1, bow = 2 }\n"), "{}", window.text());
    assert_eq!(window.editor().previewed().unwrap().world().count("bow"), 2);
}

#[test]
fn looking_at_any_content_changes_nothing() {
    let more = "[grounds.bog]\nlike = \"mud\"\n[effects.poison]\n[weathers.petals]\nlike = \"leaves\"\n[loot.purse]\nalways = [{ drop = \"coin\" }]\n";
    let text = format!("{}{more}", TEMPLATES[0].2);
    let mut window = Window::open(Some(&text));
    window.picture("screen");
    let root = window.editor().project.document.source().root().clone();
    let rows = ["types", "items", "quests", "grounds", "effects", "loot", "weathers"]
        .map(|table| vec![table, &root.list(&[table]).last().unwrap().key]);
    for path in rows.into_iter().chain([vec![], vec!["game"], vec!["player"], vec!["ui"]]) {
        window.editor_mut().show_content(Subject::at(&path));
        window.settle();
        window.picture(&format!("content-{}", path.first().unwrap_or(&"world")));
        assert!(window.text() == text && !window.shows("cannot be shown"), "{path:?}");
    }
}

#[test]
fn a_world_with_no_screens_of_its_own_has_every_other_page_and_can_be_played() {
    let mut window = Window::open(Some("format = 1\narena = [300, 200]\n"));
    window.click("Player");
    window.fill(Role::SpinButton, "Health", "30");
    ["Screen", "World map", "Art", "Flags", "Words", "Content"].into_iter().for_each(|page| window.click(page));
    [Key::B, Key::M, Key::Delete, Key::F5].into_iter().for_each(|key| window.key(Modifiers::NONE, key));
    window.wait_for_play();
    assert_eq!(window.played().world().player().max_health(), 30);
    assert_eq!(window.text(), "format = 1\narena = [300, 200]\n\n[player]\nhealth = 30\n");
}

#[test]
fn a_row_that_is_renamed_stays_in_view_and_a_person_is_renamed_in_their_scripts() {
    let text =
        MEADOW.replace("\"key\", at = [3, 1]", "\"person\", at = [3, 1], name = \"Ann\", script = \"face Ann north\"");
    let mut window = Window::open(Some(&format!("{text}[types.imp]\nlike = \"bat\"\n")));
    let rename = |window: &mut Window, new: &str| {
        window.click("Rename…");
        window.fill(Role::TextInput, "New name", new);
    };
    window.key(Modifiers::NONE, Key::V);
    window.stroke([3, 1], [3, 1]);
    window.picture("person");
    rename(&mut window, "Bea");
    assert!(window.text().contains("name = \"Bea\", script = \"face Bea north\""), "{}", window.text());
    ["Content", "Imp"].into_iter().for_each(|label| window.click(label));
    rename(&mut window, "gremlin");
    window.fill(Role::SpinButton, "Health", "3");
    assert!(window.text().contains("[types.gremlin]\nlike = \"bat\"\nhealth = 3\n"), "{}", window.text());
}

#[test]
fn the_verdict_says_when_the_game_cannot_start() {
    let mut window = Window::open(Some(&format!("{}[items.herb]\ndamage = 3\n", TEMPLATES[1].2)));
    window.wait_for_checker();
    assert!(window.shows("The game cannot start: the item \"herb\"") && !window.shows("can be won"));
}
