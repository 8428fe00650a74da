//! Playing from the pointer, editing meanwhile, and the bot's proof and playtest.

use super::*;
use crate::base::Vec2;
use crate::editor::ui::editor::Page;
use crate::sim::Outcome;

/// A key, a door that takes it, and a goal, and a screen that nothing leads to.
const VAULT: &str = r##########"format = 1
[rules]
spawning = false

[screens.yard]
map = """
##########
#........#
#.@.......
#........#
##########"""
edges = { east = "hall" }
entities = [{ type = "key", at = [5, 1] }]

[screens.hall]
map = """
##########
#....#...#
.........#
#....#...#
##########"""
edges = { west = "yard" }
entities = [{ type = "door", at = [5, 2] }, { type = "goal", at = [8, 2] }]

[screens.attic]
map = "....."
"##########;

impl Window {
    /// The game that is shown.
    pub(super) fn played(&self) -> &Game {
        self.editor().play.as_ref().unwrap().game()
    }

    /// Runs frames until the game is in hand, in the world as it now is.
    pub(super) fn wait_for_play(&mut self) {
        self.ui.step();
        while self.editor().play.as_ref().is_some_and(|play| !play.is_in_hand() || play.edit.is_some()) {
            std::thread::yield_now();
            self.ui.step();
        }
        self.settle();
    }

    /// Runs frames until the bot has answered.
    pub(super) fn wait_for_bot(&mut self) {
        while self.editor().trying.proofs.running.is_some() {
            std::thread::sleep(std::time::Duration::from_millis(20));
            self.ui.step();
        }
        self.settle();
    }

    /// Presses F5 with the pointer on `cell` of `screen`.
    fn play_from(&mut self, screen: &str, cell: Cell) {
        self.editor_mut().open_screen(screen);
        self.settle();
        self.ui.event(Event::PointerMoved(self.editor().board().rect(Area::between(cell, cell)).center()));
        self.settle();
        self.key(Modifiers::NONE, Key::F5);
        self.wait_for_play();
    }

    /// Puts `new` in place of `old` in the text, as an edit.
    fn rewrite(&mut self, old: &str, new: &str) {
        let text = crate::editor::model::WorldText::new(&self.text().replace(old, new)).unwrap();
        self.editor_mut()
            .change(|_, document| document.edit("rewrite", |source, _| Ok(std::mem::replace(source, text))).map(drop));
        self.settle();
    }
}

#[test]
fn f5_begins_under_the_pointer_with_the_key_and_the_button_begins_at_the_doorway() {
    let mut window = Window::open(Some(VAULT));
    window.play_from("hall", [3, 3]);
    let world = window.played().world();
    assert_eq!((world.player().position(), world.count("key")), (Vec2::new(56.0, 56.0), 1));
    assert!(window.shows("After a head start, you have: a key"));
    window.click("Back to editing");
    window.click("Play");
    window.wait_for_play();
    assert_eq!(window.played().world().player().position(), Vec2::new(24.0, 40.0));
    window.walk(Key::ArrowRight, |game| game.outcome() == Some(Outcome::Won));
    window.key(Modifiers::NONE, Key::F5);
    window.play_from("attic", [1, 0]);
    assert!(window.shows("No way here is known") && window.text() == VAULT);
}

#[test]
fn items_and_flags_that_the_designer_changes_last_through_a_restart_and_leave_the_world_alone() {
    let mut window = Window::open(Some(VAULT));
    window.play_from("hall", [3, 3]);
    window.click("Items and flags");
    window.picture("holdings");
    window.retype(Role::SpinButton, "Count of key", "3");
    window.key(Modifiers::NONE, Key::Enter);
    window.pick("Give an item", "bomb");
    window.pick("Set a flag", "woken");
    window.click("Restart");
    let world = window.played().world();
    assert_eq!((world.count("key"), world.count("bomb") > 0, world.flag("woken")), (3, true, true));
    window.click("Take away key");
    assert_eq!((window.played().world().count("key"), window.text()), (0, VAULT));
}

#[test]
fn a_stroke_reaches_the_game_beside_it_and_the_keys_go_to_what_was_clicked_last() {
    let mut window = Window::open(Some(VAULT));
    window.play_from("hall", [1, 2]);
    window.click("Edit beside");
    assert!(window.editor().play_has_keys() && !window.editor().play_fills_window());
    window.stroke([3, 1], [3, 3]);
    window.wait_for_play();
    let world = window.played().world();
    assert_eq!((world.player().position(), world.count("key")), (Vec2::new(24.0, 40.0), 1));
    assert_eq!(world.ground(Vec2::new(56.0, 40.0)), crate::space::Ground::Wall);
    window.picture("beside");
    window.ui.key_down(Key::ArrowDown);
    window.settle();
    window.ui.key_up(Key::ArrowDown);
    assert_eq!(window.played().world().player().position(), Vec2::new(24.0, 40.0));
    window.key(Modifiers::COMMAND, Key::Z);
    window.wait_for_play();
    window.ui.get_by_label("The game").click();
    window.settle();
    window.walk(Key::ArrowRight, |game| game.outcome() == Some(Outcome::Won));
    assert_eq!(window.text(), VAULT);
}

#[test]
fn a_broken_edit_is_shown_while_the_game_goes_on_and_a_mended_one_is_taken_up() {
    let mut window = Window::open(Some(VAULT));
    window.play_from("hall", [1, 2]);
    window.click("Edit beside");
    window.rewrite("at = [5, 2] }", "at = [5, 2], locked = 7 }");
    window.wait_for_play();
    let then = window.played().world().now();
    window.settle();
    assert!(window.shows("The game goes on without your last edit") && window.played().world().now() > then);
    window.rewrite("locked = 7 }", "locked = true }, { type = \"coin\", at = [1, 2] }");
    window.wait_for_play();
    assert!(!window.shows("without your last edit") && window.played().world().count("coin") == 1);
}

