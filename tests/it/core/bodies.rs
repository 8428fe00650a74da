//! How bodies move, push and touch, and what comes of bad numbers.

use super::probe::*;
use adventure::prelude::*;
use std::collections::BTreeSet;

/// The deepest overlap of any two monsters, as a share of the smaller one's width.
fn deepest_overlap(game: &Game) -> f32 {
    let all = game.world().monsters();
    let depth = |a: &Body, b: &Body| {
        (a.radius() + b.radius() - a.position().distance(b.position())) / (2.0 * a.radius().min(b.radius()))
    };
    (0..all.len()).flat_map(|a| (0..a).map(move |b| (a, b))).map(|(a, b)| depth(&all[a], &all[b])).fold(0.0, f32::max)
}

#[test]
fn an_arena_is_one_empty_screen_with_the_player_in_its_centre() {
    let game = Game::new().with_arena(Vec2::new(300.0, 120.0));
    assert_eq!((game.world().screens().len(), game.world().bodies().len()), (1, 1));
    assert_eq!(game.world().player().position(), Vec2::new(150.0, 60.0));
    assert_eq!(game.world().player().kind(), Kind::Player);
}

#[test]
fn the_player_walks_at_their_speed_and_no_faster_on_a_diagonal() {
    for movement in [Vec2::new(1.0, 0.0), Vec2::new(-1.0, 1.0), Vec2::new(0.0, -50.0)] {
        let mut game = quiet();
        hold(&mut game, movement, 60);
        let player = game.world().player();
        assert_near(player.position(), CENTRE + movement / movement.length() * player.speed(), 0.05);
        assert_near(player.facing(), movement / movement.length(), 1e-4);
    }
}

#[test]
fn velocity_is_not_limited_by_speed_but_the_arena_has_sides() {
    let mut game = quiet();
    let id = game.context().spawn_monster(Probe::new(Stats::monster().with_speed(1.0)), FAR);
    game.context().set_velocity(id, Vec2::new(6000.0, 0.0));
    wait(&mut game, 3);
    assert_near(body(&game, id).position(), FAR + Vec2::new(300.0, 0.0), 0.01);
    wait(&mut game, 30);
    assert_near(body(&game, id).position(), Vec2::new(1000.0 - body(&game, id).radius(), FAR.y), 0.01);
}

#[test]
fn a_monster_that_overrides_nothing_moves_at_its_chase_and_an_entity_stays() {
    #[derive(Clone)]
    struct Plain;
    impl Monster for Plain {}
    impl Entity for Plain {}

    let mut game = quiet();
    let monster = game.context().spawn_monster(Plain, CENTRE - Vec2::new(120.0, 160.0));
    let entity = game.context().spawn(Plain, FAR);
    wait(&mut game, 60);
    let (monster, entity) = (body(&game, monster), body(&game, entity));
    assert_near(monster.velocity(), Vec2::new(0.6, 0.8) * monster.speed(), 0.05);
    assert_near(monster.position(), CENTRE - Vec2::new(0.6, 0.8) * (200.0 - monster.speed()), 0.05);
    assert_eq!((monster.kind(), entity.kind(), entity.position()), (Kind::Monster, Kind::Entity, FAR));
}

#[test]
fn monsters_on_one_spot_part_and_come_to_rest() {
    for (count, at) in [(2, FAR), (3, FAR), (20, FAR), (200, FAR), (12, Vec2::splat(6.0))] {
        let mut game = quiet();
        (0..count).for_each(|_| _ = game.context().spawn_monster(Probe::monster(), at));
        wait(&mut game, 900);
        assert!(deepest_overlap(&game) < 0.1, "{count} at {at:?} overlap by {}", deepest_overlap(&game));
        let before = game.world().monsters();
        wait(&mut game, 10);
        before.iter().for_each(|was| assert_near(body(&game, was.id()).position(), was.position(), 0.5));
    }
}

