//! The kit's content by name: its weapons, what its drops are, and what a first dungeon needs.
//!
//! The items' rows are in `content/built_in.rs`, and the monsters' in `action/bestiary.rs`.

use super::{Gem, HeartContainer, Projectile, Weapon};
use crate::content::{Attack, built_in};
use crate::prelude::*;

/// The types that a first dungeon needs, in the order in which the editor offers them.
pub(crate) const ESSENTIALS: [&str; 5] = ["key", "door", "goal", "monster", "teleporter"];

impl Weapon {
    /// The item `bow`. It shoots the item `arrow`, and comes with 15.
    pub fn bow() -> Self {
        Weapon::built_in("bow")
    }

    /// The item `boomerang`. It stuns, fetches pickups and comes back.
    pub fn boomerang() -> Self {
        Weapon::built_in("boomerang")
    }

    /// The item `bomb`. It goes off after a second and a half, and spares nobody.
    pub fn bomb() -> Self {
        Weapon::built_in("bomb")
    }
}

impl Projectile {
    /// A fast one whose hits are tagged `arrow`.
    pub fn arrow() -> Self {
        Projectile::of(&built_in::attack("bow"))
    }
}

/// What a save means by a thrown weapon that it says no more of.
pub(super) fn thrown() -> Attack {
    built_in::attack("boomerang")
}

/// The same for one that is laid down.
pub(super) fn laid() -> Attack {
    built_in::attack("bomb")
}

/// What `count` of `name` are on the floor, where that is not a pickup of the item. Unless it `lasts`, it fades.
pub(super) fn special_drop(name: &str, count: u32, lasts: bool, by_monster: bool) -> Option<Box<dyn Entity>> {
    match name {
        "heart" => {
            let heart = Pickup { heal: Pickup::heart().heal.saturating_mul(count), ..Pickup::heart() };
            Some(if lasts { heart } else { heart.fading() }.into())
        }
        "heart_container" => {
            let one = HeartContainer::default();
            Some(HeartContainer { health: one.health.saturating_mul(count), ..one }.into())
        }
        "star" if by_monster => Some(Pickup::star().into()),
        "gem" if by_monster => Some(Gem::new(count).into()),
        _ => None,
    }
}

/// Whether `name` is dropped as something other than a pickup of that item.
pub(crate) fn is_special_drop(name: &str) -> bool {
    special_drop(name, 1, true, true).is_some()
}
