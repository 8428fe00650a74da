use super::*;
use crate::things::{CORRIDOR, ROOM, wait};
use adventure::kit::Peg;

/// Whether each peg is up, in the file's order.
fn pegs(game: &Game) -> Vec<bool> {
    game.world().all::<Peg>().iter().map(|it| game.world().behavior::<Peg>(it.id()).unwrap().is_up()).collect()
}

const PAIR: &str =
    "{ type = 'crystal', at = [2, 2] }, { type = 'peg', at = [5, 1] }, { type = 'peg', color = 'blue', at = [5, 3] }";

#[test]
fn each_swing_at_a_crystal_swaps_red_pegs_and_blue() {
    let mut game = play(ROOM, PAIR);
    assert_eq!(pegs(&game), [true, false]);
    keys(&mut game, "6 right; 1 attack; 40");
    assert_eq!((pegs(&game), game.world().flag("crystal")), (vec![false, true], true));
    keys(&mut game, "1 attack; 40");
    assert_eq!(pegs(&game), [true, false]);
}

#[test]
fn a_raised_peg_stops_the_player_and_a_lowered_one_does_not() {
    let mut game = play(CORRIDOR, "{ type = 'peg', color = 'blue', at = [3, 1] }, { type = 'peg', at = [5, 1] }");
    keys(&mut game, "120 right");
    assert_eq!((game.world().player().position().x / 16.0) as u32, 4);
}

#[test]
fn a_field_of_pegs_waits_until_the_player_has_walked_off_it() {
    let field: String = (3..=5).map(|x| format!("{{ type = 'peg', color = 'blue', at = [{x}, 1] }},")).collect();
    let mut game = play(CORRIDOR, &field);
    put(&mut game, 4, 1);
    game.context().set_flag("crystal", true);
    wait(&mut game, 30);
    assert_eq!(pegs(&game), [false; 3]);
    keys(&mut game, "40 right");
    assert_eq!(pegs(&game), [true; 3]);
}

#[test]
fn a_peg_stays_down_under_a_monster_or_a_block_while_the_others_rise() {
    let under = "{ type = 'slime', speed = 0, at = [7, 1] }, { type = 'block', at = [7, 3] }";
    let all = format!(
        "{under}, {{ type = 'peg', at = [7, 1] }}, {{ type = 'peg', at = [7, 3] }}, {{ type = 'peg', at = [4, 1] }}"
    );
    let mut game = play(ROOM, &all);
    wait(&mut game, 20);
    assert_eq!(pegs(&game), [false, false, true]);
    let monster = game.world().monsters()[0].id();
    game.context().remove(monster);
    wait(&mut game, 2);
    assert_eq!(pegs(&game), [true, false, true]);
}

#[test]
fn pegs_follow_a_crystal_that_was_turned_on_another_screen() {
    let mut game = play(ROOM, PAIR);
    keys(&mut game, "30 left");
    assert_eq!(game.world().screen().name(), "yard");
    game.context().set_flag("crystal", true);
    keys(&mut game, "30 right");
    assert_eq!(pegs(&game), [false, true]);
}

/// A red peg and then a blue one before the goal, with `between` them.
fn airlock(between: &str) -> String {
    let things = "{ type = 'crystal', at = [1, 1] }, { type = 'peg', at = [3, 2] }, \
        { type = 'peg', color = 'blue', at = [7, 2] }, { type = 'goal', at = [8, 2] },";
    lone("##########\n#.###.####\n.@.......#\n##########", &format!("{things}{between}"))
}

#[test]
fn the_checker_and_the_bot_get_through_both_colours_with_a_crystal_between() {
    assert_won(&airlock("{ type = 'crystal', at = [5, 1] }"));
}

#[test]
fn the_checker_says_that_both_colours_cannot_be_passed_with_no_crystal_between() {
    assert_eq!(checked(&airlock("")).winnable(), Some(false));
}

#[test]
fn a_colour_that_pegs_lack_is_refused_with_those_that_they_have() {
    let text = world_text(ROOM, "{ type = 'peg', color = 'green', at = [5, 1] }");
    let error = Game::new().load_world_text("test.toml", &text).unwrap_err().to_string();
    assert!(["test.toml:", "green", "red", "blue"].iter().all(|part| error.contains(part)), "{error}");
}
