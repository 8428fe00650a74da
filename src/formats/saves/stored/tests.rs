//! Stored games that no game could have written.

use super::{StoredScreens, StoredState};
use crate::base::{Random, Result};
use crate::codec::cbor;
use crate::prelude::*;
use ciborium::Value;

/// A game with something in every part of the stored form.
fn busy_game() -> Game {
    let mut game = Game::new().with_seed(3);
    game.load_world_text("meadow.toml", include_str!("../../../../tests/samples/worlds/meadow.toml")).unwrap();
    let cx = game.context();
    let ids = [40.0, 50.0].map(|x| cx.spawn_monster(DefaultMonster::default(), Vec2::new(x, 24.0)));
    cx.set_checkpoint(Vec2::new(30.0, 24.0));
    cx.set_flag("seen", true);
    cx.give("coin", 2);
    (0..3).for_each(|_| game.tick(&Input::new().with_button(Button::Attack)));
    let cx = game.context();
    cx.hurt(ids[1], Hit::new(1).with_knockback(50.0));
    cx.wake_on_change();
    cx.go_to("cave", Vec2::new(8.0, 24.0));
    cx.set_camera_focus(Some(Vec2::ZERO));
    cx.take_control(Some(Input::new()));
    cx.particles(crate::Particles::new(Color::WHITE), Vec2::new(40.0, 24.0));
    game
}

fn stored(game: &Game) -> (StoredScreens, StoredState) {
    (StoredScreens::of(game.cx.screens()), StoredState::of(&game.cx).unwrap())
}

fn restored((screens, state): (StoredScreens, StoredState), like: &Game) -> Result<Game> {
    let mut game = like.clone();
    game.cx = state.restore(screens.restore(like.world(), &[])?, &like.cx)?;
    Ok(game)
}

#[test]
fn each_impossible_thing_is_refused_by_name() {
    type Fault = fn(&mut StoredScreens, &mut StoredState);
    fn columns(state: &mut StoredState) -> &mut super::bodies::Columns {
        state.bodies[0].columns.as_mut().unwrap()
    }
    let faults: [(&str, Fault); 18] = [
        ("no screens", |screens, _| screens.0.clear()),
        ("one name", |screens, _| screens.0[1].name = "meadow".into()),
        ("no size", |screens, _| screens.0[0].size.x = f32::NAN),
        ("do not fit", |screens, _| screens.0[0].tile_size.x = 1e9),
        ("leads nowhere", |screens, _| screens.0[0].edges[0].to = 2),
        ("screen is missing", |_, state| state.screen = 2),
        ("screen is missing", |_, state| state.journey = Some((2, Vec2::ZERO))),
        ("run out", |_, state| state.last_id = u64::MAX),
        ("clocks disagree", |_, state| state.bodies[1].clock = 99),
        ("one id", |_, state| state.last_id = 1),
        ("no player", |_, state| state.bodies[0].columns = None),
        ("out of order", |_, state| columns(state).id.0.swap(1, 2)),
        ("part of a body", |_, state| columns(state).due.0.truncate(1)),
        ("not a number", |_, state| columns(state).position.0[1].y = f32::INFINITY),
        ("impossible size", |_, state| columns(state).radius.0[1] = -1.0),
        ("impossible stats", |_, state| columns(state).gait.0[1] = 3),
        ("input is impossible", |_, state| state.input[0] = 9.0f32.to_bits()),
        ("as the rules", |_, state| state.rules = state.prototype_monster.clone()),
    ];
    let game = busy_game();
    assert_eq!(restored(stored(&game), &Game::new()).unwrap().state_hash(), game.state_hash());
    for (words, plant) in faults {
        let (mut screens, mut state) = stored(&game);
        plant(&mut screens, &mut state);
        let error = restored((screens, state), &game).expect_err(words);
        assert!(error.message().contains(words), "{error} should say {words}");
    }
}

/// Changes one thing somewhere in `value`. Each branch is as likely as its siblings, however large.
fn mutate(value: &mut Value, random: &Random) {
    let pick = |count: usize| random.range(0..=count as u32 - 1) as usize;
    match value {
        Value::Array(items) if !items.is_empty() && pick(12) == 0 => match (pick(2), pick(items.len())) {
            (0, index) => drop(items.remove(index)),
            (_, index) => items.push(items[index].clone()),
        },
        Value::Array(items) if !items.is_empty() => {
            let index = pick(items.len());
            mutate(&mut items[index], random);
        }
        Value::Map(fields) if !fields.is_empty() => {
            let bodies = fields.iter().position(|(key, _)| matches!(key.as_text(), Some("bodies" | "columns")));
            let index = bodies.filter(|_| pick(2) == 0).unwrap_or(pick(fields.len()));
            mutate(&mut fields[index].1, random);
        }
        Value::Bytes(bytes) if !bytes.is_empty() => {
            // The last bytes of a column are the highest, which hold signs and exponents.
            let index = if pick(2) == 0 { pick(bytes.len()) } else { bytes.len() - 1 - pick(bytes.len().div_ceil(4)) };
            bytes[index] = [0, 1, 0x7e, 0x7f, 0xfe, 0xff, pick(256) as u8][pick(7)];
        }
        Value::Float(number) => *number = [0.0, -1.0, 1e-30, 0.5, 1e5, 3e38, -3e38, f64::NAN, f64::INFINITY][pick(9)],
        Value::Integer(number) => {
            *number = [0, 1, 2, 255, 1 << 31, u32::MAX.into(), (1 << 60) - 1, u64::MAX][pick(8)].into();
        }
        Value::Bool(truth) => *truth = !*truth,
        _ => *value = [Value::Null, "cave".into(), "key".into(), 7.into()][pick(4)].clone(),
    }
}

#[test]
fn whatever_loads_can_be_played_drawn_merged_and_saved() {
    let (game, random, mut canvas) = (busy_game(), Random::new(1), crate::formats::assets::canvas());
    let tree: Value = cbor::decode(&cbor::encode(&stored(&game)).unwrap()).unwrap();
    let (plan, mut loaded) = (game.setup.world.clone().unwrap().plan, 0);
    for case in 0..1200 {
        let mut tree = tree.clone();
        (0..=case % 2).for_each(|_| mutate(&mut tree, &random));
        let read = cbor::decode(&cbor::encode(&tree).unwrap());
        let Ok(mut other) = read.and_then(|stored| restored(stored, &game)) else { continue };
        loaded += 1;
        if case % 3 == 0 {
            other.cx.merge_world(&plan, false, crate::sim::Merge::ThreeWay).unwrap();
        }
        if case % 2 == 0 {
            other.cx.world.facts.journey = None;
        }
        other.draw(&mut canvas, [96, 54], 0.5, 0.0);
        (0..4)
            .for_each(|_| other.cx.tick(&Input::new().with_movement(Vec2::new(1.0, 0.0)).with_button(Button::Attack)));
        StoredState::of(&other.cx).unwrap();
    }
    assert!((200..1000).contains(&loaded), "{loaded} loaded, so one side is hardly tried");
}
