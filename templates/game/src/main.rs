use adventure::prelude::*;
use serde::{Deserialize, Serialize};
use std::process::ExitCode;

/// Rests, then charges at where the player was.
#[derive(Clone, Serialize, Deserialize)]
struct Boar {
    /// In pixels a second.
    speed: f32,
    charging: bool,
}

impl Monster for Boar {
    fn update(&mut self, cx: &mut Context) -> Wake {
        self.charging = !self.charging;
        let speed = if self.charging { self.speed } else { 0.0 };
        cx.set_velocity(cx.me().id(), cx.toward_player() * speed);
        // It keeps that velocity until it wakes. A second is 60 ticks.
        Wake::After(if self.charging { 20 } else { 60 })
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        defaults::monster::draw_sprite("boar", view, canvas);
    }
}

/// The whole game, ready to play or to test.
fn game() -> Result<Game> {
    let mut game = Game::new().with_title("{{name}}");
    let boar = Boar { speed: 140.0, charging: false };
    // Each `monster` in the world is a clone of this one.
    game.set_prototype_monster(boar.clone());
    // A type needs a name for a save to hold it. A world can place it by that name too.
    game.register_monster("wild_boar", boar);
    // A mistake in the world stops the game from being played, but not from being checked or edited.
    game.use_world("assets/world.toml");
    Ok(game)
}

fn main() -> Result<ExitCode> {
    Ok(game()?.run_cli())
}
