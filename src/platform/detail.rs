//! How many pixels to paint in a browser, where one thread paints them all.
//!
//! A frame is painted in device pixels if there is time. Otherwise each painted pixel covers a square
//! of 2, 3 or more of them each way. That stays sharp, since the page does not smooth it.

use crate::base::Vec2;
use std::time::Duration;

/// The most pixels of a first frame: full HD.
const FIRST_PIXELS: u64 = 1920 * 1080;
/// The share of a sixtieth of a second that painting may take.
const BUDGET: Duration = Duration::from_millis(10);
/// How many frames are timed before each decision.
const FRAMES: usize = 30;
/// A pixel of the art is never painted smaller than this, each way, to save time.
const LEAST_SCALE: f32 = 2.0;

/// Chooses the size of the frames for a canvas.
#[derive(Clone, Debug, Default)]
pub(super) struct Detail {
    /// The canvas, in device pixels.
    size: [u32; 2],
    /// Device pixels, each way, for each painted pixel.
    step: u32,
    largest_step: u32,
    /// How long each frame since the last decision took.
    times: Vec<Duration>,
}

impl Detail {
    /// The canvas has `size` device pixels, and shows a view of `view` pixels of the art.
    pub(super) fn fit(&mut self, size: [u32; 2], view: Vec2) {
        let scale = (size[0] as f32 / view.x).min(size[1] as f32 / view.y);
        self.largest_step = ((scale / LEAST_SCALE) as u32).max(1);
        if size != self.size {
            let pixels = u64::from(size[0]) * u64::from(size[1]);
            self.step = (1..).find(|&step: &u32| pixels <= FIRST_PIXELS * u64::from(step).pow(2)).unwrap_or(1);
            self.size = size;
            self.times.clear();
        }
        self.step = self.step.clamp(1, self.largest_step);
    }

    /// The size to paint.
    pub(super) fn target(&self) -> [u32; 2] {
        self.size.map(|side| side.div_ceil(self.step.max(1)))
    }

    /// The painted pixel that is shown at the device pixel `position`.
    pub(super) fn to_target(&self, position: Vec2) -> Vec2 {
        position / self.step.max(1) as f32
    }

    /// A frame took this long to paint.
    pub(super) fn painted(&mut self, took: Duration) {
        self.times.push(took);
        if self.times.len() < FRAMES {
            return;
        }
        self.times.sort_unstable();
        let (usual, step) = (self.times[FRAMES / 2], self.step);
        if usual > BUDGET {
            self.step = (step + 1).min(self.largest_step);
        } else if step > 1 && usual * step.pow(2) / (step - 1).pow(2) < BUDGET * 3 / 4 {
            self.step -= 1;
        }
        self.times.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The size of each of 600 frames, on a machine that takes `nanos` for a pixel.
    fn targets(detail: &mut Detail, size: [u32; 2], nanos: u32) -> Vec<[u32; 2]> {
        let frame = |_| {
            detail.fit(size, Vec2::new(384.0, 216.0));
            let [width, height] = detail.target();
            detail.painted(Duration::from_nanos(nanos.into()) * width * height);
            [width, height]
        };
        let mut sizes: Vec<_> = (0..600).map(frame).collect();
        sizes.dedup();
        sizes
    }

    #[test]
    fn a_fast_machine_paints_every_device_pixel() {
        assert_eq!(targets(&mut Detail::default(), [1920, 1080], 1), [[1920, 1080]]);
        assert_eq!(targets(&mut Detail::default(), [2880, 1800], 1), [[1440, 900], [2880, 1800]]);
    }

    #[test]
    fn a_slow_machine_paints_fewer_pixels_and_settles_there() {
        let mut detail = Detail::default();
        assert_eq!(targets(&mut detail, [3840, 2160], 8), [[1920, 1080], [1280, 720]]);
        assert_eq!(detail.to_target(Vec2::new(300.0, 30.0)), Vec2::new(100.0, 10.0));
    }

    #[test]
    fn however_slow_the_machine_a_pixel_of_the_art_stays_two_wide() {
        assert_eq!(targets(&mut Detail::default(), [3840, 2160], 1000).last(), Some(&[768, 432]));
        assert_eq!(targets(&mut Detail::default(), [500, 300], 1000), [[500, 300]]);
    }

    #[test]
    fn detail_comes_back_when_the_machine_has_time_again() {
        let mut detail = Detail::default();
        assert_eq!(targets(&mut detail, [1920, 1080], 8).last(), Some(&[960, 540]));
        assert_eq!(targets(&mut detail, [1920, 1080], 2).last(), Some(&[1920, 1080]));
    }
}
