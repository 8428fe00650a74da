//! Bodies among walls.

use super::map::Map;
use super::probe::*;
use adventure::prelude::*;

const TILES: [f32; 8] = [8.0, 10.0, 12.0, 16.0, 20.0, 24.0, 32.0, 64.0];
/// A wall with one doorway, whose middle is the middle of the map.
const DOORWAYS: [&str; 2] = ["@.#.. ..#.. ..... ..#.. ..#..", "@.... ..... ##.## ..... ....."];

/// Each way through a doorway, with its map.
fn doorways(tile: f32) -> [(Map, Vec2); 4] {
    [(0, 1.0, 0.0), (0, -1.0, 0.0), (1, 0.0, 1.0), (1, 0.0, -1.0)]
        .map(|(index, x, y)| (Map::new(DOORWAYS[index], tile), Vec2::new(x, y)))
}

/// How far past the middle of a doorway a player gets who walks along `way`, `offset` pixels beside it.
fn walk_at_doorway(map: &Map, way: Vec2, offset: f32) -> f32 {
    let (mut game, door) = (map.game(), map.centre((2, 2)));
    let id = player_id(&game);
    game.context().set_position(id, door - way * map.tile + way.perpendicular() * offset);
    for _ in 0..20 + 2 * map.tile as u32 {
        hold(&mut game, way, 1);
        map.assert_holds_all(&game);
    }
    (game.world().player().position() - door).dot(way)
}

#[test]
fn a_body_slides_along_a_wall_at_the_whole_of_its_speed_that_way() {
    let map = Map::new("@........... ............ ############", 16.0);
    for (start, velocity) in [(2, Vec2::new(60.0, 90.0)), (9, Vec2::new(-60.0, 400.0)), (2, Vec2::new(60.0, 1e6))] {
        let mut game = map.game();
        let id = game.context().spawn_monster(Probe::monster(), map.centre((start, 1)));
        game.context().set_velocity(id, velocity);
        wait(&mut game, 60);
        assert_near(body(&game, id).position(), Vec2::new(map.centre((start, 1)).x + velocity.x, 26.0), 0.1);
        assert!(game.world().hit_wall(id));
    }
}

#[test]
fn the_player_fits_a_gap_of_one_tile_and_is_nudged_into_it_while_their_middle_faces_it() {
    for (map, way) in TILES.into_iter().flat_map(doorways) {
        for offset in [-0.49, -0.3, 0.0, 0.2, 0.49] {
            let past = walk_at_doorway(&map, way, offset * map.tile);
            assert!(past > map.tile, "tile {}, going {way:?}, {offset} tiles off: {past}", map.tile);
        }
    }
}

#[test]
fn the_player_is_not_nudged_along_a_plain_wall() {
    for (map, way) in [8.0, 16.0, 64.0].into_iter().flat_map(doorways) {
        assert!(walk_at_doorway(&map, way, map.tile * 1.2) < 0.0, "tile {}, going {way:?}", map.tile);
    }
}

#[test]
fn nothing_enters_or_tunnels_through_a_wall_at_any_speed() {
    for (seed, tile) in (0..).zip(TILES) {
        let mut dice = Dice::new(seed);
        let map = Map::random(&mut dice, tile);
        let (mut game, floor) = (map.game(), map.floor());
        game.set_prototype_player(Probe::new(Stats::player()).dealing(0));
        for _ in 0..30 {
            let (radius, at) = (dice.pick(&[0.0, 1.0, 6.0, 7.9]), map.centre(dice.pick(&floor)));
            game.context().spawn(Probe::new(Stats::entity().with_radius(radius)), at);
        }
        let bodies = game.world().bodies();
        let regions = Vec::from_iter(bodies.iter().map(|body| map.steps_from(map.cell(body.position()))));
        for _ in 0..150 {
            for body in &bodies {
                let keys = Vec2::new(dice.pick(&[-1.0, 0.0, 1.0]), dice.pick(&[-1.0, 0.0, 1.0]));
                let way = if dice.below(2) == 0 { keys } else { dice.direction() };
                game.context()
                    .set_velocity(body.id(), way * dice.pick(&[50.0, 480.0, 960.0, 5e3, 1e5, 1e12, f32::MAX]));
            }
            wait(&mut game, 1);
            map.assert_holds_all(&game);
            for (body, region) in game.world().bodies().iter().zip(&regions) {
                assert!(region.contains_key(&map.cell(body.position())), "seed {seed}: {body:?}");
            }
        }
    }
}

