//! Dead zones, and rounding sticks and aim to few values so that replays stay small.

use crate::base::Vec2;
use std::f32::consts::TAU;

/// A movement stick pushed less than this, in any direction, is at rest.
const DEAD_ZONE: f32 = 0.2;
/// A stick pushed this far is at full speed, since few reach 1 all the way round.
const FULL: f32 = 0.9;
/// An aiming stick needs a firmer push, so that it does not aim backwards as it springs home.
const AIM_DEAD_ZONE: f32 = 0.4;
/// How many speeds a stick has.
const SPEEDS: f32 = 8.0;
/// How many ways a stick can move.
const MOVE_DIRECTIONS: f32 = 32.0;
/// How many ways a stick or a mouse can aim.
const AIM_DIRECTIONS: f32 = 128.0;

/// The movement that a stick at `position` asks for.
pub(super) fn movement(position: Vec2) -> Vec2 {
    let push = (position.length() - DEAD_ZONE) / (FULL - DEAD_ZONE);
    if push > 0.0 {
        snapped(position, MOVE_DIRECTIONS) * ((push.min(1.0) * SPEEDS).ceil() / SPEEDS)
    } else {
        Vec2::ZERO
    }
}

/// Where a stick at `position` aims, if it is pushed.
pub(super) fn stick_aim(position: Vec2) -> Option<Vec2> {
    aim(position).filter(|_| position.length() > AIM_DEAD_ZONE)
}

/// The aim nearest to `direction`, if that is one.
pub(super) fn aim(direction: Vec2) -> Option<Vec2> {
    (direction.normalized() != Vec2::ZERO).then(|| snapped(direction, AIM_DIRECTIONS))
}

/// The nearest of `count` unit vectors spread round the circle. Those along an axis are exact.
fn snapped(direction: Vec2, count: f32) -> Vec2 {
    let step = (direction.angle() / TAU * count).round().rem_euclid(count);
    let unit = Vec2::from_angle(step / count * TAU);
    let clean = |part: f32| if part.abs() < 1e-4 { 0.0 } else { part };
    Vec2::new(clean(unit.x), clean(unit.y))
}
