//! What the checker and the bot make of scripts and of conditions with alternatives.

use super::*;
use adventure::testing::Bot;

/// A corridor with `things`, and an alcove over each of the columns 2, 4 and 6.
fn hall(things: &str) -> String {
    world_text("##.#.#.####\n.@.........\n###########", things)
}

fn thing(class: &str, at: [u32; 2], keys: &str) -> String {
    format!("{{ type = '{class}', at = {at:?}, {keys} }},")
}

fn talker(at: u32, script: &str) -> String {
    thing("person", [at, 0], &format!("script = {}", quoted(script)))
}

/// The verdict on a hall with `things` and a goal at its end, with nothing assumed of scripts.
fn verdict(things: &str) -> Option<bool> {
    let report = Game::new().check_world_text("w.toml", &hall(&format!("{things} {{ type = 'goal', at = [10, 1] }}")));
    assert!(!report.to_string().contains("script of the person\" neither"), "{report}");
    report.winnable()
}

#[test]
fn alternatives_count_wherever_a_condition_stands() {
    for (flag, expected) in [("b", true), ("c", false)] {
        let when = "'(a or b and not has gem), not (c and d)'";
        let key = |class: &str, keys: &str| thing(class, [4, 0], keys) + &thing("door", [8, 1], "locked = true");
        for barrier in [
            thing("door", [8, 1], &format!("when = {when}")),
            thing("door", [8, 1], &format!("when = {when}, stays_open = true")),
            thing("pit", [8, 1], &format!("bridged_when = {when}")),
            thing("person", [8, 1], &format!("leaves_when = {when}")),
            thing("sign", [8, 1], "text = ''")
                + &thing("teleporter", [6, 0], &format!("to_at = [9, 1], when = {when}")),
            key("chest", &format!("item = 'key', when = {when}")),
            key("person", &format!("item = 'key', gift_when = {when}")),
            key("scene", &format!("script = 'give key', when = {when}")),
            thing("spawner", [4, 0], &format!("total = 1, sets = 'won', when = {when}"))
                + &thing("door", [8, 1], "when = 'won'"),
        ] {
            let switch = thing("switch", [2, 0], &format!("sets = '{flag}'"));
            assert_eq!(verdict(&(switch + &barrier)), Some(expected), "{barrier}");
        }
    }
}

#[test]
fn a_trap_with_alternatives_is_opened_by_any_of_them() {
    for (flag, expected) in [("b", true), ("c", false)] {
        let switch = thing("switch", [2, 0], &format!("sets = '{flag}'"));
        let trap = thing("door", [3, 1], "trap = true, when = 'a or b'");
        let rest = thing("switch", [6, 0], "sets = 'far'") + &thing("goal", [2, 1], "when = 'far'");
        let report = Game::new().check_world_text("w.toml", &hall(&(switch + &trap + &rest)));
        assert_eq!(report.winnable(), Some(expected), "{report}");
    }
}

#[test]
fn what_must_not_be_held_is_left_lying_or_given_away() {
    let door = thing("door", [8, 1], "when = 'not has orb'");
    let orb = |at| thing("pickup", at, "item = 'orb'");
    assert_eq!(verdict(&(orb([4, 0]) + &door)), Some(true));
    assert_eq!(verdict(&(orb([4, 1]) + &door)), Some(false));
    assert_eq!(verdict(&(orb([4, 1]) + &door + &talker(6, "take orb"))), Some(true));
}

#[test]
fn a_script_is_followed_as_often_as_it_can_be_played() {
    let door = thing("door", [8, 1], "when = 'has 3 orb'");
    assert_eq!(verdict(&(talker(2, "give orb") + &door)), Some(true));
    assert_eq!(verdict(&(talker(2, "if not has 2 orb;give orb;end") + &door)), Some(false));
    assert_eq!(verdict(&(talker(2, "give orb;remove") + &door)), Some(false));
}

#[test]
fn a_touch_that_cannot_be_avoided_is_followed() {
    let trap = |script: &str| thing("checkpoint", [5, 1], &format!("on_touch = {}", quoted(script)));
    let guard = "if not pass;teleport 1 1;end";
    assert_eq!(verdict(&trap("lose")), Some(false));
    assert_eq!(verdict(&(trap(guard) + &talker(6, "set pass"))), Some(false));
    assert_eq!(verdict(&(trap(guard) + &talker(2, "set pass"))), Some(true));
}

#[test]
fn one_who_strolls_bars_no_corridor() {
    assert_eq!(verdict(&thing("person", [8, 1], "movement = 'wander'")), Some(true));
}

#[test]
fn an_answer_that_spoils_the_game_is_a_dead_end_and_one_that_loses_it_is_not() {
    for (step, is_dead_end) in [("remove", true), ("lose", false)] {
        let script = format!("ask Well? | Yes -> yes | No;if yes;win;else;{step};end");
        let report = Game::new().check_world_text("w.toml", &hall(&talker(2, &script)));
        assert_eq!((report.winnable(), report.to_string().contains("dead end")), (Some(true), is_dead_end), "{report}");
    }
}

#[test]
fn many_coins_that_a_script_counts_do_not_hide_the_win() {
    let coins =
        String::from_iter((0..40).map(|index| thing("coin", [2 + index % 20, 2 + index / 20 * 2], "count = 1")));
    let seller = talker(0, "if has 35 coin;take 35 coin;win;end");
    let map = format!(".@{}", format!("{}\n..", ".".repeat(22)).repeat(5) + &".".repeat(22));
    assert_eq!(Game::new().check_world_text("w.toml", &world_text(&map, &(coins + &seller))).winnable(), Some(true));
}

#[test]
fn the_bot_wins_through_a_dialogue_that_branches() {
    let smith = talker(
        2,
        "if has ore;ask Forge it? | No | Later | Yes -> forge if asked;end;if forge;take ore;remove guard;else;set asked;end",
    );
    let miner = talker(4, "ask What? | Nothing | Ore -> wants if asked;if wants, not has ore;give ore;end");
    let rest = thing("person", [8, 1], "name = 'Guard'")
        + &thing("person", [10, 1], "script = ['ask Done? | No | Yes -> done', 'if done', 'win', 'end']");
    let mut game = Game::new();
    game.load_world_text("w.toml", &hall(&(smith + &miner + &rest))).unwrap();
    let played = Bot::new().with_ticks(300_000).play(&game);
    assert!(played.won(), "{played}");
}

#[test]
fn the_bot_finds_the_thing_whose_script_opens_the_way() {
    let things = thing("sign", [4, 0], "on_use = 'set open'")
        + &thing("door", [8, 1], "when = 'open'")
        + &thing("goal", [10, 1], "sprite = ''");
    let mut game = Game::new();
    game.load_world_text("w.toml", &hall(&things)).unwrap();
    let played = Bot::new().with_ticks(300_000).play(&game);
    assert!(played.won(), "{played}");
}

#[test]
fn the_template_of_texts_has_the_words_of_every_script() {
    let output =
        std::process::Command::new(env!("CARGO_BIN_EXE_adventure")).args(["texts", super::saving::WORLD]).output();
    let template = String::from_utf8(output.unwrap().stdout).unwrap();
    for words in ["Which way?", "Pay", "Off you go.", "It is warm.", "Ow!", "Hold {control}: skip"] {
        assert!(template.contains(&format!("msgid \"{words}\"")), "{words}");
    }
}
