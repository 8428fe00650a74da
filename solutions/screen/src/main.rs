use adventure::prelude::*;
use serde::{Deserialize, Serialize};
use std::process::ExitCode;

/// Rests, erupts, and rests again.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Geyser {
    /// For how many ticks it rests.
    rest: u64,
    /// What an eruption does to each body within 20 pixels.
    damage: u32,
    erupting: bool,
}

impl Entity for Geyser {
    fn update(&mut self, cx: &mut Context) -> Wake {
        self.erupting = !self.erupting;
        if !self.erupting {
            return Wake::After(self.rest);
        }
        for body in cx.near(cx.me().position(), 20.0) {
            cx.hurt(body.id(), self.damage);
        }
        Wake::After(30)
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let at = view.me().position();
        canvas.circle(at, 7.0, Color::rgb(120, 112, 128));
        canvas.circle(at, 4.0, Color::rgb(90, 190, 240));
        if self.erupting {
            canvas.circle(at, 20.0, Color::rgba(200, 235, 255, 130));
            canvas.rect(at - Vec2::new(3.0, 26.0), Vec2::new(6.0, 26.0), Color::rgb(220, 245, 255));
        }
    }
}

/// Sleeps until it is watered. A while later it bears a coin.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Sapling {
    /// How many ticks a coin takes to grow.
    grow: u64,
    watered: bool,
}

impl Entity for Sapling {
    fn on_interact(&mut self, cx: &mut Context) {
        self.watered = true;
        cx.wake(cx.me().id(), Wake::After(self.grow));
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        if self.watered {
            self.watered = false;
            cx.spawn(Pickup::coin(), cx.me().position() + Vec2::new(0.0, 16.0));
        }
        Wake::Never
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        canvas.sprite(if self.watered { "bush" } else { "tiles/stump" }, view.me().position());
    }
}

/// The whole game, ready to play or to test.
fn game() -> Result<Game> {
    let mut game = Game::new().with_title("{{name}}");
    // These names put the two in the editor's palette. What it places is a clone of the value here.
    game.register_entity("geyser", Geyser { rest: 90, damage: 10, erupting: false });
    game.register_entity("sapling", Sapling { grow: 120, watered: false });
    game.use_world("assets/garden.toml");
    Ok(game)
}

fn main() -> Result<ExitCode> {
    Ok(game()?.run_cli())
}
