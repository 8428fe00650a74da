//! What the world checker makes of each thing.

use super::*;

/// Whether the checker can win a corridor with `things`, whose goal is at its east end.
fn winnable(map: &str, things: &str) -> bool {
    let text = world_text(map, &format!("{things}, {{ type = 'goal', at = [8, 1] }}"));
    Game::new().check_world_text("test.toml", &text).winnable() == Some(true)
}

/// A corridor with an alcove under column 2, and a ledge beyond water under column 4.
const ALCOVES: &str = "##########\n.@.......#\n##.#~#####\n####.#####\n##########";

#[test]
fn the_checker_opens_a_door_with_whatever_sets_its_flag_and_not_with_another_flag() {
    let setters = [
        "type = 'switch', sets = 'FLAG'",
        "type = 'plate', once = true, sets = 'FLAG'",
        "type = 'chest', sets = 'FLAG'",
        "type = 'pot', sets = 'FLAG'",
        "type = 'person', sets = 'FLAG'",
        "type = 'shop', item = 'gem', price = 0, sets = 'FLAG'",
        "type = 'heart_container', sets = 'FLAG'",
        "type = 'spawner', total = 2, sets = 'FLAG'",
        "type = 'scene', script = 'set FLAG'",
    ];
    for setter in setters {
        for flag in ["right", "wrong"] {
            let setter = setter.replace("FLAG", flag);
            let things = format!("{{ at = [2, 2], {setter} }}, {{ type = 'door', at = [6, 1], when = 'right' }}");
            assert_eq!(winnable(ALCOVES, &things), flag == "right", "{setter}");
        }
    }
}

#[test]
fn the_checker_passes_a_barrier_only_with_what_it_takes() {
    let barriers = [
        ("type = 'door'", "key"),
        ("type = 'boss_door'", "boss_key"),
        ("type = 'cracked_wall'", "bomb"),
        ("type = 'person', leaves_when = 'has pass'", "pass"),
        ("type = 'pit', bridged_when = 'has plank'", "plank"),
    ];
    for (barrier, item) in barriers {
        for held in [item, "gem"] {
            let things = format!("{{ type = 'chest', at = [2, 2], item = '{held}' }}, {{ at = [6, 1], {barrier} }}");
            assert_eq!(winnable(ALCOVES, &things), held == item, "{barrier} with {held}");
        }
    }
}

#[test]
fn the_checker_strikes_a_far_switch_over_water_or_a_pit_only_with_its_tool() {
    for (map, pit) in [(ALCOVES.to_owned(), ""), (ALCOVES.replace('~', "."), ", { type = 'pit', at = [4, 2] }")] {
        let shots = [("arrow", "bow", true), ("arrow", "boomerang", false)];
        // The gap is one tile, over which a sword and a bomb reach.
        let blows = [("any", "gem", true), ("bomb", "bomb", true), ("bomb", "gem", false)];
        for (tool, held, works) in shots.into_iter().chain(blows) {
            let things = format!(
                "{{ type = 'chest', at = [2, 2], item = '{held}' }}, {{ type = 'door', at = [6, 1], when = 'switch' }},
                 {{ type = 'switch', at = [4, 3], tool = '{tool}' }}{pit}"
            );
            assert_eq!(winnable(&map, &things), works, "{tool} with {held}{pit}");
        }
    }
}

#[test]
fn the_checker_says_that_it_takes_a_block_puzzle_on_trust() {
    let things = "{ type = 'block', at = [2, 2] }, { type = 'plate', at = [3, 1], heavy = true },
                  { type = 'goal', at = [8, 2], when = 'plate' }";
    let report = Game::new().check_world_text("test.toml", &world_text(ROOM, things));
    assert!(report.assumed().iter().any(|words| words.contains("a block can be pushed onto")), "{report}");
}

#[test]
fn the_checker_and_the_game_agree_that_a_boomerang_fetches_a_key_over_water() {
    for holder in ["type = 'key'", "type = 'pot', item = 'key'"] {
        let things = |weapon: &str| {
            format!(
                "{{ type = '{weapon}', at = [3, 1] }}, {{ at = [4, 3], {holder} }}, {{ type = 'door', at = [6, 1] }}"
            )
        };
        assert!(winnable(ALCOVES, &things("boomerang")) && !winnable(ALCOVES, &things("bow")), "{holder}");

        let mut game = play(ALCOVES, &things("boomerang"));
        put(&mut game, 3, 1);
        put(&mut game, 4, 1);
        walk(&mut game, DOWN, 5);
        hold(&mut game, Input::new().with_button(Button::Item), 120);
        assert_eq!(game.world().count("key"), 1, "{holder}");
    }
}

#[test]
fn a_route_walks_to_what_it_need_not_fetch() {
    let things = "{ type = 'boomerang', at = [1, 2] }, { type = 'coin', at = [3, 2] }, { type = 'key', at = [6, 2] },
                  { type = 'goal', at = [8, 1], when = 'has key, has coin, has boomerang' }";
    let report = Game::new().check_world_text("test.toml", &world_text(ROOM, things));
    assert!(report.winnable() == Some(true) && !report.to_string().contains("afar"), "{report}");
}

#[test]
fn the_checker_knows_that_a_bomb_breaks_what_asks_for_an_arrow() {
    let things = "{ type = 'bomb', at = [2, 1] }, { type = 'pot', at = [5, 1], tool = 'arrow' },
                  { type = 'goal', at = [8, 1] }";
    assert_eq!(Game::new().check_world_text("test.toml", &world_text(CORRIDOR, things)).winnable(), Some(true));
}

#[test]
fn the_checker_says_what_it_takes_on_trust_about_a_fight() {
    let fights = [
        ("type = 'slime', weakness = 'bomb'", "the player has a bomb left"),
        ("type = 'slime', weakness = 'arrow'", "the player has an arrow left"),
        ("type = 'wave'", "what a wave brings can be defeated"),
    ];
    for (fight, assumed) in fights {
        let things = format!(
            "{{ type = 'bomb', at = [2, 1] }}, {{ type = 'bow', at = [3, 1] }}, {{ at = [5, 1], sets = 'down', {fight} }},
             {{ type = 'goal', at = [8, 1], when = 'down' }}"
        );
        let report = Game::new().check_world_text("test.toml", &world_text(CORRIDOR, &things));
        assert!(report.winnable() == Some(true) && report.assumed().join("\n").contains(assumed), "{report}");
    }
}

#[test]
fn the_checker_claims_no_loss_where_a_shot_at_an_angle_has_a_clear_line() {
    let things = "{ type = 'bow', at = [2, 1] }, { type = 'switch', at = [6, 3], tool = 'arrow' },
                  { type = 'goal', at = [3, 1], when = 'switch' }";
    let lake = "##########\n.@...~####\n####~~~###\n#####~.###\n##########";
    let check = |map: &str| Game::new().check_world_text("test.toml", &world_text(map, things));
    assert!(check(lake).winnable().is_none() && check(lake).to_string().contains("unless a shot at an angle"));
    assert_eq!(check(&lake.replace('~', "#")).winnable(), Some(false));

    let mut game = play(lake, things);
    put(&mut game, 2, 1);
    put(&mut game, 4, 1);
    hold(&mut game, Input::new().with_aim(Vec2::new(1.0, 1.0)).with_button(Button::Item), 15);
    assert!(game.world().flag("switch"));
}
