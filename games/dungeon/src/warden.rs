//! The boss.

use adventure::catalog::{NameKind, Names};
use adventure::kit::{Creature, Projectile};
use adventure::{prelude::*, tr};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// Its health. Each third of it is a phase.
const HEALTH: u32 = 300;

/// A stone king whom no blade marks until it is stunned, or beside itself.
///
/// 1. It charges. A wall stuns it.
/// 2. It casts rings of orbs and calls bats. An arrow stuns it while it casts.
/// 3. It rages, with fire, and no longer guards itself.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Warden {
    deed: Deed,
    /// For how many ticks it has been at it.
    ticks: u32,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Deed {
    #[default]
    Sleep,
    Stalk,
    Aim,
    Charge,
    Cast,
    Stunned,
}

impl Warden {
    /// The phase, from 1 to 3, of a warden with this body.
    pub fn phase(body: Body) -> u32 {
        1 + (HEALTH - body.health().clamp(1, HEALTH)) * 3 / HEALTH
    }

    /// Whether it is stunned.
    pub fn is_stunned(&self) -> bool {
        self.deed == Deed::Stunned
    }

    /// Whether it is about to charge, or charging.
    pub fn is_charging(&self) -> bool {
        matches!(self.deed, Deed::Aim | Deed::Charge)
    }

    /// Whether its gem is alight, so that an arrow would stun it.
    pub fn is_casting(&self) -> bool {
        self.deed == Deed::Cast
    }

    fn begin(&mut self, deed: Deed) {
        (self.deed, self.ticks) = (deed, 0);
    }

    /// Ends a charge against a wall.
    fn crash(&mut self, cx: &mut Context, phase: u32) {
        cx.play_sound("explosion");
        cx.shake(5.0);
        cx.particles(Particles::new(Color::rgb(220, 190, 140)).with_count(24).with_speed(110.0), cx.me().position());
        if phase == 3 {
            ring(cx, Projectile::fireball().with_damage(5).with_speed(85.0), 8);
        }
        self.begin(Deed::Stunned);
    }

    /// Casts three rings, and calls a bat if it has few.
    fn cast(&mut self, cx: &mut Context) {
        match self.ticks {
            15 | 70 | 125 => ring(cx, Projectile::orb().with_damage(5), 10),
            170 => {
                if cx.monster_count() < 3 {
                    cx.play_sound("spawn");
                    cx.spawn_monster(Creature::bat(), cx.me().position() + cx.toward_player() * 16.0);
                }
                self.begin(Deed::Stalk);
            }
            _ => {}
        }
    }
}

/// Launches `count` of `shot` evenly all round.
fn ring(cx: &mut Context, shot: Projectile, count: u8) {
    let first = cx.random_direction();
    for index in 0..count {
        shot.clone().launch(cx, first.rotated(TAU * f32::from(index) / f32::from(count)));
    }
    cx.play_sound("shoot");
}

impl Monster for Warden {
    fn stats(&self) -> Stats {
        Stats::monster().with_max_health(HEALTH).with_radius(12.0).with_speed(30.0)
    }

    fn chase(&mut self, cx: &mut Context) -> Vec2 {
        let (me, phase) = (cx.me(), Warden::phase(cx.me()));
        let raging = phase == 3;
        self.ticks = self.ticks.saturating_add(1);
        if self.deed != Deed::Sleep {
            cx.play_music(Some("boss"));
        }
        match self.deed {
            Deed::Sleep if cx.flag("warden_awake") => self.begin(Deed::Stalk),
            Deed::Stalk if self.ticks < 80 => return cx.toward_player() * me.speed() * if raging { 1.8 } else { 1.0 },
            Deed::Stalk => self.begin(if phase == 2 { Deed::Cast } else { Deed::Aim }),
            // It stops following the player a moment before it goes, which is the time to step aside.
            Deed::Aim if self.ticks < 25 => cx.set_facing(me.id(), me.position().toward(cx.player().position())),
            Deed::Aim if self.ticks >= 45 => self.begin(Deed::Charge),
            Deed::Charge if self.ticks > 4 && cx.hit_wall(me.id()) || self.ticks > 150 => self.crash(cx, phase),
            Deed::Charge => return me.facing() * if raging { 220.0 } else { 180.0 },
            Deed::Cast => self.cast(cx),
            Deed::Stunned if self.ticks >= if raging { 50 } else { 120 } => self.begin(Deed::Stalk),
            _ => {}
        }
        Vec2::ZERO
    }

