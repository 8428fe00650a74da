//! What to hold so that the player goes where they should, whatever the ground does to them.

use crate::base::{TICK_SECONDS, Vec2};
use crate::sim::store::PLAYER_ROW;
use crate::sim::{Input, World};
use crate::space::Gait;

/// What to hold to walk straight to `point`, and to stop there.
pub(in crate::checker::bot) fn toward(world: &World, point: Vec2) -> Input {
    through(world, point, 0.0)
}

/// What to hold to stay on the spot.
pub(in crate::checker::bot) fn stay(world: &World) -> Input {
    toward(world, world.player().position())
}

/// What to hold to walk straight to `point`, and to be able to stop `beyond` pixels after it.
pub(super) fn through(world: &World, point: Vec2, beyond: f32) -> Input {
    let player = &world.here.figures[PLAYER_ROW];
    let (gap, stride) = (point - player.position, (world.player().speed() * TICK_SECONDS).max(0.01));
    if world.floor().is_none() || player.gait != Gait::Walking {
        return Input::new().with_movement(gap / stride);
    }
    let ground = world.underfoot(player.position);
    let (stride, push) = (stride * ground.speed, ground.push * (world.scale() * TICK_SECONDS));
    // The longest step along the way that is left after making up for the push.
    let (along, across) = (push.dot(gap.normalized()), push.dot(gap.normalized().perpendicular()));
    let longest = (along + (stride * stride - across * across).max(0.0).sqrt()).max(stride / 4.0);
    let mut step = gap.limited(longest);
    if ground.grip < 1.0 {
        let last = (player.moved_to - player.before).limited(4.0 * stride);
        let braked = (ground.grip * stride * (gap.length() + beyond)).sqrt();
        step = last + (step.limited(braked.min(gap.length() / 2.0 + beyond)) - last) / ground.grip;
    }
    Input::new().with_movement((step - push) / stride)
}
