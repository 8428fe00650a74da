//! The numbers that a body starts with.

use crate::space::Gait;
use serde::{Deserialize, Serialize};

/// Whose side a body is on. A weapon hurts all who are not on its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Side {
    /// The player's. A monster on this side is a friend, and does not fight the player.
    Player,
    /// The monsters'.
    Monsters,
    /// Nobody's, like a pot or a trap.
    #[default]
    Neutral,
}

/// What a body is drawn over and under. Within a layer, what is lower on the screen is in front.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Depth {
    /// Flat on the floor, like a pit.
    Floor,
    /// Among the player and the monsters.
    #[default]
    Standing,
    /// Over their heads, like an explosion.
    Air,
}

/// A body's health, speed, size and ways. Start from one of three sets and change what differs:
///
/// ```
/// # use adventure::prelude::*;
/// let boss = Stats::monster().with_max_health(200).with_radius(14.0);
/// ```
///
/// Its pixels are base pixels, which the world's [`scale`](crate::World::scale) enlarges.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[must_use]
pub struct Stats {
    pub(crate) max_health: u32,
    pub(crate) speed: f32,
    pub(crate) radius: f32,
    pub(crate) solid: bool,
    pub(crate) invulnerability: u64,
    pub(crate) blocking: bool,
    pub(crate) player_only: bool,
    pub(crate) gait: Gait,
    pub(crate) side: Side,
    pub(crate) depth: Depth,
}

impl Stats {
    /// 100 health, 96 pixels a second, radius 6, solid.
    pub fn player() -> Self {
        Stats { max_health: 100, speed: 96.0, solid: true, side: Side::Player, ..Stats::entity() }
    }

    /// 10 health, 40 pixels a second, radius 6, solid.
    pub fn monster() -> Self {
        Stats { max_health: 10, speed: 40.0, solid: true, side: Side::Monsters, ..Stats::entity() }
    }

    /// 30 health, 80 pixels a second, radius 6, on the player's side. It is not solid, so it is in nobody's way.
    pub fn companion() -> Self {
        Stats { max_health: 30, speed: 80.0, player_only: true, side: Side::Player, ..Stats::entity() }
    }

    /// No health, so that it cannot be destroyed; no speed; radius 6; not solid.
    pub fn entity() -> Self {
        Stats {
            max_health: 0,
            speed: 0.0,
            radius: 6.0,
            solid: false,
            invulnerability: 0,
            blocking: false,
            player_only: false,
            gait: Gait::Walking,
            side: Side::Neutral,
            depth: Depth::Standing,
        }
    }

    /// Its health when unhurt.
    pub fn max_health(&self) -> u32 {
        self.max_health
    }

    /// Its usual speed, in pixels a second.
    pub fn speed(&self) -> f32 {
        self.speed
    }

    /// The radius of its circle, in pixels.
    pub fn radius(&self) -> f32 {
        self.radius
    }

    /// Whether it walks, flies or passes through walls.
    pub fn gait(&self) -> Gait {
        self.gait
    }

    /// Whether it and other solid bodies push each other apart.
    pub fn is_solid(&self) -> bool {
        self.solid
    }

    /// Whether it fills its tile like a wall.
    pub fn is_blocking(&self) -> bool {
        self.blocking
    }

    /// Its health when unhurt. A player or a monster has at least 1.
    pub fn with_max_health(self, max_health: u32) -> Self {
        Stats { max_health, ..self }
    }

    /// Its usual speed, in pixels a second.
    pub fn with_speed(self, speed: f32) -> Self {
        Stats { speed, ..self }
    }

    /// The radius of its circle, in pixels.
    pub fn with_radius(self, radius: f32) -> Self {
        Stats { radius, ..self }
    }

    /// Whether it and other solid bodies push each other apart.
    pub fn with_solid(self, solid: bool) -> Self {
        Stats { solid, ..self }
    }

    /// For how many ticks after losing health it ignores hits.
    pub fn with_invulnerability(self, ticks: u64) -> Self {
        Stats { invulnerability: ticks, ..self }
    }

    /// Whether an entity fills its tile like a wall, as a door does. Only `set_position` moves such a one.
    pub fn with_blocking(self, blocking: bool) -> Self {
        Stats { blocking, ..self }
    }

    /// Whether only the player sets off an entity's `on_touch`. A horde then walks over it for free.
    pub fn with_player_only(self, player_only: bool) -> Self {
        Stats { player_only, ..self }
    }

    /// Whether it walks, flies over water or passes through walls.
    pub fn with_gait(self, gait: Gait) -> Self {
        Stats { gait, ..self }
    }

    /// Whose side it is on.
    pub fn with_side(self, side: Side) -> Self {
        Stats { side, ..self }
    }

    /// What it is drawn over and under.
    pub fn with_depth(self, depth: Depth) -> Self {
        Stats { depth, ..self }
    }
}
