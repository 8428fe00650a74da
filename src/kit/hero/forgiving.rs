//! Doing what the player meant: slipping round a corner, and keeping a press that came too early.

use crate::prelude::*;

/// The most that a hero slips, in base pixels.
const FURTHEST: f32 = 64.0;

/// Has each press of this tick count for so many `ticks` more, unless it is acted on.
pub(in crate::kit) fn keep_presses(cx: &mut Context, ticks: u64) {
    if ticks == 0 || cx.facts.puppet.is_some() {
        return;
    }
    let own = (0..Button::CUSTOM_COUNT).map(Button::Custom);
    for button in [Button::Attack, Button::Item, Button::Interact].into_iter().chain(own) {
        if cx.pressed(button) {
            cx.keep_press(button, ticks.saturating_add(1));
        }
    }
}

/// `velocity`, turned aside if it leads into a wall that ends within `reach` base pixels.
///
/// Only walls count. So a door is a gap to be led into, and a block is never slipped round.
pub(in crate::kit) fn slipped(world: &World, velocity: Vec2, reach: f32) -> Vec2 {
    let (player, bare, scale) = (world.player(), &world.screen().bare, world.scale());
    let (at, radius, ahead) = (player.position(), player.radius(), Direction::of(velocity).vector());
    let is_blocked = |spot: Vec2| bare.slide(spot, ahead * (0.5 * scale), radius, Gait::Walking).stopped;
    // One who walks at a slant slides along the wall as it is.
    if velocity.normalized().dot(ahead) < 0.8 || reach <= 0.0 || world.facts.puppet.is_some() || !is_blocked(at) {
        return velocity;
    }
    let leaning = ahead.perpendicular() * if velocity.dot(ahead.perpendicular()) < 0.0 { -1.0 } else { 1.0 };
    let (terrain, speed) = (world.player_terrain(), velocity.length());
    let leads_on = |shift: &Vec2| {
        let there = terrain.slide(at, *shift, radius, Gait::Walking);
        let is_safe = |spot: Vec2| !world.underfoot(spot).is_harmful();
        !there.stopped
            && !is_blocked(there.position)
            && is_safe(there.position)
            && is_safe(there.position + ahead * (2.0 * radius))
    };
    let shifts = (1..=reach.min(FURTHEST) as u32)
        .flat_map(|pixels| [leaning, -leaning].map(|side| side * (pixels as f32 * scale)));
    match shifts.into_iter().find(leads_on) {
        Some(shift) => ahead * speed + (shift * TICKS_PER_SECOND as f32).limited(0.8 * speed),
        None => velocity,
    }
}
