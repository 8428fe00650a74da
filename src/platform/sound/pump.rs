//! Feeding samples to a device that may vanish, come back, or take them as fast as they come.

use crate::base::Result;
use std::time::Duration;

/// Samples a second, for each ear.
pub(super) const SAMPLE_RATE: u32 = 48_000;
/// How much sound is written at a time.
const CHUNK: Duration = Duration::from_millis(10);
/// The samples of one chunk, for both ears.
pub(super) const CHUNK_SAMPLES: usize = 2 * SAMPLE_RATE as usize / 100;
/// How far the pump may run ahead at once, to fill a device's buffer.
const BURST: Duration = Duration::from_millis(100);
/// How many chunks pass between tries to open a device that has gone.
const RETRY_CHUNKS: u32 = 200;

/// A sound device.
pub(super) trait Sink {
    /// Plays `samples`, which are left and right by turns. An error means that the device is gone.
    fn write(&mut self, samples: &[i16]) -> Result<()>;
}

/// Writes chunks to a sink, and finds another when it fails.
pub(super) struct Pump<S> {
    sink: Option<S>,
    /// Chunks until the next try to open a sink.
    retry_in: u32,
    warned: bool,
    /// When the next chunk may be written.
    due: Duration,
}

impl<S: Sink> Pump<S> {
    /// Starts with `sink`.
    pub(super) fn new(sink: S) -> Self {
        Pump { sink: Some(sink), retry_in: 0, warned: false, due: Duration::ZERO }
    }

    /// Plays one chunk, or drops it while there is no device. Returns a warning the first time that one is lost.
    pub(super) fn write(&mut self, chunk: &[f32; CHUNK_SAMPLES], open: impl FnOnce() -> Result<S>) -> Option<String> {
        if self.sink.is_none() {
            self.retry_in = self.retry_in.checked_sub(1).unwrap_or_else(|| {
                self.sink = open().ok();
                RETRY_CHUNKS
            });
        }
        let cause = self.sink.as_mut()?.write(&chunk.map(|sample| (sample * 32767.0) as i16)).err()?;
        self.sink = None;
        let first = !std::mem::replace(&mut self.warned, true);
        first.then(|| format!("the sound device has gone ({cause}); playing without sound until it is back"))
    }

    /// How long to sleep after a chunk, at the time `now`. A real device sets the pace, and this is
    /// then zero: the limit is a little above real time, in case its clock runs fast.
    pub(super) fn pause(&mut self, now: Duration) -> Duration {
        self.due = self.due.max(now.saturating_sub(BURST)) + CHUNK * 49 / 50;
        self.due.saturating_sub(now)
    }
}
