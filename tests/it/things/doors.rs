//! Doors, and the switches that work them.

use super::*;
use adventure::kit::{Condition, Switch};

#[test]
fn a_plain_door_is_locked_and_uses_up_one_key() {
    let mut game = play(CORRIDOR, "{ type = 'door', at = [3, 1] }");
    walk(&mut game, RIGHT, 60);
    assert_eq!(column(&game), 2);
    game.context().give("key", 2);
    walk(&mut game, RIGHT, 60);
    assert!(column(&game) > 3, "a player who is already against it gets through");
    walk(&mut game, LEFT, 50);
    assert_eq!(game.world().count("key"), 1);
}

#[test]
fn a_door_that_is_not_locked_is_open() {
    let mut game = play(CORRIDOR, "{ type = 'door', at = [3, 1], locked = false }");
    game.context().give("key", 1);
    walk(&mut game, RIGHT, 60);
    assert!(column(&game) > 3);
    assert_eq!(game.world().count("key"), 1);
}

#[test]
fn sliding_past_a_locked_door_or_leaning_on_it_keeps_the_key() {
    let map = "####.#####\n.@.......#\n##########";
    for way in [RIGHT, RIGHT + UP] {
        let mut game = play(map, "{ type = 'door', at = [4, 0] }");
        game.context().give("key", 1);
        walk(&mut game, UP, 5);
        walk(&mut game, way, 120);
        assert_eq!((column(&game), game.world().count("key")), (8, 1));
        walk_until(&mut game, LEFT, |world| world.player().position().x < 73.0);
        wait(&mut game, 30);
        assert!(is_filled(&game, 4, 0));
        walk(&mut game, UP, 3);
        assert_eq!((is_filled(&game, 4, 0), game.world().count("key")), (false, 0));
    }
}

#[test]
fn a_locked_door_on_the_tile_of_arrival_still_takes_a_key() {
    let mut game = play(CORRIDOR, "{ type = 'door', at = [0, 1] }");
    game.context().go_to("yard", centre(2, 1));
    walk(&mut game, RIGHT, 90);
    assert_eq!((game.world().screen().name(), column(&game)), ("here", 0));
    game.context().give("key", 1);
    walk(&mut game, RIGHT, 40);
    assert!(column(&game) > 1 && game.world().count("key") == 0);
}

#[test]
fn a_boss_door_takes_only_the_boss_key() {
    let mut game = play(CORRIDOR, "{ type = 'boss_door', at = [3, 1], sets = 'in' }");
    game.context().give("key", 1);
    walk(&mut game, RIGHT, 60);
    assert!(is_filled(&game, 3, 1) && !game.world().flag("in"));
    game.context().give("boss_key", 1);
    walk(&mut game, RIGHT, 10);
    assert!(!is_filled(&game, 3, 1) && game.world().flag("in"));
    assert_eq!(game.world().items(), [("key".into(), 1)]);
}

#[test]
fn a_door_follows_all_its_flags_and_needs_no_key() {
    for when in ["'a, not b'", "['a', '!b']"] {
        let mut game = play(CORRIDOR, &format!("{{ type = 'door', at = [3, 1], when = {when} }}"));
        for (a, b) in [(false, false), (true, false), (true, true), (false, true), (true, false)] {
            set_flag(&mut game, "a", a);
            set_flag(&mut game, "b", b);
            assert_eq!(is_filled(&game, 3, 1), !a || b);
        }
    }
}

#[test]
fn a_door_never_shuts_on_the_player_or_on_a_monster() {
    let mut game = play(ROOM, "{ type = 'door', at = [3, 2], when = 'not shut' }");
    put(&mut game, 3, 2);
    set_flag(&mut game, "shut", true);
    wait(&mut game, 60);
    assert!(!is_filled(&game, 3, 2));
    walk(&mut game, RIGHT, 20);
    assert!(is_filled(&game, 3, 2));

    set_flag(&mut game, "shut", false);
    game.context().spawn_monster(Dummy, centre(3, 2));
    set_flag(&mut game, "shut", true);
    assert!(!is_filled(&game, 3, 2));
    defeat_monsters(&mut game);
    assert!(is_filled(&game, 3, 2));
}

