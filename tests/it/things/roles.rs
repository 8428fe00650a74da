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
        "type = 'shop', price = 0, sets = 'FLAG'",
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
        for (tool, held, works) in [("arrow", "bow", true), ("arrow", "boomerang", false), ("any", "gem", false)] {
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
