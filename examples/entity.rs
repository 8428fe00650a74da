//! An entity of your own: a mine that goes off under a monster.

use adventure::prelude::*;

/// Sleeps, at no cost, until a monster steps on it.
#[derive(Clone)]
struct Mine;

impl Entity for Mine {
    fn on_touch(&mut self, cx: &mut Context, other: Body) {
        if other.kind() != Kind::Monster {
            return;
        }
        let me = cx.me();
        for victim in cx.near(me.position(), 28.0) {
            cx.hurt(victim.id(), Hit::new(20).with_knockback(300.0));
        }
        cx.play_animation("explosion", me.position(), 24);
        cx.play_sound("explosion");
        cx.shake(4.0);
        cx.remove(me.id());
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        canvas.sprite("bomb/idle", view.me().position());
    }
}

fn main() -> std::process::ExitCode {
    let mut game = Game::new();
    let cx = game.context();
    for _ in 0..24 {
        cx.spawn(Mine, cx.random_spawn_point());
    }
    game.run_cli()
}
