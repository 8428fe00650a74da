//! What a monster or a pot leaves on the floor.

use super::built_in::special_drop;
use crate::prelude::*;
use crate::sim::Behavior;

/// What `count` of `name` are on the floor: a row of `[types]`, or else an item. Unless it `lasts`, a pickup fades.
pub(crate) fn loot(world: &World, name: &str, count: u32, lasts: bool, by_monster: bool) -> Vec<Behavior> {
    Pickup::defined_drop(world, name, count, lasts).unwrap_or_else(|| {
        let plain = || Pickup { fades: !lasts, ..Pickup::item(name, count) }.into();
        vec![Behavior::Entity(special_drop(name, count, lasts, by_monster).unwrap_or_else(plain))]
    })
}

/// Leaves `count` of `name` at `at`, as the body whose hook this is.
pub(super) fn leave(cx: &mut Context, name: &str, count: u32, lasts: bool, at: Vec2) {
    for behavior in loot(cx, name, count, lasts, cx.me().kind() == Kind::Monster) {
        cx.spawn_behavior(behavior, at);
    }
}
