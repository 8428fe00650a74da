//! Scripts, running until a condition, and many seeds.

use super::fails_with;
use crate::core::probe::*;
use adventure::prelude::*;
use adventure::testing::{Script, auto_input, play_seeds, run, run_script, run_until};

#[test]
fn a_script_holds_each_line_for_its_ticks() {
    let script = Script::parse("2 right # go\n\n0 down\n1 up left attack\n1\n1 left right next_item custom3").unwrap();
    let right = Input::new().with_movement(Vec2::new(1.0, 0.0));
    let swing = Input::new().with_movement(Vec2::new(-1.0, -1.0)).with_button(Button::Attack);
    let own = Input::new().with_button(Button::NextItem).with_button(Button::Custom(3));
    assert_eq!(script.ticks(), 5);
    assert_eq!(
        [0, 1, 2, 3, 4, 5].map(|tick| script.input(tick)),
        [right, right, swing, Input::new(), own, Input::new()]
    );
}

#[test]
fn a_script_as_people_save_it_reads_like_a_clean_one() {
    let clean = Script::parse("60 right\n5 up attack\n").unwrap();
    for text in
        ["\u{feff}60 right\r\n5 up attack\r\n", "60 RIGHT\r5 Up, Attack", "\n  60\tright  \n#\n5\u{a0}attack up"]
    {
        assert_eq!(Script::parse(text).unwrap(), clean, "{text:?}");
    }
}

#[test]
fn a_bad_script_names_the_line_and_the_cause() {
    fails_with(Script::parse("1 up\r\n\r\n5 rihgt"), &["line 3, column 3", "did you mean \"right\""]);
    fails_with(Script::parse("5 jump"), &["\"jump\"", "attack, item"]);
    for count in ["right", "-5", "1.5", "60right", "99999999999999999999"] {
        fails_with(Script::parse(&format!("1\n{count} up")), &["line 2, column 1", count]);
    }
    fails_with(Script::parse("18446744073709551615\n1"), &["line 2", "too long"]);
    fails_with(Script::parse("60 right 30 up"), &["column 10", "line of its own"]);
}

#[test]
fn run_script_plays_it_all_or_on_an_error_nothing() {
    let mut game = quiet();
    fails_with(run_script(&mut game, "10 right\n10 sideways"), &["line 2"]);
    run_script(&mut game, "60 right\n30 up\n10").unwrap();
    let player = game.world().player();
    assert_eq!(game.world().now(), 100);
    assert_near(player.position(), CENTRE + Vec2::new(1.0, -0.5) * player.speed(), 0.05);
}

#[test]
fn run_until_stops_in_the_first_tick_in_which_the_condition_holds() {
    let (mut game, right) = (quiet(), Input::new().with_movement(Vec2::new(1.0, 0.0)));
    let past = |x: f32| move |world: &World| world.player().position().x > CENTRE.x + x;
    assert_eq!(run_until(&mut game, right, 10, past(15.0)), Ok(10));
    assert_eq!(run_until(&mut game, right, 0, past(15.0)), Ok(0));
    fails_with(run_until(&mut game, right, 10, past(100.0)), &["within 10 ticks", "532, 500"]);
    game.context().finish(Outcome::Lost);
    fails_with(run_until(&mut game, right, 10, past(100.0)), &["lost after 0 ticks"]);
    assert_eq!(run(&mut game, right, 10), 0);
}

#[test]
fn a_menu_cannot_hang_a_run_and_the_automatic_player_dismisses_it() {
    let mut game = quiet();
    fails_with(run_until(&mut game, Script::parse("1 pause").unwrap(), 50, |world| world.now() > 0), &["menu is open"]);
    run_until(&mut game, auto_input, 50, |world| world.now() > 0).unwrap();
}

#[test]
fn many_seeds_go_as_each_does_alone() {
    let tally = play_seeds(Game::new, auto_input, 400, [5, 0, 9]);
    assert_eq!((tally.runs().len(), tally.unfinished()), (3, 3));
    for (seed, found) in [5, 0, 9].into_iter().zip(tally.runs()) {
        let mut game = Game::new().with_seed(seed);
        run(&mut game, auto_input, 400);
        assert_eq!((found.seed, found.tick, found.hash), (seed, 400, game.state_hash()));
    }
}

#[test]
fn a_tally_counts_each_way_to_end_and_a_panic_spoils_only_its_seed() {
    let make = || {
        let mut game = quiet();
        let fate = Probe::entity().updating(|cx| {
            match cx.random(0..=3) {
                0 => cx.finish(Outcome::Won),
                1 => cx.finish(Outcome::Lost),
                2 => panic!("a planted fault"),
                _ => {}
            }
            Wake::Never
        });
        game.context().spawn(fate, FAR);
        game
    };
    let mut expected = [0; 4];
    (0..16).for_each(|seed| expected[Game::new().with_seed(seed).context().random(0..=3) as usize] += 1);
    let tally = play_seeds(make, Input::new(), 3, 0..16);
    assert_eq!([tally.won(), tally.lost(), tally.panicked(), tally.unfinished()], expected);
    let [won, lost, panicked, unfinished] = expected;
    let head = format!("16 seeds: {won} won, {lost} lost, {unfinished} unfinished, {panicked} panicked\n");
    assert!(tally.to_string().starts_with(&head) && tally.to_string().ends_with("tick 1: a planted fault"), "{tally}");
}
