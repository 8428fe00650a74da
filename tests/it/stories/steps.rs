//! What each step does.

use super::*;
use adventure::Request;
use adventure::kit::{Person, Sign};

#[test]
fn an_if_takes_the_first_branch_whose_condition_holds() {
    let script = "if a;if b;say Both;else;say Just a;end;else if b or has 2 gem;say Other;ELSE;say None;End;say Bye";
    for (flags, gems, expected) in
        [("a b", 0, "Both"), ("a", 2, "Just a"), ("b", 0, "Other"), ("", 2, "Other"), ("", 1, "None")]
    {
        let mut game = room(&ann(script));
        flags.split_whitespace().for_each(|flag| game.context().set_flag(flag, true));
        game.context().give("gem", gems);
        assert_eq!(talk(&mut game, &[]), [expected, "Bye"]);
    }
}

#[test]
fn a_persons_script_plays_on_each_talk_and_take_stops_at_nothing() {
    let mut game = room(&ann("take 2 gem;give coin"));
    game.context().give("gem", 3);
    for expected in [(1, 1), (0, 2), (0, 3)] {
        assert_eq!(talk(&mut game, &[]), [""; 0]);
        assert_eq!((game.world().count("gem"), game.world().count("coin")), expected);
    }
}

#[test]
fn a_choice_is_offered_only_while_its_condition_holds() {
    let script = "ask Well? | Pay -> paid if has coin | Hint -> if not met | Run if you can -> ran | Stay -> stayed";
    for (coins, answer, expected) in [(0, 0, &[][..]), (0, 1, &["ran"]), (1, 0, &["paid"]), (1, 3, &["stayed"])] {
        let mut game = room(&ann(script));
        game.context().give("coin", coins);
        talk(&mut game, &[answer]);
        assert_eq!(set(&game, &["paid", "ran", "stayed"]), expected);
    }
}

#[test]
fn a_question_with_nothing_on_offer_is_only_said() {
    let mut game = room(&ann("ask Well? | Pay -> paid if has coin;set done"));
    assert_eq!(talk(&mut game, &[]), ["Well?"]);
    assert_eq!(set(&game, &["paid", "done"]), ["done"]);
}

#[test]
fn a_gift_comes_before_the_script() {
    let person = "{ type = 'person', at = [2, 2], item = 'key', script = ['if has key', 'say Keep it.', 'end'] }";
    let mut game = room(person);
    assert_eq!(talk(&mut game, &[]), ["You got a key!", "Keep it."]);
    assert_eq!(talk(&mut game, &[]), ["Keep it."]);
}

#[test]
fn a_teleport_takes_the_rest_of_the_script_along() {
    let mut game = room(&ann("teleport yard 1 1;say Here.;teleport 2 3;remove"));
    assert_eq!(talk(&mut game, &[]), ["Here."]);
    assert_eq!((game.world().screen().name(), game.world().player().position()), ("yard", centre(2, 3)));
    assert_eq!(game.world().everywhere::<Person>().len(), 0);
}

#[test]
fn remove_takes_things_of_that_name_here_or_else_anywhere() {
    let signs = "{ type = 'sign', name = 'Old post', at = [5, 1] }, { type = 'sign', name = 'other', at = [6, 1] }";
    let text = world_text(ROOM, &(ann("remove old post;remove old post;remove far") + signs))
        + "entities = [{ type = 'sign', name = 'old post', at = [1, 1] }, { type = 'sign', name = 'far', at = [2, 1] }]";
    let mut game = load(&text);
    talk(&mut game, &[]);
    let left = Vec::from_iter(game.world().everywhere::<Sign>().iter().map(|sign| sign.position()));
    assert_eq!(left, [centre(6, 1), centre(1, 1)]);
}

#[test]
fn heal_gives_so_much_health_or_all() {
    for (step, lacking) in [("heal 5", 15), ("heal", 0)] {
        let mut game = room(&ann(step));
        let player = game.world().player();
        game.context().hurt(player.id(), 20);
        wait(&mut game, 2);
        put(&mut game, 1, 2);
        talk(&mut game, &[]);
        assert_eq!(game.world().player().health(), player.max_health() - lacking);
    }
}

