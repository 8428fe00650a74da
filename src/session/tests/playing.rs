//! Slots, rewinding, the pace and edits to the world.

use super::*;
use crate::sim::Request;

#[test]
fn each_slot_brings_back_its_own_moment() {
    let mut bench = Bench::new(Game::new());
    let mut hashes = Vec::new();
    for slot in 1..=2 {
        bench.play(50);
        bench.session.command(Command::Save);
        assert_eq!(bench.notice(), format!("Saved to slot {slot}"));
        hashes.push(bench.hash());
        bench.session.command(Command::NextSlot);
    }
    bench.session.command(Command::Load);
    assert_eq!(bench.notice(), "Slot 3 is empty");
    for hash in hashes {
        bench.session.command(Command::NextSlot);
        bench.session.command(Command::Load);
        assert_eq!(bench.hash(), hash);
    }
}

#[test]
fn a_damaged_slot_falls_back_to_its_backup_and_says_so() {
    let mut bench = Bench::new(Game::new());
    let first = bench.hash();
    for _ in 0..2 {
        bench.session.command(Command::Save);
        bench.play(20);
    }
    std::fs::write(bench.path("slot-1.save"), "ADV-SA").unwrap();
    bench.session.command(Command::Load);
    assert_eq!(bench.hash(), first);
    assert!(bench.notice().starts_with("Loaded the backup of slot 1: the save is cut short"), "{}", bench.notice());
}

#[test]
fn a_save_that_fails_names_the_type_on_the_screen() {
    let mut bench = Bench::new(beginners_game());
    bench.session.command(Command::Save);
    assert!(bench.notice().contains("Beginner cannot be saved"), "{}", bench.notice());
    assert!(!bench.path("slot-1.save").exists());
}

#[test]
fn an_end_screen_is_not_saved_over_a_game_in_progress() {
    let mut bench = Bench::new(Game::new());
    bench.session.command(Command::Save);
    bench.session.stage.game.context().finish(Outcome::Lost);
    bench.session.command(Command::Save);
    bench.session.command(Command::Load);
    assert_eq!(bench.world().outcome(), None);
}

#[test]
fn a_game_can_ask_for_its_own_save_and_load() {
    #[derive(Clone, serde::Serialize, serde::Deserialize)]
    struct Looping;
    impl Rules for Looping {
        fn update(&mut self, cx: &mut Context) {
            match cx.now() {
                5 => cx.request(Request::Save),
                9 => cx.request(Request::Load),
                _ => {}
            }
        }
    }
    let mut game = Game::new();
    game.register_rules::<Looping>("looping");
    game.set_rules(Looping);
    let mut bench = Bench::new(game);
    bench.idle(11);
    assert_eq!((bench.world().now(), bench.session.take_requests()), (7, Vec::new()));
}

#[test]
fn a_beginners_game_rewinds_from_its_end_screen_and_plays_on() {
    #[derive(Clone)]
    struct Short;
    impl Rules for Short {
        fn outcome(&self, world: &World) -> Option<Outcome> {
            (world.now() == 200).then_some(Outcome::Lost)
        }
    }
    let mut game = beginners_game();
    game.set_rules(Short);
    let mut bench = Bench::new(game);
    bench.play(120);
    let then = bench.hash();
    bench.play(80);
    let end = bench.hash();
    bench.idle(500);
    bench.rewind(40);
    assert_eq!((bench.world().now(), bench.hash(), bench.world().outcome()), (120, then, None));
    bench.play(80);
    assert_eq!(bench.hash(), end);
}

#[test]
fn time_in_a_menu_takes_nothing_from_a_rewind() {
    let mut bench = Bench::new(Game::new());
    bench.idle(100);
    bench.session.command(Command::Pause);
    bench.idle(5000);
    assert!(bench.world().menu_is_open());
    bench.rewind(10);
    assert_eq!((bench.world().now(), bench.world().menu_is_open()), (80, false));
}

