//! The temple's guards.

use adventure::catalog::Names;
use adventure::prelude::*;
use serde::{Deserialize, Serialize};

/// From how far a knight notices the player, and from how far it lunges, in pixels.
const SIGHT: f32 = 120.0;
const REACH: f32 = 44.0;

/// Advances behind a shield, and lunges. Strike it from behind, after a lunge, or stun it with the boomerang.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Knight {
    stance: Stance,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Stance {
    #[default]
    Guarding,
    WindingUp,
    Lunging,
    Winded,
    /// Just hit by the boomerang.
    Reeling,
}

impl Knight {
    /// Whether its shield is up.
    pub fn is_guarding(&self) -> bool {
        matches!(self.stance, Stance::Guarding | Stance::WindingUp)
    }
}

impl Monster for Knight {
    fn stats(&self) -> Stats {
        Stats::monster().with_max_health(24).with_speed(30.0)
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        let (me, player) = (cx.me(), cx.player().position());
        let distance = me.position().distance(player);
        let (stance, velocity, ticks) = match self.stance {
            Stance::Guarding if distance < REACH && cx.line_of_sight(me.position(), player) => {
                cx.set_facing(me.id(), me.position().toward(player));
                (Stance::WindingUp, Vec2::ZERO, 32)
            }
            Stance::WindingUp => {
                cx.play_sound("swing");
                (Stance::Lunging, me.facing() * 170.0, 16)
            }
            Stance::Lunging => (Stance::Winded, Vec2::ZERO, 70),
            Stance::Reeling => (Stance::Winded, Vec2::ZERO, 110),
            // It turns only now and then, so a quick player can get behind it.
            _ if distance < SIGHT => (Stance::Guarding, cx.toward_player() * me.speed(), 15),
            _ => (Stance::Guarding, Vec2::ZERO, 15),
        };
        self.stance = stance;
        cx.set_velocity(me.id(), velocity);
        Wake::After(ticks)
    }

    fn attack(&mut self, _: &mut Context) -> Hit {
        Hit::new(match self.stance {
            Stance::Lunging => 10,
            Stance::Guarding | Stance::WindingUp => 5,
            Stance::Winded | Stance::Reeling => 0,
        })
    }

    fn defend(&mut self, cx: &mut Context, hit: Hit) -> Option<Hit> {
        let me = cx.me();
        if hit.has_tag("boomerang") {
            self.stance = Stance::Reeling;
            cx.wake(me.id(), Wake::NextTick);
        }
        let parried = hit.has_tag("sword") || hit.has_tag("arrow");
        if parried && self.is_guarding() && hit.direction().dot(me.facing()) < -0.3 {
            cx.play_sound("switch");
            cx.play_animation("spark", me.position() + me.facing() * 7.0, 8);
            return None;
        }
        (hit.damage > 0).then(|| hit.with_knockback(hit.knockback() / 2.0))
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let (at, look) = (view.me().position(), view.look());
        let look = match self.stance {
            Stance::WindingUp => look.with_frame(0).with_flash(0.5),
            Stance::Winded | Stance::Reeling => look.with_frame(0).with_tint(Color::rgb(150, 170, 255)),
            Stance::Guarding | Stance::Lunging => look,
        };
        canvas.sprite("shadow", at + Vec2::new(0.0, 5.0));
        canvas.sprite_with("knight", at, look);
    }

    fn names(&self) -> Names {
        Names::new()
    }
}
