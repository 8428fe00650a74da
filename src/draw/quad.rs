//! A finished frame: quads in device pixels, and the rules that turn them into a picture.
//!
//! The CPU rasteriser and the GPU shader both follow these rules. Every colour is `0xAARRGGBB` in
//! sRGB bytes with premultiplied alpha, and is blended as it is, never converted to linear light.
//!
//! The target starts as [`Frame::background`]. Then each quad in turn paints every pixel `(x, y)`
//! within its `bounds`, with `dx = x - bounds[0]` and `dy = y - bounds[1]` as whole numbers:
//!
//! ```text
//! if shape == CIRCLE:
//!     distance = length(start / 256.0 + (dx, dy))
//!     [outer, inner] = across / 256.0
//!     texel = white * (clamp(outer + 0.5 - distance, 0, 1) - clamp(inner + 0.5 - distance, 0, 1))
//! else:
//!     [u, v] = (start + dx * across + dy * down) >> 16          in wrapping i32
//!     if u < 0 or v < 0 or u >= source[2] or v >= source[3]: paint nothing
//!     texel = if shape == SOLID { white } else { page[source[0] + u, source[1] + v] }
//!
//! colour = texel * tint                                         channel by channel, alpha too
//! colour.rgb += (colour.a - colour.rgb) * flash / 255
//! pixel = if shape == LIGHT { pixel * colour } else { colour + pixel * (1 - colour.a) }
//! ```
//!
//! Flips, turns, scale and clipping are all folded into those numbers, so a quad is always a level
//! rectangle inside the target. Texels are chosen in whole numbers, so two renderers differ only
//! in how they round colours.

use super::Page;
use bytemuck::{Pod, Zeroable};
use std::ops::Range;

/// One texel, in the units of [`Quad::start`].
pub(super) const TEXEL: i32 = 1 << 16;

/// One pixel, in the units that a circle is measured in.
pub(super) const CIRCLE_PIXEL: f32 = 256.0;

/// One rectangle of the target, and how to paint it. It is 48 bytes with no padding.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub(crate) struct Quad {
    /// Left, top, right and bottom in device pixels; the last two are outside. Never empty.
    pub bounds: [u16; 4],
    /// The left, top, width and height of the texels that it may show.
    pub source: [u16; 4],
    /// Where in the source its top left pixel lies, in 65,536ths of a texel.
    pub start: [i32; 2],
    /// How far that moves with each pixel to the right.
    pub across: [i32; 2],
    /// How far that moves with each pixel down.
    pub down: [i32; 2],
    /// What the texels are multiplied by.
    pub tint: u32,
    /// How far toward white it is, from 0 to 255.
    pub flash: u8,
    /// [`Quad::TEXTURE`], [`Quad::SOLID`], [`Quad::CIRCLE`] or [`Quad::LIGHT`].
    pub shape: u8,
    /// The page that a textured quad reads.
    pub page: u16,
}

impl Quad {
    /// Shows texels of a page.
    pub const TEXTURE: u8 = 0;
    /// Shows its tint alone.
    pub const SOLID: u8 = 1;
    /// Shows a disc or a ring with a smooth edge.
    pub const CIRCLE: u8 = 2;
    /// Multiplies what is behind it by texels of a page. It is never turned, and has a batch of its own.
    pub const LIGHT: u8 = 3;

    /// Its width in device pixels.
    #[inline]
    pub fn width(&self) -> usize {
        usize::from(self.bounds[2] - self.bounds[0])
    }

    /// Its height in device pixels.
    #[inline]
    pub fn height(&self) -> usize {
        usize::from(self.bounds[3] - self.bounds[1])
    }
}

/// A run of quads that read at most one page: one draw call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Batch {
    /// The index of the page in [`Frame::pages`], which always exists.
    pub page: usize,
    /// The run, as indices into [`Frame::quads`].
    pub quads: Range<u32>,
}

/// All that a renderer needs to show what was drawn.
#[derive(Clone, Copy)]
pub(crate) struct Frame<'a> {
    /// The target's width and height in device pixels.
    pub size: [u32; 2],
    /// What every pixel starts as.
    pub background: u32,
    /// The quads, from back to front.
    pub quads: &'a [Quad],
    /// The same quads, in runs.
    pub batches: &'a [Batch],
    /// The textures. There is at least one.
    pub pages: &'a [Page],
}
