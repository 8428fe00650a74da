//! Quads that come up again and again, kept ready scaled, flipped and tinted.

use super::strip::{Cover, SLACK, STRIP, shade};
use crate::base::quick_map::QuickMap;
use crate::draw::{Page, Quad};

/// The most pixels in one stamp.
const MAX_AREA: usize = 256 * 256;
/// The most pixels in all stamps together.
const MAX_PIXELS: usize = 4 << 20;
/// The most kinds of quad to remember.
const MAX_KINDS: usize = 1 << 15;

/// Where a stamp's data starts.
#[derive(Clone, Copy)]
pub(super) struct Stamp {
    /// In [`Stamps::pixels`], where it lies row by row.
    pub pixels: u32,
    /// In [`Stamps::covers`], where it lies as one column of strips after another.
    pub covers: u32,
}

/// The stamps made so far.
#[derive(Default)]
pub(super) struct Stamps {
    /// The colours of them all.
    pub pixels: Vec<u32>,
    /// The covers of their strips.
    pub covers: Vec<Cover>,
    /// By all of a quad but its position. One that has been seen only once has no stamp yet.
    known: QuickMap<[u64; 6], Option<Stamp>>,
    /// The sum of the revisions of the pages that they were made from.
    revision: u64,
}

impl Stamps {
    /// Between frames, starts afresh if the pages have changed or there is no more room.
    pub fn tidy(&mut self, pages: &[Page]) {
        let revision = pages.iter().filter(|page| !page.is_light()).map(Page::revision).sum();
        if revision != self.revision || self.pixels.len() >= MAX_PIXELS || self.known.len() >= MAX_KINDS {
            self.revision = revision;
            self.pixels.clear();
            self.covers.clear();
            self.known.clear();
        }
    }

    /// The stamp of `quad`, if it is worth having one.
    #[inline]
    pub fn get(&mut self, quad: &Quad, pages: &[Page]) -> Option<Stamp> {
        let (width, height) = (quad.width(), quad.height());
        if matches!(quad.shape, Quad::SOLID | Quad::LIGHT) || width * height > MAX_AREA {
            return None;
        }
        let key = bytemuck::cast(Quad { bounds: [0, 0, width as u16, height as u16], ..*quad });
        match self.known.get(&key) {
            Some(Some(stamp)) => Some(*stamp),
            _ if self.pixels.len() >= MAX_PIXELS || self.known.len() >= MAX_KINDS => None,
            seen => {
                let stamp = seen.is_some().then(|| self.make(quad, pages));
                self.known.insert(key, stamp);
                stamp
            }
        }
    }

    /// Shades all of `quad`.
    #[cold]
    fn make(&mut self, quad: &Quad, pages: &[Page]) -> Stamp {
        let (start, width, height) = (self.pixels.len(), quad.width(), quad.height());
        let stamp = Stamp { pixels: start as u32, covers: self.covers.len() as u32 };
        self.pixels.resize(start + width * height + SLACK, 0);
        let pixels = &mut self.pixels[start..start + width * height];
        pixels.chunks_mut(width).enumerate().for_each(|(dy, row)| shade(quad, pages, [0, dy], row));
        for dx in (0..width).step_by(STRIP) {
            self.covers.extend(pixels.chunks(width).map(|row| Cover::of(&row[dx..width.min(dx + STRIP)])));
        }
        stamp
    }
}
