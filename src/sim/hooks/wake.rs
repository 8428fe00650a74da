//! When to be updated next.

use serde::{Deserialize, Serialize};

/// When a body wants its next update. A time that has come or gone means the next tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Wake {
    /// In the next tick.
    NextTick,
    /// This many ticks from now.
    After(u64),
    /// When [`World::now`](crate::sim::World::now) reaches this.
    At(u64),
    /// Not until [`Context::wake`](crate::sim::Context::wake) says so.
    Never,
}

/// The tick of what never happens.
pub(crate) const NEVER: u64 = u64::MAX;

impl Wake {
    /// The tick that this means, when it is said at `now`.
    #[inline]
    pub(in crate::sim) fn tick(self, now: u64) -> u64 {
        match self {
            Wake::NextTick => now + 1,
            Wake::After(ticks) => now.saturating_add(ticks.max(1)),
            Wake::At(tick) => tick.max(now + 1),
            Wake::Never => NEVER,
        }
    }
}
