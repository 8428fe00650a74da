//! What the player's items are, and what holding them does.

use crate::content::{Attack, GameInfo, Item, built_in};
use crate::sim::World;

impl World {
    /// The catalog's row for the item called `name`, if it has one.
    pub fn item(&self, name: &str) -> Option<&Item> {
        self.catalog.items.get(name)
    }

    /// Each item that has a row, with its name: the built-in ones, and then the game's in the order defined.
    pub fn item_rows(&self) -> Vec<(&str, &Item)> {
        self.catalog.items.rows().collect()
    }

    /// How an amount of an item reads in a sentence: `a boss key`, `boots`, `5 rubies`.
    pub fn describe_item(&self, item: &str, count: u32) -> String {
        self.catalog.items.describe(item, count)
    }

    /// How many more of `item` the player can hold.
    pub fn room_for(&self, item: &str) -> u32 {
        self.item(item).map(|row| row.max).filter(|&max| max > 0).unwrap_or(u32::MAX).saturating_sub(self.count(item))
    }

    /// How many of `count` more of `item` would be past its limit, if it has one.
    pub(crate) fn surplus(&self, item: &str, count: u32) -> u32 {
        if self.item(item).is_some_and(|row| row.max > 0) { count.saturating_sub(self.room_for(item)) } else { 0 }
    }

    /// What the game says of itself in `[game]`, if anything.
    pub fn game_info(&self) -> Option<&GameInfo> {
        self.catalog.info()
    }

    /// Whether a pickup of `item` takes effect at once. One of a built-in item is only ever counted.
    pub(crate) fn is_instant_pickup(&self, item: &str) -> bool {
        self.catalog.defines_item(item) && self.item(item).is_some_and(|row| row.instant)
    }

    /// The rows of the items that the player holds, each once however many there are.
    pub(crate) fn held_rows(&self) -> impl Iterator<Item = &Item> {
        self.progress.items.keys().filter_map(|name| self.item(name))
    }

    /// The weapons that the player holds for Attack, in the order defined.
    pub(crate) fn held_attacks(&self) -> impl Iterator<Item = &Attack> {
        self.catalog.items.attacks().iter().filter(|attack| attack.on_attack && self.count(&attack.item) > 0)
    }

    /// The one of those that Attack uses: the wielded one, or else the one that was defined last.
    pub(crate) fn held_attack(&self) -> Option<&Attack> {
        self.held_attacks().max_by_key(|attack| attack.item == self.progress.wielded)
    }

    /// The same, or else the weapon that a player has without holding it.
    pub(crate) fn main_attack(&self) -> Option<&Attack> {
        self.held_attack().or_else(|| self.catalog.items.attack(built_in::DEFAULT_WEAPON))
    }
}
