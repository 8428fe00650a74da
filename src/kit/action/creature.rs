//! A monster that is made of fields.

use super::{Movement, Projectile};
use crate::content::{NameKind, Names};
use crate::draw::Light;
use crate::kit::loot::leave;
use crate::kit::things::{Pit, drops, raise, raising};
use crate::prelude::*;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// For how many ticks one stands still and glows before it shoots.
const WARNING: u64 = 24;
/// From how far one shoots, in base pixels.
const SIGHT: f32 = 170.0;
/// The angle between the shots of a fan, in radians, while there is room for it.
const FAN: f32 = 0.4;

/// A monster that needs no code. Start from a ready one such as [`Creature::bat`], and change what differs.
///
/// ```
/// # use adventure::kit::{Creature, Movement};
/// let guard = Creature::skeleton().with_health(40).with_movement(Movement::chase()).with_drop("key", 1);
/// ```
///
/// A world file places it under the name of any ready one, and sets the same fields:
/// `{ type = "skeleton", at = [4, 2], health = 40, movement = "chase", drop = "key" }`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[must_use]
pub struct Creature {
    sprite: Arc<str>,
    scale: f32,
    health: u32,
    speed: f32,
    radius: f32,
    damage: u32,
    gait: Gait,
    heavy: bool,
    movement: Movement,
    shoots: Arc<str>,
    shots: u8,
    shot_every: u64,
    shot_speed: f32,
    weakness: Arc<str>,
    drop: Arc<str>,
    drop_count: u32,
    drop_chance: f32,
    sets: Arc<str>,
    /// These two are shared, which keeps each of a horde small.
    light: Option<Arc<Light>>,
    shot_light: Option<Arc<Light>>,
    /// For how many ticks it has had the player in its sights since its last shot.
    #[serde(skip_serializing_if = "is_zero")]
    aimed: u64,
    /// For how many more ticks it is stunned.
    #[serde(skip_serializing_if = "is_zero")]
    stunned: u64,
}

fn is_zero(ticks: &u64) -> bool {
    *ticks == 0
}

impl Creature {
    /// One that is drawn as `sprite` and chases: 10 health, 40 pixels a second, 5 damage.
    pub fn new(sprite: &str) -> Self {
        let none: Arc<str> = "".into();
        Creature {
            sprite: sprite.into(),
            scale: 1.0,
            health: 10,
            speed: 40.0,
            radius: 6.0,
            damage: 5,
            gait: Gait::Walking,
            heavy: false,
            movement: Movement::chase(),
            shoots: none.clone(),
            shots: 1,
            shot_every: 120,
            shot_speed: 100.0,
            weakness: none.clone(),
            drop: none.clone(),
            drop_count: 1,
            drop_chance: 1.0,
            sets: none,
            light: None,
            shot_light: None,
            aimed: 0,
            stunned: 0,
        }
    }

    /// What it is drawn as.
    pub fn with_sprite(self, sprite: &str) -> Self {
        Creature { sprite: sprite.into(), ..self }
    }

    /// Makes its picture and its circle `scale` times as large.
    pub fn with_scale(self, scale: f32) -> Self {
        Creature { scale, ..self }
    }

    /// Its health when unhurt.
    pub fn with_health(self, health: u32) -> Self {
        Creature { health, ..self }
    }

    /// Its speed, in pixels a second.
    pub fn with_speed(self, speed: f32) -> Self {
        Creature { speed, ..self }
    }

    /// The radius of its circle in pixels, before it is scaled.
    pub fn with_radius(self, radius: f32) -> Self {
        Creature { radius, ..self }
    }

    /// How much health its touch and its shots take.
    pub fn with_damage(self, damage: u32) -> Self {
        Creature { damage, ..self }
    }

    /// Whether it walks, flies over water or passes through walls.
    pub fn with_gait(self, gait: Gait) -> Self {
        Creature { gait, ..self }
    }

    /// Whether it shrugs off knock-back and stunning.
    pub fn with_heavy(self, heavy: bool) -> Self {
        Creature { heavy, ..self }
    }

