//! A wide doorway is one doorway, and only the player's own steps change the screen.

use super::*;

/// The player is above the middle of a row of three tiles.
const PORCH: &str = "#####\n#.@.#\n#...#\n#...#\n#####";

/// A world whose two screens are joined by rows of teleporters in these `columns` of row 3, and of row 1 in the yard.
fn joined(size: u32, columns: [&[u32]; 2]) -> Game {
    let row = |to: &str, columns: &[u32], row: u32| {
        several(
            &format!("type = 'teleporter', to = '{to}'"),
            &Vec::from_iter(columns.iter().map(|&column| (column, row))),
        )
    };
    let here = world_text(PORCH, &row("yard", columns[0], 3));
    load(&format!("tile_size = {size}\n{here}entities = [{}]", row("here", columns[1], 1)))
}

fn put_at(game: &mut Game, tile: Vec2) {
    let (player, at) = (game.world().player().id(), game.world().screen().tile_centre(tile));
    game.context().set_position(player, at);
}

#[test]
fn entering_a_wide_doorway_by_the_middle_arrives_at_the_middle_and_a_sidestep_stays() {
    let game = case("wide-doorway-ping-pong");
    assert_eq!((screen(&game), game.world().arrival_point()), ("b", centre(3, 1)));
}

#[test]
fn the_player_arrives_on_the_matching_part_of_a_doorway_of_any_width() {
    let cases: [([&[u32]; 2], u32, u32); 5] = [
        ([&[1, 2, 3], &[2, 0, 1]], 1, 0),
        ([&[3, 2, 1], &[0, 1, 2]], 3, 2),
        ([&[2], &[0, 1, 2]], 2, 1),
        ([&[1, 2, 3], &[3]], 1, 3),
        ([&[1, 2], &[1, 2]], 2, 2),
    ];
    for (columns, from, to) in cases {
        let mut game = joined(16, columns);
        put(&mut game, from, 1);
        walk_until(&mut game, DOWN, |world| world.screen().name() == "yard");
        assert_eq!(game.world().player().position(), centre(to, 1), "{columns:?}");
    }
}

#[test]
fn at_any_tile_size_a_wide_doorway_has_no_gaps_and_is_left_only_by_stepping_off_and_on() {
    for size in [8, 16, 24, 32, 64] {
        let mut game = joined(size, [&[1, 2, 3], &[0, 1, 2]]);
        put_at(&mut game, Vec2::new(1.5, 1.0));
        walk_until(&mut game, DOWN, |world| world.screen().name() == "yard");
        for (way, ticks) in
            [(RIGHT, size / 2), (LEFT, size), (DOWN, size / 4), (RIGHT, size), (DOWN + LEFT, size), (DOWN, size)]
        {
            walk(&mut game, way, ticks);
            assert_eq!((screen(&game), game.world().since_arrival() > 1), ("yard", true), "{size}");
        }
        walk_until(&mut game, UP, |world| world.screen().name() == "here");
    }
}

#[test]
fn teleporters_side_by_side_that_lead_to_different_places_are_not_one() {
    let pads =
        "{ type = 'teleporter', at = [3, 2], to_at = [6, 1] }, { type = 'teleporter', at = [6, 1], to_at = [3, 2] },
                { type = 'teleporter', at = [7, 1], to = 'yard' }";
    let mut game = play(ROOM, pads);
    walk(&mut game, RIGHT, 22);
    assert_eq!(screen(&game), "yard");
}

#[test]
fn knock_back_does_not_change_the_screen() {
    let game = case("knocked-onto-teleporter");
    assert!(screen(&game) == "a" && health(&game) < 100);
}

#[test]
fn one_who_was_knocked_onto_a_teleporter_can_take_it_or_leave_it() {
    for (way, end) in [(RIGHT, "yard"), (LEFT, "here")] {
        let mut game = play(CORRIDOR, "{ type = 'teleporter', at = [2, 1], to = 'yard' }");
        let player = game.world().player().id();
        game.context().hurt(player, Hit::new(1).with_knockback(120.0).with_direction(RIGHT));
        wait(&mut game, 60);
        assert_eq!((screen(&game), column(&game)), ("here", 2));
        walk(&mut game, way, 3);
        assert_eq!(screen(&game), end);
    }
}

