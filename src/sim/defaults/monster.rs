//! The defaults of [`Monster`]. Each function is the method of the same name, unless it says otherwise.
//!
//! For a monster with a [`base`](Monster::base), each but `update` calls the base's method instead.

use crate::base::{Color, Vec2, beacon};
use crate::content::Names;
use crate::content::Role;
use crate::draw::{Canvas, Light};
use crate::sim::{Context, Hit, Monster, Particles, Stats, View, Wake, World};

/// The animation of a defeat, for a monster whose sheet has no death.
pub(in crate::sim) const PUFF: &str = "poof";

/// [`Stats::monster`], or [`Stats::companion`] for a companion.
pub fn stats<M: Monster + ?Sized>(monster: &M) -> Stats {
    if let Some(base) = monster.base() {
        return base.stats();
    }
    if monster.is_companion() { Stats::companion() } else { Stats::monster() }
}

/// Moves at the monster's `chase`, and wakes next tick.
#[inline]
pub fn update<M: Monster + ?Sized>(monster: &mut M, cx: &mut Context) -> Wake {
    let velocity = beacon::within(monster.rust_type_namer(), &"chase", || monster.chase(cx));
    cx.set_my_velocity(velocity);
    Wake::NextTick
}

/// Toward the player, round walls, at the monster's speed.
#[inline]
pub fn chase<M: Monster + ?Sized>(monster: &mut M, cx: &mut Context) -> Vec2 {
    if let Some(base) = monster.base_mut() {
        return base.chase(cx);
    }
    cx.toward_player() * cx.me().speed()
}

/// 3 to 7 damage.
pub fn attack<M: Monster + ?Sized>(monster: &mut M, cx: &mut Context) -> Hit {
    if let Some(base) = monster.base_mut() {
        return base.attack(cx);
    }
    Hit::new(cx.random(3..=7))
}

/// Lets every hit land.
pub fn defend<M: Monster + ?Sized>(monster: &mut M, cx: &mut Context, hit: Hit) -> Option<Hit> {
    if let Some(base) = monster.base_mut() {
        return base.defend(cx, hit);
    }
    Some(hit)
}

/// A sound and a spark.
pub fn on_hurt<M: Monster + ?Sized>(monster: &mut M, cx: &mut Context, hit: Hit) {
    if let Some(base) = monster.base_mut() {
        return base.on_hurt(cx, hit);
    }
    let me = cx.me();
    cx.play_sound_at("hit", me.position());
    cx.play_animation("spark", me.position() - hit.direction() * me.radius() * 0.5, 10);
}

/// A sound and a puff of smoke.
pub fn on_defeat<M: Monster + ?Sized>(monster: &mut M, cx: &mut Context) {
    if let Some(base) = monster.base_mut() {
        return base.on_defeat(cx);
    }
    let at = cx.me().position();
    cx.play_sound_at("defeat", at);
    cx.play_animation(PUFF, at, 22);
    cx.particles(Particles::new(Color::rgb(255, 240, 200)).with_count(10).with_speed(120.0), at);
}

/// False.
pub fn is_companion<M: Monster + ?Sized>(monster: &M) -> bool {
    monster.base().is_some_and(Monster::is_companion)
}

/// Whether it is a companion.
pub fn follows_player<M: Monster + ?Sized>(monster: &M, world: &World) -> bool {
    match monster.base() {
        Some(base) if base.is_companion() => base.follows_player(world),
        _ => monster.is_companion(),
    }
}

/// `None`.
pub fn sprite<M: Monster + ?Sized>(monster: &M) -> Option<&str> {
    monster.base()?.sprite()
}

/// 1.
pub fn sprite_scale<M: Monster + ?Sized>(monster: &M) -> f32 {
    monster.base().map_or(1.0, Monster::sprite_scale)
}

/// The monster's `sprite`, or else a slime as large as its circle.
pub fn draw<M: Monster + ?Sized>(monster: &M, view: &View, canvas: &mut Canvas) {
    match (monster.sprite(), monster.base()) {
        (sprite, Some(base)) if sprite == base.sprite() => base.draw(view, canvas),
        (Some(sprite), _) => draw_scaled(sprite, monster.sprite_scale(), view, canvas),
        (None, _) => draw_slime(view, canvas),
    }
}

/// Draws a slime as large as the circle of `me`.
pub(super) fn draw_slime(view: &View, canvas: &mut Canvas) {
    draw_scaled("slime", view.me().radius() / view.scale() / Stats::monster().radius, view, canvas);
}

/// Nothing needed and nothing given.
pub fn role<M: Monster + ?Sized>(monster: &M) -> Role {
    if let Some(base) = monster.base() {
        return base.role();
    }
    Role::new()
}

/// Not a method: draws the sprite called `name` as a monster is drawn, with a shadow, its facing,
/// its pose and its flash, and for a moment after a hit its health.
pub fn draw_sprite(name: &str, view: &View, canvas: &mut Canvas) {
    draw_scaled(name, 1.0, view, canvas);
}

fn draw_scaled(name: &str, scale: f32, view: &View, canvas: &mut Canvas) {
    let (me, unit) = (view.me(), view.scale());
    let shadow = crate::draw::Look::new().with_scale((me.radius() / unit / 6.0).max(1.0));
    canvas.sprite_with("shadow", me.position() + Vec2::new(0.0, me.radius() - unit), shadow);
    canvas.character(name, me.position(), view.pose(), view.look().with_scale(scale));
    if me.health() < me.max_health() && view.since_hurt(me.id()).is_some_and(|ticks| ticks < 90) {
        let (size, health) = (Vec2::new(2.0 * me.radius(), unit), me.health() as f32 / me.max_health() as f32);
        let at = me.position() + Vec2::new(-me.radius(), me.radius() + 3.0 * unit);
        canvas.rect(at - Vec2::splat(unit), size + Vec2::splat(2.0 * unit), Color::rgb(30, 24, 40));
        canvas.rect(at, Vec2::new(size.x * health, size.y), Color::rgb(240, 84, 84));
    }
}

/// No light.
pub fn light<M: Monster + ?Sized>(monster: &M, view: &View) -> Option<Light> {
    monster.base()?.light(view)
}

/// [`Names::unknown`], with the names of its base.
pub fn names<M: Monster + ?Sized>(monster: &M) -> Names {
    monster.base().map_or_else(Names::new, Monster::names).and(Names::unknown())
}
