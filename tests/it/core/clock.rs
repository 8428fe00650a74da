//! The clock, waking, and the order of a tick.

use super::probe::*;
use adventure::prelude::*;

/// The ticks, of the first 20, in which an entity that always answers `wake` is updated.
fn updates_with(wake: Wake) -> Vec<u64> {
    let mut game = quiet();
    let id = game.context().spawn(Probe::entity().updating(move |_| wake), FAR);
    wait(&mut game, 20);
    ticks_of(&game, id, "update")
}

#[test]
fn now_is_0_before_the_first_tick_and_1_during_it() {
    let mut game = quiet();
    game.set_prototype_player(Probe::new(Stats::player()));
    assert_eq!((game.world().now(), TICKS_PER_SECOND), (0, 60));
    wait(&mut game, 1);
    assert_eq!(calls(&game), [(1, player_id(&game), "update")]);
    assert_eq!(game.world().now(), 1);
}

#[test]
fn what_is_spawned_in_a_tick_first_updates_in_the_next() {
    let mut game = quiet();
    let parent = Probe::entity().updating(|cx| {
        if cx.now() == 5 {
            cx.spawn_monster(Probe::monster(), FAR);
        }
        Wake::NextTick
    });
    game.context().spawn(parent, FAR);
    wait(&mut game, 9);
    let late = game.context().spawn(Probe::entity(), FAR);
    wait(&mut game, 3);
    assert_eq!(ticks_of(&game, game.world().monsters()[0].id(), "update"), [6]);
    assert_eq!(ticks_of(&game, late, "update"), [10]);
}

#[test]
fn after_an_outcome_a_tick_changes_nothing_and_the_first_outcome_stands() {
    let mut game = quiet();
    game.context().spawn_monster(Probe::monster().chasing(), FAR);
    let judge = Probe::entity().updating(|cx| {
        if cx.now() == 3 {
            cx.finish(Outcome::Won);
            cx.finish(Outcome::Lost);
        }
        Wake::NextTick
    });
    game.context().spawn(judge, FAR);
    wait(&mut game, 3);
    let seen = |game: &Game| (game.state_hash(), game.world().now(), game.world().bodies(), calls(game));
    let before = seen(&game);
    for button in [Button::Attack, Button::Pause, Button::Interact] {
        game.tick(&Input::new().with_movement(Vec2::new(1.0, 0.0)).with_button(button));
    }
    assert_eq!(seen(&game), before);
    assert_eq!(game.outcome(), Some(Outcome::Won));
}

#[test]
fn only_what_is_due_is_updated() {
    assert_eq!(updates_with(Wake::NextTick), Vec::from_iter(1..=20));
    assert_eq!(updates_with(Wake::After(7)), [1, 8, 15]);
    assert_eq!(updates_with(Wake::At(18)), [1, 18, 19, 20]);
    for never in [Wake::Never, Wake::After(u64::MAX), Wake::At(u64::MAX), Wake::At(u64::MAX - 1)] {
        assert_eq!(updates_with(never), [1], "{never:?}");
    }
}

#[test]
fn a_wake_up_in_the_past_or_the_present_means_the_next_tick() {
    for wake in [Wake::After(0), Wake::At(0), Wake::At(1)] {
        assert_eq!(updates_with(wake), Vec::from_iter(1..=20), "{wake:?}");
    }
}

#[test]
fn bodies_that_wake_each_other_at_once_cannot_loop() {
    let mut game = quiet();
    let waker = Probe::entity().updating(|cx| {
        cx.all::<Probe>().into_iter().for_each(|other| cx.wake(other.id(), Wake::At(cx.now())));
        Wake::Never
    });
    let pair = [(); 2].map(|()| game.context().spawn(waker.clone(), FAR));
    wait(&mut game, 3);
    assert_eq!(pair.map(|id| ticks_of(&game, id, "update")), [[1, 2, 3]; 2]);
}

#[test]
fn ties_wake_in_the_order_queued_however_far_ahead() {
    for due in [5, 1030, 3000] {
        let mut game = quiet();
        let [a, b, c] = [(); 3].map(|()| game.context().spawn(Probe::entity(), FAR));
        wait(&mut game, 1);
        game.context().wake(c, Wake::At(due));
        game.context().wake(a, Wake::At(due));
        wait(&mut game, due - 3);
        game.context().wake(b, Wake::At(due));
        game.context().wake(c, Wake::At(due));
        wait(&mut game, 5);
        assert_eq!(calls(&game)[3..], [c, a, b].map(|id| (due, id, "update")));
    }
}

