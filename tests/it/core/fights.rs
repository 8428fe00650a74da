//! Fights, the sword, and what the default rules make of them.

use super::probe::*;
use adventure::prelude::*;
use std::collections::BTreeSet;

const TOUCHING: Vec2 = Vec2::new(CENTRE.x + 11.5, CENTRE.y);

fn tough() -> Stats {
    Stats::monster().with_max_health(1_000_000)
}

#[test]
fn a_monster_attacks_at_first_touch_and_then_every_30_ticks() {
    let mut game = quiet();
    let id = game.context().spawn_monster(Probe::new(tough()).chasing(), CENTRE + Vec2::new(40.3, 0.0));
    wait(&mut game, 140);
    // It has 28.3 pixels to go, at two thirds of a pixel a tick.
    assert_eq!(ticks_of(&game, id, "attack"), [43, 73, 103, 133]);
}

#[test]
fn a_monster_attacks_only_while_the_circles_touch_asleep_or_not() {
    for radius in [1.0, 6.0, 40.0, 150.0] {
        for (gap, attacks) in [(0.1, vec![]), (-0.1, vec![1, 31])] {
            let mut game = quiet();
            let at = CENTRE + Vec2::new(0.6, 0.8) * (radius + game.world().player().radius() + gap);
            let id = game.context().spawn_monster(Probe::new(tough().with_radius(radius)), at);
            wait(&mut game, 40);
            assert_eq!(ticks_of(&game, id, "attack"), attacks, "radius {radius}, gap {gap}");
        }
    }
}

#[test]
fn stepping_away_does_not_reset_the_wait() {
    let mut game = quiet();
    let id = game.context().spawn_monster(Probe::new(tough()), TOUCHING);
    for (at, ticks) in [(TOUCHING, 5), (FAR, 5), (TOUCHING, 25), (FAR, 65), (TOUCHING, 1)] {
        game.context().set_position(id, at);
        wait(&mut game, ticks);
    }
    assert_eq!(ticks_of(&game, id, "attack"), [1, 31, 101]);
}

#[test]
fn attack_and_strike_back_give_the_hits_that_land() {
    let mut game = quiet();
    let player = player_id(&game);
    let from_the_east = |cx: &mut Context, hit: Hit| {
        assert_eq!((hit.source(), hit.direction()), (Some(cx.monsters()[0].id()), Vec2::new(-1.0, 0.0)));
    };
    game.set_prototype_player(Probe::new(Stats::player()).dealing(13).when_hurt(from_the_east));
    let monster = Probe::monster().dealing(8).when_hurt(move |_, hit| assert_eq!(hit.source(), Some(player)));
    let id = game.context().spawn_monster(monster, TOUCHING);
    wait(&mut game, 1);
    assert_eq!((game.world().player().health(), body(&game, id).health()), (92, 87));
}

#[test]
fn the_rules_decide_which_hits_of_a_fight_land() {
    #[derive(Clone)]
    struct OneSided;

    impl Rules for OneSided {
        fn fight(&mut self, cx: &mut Context, fight: Fight) {
            assert_eq!(cx.me(), cx.player());
            cx.hurt(fight.monster.id(), fight.attack.damage + fight.strike_back.damage);
        }
    }

    let mut game = quiet();
    game.set_rules(OneSided);
    game.set_prototype_player(Probe::new(Stats::player()).dealing(13));
    let id = game.context().spawn_monster(Probe::monster().dealing(8), TOUCHING);
    wait(&mut game, 1);
    assert_eq!((game.world().player().health(), body(&game, id).health()), (100, 79));
}

#[test]
fn by_default_both_hits_are_random_and_at_least_1() {
    let (mut attacks, mut answers) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..40 {
        let mut game = quiet().with_seed(seed);
        let id = game.context().spawn_monster(DefaultMonster::default(), TOUCHING);
        wait(&mut game, 1);
        let lost = |body: Body| body.max_health() - body.health();
        attacks.insert(lost(game.world().player()));
        answers.insert(lost(body(&game, id)));
    }
    for losses in [attacks, answers] {
        assert!(losses.len() > 1 && !losses.contains(&0), "{losses:?}");
    }
}

#[test]
fn a_crowd_does_not_push_a_monster_out_of_its_fight() {
    for count in [1, 2, 5, 40, 300] {
        let (mut game, mut dice) = (quiet(), Dice::new(count));
        game.set_prototype_player(Probe::new(Stats::player()).dealing(0));
        let first = game.context().spawn_monster(Probe::new(tough()).chasing().dealing(0), TOUCHING);
        for _ in 1..count {
            let at = CENTRE + dice.direction() * dice.between(30.0, 150.0);
            game.context().spawn_monster(Probe::new(tough()).chasing().dealing(0), at);
        }
        wait(&mut game, 400);
        assert_eq!(ticks_of(&game, first, "attack"), Vec::from_iter((1..=400).step_by(30)), "{count} monsters");
    }
}

#[test]
fn a_fast_monster_attacks_as_long_as_a_step_cannot_clear_both_circles() {
    for speed in [200.0, 600.0, 1200.0] {
        let mut game = quiet();
        let id = game.context().spawn_monster(Probe::new(tough().with_speed(speed)).chasing(), CENTRE + FAR * 0.23);
        wait(&mut game, 100);
        assert!(ticks_of(&game, id, "attack").len() >= 3, "at {speed} pixels a second");
    }
}

