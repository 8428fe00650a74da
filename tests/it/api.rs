//! What a program may take for granted of the API, beyond the signatures that `.ci/api` lists.

use adventure::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Debug;

#[track_caller]
fn comes_back<T: Debug + PartialEq + Serialize + DeserializeOwned>(value: T) {
    assert_eq!(serde_json::from_str::<T>(&serde_json::to_string(&value).unwrap()).unwrap(), value);
}

#[test]
fn the_small_types_can_be_fields_of_a_type_that_is_saved() {
    let (player, way) = (Game::new().world().player(), Vec2::new(0.6, -0.8));
    comes_back((player, player.id(), player.kind(), Stats::monster().with_invulnerability(9)));
    comes_back((Hit::new(3).with_knockback(1.5).with_tag("fire"), Wake::After(7), Ticket::new(1, 2)));
    comes_back((Input::new().with_movement(way).with_button(Button::Item), Button::Pause, Outcome::Won));
    comes_back((Color::rgb(1, 2, 3), DefaultPlayer::default(), DefaultMonster::default(), DefaultRules::default()));
}

#[test]
fn a_type_that_holds_a_monster_can_derive_debug() {
    #[derive(Clone)]
    struct Bat;
    impl Monster for Bat {}

    let held: Option<Box<dyn Monster>> = Some(Bat.into());
    assert!(format!("{held:?}").ends_with("::Bat)"), "{held:?}");
}

#[test]
fn a_loop_over_the_items_can_change_them() {
    let mut game = Game::new();
    let cx = game.context();
    cx.give("key", 2);
    for (item, count) in cx.items() {
        cx.take(&item, count);
    }
    assert_eq!(cx.count("key"), 0);
}

#[test]
fn a_pilot_can_keep_state_and_starts_afresh_for_each_seed() {
    let mut left = 30;
    let pilot = move |_: &World| {
        left -= 1;
        Input::new().with_movement(Vec2::new(if left >= 0 { 1.0 } else { 0.0 }, 0.0))
    };
    let tally = adventure::testing::play_seeds(Game::new, pilot, 40, [3, 3]);
    let mut scripted = Game::new().with_seed(3);
    adventure::testing::run_script(&mut scripted, "30 right \n 10").unwrap();
    assert!(tally.runs().iter().map(|run| run.hash).eq([scripted.state_hash(); 2]));
}

/// A first program, with the imports and the names that beginners bring along.
#[allow(unused_imports)]
mod beside_other_names {
    use adventure::{kit::*, prelude::*, testing::*};
    use serde::{Deserialize, Serialize};
    use std::collections::*;
    use std::error::Error;
    use std::f32::consts::*;
    use std::fmt;
    use std::io::prelude::*;

    #[derive(Clone, Serialize, Deserialize)]
    enum Direction {
        Left,
    }

    #[derive(Clone, Serialize, Deserialize)]
    struct Pickup(Direction);

    impl Entity for Pickup {}

    fn number(text: &str) -> Result<u32, std::num::ParseIntError> {
        text.parse()
    }

    #[test]
    fn the_prelude_gives_way_to_a_programs_own_names() -> Result<(), Box<dyn Error>> {
        let mut game = Game::new();
        game.register_entity("mine", Pickup(Direction::Left));
        let cx = game.context();
        let id = cx.spawn(Pickup(Direction::Left), Vec2::ZERO);
        cx.give("key", number("2")?);
        assert!(cx.take("key", 1), "this is the game's `take`, and not that of `Read`");
        game.load(&game.save()?)?;
        assert!(game.world().is::<Pickup>(id) && !game.world().is::<adventure::Pickup>(id));
        Ok(())
    }
}