    fn attack(&mut self, _: &mut Context) -> Hit {
        match self.deed {
            Deed::Sleep | Deed::Stunned => Hit::new(0),
            Deed::Charge => Hit::new(10).with_knockback(340.0),
            _ => Hit::new(5),
        }
    }

    fn defend(&mut self, cx: &mut Context, hit: Hit) -> Option<Hit> {
        let (me, phase) = (cx.me(), Warden::phase(cx.me()));
        if hit.damage == 0 {
            return None;
        }
        if self.is_casting() && hit.has_tag("arrow") {
            self.begin(Deed::Stunned);
        }
        if !self.is_stunned() && phase < 3 {
            cx.play_sound("switch");
            if cx.cooldown("hint", 240) {
                let hint = if phase == 1 { tr("Let him hit a wall!") } else { tr("Shoot when he casts!") };
                cx.float_text(hint, me.position() - Vec2::new(0.0, 24.0), Color::WHITE);
            }
            return None;
        }
        // A blow that ends a phase also ends the stun.
        if phase < 3 && me.health().saturating_sub(hit.damage) <= HEALTH * (3 - phase) / 3 {
            cx.play_sound("power");
            cx.shake(6.0);
            cx.spawn(Pickup::heart(), cx.screen().size() / 2.0 + Vec2::new(48.0, 0.0));
            self.begin(Deed::Stalk);
        }
        Some(hit.with_knockback(0.0))
    }

    fn on_defeat(&mut self, cx: &mut Context) {
        let me = cx.me();
        for _ in 0..6 {
            cx.play_animation("explosion", me.position() + cx.random_direction() * 16.0, cx.random(24..=60).into());
        }
        for body in cx.monsters().into_iter().chain(cx.all::<Projectile>()).filter(|body| body.id() != me.id()) {
            cx.remove(body.id());
        }
        cx.play_sound("explosion");
        cx.play_music(None);
        cx.shake(8.0);
        cx.set_flag("warden_down", true);
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let (me, phase) = (view.me(), Warden::phase(view.me()));
        let (mut at, mut look) = (me.position(), view.look());
        let sprite = match self.deed {
            Deed::Stunned => "warden/stunned",
            _ if phase == 3 => "warden/rage",
            Deed::Aim | Deed::Charge => "warden/charge",
            Deed::Cast => "warden/cast",
            _ => "warden/move",
        };
        match self.deed {
            Deed::Sleep => look = look.with_frame(0).with_tint(Color::rgb(150, 150, 170)),
            Deed::Aim => {
                at.x += if view.now() % 4 < 2 { 1.0 } else { -1.0 };
                for step in 2..7_u8 {
                    canvas.circle(at + me.facing() * 11.0 * f32::from(step), 1.5, Color::rgba(255, 110, 90, 190));
                }
            }
            Deed::Cast => canvas.ring(at, 16.0 + (self.ticks % 15) as f32 / 2.0, Color::rgba(220, 140, 255, 170)),
            _ => {}
        }
        canvas.sprite_with("shadow", at + Vec2::new(0.0, 11.0), Look::new().with_scale(2.0));
        canvas.sprite_with(sprite, at, look);
    }

    fn role(&self) -> Role {
        Role::new().needs_item("bow", 1).sets_flag("warden_down", true)
    }

    fn names(&self) -> Names {
        Names::new().provides("", NameKind::Flag, "warden_down")
    }
}
