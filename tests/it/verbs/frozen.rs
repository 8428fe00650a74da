//! Saves that were frozen in the middle of each ability open, and go on as the numbers of their world say.

use super::*;
use adventure::kit::Block;

/// The game of the frozen save `name`, in which the player is in `ability`.
#[track_caller]
fn opened(name: &str, ability: Option<&str>) -> Game {
    let mut game = Game::new();
    game.load_world("tests/samples/world_1_verbs/world.toml").unwrap();
    game.load_from(format!("tests/samples/save_1_verbs/{name}.save")).unwrap();
    assert_eq!(game.world().ability(), ability, "{name}");
    game
}

/// The same after `script`, when the player is in none.
#[track_caller]
fn finished(name: &str, ability: Option<&str>, script: &str) -> Game {
    let mut game = opened(name, ability);
    keys(&mut game, script);
    assert_eq!(game.world().ability(), None, "{name}");
    game
}

/// The player's screen, tile and health.
fn standing(game: &Game) -> (&str, (u32, u32), u32) {
    (game.world().screen().name(), tile(game), health(game))
}

#[test]
fn a_fall_ends_below_or_on_the_last_safe_tile() {
    assert_eq!(standing(&finished("drop", Some("fall"), "120")), ("cellar", (2, 0), 100));
    assert_eq!(standing(&finished("fall", Some("fall"), "120")), ("cellar", (3, 1), 100 - 7));
    assert_eq!(standing(&finished("splash", Some("fall"), "120")), ("hall", (0, 6), 100));
}

#[test]
fn a_hop_a_jump_and_a_swim_end_on_the_far_side() {
    assert_eq!(standing(&finished("hop", Some("hop"), "60")), ("hall", (3, 1), 100));
    assert_eq!(standing(&finished("jump", Some("jump"), "60")), ("hall", (3, 5), 100));
    assert_eq!(standing(&finished("swim", Some("swim"), "240 right")), ("hall", (9, 4), 100));
}

#[test]
fn a_load_that_is_being_lifted_or_is_in_the_air_strikes_the_monster() {
    assert_eq!(monster(&finished("lift", Some("lift"), "20; 1 interact; 60")).health(), 100 - 11);
    assert_eq!(monster(&opened("throw", None)).health(), 100);
    assert_eq!(monster(&finished("throw", None, "60")).health(), 100 - 11);
}

#[test]
fn a_pull_goes_on_until_the_player_has_no_room() {
    for name in ["grip", "pull"] {
        let game = finished(name, Some("pull"), "240 left interact; 30");
        assert_eq!((game.world().all::<Block>()[0].position(), tile(&game)), (Vec2::new(24.0, 56.0), (0, 3)));
    }
}

#[test]
fn a_dash_goes_the_rest_of_its_range_and_its_stamina_comes_back() {
    assert_eq!(opened("dash", Some("dash")).world().count("stamina"), 90 - 30);
    let game = finished("dash", Some("dash"), "90");
    assert_near(at(&game).x, 8.0 + 64.0);
    assert_eq!(game.world().count("stamina"), 90);
}

#[test]
fn a_raised_shield_still_faces_east() {
    for (way, left) in [(-1.0, 100), (1.0, 90)] {
        let mut game = opened("block", Some("block"));
        let id = game.world().player().id();
        game.context().hurt(id, Hit::new(10).with_direction(Vec2::new(way, 0.0)));
        keys(&mut game, "2 item");
        assert_eq!(health(&game), left);
    }
}

#[test]
fn a_spin_keeps_its_charge_and_cuts_once() {
    // It has been charging for 20 ticks of 30.
    assert_eq!(monster(&finished("charge", Some("spin"), "5 attack; 60")).health(), 100);
    assert_eq!(monster(&finished("charge", Some("spin"), "15 attack; 60")).health(), 100 - 17);
    assert_eq!(monster(&finished("spin", Some("spin"), "60")).health(), 100 - 17);
}

#[test]
fn a_hook_brings_the_player_to_its_post_or_the_key_to_the_player() {
    assert_eq!(standing(&finished("hook", Some("hook"), "60")), ("hall", (5, 6), 100));
    assert_eq!(opened("fetch", Some("hook")).world().count("key"), 0);
    assert_eq!(finished("fetch", Some("hook"), "60").world().count("key"), 1);
}

#[test]
fn a_flame_lights_its_torch_and_is_paid_for_once() {
    let game = finished("flame", Some("flame"), "60");
    assert_eq!((game.world().flag("lit"), game.world().count("magic")), (true, 10 - 4));
}

#[test]
fn a_cracked_floor_gives_way_and_the_levers_gate_and_bridge_are_as_they_were() {
    assert_eq!(standing(&finished("cracks", None, "150")), ("cellar", (5, 9), 100));
    let game = finished("cracks", None, "90 left");
    assert_eq!(standing(&game), ("hall", (0, 9), 100));
    assert!(game.world().ground_row(Vec2::new(88.0, 152.0)).falls);
}

#[test]
fn a_platform_bears_the_player_the_rest_of_the_way() {
    assert_eq!(standing(&finished("platform", None, "45; 16 right; 60")), ("hall", (7, 8), 100));
}
