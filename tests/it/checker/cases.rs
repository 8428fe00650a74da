//! Small worlds of the built-in types, each for one rule.

use super::{check, dead_end, problems, room, things, world};
use adventure::prelude::*;
use std::process::Command;

const NONE: [&str; 0] = [];

#[test]
fn the_sample_world_is_sound_but_for_the_tree_in_its_corridor() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/worlds/meadow.toml");
    assert_eq!(Game::new().check_world(path).winnable(), Some(false));
    let report = check(&std::fs::read_to_string(path).unwrap().replace("@..T", "@..."));
    let route: Vec<&str> = report.route().iter().map(|step| step.words()).collect();
    let expected = [
        r#"pick up the key at [3, 1] in "meadow""#,
        r#"go east to "cave""#,
        r#"open the door at [2, 1] in "cave" with 1 key"#,
        r#"reach the goal at [6, 1] in "cave""#,
    ];
    assert_eq!(route, expected, "{report}");
    assert_eq!((report.winnable(), report.problems(), report.assumed()), (Some(true), &[][..], &[][..]));
}

#[test]
fn a_world_with_no_goal_has_no_verdict_and_no_error() {
    let report = check(&room("@..", &["key 2 0"]));
    assert_eq!((report.winnable(), report.problems()), (None, &[][..]));
}

