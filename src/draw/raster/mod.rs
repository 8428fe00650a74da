//! The CPU rasteriser.

mod pixel;
mod plain;

pub(super) use pixel::{premultiplied, straight};

use super::Frame;

/// Turns frames into pixels.
#[derive(Default)]
pub(super) struct Rasteriser {}

impl Rasteriser {
    /// Paints `frame` into `pixels`, keeping only the bits of `keep` in each.
    pub fn paint(&mut self, frame: Frame<'_>, pixels: &mut [u32], keep: u32) {
        if pixels.len() >= frame.size[0] as usize * frame.size[1] as usize {
            plain::paint(frame, pixels);
            pixels.iter_mut().for_each(|pixel| *pixel &= keep);
        }
    }
}
