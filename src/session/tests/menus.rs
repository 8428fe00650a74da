//! The title and pause menus, the list of slots, autosaves and save points.

use super::super::Transfer;
use super::*;
use crate::Slot::{Auto, Number};
use crate::kit::{Dialogue, TitleMenu};

/// The entries of the title and the pause menu, as a window has them.
const START: usize = 0;
const CONTINUE: usize = 1;
const SAVE: usize = 1;
const LOAD: usize = 2;
const RESTART: usize = 4;
const QUIT: usize = 5;

fn enter() -> Input {
    Input::new().with_button(Button::Interact)
}

fn push(x: f32, y: f32) -> Input {
    Input::new().with_movement(Vec2::new(x, y))
}

/// Two screens side by side, with `things` on the first and `keys` in `[game]`.
fn game(keys: &str, things: &str) -> Game {
    let screens = format!("screens.yard = {{ map = \"@...\\n....\", edges.east = 'shed', entities = [{things}] }}");
    let text = format!("format = 1\nrules.spawning = false\n{screens}\nscreens.shed.map = '....'\n[game]\n{keys}");
    let mut game = Game::new();
    game.load_world_text("world.toml", &text).unwrap();
    game
}

fn titled() -> Game {
    game("title_screen = true", "{ type = 'sign', at = [0, 1] }")
}

/// A run at the title screen, after one that saved in slot 1 at tick 20.
fn returning() -> Bench {
    let mut bench = Bench::new(titled());
    bench.click(START);
    bench.idle(20);
    bench.session.command(Command::Save);
    bench.again(titled())
}

fn pause(bench: &mut Bench) {
    bench.session.command(Command::Pause);
    bench.idle(2);
}

#[test]
fn only_a_game_in_play_is_saved_and_a_refusal_says_so() {
    #[derive(Clone, serde::Serialize, serde::Deserialize)]
    struct OwnTitle;
    impl Menu for OwnTitle {
        fn draw(&self, _: &View, _: &mut Canvas) {}
    }
    let mut own = game("", "");
    own.register_menu::<OwnTitle>("title");
    own.context().open_menu(OwnTitle);
    let mut later = game("", "");
    (0..9).for_each(|_| later.tick(&Input::new()));
    later.context().open_menu(TitleMenu::new("Again"));
    for first in [titled(), own, later] {
        let mut bench = returning().again(first);
        bench.idle(5);
        bench.session.command(Command::Save);
        assert_eq!(bench.notice(), "The game has not begun, so it was not saved");
        assert_eq!(bench.slots(), [(Number(1), 20)]);
    }
}

#[test]
fn a_press_that_is_held_on_continue_does_nothing_in_the_loaded_game() {
    let mut bench = returning();
    bench.press(push(0.0, 1.0));
    bench.press(enter());
    assert_eq!((bench.world().now(), bench.world().menu_is_open()), (26, false));
    bench.press(enter());
    assert!(bench.world().menu::<Dialogue>().is_some(), "the sign is in reach");
}

#[test]
fn nor_in_the_menu_that_it_was_saved_with() {
    let mut bench = returning();
    bench.click(CONTINUE);
    pause(&mut bench);
    (0..RESTART).for_each(|_| bench.press(push(0.0, 1.0)));
    bench.session.command(Command::Save);
    let mut bench = bench.again(titled());
    bench.hold(push(0.0, 1.0), 2);
    bench.press(push(0.0, 1.0).with_button(Button::Interact));
    assert_eq!((bench.world().now(), bench.world().menu_is_open()), (20, true));
    bench.press(enter());
    assert!(bench.world().menu::<TitleMenu>().is_some(), "the cursor was still on Restart");
}

#[test]
fn nor_does_one_that_closes_a_menu_or_leaves_an_end_screen() {
    let (mut bench, attack) = (Bench::new(titled()), Input::new().with_button(Button::Attack));
    bench.hold(attack, 6);
    assert_eq!((bench.world().now(), bench.world().input()), (5, Input::new()));
    bench.session.stage.game.context().finish(Outcome::Lost);
    bench.idle(60);
    bench.press(attack);
    assert!(bench.world().menu::<TitleMenu>().is_some());
}

