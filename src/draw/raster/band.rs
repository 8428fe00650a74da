//! Paints a band of rows, without painting what will be hidden.
//!
//! The quads are taken from front to back, with a bit for each pixel that says whether something
//! solid is there already. So each pixel is copied at most once, however deep the crowd. Pixels
//! that are partly see-through are noted on the way, and blended afterwards from back to front.

use super::stamps::{Stamp, Stamps};
use super::strip::{Cover, SLACK, STRIP, blend, copy, is_flat, multiply, shade};
use crate::draw::{Frame, Quad};

/// The rows in a band, few enough for the processor's cache.
pub(super) const ROWS: usize = 48;

/// Part of a strip that is left to blend.
struct PendingBlend {
    chosen: u64,
    /// Where the strip starts in the band's pixels.
    at: u32,
    colours: Colours,
}

/// Where a strip's colours come from.
#[derive(Clone, Copy)]
enum Colours {
    /// From the stamps' pixels, starting here.
    Stamped(u32),
    /// From shading the quad with this index.
    Shaded(u32),
    /// From the light with this index, by which they are multiplied.
    Lit(u32),
}

/// The working memory of a band.
#[derive(Default)]
pub(super) struct Band {
    /// The index and stamp of each quad that reaches into it, from back to front.
    pub quads: Vec<(u32, Option<Stamp>)>,
    pixels: Vec<u32>,
    /// A bit for each pixel that is solid already, as one column of 64 after another.
    hidden: Vec<[u64; ROWS]>,
    pending_blends: Vec<PendingBlend>,
}

impl Band {
    /// Paints the rows from `top` into `out`, keeping only the bits of `keep` in each pixel.
    pub fn paint(&mut self, frame: Frame<'_>, stamps: &Stamps, top: usize, out: &mut [u32], keep: u32) {
        self.pixels.clear();
        self.pixels.resize(out.len() + SLACK, frame.background);
        self.hidden.clear();
        self.hidden.resize(frame.size[0] as usize / STRIP + 2, [0; ROWS]);
        let mut scratch = [0; STRIP];
        let mut open = out.len();
        while let Some((index, stamp)) = self.quads.pop().filter(|_| open > 0) {
            open -= self.copy_solid(frame, stamps, top, (index, stamp), &mut scratch);
        }
        self.blend_veils(frame, stamps, top, &mut scratch);
        self.quads.clear();
        let painted = &mut self.pixels[..out.len()];
        painted.iter_mut().for_each(|pixel| *pixel &= keep);
        out.copy_from_slice(painted);
    }

    /// Copies the solid pixels of a quad that are not hidden, notes what is left to blend, and counts what it copied.
    #[inline]
    fn copy_solid(
        &mut self,
        frame: Frame<'_>,
        stamps: &Stamps,
        top: usize,
        (index, stamp): (u32, Option<Stamp>),
        scratch: &mut [u32; STRIP],
    ) -> usize {
        let quad = &frame.quads[index as usize];
        let (left, quad_top, width) = (usize::from(quad.bounds[0]), usize::from(quad.bounds[1]), quad.width());
        let (first, end) = (quad_top.max(top) - top, (usize::from(quad.bounds[3]) - top).min(ROWS));
        let mut copied = 0;
        for column in 0..width.div_ceil(STRIP) {
            let dx = column * STRIP;
            let (x, count) = (left + dx, STRIP.min(width - dx));
            let (all, shift) = (u64::MAX >> (STRIP - count), x % STRIP);
            let [near, far, ..] = &mut self.hidden[x / STRIP..] else { continue };
            for row in first..end {
                // The shift is in two steps because one of 64 places is not allowed.
                let open = all & !(near[row] >> shift | far[row] << 1 << (63 - shift));
                if open == 0 {
                    continue;
                }
                let dy = top + row - quad_top;
                let (cover, colours, from) = if let Some(stamp) = stamp {
                    let start = stamp.pixels as usize + dy * width + dx;
                    let cover = stamps.covers[stamp.covers as usize + column * quad.height() + dy];
                    (cover, Colours::Stamped(start as u32), &stamps.pixels[start..])
                } else if quad.shape == Quad::LIGHT {
                    (Cover { solid: 0, partial: open }, Colours::Lit(index), &scratch[..])
                } else {
                    (shade_open(frame, quad, [dx, dy], open, scratch), Colours::Shaded(index), &scratch[..])
                };
                let (at, solid) = (row * frame.size[0] as usize + x, cover.solid & open);
                if solid != 0 {
                    copy(solid, from, &mut self.pixels[at..]);
                    near[row] |= solid << shift;
                    far[row] |= solid >> 1 >> (63 - shift);
                    copied += solid.count_ones() as usize;
                }
                if cover.partial & open != 0 {
                    self.pending_blends.push(PendingBlend { chosen: cover.partial & open, at: at as u32, colours });
                }
            }
        }
        copied
    }

    /// Blends what was left, from back to front.
    fn blend_veils(&mut self, frame: Frame<'_>, stamps: &Stamps, top: usize, scratch: &mut [u32; STRIP]) {
        let width = frame.size[0] as usize;
        // Which strip of which light is at hand. Rows of pixels that share a row of texels share it too.
        let (mut light, mut at_hand) = ([0; STRIP], None);
        while let Some(PendingBlend { chosen, at, colours }) = self.pending_blends.pop() {
            let place = |index: u32| {
                let (quad, x, y) = (&frame.quads[index as usize], at as usize % width, top + at as usize / width);
                (quad, [x - usize::from(quad.bounds[0]), y - usize::from(quad.bounds[1])])
            };
            let to = &mut self.pixels[at as usize..];
            match colours {
                Colours::Stamped(start) => blend(chosen, &stamps.pixels[start as usize..], to),
                Colours::Shaded(index) => {
                    let (quad, offset) = place(index);
                    shade(quad, frame.pages, offset, &mut scratch[..STRIP - chosen.leading_zeros() as usize]);
                    blend(chosen, scratch, to);
                }
                Colours::Lit(index) => {
                    let (quad, [dx, dy]) = place(index);
                    let strip =
                        Some((index, dx, quad.start[1].wrapping_add(quad.down[1].wrapping_mul(dy as i32)) >> 16));
                    if std::mem::replace(&mut at_hand, strip) != strip {
                        shade(quad, frame.pages, [dx, dy], &mut light);
                    }
                    multiply(chosen, &light, to);
                }
            }
        }
    }
}

/// Shades a strip of `quad` from its first `open` pixel to its last, and returns the cover of those.
fn shade_open(frame: Frame<'_>, quad: &Quad, [dx, dy]: [usize; 2], open: u64, scratch: &mut [u32; STRIP]) -> Cover {
    let first = open.trailing_zeros() as usize;
    let pixels = &mut scratch[first..STRIP - open.leading_zeros() as usize];
    shade(quad, frame.pages, [dx + first, dy], pixels);
    if is_flat(quad) {
        let one = Cover::of(&pixels[..1]);
        return Cover { solid: one.solid * open, partial: one.partial * open };
    }
    let cover = Cover::of(pixels);
    Cover { solid: cover.solid << first, partial: cover.partial << first }
}
