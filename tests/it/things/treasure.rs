//! Chests, pots, bushes, cracked walls and heart containers.

use super::*;
use adventure::kit::Breakable;

#[test]
fn a_chest_gives_once_and_says_what() {
    let mut game = play(CORRIDOR, "{ type = 'chest', at = [2, 1], item = 'gem', count = 3, sets = 'rich' }");
    walk(&mut game, RIGHT, 30);
    assert_eq!(interact(&mut game), "You found 3 gems!");
    assert_eq!(interact(&mut game), "");
    assert_eq!((game.world().count("gem"), game.world().flag("rich"), column(&game)), (3, true, 1));
}

#[test]
fn a_chest_waits_for_its_condition_and_its_key() {
    let mut game = play(CORRIDOR, "{ type = 'chest', at = [2, 1], when = 'solved', locked = true }");
    game.context().give("key", 1);
    assert_eq!(interact(&mut game), "");
    game.context().take("key", 1);
    set_flag(&mut game, "solved", true);
    assert_eq!(interact(&mut game), "");
    game.context().give("key", 1);
    assert_eq!(interact(&mut game), "You found a coin!");
    assert_eq!(game.world().items(), [("coin".into(), 1)]);
}

#[test]
fn a_pot_bars_the_way_until_it_breaks_and_leaves_its_item() {
    for button in [Button::Attack, Button::Interact] {
        let mut game = play(CORRIDOR, "{ type = 'pot', at = [3, 1], item = 'key' }");
        walk(&mut game, RIGHT, 40);
        assert_eq!(column(&game), 2);
        press(&mut game, button);
        wait(&mut game, 1000);
        walk(&mut game, RIGHT, 40);
        assert!(column(&game) > 3 && game.world().count("key") == 1);
    }
}

#[test]
fn pots_drop_as_often_as_their_chance_says() {
    for (chance, expected) in [(0.0, 0..=0), (0.5, 25..=55), (1.0, 80..=80)] {
        let pot = format!("{{ type = 'pot', at = [7, 1], drops = ['gem'], chance = {chance} }},");
        let mut game = play(CORRIDOR, &pot.repeat(80));
        for pot in game.world().all::<Breakable>() {
            game.context().hurt(pot.id(), 1);
        }
        wait(&mut game, 2);
        assert!(expected.contains(&game.world().all::<Pickup>().len()), "{chance}");
    }
}

#[test]
fn a_bush_grows_back_and_a_pot_does_not() {
    for (kind, back) in [("bush", true), ("pot", false)] {
        let mut game = play(CORRIDOR, &format!("{{ type = '{kind}', at = [3, 1] }}"));
        strike::<Breakable>(&mut game, "sword");
        set_flag(&mut game, "anything", true);
        assert!(!is_filled(&game, 3, 1));
        leave_and_return(&mut game, 1);
        assert_eq!(is_filled(&game, 3, 1), back);
    }
}

#[test]
fn only_a_bomb_opens_a_cracked_wall() {
    let mut game = play(CORRIDOR, "{ type = 'cracked_wall', at = [2, 1] }");
    interact(&mut game);
    for tag in ["sword", "arrow", "boomerang", "bomb"] {
        strike::<Breakable>(&mut game, tag);
        assert_eq!(is_filled(&game, 2, 1), tag != "bomb");
    }
}

#[test]
fn a_heart_container_adds_a_heart_and_heals_from_the_floor_or_from_a_chest() {
    let things = "{ type = 'heart_container', at = [3, 1] }, { type = 'chest', at = [5, 1], item = 'heart_container' }";
    let mut game = play(CORRIDOR, things);
    let player = game.world().player().id();
    game.context().hurt(player, 50);
    walk(&mut game, RIGHT, 60);
    assert_eq!((game.world().player().health(), game.world().player().max_health()), (110, 110));
    interact(&mut game);
    assert_eq!(game.world().player().health(), 120);
}

#[test]
fn a_pot_and_a_monster_leave_as_many_hearts_and_containers_as_their_count_says() {
    for (item, health) in [("heart", (70, 100)), ("heart_container", (130, 130))] {
        let pot = format!("{{ type = 'pot', at = [3, 1], item = '{item}', count = 3 }}");
        let slime = format!("{{ type = 'slime', at = [3, 1], speed = 0, drop = '{item}', drop_count = 3 }}");
        for holder in [pot, slime] {
            let mut game = play(CORRIDOR, &holder);
            let player = game.world().player().id();
            game.context().hurt(player, 90);
            let holder_id = game.world().near(centre(3, 1), 1.0)[0].id();
            game.context().hurt(holder_id, 1000);
            wait(&mut game, 2);
            let own = |pickup: &&Pickup| !pickup.fades;
            for body in game.world().all::<Pickup>() {
                if game.world().behavior::<Pickup>(body.id()).filter(own).is_none() {
                    game.context().remove(body.id());
                }
            }
            walk(&mut game, RIGHT, 40);
            assert_eq!((game.world().player().health(), game.world().player().max_health()), health, "{holder}");
        }
    }
}
