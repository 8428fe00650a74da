//! A game's own monster and player that take over the kit's and change one part.

use super::*;
use adventure::kit::{Creature, Hero};
use serde::{Deserialize, Serialize};

/// An archer in all but that it takes coins as it strikes.
#[derive(Clone, Serialize, Deserialize)]
struct Thief {
    creature: Creature,
    steals: u32,
}

impl Monster for Thief {
    fn base(&self) -> Option<&dyn Monster> {
        Some(&self.creature)
    }

    fn base_mut(&mut self) -> Option<&mut dyn Monster> {
        Some(&mut self.creature)
    }

    fn attack(&mut self, cx: &mut Context) -> Hit {
        cx.take("coin", self.steals);
        defaults::monster::attack(self, cx)
    }
}

/// The hero, who cannot walk west.
#[derive(Clone, Serialize, Deserialize)]
struct Onward(Hero);

impl Player for Onward {
    fn base(&self) -> Option<&dyn Player> {
        Some(&self.0)
    }

    fn base_mut(&mut self) -> Option<&mut dyn Player> {
        Some(&mut self.0)
    }

    fn steer(&mut self, cx: &mut Context) -> Vec2 {
        defaults::player::steer(self, cx).max(Vec2::new(0.0, f32::MIN))
    }
}

fn game() -> Game {
    let mut game = Game::new();
    game.register_monster("thief", Thief { creature: Creature::archer(), steals: 1 });
    game.register_player("onward", Onward(Hero::new()));
    game
}

#[test]
fn a_monster_and_a_player_with_a_base_play_as_it_does_but_for_what_they_override() {
    let keys = "health = 9, movement = 'chase', damage = 3, drop = 'key', sets = 'down'";
    let [mut kit, mut own] = [("archer", "hero"), ("thief", "onward")].map(|(monster, player)| {
        let (mut game, things) = (game(), format!("{{ type = '{monster}', at = [8, 2], {keys} }}"));
        game.load_world_text("test.toml", &text(&things, &format!("[player]\nlike = '{player}'\nhealth = 40")))
            .unwrap();
        game
    });
    for tick in 0..400 {
        let input = if tick < 250 { Input::new() } else { Input::new().with_button(Button::Attack) };
        [&mut kit, &mut own].into_iter().for_each(|game| game.tick(&input));
        assert_eq!(kit.state_hash(), own.state_hash(), "tick {tick}");
        assert!(tick % 100 > 0 || kit.screenshot().to_png() == own.screenshot().to_png(), "tick {tick}");
    }
    assert!(own.world().flag("down") && own.world().player().health() < 40);
    walk(&mut own, -RIGHT, 1);
    assert_eq!(own.world().player().velocity(), Vec2::ZERO);
}

#[test]
fn a_file_sets_the_fields_of_both_and_is_told_of_a_misspelt_one() {
    let (mut game, rows) =
        (game(), "[types.robber]\nlike = 'thief'\nsteals = 4\nDamage = 11\nmovement = 'chase'\nshoots = ''");
    game.load_world_text("test.toml", &text("{ type = 'robber', at = [2, 2] }", rows)).unwrap();
    game.context().give("coin", 10);
    game.load(&game.save().unwrap()).unwrap();
    wait(&mut game, 20);
    assert_eq!((game.world().count("coin"), game.world().player().health()), (6, 89));

    let error = game.load_world_text("test.toml", &text("{ type = 'thief', at = [2, 2], helth = 1 }", "")).unwrap_err();
    assert!(error.message().ends_with("did you mean \"health\"?"), "{error}");
    let report = game.check_world_text("test.toml", &text("{ type = 'thief', at = [2, 2], sprite = 'archre' }", ""));
    assert!(report.problems()[0].message().ends_with("did you mean \"archer\"?"), "{report}");
}
