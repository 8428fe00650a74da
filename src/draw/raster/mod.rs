//! The CPU rasteriser.

mod band;
mod pixel;
#[cfg(test)]
pub(super) mod plain;
mod stamps;
mod strip;

pub(super) use pixel::{premultiplied, straight};

use super::Frame;
use band::{Band, ROWS};
use stamps::Stamps;

/// How many pixels a frame's quads must add up to before other threads are worth waking.
#[cfg(not(target_arch = "wasm32"))]
const AREA_FOR_THREADS: u64 = 6_000_000;

/// Turns frames into pixels. It keeps its memory from one frame to the next, and serves one canvas.
#[derive(Default)]
pub(super) struct Rasteriser {
    stamps: Stamps,
    bands: Vec<Band>,
}

impl Rasteriser {
    /// Paints `frame` into `pixels`, keeping only the bits of `keep` in each.
    /// Nothing is painted if `pixels` is too short.
    pub fn paint(&mut self, frame: Frame<'_>, pixels: &mut [u32], keep: u32) {
        let [width, height] = frame.size.map(|side| side as usize);
        let Some(pixels) = pixels.get_mut(..width * height) else { return };
        let Rasteriser { stamps, bands } = self;
        stamps.tidy(frame.pages);
        bands.resize_with(height.div_ceil(ROWS), Band::default);
        for (quad, index) in frame.quads.iter().zip(0..) {
            let stamp = stamps.get(quad, frame.pages);
            let (first, end) = (usize::from(quad.bounds[1]) / ROWS, usize::from(quad.bounds[3]).div_ceil(ROWS));
            for band in &mut bands[first..end] {
                band.quads.push((index, stamp));
            }
        }

        let paint = |(i, (band, out)): (usize, (&mut Band, &mut [u32]))| band.paint(frame, stamps, i * ROWS, out, keep);
        #[cfg(not(target_arch = "wasm32"))]
        if frame.quads.iter().map(|quad| (quad.width() * quad.height()) as u64).sum::<u64>() >= AREA_FOR_THREADS {
            use rayon::prelude::*;
            return bands.par_iter_mut().zip(pixels.par_chunks_mut(width * ROWS)).enumerate().for_each(paint);
        }
        bands.iter_mut().zip(pixels.chunks_mut(width * ROWS)).enumerate().for_each(paint);
    }
}
