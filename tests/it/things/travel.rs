//! Goals, teleporters and checkpoints.

use super::*;

#[test]
fn touching_a_goal_wins() {
    let mut game = play(CORRIDOR, "{ type = 'goal', at = [4, 1] }");
    walk(&mut game, RIGHT, 60);
    assert_eq!(game.outcome(), Some(Outcome::Won));
}

#[test]
fn a_goal_waits_for_its_condition_even_under_the_players_feet() {
    let mut game = play(CORRIDOR, "{ type = 'goal', at = [8, 1], when = 'has 2 gem' }");
    game.context().give("gem", 1);
    walk(&mut game, RIGHT, 90);
    assert_eq!(game.outcome(), None);
    game.context().give("gem", 1);
    wait(&mut game, 2);
    assert_eq!(game.outcome(), Some(Outcome::Won));
}

#[test]
fn arriving_on_a_teleporter_does_not_send_the_player_back_until_they_step_on_it_again() {
    let text = world_text(CORRIDOR, "{ type = 'teleporter', at = [4, 1], to = 'yard' }");
    let mut game = load(&(text + "entities = [{ type = 'teleporter', at = [1, 1], to = 'here' }]"));
    walk_until(&mut game, RIGHT, |world| world.screen().name() == "yard");
    wait(&mut game, 60);
    assert_eq!((game.world().screen().name(), game.world().player().position()), ("yard", centre(1, 1)));
    walk(&mut game, DOWN, 12);
    walk_until(&mut game, UP, |world| world.screen().name() == "here");
    assert_eq!(game.world().player().position(), centre(4, 1));
}

#[test]
fn a_teleporter_can_lead_across_its_own_screen_and_wait_for_a_flag() {
    let mut game = play(ROOM, "{ type = 'teleporter', at = [3, 2], to_at = [7, 1], when = 'lit' }");
    walk(&mut game, RIGHT, 40);
    assert_eq!(tile_of(game.world().player()), (5, 2));
    set_flag(&mut game, "lit", true);
    walk_until(&mut game, LEFT, |world| world.player().position() == centre(7, 1));
}

#[test]
fn a_defeat_after_a_checkpoint_brings_the_player_back_with_all_that_they_hold() {
    for (steps, outcome) in [(0, Some(Outcome::Lost)), (40, None)] {
        let mut game = play(CORRIDOR, "{ type = 'checkpoint', at = [4, 1] }");
        walk(&mut game, RIGHT, steps);
        game.context().give("bow", 1);
        game.context().go_to("yard", centre(1, 1));
        wait(&mut game, 2);
        let player = game.world().player().id();
        game.context().hurt(player, 1000);
        wait(&mut game, 2);
        assert_eq!(game.outcome(), outcome);
        if outcome.is_none() {
            let (world, player) = (game.world(), game.world().player());
            assert_eq!((world.screen().name(), player.position()), ("here", centre(4, 1)));
            assert_eq!((player.health(), world.count("bow")), (100, 1));
        }
    }
}
