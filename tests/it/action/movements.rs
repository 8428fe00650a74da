use super::*;
use proptest::prelude::{Just, Strategy, prop_oneof, proptest};
use proptest::test_runner::{Config, RngSeed};

/// A monster of a user's own, with 60 pixels a second: one a tick.
#[derive(Clone)]
struct Mover(Movement);

impl Monster for Mover {
    fn stats(&self) -> Stats {
        Stats::monster().with_speed(60.0).with_solid(false).with_side(Side::Player)
    }

    fn chase(&mut self, cx: &mut Context) -> Vec2 {
        self.0.velocity(cx)
    }
}

/// Where one that starts at `from` is after each tick.
fn trail(mut game: Game, movement: &str, from: Vec2, ticks: usize) -> Vec<Vec2> {
    let id = game.context().spawn_monster(Mover(movement.parse().unwrap()), from);
    let step = |_| {
        wait(&mut game, 1);
        body(&game, id).position()
    };
    (0..ticks).map(step).collect()
}

/// How far east of column 14 one that starts there has come after `ticks`.
fn eastward(map: &str, movement: &str, ticks: usize) -> f32 {
    (trail(room(map, ""), movement, tile(14, 4), ticks)[ticks - 1].x - tile(14, 4).x).round()
}

#[test]
fn movements_scale_add_and_take_turns() {
    for (movement, east) in [
        ("still", 0.0),
        ("chase", -40.0),
        ("flee", 40.0),
        ("0.5 * chase", -20.0),
        ("2 * flee + chase", 40.0),
        ("0.5 * (flee + patrol(east))", 40.0),
        ("in_turns(chase, 10, still, 5, flee, 3)", -18.0),
    ] {
        assert_eq!(eastward(HALL, movement, 40), east, "{movement}");
    }
}

#[test]
fn a_movement_is_chosen_by_distance_or_by_sight() {
    assert_eq!(eastward(HALL, "if_near(170, chase, flee)", 9), -9.0);
    assert_eq!(eastward(HALL, "if_near(150, chase, flee)", 9), 9.0);
    assert_eq!(eastward(HALL, "if_seen(chase, flee)", 9), -9.0);
    assert_eq!(eastward(&HALL.replace("@..", "@.#"), "if_seen(chase, flee)", 9), 9.0);
}

#[test]
fn a_patrol_goes_from_wall_to_wall_along_its_line() {
    let trail = trail(room(HALL, ""), "patrol(north)", tile(14, 4), 300);
    let ys = || trail.iter().map(|at| at.y);
    assert!(trail.iter().all(|at| at.x == tile(14, 4).x));
    assert!(ys().take(60).any(|y| y < 24.0) && ys().any(|y| y > 120.0) && ys().skip(200).any(|y| y < 24.0));
}

#[test]
fn a_route_visits_its_tiles_in_order_round_and_round() {
    let corners = [tile(10, 2), tile(13, 2), tile(13, 6)];
    let trail = trail(room(HALL, ""), "route(10, 2, 13, 2, 13, 6)", tile(9, 2), 330);
    let mut visited: Vec<_> =
        trail.iter().filter_map(|at| corners.iter().position(|it| it.distance(*at) < 1.5)).collect();
    visited.dedup();
    assert_eq!(visited, [0, 1, 2, 0, 1, 2]);
}

#[test]
fn a_wanderer_roams_and_does_not_stick_to_walls() {
    let trail = trail(room(HALL, ""), "wander", tile(14, 4), 900);
    let walked: f32 = trail.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
    assert!(walked > 830.0, "{walked}");
    let ways = trail.windows(2).map(|pair| Direction::of(pair[1] - pair[0])).collect::<Vec<_>>();
    assert!(Direction::all().all(|way| ways.contains(&way)));
}

#[test]
fn distance_is_kept_from_either_side() {
    for column in [5, 20] {
        let end = trail(room(HALL, ""), "keep_distance(100)", tile(column, 4), 200)[199];
        assert!((end.distance(tile(4, 4)) - 100.0).abs() <= 8.0, "{end:?}");
    }
}

#[test]
fn an_orbit_goes_all_round_at_its_distance() {
    let trail = trail(room(HALL, ""), "orbit(40)", tile(10, 4), 400);
    let offsets: Vec<Vec2> = trail[120..].iter().map(|&at| at - tile(4, 4)).collect();
    assert!(offsets.iter().all(|offset| (offset.length() - 40.0).abs() < 2.0));
    assert!(Direction::all().all(|way| offsets.iter().any(|&offset| Direction::of(offset) == way)));
}

#[test]
fn a_charge_takes_aim_then_dashes_straight_though_the_player_has_left() {
    let mut game = room(HALL, "");
    let id = game.context().spawn_monster(Mover("if_near(170, charge, flee)".parse().unwrap()), tile(14, 4));
    wait(&mut game, 30);
    assert!(game.world().behavior::<Mover>(id).unwrap().0.is_taking_aim());
    assert_eq!(body(&game, id).position(), tile(14, 4));
    let cx = game.context();
    cx.set_position(cx.player().id(), tile(1, 1));
    wait(&mut game, 10);
    assert!(body(&game, id).position().distance(tile(14, 4) - EAST * 35.0) < 0.01);
}

#[test]
fn a_movement_reads_however_it_is_spaced_or_capitalised() {
    let clean = Movement::if_near(80.0, Movement::keep_distance(64.0), Movement::patrol(Direction::West));
    for text in
        ["If_Near( 80 , Keep Distance , PATROL(West), )", "\r\nif-near(80.0,keep_distance(64),\n\tpatrol (west))\u{a0}"]
    {
        assert_eq!(text.parse::<Movement>().unwrap(), clean);
    }
}

#[test]
fn a_wrong_movement_is_refused_with_the_cause() {
    for (text, cause) in [
        ("chsae", "did you mean \"chase\""),
        ("", "a movement is missing"),
        ("orbit(far)", "no movement is called \"far\""),
        ("orbit(-3)", "orbit(48)"),
        ("orbit(1,5)", "orbit(48)"),
        ("route(1, 2, 3)", "a column and a row"),
        ("in_turns(chase, 0)", "whole ticks"),
        ("if_seen(chase, flee", "closing bracket"),
        ("chase, flee", "a + between movements"),
        ("chase * flee", "a number and a movement"),
        ("12", "is not a movement"),
        (&"(".repeat(100), "at most 32 deep"),
        (&"chase+".repeat(1000), "at most 4096"),
    ] {
        let error = text.parse::<Movement>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

fn any_movement() -> impl Strategy<Value = Movement> {
    let number = || proptest::num::f32::ANY;
    let leaf = prop_oneof![
        Just(Movement::wander()),
        Just(Movement::charge()),
        Just(Movement::patrol(Direction::South)),
        number().prop_map(Movement::orbit),
        number().prop_map(Movement::keep_distance),
        (number(), number()).prop_map(|(x, y)| Movement::route(&[Vec2::new(x, y)])),
    ];
    leaf.prop_recursive(3, 12, 2, move |part| {
        (part.clone(), part, number(), proptest::num::u64::ANY, 0..5).prop_map(|(a, b, x, ticks, way)| match way {
            0 => a.plus(b),
            1 => a.times(x),
            2 => Movement::if_near(x, a, b),
            3 => Movement::if_seen(a, b),
            _ => Movement::in_turns([(a, ticks), (b, 7)]),
        })
    })
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_movement_reads_back_from_its_text(movement in any_movement()) {
        assert_eq!(movement.to_string().parse::<Movement>().unwrap(), movement);
    }
}
