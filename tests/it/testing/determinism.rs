//! The determinism check.

use super::fails_with;
use crate::core::probe::*;
use adventure::prelude::*;
use adventure::testing::{auto_input, check_determinism};
use serde::{Deserialize, Serialize};
use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{SystemTime, UNIX_EPOCH};

/// A quiet game with innocent monsters, and then `entity`.
fn among(monsters: usize, entity: impl Entity) -> Game {
    let (mut game, mut dice) = (quiet(), Dice::new(0));
    for _ in 0..monsters {
        game.context().spawn_monster(DefaultMonster::default(), dice.point(0.0, 400.0));
    }
    game.context().spawn(entity, FAR);
    game
}

fn clock() -> u32 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap().subsec_micros()
}

/// Hurts monsters in the order of a hash map.
#[derive(Clone)]
struct Turret;

impl Entity for Turret {
    fn update(&mut self, cx: &mut Context) -> Wake {
        let targets: HashMap<Id, Body> = cx.monsters().into_iter().map(|body| (body.id(), body)).collect();
        targets.keys().take(5).for_each(|&id| cx.hurt(id, 1));
        Wake::After(10)
    }
}

#[test]
fn the_default_game_is_deterministic() {
    check_determinism(|| Game::new().with_seed(4), auto_input, 1200).unwrap();
}

#[test]
fn iterating_a_hash_map_is_blamed_on_the_type_that_does_and_not_on_its_victims() {
    for monsters in [30, 400] {
        let message = fails_with(check_determinism(|| among(monsters, Turret), Input::new(), 20), &["Turret"]);
        assert!(!message.contains("DefaultMonster"), "{message}");
    }
}

#[test]
fn a_static_that_only_changes_how_many_random_numbers_are_drawn_is_blamed() {
    static CALLS: AtomicU32 = AtomicU32::new(0);

    #[derive(Clone)]
    struct Counting;

    impl Entity for Counting {
        fn update(&mut self, cx: &mut Context) -> Wake {
            if cx.now() > 70 && CALLS.fetch_add(1, Ordering::Relaxed).is_multiple_of(7) {
                cx.random(0..=1);
            }
            Wake::NextTick
        }
    }

    fails_with(check_determinism(|| among(3, Counting), Input::new(), 200), &["in tick 71", "Counting"]);
}

#[test]
fn a_clock_that_the_rules_read_is_blamed() {
    #[derive(Clone)]
    struct Timed;

    impl Rules for Timed {
        fn spawn(&mut self, cx: &mut Context) {
            cx.spawn(Pickup::coin(), Vec2::splat(clock() as f32 / 1e4));
        }
    }

    let make = || {
        let mut game = quiet();
        game.set_rules(Timed);
        game
    };
    fails_with(check_determinism(make, Input::new(), 10), &["not deterministic", "Timed"]);
    fails_with(check_determinism(|| quiet().with_seed(clock().into()), Input::new(), 10), &["before its first tick"]);
}

#[test]
fn a_hit_from_a_clock_is_blamed_on_the_monster_that_returns_it_and_not_on_the_rules_that_land_it() {
    #[derive(Clone)]
    struct Wild;

    impl Monster for Wild {
        fn attack(&mut self, _: &mut Context) -> Hit {
            Hit::new(clock() + 1).with_knockback(clock() as f32 / 1e4)
        }
    }

    let make = || {
        let mut game = quiet();
        game.context().spawn_monster(Wild, CENTRE + Vec2::new(11.0, 0.0));
        game
    };
    fails_with(check_determinism(make, Input::new(), 5), &["in tick 1", "Wild"]);
}

#[test]
fn state_that_clones_share_is_blamed() {
    #[derive(Clone, Default)]
    struct Sharing(Arc<AtomicU32>);

    impl Entity for Sharing {
        fn update(&mut self, cx: &mut Context) -> Wake {
            cx.set_velocity(cx.me().id(), Vec2::splat(self.0.fetch_add(1, Ordering::Relaxed) as f32));
            Wake::NextTick
        }
    }

    fails_with(check_determinism(|| among(3, Sharing::default()), Input::new(), 10), &["a clone", "Sharing"]);
}

#[test]
fn a_registered_field_that_differs_is_named_but_the_order_of_a_hash_set_is_no_difference() {
    #[derive(Clone, Default, Serialize, Deserialize)]
    struct Score {
        seen: HashSet<u64>,
        by_tick: HashMap<u64, u32>,
        bonus: u32,
    }

    let make = |bonus: fn() -> u32| {
        let scorer = Probe::entity().updating(move |cx| {
            let (now, score) = (cx.now(), cx.state_mut::<Score>());
            score.seen.insert(now);
            score.by_tick.insert(now, 1);
            score.bonus = bonus();
            Wake::NextTick
        });
        let mut game = among(0, scorer);
        game.register_state::<Score>("score");
        game
    };
    check_determinism(|| make(|| 3), Input::new(), 70).unwrap();
    fails_with(check_determinism(|| make(clock), Input::new(), 70), &["by tick 60", "Score::bonus"]);
}
