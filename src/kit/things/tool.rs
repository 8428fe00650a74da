//! What it takes to work a switch or break a thing.

use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// How far the checker trusts an arrow and a boomerang to fly, in pixels.
const ARROW_FLIGHT: f32 = 320.0;
const BOOMERANG_FLIGHT: f32 = 96.0;
/// How far it trusts a sword and a bomb to reach, from the middle of a tile.
const OVER_ONE_TILE: f32 = 32.0;

/// What it takes to work a [`Switch`](super::Switch) or to break a [`Breakable`](super::Breakable).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Tool {
    /// Any blow of the player's, or Interact.
    #[default]
    Any,
    /// A hit tagged `sword`.
    Sword,
    /// A hit tagged `arrow`.
    Arrow,
    /// A hit tagged `boomerang`.
    Boomerang,
    /// An arrow or a boomerang.
    Ranged,
    /// A hit tagged `bomb`.
    Bomb,
}

impl Tool {
    /// Whether `hit` will do. A monster's never does.
    pub(super) fn accepts(self, world: &World, hit: Hit) -> bool {
        let fits = match self {
            Tool::Any => true,
            Tool::Sword => hit.has_tag("sword"),
            Tool::Arrow => hit.has_tag("arrow"),
            Tool::Boomerang => hit.has_tag("boomerang"),
            Tool::Ranged => hit.has_tag("arrow") || hit.has_tag("boomerang"),
            Tool::Bomb => hit.has_tag("bomb"),
        };
        fits && hit.source().and_then(|source| world.side(source)) != Some(Side::Monsters)
    }

    /// What to tell a player who tries with bare hands. `None` means that those will do.
    pub(super) fn hint(self) -> Option<&'static str> {
        match self {
            Tool::Any => None,
            Tool::Sword => Some("It needs a blade"),
            Tool::Arrow => Some("It needs an arrow"),
            Tool::Boomerang => Some("It needs a boomerang"),
            Tool::Ranged => Some("Strike it from afar"),
            Tool::Bomb => Some("It needs a bomb"),
        }
    }

    /// `role`, which can also be used from as far as this reaches.
    pub(super) fn reaching(self, role: Role) -> Role {
        match self {
            Tool::Any => Tool::Ranged.reaching(Tool::Sword.reaching(role)),
            Tool::Ranged => Tool::Arrow.reaching(Tool::Boomerang.reaching(role)),
            Tool::Arrow => role.also_used_from_afar("bow", ARROW_FLIGHT),
            Tool::Boomerang => role.also_used_from_afar("boomerang", BOOMERANG_FLIGHT),
            Tool::Sword => role.also_used_from_afar("", OVER_ONE_TILE),
            Tool::Bomb => role.also_used_from_afar("bomb", OVER_ONE_TILE),
        }
    }

    /// A role that needs this.
    pub(in crate::kit) fn role(self) -> Role {
        let role = Role::new();
        match self {
            Tool::Any => role,
            Tool::Sword => role.assuming("the player has a sword"),
            Tool::Arrow => role.needs_item("bow", 1).assuming("the player has an arrow left"),
            Tool::Boomerang => role.needs_item("boomerang", 1),
            Tool::Ranged => role.assuming("the player has a bow or a boomerang"),
            Tool::Bomb => role.needs_item("bomb", 1).assuming("the player has a bomb left"),
        }
    }
}