#[test]
fn a_proof_holds_until_the_world_changes_and_its_win_can_be_watched_and_taken_over() {
    let mut window = Window::open(Some(VAULT));
    window.click("Prove it");
    window.wait_for_bot();
    assert!(window.shows("Proved: the bot wins in"));
    window.picture("proved");
    window.stroke([1, 3], [1, 3]);
    assert!(!window.shows("Proved") && window.shows("but the world has changed since"));
    window.key(Modifiers::COMMAND, Key::Z);
    assert!(window.shows("Proved: the bot wins in"));

    window.click("Watch");
    window.click("Pause");
    while window.played().world().count("key") == 0 {
        window.click("Next step");
    }
    window.picture("watching");
    let then = window.played().world().now();
    window.click("Take over");
    let play = window.editor().play.as_ref().unwrap();
    assert!(play.is_in_hand() && play.driver.game().world().count("key") == 1 && window.played().world().now() > then);
}

#[test]
fn a_bot_that_finds_no_win_leaves_it_not_shown_and_leads_to_where_it_got() {
    let mut window = Window::open(Some(&VAULT.replace("\"key\"", "\"coin\"")));
    window.editor_mut().open_screen("attic");
    window.editor_mut().trying.proofs.bot = crate::checker::bot::Bot::new().with_ticks(3000);
    window.click("Prove it");
    window.wait_for_bot();
    assert!(window.shows("Not shown: the bot found no win") && window.shows("in \"hall\" needs 1 key"));
    let stuck = window.editor().trying.proofs.proof.as_ref().unwrap().played.stuck.clone().unwrap();
    window.click("Go there");
    window.picture("stuck");
    assert_eq!(window.editor().project.document.screen(), stuck.screen);
    window.click("Play there");
    assert_eq!((window.played().world().screen().name(), window.played().world().count("coin")), (&*stuck.screen, 1));
}

#[test]
fn a_playtest_names_each_visited_screen_and_is_marked_as_old_after_an_edit() {
    let mut window = Window::open(Some(VAULT));
    window.click("Playtest");
    window.wait_for_bot();
    assert!(window.shows("Playtest by 12 bots.") && window.shows("Novice: 4 of 4 won"));
    assert_eq!(window.editor().page, Page::Map);
    let playtest = window.editor().trying.proofs.playtest.clone().unwrap();
    assert_eq!(Vec::from_iter(playtest.findings.costs.iter().map(|cost| cost.ticks > 0.0)), [true, true, false]);
    window.picture("playtest");
    window.rewrite("attic", "loft");
    assert!(window.shows("Playtest by 12 bots before your last edits"));
}

#[test]
fn only_the_steps_of_a_long_route_that_are_in_view_are_laid_out() {
    let things = (1..400).map(|x| format!("{{ type = \"{}\", at = [{x}, 0] }}", ["door", "key"][x % 2]));
    let things = Vec::from_iter(things).join(", ");
    let map = format!("@{}", ".".repeat(401));
    let text = format!(
        "format = 1\n[screens.a]\nmap = \"{map}\"\nentities = [{things}, {{ type = \"goal\", at = [401, 0] }}]"
    );
    let mut window = Window::open(Some(&text));
    window.wait_for_checker();
    assert!(window.editor().checking.report.as_ref().unwrap().route().len() >= 398);
    assert!((1..10).contains(&window.ui.query_all_by_label_contains("pick up the key").count()));
}

#[test]
fn shift_f5_shows_the_title_screen_which_an_edit_does_not_bring_back() {
    let mut window = Window::open(Some(&format!("{VAULT}[game]\ntitle = \"Vault\"\ntitle_screen = true\n")));
    let at_title = |game: &Game| game.world().menu::<crate::kit::TitleMenu>().is_some();
    window.key(Modifiers::SHIFT, Key::F5);
    assert!(at_title(window.played()));
    window.walk(Key::Space, |game| !at_title(game));
    window.rewrite("[game]", "[player]\nitems = { coin = 4 }\n[game]");
    window.wait_for_play();
    assert!(!at_title(window.played()) && window.played().world().count("coin") == 4);
    window.click("Restart");
    assert!(at_title(window.played()) && window.played().world().count("coin") == 4);
}

#[test]
fn a_picture_that_is_added_while_the_game_plays_is_drawn_in_it() {
    let pink = crate::base::Color::rgb(251, 7, 133);
    let mut window = Window::open(Some(&VAULT.replace("\"key\",", "\"key\", sprite = \"late_key\",")));
    let shows_it = |window: &mut Window| {
        let image = window.editor_mut().play.as_mut().unwrap().driver.draw([384, 216]).to_image();
        (0..384).any(|x| (0..216).any(|y| image.pixel(x, y) == pink))
    };
    window.key(Modifiers::SHIFT, Key::F5);
    assert!(!shows_it(&mut window));
    let (path, png) = (
        window.editor().project.assets().join("late_key.png"),
        crate::draw::Image::from_pixels(8, 8, [pink; 64]).to_png(),
    );
    window.editor_mut().change(|_, document| document.edit_files("add", |_, files| files.write(&path, &png)));
    window.wait_for_play();
    assert!(shows_it(&mut window));
}

#[test]
fn a_click_on_a_problem_in_a_table_of_the_catalog_goes_to_the_content_page() {
    let mut window = Window::open(Some(&format!("{VAULT}[types.rat]\nlike = \"skeletn\"\n")));
    window.wait_for_checker();
    window.ui.query_all_by_label_contains("skeletn").next().unwrap().click();
    window.settle();
    assert_eq!(window.editor().page, Page::Content);
}
