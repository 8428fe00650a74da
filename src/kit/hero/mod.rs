//! What the hero can do beyond walking: the built-in [abilities](crate::Ability), meters, and forgiving controls.

mod dash;
mod fall;
mod flame;
pub(super) mod forgiving;
mod guard;
mod hook;
mod hop;
mod jump;
mod lift;
pub(super) mod meters;
mod platform;
mod pull;
mod spin;
mod swim;

pub use hook::Post;
pub use platform::Platform;

pub(crate) use lift::LIFT;

use crate::catalog::Tuning;
use crate::prelude::*;

/// Names these types.
pub(super) fn register(registry: &mut crate::sim::Registry) {
    registry.add_ability("fall", fall::Fall::default(), true);
    registry.add_ability("hop", hop::Hop::default(), true);
    registry.add_ability("lift", lift::Lift::default(), false);
    registry.add_ability("pull", pull::Pull::default(), false);
    registry.add_ability("swim", swim::Swim, false);
    registry.add_ability("jump", jump::Jump::default(), false);
    registry.add_ability("dash", dash::Dash::default(), false);
    registry.add_ability("block", guard::Guard::default(), false);
    registry.add_ability("spin", spin::Spin::default(), false);
    registry.add_ability("hook", hook::Hook::default(), false);
    registry.add_ability("flame", flame::Flame::default(), false);
    registry.add_entity("~hurled", lift::Hurled::default());
    registry.add_later("post", Post::default());
    registry.add_later("platform", Platform::default());
}

/// Has the player move at `velocity` in this tick, and look toward `facing`.
fn drive(cx: &mut Context, velocity: Vec2, facing: Vec2) {
    cx.set_velocity(Id::PLAYER, velocity);
    cx.set_facing(Id::PLAYER, facing);
}

/// Stops the player, and any knock-back that they have.
fn halt(cx: &mut Context) {
    let player = &mut cx.world.here.figures[crate::sim::store::PLAYER_ROW];
    (player.velocity, player.knock) = (Vec2::ZERO, Vec2::ZERO);
}

/// Whether the player has their feet on the ground.
fn is_afoot(world: &World) -> bool {
    world.player_measures().gait() == Gait::Walking
}

/// Whether the player has been taken elsewhere since their ability began.
fn has_travelled(world: &World) -> bool {
    world.since_arrival() <= world.ability_ticks()
}

/// The side that the player looks toward.
fn side_faced(world: &World) -> Vec2 {
    Direction::of(world.player().facing()).vector()
}

/// The blow of an ability with these numbers.
fn blow(cx: &Context, tuning: &Tuning) -> Hit {
    let damage = if tuning.damage > 0 { cx.with_damage_bonus(tuning.damage) } else { 0 };
    Hit::new(damage).with_knockback(tuning.knockback).with_tag(&tuning.tag)
}

/// Plays the sound of an ability, unless its item has silenced it.
fn sound(cx: &mut Context, tuning: &Tuning) {
    if !tuning.sound.is_empty() {
        cx.play_sound(&tuning.sound);
    }
}

/// How far through its `ticks` the player's ability is at this instant, from 0 to 1.
fn progress(view: &View, ticks: u64) -> f32 {
    ((view.ability_ticks() as f32 + view.progress()) / ticks.max(1) as f32).min(1.0)
}

/// The height of an arc that is `top` high, at `progress` from 0 to 1.
fn arc(progress: f32, top: f32) -> f32 {
    4.0 * top * progress * (1.0 - progress)
}

/// Shows and sounds the player's coming down.
fn touch_down(cx: &mut Context) {
    let at = cx.player().position();
    let ground = cx.underfoot(at);
    if !ground.falls && !ground.swim && cx.player_terrain().ground(at) != Ground::Water {
        cx.play_sound("land");
        cx.play_animation("dust", at + Vec2::new(0.0, 4.0 * cx.scale()), 14);
    }
}

/// What Interact is meant for: the foremost in reach that fills its tile, talks, or has a script for it.
fn thing_in_reach(world: &World) -> Option<Body> {
    let fills = |id: Id| world.stats(id).is_some_and(|stats| stats.is_blocking());
    let has_words = |id: Id| world.is::<super::Person>(id) || world.script_of(id, super::Occasion::Use).is_some();
    let mut bodies = world.rows_in_reach().into_iter().map(|row| world.here.body(row));
    bodies.find(|body| fills(body.id()) || has_words(body.id()))
}