#[test]
fn of_two_wake_ups_the_earlier_wins_and_the_later_is_dropped() {
    for pair in [[Wake::At(5), Wake::At(9)], [Wake::At(9), Wake::After(4)], [Wake::At(5), Wake::Never]] {
        let mut game = quiet();
        let id = game.context().spawn(Probe::entity(), FAR);
        wait(&mut game, 1);
        pair.into_iter().for_each(|when| game.context().wake(id, when));
        wait(&mut game, 20);
        assert_eq!(ticks_of(&game, id, "update"), [1, 5], "{pair:?}");
    }
}

#[test]
fn the_wake_up_that_an_update_returns_competes_with_one_that_it_asks_for() {
    for (asked, returned) in [(6, 9), (9, 6)] {
        let mut game = quiet();
        let probe = Probe::entity().updating(move |cx| {
            cx.wake(cx.me().id(), Wake::After(asked));
            Wake::After(returned)
        });
        let id = game.context().spawn(probe, FAR);
        wait(&mut game, 15);
        assert_eq!(ticks_of(&game, id, "update"), [1, 7, 13]);
    }
}

#[test]
fn never_lasts_until_a_wake_and_velocity_persists_meanwhile() {
    let mut game = quiet();
    let id = game.context().spawn_monster(Probe::monster(), FAR);
    game.context().set_velocity(id, Vec2::new(30.0, 0.0));
    wait(&mut game, 120);
    assert_near(body(&game, id).position(), FAR + Vec2::new(60.0, 0.0), 0.01);
    game.context().wake(id, Wake::NextTick);
    wait(&mut game, 5);
    assert_eq!(ticks_of(&game, id, "update"), [1, 121]);
}

#[test]
fn a_wake_up_survives_the_removal_of_hundreds_of_others() {
    let mut game = quiet();
    let all: Vec<Id> = (0..600).map(|_| game.context().spawn(Probe::entity(), FAR)).collect();
    wait(&mut game, 1);
    let kept = [all[599], all[3], all[300]];
    kept.into_iter().for_each(|id| game.context().wake(id, Wake::At(10)));
    all.iter().filter(|id| !kept.contains(id)).for_each(|&id| game.context().remove(id));
    wait(&mut game, 20);
    assert_eq!(calls(&game)[600..], kept.map(|id| (10, id, "update")));
}

#[test]
fn a_tick_runs_the_rules_then_updates_then_touches_and_fights_then_the_outcome() {
    #[derive(Clone)]
    struct Noting;

    impl Rules for Noting {
        fn start(&mut self, cx: &mut Context) {
            note(cx, "start");
        }

        fn spawn(&mut self, cx: &mut Context) {
            note(cx, "spawn");
        }

        fn fight(&mut self, cx: &mut Context, _: Fight) {
            note(cx, "fight");
            cx.set_flag("fought", true);
        }

        fn outcome(&self, world: &World) -> Option<Outcome> {
            world.flag("fought").then_some(Outcome::Won)
        }
    }

    let mut game = quiet();
    game.set_rules(Noting);
    game.set_prototype_player(Probe::new(Stats::player()));
    wait(&mut game, 1);
    let player = player_id(&game);
    let monster = game.context().spawn_monster(Probe::monster(), CENTRE + Vec2::new(11.5, 0.0));
    let entity = game.context().spawn(Probe::entity(), CENTRE - Vec2::new(8.0, 0.0));
    wait(&mut game, 5);
    let first = [(1, player, "start"), (1, player, "spawn"), (1, player, "update")];
    let updates = [(2, player, "spawn"), (2, monster, "update"), (2, entity, "update")];
    let touches = [(2, entity, "on_touch"), (2, monster, "attack"), (2, player, "strike_back"), (2, player, "fight")];
    assert_eq!(calls(&game), [&first[..], &updates, &touches].concat());
    assert_eq!((game.outcome(), game.world().now()), (Some(Outcome::Won), 2));
}

#[test]
fn pressed_holds_only_in_the_tick_in_which_a_button_goes_down() {
    let (mut game, item) = (quiet(), Input::new().with_button(Button::Item));
    let seen = [item, item, Input::new(), item].map(|input| {
        game.tick(&input);
        assert_eq!(game.world().input(), input);
        assert!(!game.world().pressed(Button::Attack));
        game.world().pressed(Button::Item)
    });
    assert_eq!(seen, [true, false, false, true]);
}

#[test]
fn pause_stops_the_clock_until_it_is_pressed_again() {
    let (mut game, pause) = (quiet(), Input::new().with_button(Button::Pause));
    let id = game.context().spawn_monster(Probe::monster().chasing(), FAR);
    wait(&mut game, 4);
    let before = body(&game, id);
    (0..3).for_each(|_| game.tick(&pause));
    wait(&mut game, 30);
    assert_eq!((game.world().now(), body(&game, id)), (4, before));
    game.tick(&pause);
    wait(&mut game, 2);
    assert_eq!(ticks_of(&game, id, "update"), [1, 2, 3, 4, 5, 6]);
}