#[test]
fn a_cleared_room_opens_its_door_for_good() {
    let things = "{ type = 'door', at = [3, 2], when = 'cleared' }, { type = 'monster', at = [7, 1] }";
    let mut game = play_with_dummies(ROOM, things);
    assert!(is_filled(&game, 3, 2));
    defeat_monsters(&mut game);
    game.context().spawn_monster(Dummy, centre(7, 1));
    set_flag(&mut game, "anything", true);
    assert!(!is_filled(&game, 3, 2));
}

#[test]
fn a_trap_shuts_behind_the_player_and_lets_them_in_again_if_they_were_taken_away() {
    let things = "{ type = 'door', at = [2, 1], when = 'cleared', trap = true }, { type = 'monster', at = [8, 1] }";
    let mut game = play_with_dummies(CORRIDOR, things);
    for _ in 0..2 {
        assert!(!is_filled(&game, 2, 1));
        walk_until(&mut game, RIGHT, |world| world.player().position().x > 80.0);
        assert!(is_filled(&game, 2, 1));
        leave_and_return(&mut game, 1);
    }
    walk_until(&mut game, RIGHT, |world| world.player().position().x > 80.0);
    defeat_monsters(&mut game);
    assert!(!is_filled(&game, 2, 1));
}

#[test]
fn one_swing_or_one_interact_turns_a_switch_over_once() {
    let mut game = play(CORRIDOR, "{ type = 'switch', at = [2, 1], sets = 'a' }");
    walk(&mut game, RIGHT, 10);
    for (button, on) in [(Button::Attack, true), (Button::Attack, false), (Button::Interact, true)] {
        press(&mut game, button);
        wait(&mut game, 30);
        assert_eq!(game.world().flag("a"), on);
    }
}

#[test]
fn a_switch_takes_only_its_tool() {
    let takes = [("arrow", "arrow"), ("boomerang", "boomerang"), ("ranged", "arrow boomerang"), ("bomb", "bomb")];
    for (tool, tags) in takes {
        for tag in ["sword", "arrow", "boomerang", "bomb"] {
            let mut game = play(CORRIDOR, &format!("{{ type = 'switch', at = [2, 1], tool = '{tool}' }}"));
            walk(&mut game, RIGHT, 10);
            interact(&mut game);
            strike::<Switch>(&mut game, tag);
            assert_eq!(game.world().flag("switch"), tags.contains(tag), "{tag} on a switch for {tool}");
        }
    }
}

#[test]
fn a_switch_can_stay_on_or_run_out() {
    let mut game = play(CORRIDOR, "{ type = 'switch', at = [2, 1], once = true }");
    (0..2).for_each(|_| strike::<Switch>(&mut game, "sword"));
    assert!(game.world().flag("switch"));

    let mut game = play(CORRIDOR, "{ type = 'switch', at = [2, 1], ticks = 100 }");
    strike::<Switch>(&mut game, "sword");
    wait(&mut game, 70);
    assert!(game.world().flag("switch"));
    wait(&mut game, 10);
    assert!(!game.world().flag("switch"));
}

#[test]
fn a_condition_reads_back_as_it_is_written_and_a_bad_one_is_named() {
    let condition: Condition = " a ,!b, NOT c, Has bow, has 3 gem, Cleared, ".parse().unwrap();
    assert_eq!(condition.to_string(), "a, not b, not c, has bow, has 3 gem, cleared");
    for bad in ["a b", "not", "a or", "has gem 3", "(a or b", "has"] {
        let message = error_of(&format!("{{ type = 'door', at = [3, 1], when = '{bad}' }}"));
        assert!(
            message.contains("test.toml:") && message.contains(&format!("{bad:?} is not a condition")),
            "{message}"
        );
    }
}