#[test]
fn no_knock_back_or_crowd_pushes_a_body_into_a_wall() {
    for (seed, tile) in (10..).zip([8.0, 16.0, 16.0, 32.0]) {
        let mut dice = Dice::new(seed);
        let map = Map::random(&mut dice, tile);
        let (mut game, floor) = (map.game(), map.floor());
        for _ in 0..6 {
            let at = map.centre(dice.pick(&floor));
            (0..12).for_each(|_| _ = game.context().spawn_monster(Probe::monster().chasing().dealing(0), at));
        }
        for _ in 0..200 {
            for _ in 0..4 {
                let hit = Hit::new(0).with_direction(dice.direction()).with_knockback(dice.pick(&[200.0, 2e3, 1e9]));
                let id = dice.pick(&game.world().bodies()).id();
                game.context().hurt(id, hit);
            }
            hold(&mut game, dice.direction(), 1);
            map.assert_holds_all(&game);
        }
    }
}

#[test]
fn a_large_body_that_starts_overlapping_a_wall_does_not_pass_through_it() {
    let map = Map::new(&format!("@....#..... {}", ".....#..... ".repeat(6)), 16.0);
    for radius in [9.0, 14.0, 30.0] {
        for (start, way) in [(4, 1.0), (6, -1.0)] {
            let mut game = map.game();
            let big = Probe::new(Stats::monster().with_radius(radius));
            let id = game.context().spawn_monster(big, map.centre((start, 4)));
            game.context().set_velocity(id, Vec2::new(way * 60.0, 0.0));
            wait(&mut game, 60);
            let depth = (body(&game, id).position() - map.centre((start, 4))).x * way;
            assert!(depth <= 0.0, "radius {radius} went {depth} pixels further in");
            game.context().set_velocity(id, Vec2::new(way * -60.0, 0.0));
            wait(&mut game, 30);
            assert!(map.holds(body(&game, id).position(), radius));
        }
    }
}

#[test]
fn water_stops_those_who_walk_walls_those_who_fly_and_the_sides_everybody() {
    let map = Map::new("@......... ...~..#... ..........", 16.0);
    for (gait, stop) in [(Gait::Walking, 48.0), (Gait::Flying, 96.0), (Gait::Ghostly, 160.0)] {
        let mut game = map.game();
        let id = game.context().spawn(Probe::new(Stats::entity().with_gait(gait)), map.centre((1, 1)));
        game.context().set_velocity(id, Vec2::new(300.0, 0.0));
        wait(&mut game, 60);
        assert_near(body(&game, id).position(), Vec2::new(stop - 6.0, 24.0), 0.01);
    }
}

#[test]
fn a_blocking_entity_is_a_wall_that_feels_a_touch_until_it_is_removed() {
    let map = Map::new("###### @..... ######", 16.0);
    let mut game = map.game();
    let door = game.context().spawn(Probe::new(Stats::entity().with_blocking(true)), map.centre((3, 1)));
    hold(&mut game, Vec2::new(1.0, 0.0), 60);
    assert_near(game.world().player().position(), Vec2::new(42.0, 24.0), 0.01);
    assert_eq!(ticks_of(&game, door, "on_touch").len(), 1);
    game.context().remove(door);
    hold(&mut game, Vec2::new(1.0, 0.0), 60);
    assert_near(game.world().player().position(), Vec2::new(90.0, 24.0), 0.01);
}
