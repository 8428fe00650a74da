//! A press does what it was meant for, and nothing else.

use super::*;
use adventure::kit::{Dialogue, Upgrade, UpgradeMenu};
use adventure::testing::{auto_input, run};

const QUESTION: &str = "{ type = 'scene', at = [1, 1], when = 'go', script = 'ask Quit? | Yes -> quit | No' }";

fn mash(game: &mut Game, button: &str, every: u32, presses: usize) {
    keys(game, &format!("2 {button}; {};", every - 2).repeat(presses));
}

#[test]
fn the_presses_that_defeat_a_monster_do_not_answer_the_question_that_follows() {
    let game = case("attack-answers-question");
    assert!(game.world().menu_is_open() && !game.world().flag("quit") && game.outcome().is_none());
}

#[test]
fn attack_answers_only_after_a_pause_however_long_the_fight_goes_on() {
    for (button, every) in [("attack", 4), ("attack", 30), ("item", 10)] {
        let mut game = play(ROOM, QUESTION);
        mash(&mut game, button, every, 2);
        game.context().set_flag("go", true);
        mash(&mut game, "attack", every, 20);
        game.tick(&Input::new().with_click(0));
        assert!(game.world().menu_is_open(), "{button} every {every}");
        keys(&mut game, "45; 1 attack; 5");
        assert!(game.world().flag("quit"));
    }
}

#[test]
fn a_question_that_comes_up_beside_a_monster_is_not_answered_by_the_first_swings() {
    let mut game = play_with_dummies(ROOM, &format!("{QUESTION}, {{ type = 'monster', at = [3, 2] }}"));
    set_flag(&mut game, "go", true);
    mash(&mut game, "attack", 10, 10);
    assert!(game.world().menu_is_open());
}

#[test]
fn interact_answers_at_once_in_a_fight_and_attack_does_in_peace() {
    for script in ["2 attack; 1 interact; 1; 1 interact; 5", "3; 1 attack; 1; 1 attack; 5"] {
        let mut game = play(ROOM, QUESTION);
        game.context().set_flag("go", true);
        keys(&mut game, script);
        assert!(game.world().flag("quit"), "{script}");
    }
}

#[test]
fn the_presses_of_a_fight_choose_no_upgrade() {
    let mut game = play(ROOM, "");
    mash(&mut game, "attack", 10, 2);
    UpgradeMenu::offer(game.context(), "", &[Upgrade::new("boots", "", "")]);
    mash(&mut game, "attack", 10, 12);
    assert_eq!(game.world().count("boots"), 0);
    keys(&mut game, "45; 1 attack");
    assert_eq!(game.world().count("boots"), 1);
}

#[test]
fn the_attack_that_closes_a_dialogue_does_not_strike_the_lever_again() {
    assert_eq!(case("closing-words-swings").outcome(), Some(Outcome::Won));
}

#[test]
fn the_press_that_closes_any_menu_does_nothing_until_it_is_let_go() {
    for opening in ["1 interact; 60", "1 pause; 5", "1 inventory; 5"] {
        for closing in ["attack", "interact", "pause"] {
            let mut game = play(CORRIDOR, "{ type = 'sign', at = [2, 1] }, { type = 'bow', at = [1, 1] }");
            keys(&mut game, &format!("5 right; {opening}"));
            assert!(game.world().menu_is_open());
            let player = game.world().player().id();
            for _ in 0..100 {
                keys(&mut game, &format!("1 {closing}"));
                let swings = game.world().cooldown_left(player, "sword") > 0;
                assert!(!swings && !game.world().menu_is_open(), "{opening}, then {closing}");
            }
            keys(&mut game, "1; 1 attack");
            assert!(game.world().cooldown_left(player, "sword") > 0);
        }
    }
}

#[test]
fn the_automatic_player_fights_on_after_a_menu() {
    let mut game = play_with_dummies(ROOM, "{ type = 'monster', at = [2, 2] }");
    Dialogue::new("Well?").with_choices(&["Yes"]).open(game.context());
    run(&mut game, auto_input, 120);
    assert_eq!(game.world().defeated(), 1);
}
