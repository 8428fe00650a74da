//! Starting the sound afresh when it has stopped.
//!
//! kira's cpal back end moves to another device when one goes. If there is no other at that moment,
//! or it will not open, the back end stays silent for good and does not say so.

use super::mixer::Mixer;
use kira::backend::Backend;
use std::fmt::Display;
use std::time::Duration;
use web_time::Instant;

/// The time from one look to the next. A device that is waking up may take no samples for a second or two.
const PATIENCE: Duration = Duration::from_secs(3);

/// Notices that a mixer's samples are no longer taken.
pub(super) struct Watch {
    looked: Instant,
    /// How much sound had been taken then.
    taken: Duration,
}

impl Watch {
    /// Watches a mixer that was opened, or failed to be, at `now`.
    pub(super) fn new(now: Instant) -> Self {
        Watch { looked: now, taken: Duration::ZERO }
    }

    /// Replaces a `mixer` that is missing or has stood still with what `open` gives. Call it every frame.
    pub(super) fn revive<B: Backend<Error: Display>>(
        &mut self,
        mixer: &mut Option<Mixer<B>>,
        now: Instant,
        open: impl FnOnce() -> Option<Mixer<B>>,
    ) {
        if now < self.looked + PATIENCE {
            return;
        }
        self.looked = now;
        if mixer.as_ref().is_none_or(|mixer| mixer.taken() == self.taken) {
            // The old one goes first, since it may hold the device.
            *mixer = None;
            *mixer = open();
        }
        self.taken = mixer.as_ref().map_or(Duration::ZERO, Mixer::taken);
    }
}
