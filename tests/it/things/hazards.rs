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
