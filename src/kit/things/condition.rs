//! Whether a condition holds, and the flag that a thing sets.

use super::Spawner;
use crate::content::{NameKind, Term};
use crate::prelude::*;

pub use crate::content::Condition;
pub(in crate::kit) use crate::content::TextOrList;

impl Condition {
    /// Whether every term holds.
    pub fn holds(&self, world: &World) -> bool {
        self.holds_with(world, || !Spawner::any_has_more(world))
    }

    /// The same, where `nothing_to_come` says whether a screen with no monster will stay so.
    pub(in crate::kit) fn holds_with(&self, world: &World, nothing_to_come: impl Fn() -> bool) -> bool {
        self.holds_given(world, &|| crate::kit::is_clear(world) && nothing_to_come())
    }

    /// The same, given whether the screen `is_cleared`.
    fn holds_given(&self, world: &World, is_cleared: &dyn Fn() -> bool) -> bool {
        self.0.iter().all(|term| match term {
            Term::Flag(flag, on) => world.flag(flag) == *on,
            Term::Has(item, count, on) => (world.count(item) >= *count) == *on,
            Term::Cleared(on) => is_cleared() == *on,
            Term::OneOf(ways) => ways.iter().any(|way| way.holds_given(world, is_cleared)),
        })
    }

    /// What an `update` returns to sleep until this may have changed.
    pub fn watch(&self, cx: &mut Context) -> Wake {
        if !self.is_empty() {
            cx.wake_on_change();
        }
        // Nothing announces that a spawner has been destroyed, or that a monster has come.
        let is_unsure = self.reads_the_screen() && crate::kit::is_clear(cx);
        let may_change = is_unsure && (!self.needs_clear_screen() || Spawner::any_has_more(cx));
        if may_change { Wake::After(20) } else { Wake::Never }
    }

    /// The flags that must still be set for it, and the items that must still be got, whichever way it comes to hold.
    pub(in crate::kit) fn lacking(&self, world: &World) -> Vec<(NameKind, &str)> {
        let lacking = self.0.iter().flat_map(|term| match term {
            Term::Flag(flag, true) if !world.flag(flag) => vec![(NameKind::Flag, flag.as_str())],
            Term::Has(item, count, true) if world.count(item) < *count => vec![(NameKind::Item, item.as_str())],
            Term::OneOf(ways) if !ways.iter().any(|way| way.holds(world)) => {
                ways.iter().flat_map(|way| way.lacking(world)).collect()
            }
            _ => Vec::new(),
        });
        lacking.collect()
    }
}

/// Sets the flag that a thing's `sets` names, if it names one.
pub(in crate::kit) fn raise(cx: &mut Context, sets: &str) {
    if !sets.is_empty() {
        cx.set_flag(sets, true);
    }
}

/// `role`, which also sets the flag that `sets` names, if it names one.
pub(in crate::kit) fn raising(role: Role, sets: &str) -> Role {
    if sets.is_empty() { role } else { role.sets_flag(sets, true) }
}
