//! The sword. Its whole state is two cooldowns, so any type of player can carry it.

use crate::draw::{Canvas, Look};
use crate::sim::{Button, Context, Hit, Id, Side, View, World};
use std::f32::consts::TAU;

/// The cooldown between swings, and its length in ticks.
const SWING: &str = "sword";
const SWING_TICKS: u64 = 20;
/// For how many ticks of a swing the blade is out, and for how many it cuts.
const BLADE_TICKS: u64 = 11;
const CUTTING_TICKS: u64 = 7;
/// The cooldown that runs while a star makes the sword stronger, and its length in ticks.
pub(super) const POWER: &str = "power";
pub(super) const POWER_TICKS: u64 = 480;
/// How far the blade reaches beyond the player's circle, in pixels.
pub(crate) const REACH: f32 = 18.0;
/// How much larger a star makes the sweep.
const POWER_SCALE: f32 = 1.4;

/// Whether the sword could be swung in the next tick.
pub(crate) fn is_ready(world: &World) -> bool {
    world.cooldown_left(Id::PLAYER, SWING) <= 1
}

/// How many whole ticks ago the swing began, if one is under way.
fn age(world: &World) -> Option<u64> {
    SWING_TICKS.checked_sub(world.cooldown_left(Id::PLAYER, SWING)).filter(|&age| age < BLADE_TICKS)
}

/// How far the swing has come, from 0 to 1, `fraction` of the way through this tick.
pub(super) fn progress(world: &World, fraction: f32) -> Option<f32> {
    age(world).map(|age| (age as f32 + fraction) / BLADE_TICKS as f32)
}

/// Not a method: swings the sword while Attack is held, three times a second. Call it every tick.
///
/// It deals 6 to 10 damage to all in front who are not on the player's side, and knocks them back.
/// With a star it deals twice that, all round.
pub fn swing_sword(cx: &mut Context) {
    if cx.input().held(Button::Attack) && cx.cooldown_left(Id::PLAYER, SWING) == 0 {
        cx.set_cooldown(Id::PLAYER, SWING, SWING_TICKS);
        cx.play_sound("swing");
    }
    if age(cx).is_none_or(|age| age >= CUTTING_TICKS) {
        return;
    }
    let (me, powered) = (cx.player(), cx.cooldown_left(Id::PLAYER, POWER) > 0);
    let reach = (me.radius() + REACH) * if powered { POWER_SCALE } else { 1.0 };
    for target in cx.near(me.position(), reach) {
        let in_arc = powered || (target.position() - me.position()).dot(me.facing()) > -0.3 * target.radius();
        if in_arc && cx.side(target.id()) != Some(Side::Player) && cx.line_of_sight(me.position(), target.position()) {
            let hit = Hit::new(cx.random(6..=10) * if powered { 2 } else { 1 });
            cx.hurt(target.id(), hit.with_knockback(220.0).with_cooldown(CUTTING_TICKS).with_tag("sword"));
        }
    }
}

/// Not a method: draws the sword's sweep, if a swing is under way.
pub fn draw_sword(view: &View, canvas: &mut Canvas) {
    let Some(progress) = progress(view, view.progress()).filter(|_| view.outcome().is_none()) else { return };
    let (me, powered) = (view.player(), view.cooldown_left(Id::PLAYER, POWER) > 0);
    let (sweeps, scale) = if powered { (2, POWER_SCALE) } else { (1, 1.0) };
    for sweep in 0..sweeps {
        let look = Look::new().with_progress(progress).with_scale(scale);
        canvas.sprite_with("slash", me.position(), look.with_rotation(me.facing().angle() + sweep as f32 * TAU / 2.0));
    }
}
