//! Measuring frames a second and the time that a tick takes.

use crate::base::{Color, Vec2};
use crate::draw::{Canvas, TextStyle};
use std::time::Duration;

/// Counts frames and ticks, a second at a time.
#[derive(Clone, Debug, Default)]
pub(super) struct Meter {
    elapsed: Duration,
    frames: u32,
    ticks: u32,
    ticking: Duration,
    /// The frame rate and the mean tick of the last whole second.
    last: Option<(u32, Duration)>,
}

impl Meter {
    /// Counts a tick that took `took`.
    pub(super) fn tick(&mut self, took: Duration) {
        self.ticks += 1;
        self.ticking += took;
    }

    /// Counts a frame, `elapsed` after the one before. Once a second, returns the frame rate.
    pub(super) fn frame(&mut self, elapsed: Duration) -> Option<u32> {
        self.frames += 1;
        self.elapsed += elapsed;
        if self.elapsed < Duration::from_secs(1) {
            return None;
        }
        let rate = (f64::from(self.frames) / self.elapsed.as_secs_f64()).round() as u32;
        *self = Meter { last: Some((rate, self.ticking / self.ticks.max(1))), ..Meter::default() };
        Some(rate)
    }

    /// What F3 shows.
    fn text(&self) -> String {
        match self.last {
            Some((rate, tick)) => format!("{rate} FPS  tick {:.2} ms", tick.as_secs_f64() * 1000.0),
            None => "-- FPS".to_owned(),
        }
    }

    /// Draws the figures in the bottom right corner of the view.
    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let (text, margin) = (self.text(), Vec2::new(3.0, 1.0));
        let size = canvas.text_size(&text, TextStyle::new(Color::WHITE)) + margin * 2.0;
        let top_left = canvas.size() - size;
        canvas.rect(top_left, size, Color::rgba(0, 0, 0, 190));
        canvas.text(&text, top_left + margin, Color::rgb(150, 255, 150));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_frame_rate_and_the_mean_tick_are_reported_once_a_second() {
        let mut meter = Meter::default();
        let mut reports = Vec::new();
        for frame in 0..150 {
            meter.tick(Duration::from_micros(if frame % 2 == 0 { 100 } else { 400 }));
            reports.extend(meter.frame(Duration::from_millis(20)));
        }
        assert_eq!(reports, [50, 50, 50]);
        assert_eq!(meter.text(), "50 FPS  tick 0.25 ms");
    }
}
