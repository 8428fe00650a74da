//! Ledges, holes, floors that crumble or change, and platforms.

use super::*;

#[test]
fn a_ledge_is_hopped_one_way_and_is_a_wall_from_the_others() {
    let mut game = play("feather", ".@.\nvvv\n...", "");
    keys(&mut game, "12 down; 40");
    assert_eq!((tile(&game), game.world().ability()), ((1, 2), None));
    keys(&mut game, "30 up; 30 up item; 30");
    assert_eq!(tile(&game), (1, 2));

    let mut game = play("coin", "@v.", "");
    keys(&mut game, "60 right");
    assert_eq!(tile(&game), (0, 0));
}

#[test]
fn nobody_hops_onto_what_has_no_room() {
    for (map, entities) in [("@e#", ""), ("@e~", ""), ("@e", ""), ("@e.", "{ type = 'sign', at = [2, 0] }")] {
        let mut game = play("coin", map, entities);
        keys(&mut game, "60 right");
        assert_eq!(tile(&game), (0, 0), "{map}");
    }
}

#[test]
fn a_ledge_at_a_side_is_hopped_onto_the_next_screen() {
    let mut game = load(&(text("coin", "@e", "") + "edges = { east = 'yard' }\n[screens.yard]\nmap = '....'"));
    keys(&mut game, "10 right; 40");
    assert_eq!((game.world().screen().name(), game.world().ability()), ("yard", None));
    assert_eq!(game.world().stats(game.world().player().id()).unwrap().gait(), Gait::Walking);
}

#[test]
fn a_fall_hurts_and_puts_the_player_back_on_the_last_safe_tile() {
    let mut game = play("coin", "@..>>O.", "");
    keys(&mut game, "30 right; 120");
    assert_eq!((at(&game), health(&game)), (Vec2::new(40.0, 8.0), 95));
}

#[test]
fn nobody_slips_between_two_holes_that_meet_at_a_corner() {
    let mut game = play("coin", "@O\nO.", "");
    keys(&mut game, "15 down right; 60");
    assert_eq!((tile(&game), health(&game)), ((0, 0), 95));
}

#[test]
fn a_hole_drops_the_player_onto_the_same_tile_of_the_screen_below() {
    let mut game = load(&(text("coin", "@..O.", "") + "below = 'cellar'\n[screens.cellar]\nmap = '.....'"));
    keys(&mut game, "30 right; 90");
    assert_eq!((game.world().screen().name(), at(&game), health(&game)), ("cellar", Vec2::new(56.0, 8.0), 100));
    assert_eq!(game.world().ability(), None);
}

#[test]
fn a_crumbling_floor_bears_one_who_hurries_and_is_whole_again_after_a_fall() {
    let mut game = play("coin", "@cccc.", "");
    keys(&mut game, "55 right; 40");
    assert_eq!((tile(&game), health(&game)), ((5, 0), 100));
    assert!(game.world().ground_row(Vec2::new(72.0, 8.0)).falls);
    keys(&mut game, "14 left; 60");
    assert_eq!((tile(&game), health(&game)), ((5, 0), 95));
    assert!(!game.world().ground_row(Vec2::new(72.0, 8.0)).falls);
}

#[test]
fn a_tile_with_a_when_is_there_only_while_that_holds() {
    let mut game = play("coin", "@G.=.", "");
    keys(&mut game, "30 right");
    assert_eq!(tile(&game), (0, 0));
    let shut = game.screenshot();
    game.context().set_flag("lever", true);
    assert!(game.screenshot() != shut);
    keys(&mut game, "60 right");
    assert_eq!(tile(&game), (4, 0));
    game.context().set_flag("lever", false);
    keys(&mut game, "30 left");
    assert_eq!((tile(&game), game.world().ground(Vec2::new(56.0, 8.0))), ((4, 0), Ground::Water));
}

#[test]
fn nobody_is_left_in_a_tile_that_comes_or_on_one_that_goes() {
    for map in ["@.GGG.", "@.===."] {
        let mut game = play("coin", map, "");
        game.context().set_flag("lever", true);
        walk_to(&mut game, 50.0);
        game.context().set_flag("lever", false);
        keys(&mut game, "60");
        assert_eq!(tile(&game), (1, 0), "{map}");
    }
}

#[test]
fn a_platform_bears_the_player_over_holes_lava_and_water() {
    for gap in ["O", "L", "~", "w"] {
        let platform = "{ type = 'platform', at = [1, 0], route = [[5, 0]], wait = 30, speed = 60 }";
        let mut game = play("coin", &format!("@{}..", gap.repeat(5)), platform);
        keys(&mut game, "10 right; 90");
        assert_near(at(&game).x, 88.0);
        keys(&mut game, "16 right; 60");
        assert_eq!((tile(&game), health(&game)), ((7, 0), 100), "{gap}");
    }
}

#[test]
fn one_who_steps_off_a_platform_into_water_is_put_back_on_land() {
    let mut game = play("coin", "@~~~~~~.", "{ type = 'platform', at = [1, 0], route = [[6, 0]], wait = 20 }");
    keys(&mut game, "10 right; 70; 30 left; 50");
    assert_eq!(tile(&game), (0, 0));
}
