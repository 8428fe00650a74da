//! The kit.

/// Names these types.
pub(crate) fn register(_registry: &mut crate::sim::Registry) {}
