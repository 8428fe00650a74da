//! Swimming, jumping, dashing and the hookshot.

use super::*;

#[test]
fn deep_water_opens_to_a_swimmer_who_holds_no_sword_there() {
    let mut game = play("coin", "@wwww.", "{ type = 'dummy', gait = 'flying', at = [3.6, 0] }");
    keys(&mut game, "30 right");
    assert_eq!(tile(&game), (0, 0));
    game.context().give("flippers", 1);
    walk_to(&mut game, 36.0);
    keys(&mut game, "20; 1 attack; 5");
    assert_eq!((game.world().ability(), monster(&game).health()), (Some("swim"), 100));
    keys(&mut game, "60 left");
    assert_eq!((tile(&game), game.world().ability()), ((0, 0), None));
}

#[test]
fn a_stroke_is_quicker_than_paddling() {
    let swum = |script: &str| {
        let mut game = play("flippers", "@wwwwwwwwww", "");
        keys(&mut game, &format!("20 right; {script}"));
        at(&game).x
    };
    assert!(swum("52 right attack") > swum("52 right") + 16.0);
}

#[test]
fn a_jump_clears_one_tile_and_never_two() {
    for (map, entities) in [("@.O...", ""), ("@.L...", ""), ("@.~...", ""), ("@.....", "{ type = 'pit', at = [2, 0] }")]
    {
        let mut game = play("feather", map, entities);
        walk_to(&mut game, 25.0);
        keys(&mut game, "1 right item; 30 right");
        assert!(tile(&game).0 >= 3 && health(&game) == 100, "{map} {entities}");
    }
    for run_up in 0..24 {
        let mut game = play("feather", "@.OO...", "");
        keys(&mut game, &format!("{run_up} right; 44 right item; 60"));
        assert!(tile(&game).0 < 2, "after {run_up} ticks");
    }
}

#[test]
fn a_jump_that_ends_in_water_ends_on_the_shore() {
    let mut game = play("feather", "@~~~.", "");
    keys(&mut game, "5 right; 1 right item; 90");
    assert_eq!((tile(&game), health(&game)), ((0, 0), 100));
}

#[test]
fn a_dash_goes_its_range_and_no_blow_lands_meanwhile() {
    let mut game = play("boots", "@.......", "");
    keys(&mut game, "1 right item; 4");
    let id = game.world().player().id();
    game.context().hurt(id, Hit::new(10).with_direction(Vec2::new(-1.0, 0.0)));
    keys(&mut game, "30");
    assert_near(at(&game).x, 8.0 + 52.0);
    assert_eq!(health(&game), 100);
}

#[test]
fn an_items_keys_tune_its_ability() {
    let text = text("boots", "@.......", "{ type = 'dummy', at = [3, 0] }");
    let mut game = load(&text.replace("\"dash\" }", "'dash', range = 80, speed = 240, damage = 7 }"));
    keys(&mut game, "1 right item; 30");
    assert_near(at(&game).x, 8.0 + 80.0);
    assert_eq!(monster(&game).health(), 93);
}

#[test]
fn the_hookshot_pulls_the_player_to_a_post_in_range_and_in_the_clear() {
    for (map, post, column) in [("@OO~Lw..", 7, 6), ("@OOOOOOO..", 9, 0), ("@OO#...", 6, 0), ("@Ov....", 6, 0)] {
        let mut game = play("hookshot", map, &format!("{{ type = 'post', at = [{post}, 0] }}"));
        keys(&mut game, "1 right; 1 item; 80");
        assert_eq!((tile(&game).0, health(&game), game.world().ability()), (column, 100, None), "{map}");
    }
}

#[test]
fn the_hookshot_fetches_a_pickup_works_a_switch_and_stuns_a_monster() {
    let throw = |entity: &str| {
        let mut game = play("hookshot", "@.~~...", &format!("{{ {entity}, at = [5, 0] }}"));
        keys(&mut game, "1 right; 1 item; 30");
        game
    };
    assert_eq!(throw("type = 'key'").world().count("key"), 1);
    assert!(throw("type = 'switch', tool = 'ranged', sets = 'lever'").world().flag("lever"));
    let stunned = monster(&throw("type = 'chaser'"));
    assert_eq!((stunned.health(), stunned.velocity()), (98, Vec2::ZERO));
}
