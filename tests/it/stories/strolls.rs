//! People who get about.

use super::*;
use adventure::kit::Person;
use std::collections::BTreeSet;

const YARD: &str = "@...........\n............\n............\n............\n............\n............\n............";

/// The tiles that a person with `movement` who starts at [7, 4] is on in a minute, with `others` about.
fn trodden(movement: &str, others: &str) -> BTreeSet<(i32, i32)> {
    let mut game =
        load(&world_text(YARD, &format!("{{ type = 'person', at = [7, 4], movement = '{movement}' }}, {others}")));
    let tile = |_| {
        wait(&mut game, 1);
        let at = game.world().all::<Person>()[0].position() / 16.0;
        (at.x as i32, at.y as i32)
    };
    (0..3600).map(tile).collect()
}

#[test]
fn one_who_wanders_keeps_near_home_and_off_things() {
    let tiles = trodden("wander(1)", "{ type = 'pit', at = [8, 4] }");
    assert!(tiles.len() > 3 && !tiles.contains(&(8, 4)), "{tiles:?}");
    assert!(tiles.iter().all(|(column, row)| (6..=8).contains(column) && (3..=5).contains(row)), "{tiles:?}");
}

#[test]
fn one_who_patrols_turns_at_things_and_at_the_edge() {
    assert_eq!(trodden("Patrol(west)", "{ type = 'pot', at = [4, 4] }"), (5..=11).map(|column| (column, 4)).collect());
}

#[test]
fn one_who_has_a_route_walks_it_round() {
    let ring = [(7, 4), (8, 4), (9, 4), (9, 5), (9, 6), (8, 6), (7, 6), (7, 5)];
    assert_eq!(trodden("route(9, 4, 9, 6, 7, 6, 7, 4)", ""), ring.into());
}

#[test]
fn they_stop_for_the_player_and_turn_to_them() {
    let mut game = room("{ type = 'person', at = [2, 2], movement = 'patrol(east)', text = 'Hi.' }");
    wait(&mut game, 200);
    let body = game.world().all::<Person>()[0];
    let facing = game.world().behavior::<Person>(body.id()).unwrap().facing;
    assert_eq!(
        (body.position(), facing, talk(&mut game, &[])),
        (centre(2, 2), Direction::West, vec!["Hi.".to_owned()])
    );
}

#[test]
fn the_player_gets_past_them_in_a_corridor_both_ways() {
    for movement in ["wander", "patrol(west)", "route(4, 1)"] {
        let mut game =
            load(&world_text(CORRIDOR, &format!("{{ type = 'person', at = [4, 1], movement = '{movement}' }}")));
        walk(&mut game, RIGHT, 150);
        assert!(game.world().player().position().x > centre(8, 1).x, "{movement}");
        walk(&mut game, -RIGHT, 150);
        assert_eq!(game.world().screen().name(), "yard", "{movement}");
    }
}

#[test]
fn a_scene_walks_one_who_wanders_and_they_wander_on_from_there() {
    let scene = format!("{{ type = 'scene', at = [1, 1], script = {} }}", quoted("wait 30;walk Ann 3 5;wait 60"));
    let mut game = load(&world_text(
        YARD,
        &format!("{{ type = 'person', name = 'Ann', at = [9, 1], movement = 'wander(1)' }}, {scene}"),
    ));
    watch(&mut game, &[]);
    let gap = |game: &Game| game.world().all::<Person>()[0].position().distance(centre(3, 5));
    assert!(gap(&game) < 1.0);
    wait(&mut game, 900);
    assert!(gap(&game) < 24.0);
}
