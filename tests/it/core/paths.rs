//! Finding the way, seeing, and where random monsters appear.

use super::map::Map;
use super::probe::*;
use adventure::prelude::*;

/// Points along a line, a quarter of a pixel apart or less.
fn along(from: Vec2, to: Vec2) -> impl Iterator<Item = Vec2> {
    let count = (from.distance(to) * 4.0) as u32 + 1;
    (0..=count).map(move |step| from.lerp(to, step as f32 / count as f32))
}

/// Checks that a default monster at each of `starts` reaches the player, in the time that the walk takes.
fn assert_all_arrive(map: &Map, starts: &[(usize, usize)]) {
    let empty = map.game();
    let player = empty.world().player();
    let steps = map.steps_from(map.cell(player.position()));
    for start in starts {
        let mut game = empty.clone();
        let id = game.context().spawn_monster(DefaultMonster::default(), map.centre(*start));
        let limit = (steps[start] as f32 * map.tile / body(&game, id).speed() * 60.0 * 1.2) as u64 + 10;
        while game.world().player().health() == player.health() {
            wait(&mut game, 1);
            assert!(game.world().now() <= limit, "tile {}, from {start:?}: {:?}", map.tile, body(&game, id));
        }
    }
}

#[test]
fn the_default_monster_solves_a_maze() {
    for (seed, tile) in (0..).zip([8.0, 12.0, 16.0, 16.0, 16.0, 32.0]) {
        assert_all_arrive(&Map::maze(&mut Dice::new(seed), 7, tile), &[(13, 13), (1, 13)]);
    }
}

#[test]
fn the_default_monster_finds_its_way_among_scattered_walls_and_water() {
    for (seed, tile) in (0..12).zip([8.0, 16.0, 24.0].into_iter().cycle()) {
        let mut dice = Dice::new(seed);
        let map = Map::random(&mut dice, tile);
        let reachable = Vec::from_iter(map.steps_from((8, 6)).into_keys());
        assert_all_arrive(&map, &[(); 5].map(|()| dice.pick(&reachable)));
    }
}

#[test]
fn a_crowd_gets_through_a_maze_without_jamming() {
    for seed in 0..8 {
        let mut dice = Dice::new(seed);
        let map = Map::maze(&mut dice, 4, 16.0);
        let (mut game, floor) = (map.game(), map.floor());
        game.set_prototype_player(Probe::new(Stats::player()).dealing(100));
        for _ in 0..30 {
            game.context().spawn_monster(Probe::monster().chasing().dealing(0), map.centre(dice.pick(&floor)));
        }
        wait(&mut game, 1500);
        assert_eq!(game.world().defeated(), 30, "seed {seed}");
    }
}

#[test]
fn the_way_follows_a_door_that_closes_and_opens() {
    let map = Map::new("@.... .###. .....", 16.0);
    let mut game = map.game();
    let id = game.context().spawn_monster(Probe::monster().chasing(), map.centre((3, 0)));
    let heads_west = |game: &mut Game| {
        wait(game, 1);
        assert!((body(game, id).velocity().length() - body(game, id).speed()).abs() < 0.01);
        body(game, id).velocity().x < 0.0
    };
    assert!(heads_west(&mut game));
    let door = game.context().spawn(Probe::new(Stats::entity().with_blocking(true)), map.centre((1, 0)));
    assert!(!heads_west(&mut game));
    game.context().remove(door);
    assert!(heads_west(&mut game));
}

#[test]
fn line_of_sight_is_cut_by_walls_and_not_by_water() {
    let mut seen = [0, 0];
    for (seed, tile) in (0..).zip([8.0, 16.0, 24.0]) {
        let mut dice = Dice::new(seed);
        let map = Map::random(&mut dice, tile);
        let (game, floor) = (map.game(), map.floor());
        for _ in 0..300 {
            let [from, to] = [(); 2].map(|()| map.centre(dice.pick(&floor)) + dice.point(-0.49, 0.49) * tile);
            let cut = |shift: Vec2| along(from + shift, to + shift).any(|point| map.symbol(map.cell(point)) == b'#');
            // A line that only grazes a corner may count either way.
            let side = from.toward(to).perpendicular() * 0.3;
            if cut(side) == cut(-side) && cut(side) == cut(Vec2::ZERO) {
                assert_eq!(game.world().line_of_sight(from, to), !cut(side), "seed {seed}: {from:?} to {to:?}");
                seen[usize::from(cut(side))] += 1;
            }
        }
    }
    assert!(seen[0] > 100 && seen[1] > 100, "{seen:?}");
}

#[test]
fn a_path_exists_just_where_there_is_a_way_and_is_short_and_clear_of_walls() {
    for (seed, tile) in (0..6).zip([8.0, 16.0, 24.0].into_iter().cycle()) {
        let mut dice = Dice::new(seed);
        let map = Map::random(&mut dice, tile);
        let (game, floor) = (map.game(), map.floor());
        for _ in 0..25 {
            let (start, end) = (dice.pick(&floor), (dice.below(17), dice.below(12)));
            let (path, steps) = (game.world().path(map.centre(start), map.centre(end)), map.steps_from(start));
            assert_eq!(path.is_some(), steps.contains_key(&end), "seed {seed}: {start:?} to {end:?}");
            let Some(path) = path else { continue };
            let (mut at, mut length) = (map.centre(start), 0.0);
            for corner in path {
                assert!(along(at, corner).step_by(4).all(|point| map.holds(point, 6.0)), "{at:?} to {corner:?}");
                (at, length) = (corner, length + at.distance(corner));
            }
            assert!(at == map.centre(end) && length <= steps[&end] as f32 * tile + 0.01);
        }
    }
}

#[test]
fn random_monsters_appear_only_where_they_can_reach_the_player_and_never_on_top_of_them() {
    let rooms = ["@#..... ##..... .......", "@.#.... ###.... .......", "@...... ....... ~~~~~~~ ....... ......."];
    let random =
        (0..6).zip([8.0, 16.0, 32.0].into_iter().cycle()).map(|(seed, tile)| Map::random(&mut Dice::new(seed), tile));
    let mut appeared = 0;
    for map in rooms.map(|text| Map::new(text, 16.0)).into_iter().chain(random) {
        let (mut game, mut dice) = (map.default_game(), Dice::new(1));
        game.set_prototype_monster(Probe::monster());
        let reachable = map.steps_from(map.cell(game.world().player().position()));
        for _ in 0..150 {
            let way = dice.direction();
            for _ in 0..12 {
                hold(&mut game, way, 1);
                for monster in game.world().monsters() {
                    let (at, player) = (monster.position(), game.world().player());
                    assert!(reachable.contains_key(&map.cell(at)) && map.holds(at, monster.radius()), "{monster:?}");
                    assert!(at.distance(player.position()) > monster.radius() + player.radius(), "{monster:?}");
                    game.context().remove(monster.id());
                    appeared += 1;
                }
            }
        }
    }
    assert!(appeared > 40, "{appeared}");
}
