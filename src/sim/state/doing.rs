//! Which ability the player is in, and which they have.

use crate::content::{Grant, Tuning};
use crate::sim::{Ability, Button, Id, World};
use crate::space::Gait;

/// The use of an ability that is under way.
#[derive(Clone)]
pub(crate) struct Doing {
    /// The name of the ability, and that of the item which grants it or an empty text.
    pub name: String,
    pub item: String,
    /// The tick in which it began.
    pub began: u64,
    /// The gait that the player gets back.
    pub gait: Gait,
    /// `None` during its own hooks.
    pub state: Option<Box<dyn Ability>>,
}

/// The cooldown that runs while an early press of `button` still counts.
pub(in crate::sim) fn early(button: Button) -> &'static str {
    match button {
        Button::Attack => "early attack",
        Button::Interact => "early interact",
        Button::Item => "early item",
        Button::Custom(number) => &"early 0123456789abcdefg"[..7 + usize::from(number.min(Button::CUSTOM_COUNT))],
        _ => "early",
    }
}

impl World {
    /// The name of the [`Ability`] that the player is in, if any.
    pub fn ability(&self) -> Option<&str> {
        self.progress.doing.as_ref().map(|doing| doing.name.as_str())
    }

    /// For how many ticks they have been in it: 0 in its first.
    pub fn ability_ticks(&self) -> u64 {
        self.progress.doing.as_ref().map_or(0, |doing| self.now().saturating_sub(doing.began))
    }

    /// Its numbers, as its item gives them.
    pub fn tuning(&self) -> Tuning {
        let Some(Doing { name, item, .. }) = &self.progress.doing else { return Tuning::default() };
        let grant = self.catalog.all_grants().find(|grant| grant.ability == *name && grant.item == *item);
        grant.map(|grant| grant.tuning.clone()).unwrap_or_default()
    }

    /// Whether the button of its item is still down.
    pub fn ability_is_held(&self) -> bool {
        let own = self.progress.doing.as_ref().and_then(|doing| self.item(&doing.item)?.own_button());
        self.input().held(own.map_or(Button::Item, Button::Custom))
    }

    /// Whether the player holds an item that grants the ability called `name`.
    pub fn has_ability(&self, name: &str) -> bool {
        self.held_grants().any(|grant| grant.ability == name)
    }

    /// What the player can do, the last defined first.
    pub(crate) fn held_grants(&self) -> impl Iterator<Item = &Grant> {
        self.catalog.all_grants().rev().filter(|grant| grant.item.is_empty() || self.count(&grant.item) > 0)
    }

    /// The ability that the player is in, unless it is out in a hook.
    pub(crate) fn ability_state(&self) -> Option<&dyn Ability> {
        self.progress.doing.as_ref()?.state.as_deref()
    }

    /// Whether the player's buttons do what they usually do.
    pub(crate) fn can_act(&self) -> bool {
        self.ability_state().is_none_or(|state| state.allows_actions(self))
    }

    /// Whether `button` was pressed a moment ago and has done nothing yet, in a game where that counts.
    pub(crate) fn pressed_early(&self, button: Button) -> bool {
        self.cooldown_left(Id::PLAYER, early(button)) > 0 && self.facts.puppet.is_none()
    }

    /// That, or it is held.
    pub(crate) fn wants(&self, button: Button) -> bool {
        self.input().held(button) || self.pressed_early(button)
    }
}
