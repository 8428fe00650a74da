//! The four weapons. The rank of each is how many of its item the witch holds.

use adventure::kit::{Aura, Projectile, hurt_around};
use adventure::prelude::*;

/// How far she looks for targets, in pixels.
const RANGE: f32 = 170.0;

/// `base` damage with her might.
fn damage(world: &World, base: u32) -> u32 {
    base * (100 + 15 * world.count("might")) / 100
}

/// A wait of `base` ticks with her haste.
fn wait(world: &World, base: u32) -> u64 {
    u64::from(base * 100 / (100 + 12 * world.count("haste")))
}

/// The monster nearest to `point`, within `range`.
fn target(world: &World, point: Vec2, range: f32) -> Option<Vec2> {
    world.nearest(point, range, |body| body.kind() == Kind::Monster).map(|body| body.position())
}

/// Casts each spell that is ready.
pub fn cast(cx: &mut Context) {
    let (bolt, lightning) = (cx.count("bolt"), cx.count("lightning"));
    if bolt > 0 && cx.cooldown("bolt", wait(cx, 40)) {
        cast_bolts(cx, bolt);
    }
    if lightning > 0 && cx.cooldown("lightning", wait(cx, 100) / u64::from(lightning)) {
        cast_lightning(cx, lightning);
    }
}

/// A fan of bolts at the nearest monster. One of them always flies true.
fn cast_bolts(cx: &mut Context, rank: u32) {
    let here = cx.me().position();
    let Some(target) = target(cx, here, RANGE) else { return };
    let bolt = Projectile::new("bolt").with_damage(damage(cx, 8 + 2 * rank)).with_pierce(rank).with_speed(250.0);
    for index in 0..rank {
        let side = if index % 2 == 0 { 1.0 } else { -1.0 };
        let way = here.toward(target).rotated(side * index.div_ceil(2) as f32 * 0.17);
        bolt.clone().with_radius(5.0).with_range(260.0).with_knockback(80.0).launch(cx, way);
    }
    cx.play_sound_at_volume("shoot", 0.35);
}

/// A strike on some monster nearby, and all round it.
fn cast_lightning(cx: &mut Context, rank: u32) {
    let somewhere = cx.me().position() + cx.random_direction() * cx.random_f32(50.0..130.0);
    let Some(at) = target(cx, somewhere, 120.0) else { return };
    let radius = 16.0 + 3.0 * rank as f32;
    hurt_around(cx, at, radius, Side::Player, Hit::new(damage(cx, 22 + 5 * rank)).with_knockback(120.0));
    cx.play_animation("lightning", at, 16);
    cx.particles(Particles::new(Color::rgb(255, 244, 150)).with_count(12).with_speed(radius * 6.0), at);
    cx.play_sound_at_volume("explosion", 0.25);
}

/// Replaces the ward and the blades with ones of her present ranks.
pub fn renew_auras(cx: &mut Context) {
    cx.all::<Aura>().iter().for_each(|aura| cx.remove(aura.id()));
    let rank = cx.count("aura");
    if rank > 0 {
        let radius = 25.0 + 6.0 * rank as f32;
        let ward = Aura::new(radius).with_damage(damage(cx, 3 + rank)).with_every(wait(cx, 36)).with_knockback(35.0);
        ward.with_sprite("aura").with_scale(radius / 31.0).attach(cx);
    }
    let rank = cx.count("blade");
    for index in (0..=rank).filter(|_| rank > 0) {
        let blade = Aura::new(9.0).with_damage(damage(cx, 8 + 2 * rank)).with_every(30).with_knockback(110.0);
        let phase = index as f32 / (rank + 1) as f32;
        let blade = blade.with_sprite("blade").with_orbit(36.0 + 6.0 * rank as f32);
        blade.with_turn(wait(cx, 130)).with_phase(phase).attach(cx);
    }
}
