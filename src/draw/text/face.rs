//! The fonts that a text is written in, each standing in for the one before it.

use super::font::{Font, Glyph};
use super::marks::ICON;
use super::{TextStyle, built_in};
use crate::draw::library::Library;
use std::sync::Arc;

/// The width and height of a built-in letter, and the rows above its baseline.
const CELL: [f32; 2] = [built_in::CELL[0] as f32, built_in::CELL[1] as f32];
const ASCENT: f32 = 9.0;

/// Some fonts at one scale. A letter that none of them has is the built-in font's.
#[derive(Clone)]
pub(in crate::draw) struct Face {
    fonts: Option<Arc<[Font]>>,
    scale: f32,
    /// The distance from the top of a line to where its letters are measured from, and to the next line.
    line: (f32, f32),
    /// How many times its own size the built-in font is among them.
    stand_in: f32,
    /// Whether a text's icons take room.
    has_icons: bool,
}

impl Default for Face {
    /// The built-in font.
    fn default() -> Self {
        Face { fonts: None, scale: 1.0, line: (0.0, CELL[1]), stand_in: 1.0, has_icons: false }
    }
}

impl Face {
    /// That of a theme's `fonts`. Its lines are as high as the tallest needs.
    pub fn of_theme(fonts: Vec<Font>) -> Face {
        let tallest = fonts.iter().map(Font::line).reduce(|a, b| if b.1 > a.1 { b } else { a });
        let Some(line) = tallest else { return Face::default() };
        Face { fonts: Some(fonts.into()), line, stand_in: (line.1 / CELL[1]).round(), ..Face::default() }
    }

    /// The face that `style` asks for, unless its size is nonsense.
    pub(super) fn of(style: &TextStyle, library: &Library) -> Option<Face> {
        let themes = &library.dress.face;
        let own = style.font.and_then(|(name, pixels)| Font::named(name, pixels, library)).map(|font| {
            let (line, stand_in) = (font.own_line(), font.size / CELL[1]);
            let fonts: Vec<Font> = [font].into_iter().chain(themes.fonts().iter().cloned()).collect();
            Face { fonts: Some(fonts.into()), line, stand_in, ..Face::default() }
        });
        let face = Face { scale: style.scale, has_icons: style.marks, ..own.unwrap_or_else(|| themes.clone()) };
        let size = face.stand_in * face.scale;
        (size.is_finite() && size > 0.0).then_some(face)
    }

    /// Its fonts, the built-in one aside.
    fn fonts(&self) -> &[Font] {
        self.fonts.as_deref().unwrap_or_default()
    }

    /// The first font that has `letter`.
    fn font_of(&self, letter: char) -> Option<&Font> {
        self.fonts().iter().find(|font| font.has(letter))
    }

    /// Whether `letter` would show as a box.
    pub fn lacks(&self, letter: char) -> bool {
        !is_blank(letter) && self.font_of(letter).is_none() && !built_in::has(letter)
    }

    /// Whether `letter` would be the built-in font's, among the letters of a game's own.
    pub fn borrows(&self, letter: char) -> bool {
        self.fonts.is_some() && !is_blank(letter) && self.font_of(letter).is_none() && built_in::has(letter)
    }

    /// The distance from the top of a line to where its letters are measured from, and to the next line.
    pub fn baseline_and_height(&self) -> (f32, f32) {
        (self.line.0 * self.scale, self.line.1 * self.scale)
    }

    /// How far the shadow lies to the right and below.
    pub(super) fn shadow_distance(&self) -> f32 {
        self.fonts().first().map_or(1.0, Font::pixel) * self.scale
    }

    /// Each letter of `line`, with where it starts and ends.
    pub(super) fn places(&self, line: &str) -> impl Iterator<Item = (char, f32, f32)> {
        line.chars().scan((0.0, ' '), |(pen, previous), letter| {
            let kerning = self.font_of(letter).map_or(0.0, |font| font.kerning(*previous, letter));
            let start = *pen + kerning * self.scale;
            (*pen, *previous) = (start + self.advance(letter) * self.scale, letter);
            Some((letter, start, *pen))
        })
    }

    /// The width of `line`.
    pub(super) fn width(&self, line: &str) -> f32 {
        self.places(line).last().map_or(0.0, |(_, _, end)| end)
    }

    /// How far `letter` moves the pen, at a scale of 1.
    fn advance(&self, letter: char) -> f32 {
        match self.font_of(letter) {
            _ if letter == '\t' => 4.0 * self.advance(' '),
            _ if letter == ICON && self.has_icons => self.line.1 + 1.0,
            _ if is_silent(letter) || is_accent(letter) => 0.0,
            Some(font) => font.advance(letter),
            None if matches!(letter, '\u{a0}' | '\u{202f}') => self.advance(' '),
            None => CELL[0] * self.stand_in,
        }
    }

    /// The picture of `letter` when a view pixel is `scale` device pixels, unless it is blank.
    pub(super) fn glyph(&self, letter: char, scale: f64, library: &mut Library) -> Option<Glyph> {
        let scale = scale * f64::from(self.scale);
        if is_blank(letter) {
            return None;
        } else if let Some(font) = self.font_of(letter) {
            return library.fonts.glyph(font, letter, scale, &mut library.atlas);
        }
        let left = if is_accent(letter) { -CELL[0] } else { 0.0 };
        // Among a game's own letters, a built-in one stands on their baseline.
        let top = if self.fonts.is_some() { -ASCENT } else { 0.0 };
        let glyph = library.fonts.built_in_glyph(letter, &mut library.atlas)?;
        Some(Glyph { offset: [left.into(), top.into()], zoom: scale * f64::from(self.stand_in), ..glyph })
    }
}

/// Whether `letter` has no picture.
fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || is_silent(letter)
}

/// Whether `letter` only steers other programs, and has no width or picture.
fn is_silent(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// Whether `letter` is an accent that sits on the letter before it.
fn is_accent(letter: char) -> bool {
    matches!(letter, '\u{300}'..='\u{36f}')
}