#[test]
fn the_pause_menu_asks_before_progress_is_lost_and_not_when_none_would_be() {
    let mut bench = Bench::new(game("", "")).recording();
    bench.idle(30);
    pause(&mut bench);
    bench.click(RESTART);
    assert_eq!(bench.question(), "Restart?");
    bench.press(enter());
    assert_eq!((bench.question(), bench.world().now()), (String::new(), 30));
    bench.click(QUIT);
    assert_eq!((bench.question(), bench.session.take_requests()), ("Quit?".to_owned(), vec![]));
    bench.answer("Save and quit");
    assert_eq!((bench.slots(), bench.session.take_requests()), (vec![(Number(1), 30)], vec![Request::Quit]));
    bench.click(RESTART);
    bench.idle(7);
    pause(&mut bench);
    bench.click(SAVE);
    assert_eq!(bench.slots(), [(Number(1), 7)]);
    let (replay, hash) = bench.finish();
    assert_eq!(play_back(replay, Game::new()), (None, 0, hash));
}

#[test]
fn a_game_is_not_quit_if_the_save_before_that_fails() {
    let mut bench = Bench::new(beginners_game());
    bench.idle(30);
    pause(&mut bench);
    bench.click(QUIT);
    bench.answer("Save and quit");
    assert!(bench.session.take_requests().is_empty() && bench.notice().starts_with("Not saved"));
}

#[test]
fn a_new_game_takes_an_empty_slot_and_asks_when_there_is_none() {
    let mut bench = returning();
    for ticks in [30, 40, 50] {
        bench.click(START);
        bench.idle(ticks);
        bench.session.command(Command::Save);
        if ticks == 50 {
            bench.click(1);
            assert_eq!(bench.question(), "Overwrite slot 2?");
            assert_eq!(bench.slots(), [(Number(1), 20), (Number(2), 30), (Number(3), 40)]);
            bench.answer("Overwrite");
        }
        bench = bench.again(titled());
    }
    assert_eq!(bench.slots(), [(Number(1), 20), (Number(2), 50), (Number(3), 40)]);
    bench.click(CONTINUE);
    assert_eq!(bench.world().now(), 50);
}

#[test]
fn the_title_menu_lists_the_slots_and_asks_before_it_overwrites_or_deletes_one() {
    let mut bench = returning();
    bench.click(LOAD);
    for question in ["", "Overwrite slot 3?"] {
        bench.click(0);
        bench.answer("Copy");
        bench.answer("Slot 3");
        assert_eq!(bench.question(), question);
    }
    bench.press(Input::new().with_button(Button::Pause));
    bench.click(0);
    bench.answer("Delete");
    assert_eq!((bench.question(), bench.slots().len()), ("Delete slot 1?".to_owned(), 2));
    bench.answer("Delete");
    assert_eq!(bench.slots(), [(Number(3), 20)]);
    bench.click(2);
    bench.answer("New game");
    bench.answer("Overwrite");
    bench.idle(9);
    assert_eq!(bench.slots(), [(Number(3), 20)]);
    bench.session.command(Command::Save);
    assert_eq!(bench.slots(), [(Number(3), 9)]);
}

#[test]
fn a_checkpoint_and_a_new_screen_are_autosaved_beside_the_players_slots_unless_that_is_off() {
    let things = "{ type = 'checkpoint', at = [2, 0] }";
    for (first, is_on) in [
        (game("", things), true),
        (game("autosave = false", things), false),
        (game("", things).with_autosave(false), false),
    ] {
        let mut bench = Bench::new(first);
        bench.session.command(Command::Save);
        for screen in ["yard", "shed"] {
            bench.hold(push(1.0, 0.0), 20);
            bench.live().saver.slots().unwrap();
            bench.idle(60);
            let places = bench.live().saver.slots().unwrap().list().into_iter().map(|(slot, save)| (slot, save.place));
            let expected = [(Number(1), "yard".to_owned())].into_iter().chain(is_on.then(|| (Auto, screen.to_owned())));
            assert_eq!((Vec::from_iter(places), bench.slots()[0].1), (Vec::from_iter(expected), 0));
        }
    }
}

#[test]
fn continue_takes_up_the_autosave_and_a_new_game_asks_before_it_replaces_that() {
    let mut bench = returning();
    bench.click(CONTINUE);
    bench.hold(push(1.0, 0.0), 40);
    let mut bench = bench.again(titled());
    bench.click(START);
    assert_eq!(bench.question(), "Start a new game?");
    bench.press(enter());
    bench.click(CONTINUE);
    assert_eq!(bench.world().screen().name(), "shed");
    bench.session.command(Command::Save);
    assert_eq!(bench.notice(), "Saved to slot 1");
}

