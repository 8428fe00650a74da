//! The check that saves are whole.

use super::fails_with;
use adventure::prelude::*;
use adventure::testing::{auto_input, check_saves};
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

/// What a [`Forgetful`] does with the count that its saves leave out.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Use {
    Nothing,
    HurtThePlayer,
    Draw,
}

#[derive(Clone, Serialize, Deserialize)]
struct Forgetful {
    purpose: Use,
    #[serde(skip)]
    count: u32,
}

impl Entity for Forgetful {
    fn update(&mut self, cx: &mut Context) -> Wake {
        self.count += 1;
        if self.purpose == Use::HurtThePlayer && self.count == 12 {
            cx.hurt(cx.player().id(), 1);
        }
        Wake::NextTick
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        canvas.circle(
            view.me().position(),
            if self.purpose == Use::Draw { self.count as f32 } else { 3.0 },
            Color::WHITE,
        );
    }
}

/// The default game with a slime and `entity`, which is registered.
fn with<T: Entity + Clone + Serialize + serde::de::DeserializeOwned>(entity: T) -> Game {
    let mut game = Game::new();
    game.register_entity("planted", entity.clone());
    game.context().spawn_monster(DefaultMonster::default(), Vec2::splat(30.0));
    game.context().spawn(entity, Vec2::splat(100.0));
    game
}

fn forgetful(purpose: Use) -> adventure::Result<()> {
    check_saves(|| with(Forgetful { purpose, count: 0 }), Input::new(), 20)
}

#[test]
fn the_default_game_and_a_skipped_field_that_changes_nothing_pass() {
    check_saves(Game::new, auto_input, 240).unwrap();
    forgetful(Use::Nothing).unwrap();
}

#[test]
fn a_skipped_field_is_blamed_on_its_type_and_not_on_its_victim() {
    let message = fails_with(forgetful(Use::HurtThePlayer), &["Forgetful", "tick 12"]);
    assert!(!message.contains("Default"), "{message}");
    fails_with(forgetful(Use::Draw), &["Forgetful", "looks different"]);
}

#[test]
fn a_skipped_field_of_game_wide_state_is_blamed_on_the_state_and_not_on_its_reader() {
    #[derive(Clone, Default, Serialize, Deserialize)]
    struct Combo(#[serde(skip)] u32, u8);

    #[derive(Clone, Serialize, Deserialize)]
    struct Reader(u32);

    impl Entity for Reader {
        fn update(&mut self, cx: &mut Context) -> Wake {
            cx.state_mut::<Combo>().0 += 1;
            self.0 = cx.state_mut::<Combo>().0;
            Wake::NextTick
        }
    }

    let make = || {
        let mut game = with(Reader(0));
        game.register_state::<Combo>("combo");
        game
    };
    let message = fails_with(check_saves(make, Input::new(), 10), &["Combo", "tick 2"]);
    assert!(!message.contains("Reader"), "{message}");
    fails_with(check_saves(|| with(Reader(0)), Input::new(), 10), &["after tick 1", "Combo", "not registered"]);
}

#[test]
fn a_hash_set_that_is_kept_and_iterated_is_blamed() {
    #[derive(Clone, Serialize, Deserialize)]
    struct Picker(HashSet<u32>);

    impl Entity for Picker {
        fn update(&mut self, cx: &mut Context) -> Wake {
            let order = self.0.iter().fold(0_u64, |sum, &item| sum.wrapping_mul(31).wrapping_add(item.into()));
            Wake::After(cx.now() + order / 2)
        }
    }

    fails_with(check_saves(|| with(Picker((0..40).collect())), Input::new(), 10), &["all of", "Picker"]);
}

#[test]
fn a_game_that_differs_with_no_save_is_called_not_deterministic() {
    #[derive(Clone, Serialize, Deserialize)]
    struct Drifter;

    impl Entity for Drifter {
        fn update(&mut self, _: &mut Context) -> Wake {
            Wake::At(std::time::UNIX_EPOCH.elapsed().unwrap().as_nanos() as u64)
        }
    }

    fails_with(check_saves(|| with(Drifter), Input::new(), 10), &["not deterministic", "Drifter"]);
}
