//! Text, in the built-in font or a game's own.

mod built_in;
mod face;
mod font;
mod letter_sheet;
mod marks;
mod style;
mod wrap;

pub(super) use face::Face;
pub(super) use font::{Font, FontChoice, Fonts};
pub(crate) use marks::replace_marks;
pub use style::{Align, TextStyle};
pub use wrap::wrap_text;

use super::viewport::snap;
use super::{Canvas, Look, Placement};
use crate::base::{Color, Rect, Vec2};
use font::Glyph;
use marks::Mark;
use std::borrow::Cow;

/// A text that is ready to be drawn: in the player's language, and with its marks taken out.
pub(crate) struct Passage<'a> {
    letters: Cow<'a, str>,
    marks: Vec<(usize, Mark)>,
    face: Face,
    style: TextStyle,
}

impl Passage<'_> {
    /// Its lines.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        wrap::lines(&self.letters, self.style.wrap, &self.face, true)
    }

    /// The height of a line.
    pub fn line_height(&self) -> f32 {
        self.face.baseline_and_height().1
    }

    /// Its width and height, its shadow aside.
    pub fn size(&self) -> Vec2 {
        let add_line =
            |size: Vec2, line: &str| Vec2::new(size.x.max(self.face.width(line)), size.y + self.line_height());
        self.lines().fold(Vec2::ZERO, add_line)
    }
}

impl Canvas {
    /// Writes `text` in the theme's font, or else in the built-in one, whose letters are 6 pixels wide and 12 high.
    /// `\n` starts a new line. Words that the player's language has a translation for are shown in that.
    pub fn text(&mut self, text: &str, top_left: Vec2, color: Color) {
        self.text_with(text, top_left, TextStyle::new(color));
    }

    /// Writes `text` as `style` says. `at` is on the top of the first line: at its left end, its
    /// middle or its right end, by the style's alignment.
    pub fn text_with(&mut self, text: &str, at: Vec2, style: TextStyle) {
        if let Some(passage) = self.passage(text, style) {
            self.write(&passage, &Vec::from_iter(passage.lines()), at, 0.0, usize::MAX);
        }
    }

    /// The width and height that `text` takes in `style`, its shadow aside.
    pub fn text_size(&self, text: &str, style: TextStyle) -> Vec2 {
        self.passage(text, style).map_or(Vec2::ZERO, |passage| passage.size())
    }

    /// `text`, as `style` would show it. There is none if its size is nonsense.
    pub(crate) fn passage<'a>(&self, text: &'a str, style: TextStyle) -> Option<Passage<'a>> {
        let style = TextStyle { scale: style.scale * self.unit(), ..style };
        let face = Face::of(&style, &self.library)?;
        let (mut letters, mut marks) = (if style.translated { self.translated(text) } else { text.into() }, Vec::new());
        if style.marks && letters.contains('[') {
            let plain;
            (plain, marks) = marks::parse(&letters, &|name| self.library.dress.color_named(name, style.color));
            letters = plain.into();
        }
        Some(Passage { letters, marks, face, style })
    }

    /// Writes the first `count` letters of some `lines` of `passage` from `at`, with a `gap` between the lines.
    pub(crate) fn write(&mut self, passage: &Passage, lines: &[&str], at: Vec2, gap: f32, count: usize) {
        if !at.is_finite() {
            return;
        }
        let [x, y] = self.viewport.point(at);
        if passage.style.shadow {
            let distance = self.viewport.length(passage.face.shadow_distance()).max(1);
            let shadow = self.library.dress.colors.shadow;
            let shadow = shadow.faded(f32::from(passage.style.color.a) / 255.0);
            self.write_from(passage, lines, [x + distance, y + distance], gap, count, Some(shadow));
        }
        self.write_from(passage, lines, [x, y], gap, count, None);
    }

    /// Writes from the device pixel `anchor`. Letters snap relative to it, so moving text keeps its shape.
    fn write_from(
        &mut self,
        Passage { letters, marks, face, style }: &Passage,
        lines: &[&str],
        anchor: [i64; 2],
        gap: f32,
        mut count: usize,
        shadow: Option<Color>,
    ) {
        let (baseline, height) = face.baseline_and_height();
        let (viewport, margin) = (self.viewport, self.viewport.length(2.0 * height));
        let near = |at: i64, axis: usize| at + margin >= viewport.clip[axis] && at - margin <= viewport.clip[axis + 2];
        let (mut marks, mut color) = (marks.iter().peekable(), style.color);
        for (row, line) in lines.iter().enumerate() {
            let top = row as f32 * (height + gap);
            let y = anchor[1] + viewport.length(top + baseline);
            let indent = match style.align {
                Align::Left => 0.0,
                Align::Centre => face.width(line) / 2.0,
                Align::Right => face.width(line),
            };
            #[cfg(test)]
            if shadow.is_none() {
                let (left, top) = (anchor[0] - viewport.length(indent), anchor[1] + viewport.length(top));
                let edges = [left, top, left + viewport.length(face.width(line)), top + viewport.length(height)];
                let is_in_view = super::viewport::overlap(edges, viewport.area) == edges;
                self.library.dress.written.push((line.chars().take(count).collect(), is_in_view));
            }
            let mut offset = line.as_ptr().addr().wrapping_sub(letters.as_ptr().addr());
            for (letter, start, _) in face.places(line).take(if near(y, 1) { count } else { 0 }) {
                let (x, mut icon) = (anchor[0] - viewport.length(indent) + viewport.length(start), None);
                while let Some((at, mark)) = marks.next_if(|(at, _)| *at <= offset) {
                    match mark {
                        Mark::Color(own) => color = own.map_or(style.color, |own| Color { a: style.color.a, ..own }),
                        Mark::Icon(sprite) => icon = (*at == offset).then_some(sprite),
                    }
                }
                offset += letter.len_utf8();
                if let Some(sprite) = icon.filter(|_| shadow.is_none()) {
                    let corner = Vec2::new(x as f32, (anchor[1] + viewport.length(top)) as f32);
                    let area = Rect::new(viewport.to_view(corner) + viewport.camera, Vec2::splat(height));
                    let look = Look::new().with_tint(Color { a: style.color.a, ..Color::WHITE });
                    self.sprite_within(sprite, area, style.scale, look);
                }
                let is_shown = icon.is_none() && near(x, 0);
                let glyph = is_shown.then(|| face.glyph(letter, viewport.scale, &mut self.library));
                let Some(Glyph { picture, offset, zoom }) = glyph.flatten() else { continue };
                let [width, height] = picture.size().map(|texels| snap(f64::from(texels) * zoom).max(1));
                let (left, top) = (x + snap(offset[0] * zoom), y + snap(offset[1] * zoom));
                let placement = Placement { tint: shadow.unwrap_or(color), ..Placement::default() };
                self.lay(picture, picture.whole(), [left, top, left + width, top + height], &placement);
            }
            count = count.saturating_sub(line.chars().count());
        }
    }
}