#[test]
fn monsters_of_any_sizes_part_even_far_from_the_origin() {
    for (side, radii) in [(1000.0, [2.0, 6.0, 40.0]), (1000.0, [30.0; 3]), (200_000.0, [6.0; 3])] {
        let mut game = quiet().with_arena(Vec2::splat(side));
        for radius in radii.repeat(2) {
            game.context().spawn_monster(Probe::new(Stats::monster().with_radius(radius)), Vec2::splat(side * 0.8));
        }
        wait(&mut game, 300);
        assert!(deepest_overlap(&game) < 0.15, "{radii:?} in {side} overlap by {}", deepest_overlap(&game));
    }
}

#[test]
fn a_horde_that_closes_in_never_stacks() {
    let (mut game, mut dice) = (quiet(), Dice::new(1));
    game.set_prototype_player(Probe::new(Stats::player()).dealing(0));
    for _ in 0..500 {
        game.context().spawn_monster(Probe::monster().chasing().dealing(0), dice.point(250.0, 750.0));
    }
    wait(&mut game, 120);
    for _ in 0..12 {
        wait(&mut game, 50);
        assert!(deepest_overlap(&game) < 0.5, "{} at tick {}", deepest_overlap(&game), game.world().now());
    }
}

#[test]
fn only_solid_bodies_push_and_entities_are_not_solid_by_default() {
    let ghost = Stats::monster().with_solid(false);
    for (monster, entity, pushed) in [
        (Stats::monster(), Stats::entity(), false),
        (ghost, Stats::entity().with_solid(true), false),
        (Stats::monster(), Stats::entity().with_solid(true), true),
    ] {
        let mut game = quiet();
        let entity = game.context().spawn(Probe::new(entity), FAR);
        wait(&mut game, 10);
        let monster = game.context().spawn_monster(Probe::new(monster), FAR + Vec2::new(3.0, 0.0));
        wait(&mut game, 60);
        let gap = body(&game, monster).position().distance(body(&game, entity).position());
        assert!(if pushed { gap > 11.0 } else { gap == 3.0 }, "{gap}");
    }
}

#[test]
fn the_player_does_not_walk_through_a_solid_monster() {
    let mut game = quiet();
    let id = game.context().spawn_monster(Probe::monster(), CENTRE + Vec2::new(30.0, 0.0));
    for _ in 0..90 {
        hold(&mut game, Vec2::new(1.0, 0.0), 1);
        assert!(body(&game, id).position().distance(game.world().player().position()) > 9.0);
    }
}

#[test]
fn on_touch_fires_when_contact_begins_and_not_while_it_lasts() {
    let mut game = quiet();
    let id = game.context().spawn(Probe::entity(), CENTRE + Vec2::new(21.0, 0.0));
    for (x, ticks) in [(1.0, 10), (0.0, 30), (-1.0, 10), (1.0, 10)] {
        hold(&mut game, Vec2::new(x, 0.0), ticks);
    }
    // The gap is 9 pixels, and a step 1.6.
    assert_eq!(ticks_of(&game, id, "on_touch"), [6, 56]);
}

#[test]
fn on_touch_agrees_with_comparing_every_pair_on_every_tick() {
    for (seed, count) in [(0, 10), (1, 30), (2, 120), (3, 250)] {
        let (mut game, mut dice) = (quiet().with_arena(Vec2::splat(300.0)), Dice::new(seed));
        game.set_prototype_player(Probe::new(Stats::player()).dealing(0));
        let (mut touching, mut total) = (BTreeSet::new(), 0);
        for tick in 0..300 {
            (0..if tick == 0 { count } else { dice.below(2) }).for_each(|_| add_any(&mut game, &mut dice));
            let before = game.world().bodies();
            (0..dice.below(4)).for_each(|_| disturb(&mut game, &mut dice));
            wait(&mut game, 1);

            let all = game.world().bodies();
            let touch = |a: &Body, b: &Body| {
                a.id() != b.id() && (a.position() - b.position()).length_squared() <= (a.radius() + b.radius()).powi(2)
            };
            let entities = all.iter().filter(|a| a.kind() == Kind::Entity);
            let now: BTreeSet<(Id, Id)> =
                entities.flat_map(|a| all.iter().filter(move |b| touch(a, b)).map(|b| (a.id(), b.id()))).collect();
            // Two entities count as touching only once one of them has moved.
            let lies = |id: Id| {
                let is = body(&game, id);
                is.kind() == Kind::Entity && before.iter().any(|was| (was.id(), was.position()) == (id, is.position()))
            };
            let begun: Vec<_> = now.difference(&touching).copied().filter(|&(a, b)| !(lies(a) && lies(b))).collect();
            let mut told = std::mem::take(&mut game.context().state_mut::<Touches>().0);
            told.sort();
            assert_eq!(told, begun, "seed {seed}, tick {tick}");
            (touching, total) = (now, total + told.len());
        }
        assert!(total > 100);
    }
}

