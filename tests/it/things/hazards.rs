//! Pits, spikes and spawners.

use super::*;
use adventure::kit::Spawner;

#[test]
fn a_pit_hurts_and_puts_the_player_back_unless_it_is_bridged() {
    let mut game = play(CORRIDOR, "{ type = 'pit', at = [4, 1], damage = 7, bridged_when = 'bridge' }");
    walk_until(&mut game, RIGHT, |world| world.player().health() < 100);
    assert_eq!((game.world().player().position(), game.world().player().health()), (centre(1, 1), 93));
    set_flag(&mut game, "bridge", true);
    walk(&mut game, RIGHT, 30);
    assert_eq!((column(&game), game.world().player().health()), (4, 93));
    set_flag(&mut game, "bridge", false);
    assert_eq!((column(&game), game.world().player().health()), (1, 86));
}

#[test]
fn a_fall_does_not_put_the_player_behind_a_door_that_only_their_side_can_open() {
    for (opener, column, back_at) in [("plate", 5, 4), ("switch", 5, 4), ("switch", 2, 1), ("sign", 5, 1)] {
        let sets = if opener == "sign" { "" } else { ", sets = 'open'" };
        let things = format!(
            "{{ type = 'door', at = [3, 1], when = 'open' }}, {{ type = 'pit', at = [7, 1] }},
             {{ type = '{opener}', at = [{column}, 2]{sets} }}"
        );
        let mut game = play("#########\n.@......#\n##.##.###\n#########", &things);
        put(&mut game, 6, 1);
        walk_until(&mut game, RIGHT, |world| world.player().health() < 100);
        assert_eq!(game.world().player().position(), centre(back_at, 1), "{opener} in column {column}");
    }
}

#[test]
fn the_player_can_walk_beside_a_pit_but_not_between_two_that_meet_at_a_corner() {
    let mut game = play(ROOM, "{ type = 'pit', at = [3, 1] }, { type = 'pit', at = [4, 3] }");
    walk(&mut game, RIGHT, 80);
    assert_eq!(game.world().player().health(), 100);
    let mut game = play(ROOM, "{ type = 'pit', at = [1, 1] }, { type = 'pit', at = [2, 2] }");
    walk(&mut game, UP + RIGHT, 10);
    assert!(game.world().player().health() < 100);
}

#[test]
fn a_walking_monster_falls_into_a_pit_and_a_flying_one_does_not() {
    #[derive(Clone)]
    struct Moth;
    impl Monster for Moth {
        fn stats(&self) -> Stats {
            Stats::monster().with_gait(Gait::Flying).with_max_health(1000)
        }
    }
    let mut game = play(CORRIDOR, "{ type = 'pit', at = [4, 1] }, { type = 'monster', at = [6, 1] }");
    let moth = game.context().spawn_monster(Moth, centre(8, 1));
    wait(&mut game, 160);
    assert_eq!(game.world().defeated(), 1);
    assert!(game.world().get(moth).is_some_and(|moth| tile_of(moth).0 < 4));
}

#[test]
fn spikes_hurt_only_while_they_are_up() {
    let mut game = play(CORRIDOR, "{ type = 'spikes', at = [1, 1], down = 100, up = 30, damage = 7 }");
    wait(&mut game, 95);
    assert_eq!(game.world().player().health(), 100);
    wait(&mut game, 30);
    assert_eq!(game.world().player().health(), 93);

    let mut game = play(CORRIDOR, "{ type = 'spikes', at = [1, 1], down = 0, when = 'armed' }");
    wait(&mut game, 200);
    assert_eq!(game.world().player().health(), 100);
    set_flag(&mut game, "armed", true);
    assert_eq!(game.world().player().health(), 95);
}