#[test]
fn freezing_stepping_and_slowing_set_how_many_ticks_pass() {
    use Command::{Freeze, Slow, Step};
    let mut bench = Bench::new(Game::new());
    for (commands, ticks) in [
        (&[Freeze][..], 0),
        (&[Step, Step], 2),
        (&[Freeze, Slow], 8),
        (&[Slow], 4),
        (&[Slow], 2),
        (&[Slow], 16),
        (&[Step], 1),
    ] {
        let then = bench.world().now();
        commands.iter().for_each(|&command| bench.session.command(command));
        bench.idle(16);
        assert_eq!(bench.world().now() - then, ticks, "after {commands:?}");
    }
}

#[test]
fn a_tap_between_two_slow_ticks_reaches_the_game() {
    let mut bench = Bench::new(Game::new());
    (0..2).for_each(|_| bench.session.command(Command::Slow));
    bench.session.tick(&Input::new().with_button(Button::Item));
    bench.idle(3);
    assert!(bench.world().pressed(Button::Item));
}

#[test]
fn without_the_debug_tools_their_keys_do_nothing() {
    let mut session = Session::new(Game::new().with_debug_tools(false));
    for command in [Command::Freeze, Command::Slow, Command::Step, Command::Inspect, Command::Rewind(true)] {
        session.command(command);
        (0..2).for_each(|_| session.tick(&Input::new()));
    }
    assert_eq!((session.game().world().now(), session.is_inspecting()), (10, false));
}

#[test]
fn an_edit_to_the_walls_keeps_the_bodies_and_one_to_the_things_is_merged() {
    let mut bench = Bench::in_world(Game::new());
    let coins = |bench: &Bench| {
        bench.world().all::<Pickup>().iter().map(|coin| (coin.id(), coin.position().x)).collect::<Vec<_>>()
    };
    bench.idle(5);
    let before = coins(&bench);
    let walled = WORLD.replace("#@.......#", "##@......#") + "\n";
    bench.edit_world(&walled);
    assert_eq!((bench.notice(), coins(&bench), bench.world().now()), ("The world was reloaded", before.clone(), 5));
    assert!(bench.world().fits(bench.world().player().position(), 6.0) && !bench.world().fits(Vec2::splat(24.0), 6.0));
    bench.edit_world(&walled.replace("[8, 1]", "[6,  1]"));
    assert_eq!(coins(&bench), [(before[0].0, 104.0)]);
    bench.session.stage.game.context().go_to("yard", Vec2::new(104.0, 24.0));
    bench.idle(20);
    bench.edit_world(&walled.replace("}]", r#"}, { type = "heart", at = [3, 2] }]"#));
    assert_eq!((bench.world().count("coin"), coins(&bench).len(), coins(&bench)[0].1), (1, 1, 56.0));
}

#[test]
fn a_broken_edit_is_reported_and_the_next_good_one_is_taken() {
    let mut bench = Bench::in_world(Game::new());
    let hash = bench.hash();
    bench.edit_world(&WORLD.replace("coin", "coyne"));
    assert!(bench.notice().starts_with("The world was not reloaded: world.toml, line 10"), "{}", bench.notice());
    assert_eq!(bench.hash(), hash);
    bench.edit_world(&WORLD.replace("yard", "garden"));
    assert_eq!((bench.world().screen().name(), bench.world().all::<Pickup>().len()), ("garden", 1));
}

#[test]
fn holding_inventory_and_nothing_else_skips_a_scene_and_opens_no_inventory() {
    let mut bench = Bench::in_world(Game::new());
    let script: crate::kit::SceneScript = "wait 900\nsay Well.\nset done".parse().unwrap();
    let mut game = bench.session.game().clone();
    script.play(game.context());
    bench = bench.again(game);
    let tab = Input::new().with_button(Button::Inventory);
    bench.hold(tab.with_button(Button::Attack), 60);
    assert!(!bench.world().flag("done"));
    bench.hold(tab, 60);
    assert!(bench.world().flag("done") && !bench.world().menu_is_open());
}
