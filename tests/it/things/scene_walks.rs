//! A scene ends, its walkers arrive, and the player is safe meanwhile.

use super::*;
use adventure::kit::{Person, Scene};

const ANN: &str = "type = 'person', name = 'Ann'";

/// A scene with `steps`, which then sets `done`.
fn scene(steps: &str) -> String {
    format!("{{ type = 'scene', at = [1, 1], script = \"{}\\nset done\" }}, ", steps.replace(';', "\\n"))
}

/// Waits for the scene's end, and gives the tiles that `who` has been on.
fn watch(game: &mut Game, who: impl Fn(&World) -> Body) -> Vec<(u32, u32)> {
    let mut trail = vec![tile_of(who(game.world()))];
    for _ in 0..3000 {
        if game.world().flag("done") && !Scene::is_playing(game.world()) {
            trail.dedup();
            return trail;
        }
        wait(game, 1);
        trail.push(tile_of(who(game.world())));
    }
    panic!("the scene never ends");
}

fn ann(world: &World) -> Body {
    world.everywhere::<Person>()[0]
}

#[test]
fn a_scene_that_walks_the_player_onto_stairs_is_played_to_its_end() {
    assert_eq!(case("scene-teleport-black").outcome(), Some(Outcome::Won));
}

#[test]
fn a_scene_walks_the_player_through_a_teleporter_that_fills_the_way() {
    let game = case("scene-walk-oneway");
    assert_eq!((screen(&game), game.world().count("key")), ("b", 0));
}

#[test]
fn the_rest_of_a_scene_is_played_on_the_screen_that_the_player_comes_to() {
    for tile in ["4 2", "-1 2"] {
        let steps = format!("fade out; walk {tile}; give gem; walk Ann 7 3; walk 0 0");
        let things = scene(&steps) + &several(ANN, &[(7, 1)]) + "{ type = 'teleporter', at = [4, 2], to = 'yard' }";
        let mut game = play(ROOM, &things);
        wait(&mut game, 31);
        assert!(is_dark(&mut game));
        let trail = watch(&mut game, World::player);
        assert_eq!((screen(&game), trail.last(), game.world().count("gem")), ("yard", Some(&(0, 0)), 1));
        assert_eq!(tile_of(ann(game.world())), (7, 3));
        walk(&mut game, DOWN, 40);
        assert!(!is_dark(&mut game) && tile_of(game.world().player()) == (0, 4));
        assert!(game.world().everywhere::<Scene>().is_empty());
    }
}

#[test]
fn a_walk_onto_a_teleporter_across_the_same_screen_ends_where_that_leads() {
    let mut game = play(ROOM, &(scene("walk 4 2") + "{ type = 'teleporter', at = [4, 2], to_at = [8, 1] }"));
    assert_eq!(watch(&mut game, World::player), [(1, 2), (2, 2), (3, 2), (8, 1)]);
}

#[test]
fn a_scene_that_is_removed_gives_back_the_picture_and_the_controls() {
    let mut game = play(ROOM, &scene("fade out 1; wait 5000"));
    wait(&mut game, 5);
    let id = game.world().all::<Scene>()[0].id();
    game.context().remove(id);
    walk(&mut game, RIGHT, 40);
    assert!(!is_dark(&mut game) && column(&game) == 5);
}

#[test]
fn a_game_that_is_won_in_a_dark_scene_is_seen() {
    let mut game = play(ROOM, &(scene("fade out 1; walk 8 2") + "{ type = 'goal', at = [7, 2] }"));
    wait(&mut game, 90);
    assert!(game.outcome() == Some(Outcome::Won) && !is_dark(&mut game));
}

#[test]
fn the_player_is_walked_round_whatever_is_in_the_way() {
    for kind in ["pit", "spikes", "teleporter", "person", "pot", "block"] {
        let mut game = play(ROOM, &(scene("walk 8 2") + &several(&format!("type = '{kind}'"), &[(4, 2), (4, 3)])));
        let trail = watch(&mut game, World::player);
        assert!(trail.contains(&(4, 1)) && !trail.contains(&(4, 2)) && trail.len() < 14, "{kind}: {trail:?}");
        assert_eq!((trail.last(), health(&game)), (Some(&(8, 2)), 100), "{kind}");
    }
}

#[test]
fn with_no_way_round_the_player_passes_people_pots_monsters_and_spikes_but_no_door_or_pit() {
    let things = [("'person'", 8), ("'pot'", 8), ("'brute'", 8), ("'spikes', down = 0", 8)];
    for (kind, end) in things.into_iter().chain([("'door'", 1), ("'cracked_wall'", 1), ("'pit'", 1)]) {
        let mut game = play(CORRIDOR, &(scene("walk 8 1") + &several(&format!("type = {kind}"), &[(4, 1)])));
        watch(&mut game, World::player);
        assert_eq!((column(&game), health(&game)), (end, 100), "{kind}");
        assert!(game.world().now() < 90, "{kind}");
    }
}

#[test]
fn the_player_stops_beside_a_person_or_a_pit_that_is_where_they_are_sent() {
    for kind in ["person", "pit"] {
        let mut game = play(CORRIDOR, &(scene("walk 6 1") + &several(&format!("type = '{kind}'"), &[(6, 1)])));
        wait(&mut game, 90);
        assert_eq!((game.world().flag("done"), column(&game), health(&game)), (true, 5, 100), "{kind}");
    }
}

