//! A player of your own, with a button of your own: Shift dashes through danger.

use adventure::prelude::*;

const DASH: Button = Button::Custom(0);

/// The default player, who can also dash.
#[derive(Clone, Default)]
struct Dasher {
    /// How many ticks of the dash are left.
    dashing: u32,
}

impl Player for Dasher {
    fn steer(&mut self, cx: &mut Context) -> Vec2 {
        if cx.pressed(DASH) && cx.cooldown("dash", 45) {
            self.dashing = 10;
        }
        if self.dashing == 0 {
            return defaults::player::steer(self, cx);
        }
        self.dashing -= 1;
        cx.particles(Particles::new(Color::WHITE).with_count(3).with_speed(30.0), cx.me().position());
        cx.me().facing() * 360.0
    }

    fn defend(&mut self, _cx: &mut Context, hit: Hit) -> Option<Hit> {
        (self.dashing == 0).then_some(hit)
    }
}

fn main() -> std::process::ExitCode {
    let mut game = Game::new().with_button(DASH, "Dash", &["ShiftLeft", "ShiftRight", "PadEast"]);
    game.set_prototype_player(Dasher::default());
    game.run_cli()
}
