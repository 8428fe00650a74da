//! The numbers of an ability.

use super::Item;

/// What makes an [`Ability`](crate::Ability) begin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trigger {
    /// Its item is taken in hand and used, like a weapon, and pays as one does.
    #[default]
    InHand,
    /// It begins whenever it can, while the player is doing nothing else.
    WhenFree,
    /// It begins whenever it can, and ends whatever the player was doing.
    AtOnce,
}

/// How an ability gets the player about, for the checker and the bot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Passage {
    /// It does not, or only by the grounds that `need` it.
    #[default]
    None,
    /// Over holes and water, for its `range`.
    Leap,
    /// Up to a [`Post`](crate::kit::Post) that is within its `range`.
    Grapple,
    /// It clears away what weighs no more than its `strength`.
    Lift,
    /// It pulls blocks.
    Pull,
}

/// The numbers of an ability. It gives its usual ones, and the item that grants it can replace each that has
/// no comment here, under the same key. Lengths are in base pixels and times in ticks.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Tuning {
    /// What makes it begin.
    pub trigger: Trigger,
    /// How it gets the player about.
    pub passage: Passage,
    pub range: f32,
    pub speed: f32,
    pub ticks: u64,
    pub strength: u32,
    pub damage: u32,
    pub knockback: f32,
    pub tag: String,
    pub stun: u64,
    pub cooldown: u64,
    pub sound: String,
}

impl Tuning {
    /// These, with those that `item` has in their place.
    pub(crate) fn under(&self, item: &Item) -> Tuning {
        Tuning {
            range: item.range.unwrap_or(self.range),
            speed: item.speed.unwrap_or(self.speed),
            ticks: item.ticks.unwrap_or(self.ticks),
            strength: item.strength.unwrap_or(self.strength),
            damage: item.damage.unwrap_or(self.damage),
            knockback: item.knockback.unwrap_or(self.knockback),
            tag: if item.tag.is_empty() { &self.tag } else { &item.tag }.clone(),
            stun: if item.stun > 0 { item.stun } else { self.stun },
            cooldown: item.cooldown.unwrap_or(self.cooldown),
            sound: item.sound.as_ref().unwrap_or(&self.sound).clone(),
            ..*self
        }
    }
}

/// An ability as one item grants it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Grant {
    /// Empty for what every player can do.
    pub item: String,
    /// The name that it is registered under.
    pub ability: String,
    pub tuning: Tuning,
}