/// Adds a monster or an entity of any size, somewhere in the first 300 pixels.
pub(super) fn add_any(game: &mut Game, dice: &mut Dice) {
    let (radius, at) = (dice.pick(&[0.0, 2.0, 6.0, 6.0, 6.0, 9.0, 31.0, 45.0]), dice.point(50.0, 250.0));
    let (solid, cx) = (dice.below(4) == 0, game.context());
    let id = if dice.below(2) == 0 {
        cx.spawn(Probe::new(Stats::entity().with_radius(radius).with_solid(solid)), at)
    } else {
        cx.spawn_monster(Probe::new(Stats::monster().with_radius(radius).with_solid(solid)).dealing(0), at)
    };
    cx.set_velocity(id, dice.direction() * dice.pick(&[0.0, 0.0, 40.0, 300.0]));
}

/// Starts, stops, teleports, resizes or removes some body.
pub(super) fn disturb(game: &mut Game, dice: &mut Dice) {
    let cx = game.context();
    let id = dice.pick(&cx.bodies()).id();
    match dice.below(6) {
        0 => cx.set_velocity(id, Vec2::ZERO),
        1 | 2 => cx.set_velocity(id, dice.direction() * dice.between(0.0, 400.0)),
        3 => cx.set_position(id, dice.point(0.0, 300.0)),
        4 => cx.set_stats(id, cx.stats(id).unwrap().with_radius(dice.between(1.0, 50.0))),
        _ => cx.remove(id),
    }
}

#[test]
fn a_bad_velocity_or_position_is_ignored_with_one_warning_that_names_the_type() {
    #[derive(Clone)]
    struct Lost(Vec2);

    impl Monster for Lost {
        fn chase(&mut self, cx: &mut Context) -> Vec2 {
            cx.set_position(cx.me().id(), self.0);
            self.0
        }
    }

    for bad in [Vec2::new(f32::NAN, 0.0), Vec2::new(0.0, f32::INFINITY), Vec2::splat(f32::NEG_INFINITY)] {
        let mut game = quiet();
        let id = game.context().spawn_monster(Lost(bad), FAR);
        game.context().spawn_monster(Lost(bad), FAR * 0.5);
        game.context().set_velocity(id, Vec2::new(60.0, 0.0));
        hold(&mut game, bad, 10);
        assert_near(body(&game, id).position(), FAR + Vec2::new(10.0, 0.0), 0.01);
        assert_eq!(game.world().player().position(), CENTRE);
        assert!(matches!(game.warnings()[..], [only] if only.contains("Lost")), "{:?}", game.warnings());
    }
}

#[test]
fn a_body_spawned_with_bad_numbers_is_still_a_sound_one() {
    let mut game = quiet();
    let stats = Stats::monster().with_radius(f32::NAN).with_speed(f32::INFINITY);
    let id = game.context().spawn_monster(Probe::new(stats).chasing(), Vec2::splat(f32::NAN));
    game.context().hurt(id, Hit::new(1).with_knockback(f32::NAN));
    wait(&mut game, 10);
    assert!(game.world().bodies().iter().all(|body| body.position().is_finite() && body.radius().is_finite()));
    assert!(!game.warnings().is_empty() && game.warnings().iter().all(|warning| warning.contains("Probe")));
}
