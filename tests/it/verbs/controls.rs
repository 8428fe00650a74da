//! Meters, buttons, forgiving controls, and a game's own ability.

use super::*;
use adventure::catalog::Item;
use adventure::{Ability, AbilityStep};

/// The same world with a key more in `[player]`.
fn with(key: &str, item: &str, map: &str, entities: &str) -> Game {
    load(&text(item, map, entities).replace("[player]", &format!("[player]\n{key}")))
}

#[test]
fn a_meter_refills_at_its_rate_up_to_its_most_and_the_hud_shows_it() {
    let text = text("lantern", "@..", "").replace("max = 20,", "max = 20, refill = 3,");
    let mut game = load(&text);
    let blue = |game: &mut Game| {
        let image = game.screenshot();
        let pixels = (0..image.height()).flat_map(|y| (0..image.width()).map(move |x| (x, y)));
        pixels.filter(|&(x, y)| image.pixel(x, y) == Color::rgb(0x40, 0x80, 0xff)).count()
    };
    let half = blue(&mut game);
    keys(&mut game, "120");
    assert_eq!(game.world().count("magic"), 16);
    keys(&mut game, "300");
    assert_eq!((game.world().count("magic"), blue(&mut game)), (20, 2 * half));
    assert!(half > 0);
}

#[test]
fn an_item_with_a_button_of_its_own_need_not_be_in_hand() {
    let text = text("boots", "@.......", "").replace("\"dash\" }", "'dash', button = 'custom2', controls = 'Shift' }");
    let mut game = load(&text);
    keys(&mut game, "1 item");
    assert_eq!(game.world().ability(), None);
    keys(&mut game, "1 custom2");
    assert_eq!(game.world().ability(), Some("dash"));
}

#[test]
fn with_slip_the_hero_is_led_into_a_doorway_and_never_round_a_block() {
    let (map, aside) = ("..#..\n@....\n..#..", "8 down");
    for (key, column) in [("slip = 12", 4), ("", 1)] {
        let mut game = with(key, "coin", map, "");
        keys(&mut game, &format!("{aside}; 70 right"));
        assert_eq!(tile(&game).0, column, "{key}");
    }
    let mut game = with("slip = 12", "coin", ".....\n@....\n.....", "{ type = 'block', at = [2, 1] }");
    keys(&mut game, "2 down; 30 right");
    assert_eq!(game.world().all::<adventure::kit::Block>()[0].position().x, 56.0);
}

#[test]
fn with_a_buffer_a_press_that_is_just_too_early_counts_once() {
    let swings = |key: &str, gap: u32| {
        let (mut game, mut count) = (with(key, "coin", "@..", ""), 0);
        for tick in 0..90 {
            keys(&mut game, if tick == 0 || tick == gap { "1 attack" } else { "1" });
            count += u32::from(game.sounds().contains(&"swing"));
        }
        count
    };
    // The sword is ready 20 ticks after a swing.
    assert_eq!([swings("buffer = 6", 14), swings("buffer = 6", 13), swings("", 19)], [2, 1, 1]);

    let mut game = with("buffer = 6", "boots", "@.......", "");
    keys(&mut game, "1 right item; 11; 1 attack; 8");
    assert!(game.world().cooldown_left(game.world().player().id(), "sword") > 0);
}

/// Moves the player a pixel down in each of its ticks.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Sink {
    left: u32,
}

impl Ability for Sink {
    fn update(&mut self, cx: &mut Context) -> AbilityStep {
        cx.set_velocity(cx.me().id(), Vec2::new(0.0, 60.0));
        self.left -= 1;
        if self.left > 0 { AbilityStep::Stay } else { AbilityStep::End }
    }
}

#[test]
fn a_games_own_ability_runs_and_saves() {
    let make = || {
        let (mut game, mut anchor) = (Game::new(), Item::default());
        game.register_ability("sink", Sink { left: 12 });
        anchor.grants = vec!["sink".into()];
        game.define_item("anchor", anchor).unwrap();
        game.load_world_text("test.toml", &text("anchor", "@\n.\n.", "")).unwrap();
        game
    };
    let mut game = make();
    keys(&mut game, "2; 1 item; 30");
    assert_near(at(&game).y, 20.0);
    let script: adventure::testing::Script = "2\n1 item\n30".parse().unwrap();
    adventure::testing::check_saves(make, &script, 33).unwrap();
}
