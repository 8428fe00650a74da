//! The fast paths, which a screen with a horde takes. Each gives the result of a plain pass, bit for bit.

mod moves;
mod steering;
#[cfg(test)]
mod tests;
mod updates;

use crate::base::prefetch_item;
use crate::sim::Context;
use crate::sim::store::Figure;

/// From this many rows on a screen, the fast paths pay.
pub(in crate::sim) const HORDE_SIZE: usize = 64;

impl Context {
    /// Whether the player's screen has enough bodies for the fast paths.
    #[inline]
    pub(super) fn has_horde(&self) -> bool {
        self.world.here.ids.len() >= self.horde_size
    }
}

/// Starts fetching the figure that a pass now at `row` will soon come to.
#[inline(always)]
fn look_ahead(figures: &[Figure], row: usize) {
    prefetch_item(figures, row + 24);
}
