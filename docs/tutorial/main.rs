use adventure::kit::{Projectile, TitleMenu};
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

    fn attack(&mut self, cx: &mut Context) -> Hit {
        let hit = defaults::monster::attack(self, cx);
        if self.charging { hit.with_knockback(300.0) } else { hit }
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        defaults::monster::draw_sprite("boar", view, canvas);
    }
}

/// Heals the player for a coin.
#[derive(Clone, Serialize, Deserialize)]
struct Shrine;

impl Entity for Shrine {
    fn on_interact(&mut self, cx: &mut Context) {
        if cx.take("coin", 1) {
            cx.heal(cx.player().id(), 50);
            cx.play_sound("heart");
        } else {
            cx.float_text("A coin, please", cx.me().position(), Color::WHITE);
        }
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        canvas.sprite("tiles/statue", view.me().position());
    }

    // Tells `check` that it opens no doors and blocks no way.
    fn role(&self) -> Role {
        Role::new()
    }
}

/// Casts a ring of orbs, twice as often once he is badly hurt.
#[derive(Clone, Serialize, Deserialize)]
struct Warlock;

impl Monster for Warlock {
    fn stats(&self) -> Stats {
        Stats::monster().with_max_health(80)
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        for step in 0..8 {
            let direction = cx.toward_player().rotated(step as f32 * std::f32::consts::TAU / 8.0);
            Projectile::orb().with_damage(5).launch(cx, direction);
        }
        let me = cx.me();
        cx.set_velocity(me.id(), cx.random_direction() * 20.0);
        Wake::After(if me.health() > me.max_health() / 2 { 150 } else { 75 })
    }

    fn on_defeat(&mut self, cx: &mut Context) {
        defaults::monster::on_defeat(self, cx);
        cx.shake(6.0);
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        defaults::monster::draw_sprite("wizard", view, canvas);
    }
}

/// The whole game, ready to play or to test.
fn game() -> Result<Game> {
    let mut game = Game::new().with_title("crypt");
    let boar = Boar { speed: 140.0, charging: false };
    // Each `monster` in the world is a clone of this one.
    game.set_prototype_monster(boar.clone());
    // A type needs a name for a save to hold it. A world can place it by that name too.
    game.register_monster("wild_boar", boar);
    game.register_entity("shrine", Shrine);
    game.register_monster("warlock", Warlock);
    game.use_world("assets/crypt.toml");
    Ok(game)
}

fn main() -> Result<ExitCode> {
    let mut game = game()?;
    game.context().open_menu(TitleMenu::new("The Crypt"));
    Ok(game.run_cli())
}
