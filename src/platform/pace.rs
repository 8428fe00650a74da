//! When to draw the next frame, so that the loop sleeps and never spins.

use std::time::Duration;
use web_time::Instant;

/// How often a hidden window wakes, to see whether it still is.
const WHILE_HIDDEN: Duration = Duration::from_millis(250);

/// What limits the frame rate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Monitor {
    /// Its refresh rate, if it says.
    pub millihertz: Option<u32>,
    /// Whether showing a frame is meant to wait for it. A driver may ignore that.
    pub vsync: bool,
}

impl Monitor {
    /// The shortest time from one frame to the next.
    fn interval(self) -> Duration {
        let believable = self.millihertz.filter(|rate| (20_000..=1_000_000).contains(rate));
        let millihertz = match (believable, self.vsync) {
            (Some(rate), false) => rate,
            (None, false) => 60_000,
            // Above the monitor's rate, so that vsync sets the pace wherever it works.
            (Some(rate), true) => rate + rate / 4,
            (None, true) => 250_000,
        };
        Duration::from_secs(1000) / millihertz
    }
}

/// Keeps frames evenly apart.
#[derive(Clone, Debug)]
pub(super) struct Pacer {
    due: Instant,
}

impl Pacer {
    /// The first frame is due at `now`.
    pub(super) fn new(now: Instant) -> Self {
        Pacer { due: now }
    }

    /// When the next frame should begin.
    pub(super) fn due(&self) -> Instant {
        self.due
    }

    /// A frame began at `now`. One that the system asked for ahead of its time does not move the next.
    pub(super) fn drew(&mut self, now: Instant, monitor: Monitor) {
        // Counting from when it was due makes up for oversleeping. A long delay is not made up for.
        self.due = (self.due + monitor.interval()).clamp(now, now + monitor.interval());
    }

    /// No frame was drawn at `now`, since nobody can see it.
    pub(super) fn skipped(&mut self, now: Instant) {
        self.due = now + WHILE_HIDDEN;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How often the loop wakes in ten seconds, if `frame` returns the time at which it could go on.
    fn wakes(mut frame: impl FnMut(&mut Pacer, Instant) -> Instant) -> u32 {
        let start = Instant::now();
        let (mut pacer, mut now, mut count) = (Pacer::new(start), start, 0);
        while now < start + Duration::from_secs(10) && count < 100_000 {
            now = frame(&mut pacer, now).max(pacer.due());
            count += 1;
        }
        count
    }

    fn frames(millihertz: Option<u32>, vsync: bool) -> u32 {
        let oversleep = Duration::from_millis(1);
        wakes(|pacer, now| {
            pacer.drew(now, Monitor { millihertz, vsync });
            pacer.due() + oversleep
        })
    }

    #[test]
    fn without_vsync_frames_come_at_the_monitors_rate_even_if_sleep_runs_late() {
        assert_eq!(frames(Some(144_000), false), 1440);
        assert_eq!(frames(None, false), 600);
        assert_eq!(frames(Some(0), false), 600);
    }

    #[test]
    fn vsync_that_does_not_wait_cannot_make_the_loop_spin() {
        assert!(frames(Some(60_000), true) <= 750);
        assert!(frames(None, true) <= 2500);
    }

    #[test]
    fn vsync_that_works_is_never_held_back() {
        let count = wakes(|pacer, now| {
            pacer.drew(now, Monitor { millihertz: Some(125_000), vsync: true });
            now + Duration::from_millis(8)
        });
        assert_eq!(count, 1250);
    }

    #[test]
    fn a_hidden_window_wakes_four_times_a_second() {
        let count = wakes(|pacer, now| {
            pacer.skipped(now);
            now
        });
        assert_eq!(count, 40);
    }
}
