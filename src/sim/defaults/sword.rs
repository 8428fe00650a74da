//! Weapons that swing. The whole state of a swing is a cooldown, so any type of player can carry one.

use crate::content::{Attack, Delivery};
use crate::draw::{Canvas, Look, Pose};
use crate::sim::{Button, Context, Hit, Id, Side, View, World};
use std::f32::consts::TAU;

/// For how many ticks of a swing the blade is out, and for how many it cuts.
const BLADE_TICKS: u64 = 11;
const CUTTING_TICKS: u64 = 7;
/// The cooldown that runs while a star makes a swing stronger, and its length in ticks.
pub(super) const POWER: &str = "power";
pub(super) const POWER_TICKS: u64 = 480;
/// The range that the sweep's sprite was drawn for, in pixels beyond the player's circle.
const DRAWN_RANGE: f32 = 18.0;
/// How much larger a star makes the sweep.
const POWER_SCALE: f32 = 1.4;

/// How far the weapon of the Attack button reaches beyond the player's circle, in pixels.
pub(crate) fn reach(world: &World) -> f32 {
    world.main_attack().map_or(DRAWN_RANGE, |weapon| weapon.range) * world.scale()
}

/// Whether that weapon could be used in the next tick.
pub(crate) fn is_ready(world: &World) -> bool {
    world.main_attack().is_some_and(|weapon| world.cooldown_left(Id::PLAYER, &weapon.item) <= 1)
}

/// How many whole ticks ago a swing of `weapon` began, if one is under way.
fn age(world: &World, weapon: &Attack) -> Option<u64> {
    let left = (weapon.delivery == Delivery::Swing).then(|| world.cooldown_left(Id::PLAYER, &weapon.item))?;
    weapon.cooldown.checked_sub(left).filter(|&age| age < BLADE_TICKS.min(weapon.cooldown))
}

/// The weapon that is being swung and how far it has come, from 0 to 1, `fraction` of the way through this tick.
pub(super) fn progress(world: &World, fraction: f32) -> Option<(&Attack, f32)> {
    let share =
        |weapon: &Attack| Some((age(world, weapon)? as f32 + fraction) / BLADE_TICKS.min(weapon.cooldown) as f32);
    world.catalog.items.attacks().iter().find_map(|weapon| Some((weapon, share(weapon)?)))
}

/// The player's `pose`, with any swing or shot of the weapon of their Attack button.
pub(crate) fn with_weapon(view: &View, pose: Pose) -> Pose {
    let shoots = view.held_attack().filter(|weapon| weapon.delivery != Delivery::Swing);
    let struck = shoots.and_then(|weapon| {
        let left = Some(view.cooldown_left(Id::PLAYER, &weapon.item)).filter(|&left| left > 0)?;
        Some((weapon.cooldown.checked_sub(left)? as f32 + view.progress(), view.player().facing()))
    });
    Pose { attack: progress(view, view.progress()).map(|(_, progress)| progress), struck, ..pose }
}

/// Not a method: swings the player's weapon while Attack is held. Call it every tick.
///
/// That is the item `sword`, unless they wield another. As it is built in, it deals 6 to 10 damage
/// three times a second to all in front who are not on the player's side, and knocks them back. With a star it deals
/// twice that, all round.
pub fn swing_sword(cx: &mut Context) {
    let Some(weapon) = cx.main_attack().filter(|weapon| weapon.delivery == Delivery::Swing) else { return };
    let begins = cx.wants(Button::Attack) && cx.cooldown_left(Id::PLAYER, &weapon.item) == 0;
    if !begins && age(cx, weapon).is_none() {
        return;
    }
    let items = cx.catalog.items.clone();
    let Some(weapon) = items.attack(&weapon.item) else { return };
    if begins && (weapon.ammo.is_empty() || cx.take(&weapon.ammo, weapon.cost)) {
        cx.keep_press(Button::Attack, 0);
        cx.set_cooldown(Id::PLAYER, &weapon.item, weapon.cooldown);
        if !weapon.sound.is_empty() {
            cx.play_sound(&weapon.sound);
        }
    }
    cut(cx, weapon);
}

/// Strikes all in reach, if a swing of `weapon` is in the ticks in which it cuts.
pub(crate) fn cut(cx: &mut Context, weapon: &Attack) {
    let cutting = CUTTING_TICKS.min(weapon.cooldown);
    if age(cx, weapon).is_none_or(|age| age >= cutting) {
        return;
    }
    let (me, powered) = (cx.player(), cx.cooldown_left(Id::PLAYER, POWER) > 0);
    let reach = (me.radius() + weapon.range * cx.scale()) * if powered { POWER_SCALE } else { 1.0 };
    for (target, point) in cx.in_reach(me.position(), reach) {
        let in_arc = powered || (point - me.position()).dot(me.facing()) > -0.3 * target.radius();
        if in_arc && cx.side(target.id()) != Some(Side::Player) && cx.line_of_sight(me.position(), point) {
            let hit = Hit::new(cx.roll_damage(weapon).saturating_mul(if powered { 2 } else { 1 }));
            cx.hurt(target.id(), hit.with_knockback(weapon.knockback).with_cooldown(cutting).with_tag(&weapon.tag));
        }
    }
}

/// Not a method: draws the sweep of the player's weapon, if a swing is under way.
pub fn draw_sword(view: &View, canvas: &mut Canvas) {
    let Some((weapon, progress)) = progress(view, view.progress()).filter(|_| view.outcome().is_none()) else { return };
    let (me, powered) = (view.player(), view.cooldown_left(Id::PLAYER, POWER) > 0);
    let (sweeps, scale) = if powered { (2, POWER_SCALE) } else { (1, 1.0) };
    let radius = me.radius() / view.scale();
    let scale = scale * ((radius + weapon.range) / (radius + DRAWN_RANGE));
    for sweep in 0..sweeps {
        let look = Look::new().with_progress(progress).with_scale(scale);
        canvas.sprite_with("slash", me.position(), look.with_rotation(me.facing().angle() + sweep as f32 * TAU / 2.0));
    }
}
