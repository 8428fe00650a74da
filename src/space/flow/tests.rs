use super::*;
use crate::base::Random;
use crate::space::{Ground, Walls};

#[test]
fn ten_thousand_questions_search_no_more_than_the_farthest_one() {
    let mut walls = Walls::new(100, 100, Vec2::splat(16.0));
    (0..90).for_each(|row| walls.set(50, row, Ground::Wall));
    let (terrain, goal) = (Terrain::new(Vec2::splat(1600.0), &walls, 1.0), Vec2::splat(8.0));
    let (mut one, mut many) = (FlowField::default(), FlowField::default());
    one.direction(&terrain, Vec2::new(1592.0, 8.0), goal);
    for index in 0..10_000 {
        let from = terrain.centre_of([index % 100, index / 100]);
        assert_eq!(many.direction(&terrain, from, goal), one.direction(&terrain, from, goal));
    }
    assert_eq!(many.work(), one.work());
    assert!(many.work() <= 10_000);
}

/// A room of 12 by 9 cells with walls here and there.
fn littered(random: &Random) -> Terrain {
    let mut walls = Walls::new(12, 9, Vec2::splat(16.0));
    (0..random.range(1..=30))
        .for_each(|_| walls.set(random.range(0..=11) as i32, random.range(0..=8) as i32, Ground::Wall));
    Terrain::new(Vec2::new(192.0, 144.0), &walls, 1.0)
}

#[test]
fn a_straight_line_will_do_just_where_the_rectangle_to_the_goal_is_floor() {
    let between = |a: i32, b: i32| a.min(b)..=a.max(b);
    for random in (0..50).map(Random::new) {
        let (terrain, mut field) = (littered(&random), FlowField::default());
        let goal = field.aim(&terrain, Vec2::new(random.unit() * 192.0, random.unit() * 144.0));
        let is_floor = |cell: [i32; 2]| cell == goal || !terrain.stops(cell, Gait::Walking);
        for [x, y] in (0..108).map(|index| [index % 12, index / 12]) {
            let expected = between(x, goal[0]).all(|x| between(y, goal[1]).all(|y| is_floor([x, y])));
            assert_eq!(field.is_straight(&terrain, [x, y], goal), expected);
        }
    }
}

#[test]
fn an_answer_does_not_depend_on_the_questions_before_it() {
    let mut known = 0;
    for random in (0..20).map(Random::new) {
        let (mut terrain, mut used) = (littered(&random), FlowField::default());
        let anywhere = || Vec2::new(random.unit() * 230.0 - 20.0, random.unit() * 180.0 - 20.0);
        let mut goal = anywhere();
        for _ in 0..400 {
            match random.range(0..=99) {
                0 => goal = anywhere(),
                1 => goal += Vec2::splat(0.5),
                2 => terrain.block(crate::base::Rect::around(anywhere(), Vec2::splat(4.0)), true),
                _ => {}
            }
            let from = anywhere();
            let expected = FlowField::default().direction(&terrain, from, goal);
            if let Some(direction) = used.known_direction(&terrain, from, goal) {
                assert_eq!(direction, expected);
                known += 1;
            }
            assert_eq!(used.direction(&terrain, from, goal), expected);
        }
    }
    assert!(known > 500, "only {known} answers were known");
}
