//! The built-in font: Spleen 6x12, by Frederic Cambus.

use crate::base::Color;
use crate::draw::Image;
use spleen_font::{FONT_6X12, PSF2Font};

/// The width and height of every letter.
pub(super) const CELL: [u32; 2] = [6, 12];

/// A letter's pixels: a byte for each row, with the leftmost pixel in the top bit.
type Rows = [u8; CELL[1] as usize];

/// The box that stands in for a letter that the font lacks.
const UNKNOWN: Rows = [0, 0xf8, 0x88, 0x88, 0x88, 0x88, 0x88, 0x88, 0xf8, 0, 0, 0];

/// The picture of `letter`, in white.
pub(super) fn picture(letter: char) -> Image {
    let rows = spleen(letter).unwrap_or(UNKNOWN);
    let lit = |i: u32| rows[(i / CELL[0]) as usize] & (0x80 >> (i % CELL[0])) != 0;
    let pixels = (0..CELL[0] * CELL[1]).map(|i| if lit(i) { Color::WHITE } else { Color::TRANSPARENT });
    Image::from_pixels(CELL[0], CELL[1], pixels)
}

/// The font's own pixels for `letter`, if it has any.
fn spleen(letter: char) -> Option<Rows> {
    let glyph = PSF2Font::new(FONT_6X12).ok()?.glyph_for_utf8(letter.encode_utf8(&mut [0; 4]).as_bytes())?;
    let mut rows = Rows::default();
    for (row, pixels) in rows.iter_mut().zip(glyph) {
        *row = pixels.enumerate().map(|(x, lit)| u8::from(lit) << (7 - x)).sum();
    }
    (rows != Rows::default()).then_some(rows)
}
