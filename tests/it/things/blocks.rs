//! Blocks and plates.

use super::*;
use adventure::kit::Block;

fn blocks(game: &Game) -> Vec<(u32, u32)> {
    game.world().all::<Block>().into_iter().map(tile_of).collect()
}

#[test]
fn a_block_moves_a_tile_at_a_time_until_it_meets_a_wall() {
    let mut game = play(ROOM, "{ type = 'block', at = [2, 2] }");
    walk(&mut game, RIGHT, 8);
    assert_eq!(blocks(&game), [(2, 2)], "a bump is not a push");
    walk(&mut game, RIGHT, 14);
    assert_eq!(blocks(&game), [(3, 2)]);
    assert!(is_filled(&game, 3, 2) && !is_filled(&game, 2, 2));
    walk(&mut game, RIGHT, 300);
    assert_eq!((blocks(&game), column(&game)), (vec![(8, 2)], 7));
}

#[test]
fn a_block_is_not_pushed_onto_a_body_or_a_way_out() {
    for obstacle in ["block", "monster", "teleporter", "goal", "pit", "checkpoint", "pot"] {
        let things = format!("{{ type = 'block', at = [2, 2] }}, {{ type = '{obstacle}', at = [3, 2] }}");
        let mut game = play_with_dummies(ROOM, &things);
        walk(&mut game, RIGHT, 90);
        assert_eq!(blocks(&game)[0], (2, 2), "{obstacle}");
    }
}

#[test]
fn a_plate_is_down_only_while_something_is_on_it() {
    for (keys, on_it, after) in [("", true, false), (", once = true", true, true), (", heavy = true", false, false)] {
        let mut game = play(ROOM, &format!("{{ type = 'plate', at = [3, 2]{keys} }}"));
        walk(&mut game, RIGHT, 20);
        assert_eq!(game.world().flag("plate"), on_it, "{keys}");
        walk(&mut game, RIGHT, 20);
        assert_eq!(game.world().flag("plate"), after, "{keys}");
    }
}

#[test]
fn a_block_holds_a_flag_that_two_plates_share() {
    let things = "{ type = 'block', at = [2, 2] }, { type = 'plate', at = [3, 2] }, { type = 'plate', at = [5, 1] }";
    let mut game = play(ROOM, things);
    walk_until(&mut game, RIGHT, |world| world.flag("plate"));
    put(&mut game, 5, 1);
    put(&mut game, 7, 1);
    assert!(game.world().flag("plate"));
}

#[test]
fn an_unsolved_puzzle_resets_when_the_player_returns_and_a_solved_one_stays() {
    let first = "{ type = 'block', at = [2, 2] }, { type = 'plate', at = [3, 2], sets = 'a' }";
    let second = ", { type = 'plate', at = [7, 1], sets = 'b' }";
    for (things, solved) in [(first.to_owned(), true), (first.to_owned() + second, false)] {
        let mut game = play(ROOM, &things);
        walk_until(&mut game, RIGHT, |world| world.flag("a"));
        set_flag(&mut game, "anything", true);
        assert_eq!(blocks(&game), [(3, 2)]);
        for _ in 0..2 {
            leave_and_return(&mut game, 2);
            assert_eq!((blocks(&game)[0], game.world().flag("a")), ((if solved { 3 } else { 2 }, 2), solved));
        }
    }
}

#[test]
fn a_block_does_not_go_home_onto_the_player() {
    let mut game = play(ROOM, "{ type = 'block', at = [2, 2] }");
    walk(&mut game, RIGHT, 300);
    game.context().go_to("here", centre(2, 2));
    wait(&mut game, 10);
    assert_eq!(blocks(&game), [(8, 2)]);
    walk(&mut game, UP, 20);
    assert_eq!(blocks(&game), [(2, 2)]);
}
