//! What can be seen of a player, a monster or an entity from outside.

use crate::base::Vec2;
use serde::{Deserialize, Serialize};
use std::fmt;

/// Names one body for good. Ids are never used again, and an older body has the smaller one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Id(pub(crate) u64);

impl Id {
    /// The player's, in every game.
    pub(crate) const PLAYER: Id = Id(0);
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}

/// Which of the three traits a body follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Kind {
    /// The one [`Player`](crate::sim::Player).
    Player,
    /// A [`Monster`](crate::sim::Monster).
    Monster,
    /// An [`Entity`](crate::sim::Entity), or a monster that [is a companion](crate::sim::Monster::is_companion).
    Entity,
}

/// A copy of a body's state at one moment. It does not follow later changes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Body {
    pub(crate) id: Id,
    pub(crate) kind: Kind,
    pub(crate) position: Vec2,
    pub(crate) velocity: Vec2,
    /// The way that it faces, of any length but zero.
    pub(crate) heading: Vec2,
    pub(crate) health: u32,
    pub(crate) max_health: u32,
    pub(crate) speed: f32,
    pub(crate) radius: f32,
}

impl Body {
    /// Which body this is.
    #[inline]
    pub fn id(&self) -> Id {
        self.id
    }

    /// Whether it is the player, a monster or an entity.
    #[inline]
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// Its centre, in pixels from the screen's top left corner.
    #[inline]
    pub fn position(&self) -> Vec2 {
        self.position
    }

    /// How it is trying to move, in pixels a second. Knock-back and pushing come on top.
    #[inline]
    pub fn velocity(&self) -> Vec2 {
        self.velocity
    }

    /// The unit vector along which it last moved or was turned. At first it faces down.
    #[inline]
    pub fn facing(&self) -> Vec2 {
        self.heading.normalized()
    }

    /// The health that it has left.
    #[inline]
    pub fn health(&self) -> u32 {
        self.health
    }

    /// Its health when unhurt.
    #[inline]
    pub fn max_health(&self) -> u32 {
        self.max_health
    }

    /// Its usual speed, in pixels a second. This does not limit its velocity.
    #[inline]
    pub fn speed(&self) -> f32 {
        self.speed
    }

    /// The radius of its circle, in pixels.
    #[inline]
    pub fn radius(&self) -> f32 {
        self.radius
    }
}
