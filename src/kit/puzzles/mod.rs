//! Crystals, torches, and switches that work as a group.

/// Names these types.
pub(super) fn register(_registry: &mut crate::sim::Registry) {}
