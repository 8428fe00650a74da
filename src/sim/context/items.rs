//! Handing items to the player, and using them up.

use crate::base::Color;
use crate::content::{Attack, Item};
use crate::sim::{Context, Id, Particles, Pickup};

impl Context {
    /// Hands the player `count` of `item`, as a chest does. An instant one takes effect at once, and
    /// what they have no room for is left at their feet.
    pub fn hand_over(&mut self, item: &str, count: u32) {
        if let Some(row) = self.item(item).filter(|row| row.instant).cloned() {
            self.cure_with(item);
            return self.take_effect(&row, count);
        } else if item.is_empty() {
            return;
        }
        let surplus = self.surplus(item, count);
        self.give(item, count);
        if surplus > 0 {
            self.spawn(Pickup::item(item, surplus), self.player().position());
        }
    }

    /// Uses up one `item` that the player holds, unless it would do them no good. Says whether it did.
    pub fn consume(&mut self, item: &str) -> bool {
        let player = self.player();
        let cures = self.has_effect(Id::PLAYER, &|effect| effect.is_cured_by(item));
        let helps = |row: &&Item| cures || row.max_health > 0 || row.heal > 0 && player.health() < player.max_health();
        let Some(row) = self.item(item).filter(helps).cloned().filter(|_| self.take(item, 1)) else { return false };
        self.take_effect(&row, 1);
        self.cure_with(item);
        self.play_sound(row.sound.as_deref().unwrap_or("heart"));
        self.particles(Particles::new(Color::rgb(255, 140, 150)), player.position());
        true
    }

    /// Has Attack use `item`, if the player holds it and it is a weapon for that button. Says whether it does now.
    pub fn wield(&mut self, item: &str) -> bool {
        let can = self.held_attacks().any(|weapon| weapon.item == item);
        if can {
            item.clone_into(&mut self.world.progress.wielded);
        }
        can
    }

    /// Ends the player's effects that `item` cures.
    fn cure_with(&mut self, item: &str) {
        self.cure_where(Id::PLAYER, &|_, effect| effect.is_cured_by(item));
    }

    /// Does to the player what using up `count` of an item does.
    pub(crate) fn take_effect(&mut self, row: &Item, count: u32) {
        if row.max_health > 0 {
            self.raise_max_health(row.max_health.saturating_mul(count));
        }
        self.heal(Id::PLAYER, row.heal.saturating_mul(count));
    }

    /// Adds `health` to the player's most, and heals them fully.
    pub(crate) fn raise_max_health(&mut self, health: u32) {
        if let Some(stats) = self.stats(Id::PLAYER) {
            self.set_stats(Id::PLAYER, stats.with_max_health(stats.max_health().saturating_add(health)));
            self.heal(Id::PLAYER, u32::MAX);
        }
    }

    /// The damage of one hit of `attack` by `me`.
    pub(crate) fn roll_damage(&self, attack: &Attack) -> u32 {
        let (least, most) = (attack.damage, attack.max_damage);
        self.with_damage_bonus(if most > least { self.random(least..=most) } else { least })
    }

    /// `damage`, with what the player's equipment adds if `me` is the player.
    pub(crate) fn with_damage_bonus(&self, damage: u32) -> u32 {
        let equipment = self.held_rows().filter(|_| self.my_id() == Id::PLAYER);
        damage.saturating_add_signed(equipment.fold(0, |bonus, row| row.damage_bonus.saturating_add(bonus)))
    }
}