    /// The light that it carries.
    pub fn with_light(self, light: impl Into<Option<Light>>) -> Self {
        Creature { light: light.into().map(Arc::new), ..self }
    }

    /// The light that each of its shots carries.
    pub fn with_shot_light(self, light: impl Into<Option<Light>>) -> Self {
        Creature { shot_light: light.into().map(Arc::new), ..self }
    }

    /// How it moves.
    pub fn with_movement(self, movement: Movement) -> Self {
        Creature { movement, ..self }
    }

    /// Has it shoot the sprite `shoots`, such as `arrow`, `fireball` or `orb`, at a player whom it sees.
    pub fn with_shoots(self, shoots: &str) -> Self {
        Creature { shoots: shoots.into(), ..self }
    }

    /// How many shots fly at once, in a fan. Sixteen or more make a ring, and 255 is the most.
    pub fn with_shots(self, shots: u32) -> Self {
        Creature { shots: shots.try_into().unwrap_or(u8::MAX), ..self }
    }

    /// How many ticks pass between shots.
    pub fn with_shot_every(self, shot_every: u64) -> Self {
        Creature { shot_every, ..self }
    }

    /// How fast its shots fly, in pixels a second.
    pub fn with_shot_speed(self, shot_speed: f32) -> Self {
        Creature { shot_speed, ..self }
    }

    /// Only hits with the tag `weakness` hurt it, or of the weapon of that name. A pit takes it all the same.
    pub fn with_weakness(self, weakness: &str) -> Self {
        Creature { weakness: weakness.into(), ..self }
    }

    /// Defeated, it leaves `drop_count` of `drop`: an item, or a row of `[types]`.
    /// A `heart`, `star`, `heart_container` or `gem` is that thing.
    pub fn with_drop(self, drop: &str, drop_count: u32) -> Self {
        Creature { drop: drop.into(), drop_count, ..self }
    }

    /// How likely it is to leave its drop, from 0 to 1.
    pub fn with_drop_chance(self, drop_chance: f32) -> Self {
        Creature { drop_chance, ..self }
    }

    /// The flag that its defeat sets.
    pub fn with_sets(self, flag: &str) -> Self {
        Creature { sets: flag.into(), ..self }
    }

    /// Whether it is about to shoot.
    fn is_about_to_shoot(&self) -> bool {
        self.aimed > 0 && self.aimed.saturating_add(WARNING.min(self.shot_every / 3)) > self.shot_every
    }

    /// Keeps the player in its sights, and shoots when the time has come.
    fn aim(&mut self, cx: &mut Context) {
        let (me, player) = (cx.me(), cx.player().position());
        let sees = me.position().distance(player) <= SIGHT * cx.scale() && cx.line_of_sight(me.position(), player);
        if !sees && !self.is_about_to_shoot() {
            return;
        }
        let way = me.position().toward(player);
        // An uneven count keeps a room of archers from shooting in step.
        self.aimed = self.aimed.saturating_add(cx.random(0..=2).into());
        if self.is_about_to_shoot() {
            cx.set_facing(me.id(), way);
        }
        if self.aimed >= self.shot_every {
            self.aimed = 0;
            let shot =
                Projectile::new(&self.shoots).with_tag(&self.shoots).with_light(self.shot_light.as_deref().copied());
            let (shot, count) = (shot.with_damage(self.damage).with_speed(self.shot_speed), f32::from(self.shots));
            let apart = FAN.min(std::f32::consts::TAU / count);
            for index in 0..self.shots {
                shot.clone().launch(cx, way.rotated((f32::from(index) - (count - 1.0) / 2.0) * apart));
            }
            cx.play_sound_at("shoot", me.position());
        }
    }
}

impl Default for Creature {
    fn default() -> Self {
        Creature::new("slime")
    }
}

impl Monster for Creature {
    fn stats(&self) -> Stats {
        let stats = Stats::monster().with_max_health(self.health).with_speed(self.speed).with_gait(self.gait);
        stats.with_radius(self.radius * self.scale)
    }

    #[inline]
    fn chase(&mut self, cx: &mut Context) -> Vec2 {
        if self.stunned > 0 {
            self.stunned -= 1;
            return Vec2::ZERO;
        }
        if !self.shoots.is_empty() {
            self.aim(cx);
        }
        if self.is_about_to_shoot() { Vec2::ZERO } else { self.movement.velocity(cx) }
    }

