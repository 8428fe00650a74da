use super::*;
use crate::things::wait;
use adventure::testing::{Script, check_saves};

const HALL: &str = "############\n#........###\n#........###\n.@.........#\n############";

/// Things of one type at columns 2, 4, 6 and 8 that set `a` to `d`, a sequence with `keys`, and the door that it opens.
fn vault(of: &str, keys: &str) -> String {
    let steps = ["a", "b", "c", "d"].iter().zip([2, 4, 6, 8]);
    let steps: String = steps.map(|(flag, x)| format!("{{ {of}, sets = '{flag}', at = [{x}, 1] }},")).collect();
    let rest = "{ type = 'door', when = 'open', at = [9, 3] }, { type = 'goal', at = [10, 3] }";
    lone(HALL, &format!("{steps} {{ type = 'sequence', sets = 'open', at = [5, 2], {keys} }}, {rest}")) + WAND
}

const RUNE: &str = "type = 'rune'";
const PLATE: &str = "type = 'plate', once = true";
const ORDER: &str = "steps = 'c, a, d, b'";

/// Works the things whose flags are the letters of `flags`, by hand or by foot.
fn work(game: &mut Game, flags: &str) {
    for flag in flags.bytes() {
        put(game, 2 + 2 * u32::from(flag - b'a'), 2);
        keys(game, "12 up; 1 interact; 12 down");
    }
}

fn set(game: &Game) -> String {
    ["a", "b", "c", "d", "open"].into_iter().filter(|flag| game.world().flag(flag)).collect()
}

#[test]
fn a_wrong_step_takes_all_back_and_the_right_order_then_solves_it() {
    for of in [RUNE, PLATE, "type = 'switch'", "type = 'torch', tool = 'any'"] {
        let mut game = load(&vault(of, ORDER));
        work(&mut game, "ca");
        assert_eq!(set(&game), "ac", "{of}");
        work(&mut game, "b");
        assert_eq!(set(&game), "", "{of}");
        work(&mut game, "cadb");
        assert_eq!(set(&game), "abcdopen", "{of}");
    }
}

#[test]
fn of_all_orders_only_the_right_one_solves_it() {
    let start = load(&vault(RUNE, ORDER));
    for number in 0..256_u32 {
        let order: String = (0..4).map(|place| char::from(b'a' + (number >> (2 * place) & 3) as u8)).collect();
        let mut game = start.clone();
        work(&mut game, &order);
        assert_eq!(game.world().flag("open"), order == "cadb", "{order}");
    }
}

#[test]
fn time_runs_out_so_many_ticks_after_the_first_step() {
    let mut game = load(&vault(RUNE, "steps = ['a', 'b', 'c', 'd'], any_order = true, ticks = 100"));
    wait(&mut game, 300);
    game.context().set_flag("d", true);
    wait(&mut game, 50);
    game.context().set_flag("b", true);
    wait(&mut game, 49);
    assert_eq!(set(&game), "bd");
    wait(&mut game, 1);
    assert_eq!(set(&game), "");
    work(&mut game, "dbca");
    wait(&mut game, 200);
    assert_eq!(set(&game), "abcdopen");
}

#[test]
fn a_solved_sequence_stays_so_until_its_own_flag_is_cleared() {
    let mut game = load(&vault("type = 'switch'", ORDER));
    work(&mut game, "cadbc");
    assert_eq!(set(&game), "abdopen");
    game.context().set_flag("open", false);
    wait(&mut game, 2);
    assert_eq!(set(&game), "");
}

#[test]
fn the_checker_and_the_bot_solve_an_order_of_runes_of_plates_and_of_torches() {
    [RUNE, PLATE, "type = 'torch'"].into_iter().for_each(|of| assert_won(&vault(of, ORDER)));
}

#[test]
fn the_checker_and_the_bot_solve_a_race() {
    assert_won(&vault(RUNE, "steps = 'a, b, c, d', any_order = true, ticks = 240"));
    assert_won(&vault(RUNE, &format!("{ORDER}, ticks = 400")));
}

#[test]
fn the_checker_says_that_a_sequence_with_a_step_behind_its_own_door_cannot_be_solved() {
    let text = vault(RUNE, ORDER).replace("at = [10, 3]", "at = [11, 3]").replace("at = [8, 1]", "at = [11, 1]");
    let text = text.replace("#........###\n#........###\n.@.........#", "#........##.\n#........##.\n.@..........");
    assert_eq!(checked(&text).winnable(), Some(false));
}

#[test]
fn a_step_that_nothing_sets_is_reported() {
    let report = checked(&vault(RUNE, "steps = 'a, b, sea'"));
    assert!(report.problems().iter().any(|it| it.message().contains("\"sea\"") && it.line().is_some()), "{report}");
}

#[test]
fn steps_that_make_no_sense_are_refused_with_the_way_out() {
    let many = Vec::from_iter((0..33).map(|number| format!("f{number}"))).join(",");
    for (steps, why) in [("a, b, a", "a flag of its own"), ("a b", "commas go between"), (&many, "at most 32")] {
        let error = Game::new().load_world_text("test.toml", &vault(RUNE, &format!("steps = '{steps}'"))).unwrap_err();
        assert!(error.to_string().contains(why) && error.to_string().contains("test.toml:"), "{error}");
    }
}

#[test]
fn saving_in_every_tick_of_a_puzzle_changes_nothing() {
    let more = "{ type = 'crystal', at = [1, 1] }, { type = 'peg', at = [7, 3] }, { type = 'goal'";
    for of in [PLATE, "type = 'torch', tool = 'any', ticks = 70"] {
        let text = vault(of, "steps = 'a, c', ticks = 40").replace("{ type = 'goal'", more);
        let script = Script::parse("30 up\n1 interact\n10 right\n20 up\n1 interact\n50\n10 down\n40 right").unwrap();
        check_saves(|| load(&text), &script, script.ticks()).unwrap();
    }
}
