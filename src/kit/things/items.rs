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
pub(in crate::kit) fn granting(role: Role, item: &str, count: u32) -> Role {
    if matches!(item, "" | "heart" | "heart_container") { role } else { role.gives_item(item, count) }
}

/// `count` of `item`, to lie on the floor. Unless it `lasts`, it fades after a while.
pub(in crate::kit) fn lying(item: &str, count: u32, lasts: bool) -> Box<dyn Entity> {
    let pickup = match item {
        "heart_container" => {
            return HeartContainer { health: HEART.saturating_mul(count), ..HeartContainer::default() }.into();
        }
        "heart" => Pickup { heal: Pickup::heart().heal.saturating_mul(count), ..Pickup::heart() },
        _ => Pickup::item(item, count),
    };
    if lasts { pickup.into() } else { pickup.fading().into() }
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