#[test]
fn a_spawner_keeps_to_its_limits_and_the_room_is_cleared_only_after_its_last() {
    let things = "{ type = 'spawner', at = [7, 2], every = 40, at_once = 2, total = 3, sets = 'done' },
                  { type = 'door', at = [3, 1], when = 'cleared' }";
    let mut game = play_with_dummies(ROOM, things);
    for about in [2, 1] {
        assert!(is_filled(&game, 3, 1) && !game.world().flag("done"));
        wait(&mut game, 300);
        assert_eq!(game.world().monster_count(), about);
        defeat_monsters(&mut game);
    }
    wait(&mut game, 300);
    assert_eq!((game.world().monster_count(), game.world().flag("done"), is_filled(&game, 3, 1)), (0, true, false));
}

#[test]
fn a_spawner_with_health_can_be_destroyed_and_one_with_a_condition_waits() {
    let things = "{ type = 'spawner', at = [7, 2], health = 10, sets = 'done' },
                  { type = 'spawner', at = [7, 1], when = 'alarm' }, { type = 'door', at = [3, 1], when = 'cleared' }";
    let mut game = play_with_dummies(ROOM, things);
    strike::<Spawner>(&mut game, "sword");
    wait(&mut game, 300);
    assert_eq!((game.world().monster_count(), game.world().flag("done"), is_filled(&game, 3, 1)), (0, true, false));
    set_flag(&mut game, "alarm", true);
    wait(&mut game, 40);
    assert_eq!(game.world().monster_count(), 1);
}

#[test]
fn spikes_stab_a_walking_monster_as_they_do_the_player_and_spare_a_flying_one() {
    for (gait, lost) in [("walking", 14), ("flying", 0)] {
        let monster = format!("type = 'creature', movement = 'still', heavy = true, health = 100, gait = '{gait}'");
        let mut game = play(
            ROOM,
            &(several(&monster, &[(6, 2)]) + &several("type = 'spikes', down = 100, damage = 7", &[(6, 2)])),
        );
        wait(&mut game, 95);
        assert_eq!(game.world().monsters()[0].health(), 100);
        wait(&mut game, 100);
        assert_eq!(game.world().monsters()[0].health(), 100 - lost, "{gait}");
    }
}

#[test]
fn a_pit_takes_a_monster_whatever_its_weakness_unless_it_is_bridged() {
    let things = "{ type = 'pit', at = [6, 2], bridged_when = 'not gone' },
                  { type = 'brute', at = [6, 2], movement = 'still', weakness = 'bomb' }";
    let mut game = play(ROOM, things);
    wait(&mut game, 30);
    assert_eq!(game.world().monster_count(), 1);
    set_flag(&mut game, "gone", true);
    assert_eq!(game.world().monster_count(), 0);
}

#[test]
fn a_hero_who_is_invulnerable_still_falls_and_one_who_flies_does_not() {
    let things =
        "{ type = 'sword', at = [1, 1] }, { type = 'pit', at = [3, 1] }, { type = 'spikes', at = [5, 1], down = 0 }";
    let mut game = play(CORRIDOR, things);
    let player = game.world().player().id();
    game.context().hurt(player, Hit::new(1).with_direction(RIGHT));
    walk(&mut game, RIGHT, 10);
    assert_eq!((column(&game), health(&game)), (1, 99));
    game.context().set_stats(player, Stats::player().with_gait(Gait::Flying));
    walk(&mut game, RIGHT, 90);
    assert_eq!((column(&game), health(&game)), (8, 99));
}

#[test]
fn plates_pits_and_spikes_work_into_the_corners_of_a_tile_of_any_size() {
    for size in [8, 16, 32, 64, 128] {
        for kind in ["'plate'", "'pit'", "'spikes', down = 0"] {
            let mut game = play_at(size, ROOM, &several(&format!("type = {kind}"), &[(4, 2)]));
            let (player, corner) = (game.world().player().id(), Vec2::new(4.02, 2.02) * size as f32);
            game.context().set_position(player, corner);
            wait(&mut game, 8);
            assert!(game.world().flag("plate") || health(&game) == 95, "{kind} at {size}");
        }
    }
}
