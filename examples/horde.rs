//! Twenty thousand plain monsters. Run it with `--release`, and press F3.

use adventure::prelude::*;

/// Nothing about it is written for speed.
#[derive(Clone)]
struct Walker;

impl Monster for Walker {
    fn attack(&mut self, _cx: &mut Context) -> Hit {
        Hit::new(1)
    }
}

/// No end but the player's.
#[derive(Clone)]
struct LastStand;

impl Rules for LastStand {
    fn outcome(&self, world: &World) -> Option<Outcome> {
        (world.player().health() == 0).then_some(Outcome::Lost)
    }

    fn draw_hud(&self, view: &View, canvas: &mut Canvas) {
        defaults::rules::draw_hearts(view, canvas);
        canvas.text(&format!("{} to go", view.monster_count()), Vec2::new(5.0, 16.0), Color::WHITE);
    }
}

fn main() -> std::process::ExitCode {
    let mut game = Game::new().with_arena(Vec2::splat(4000.0)).with_view_size(Vec2::new(1152.0, 648.0));
    game.set_rules(LastStand);
    let cx = game.context();
    for _ in 0..20_000 {
        cx.spawn_monster(Walker, cx.random_spawn_point());
    }
    game.run_cli()
}