#[test]
fn a_teleporter_that_wakes_underfoot_waits_for_a_step() {
    let mut game = play(CORRIDOR, "{ type = 'teleporter', at = [3, 1], to = 'yard', when = 'lit' }");
    walk(&mut game, RIGHT, 18);
    set_flag(&mut game, "lit", true);
    wait(&mut game, 60);
    assert_eq!(screen(&game), "here");
    walk(&mut game, RIGHT, 1);
    assert_eq!(screen(&game), "yard");
}

#[test]
fn neither_a_fall_nor_a_defeat_nor_a_blow_at_the_edge_takes_the_player_to_another_screen() {
    let things = "{ type = 'teleporter', at = [0, 2], to = 'yard' }, { type = 'checkpoint', at = [0, 2] }, { type = 'pit', at = [4, 2] }";
    let mut game = play(ROOM, things);
    game.context().go_to("here", centre(0, 2));
    walk_until(&mut game, RIGHT, |world| world.player().health() < 100);
    let player = game.world().player().id();
    for hit in [Hit::new(0), Hit::new(1000), Hit::new(1).with_knockback(300.0).with_direction(LEFT)] {
        game.context().hurt(player, hit);
        wait(&mut game, 60);
        assert_eq!((screen(&game), column(&game), game.outcome()), ("here", 0, None));
    }
}

#[test]
fn on_small_tiles_a_teleporter_can_be_walked_past() {
    let mut game = play_at(8, ROOM, "{ type = 'teleporter', at = [4, 1], to = 'yard' }");
    walk(&mut game, RIGHT, 15);
    assert_eq!(screen(&game), "here");
    walk(&mut game, UP, 3);
    assert_eq!(screen(&game), "yard");
}

#[test]
fn one_key_opens_every_leaf_of_a_wide_door_but_not_the_door_behind() {
    let mut game = play(ROOM, &several("type = 'door'", &[(3, 1), (3, 2), (3, 3), (4, 1), (4, 2), (4, 3)]));
    game.context().give("key", 1);
    walk(&mut game, RIGHT, 60);
    assert_eq!([3, 4].map(|column| [1, 2, 3].map(|row| is_filled(&game, column, row))), [[false; 3], [true; 3]]);
}

#[test]
fn doors_in_a_corridor_or_with_different_keys_or_before_two_chests_stay_apart() {
    let (pair, chests) = (several("type = 'door'", &[(3, 2), (3, 1)]), several("type = 'chest'", &[(4, 2), (4, 1)]));
    let worlds = [
        (CORRIDOR, several("type = 'door'", &[(3, 1), (4, 1)]), (4, 1)),
        (ROOM, "{ type = 'door', at = [3, 2] }, { type = 'boss_door', at = [3, 1] }".to_owned(), (3, 1)),
        (ROOM, pair + &chests, (3, 1)),
    ];
    for (map, things, (column, row)) in worlds {
        let mut game = play(map, &things);
        game.context().give("key", 1);
        walk(&mut game, RIGHT, 60);
        assert!(game.world().count("key") == 0 && is_filled(&game, column, row), "{things}");
    }
}

#[test]
fn a_bomb_that_was_left_behind_does_not_wait_for_the_player() {
    let game = case("bomb-waits-for-return");
    assert_eq!((screen(&game), health(&game), game.world().count("bomb")), ("a", 100, 2));
}

#[test]
fn a_bomb_has_done_its_work_when_the_player_comes_back_from_cover() {
    let mut game = play(ROOM, "{ type = 'bomb', at = [1, 2] }, { type = 'cracked_wall', at = [2, 2] }");
    keys(&mut game, "2 right; 1 item; 25 left; 200; 15 right");
    assert!(screen(&game) == "here" && !is_filled(&game, 2, 2) && health(&game) == 100);
}

#[test]
fn no_shot_or_boomerang_hangs_in_the_air_of_a_screen_that_was_left() {
    for weapon in ["bow", "boomerang"] {
        let mut game = play(ROOM, &format!("{{ type = '{weapon}', at = [1, 2] }}, {{ type = 'key', at = [3, 2] }}"));
        keys(&mut game, "1 right; 1 item; 10");
        game.context().go_to("yard", centre(3, 2));
        walk(&mut game, RIGHT, 8);
        assert_eq!((screen(&game), game.world().bodies().len() + game.world().count("key") as usize), ("here", 2));
        assert_eq!(game.world().count("key"), u32::from(weapon == "boomerang"));
    }
}