#[test]
fn the_sword_strikes_once_a_swing_in_front_and_not_behind() {
    let mut game = quiet();
    hold(&mut game, Vec2::new(1.0, 0.0), 1);
    let at = game.world().player().position();
    let [front, behind, beyond] =
        [20.0, -20.0, 60.0].map(|x| game.context().spawn_monster(Probe::monster(), at + Vec2::new(x, 0.0)));
    game.tick(&Input::new().with_button(Button::Attack));
    wait(&mut game, 30);
    assert_eq!([front, behind, beyond].map(|id| ticks_of(&game, id, "on_hurt").len()), [1, 0, 0]);
    assert!(body(&game, front).position().x > at.x + 25.0);
}

#[test]
fn interact_uses_the_entity_in_front_once_for_each_press() {
    let mut game = quiet();
    let [behind, front, beyond] =
        [-14.0, 14.0, 60.0].map(|y| game.context().spawn(Probe::entity(), CENTRE + Vec2::new(0.0, y)));
    (0..5).for_each(|_| game.tick(&Input::new().with_button(Button::Interact)));
    assert_eq!([behind, front, beyond].map(|id| ticks_of(&game, id, "on_interact")), [vec![], vec![1], vec![]]);
}

#[test]
fn the_default_of_on_interact_passes_the_press_on_whether_it_is_inherited_or_called() {
    #[derive(Clone)]
    struct Inherits;
    impl Entity for Inherits {}

    #[derive(Clone)]
    struct CallsIt;
    impl Entity for CallsIt {
        fn on_interact(&mut self, cx: &mut Context) {
            defaults::entity::on_interact(self, cx);
        }
    }

    let nearer: [(Box<dyn Entity>, &[u64]); 3] =
        [(Inherits.into(), &[1]), (CallsIt.into(), &[1]), (Probe::entity().into(), &[])];
    for (nearer, expected) in nearer {
        let mut game = quiet();
        game.context().spawn(nearer, CENTRE + Vec2::new(0.0, 8.0));
        let further = game.context().spawn(Probe::entity(), CENTRE + Vec2::new(0.0, 14.0));
        game.tick(&Input::new().with_button(Button::Interact));
        assert_eq!(ticks_of(&game, further, "on_interact"), expected);
    }
}

#[test]
fn the_real_keys_change_nothing_while_a_scene_has_control() {
    let interact = Input::new().with_button(Button::Interact);
    for (scene, expected) in [(interact, vec![1, 2]), (Input::new(), vec![])] {
        for keys in [Input::new(), interact] {
            let mut game = quiet();
            let front = game.context().spawn(Probe::entity(), CENTRE + Vec2::new(0.0, 14.0));
            game.context().take_control(Some(scene));
            (0..2).for_each(|_| game.tick(&keys));
            assert_eq!(ticks_of(&game, front, "on_interact"), expected);
        }
    }
}

#[test]
fn the_default_rules_lose_at_0_health_and_win_at_100_defeats() {
    let mut game = Game::new();
    for defeats in 1..=100 {
        assert_eq!(game.outcome(), None);
        let id = game.context().spawn_monster(Probe::monster(), Vec2::splat(20.0));
        game.context().hurt(id, 100);
        wait(&mut game, 1);
        assert_eq!(game.world().defeated(), defeats);
    }
    assert_eq!(game.outcome(), Some(Outcome::Won));
    assert!(!game.world().all::<Pickup>().is_empty(), "a hundred defeats drop something");

    let mut game = Game::new();
    let player = game.world().player();
    for (damage, outcome) in [(player.health() - 1, None), (1, Some(Outcome::Lost))] {
        game.context().hurt(player.id(), damage);
        wait(&mut game, 1);
        assert_eq!(game.outcome(), outcome);
    }
}

#[test]
fn the_default_game_starts_at_once_and_a_monster_comes_every_five_seconds_away_from_the_player() {
    for seed in 0..10 {
        let (mut game, mut dice, mut last) = (Game::new().with_seed(seed), Dice::new(seed), 0);
        let mut movement = Vec2::ZERO;
        for tick in 1..=3600 {
            movement = if tick % 40 == 0 { dice.direction() } else { movement };
            hold(&mut game, movement, 1);
            let player = game.world().player();
            for monster in game.world().monsters() {
                assert!(monster.position().distance(player.position()) > 3.0 * (player.radius() + monster.radius()));
                game.context().remove(monster.id());
                last = tick;
            }
            assert_eq!(game.world().now(), tick);
            assert!(tick - last <= 300, "seed {seed}: none between ticks {last} and {tick}");
        }
    }
}

#[test]
fn a_player_who_stands_still_loses_within_ten_minutes() {
    for (seed, side) in [(0, 100.0), (1, 400.0), (2, 1000.0), (3, 20_000.0)] {
        let mut game = Game::new().with_seed(seed).with_arena(Vec2::splat(side));
        wait(&mut game, 36_000);
        assert_eq!(game.outcome(), Some(Outcome::Lost), "in an arena of {side}");
    }
}
