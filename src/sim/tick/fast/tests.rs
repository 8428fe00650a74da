//! The fast paths agree with the plain passes.

use crate::base::Random;
use crate::prelude::*;

/// Asks for every kind of wake-up, and now and then stops, leaves or strikes.
#[derive(Clone)]
struct Fickle;

impl Monster for Fickle {
    fn update(&mut self, cx: &mut Context) -> Wake {
        let me = cx.me();
        match cx.random(0..=60) {
            0 => cx.remove(me.id()),
            1 => cx.wake(me.id(), Wake::After(3)),
            2 => cx.hurt(me.id(), Hit::new(1).with_knockback(150.0)),
            3 => cx.set_stats(me.id(), Stats::monster().with_radius(cx.random_f32(2.0..14.0))),
            4..=9 => cx.set_velocity(me.id(), Vec2::ZERO),
            _ => cx.set_velocity(me.id(), cx.toward_player() * 70.0),
        }
        *cx.pick(&[Wake::NextTick, Wake::NextTick, Wake::After(9), Wake::At(40)]).unwrap()
    }
}

#[test]
fn a_game_goes_the_same_way_on_the_fast_paths_as_on_the_plain_ones() {
    let row = |fill: &str| format!("#{}#\n", fill.repeat(6));
    let map = [row("###"), row("..."), row("..#"), row("..."), row(".~."), row("..."), row("###")].concat();
    for seed in 0..6 {
        let mut plain = Game::new().with_seed(seed);
        if seed % 2 == 1 {
            let world = format!("format = 1\nscreens.a.map = '''{}'''", map.replacen('.', "@", 1));
            plain.load_world_text("walls.toml", &world).unwrap();
        }
        let cx = plain.context();
        cx.set_stats(cx.player().id(), Stats::player().with_max_health(100_000));
        cx.heal(cx.player().id(), u32::MAX);
        for _ in 0..30 {
            cx.spawn_monster(Fickle, cx.random_spawn_point());
            cx.spawn_named(cx.pick(&["monster", "bat", "archer", "ghost", "coin"]).unwrap(), cx.random_spawn_point());
        }
        let (mut fast, keys) = (plain.clone(), Random::new(seed));
        (plain.cx.horde_size, fast.cx.horde_size) = (usize::MAX, 0);
        let mut input = Input::new();
        for tick in 0..300 {
            if tick % 20 == 0 {
                input = Input::new().with_movement(Vec2::from_angle(keys.unit() * 6.3)).with_button(Button::Attack);
            }
            plain.tick(&input);
            fast.tick(&input);
            assert_eq!(plain.state_hash(), fast.state_hash(), "seed {seed}, tick {tick}");
        }
        assert!(plain.world().defeated() > 0 && plain.outcome().is_none(), "seed {seed} had no fight to compare");
    }
}
