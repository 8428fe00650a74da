//! Blows, and the exchange of them.

use crate::base::{Vec2, hash_name};
use crate::sim::{Body, Id};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// One blow. A plain number will do where only the damage matters: `cx.hurt(id, 3)`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hit {
    /// How much health it takes.
    pub damage: u32,
    pub(in crate::sim) knockback: f32,
    pub(in crate::sim) cooldown: u64,
    /// The hash of its tag, or 0.
    pub(in crate::sim) tag: u64,
    pub(crate) source: Option<Id>,
    pub(in crate::sim) direction: Vec2,
    /// Such a hit lands at once, so no save holds one.
    #[serde(skip)]
    pub(in crate::sim) from_effect: bool,
}

impl Hit {
    /// A blow that takes `damage` health.
    pub fn new(damage: u32) -> Self {
        Hit { damage, knockback: 0.0, cooldown: 0, tag: 0, source: None, direction: Vec2::ZERO, from_effect: false }
    }

    /// The harm that an effect with `tag` does each time.
    pub(in crate::sim) fn of_effect(damage: u32, tag: &str) -> Self {
        Hit { from_effect: true, ..Hit::new(damage).with_tag(tag) }
    }

    /// Whether it is the harm of an [effect](crate::catalog::Effect), such as poison. That has no source and no
    /// direction. `defend` may lessen or block it, and `on_hurt` does not hear of it.
    pub fn is_from_effect(&self) -> bool {
        self.from_effect
    }

    /// What a [resistance](crate::catalog::Resistances) with this `factor` leaves of it, for `defend` to return.
    ///
    /// With 0 that is `None`. Otherwise the damage is rounded, but never down to nothing.
    pub fn times(self, factor: f32) -> Option<Self> {
        let damage = ((f64::from(self.damage) * f64::from(factor)).round() as u32).max(self.damage.min(1));
        (factor > 0.0).then_some(Hit { damage, ..self })
    }

    /// The same blow with other damage.
    #[must_use]
    pub fn with_damage(self, damage: u32) -> Self {
        Hit { damage, ..self }
    }

    /// Throws the target away from the source at `speed` pixels a second, fading within half a second.
    #[must_use]
    pub fn with_knockback(self, speed: f32) -> Self {
        Hit { knockback: if speed.is_finite() { speed } else { 0.0 }, ..self }
    }

    /// Strikes along `direction`, and not from the source to the target.
    #[must_use]
    pub fn with_direction(self, direction: Vec2) -> Self {
        Hit { direction: direction.normalized(), ..self }
    }

    /// After this blow, the target ignores the same source's blows with a cooldown for `ticks`.
    /// So an aura can strike every tick and hurt each monster once a second.
    #[must_use]
    pub fn with_cooldown(self, ticks: u64) -> Self {
        Hit { cooldown: ticks, ..self }
    }

    /// Says what kind of blow it is, in place of any earlier tag. A weapon's hits have the `tag` of its
    /// [`Item`](crate::catalog::Item).
    #[must_use]
    pub fn with_tag(self, tag: &str) -> Self {
        Hit { tag: hash_name(tag), ..self }
    }

    /// Whether its tag is `tag`.
    pub fn has_tag(&self, tag: &str) -> bool {
        self.tag == hash_name(tag)
    }

    /// How hard it throws the target, in pixels a second.
    pub fn knockback(&self) -> f32 {
        self.knockback
    }

    /// Who dealt it: `me()` of the first hook to deal or return it. That body may be gone by now.
    pub fn source(&self) -> Option<Id> {
        self.source
    }

    /// The unit vector from the source to the target, or zero before it is dealt.
    pub fn direction(&self) -> Vec2 {
        self.direction
    }

    /// Fills in the source and the direction, if nobody has yet.
    pub(in crate::sim) fn dealt(self, source: Body, target: Body) -> Self {
        if self.source.is_some() {
            return self;
        }
        let choices = [self.direction, source.position().toward(target.position())];
        let direction = choices.into_iter().find(|&direction| direction != Vec2::ZERO);
        let fallback = if source.id() == target.id() { -source.facing() } else { source.facing() };
        Hit { source: Some(source.id()), direction: direction.unwrap_or(fallback), ..self }
    }
}

impl From<u32> for Hit {
    fn from(damage: u32) -> Self {
        Hit::new(damage)
    }
}

/// A monster touches the player, and each has a blow ready for the other.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fight {
    /// The monster.
    pub monster: Body,
    /// Its blow at the player.
    pub attack: Hit,
    /// The player's blow at it.
    pub strike_back: Hit,
}

/// The hits that have been dealt and have not landed, each with its target.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hits {
    /// These land when the hook that is running returns.
    pub dealt: VecDeque<(Id, Hit)>,
    /// These were bred by other hits past a tick's allowance, and land in a later one.
    pub spilled: VecDeque<(Id, Hit)>,
    /// What is left of this tick's allowance.
    #[serde(skip)]
    pub allowance: usize,
}
