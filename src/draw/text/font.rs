//! Fonts: how wide each letter is, and its picture in the atlas.

use super::{TextStyle, built_in};
use crate::base::Color;
use crate::base::quick_map::QuickMap;
use crate::draw::atlas::Atlas;
use crate::draw::library::Library;
use crate::draw::{Image, Picture};
use std::cell::RefCell;
use std::sync::Arc;

/// The largest size, in device pixels, that a letter's outline is painted at. Past it, it is stretched.
const MAX_PAINTED_SIZE: f64 = 256.0;

/// How many texels of letters may pile up, as when text grows smoothly, before they are all dropped.
const MAX_TEXELS: u64 = 12_000_000;

/// A font at one size.
pub(super) struct Face {
    /// The game's font and its name, or `None` for the built-in one.
    font: Option<(&'static str, Arc<fontdue::Font>)>,
    /// The size in view pixels: the em of a game's font, or the height of a built-in letter.
    size: f32,
}

impl Face {
    /// The built-in font, `scale` times as large.
    pub fn built_in(scale: f32) -> Face {
        Face { font: None, size: built_in::CELL[1] as f32 * scale }
    }

    /// The face that `style` asks for, unless its size is nonsense.
    pub fn of(style: &TextStyle, library: &Library) -> Option<Face> {
        let own = style.font.and_then(|(name, pixels)| {
            let read = || library.source.font(name).inspect_err(|error| library.warnings.borrow_mut().report(error));
            let font =
                library.fonts.files.borrow_mut().entry(name).or_insert_with(|| read().ok().map(Arc::new)).clone();
            Some(Face { font: Some((name, font?)), size: pixels * style.scale })
        });
        Some(own.unwrap_or(Face::built_in(style.scale))).filter(|face| face.size.is_finite() && face.size > 0.0)
    }

    /// The distance from the top of a line to where its letters are measured from, and to the next line.
    pub fn baseline_and_height(&self) -> (f32, f32) {
        let Some((_, font)) = &self.font else { return (0.0, self.size) };
        let metrics = font.horizontal_line_metrics(self.size);
        metrics.map_or((self.size, self.size * 1.25), |metrics| (metrics.ascent, metrics.new_line_size))
    }

    /// How far the shadow lies to the right and below.
    pub fn shadow_distance(&self) -> f32 {
        self.size / if self.font.is_some() { 16.0 } else { built_in::CELL[1] as f32 }
    }

    /// Each letter of `line`, with where it starts and ends.
    pub fn places(&self, line: &str) -> impl Iterator<Item = (char, f32, f32)> {
        line.chars().scan((0.0, ' '), |(pen, previous), letter| {
            let kerning = self.font.as_ref().and_then(|(_, font)| font.horizontal_kern(*previous, letter, self.size));
            let start = *pen + kerning.unwrap_or(0.0);
            (*pen, *previous) = (start + self.advance(letter), letter);
            Some((letter, start, *pen))
        })
    }

    /// The width of `line`.
    pub fn width(&self, line: &str) -> f32 {
        self.places(line).last().map_or(0.0, |(_, _, end)| end)
    }

    /// How far `letter` moves the pen.
    fn advance(&self, letter: char) -> f32 {
        match &self.font {
            _ if letter == '\t' => 4.0 * self.advance(' '),
            _ if is_silent(letter) || is_accent(letter) => 0.0,
            Some((_, font)) if font.has_glyph(letter) => font.metrics(letter, self.size).advance_width,
            _ => self.size * built_in::CELL[0] as f32 / built_in::CELL[1] as f32,
        }
    }
}

/// Whether `letter` only steers other programs, and has no width or picture.
fn is_silent(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// Whether `letter` is an accent that sits on the letter before it.
fn is_accent(letter: char) -> bool {
    matches!(letter, '\u{300}'..='\u{36f}')
}

/// A letter's picture, and where it lies.
#[derive(Clone, Copy)]
pub(super) struct Glyph {
    /// Its picture, in white.
    pub picture: Picture,
    /// From the pen to its top left corner, in texels.
    pub offset: [f64; 2],
    /// Device pixels for each texel.
    pub zoom: f64,
}

/// The fonts that have been read, and the letters that have been painted.
#[derive(Default)]
pub(in crate::draw) struct Fonts {
    files: RefCell<QuickMap<&'static str, Option<Arc<fontdue::Font>>>>,
    /// By font, size in quarters of a device pixel, and letter. The built-in font has no name or size.
    glyphs: QuickMap<(&'static str, u32, char), Option<Glyph>>,
    texels: u64,
}

impl Fonts {
    /// Whether so many letters have been painted that it is time to start afresh.
    pub fn is_overgrown(&self) -> bool {
        self.texels > MAX_TEXELS
    }

    /// The picture of `letter` when a view pixel is `scale` device pixels, unless it is blank.
    pub(super) fn glyph(&mut self, face: &Face, letter: char, scale: f64, atlas: &mut Atlas) -> Option<Glyph> {
        if letter.is_whitespace() || is_silent(letter) {
            return None;
        }
        let size = f64::from(face.size) * scale;
        let mut pack = |image: Image, offset: [f64; 2]| {
            self.texels += u64::from(image.width() * image.height());
            Some(Glyph { picture: atlas.add(&image, image.whole()).ok()?, offset, zoom: 1.0 })
        };
        if let Some((name, font)) = face.font.as_ref().filter(|(_, font)| font.has_glyph(letter)) {
            // Outlines are painted at the size that they have on the device, so they are always sharp.
            let quarters = (size.clamp(1.0, MAX_PAINTED_SIZE) * 4.0 + 0.5) as u32;
            let glyph = self.glyphs.entry((name, quarters, letter)).or_insert_with(|| {
                let (image, offset) = paint(font, letter, quarters as f32 / 4.0)?;
                pack(image, offset)
            });
            return glyph.map(|glyph| Glyph { zoom: (size / MAX_PAINTED_SIZE).max(1.0), ..glyph });
        }
        let left = if is_accent(letter) { -f64::from(built_in::CELL[0]) } else { 0.0 };
        let glyph = self.glyphs.entry(("", 0, letter)).or_insert_with(|| pack(built_in::picture(letter), [left, 0.0]));
        // Among a game's own letters, a built-in one stands on their baseline.
        let top = if face.font.is_some() { -9.0 } else { 0.0 };
        glyph.map(|glyph| Glyph { offset: [left, top], zoom: size / f64::from(built_in::CELL[1]), ..glyph })
    }
}

/// Paints the outline of `letter`, and says where its top left corner is from the pen.
fn paint(font: &fontdue::Font, letter: char, size: f32) -> Option<(Image, [f64; 2])> {
    let metrics = font.metrics(letter, size);
    let sides = 1..=8 * MAX_PAINTED_SIZE as usize;
    if !sides.contains(&metrics.width) || !sides.contains(&metrics.height) {
        return None;
    }
    let pixels = font.rasterize(letter, size).1.into_iter().map(|coverage| Color::rgba(255, 255, 255, coverage));
    let offset = [f64::from(metrics.xmin), -f64::from(metrics.ymin) - metrics.height as f64];
    Some((Image::from_pixels(metrics.width as u32, metrics.height as u32, pixels), offset))
}
