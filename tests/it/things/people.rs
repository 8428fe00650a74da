//! Signs, people, shops and the dialogue box.

use super::*;
use adventure::kit::Dialogue;

#[test]
fn a_long_text_is_paged_with_no_word_lost_while_the_clock_stands_still() {
    let words: Vec<String> = (0..90).map(|n| format!("wörd{n}")).collect();
    let mut game = play(CORRIDOR, &format!("{{ type = 'sign', at = [2, 1], text = '{}' }}", words.join(" ")));
    press(&mut game, Button::Interact);
    let now = game.world().now();
    wait(&mut game, 500);
    assert_eq!(game.world().now(), now);
    let lines = game.world().menu::<Dialogue>().unwrap().lines(game.world());
    assert!(lines.len() == 3 && lines.iter().all(|line| line.chars().count() * 6 < 384));
    assert_eq!(read(&mut game).replace(" / ", " "), words.join(" "));
}

#[test]
fn a_blank_line_starts_a_page_however_the_text_was_saved_and_pause_skips() {
    let mut game = play(CORRIDOR, r#"{ type = "sign", at = [2, 1], text = "\r\n  One\r\n \r\n\r\nTwo\r\n" }"#);
    assert_eq!(interact(&mut game), "One / Two");
    press(&mut game, Button::Interact);
    press(&mut game, Button::Pause);
    assert!(!game.world().menu_is_open());
}

#[test]
fn a_person_gives_once_and_then_has_other_words() {
    let person = "{ type = 'person', at = [2, 1], text = 'Take it.', item = 'gem', sets = 'met',
        later = [{ when = 'met', text = 'Go on.' }, { when = 'won', text = 'Well done.' }] }";
    let mut game = play(CORRIDOR, person);
    assert_eq!(interact(&mut game), "Take it. / You got a gem!");
    assert_eq!(interact(&mut game), "Go on.");
    set_flag(&mut game, "won", true);
    assert_eq!((interact(&mut game).as_str(), game.world().count("gem")), ("Well done.", 1));
}

#[test]
fn a_person_trades_only_for_what_they_want() {
    let person = "{ type = 'person', at = [2, 1], text = 'Lost it.', wants = 'gem', item = 'key', gift_text = 'Oh!' }";
    let mut game = play(CORRIDOR, person);
    assert_eq!(interact(&mut game), "Lost it.");
    game.context().give("gem", 1);
    assert_eq!(interact(&mut game), "Oh! / You got a key!");
    assert_eq!(game.world().items(), [("key".into(), 1)]);
}

#[test]
fn a_guard_bars_the_way_until_they_leave() {
    let mut game = play(CORRIDOR, "{ type = 'person', at = [2, 1], leaves_when = 'has pass' }");
    walk(&mut game, RIGHT, 40);
    assert_eq!(column(&game), 1);
    game.context().give("pass", 1);
    walk(&mut game, RIGHT, 40);
    assert!(column(&game) > 2);
}

#[test]
fn a_shop_sells_only_to_one_who_can_pay_and_says_yes() {
    let mut game = play(CORRIDOR, "{ type = 'shop', at = [2, 1], item = 'gem', count = 2, price = 10, once = true }");
    game.context().give("coin", 9);
    assert_eq!(interact(&mut game), "You need 10 coins for 2 gems.");
    game.context().give("coin", 16);
    press(&mut game, Button::Interact);
    wait(&mut game, 60);
    walk(&mut game, DOWN, 1);
    read(&mut game);
    assert_eq!(game.world().items(), [("coin".into(), 25)]);
    for _ in 0..2 {
        interact(&mut game);
        assert_eq!(game.world().items(), [("coin".into(), 15), ("gem".into(), 2)]);
    }
}