#[test]
fn win_and_lose_end_the_game_and_the_script() {
    for (step, outcome) in [("win", Outcome::Won), ("lose", Outcome::Lost)] {
        for opening in ["", "fade out;"] {
            let mut game = room(&ann(&format!("{opening}{step};set after")));
            talk(&mut game, &[]);
            assert_eq!((game.outcome(), game.world().flag("after")), (Some(outcome), false));
        }
    }
}

#[test]
fn save_asks_the_window_once() {
    let mut game = room(&format!("{{ type = 'scene', at = [1, 1], script = {} }}", quoted("wait 5;save;wait 5")));
    let asks = (0..30).filter(|_| {
        wait(&mut game, 1);
        game.requests().contains(&Request::Save)
    });
    assert_eq!(asks.count(), 1);
}

#[test]
fn steps_that_are_together_take_as_long_as_the_longest() {
    let ticks = |script: &str| {
        let (mut game, mut ticks) = (room(&ann(script)), 0);
        press(&mut game, Button::Interact);
        while Scene::is_playing(game.world()) {
            wait(&mut game, 1);
            ticks += 1;
        }
        (ticks, game.world().player().position(), game.world().all::<Person>()[0].position())
    };
    let (alone, in_turn) = (ticks("walk Ann 8 2"), ticks("walk Ann 8 2;walk 1 3;animate poof Ann 20"));
    let together = ticks("together;walk Ann 8 2;walk 1 3;animate poof Ann 20;end");
    assert_eq!(together, (alone.0, in_turn.1, centre(8, 2)));
    assert!(in_turn.0 > alone.0 + 20);
}

#[test]
fn a_camera_hold_in_a_branch_that_is_not_taken_holds_nothing() {
    let map = format!("{0}\n{0}\n.@{1}", ".".repeat(60), ".".repeat(58));
    let things =
        ann("camera post;say Look.;if keep;camera hold;end") + "{ type = 'sign', name = 'post', at = [50, 1] }";
    for keep in [false, true] {
        let mut game = load(&world_text(&map, &things));
        game.context().set_flag("keep", keep);
        talk(&mut game, &[]);
        wait(&mut game, 60);
        assert_eq!(game.world().camera().contains(centre(50, 1)), keep);
    }
}

#[test]
fn a_walk_keeps_off_holes_and_stops_beside_what_hurts() {
    for (ground, to, column) in [("hole", 6, 0), ("hole", 3, 2), ("lava", 3, 2), ("lava", 6, 6)] {
        let scene = format!("{{ type = 'scene', at = [0, 0], script = 'walk {to} 0' }}");
        let mut game = load(&format!("{}[tiles]\nX = {{ ground = '{ground}' }}", world_text("@..X....", &scene)));
        wait(&mut game, 200);
        let (world, player) = (game.world(), game.world().player());
        assert!(!Scene::is_playing(world) && player.health() == player.max_health(), "{ground} {to}");
        assert_eq!((player.position().x / 16.0) as u32, column, "{ground} {to}");
    }
}

#[test]
fn a_companion_keeps_their_name_on_another_screen() {
    let placed = "{ type = 'creature', name = 'Dog', side = 'player', at = [1, 1] }, \
        { type = 'scene', at = [1, 1], script = ['wait 5', 'teleport far 2 0', 'wait 5', 'animate poof Dog'] }";
    let mut game = load(&(world_text(ROOM, placed) + "[screens.far]\nmap = '.....'"));
    wait(&mut game, 100);
    assert_eq!((game.world().screen().name(), game.warnings()), ("far", vec![]));
}

#[test]
fn a_choice_with_when_for_if_is_refused() {
    let error = "ask Well? | Yes -> paid when has coin".parse::<adventure::kit::SceneScript>().unwrap_err();
    assert!(error.to_string().contains("write `if`"), "{error}");
}
