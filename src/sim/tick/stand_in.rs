//! Doing in the player's place, between two ticks, what they would have to walk or fight for.

#![cfg(feature = "editor")]

use super::scenes::GRACE;
use crate::base::Vec2;
use crate::sim::{Context, Id};

impl Context {
    /// Takes the player and their companions to `position` on a screen at once, with no slide and no fade.
    pub(crate) fn appear(&mut self, screen: usize, position: Vec2) {
        self.world.facts.journey = Some((screen, position));
        self.travel();
        self.world.facts.slide = None;
        self.set_velocity(Id::PLAYER, Vec2::ZERO);
    }

    /// Has the player press Interact at a body of their screen, wherever that is.
    pub(crate) fn interact_with(&mut self, id: Id) {
        self.here.find(id).into_iter().for_each(|row| _ = self.offer_interaction_to(row));
    }

    /// Defeats a body that has health, whatever it would resist.
    pub(crate) fn strike_down(&mut self, id: Id) {
        self.swallow(id);
        self.land_hits();
    }

    /// Lets nothing hurt the player for so many `ticks`.
    pub(crate) fn shield_for(&mut self, ticks: u64) {
        self.set_cooldown(Id::PLAYER, GRACE, ticks);
    }
}
