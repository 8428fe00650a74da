use adventure::prelude::*;
use serde::{Deserialize, Serialize};
use std::process::ExitCode;

/// The player.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Knight {
    /// How many times as fast a sprint is.
    sprint: f32,
}

impl Player for Knight {
    // Step 1: fn stats
    // Step 2: fn steer
}

/// The first monster.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Coward {
    /// With less health than this, it runs away.
    courage: u32,
}

impl Monster for Coward {
    // Step 3: fn chase
}

/// The second monster. It is finished, as an example.
#[derive(Clone, Serialize, Deserialize)]
struct Brute;

impl Monster for Brute {
    fn stats(&self) -> Stats {
        Stats::monster().with_max_health(30).with_speed(30.0).with_radius(9.0)
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        defaults::monster::draw_sprite("brute", view, canvas);
    }
}

/// The second player.
#[derive(Clone, Serialize, Deserialize)]
struct Champion;

impl Player for Champion {
    fn stats(&self) -> Stats {
        Stats::player().with_max_health(200).with_speed(130.0)
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        canvas.circle(view.me().position(), 12.0, Color::rgba(255, 220, 80, 150));
        defaults::player::draw(self, view, canvas);
    }

    // Step 6: fn defend
}

/// The rules.
#[derive(Clone, Serialize, Deserialize)]
struct Tournament;

impl Rules for Tournament {
    // Step 4: fn outcome
    // Steps 5 and 6: fn on_defeat
}

/// The whole game, ready to play or to test.
fn game() -> Result<Game> {
    let mut game = Game::new().with_title("{{name}}");
    let (knight, coward) = (Knight { sprint: 2.0 }, Coward { courage: 7 });
    game.set_prototype_player(knight.clone());
    game.set_prototype_monster(coward.clone());
    game.set_rules(Tournament);

    // A type that has a name can be saved, and the inspector shows its fields.
    game.register_player("knight", knight);
    game.register_player("champion", Champion);
    game.register_monster("coward", coward);
    game.register_monster("big_brute", Brute);
    game.register_rules::<Tournament>("tournament");
    Ok(game)
}

fn main() -> Result<ExitCode> {
    Ok(game()?.run_cli())
}
