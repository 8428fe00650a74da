//! Handing items to the player, from a chest, a shop, a person or a pot.

use super::HeartContainer;
use crate::prelude::*;

/// The health that one heart stands for.
pub(super) const HEART: u32 = 10;

/// Gives `count` of `item`. A `heart` heals and a `heart_container` adds a heart; all else is kept.
pub(super) fn grant(cx: &mut Context, item: &str, count: u32) {
    match item {
        "" => {}
        "heart" => cx.heal(cx.player().id(), HEART.saturating_mul(count)),
        "heart_container" => HeartContainer::grow(cx, HEART.saturating_mul(count)),
        _ => cx.give(item, count),
    }
}

/// `role`, which also gives what [`grant`] would have the player keep.
pub(super) fn granting(role: Role, item: &str, count: u32) -> Role {
    if matches!(item, "" | "heart" | "heart_container") { role } else { role.gives_item(item, count) }
}

/// Leaves `count` of `item` on the floor. Unless it `lasts`, it fades after a while.
pub(super) fn leave(cx: &mut Context, item: &str, count: u32, lasts: bool) {
    let at = cx.me().position();
    let pickup = match item {
        "" => return,
        "heart_container" => {
            cx.spawn(HeartContainer::default(), at);
            return;
        }
        "heart" => Pickup::heart(),
        _ => Pickup::item(item, count),
    };
    cx.spawn(if lasts { pickup } else { pickup.fading() }, at);
}

/// How an amount of an item reads in a sentence: "a boss key", "an arrow", "5 bombs".
pub(super) fn describe(item: &str, count: u32) -> String {
    let name = item.replace('_', " ");
    match count {
        1 if name.starts_with(['a', 'e', 'i', 'o', 'u']) => format!("an {name}"),
        1 => format!("a {name}"),
        _ if name.ends_with('s') => format!("{count} {name}"),
        _ => format!("{count} {name}s"),
    }
}