    fn attack(&mut self, _: &mut Context) -> Hit {
        Hit::new(if self.stunned > 0 { 0 } else { self.damage })
    }

    fn defend(&mut self, cx: &mut Context, hit: Hit) -> Option<Hit> {
        let items = &cx.catalog.items;
        let stuns = items.attacks().iter().filter(|weapon| weapon.stun > 0 && hit.has_tag(&weapon.tag));
        if let Some(stun) = stuns.map(|weapon| weapon.stun).max().filter(|_| !self.heavy) {
            (self.stunned, self.aimed) = (stun, 0);
        }
        let is_a_fall = || hit.source().is_some_and(|source| cx.is::<Pit>(source));
        if !self.weakness.is_empty() && !is_a_fall() && !hit.has_tag(items.tag(&self.weakness)) {
            if hit.damage > 0 {
                cx.play_sound_at("deny", cx.me().position());
            }
            return None;
        }
        Some(if self.heavy { hit.with_knockback(0.0) } else { hit })
    }

    fn on_hurt(&mut self, cx: &mut Context, hit: Hit) {
        if hit.damage > 0 {
            defaults::monster::on_hurt(self, cx, hit);
        }
    }

    fn on_defeat(&mut self, cx: &mut Context) {
        defaults::monster::on_defeat(self, cx);
        raise(cx, &self.sets);
        if !self.drop.is_empty() && self.drop_count > 0 && cx.chance(self.drop_chance) {
            leave(cx, &self.drop, self.drop_count, true, drops::on_the_floor(cx, cx.me().position()));
        }
    }

    fn sprite(&self) -> Option<&str> {
        Some(&self.sprite)
    }

    fn sprite_scale(&self) -> f32 {
        self.scale
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let (mut pose, unit) = (view.pose(), view.scale());
        let (mut at, mut look) = (view.me().position(), view.look().with_scale(self.scale));
        canvas.sprite_with(
            "shadow",
            at + Vec2::new(0.0, self.radius - 1.0) * self.scale * unit,
            Look::new().with_scale(self.scale),
        );
        if self.stunned > 0 {
            look = look.with_frame(0).with_tint(Color::rgb(140, 170, 255));
        } else if self.is_about_to_shoot() || self.movement.is_taking_aim() {
            at.x += if view.now() % 4 < 2 { 0.5 } else { -0.5 } * unit;
            look = look.with_flash(view.flash().max(0.35));
            let left = if self.is_about_to_shoot() { self.shot_every.saturating_sub(self.aimed) } else { WARNING };
            pose = pose.with_attack(1.0 - left as f32 / WARNING as f32);
        }
        canvas.character(&self.sprite, at, pose, look);
        let me = view.me();
        if me.health() < me.max_health() && view.since_hurt(me.id()).is_some_and(|ticks| ticks < 90) {
            let (left, size) =
                (me.health() as f32 / me.max_health() as f32, Vec2::new(2.0 * (me.radius() + unit), 3.0 * unit));
            canvas.bar(
                me.position() + Vec2::new(-size.x / 2.0, me.radius() + 2.0 * unit),
                size,
                left,
                Color::rgb(240, 84, 84),
            );
        }
    }

    fn light(&self, _: &View) -> Option<Light> {
        self.light.as_deref().copied()
    }

    fn role(&self) -> Role {
        let role = if self.weakness.is_empty() { Role::new() } else { Role::new().needs_hit(&self.weakness) };
        raising(role, &self.sets).drops(&self.drop, self.drop_count, self.drop_chance >= 1.0)
    }

    fn names(&self) -> Names {
        Names::new()
            .uses("sprite", NameKind::Sprite, &self.sprite)
            .uses("shoots", NameKind::Sprite, &self.shoots)
            .uses("weakness", NameKind::Tag, if &*self.weakness == "none" { "" } else { &self.weakness })
            .provides("drop", NameKind::Drop, &self.drop)
            .provides("sets", NameKind::Flag, &self.sets)
    }
}
