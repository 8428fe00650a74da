//! Scripts, and what runs them.

/// Names these types.
pub(super) fn register(_registry: &mut crate::sim::Registry) {}

/// Called as the player comes onto another screen.
pub(super) fn on_entry(_cx: &mut crate::Context) {}

/// Called in each tick, once all have moved.
pub(super) fn after_moves(_cx: &mut crate::Context) {}

/// Called as a body is defeated or broken, before it is removed.
pub(super) fn on_defeat(_cx: &mut crate::Context, _id: crate::Id) {}