#[test]
fn without_quick_saves_only_a_save_point_saves() {
    let mut bench =
        Bench::new(game("quick_save = false\nautosave = false", "{ type = 'checkpoint', saves = true, at = [0, 1] }"));
    bench.idle(5);
    bench.session.command(Command::Save);
    assert!(bench.slots().is_empty() && bench.notice().contains("save points"));
    bench.press(enter());
    assert_eq!(bench.slots(), [(Number(1), 6)]);
    bench.session.command(Command::Load);
    assert_eq!(bench.world().now(), 12);
    pause(&mut bench);
    bench.click(1);
    bench.click(0);
    bench.answer("Load");
    bench.answer("Load");
    assert_eq!(bench.world().now(), 6);
}

#[test]
fn a_slot_goes_out_to_a_file_and_comes_back_and_another_file_is_refused() {
    let mut bench = returning();
    bench.live().has_files = true;
    bench.click(LOAD);
    bench.click(0);
    bench.answer("Export");
    let [Transfer::Export(name, bytes)] = &bench.session.take_transfers()[..] else { panic!("nothing was exported") };
    assert_eq!(name, "adventure-slot-1.save");
    for (file, notice) in [(&b"a letter"[..], "Not imported: this is not a save"), (bytes, "Imported into slot 2")] {
        bench.click(1);
        bench.answer("Import");
        assert_eq!(bench.session.take_transfers(), [Transfer::Import]);
        bench.session.import(file);
        assert!(bench.notice().starts_with(notice), "{}", bench.notice());
    }
    assert_eq!(bench.slots(), [(Number(1), 20), (Number(2), 20)]);
}

#[test]
fn a_run_that_never_starts_leaves_the_old_recording_and_nothing_else() {
    let mut bench = Bench::new(Game::new()).recording();
    bench.idle(70);
    let bench = bench.again(Game::new()).recording().again(Game::new());
    assert_eq!(Replay::open(&bench.path("run.replay")).unwrap().steps.len(), 70);
    assert_eq!(bench.folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn two_runs_that_record_to_one_path_leave_one_whole_recording() {
    let (mut first, mut second) =
        (Bench::new(Game::new().with_seed(1)).recording(), Bench::new(Game::new().with_seed(2)));
    second.session.record_to(&first.path("run.replay")).unwrap();
    for _ in 0..4 {
        first.play(70);
        second.play(50);
    }
    let hash = second.hash();
    drop(second);
    assert_eq!(play_back(first.finish().0, Game::new()), (None, 0, hash));
}

#[test]
fn the_second_half_of_a_double_click_answers_nothing() {
    let mut bench = Bench::new(game("", ""));
    bench.idle(30);
    pause(&mut bench);
    bench.click(RESTART);
    bench.idle(9);
    bench.hold(Input::new().with_click(2), 1);
    assert_eq!(bench.question(), "Restart?");
    bench.idle(20);
    bench.hold(Input::new().with_click(2), 1);
    assert_eq!(bench.world().now(), 0);
}

/// A game with no title screen, after a run that played for over a minute, and then did `last`.
fn after_a_long_run(last: impl FnOnce(&mut Bench)) -> Bench {
    let mut bench = Bench::new(game("", ""));
    bench.idle(4000);
    last(&mut bench);
    bench.again(game("", ""))
}

#[test]
fn with_no_title_screen_a_new_run_replaces_neither_the_slot_nor_the_autosave_of_a_long_one() {
    let mut bench = after_a_long_run(|bench| bench.session.command(Command::Save));
    bench.session.command(Command::Save);
    assert_eq!(bench.slots(), [(Number(1), 4000), (Number(2), 0)]);

    let mut bench = after_a_long_run(|bench| bench.hold(push(1.0, 0.0), 40));
    let [(Auto, long)] = bench.slots()[..] else { panic!("there is no autosave") };
    bench.hold(push(1.0, 0.0), 40);
    assert_eq!(bench.slots(), [(Number(2), long), (Auto, long - 4000)]);
}

#[test]
fn what_a_game_asks_for_after_a_save_waits_until_that_has_a_slot() {
    #[derive(Clone, serde::Serialize, serde::Deserialize)]
    struct Leaving;
    impl Rules for Leaving {
        fn start(&mut self, cx: &mut Context) {
            [Request::Save, Request::Quit].into_iter().for_each(|request| cx.request(request));
        }
    }
    let mut leaving = titled();
    leaving.register_rules::<Leaving>("leaving");
    leaving.set_rules(Leaving);
    let mut bench = returning().again(leaving);
    [2, 3].into_iter().for_each(|number| bench.live().saver.slots().unwrap().copy(Number(1), Number(number)).unwrap());
    bench.click(START);
    bench.idle(2);
    assert_eq!(bench.session.take_requests(), []);
    bench.click(2);
    bench.answer("Overwrite");
    assert_eq!((bench.session.take_requests(), bench.slots()[2]), (vec![Request::Quit], (Number(3), 1)));
}
