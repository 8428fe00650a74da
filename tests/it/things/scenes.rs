//! Scenes.

use super::*;
use adventure::kit::{Person, Scene};

fn scene(keys: &str, script: &str) -> String {
    format!("{{ type = 'scene', at = [5, 2], {keys} script = '''\n{script}''' }}")
}

#[test]
fn a_scene_plays_its_steps_in_order_whatever_is_held_and_then_hands_back_control() {
    let script = "# The elder comes over.\nWalk 4 2\nwalk Old Ann 6 1\nface north\nwait 20\n\
                  say Old Ann: Hello: you.\nfade out 10\ngive 2 gem\nspawn pot 8 3\nset met";
    let things =
        scene("", script) + ", { type = 'person', at = [8, 1], name = 'Old Ann' }, { type = 'pot', at = [2, 2] }";
    let mut game = play(ROOM, &things);
    walk_until(&mut game, LEFT, World::menu_is_open);
    let player = game.world().player();
    assert!(player.position().distance(centre(4, 2)) < 1.0 && player.facing() == UP);
    assert_eq!(game.world().all::<Person>()[0].position(), centre(6, 1));
    assert!(is_filled(&game, 6, 1) && !is_filled(&game, 8, 1) && !game.world().flag("met"));
    assert_eq!(read(&mut game), "Hello: you.");
    walk(&mut game, DOWN, 40);
    assert!(game.world().flag("met") && game.world().count("gem") == 2 && is_filled(&game, 8, 3));
    assert_eq!(tile_of(game.world().player()), (4, 3));
}

#[test]
fn a_scene_waits_for_its_flag_and_for_the_player_and_plays_once() {
    let mut game = play(ROOM, &scene("when = 'go', within = 1,", "give gem"));
    put(&mut game, 5, 2);
    put(&mut game, 1, 2);
    set_flag(&mut game, "go", true);
    assert_eq!(game.world().count("gem"), 0);
    walk(&mut game, RIGHT, 70);
    walk(&mut game, LEFT, 60);
    assert_eq!(game.world().count("gem"), 1);
}

#[test]
fn a_question_sets_the_flag_of_the_answer() {
    let mut game = play(ROOM, &scene("", "ask Left or right? | Left -> left | Right -> right | Neither"));
    wait(&mut game, 60);
    walk(&mut game, DOWN, 1);
    read(&mut game);
    assert_eq!((game.world().flag("left"), game.world().flag("right")), (false, true));
}

#[test]
fn a_scene_never_keeps_the_controls_for_good() {
    let mut game = play(ROOM, &scene("", "walk 0 0\nwalk Nobody 3 3\nface Nobody east\nwalk 99 -5"));
    wait(&mut game, 5);
    assert!(!Scene::is_playing(game.world()));
    assert!(game.warnings().iter().any(|warning| warning.contains("Nobody")));

    let mut game = play(ROOM, &scene("", "wait 5000"));
    game.context().go_to("yard", centre(1, 1));
    walk(&mut game, DOWN, 30);
    assert!(tile_of(game.world().player()).1 > 1);
}

#[test]
fn a_bad_line_of_a_script_is_named_with_the_way_to_write_it() {
    for (line, way_out) in [("wlak 1 2", "say, ask, walk"), ("walk 1", "COLUMN ROW"), ("wait -1", "wait TICKS")] {
        let message = error_of(&scene("", &format!("set a\n{line}")));
        assert!(message.contains("line 2") && message.contains(line) && message.contains(way_out), "{message}");
    }
}

#[test]
fn a_scene_can_walk_through_a_door_that_it_has_just_opened() {
    let things = "{ type = 'scene', at = [1, 1], script = ['set open', 'walk 6 1'] },
                  { type = 'door', at = [4, 1], when = 'open' }";
    let mut game = play(CORRIDOR, things);
    wait(&mut game, 90);
    assert_eq!(column(&game), 6);
}
