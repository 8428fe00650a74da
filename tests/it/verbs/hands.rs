//! Lifting, pulling, the shield, the spin and the lantern.

use super::*;
use adventure::kit::Block;

#[test]
fn a_pot_is_lifted_carried_and_thrown_at_a_monster() {
    let things = "{ type = 'pot', item = 'key', at = [1, 0] }, { type = 'dummy', at = [6, 0] }";
    let mut game = play("gloves", "@.......", things);
    keys(&mut game, "5 right; 1 interact; 20; 20 right");
    assert_eq!((game.world().ability(), game.world().count("key")), (Some("lift"), 1));
    keys(&mut game, "8 attack");
    assert_eq!(game.world().cooldown_left(game.world().player().id(), "sword"), 0);
    keys(&mut game, "30");
    assert_eq!((game.world().ability(), monster(&game).health()), (None, 86));
}

#[test]
fn a_boulder_yields_only_to_enough_strength() {
    for (item, weight, column) in [("gloves", 1, 3), ("gloves", 2, 0), ("bomb", 1, 0)] {
        let mut game = play(item, "@...", &format!("{{ type = 'boulder', weight = {weight}, at = [1, 0] }}"));
        keys(&mut game, "5 right; 1 attack; 30; 1 item; 120; 20 right; 1 interact; 20; 60 right");
        assert_eq!(tile(&game).0, column, "{item} {weight}");
    }
}

#[test]
fn a_load_goes_along_to_the_next_screen_and_is_dropped_at_a_blow() {
    let text = text("gloves", "@..", "{ type = 'pot', at = [1, 0] }");
    let mut game = load(&(text + "edges = { east = 'yard' }\n[screens.yard]\nmap = '....'"));
    keys(&mut game, "5 right; 1 interact; 60 right");
    assert_eq!((game.world().screen().name(), game.world().ability()), ("yard", Some("lift")));
    let id = game.world().player().id();
    game.context().hurt(id, 5);
    keys(&mut game, "2");
    assert_eq!(game.world().ability(), None);
}

#[test]
fn a_block_is_pulled_tile_by_tile_as_far_as_the_player_has_room() {
    for (item, map, column) in [("gloves", "#...@.#", 2), ("coin", "#...@.#", 5), ("gloves", "#.O.@.#", 4)] {
        let mut game = play(item, map, "{ type = 'block', at = [5, 0] }");
        keys(&mut game, "3 right; 2 interact; 150 left interact");
        assert_eq!((game.world().all::<Block>()[0].position().x / 16.0) as u32, column, "{item} {map}");
        assert_eq!(health(&game), 100);
    }
}

#[test]
fn a_shield_stops_blows_and_shots_from_the_front_only() {
    for foe in ["type = 'chaser'", "type = 'dummy', shoots = 'arrow', shot_every = 40"] {
        for (facing, is_safe) in [("right", true), ("left", false)] {
            let mut game = play("shield", "..@.....", &format!("{{ {foe}, at = [6, 0] }}"));
            keys(&mut game, &format!("1 {facing}; 240 item"));
            assert_eq!(health(&game) == 100, is_safe, "{foe} {facing}");
        }
    }
}

#[test]
fn a_shield_is_no_use_against_the_ground_or_spikes() {
    for (map, entities) in [("@LL", ""), ("@..", "{ type = 'spikes', down = 0, at = [1, 0] }")] {
        let mut game = play("shield", map, entities);
        keys(&mut game, "1 right; 20 right item");
        assert!(health(&game) < 100, "{map}");
    }
}

#[test]
fn a_spin_cuts_behind_only_once_it_is_charged() {
    for (item, held, left) in [("scroll", 50, 82), ("scroll", 30, 100), ("coin", 50, 100)] {
        let mut game = play(item, "..@..", "{ type = 'dummy', at = [0.5, 0] }");
        keys(&mut game, &format!("1 right; {held} attack; 30"));
        assert_eq!(monster(&game).health(), left, "{item} {held}");
    }
}

#[test]
fn with_the_spin_quick_presses_still_each_swing() {
    let hurt = |item: &str| {
        let mut game = play(item, "@..", "{ type = 'dummy', heavy = true, at = [1.4, 0] }");
        keys(&mut game, "1 right; 4 attack; 18; 4 attack; 18; 4 attack; 18");
        monster(&game).health()
    };
    assert_eq!(hurt("scroll"), hurt("coin"));
    assert!(hurt("scroll") <= 100 - 3 * 6);
}

#[test]
fn the_lantern_lights_a_torch_for_as_long_as_its_meter_lasts() {
    let mut game = play("lantern", "@..", "{ type = 'torch', sets = 'lit', at = [1, 0] }");
    keys(&mut game, "3 right; 1 item; 30");
    assert_eq!((game.world().flag("lit"), game.world().count("magic")), (true, 6));
    keys(&mut game, "1 item; 30; 1 item");
    assert_eq!((game.world().count("magic"), game.world().ability()), (2, None));
}