#[test]
fn a_person_walks_round_walls_water_hazards_people_and_the_player() {
    let obstacles = [('#', ""), ('~', ""), ('@', ""), ('.', "pit"), ('.', "spikes"), ('.', "person")];
    for (tile, kind) in obstacles {
        let map = format!("#########\n#.......#\n#...{tile}...#\n#{}###..#", if tile == '@' { ".." } else { "@." });
        let other = if kind.is_empty() { String::new() } else { several(&format!("type = '{kind}'"), &[(4, 2)]) };
        let mut game = play(&map, &(scene("walk Ann 1 2") + &several(ANN, &[(7, 2)]) + &other));
        let trail = watch(&mut game, ann);
        assert!(trail.contains(&(4, 1)) && !trail.contains(&(4, 2)), "{tile}{kind}: {trail:?}");
        assert!(ann(game.world()).position() == centre(1, 2) && game.world().now() < 200);
    }
}

#[test]
fn a_person_squeezes_past_the_player_and_other_people_in_a_corridor() {
    let things = scene("walk Ann 0 1") + &several(ANN, &[(7, 1)]) + "{ type = 'person', at = [4, 1] }";
    let mut game = play(CORRIDOR, &things);
    assert_eq!(watch(&mut game, ann), Vec::from_iter((0..=7).rev().map(|column| (column, 1))));
    assert_eq!(game.world().player().position(), centre(1, 1));
}

#[test]
fn a_walker_never_ends_on_the_player_or_on_a_key() {
    let mut game = play(ROOM, &(scene("walk Ann 1 2") + &several(ANN, &[(7, 2)]) + "{ type = 'key', at = [2, 2] }"));
    assert_eq!(watch(&mut game, ann).last(), Some(&(2, 2)));
    keys(&mut game, "5 right; 10 up");
    assert_eq!((tile_of(game.world().player()), game.world().count("key")), ((1, 1), 1));

    let mut game = play(ROOM, &(scene("walk 1.4 2; walk Ann 2 2") + &several(ANN, &[(7, 2)])));
    assert_eq!(watch(&mut game, ann).last(), Some(&(2, 2)));
    assert!(game.world().fits(game.world().player().position(), 6.0));
}

#[test]
fn a_long_walk_is_walked_to_its_end() {
    let map = format!("@{0}\n.{0}", ".".repeat(79));
    let mut game = play(&map, &(scene("walk Ann 2 1; walk 78 0") + &several(ANN, &[(70, 1)])));
    assert_eq!(
        watch(&mut game, |world| if tile_of(ann(world)).0 > 2 { ann(world) } else { world.player() }).len(),
        68 + 79
    );
    assert_eq!(game.world().player().position().x.round(), centre(78, 0).x);
}

#[test]
fn a_player_who_cannot_walk_is_put_where_the_scene_sends_them() {
    let mut game = load(&format!("player.speed = 0\n{}", world_text(ROOM, &scene("walk 5 1"))));
    assert_eq!(watch(&mut game, World::player), [(1, 2), (5, 1)]);
}

#[test]
fn a_skeleton_takes_no_health_from_a_player_who_can_only_watch() {
    assert_eq!(health(&case("hurt-during-scene")), 100);
}

#[test]
fn nothing_hurts_or_moves_the_player_during_two_scenes_in_a_row() {
    let dangers = "{ type = 'archer', at = [7, 2] }, { type = 'aura', at = [1, 2], knockback = 200 },
        { type = 'spikes', at = [1, 2], down = 0 }, { type = 'boar', at = [5, 1] }, { type = 'bomb', at = [1, 2] }";
    let first = "{ type = 'scene', at = [1, 1], script = 'wait 200' }, ".to_owned();
    let mut game = play(ROOM, &(first + &scene("wait 200") + dangers));
    let player = game.world().player().id();
    game.context().hurt(player, 1000);
    assert_eq!(watch(&mut game, World::player), [(1, 2)]);
    assert_eq!((health(&game), game.world().player().position()), (100, centre(1, 2)));
}

#[test]
fn a_monster_that_waits_at_the_player_leaves_them_a_second_after_the_scene() {
    let mut game = play(ROOM, &(scene("wait 200") + "{ type = 'creature', at = [3, 2] }"));
    watch(&mut game, World::player);
    wait(&mut game, 55);
    assert_eq!(health(&game), 100);
    wait(&mut game, 10);
    assert_eq!(health(&game), 95);
}

#[test]
fn a_scene_that_takes_no_time_neither_shields_the_player_nor_stops_their_knock_back() {
    let [with, without] = ["{ type = 'scene', at = [1, 1], when = 'go', script = 'give gem' }", ""].map(|things| {
        let mut game = play(ROOM, things);
        let player = game.world().player().id();
        game.context().hurt(player, Hit::new(1).with_knockback(200.0).with_direction(RIGHT));
        set_flag(&mut game, "go", true);
        game.context().hurt(player, 1);
        wait(&mut game, 30);
        game.world().player()
    });
    assert_eq!((with, with.health()), (without, 98));
}