#[test]
fn a_key_behind_its_own_door_is_an_error_that_points_at_the_door() {
    let report = check(&room("@....", &["key 3 0", "door 2 0", "goal 4 0"]));
    let error = &report.problems()[0];
    assert_eq!(error.to_string(), r#"w.toml:10:3: no goal can be reached: the door at [2, 0] in "a" needs 1 key"#);
    assert_eq!((error.is_error(), error.screen(), error.position()), (true, Some("a"), Some(Vec2::new(40.0, 8.0))));
    assert_eq!(report.winnable(), Some(false));
}

#[test]
fn a_key_spent_on_the_wrong_door_is_a_dead_end_with_its_steps() {
    let report = check(&room("..@.....", &["door 1 0", "key 3 0", "door 5 0", "goal 7 0"]));
    let steps = r#"(1) pick up the key at [3, 0] in "a"; (2) open the door at [1, 0] in "a" with 1 key"#;
    assert_eq!(problems(&report), [format!("warning: dead end: no goal can be reached after these steps: {steps}")]);
    assert_eq!(report.winnable(), Some(true));
}

#[test]
fn a_key_left_behind_a_one_way_edge_is_a_dead_end() {
    let cave = things(&["door 1 0", "goal 2 0"]);
    let with_key_at = |column: u32| {
        let first = format!("edges = {{ east = 'b' }}\n{}", things(&[format!("key {column} 0")]));
        check(&world(&[("a", ".@..", &first), ("b", "...", &cave)]))
    };
    assert_eq!(dead_end(&with_key_at(0)).unwrap().steps()[0].words(), r#"go east to "b""#);
    assert_eq!(problems(&with_key_at(2)), NONE, "in a corridor the key cannot be missed");
}

#[test]
fn a_door_where_the_player_arrives_cannot_be_walked_through() {
    let cave = format!("edges = {{ west = 'a' }}\n{}", things(&["door 0 0", "key 1 0", "goal 2 0"]));
    assert_eq!(check(&world(&[("a", "@.", "edges = { east = 'b' }"), ("b", "...", &cave)])).winnable(), Some(false));
}

#[test]
fn a_teleporter_in_a_corridor_cannot_be_walked_past() {
    let placed = ["teleporter 2 0 to_at = [0, 0]", "goal 4 0"];
    assert_eq!(check(&room("@....", &placed)).winnable(), Some(false));
    assert_eq!(check(&room("@..../#...#", &placed)).winnable(), Some(true));
}

#[test]
fn a_goal_is_out_of_reach_across_a_corner_or_over_water_just_as_in_the_game() {
    for (tile_size, map, goal) in
        [(16, "@#/#.", "goal 1 1"), (16, "@~/~.", "goal 1 1"), (16, "@~", "goal 1 0"), (32, "@#/#.", "goal 1 1")]
    {
        let text = format!("tile_size = {tile_size}\n{}", room(map, &[goal]));
        let mut game = Game::new();
        game.load_world_text("w.toml", &text).unwrap();
        (0..60).for_each(|_| game.tick(&Input::new().with_movement(Vec2::new(1.0, 1.0))));
        assert_eq!((check(&text).winnable(), game.outcome()), (Some(false), None), "{map}");
    }
}

#[test]
fn an_exit_into_a_wall_is_one_error_for_each_side_or_teleporter() {
    let first = format!("edges = {{ east = 'b' }}\n{}", things(&["teleporter 0 1 to = 'b', to_at = [0, 1]"]));
    let report = check(&world(&[("a", "@./..", &first), ("b", "#./#.", "")]));
    let expected = [
        r#"error: the teleporter at [0, 1] in "a" lands the player in a wall, at [0, 1] in "b""#,
        r#"error: the east exit at [1, 0] in "a" lands the player in a wall, at [0, 0] in "b"; line up the openings of the two screens"#,
    ];
    assert_eq!(problems(&report), expected);
}

#[test]
fn a_thing_in_a_wall_or_off_the_screen_is_an_error() {
    let found = problems(&check(&room("@#", &["heart 1 0", "heart 2 0", "heart 0 -1"])));
    assert_eq!(found.len(), 3, "{found:?}");
    assert!(found.contains(&r#"error: the heart at [1, 0] in "a" is in a wall; move it onto floor"#.to_owned()));
    assert_eq!(
        found.iter().filter(|line| line.starts_with("error") && line.contains("off the screen")).count(),
        2,
        "{found:?}"
    );
}

#[test]
fn screens_and_treasure_out_of_reach_are_warnings() {
    let report =
        check(&world(&[("a", "@.#.", &things(&["goal 1 0", "chest 3 0"])), ("b", "..", &things(&["coin 0 0"]))]));
    let expected =
        [r#"warning: the screen "b" cannot be reached"#, r#"warning: the chest at [3, 0] in "a" cannot be reached"#];
    assert_eq!(problems(&report), expected);
}

#[test]
fn coins_that_drop_at_random_turn_the_error_into_a_warning() {
    let shop = ["shop 0 0 item = 'key', price = 5", "door 3 0", "goal 4 0"];
    assert_eq!(check(&room(".@...", &shop)).winnable(), Some(false));
    let report = check(&room(".@...", &shop).replace("spawning = false", ""));
    assert_eq!((report.winnable(), report.has_errors()), (None, false));
    assert!(report.problems()[0].message().contains("unless random drops of \"coin\""), "{report}");
}

#[test]
fn a_monster_that_may_come_to_the_player_leaves_the_verdict_open() {
    let with_monster_at = |column: u32| {
        check(&room("...@~.", &["goal 0 0", "door 1 0 when = 'cleared'", &format!("monster {column} 0")]))
    };
    assert_eq!((with_monster_at(5).winnable(), with_monster_at(5).has_errors()), (None, false));
    assert_eq!(with_monster_at(2).winnable(), Some(true));
    assert_eq!(with_monster_at(2).assumed(), ["the player wins the fights on the route"]);
}

#[test]
fn a_win_that_rests_on_a_block_puzzle_says_so() {
    let report = check(&room("@..../.....", &["block 2 0", "block 2 1", "goal 4 0"]));
    assert_eq!(report.summary(), "The world can be won, if what is assumed holds.");
    assert!(report.assumed()[0].contains("block"), "{report}");
}

#[test]
fn a_switch_across_water_needs_the_bow() {
    let placed = ["goal 0 0", "door 1 0 when = 'far'", "switch 6 0 sets = 'far', tool = 'arrow'", "bow 2 0"];
    assert_eq!(check(&room("...@~~.", &placed)).winnable(), Some(true));
    assert_eq!(check(&room("...@...", &[&placed[..], &["pit 5 0"]].concat())).winnable(), Some(true), "or over a pit");
    assert_eq!(check(&room("...@~#.", &placed)).winnable(), Some(false));
    assert_eq!(check(&room("...@~~.", &placed[..3])).winnable(), Some(false));
}

#[test]
fn a_sword_or_a_bomb_reaches_over_one_tile_of_water_just_as_in_the_game() {
    for (tool, button) in [("any", Button::Attack), ("sword", Button::Attack), ("bomb", Button::Item)] {
        for (map, column, reaches) in [("..@.~.", 5, true), ("..@.~~.", 6, false), ("..@.#.", 5, false)] {
            let switch = format!("switch {column} 0 sets = 'far', tool = '{tool}'");
            let text = room(map, &["goal 0 0", "door 1 0 when = 'far'", "bomb 3 0", &switch]);
            let mut game = Game::new();
            game.set_prototype_player(adventure::kit::Hero::default());
            game.load_world_text("w.toml", &text).unwrap();
            let east = Input::new().with_movement(Vec2::new(1.0, 0.0));
            for (input, ticks) in [(east, 40), (east.with_button(button), 1), (Input::new(), 200)] {
                (0..ticks).for_each(|_| game.tick(&input));
            }
            assert_eq!(game.world().flag("far"), reaches, "{tool} in {map}");
            assert_eq!(check(&text).winnable(), Some(reaches), "{tool} in {map}");
        }
    }
}

#[test]
fn in_an_imported_map_errors_are_warnings() {
    let map = r#"<map version="1.10" orientation="orthogonal" width="5" height="1" tilewidth="16" tileheight="16">
        <objectgroup name="things">
        <object id="1" type="player" x="8" y="8"/><object id="2" type="wall" x="32" y="0" width="16" height="16"/>
        <object id="3" type="key" x="40" y="8"/><object id="4" type="goal" x="72" y="8"/>
        </objectgroup></map>"#;
    let report = Game::new().check_world_text("w.tmx", map);
    assert_eq!((report.winnable(), report.has_errors()), (Some(false), false), "{report}");
    assert!(report.to_string().contains("is in a wall") && report.to_string().contains("no goal can be reached"));
}

#[test]
fn the_command_prints_the_verdict_and_fails_only_on_an_error() {
    let folder = tempfile::tempdir().unwrap();
    let run = |placed: &[&str]| {
        std::fs::write(folder.path().join("w.toml"), room("..@.....", placed)).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_adventure"));
        let output = command.current_dir(folder.path()).args(["check", "w.toml", "--json"]).output().unwrap();
        (output.status.code(), serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap())
    };
    let (status, json) = run(&["door 1 0", "key 3 0", "door 5 0", "goal 7 0"]);
    assert_eq!((status, &json["winnable"], &json["assumed"]), (Some(0), &true.into(), &serde_json::json!([])));
    assert_eq!(json["problems"][0]["severity"], "warning");
    assert!(json["problems"][0]["message"].as_str().unwrap().starts_with("w.toml:9:3: dead end"), "{json}");
    assert_eq!(json["route"][2]["position"], serde_json::json!([120.0, 8.0]));
    let (status, json) = run(&["door 5 0", "goal 7 0"]);
    assert_eq!(
        (status, &json["winnable"], &json["problems"][0]["severity"]),
        (Some(1), &false.into(), &"error".into())
    );
}
