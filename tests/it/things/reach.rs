//! Weapons reach the next tile at any tile size, and nothing reaches through a wall.

use super::*;

const SIZES: [u32; 7] = [8, 12, 16, 32, 64, 128, 256];
/// Column 2 of row 2 meets the player's tile only at a corner.
const CORNER: &str = "####\n#@##\n##.#\n####";

/// `weapon` lies where the player starts.
fn armed(weapon: &str, things: &str) -> String {
    format!("{{ type = '{weapon}', at = [1, 1] }}, {things}")
}

#[test]
fn the_sword_works_a_switch_on_tiles_of_64_pixels() {
    assert_eq!(case("sword-64").outcome(), Some(Outcome::Won));
}

#[test]
fn every_weapon_and_interact_reach_what_fills_the_next_tile_all_along_its_side() {
    let uses = [("sword", "attack"), ("sword", "interact"), ("bow", "item"), ("boomerang", "item"), ("bomb", "item")];
    for size in SIZES {
        for ((weapon, button), aside) in uses.into_iter().flat_map(|way| [(way, 0), (way, size)]) {
            let mut game = play_at(size, CORRIDOR, &armed(weapon, "{ type = 'switch', at = [2, 1] }"));
            keys(&mut game, &format!("{aside} up; {size} right; 1 {button}; 100"));
            assert!(game.world().flag("switch"), "{weapon} by {button} at {size}, {aside} aside");
        }
    }
}

#[test]
fn no_weapon_and_no_interact_reach_across_a_corner_or_through_a_thin_wall() {
    let uses = [("sword", "attack"), ("sword", "interact"), ("bow", "item"), ("boomerang", "item"), ("bomb", "item")];
    for size in [4, 8, 16, 64] {
        for (map, at, way) in [(CORNER, "[2, 2]", "down right"), ("#####\n#@#.#\n#####", "[3, 1]", "right")] {
            for (weapon, button) in uses {
                let mut game =
                    play_at(size, map, &armed(weapon, &format!("{{ type = 'switch', at = {at}, once = true }}")));
                keys(&mut game, &format!("{size} {way}; 1 {way} {button}; 100"));
                assert!(!game.world().flag("switch"), "{weapon} by {button} at {size}, going {way}");
            }
        }
    }
}

#[test]
fn nothing_is_touched_across_a_corner() {
    for size in [4, 8] {
        for kind in ["key", "goal", "checkpoint", "teleporter", "heart_container", "gem", "creature"] {
            let mut game = play_at(size, CORNER, &several(&format!("type = '{kind}'"), &[(2, 2)]));
            keys(&mut game, "60 down right");
            let world = game.world();
            assert_eq!(
                (world.bodies().len(), world.outcome(), world.checkpoint()),
                (2, None, None),
                "{kind} at {size}"
            );
            assert_eq!((health(&game), world.since_arrival()), (100, 62), "{kind} at {size}");
        }
    }
}

#[test]
fn what_was_touched_across_a_corner_is_taken_once_the_way_is_open() {
    let things = "{ type = 'key', at = [2, 2] }, { type = 'door', at = [2, 1], when = 'open' }";
    let mut game = play_at(8, "####\n#@.#\n##.#\n####", things);
    keys(&mut game, "10 down right");
    assert_eq!(game.world().count("key"), 0);
    set_flag(&mut game, "open", true);
    assert_eq!(game.world().count("key"), 1);
}

#[test]
fn a_boomerang_neither_fetches_nor_strikes_behind_the_walls_that_it_comes_back_through() {
    let map = "#########\n#@......#\n#.#######\n#.#..####\n#.#######\n#.#######\n#########";
    let things = armed("boomerang", "{ type = 'key', at = [3, 3] }, { type = 'switch', at = [4, 3] }");
    let mut game = play(map, &things);
    keys(&mut game, "1 right; 1 item");
    put(&mut game, 1, 5);
    wait(&mut game, 90);
    assert_eq!((game.world().count("key"), game.world().flag("switch"), game.world().bodies().len()), (0, false, 3));
}
