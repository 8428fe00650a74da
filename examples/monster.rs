//! A monster of your own: it rests, then lunges.

use adventure::prelude::*;

/// Rests, then lunges at where the player was.
#[derive(Clone, Default)]
struct Pouncer {
    lunging: bool,
}

impl Monster for Pouncer {
    fn update(&mut self, cx: &mut Context) -> Wake {
        self.lunging = !self.lunging;
        let speed = if self.lunging { 240.0 } else { 0.0 };
        cx.set_velocity(cx.me().id(), cx.toward_player() * speed);
        // It sleeps in between, and keeps its velocity while it does.
        Wake::After(if self.lunging { 15 } else { 45 })
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        defaults::monster::draw_sprite("boar", view, canvas);
    }
}

fn main() -> std::process::ExitCode {
    let mut game = Game::new();
    game.set_prototype_monster(Pouncer::default());
    game.run_cli()
}
