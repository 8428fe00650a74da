//! Finding bodies: by place, by type and by id.

use super::bodies::{add_any, disturb};
use super::probe::*;
use adventure::prelude::*;

/// Asks `near` and `nearest` some question, and compares the answers with a look at every body.
fn ask(world: &World, dice: &mut Dice) {
    let centre = dice.point(-50.0, 350.0);
    let radius = dice.pick(&[0.0, 1.0, 10.0, 10.0, 40.0, 200.0, 1e9, f32::INFINITY]);
    let distance = |body: &Body| (body.position() - centre).length_squared();
    let mut expected = world.bodies();
    expected.retain(|body| distance(body) <= (radius + body.radius()).powi(2));
    assert_eq!(world.near(centre, radius), expected, "{radius} round {centre:?}");
    let monsters = expected.into_iter().filter(|body| body.kind() == Kind::Monster);
    let nearest = monsters.min_by(|a, b| distance(a).total_cmp(&distance(b)));
    assert_eq!(world.nearest(centre, radius, |body| body.kind() == Kind::Monster), nearest);
}

#[test]
fn near_and_nearest_agree_with_a_look_at_every_body() {
    for (seed, count) in [(0, 5), (1, 45), (2, 100), (3, 600)] {
        let (mut game, mut dice) = (quiet().with_arena(Vec2::splat(300.0)), Dice::new(seed));
        game.set_prototype_player(Probe::new(Stats::player()).dealing(0));
        (0..count).for_each(|_| add_any(&mut game, &mut dice));
        for _ in 0..100 {
            for _ in 0..dice.pick(&[1, 3, 3, 80]) {
                if dice.below(7) == 0 {
                    add_any(&mut game, &mut dice)
                } else {
                    disturb(&mut game, &mut dice)
                }
                ask(game.world(), &mut dice);
            }
            wait(&mut game, dice.below(3) as u64);
            ask(game.world(), &mut dice);
        }
    }
}

#[test]
fn near_is_right_inside_hooks_that_move_bodies_and_includes_the_caller() {
    let mut game = quiet().with_arena(Vec2::splat(300.0));
    let hopper = Probe::entity().updating(|cx| {
        let (id, mut dice) = (cx.me().id(), Dice::new(cx.random(0..=u32::MAX).into()));
        cx.set_position(id, dice.point(0.0, 300.0));
        assert!(ids(cx.near(cx.me().position(), 0.0)).contains(&id));
        ask(cx, &mut dice);
        Wake::After(cx.random(1..=4).into())
    });
    (0..150).for_each(|_| _ = game.context().spawn(hopper.clone(), FAR));
    wait(&mut game, 20);
    assert!(calls(&game).len() > 750);
}

#[test]
fn a_body_far_off_the_screen_is_found_where_it_is_and_nowhere_else() {
    for at in [Vec2::splat(-5000.0), Vec2::splat(3e6), Vec2::new(-1e12, 1e12)] {
        let mut game = quiet();
        let id = game.context().spawn(Probe::entity(), at);
        for _ in 0..4 {
            assert_eq!(ids(game.world().near(at, 1.0)), [id], "at {at:?}");
            assert_eq!(ids(game.world().near(CENTRE, 1000.0)), [player_id(&game)]);
            wait(&mut game, 1);
        }
    }
}

#[test]
fn lists_are_oldest_first_and_owned() {
    let (mut game, mut dice) = (quiet(), Dice::new(0));
    let mut expected = Vec::new();
    for _ in 0..300 {
        expected.push(game.context().spawn_monster(Probe::monster(), dice.point(0.0, 400.0)));
        if dice.below(3) == 0 {
            game.context().remove(expected.remove(dice.below(expected.len())));
        }
        wait(&mut game, 1);
        assert_eq!(ids(game.world().monsters()), expected);
        assert_eq!(
            (ids(game.world().all::<Probe>()), game.world().monster_count()),
            (expected.clone(), expected.len())
        );
    }
    let cx = game.context();
    cx.monsters().iter().for_each(|monster| cx.remove(monster.id()));
    assert_eq!(cx.monster_count(), 0);
}

#[test]
fn behavior_is_none_during_its_own_hook_where_is_and_all_still_work() {
    #[derive(Clone, Debug, PartialEq)]
    struct Counter(u32);

    impl Entity for Counter {
        fn update(&mut self, cx: &mut Context) -> Wake {
            let me = cx.me().id();
            assert!(cx.is::<Counter>(me) && !cx.is::<Probe>(me) && cx.behavior::<Counter>(me).is_none());
            let others = cx.all::<Counter>().into_iter().filter(|other| cx.behavior::<Counter>(other.id()).is_some());
            assert_eq!((cx.all::<Counter>().len(), others.count()), (2, 1));
            self.0 += 1;
            Wake::NextTick
        }
    }

    let mut game = quiet();
    let [a, b] = [0, 10].map(|start| game.context().spawn(Counter(start), FAR));
    wait(&mut game, 3);
    game.context().behavior_mut::<Counter>(b).unwrap().0 += 100;
    let world = game.world();
    assert_eq!([a, b].map(|id| world.behavior(id)), [Some(&Counter(3)), Some(&Counter(113))]);
    assert!(world.behavior::<Probe>(a).is_none() && world.all::<String>().is_empty() && !world.is::<String>(a));
    assert!(world.is::<DefaultPlayer>(world.player().id()));
}
