//! The model, held against the bot's play of the real game.

use super::{check, whole_kit};
use adventure::Game;
use adventure::testing::Bot;
use std::collections::BTreeMap;

/// How many random worlds are tried, unless `ADVENTURE_WORLDS` says otherwise.
const WORLDS: u64 = 60;
/// The ticks that the bot has in a world which the model says is won, and in any other.
const AMPLE: u64 = 900_000;
const BRIEF: u64 = 6_000;

/// The model's verdict on a world. It panics if the bot shows that to be wrong, or cannot bear out a win.
fn verdict(text: &str) -> Option<bool> {
    let (report, mut game) = (check(text), Game::new());
    game.load_world_text("w.toml", text).unwrap();
    if let Some(winnable) = report.winnable() {
        let played = Bot::new().with_ticks(if winnable { AMPLE } else { BRIEF }).play(&game);
        assert_eq!(played.won(), winnable, "{text}\n{report}\n{played}");
    }
    report.winnable()
}

#[test]
fn each_hard_world_gets_the_verdict_that_play_gives() {
    let rows = Vec::from_iter(include_str!("hard/expected.tsv").lines().skip(1));
    assert_eq!(rows.len(), 18);
    for row in rows {
        let [name, can_be_won, why] = Vec::from_iter(row.split('\t'))[..] else { panic!("{row}") };
        let text = std::fs::read_to_string(format!("tests/it/checker/hard/{name}.toml")).unwrap();
        assert_eq!(verdict(&text), Some(can_be_won == "yes"), "{name}: {why}");
    }
}

#[test]
fn on_random_worlds_of_the_whole_kit_the_model_is_right_and_seldom_silent() {
    let worlds = std::env::var("ADVENTURE_WORLDS").map_or(WORLDS, |count| count.parse().unwrap());
    let mut verdicts = BTreeMap::new();
    (0..worlds).for_each(|seed| *verdicts.entry(verdict(&whole_kit::world(seed))).or_insert(0) += 1);
    println!("{verdicts:?}");
    assert!(verdicts.get(&None).is_none_or(|&nulls| nulls <= worlds / 5), "{verdicts:?}");
    assert!([true, false].iter().all(|&it| verdicts[&Some(it)] >= worlds / 4), "{verdicts:?}");
}

#[test]
fn what_only_play_can_settle_is_left_open() {
    let worlds = [
        (16, "two blocks are in each other's way"),
        (214, "a monster leans on a block from behind"),
        (572, "a bush is behind a block"),
        (1753, "a timed switch holds down spikes"),
        (2018, "a timed switch turns off a teleporter"),
        (5721, "a plate shuts the door beside it"),
        (562, "an arm reaches over a small tile"),
        (6474, "a checkpoint is beside a deadly aura"),
        (7351, "a scene walks the player through a deadly aura"),
    ];
    for (seed, why) in worlds {
        assert_eq!(verdict(&whole_kit::world(seed)), None, "{why}");
    }
}

#[test]
fn the_bot_walks_round_what_would_shut_a_door_and_gets_hurt_to_buy_a_heart() {
    for seed in [1665, 2443, 1785, 12] {
        assert_eq!(verdict(&whole_kit::world(seed)), Some(true), "seed {seed}");
    }
}

#[test]
fn a_loss_names_the_hazard_or_the_fight_that_is_its_cause() {
    let cause = |text: &str| check(text).problems()[0].message().to_owned();
    let aura = cause(include_str!("hard/aura-kill.toml"));
    assert!(aura.contains("the aura at") && aura.ends_with("cannot be crossed alive"), "{aura}");
    let fight = cause(&super::room("@.....", &["bat 1 0 drop = 'key'", "door 3 0", "sword 4 0", "goal 5 0"]));
    assert!(fight.ends_with(r#"the bat at [1, 0] in "a" cannot be defeated with no weapon"#), "{fight}");
}

#[test]
fn a_route_makes_no_detour_to_let_a_person_leave() {
    let street = ["teleporter 0 0 to = 'house', to_at = [1, 0]", "person 3 0 leaves_when = 'told'", "goal 5 0"];
    let house = ["teleporter 0 0 to = 'street', to_at = [1, 0]", "person 3 0 sets = 'told'"];
    let text = super::world(&[
        ("street", ".@..../#.####/#.####", &super::things(&[&street[..], &["pot 1 2"]].concat())),
        ("house", "....", &super::things(&house)),
    ]);
    let report = check(&text);
    assert!(report.winnable() == Some(true) && !report.to_string().contains("pot"), "{report}");
}
