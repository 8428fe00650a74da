//! Whom a weapon hurts.

use crate::prelude::*;

/// Whether a weapon of `side` hurts `target`.
///
/// Nobody hurts their own side. The monsters leave neutral things such as pots and switches alone,
/// so they cannot undo a puzzle, and a neutral weapon hurts all.
pub fn can_hurt(world: &World, side: Side, target: Body) -> bool {
    match (side, world.side(target.id())) {
        (_, None) | (Side::Monsters, Some(Side::Neutral)) => false,
        (Side::Neutral, _) => true,
        (_, Some(theirs)) => theirs != side,
    }
}

/// Deals `hit` to all within `radius` of `centre` whom `side` [can hurt](can_hurt) and no wall hides,
/// `cx.me()` aside. Knock-back is away from `centre`.
pub fn hurt_around(cx: &mut Context, centre: Vec2, radius: f32, side: Side, hit: Hit) {
    let me = cx.me().id();
    for (body, point) in cx.in_reach(centre, radius) {
        if body.id() != me && can_hurt(cx, side, body) && cx.line_of_sight(centre, point) {
            cx.hurt(body.id(), hit.with_direction(centre.toward(body.position())));
        }
    }
}

/// The side of the body whose hook is running.
pub(super) fn my_side(cx: &Context) -> Side {
    cx.side(cx.me().id()).unwrap_or_default()
}

/// `direction` as a unit vector, or else the way that the body whose hook is running faces.
pub(super) fn aim_along(cx: &Context, direction: Vec2) -> Vec2 {
    Some(direction.normalized()).filter(|&way| way != Vec2::ZERO).unwrap_or(cx.me().facing())
}

/// `hit` with `tag`, unless that is empty.
pub(super) fn tagged(hit: Hit, tag: &str) -> Hit {
    if tag.is_empty() { hit } else { hit.with_tag(tag) }
}
