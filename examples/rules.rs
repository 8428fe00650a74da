//! Rules of your own: collect twenty coins before a minute is up.

use adventure::prelude::*;

const COINS: u32 = 20;
const TIME: u64 = 60 * TICKS_PER_SECOND as u64;

/// Coins keep appearing, and the clock keeps running.
#[derive(Clone)]
struct CoinRush;

impl Rules for CoinRush {
    fn update(&mut self, cx: &mut Context) {
        defaults::rules::update(self, cx);
        if cx.cooldown("coin", 90) {
            cx.spawn(Pickup::coin(), cx.random_spawn_point());
        }
    }

    fn outcome(&self, world: &World) -> Option<Outcome> {
        if world.count("coin") >= COINS {
            Some(Outcome::Won)
        } else if world.now() >= TIME {
            Some(Outcome::Lost)
        } else {
            defaults::rules::outcome(self, world)
        }
    }

    fn draw_hud(&self, view: &View, canvas: &mut Canvas) {
        defaults::rules::draw_hearts(view, canvas);
        let seconds = (TIME - view.now()) / u64::from(TICKS_PER_SECOND);
        let text = format!("{} of {COINS} coins\n{seconds} seconds", view.count("coin"));
        let style = TextStyle::new(Color::WHITE).with_align(Align::Right).with_shadow(true);
        canvas.text_with(&text, Vec2::new(canvas.size().x - 5.0, 4.0), style);
    }
}

fn main() -> std::process::ExitCode {
    let mut game = Game::new();
    game.set_rules(CoinRush);
    game.run_cli()
}
