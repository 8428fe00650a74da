//! A trap shuts only with the player and its monsters inside.

use super::*;

/// A yard with the player, and a room beyond the gap in column 4 of row 2.
const CELL: &str = "############\n#...#......#\n#@.........#\n#...#......#\n############";
/// The same with a gap of three tiles.
const WIDE: &str = "############\n#..........#\n#@.........#\n#..........#\n############";
const MONSTER: &str = "{ type = 'monster', at = [10, 1] }";

fn traps(when: &str, tiles: &[(u32, u32)]) -> String {
    several(&format!("type = 'door', trap = true, when = '{when}'"), tiles)
}

fn move_monster(game: &mut Game, column: u32, row: u32) {
    let monster = game.world().monsters()[0].id();
    game.context().set_position(monster, centre(column, row));
    wait(game, 20);
}

#[test]
fn a_player_who_turned_back_in_the_doorway_can_still_go_in() {
    let game = case("trap-shuts-player-out");
    assert!(column(&game) > 5 && is_filled(&game, 5, 2));
}

#[test]
fn a_bat_that_flew_out_does_not_leave_the_player_locked_in() {
    let game = case("trap-monster-outside");
    assert!(!is_filled(&game, 4, 2) && game.world().monster_count() == 0);
}

#[test]
fn a_trap_stays_open_for_one_who_turns_back_whatever_it_waits_for() {
    for when in ["cleared", "lever"] {
        let mut game = play_with_dummies(CELL, &(traps(when, &[(4, 2)]) + MONSTER));
        keys(&mut game, "38 right; 38 left; 60");
        assert!(!is_filled(&game, 4, 2), "{when}");
        walk(&mut game, RIGHT, 60);
        assert!(is_filled(&game, 4, 2), "{when}");
    }
}

#[test]
fn a_trap_is_shut_just_while_its_monster_is_inside() {
    let monsters = [("cleared", "gait = 'flying'"), ("slain", "sets = 'slain'"), ("has key", "drop = 'key'")];
    for (when, keys) in monsters {
        let monster = format!("{{ type = 'creature', at = [1, 1], movement = 'still', {keys} }}");
        let mut game = play(CELL, &(traps(when, &[(4, 2)]) + &monster));
        walk(&mut game, RIGHT, 70);
        assert!(!is_filled(&game, 4, 2), "{when}");
        for (column, row, shut) in [(10, 1, true), (11, 1, true), (2, 3, false), (9, 3, true)] {
            move_monster(&mut game, column, row);
            assert_eq!(is_filled(&game, 4, 2), shut, "{when}, with the monster in column {column}");
        }
    }
}

#[test]
fn a_ghost_that_flees_through_the_wall_opens_the_trap() {
    let ghost = "{ type = 'ghost', at = [6, 2], movement = 'if_near(40, flee, still)', speed = 200 }";
    let mut game = play(CELL, &(traps("cleared", &[(4, 2)]) + ghost));
    put(&mut game, 4, 2);
    put(&mut game, 10, 2);
    move_monster(&mut game, 6, 1);
    assert!(is_filled(&game, 4, 2));
    keys(&mut game, "10 up; 120 left");
    assert!(tile_of(game.world().monsters()[0]).0 < 4 && !is_filled(&game, 4, 2));
}

#[test]
fn a_trap_does_not_shut_the_player_off_from_a_spawner_or_a_switch_that_they_need() {
    let needs =
        [("cleared", "type = 'spawner', health = 5, at_once = 0"), ("lever", "type = 'switch', sets = 'lever'")];
    for (when, thing) in needs {
        for (column, shut) in [(1, false), (10, true)] {
            let mut game = play(CELL, &(traps(when, &[(4, 2)]) + &several(thing, &[(column, 1)])));
            walk(&mut game, RIGHT, 70);
            assert_eq!(is_filled(&game, 4, 2), shut, "{thing} in column {column}");
        }
    }
}

#[test]
fn a_bat_over_the_rooms_pond_is_inside() {
    let map = "############\n#...#...~~~#\n#@......~~~#\n#...#...~~~#\n############";
    let mut game = play(map, &(traps("cleared", &[(4, 2)]) + "{ type = 'bat', at = [10, 2], movement = 'still' }"));
    walk(&mut game, RIGHT, 70);
    assert!(is_filled(&game, 4, 2));
}

#[test]
fn the_leaves_of_a_wide_trap_shut_together() {
    let mut game = play_with_dummies(WIDE, &(traps("cleared", &[(4, 1), (4, 2), (4, 3)]) + MONSTER));
    let shut = |game: &Game| [1, 2, 3].map(|row| is_filled(game, 4, row));
    keys(&mut game, "12 up; 30 right; 24 down; 30 left; 30");
    assert_eq!(shut(&game), [false; 3]);
    walk(&mut game, RIGHT, 60);
    assert_eq!(shut(&game), [true; 3]);
    defeat_monsters(&mut game);
    assert_eq!(shut(&game), [false; 3]);
}

#[test]
fn leaving_a_room_by_its_second_trap_door_shuts_nobody_out() {
    let map = "##############\n#...#...#....#\n#@...........#\n#...#...#....#\n##############";
    let mut game = play_with_dummies(map, &(traps("cleared", &[(4, 2), (8, 2)]) + "{ type = 'monster', at = [6, 1] }"));
    walk(&mut game, RIGHT, 120);
    assert!(column(&game) == 12 && !is_filled(&game, 8, 2));
    keys(&mut game, "62 left; 20");
    assert!(is_filled(&game, 4, 2) && is_filled(&game, 8, 2));
}

#[test]
fn a_trap_at_the_edge_shuts_behind_one_who_arrives_in_its_doorway() {
    let mut game = play_with_dummies(ROOM, &(traps("cleared", &[(0, 2)]) + "{ type = 'monster', at = [8, 1] }"));
    keys(&mut game, "8 left; 40 right");
    assert!(!is_filled(&game, 0, 2), "they have not come through it");
    for _ in 0..2 {
        game.context().go_to("yard", centre(2, 2));
        walk(&mut game, RIGHT, 50);
        assert!(screen(&game) == "here" && column(&game) > 1 && is_filled(&game, 0, 2));
    }
}

#[test]
fn a_trap_on_large_tiles_cannot_be_slipped_past() {
    let mut game = play_at(64, CORRIDOR, &traps("lever", &[(2, 1)]));
    keys(&mut game, "30 up; 130 right");
    assert_eq!(game.world().ground(centre(2, 1) * 4.0), Ground::Wall);
}
