//! Turning the time that passes into ticks.

use crate::base::TICKS_PER_SECOND;
use std::time::Duration;

/// The most ticks that one frame runs. After a longer stall, the rest of the time is dropped.
const MOST_TICKS: u32 = 5;

/// A tick, in the clock's unit: a nanosecond divided by the tick rate, so that nothing is rounded.
const TICK: u128 = 1_000_000_000;

/// Says how many ticks each frame owes, so that there are 60 a second at any frame rate.
#[derive(Clone, Debug, Default)]
pub(super) struct FrameClock {
    /// The time since the last tick: always less than [`TICK`].
    spare: u128,
}

impl FrameClock {
    /// Lets `elapsed` pass at `percent` of full speed, and returns how many ticks to run.
    pub(super) fn advance(&mut self, elapsed: Duration, percent: u32) -> u32 {
        let owed = self.spare + elapsed.as_nanos() * u128::from(TICKS_PER_SECOND * percent) / 100;
        self.spare = owed % TICK;
        (owed / TICK).min(MOST_TICKS.into()) as u32
    }

    /// How far to draw things between their last two places, from 0 to 1.
    pub(super) fn alpha(&self) -> f32 {
        self.spare as f32 / TICK as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_sixty_ticks_a_second_at_any_frame_rate() {
        for rate in [13, 30, 59, 60, 75, 144, 240, 1000] {
            let mut clock = FrameClock::default();
            let at = |frame: u32| Duration::from_secs(frame.into()) / rate;
            let ticks: u32 = (0..rate * 100).map(|frame| clock.advance(at(frame + 1) - at(frame), 100)).sum();
            assert_eq!(ticks, 6000, "{rate} frames a second");
        }
    }

    #[test]
    fn at_144_hertz_every_frame_shows_the_same_step_forward() {
        let mut clock = FrameClock::default();
        let mut shown = 0.0;
        for _ in 0..500 {
            let step = clock.advance(Duration::from_secs(1) / 144, 100) as f32 + clock.alpha() - shown;
            assert!((step - 60.0 / 144.0).abs() < 1e-4, "{step}");
            shown = clock.alpha();
        }
    }

    #[test]
    fn after_a_stall_five_ticks_catch_up_and_the_rest_are_dropped() {
        for stall in [Duration::from_millis(200), Duration::from_secs(8 * 3600), Duration::MAX] {
            let mut clock = FrameClock::default();
            assert_eq!(clock.advance(stall, 100), 5);
            assert_eq!(clock.advance(Duration::ZERO, 100), 0);
        }
    }
}
