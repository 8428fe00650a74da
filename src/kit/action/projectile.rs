//! Things that fly straight.

use super::strike::{aim_along, can_hurt, my_side, tagged};
use crate::content::Attack;
use crate::content::{NameKind, Names};
use crate::draw::Light;
use crate::prelude::*;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The radius of a shot that has not been given another, in base pixels. A thrown weapon is no smaller.
pub(crate) const SHOT_RADIUS: f32 = 3.0;
/// The angle between the shots of a fan, in radians, while there is room for it.
const FAN: f32 = 0.4;

/// An arrow, a fireball or the like. It flies straight until it meets a wall or a body that it can hurt.
///
/// ```
/// # use adventure::{kit::Projectile, prelude::*};
/// # fn update(cx: &mut Context) {
/// if cx.cooldown("spit", 90) {
///     let aim = cx.me().position().toward(cx.player().position());
///     Projectile::fireball().with_damage(5).launch(cx, aim);
/// }
/// # }
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[must_use]
pub struct Projectile {
    sprite: Arc<str>,
    tag: Arc<str>,
    damage: u32,
    knockback: f32,
    speed: f32,
    radius: f32,
    /// How far it flies, in pixels.
    range: f32,
    /// How many more bodies it passes through.
    pierce: u32,
    side: Side,
    #[serde(skip_serializing_if = "Option::is_none")]
    light: Option<Light>,
    /// Whether it passes what has no health, as a companion's does, so that it cannot undo a puzzle.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    foes_only: bool,
}

impl Projectile {
    /// One that is drawn as `sprite`, which points east: 10 damage, 120 pixels a second.
    pub fn new(sprite: &str) -> Self {
        Projectile {
            sprite: sprite.into(),
            tag: "".into(),
            damage: 10,
            knockback: 120.0,
            speed: 120.0,
            radius: SHOT_RADIUS,
            range: 400.0,
            pierce: 0,
            side: Side::Neutral,
            light: None,
            foes_only: false,
        }
    }

    /// The shot of a weapon.
    pub(in crate::kit) fn of(weapon: &Attack) -> Self {
        let Attack { damage, knockback, shot_speed: speed, range, pierce, .. } = *weapon;
        Projectile { damage, knockback, speed, range, pierce, ..Projectile::new(&weapon.payload).with_tag(&weapon.tag) }
    }

    /// The same, with what the player's equipment adds if `cx.me()` is the player.
    pub(super) fn with_damage_bonus(self, cx: &Context) -> Self {
        Projectile { damage: cx.with_damage_bonus(self.damage), ..self }
    }

    /// One whose hits are tagged `fire`.
    pub fn fireball() -> Self {
        Projectile::new("fireball").with_tag("fire")
    }

    /// A slow one whose hits are tagged `magic`.
    pub fn orb() -> Self {
        Projectile::new("orb").with_tag("magic").with_speed(70.0)
    }

    /// What its hits are tagged with.
    pub fn with_tag(self, tag: &str) -> Self {
        Projectile { tag: tag.into(), ..self }
    }

    /// How much health a hit takes.
    pub fn with_damage(self, damage: u32) -> Self {
        Projectile { damage, ..self }
    }

    /// How hard a hit throws its target, in pixels a second.
    pub fn with_knockback(self, knockback: f32) -> Self {
        Projectile { knockback, ..self }
    }

    /// How fast it flies, in pixels a second.
    pub fn with_speed(self, speed: f32) -> Self {
        Projectile { speed, ..self }
    }

    /// The radius of its circle, in pixels.
    pub fn with_radius(self, radius: f32) -> Self {
        Projectile { radius, ..self }
    }

    /// How many pixels it flies at most.
    pub fn with_range(self, range: f32) -> Self {
        Projectile { range, ..self }
    }

    /// How many bodies it passes through, hurting each, before the one that stops it.
    pub fn with_pierce(self, pierce: u32) -> Self {
        Projectile { pierce, ..self }
    }

    /// The light that it carries.
    pub fn with_light(self, light: impl Into<Option<Light>>) -> Self {
        Projectile { light: light.into(), ..self }
    }

    /// Shoots it from `cx.me()` along `direction`. It is on that body's side.
    pub fn launch(self, cx: &mut Context, direction: Vec2) -> Id {
        let me = cx.me();
        let way = aim_along(cx, direction);
        let velocity = way * (self.speed * cx.scale());
        // From the middle of one that fills its tile it could not get out.
        let from = me.position()
            + if cx.ground(me.position()) == Ground::Wall { way * cx.screen().tile_size().x } else { Vec2::ZERO };
        let id = cx.spawn(Projectile { side: my_side(cx), ..self }, from);
        cx.set_velocity(id, velocity);
        id
    }

    /// Shoots `count` of it in a fan round `way`, as a monster or a companion does.
    pub(in crate::kit) fn launch_fan(self, cx: &mut Context, way: Vec2, count: u32) {
        let shot = Projectile { foes_only: my_side(cx) == Side::Player, ..self };
        for way in Projectile::fan(way, count) {
            shot.clone().launch(cx, way);
        }
        cx.play_sound_at("shoot", cx.me().position());
    }

    /// The directions of those shots.
    pub(in crate::kit) fn fan(way: Vec2, count: u32) -> impl Iterator<Item = Vec2> {
        let apart = FAN.min(std::f32::consts::TAU / count as f32);
        (0..count).map(move |index| way.rotated((index as f32 - (count as f32 - 1.0) / 2.0) * apart))
    }
}

impl Default for Projectile {
    fn default() -> Self {
        Projectile::arrow()
    }
}

impl Entity for Projectile {
    fn stats(&self) -> Stats {
        let stats = Stats::entity().with_radius(self.radius).with_speed(self.speed).with_side(self.side);
        stats.with_gait(Gait::Flying).with_depth(Depth::Air)
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        let me = cx.me();
        self.range -= (me.velocity().length() / cx.scale()).max(1.0) / TICKS_PER_SECOND as f32;
        if cx.hit_wall(me.id()) {
            cx.play_animation("spark", me.position(), 10);
            cx.remove(me.id());
        } else if self.range.is_nan() || self.range < 0.0 {
            cx.remove(me.id());
        }
        Wake::NextTick
    }

    fn on_touch(&mut self, cx: &mut Context, other: Body) {
        let passes = !can_hurt(cx, self.side, other) || self.foes_only && other.max_health() == 0;
        if passes || cx.is_walled_off(cx.me().position(), other.position()) {
            return;
        }
        let hit = Hit::new(self.damage).with_knockback(self.knockback).with_direction(cx.me().facing());
        cx.hurt(other.id(), tagged(hit, &self.tag));
        // It flies on over what has no health, such as a coin.
        if other.max_health() > 0 {
            match self.pierce.checked_sub(1) {
                Some(left) => self.pierce = left,
                None => cx.remove(cx.me().id()),
            }
        }
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        canvas.sprite_with(&self.sprite, view.me().position(), Look::new().with_rotation(view.me().facing().angle()));
    }

    fn light(&self, _: &View) -> Option<Light> {
        self.light
    }

    fn role(&self) -> Role {
        Role::new()
    }

    fn names(&self) -> Names {
        Names::new().provides("tag", NameKind::Tag, &self.tag).uses("sprite", NameKind::Sprite, &self.sprite)
    }
}
