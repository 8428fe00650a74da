//! Text, in the built-in font or a game's own.

mod built_in;
mod font;
mod style;
mod wrap;

pub(super) use font::Fonts;
pub use style::{Align, TextStyle};
pub use wrap::wrap_text;

use super::shapes::INK;
use super::viewport::snap;
use super::{Canvas, Placement};
use crate::base::{Color, Vec2};
use font::{Face, Glyph};

impl Canvas {
    /// Writes `text` in the built-in font, whose letters are 6 pixels wide and 12 high.
    /// `\n` starts a new line.
    pub fn text(&mut self, text: &str, top_left: Vec2, color: Color) {
        self.text_with(text, top_left, TextStyle::new(color));
    }

    /// Writes `text` as `style` says. `at` is on the top of the first line: at its left end, its
    /// middle or its right end, by the style's alignment.
    pub fn text_with(&mut self, text: &str, at: Vec2, style: TextStyle) {
        let Some(face) = Face::of(&style, &self.library).filter(|_| at.is_finite()) else { return };
        let [x, y] = self.viewport.point(at);
        if style.shadow {
            let distance = self.viewport.length(face.shadow_distance()).max(1);
            let color = Color { a: style.color.a, ..INK };
            self.write(text, [x + distance, y + distance], &face, &TextStyle { color, ..style });
        }
        self.write(text, [x, y], &face, &style);
    }

    /// The width and height that `text` takes in `style`, its shadow aside.
    pub fn text_size(&self, text: &str, style: TextStyle) -> Vec2 {
        let Some(face) = Face::of(&style, &self.library) else { return Vec2::ZERO };
        let (_, height) = face.baseline_and_height();
        let add_line = |size: Vec2, line: &str| Vec2::new(size.x.max(face.width(line)), size.y + height);
        wrap::lines(text, style.wrap, &face).fold(Vec2::ZERO, add_line)
    }

    /// Writes from the device pixel `anchor`. Letters snap relative to it, so moving text keeps its shape.
    fn write(&mut self, text: &str, anchor: [i64; 2], face: &Face, style: &TextStyle) {
        let (baseline, height) = face.baseline_and_height();
        let placement = Placement { tint: style.color, ..Placement::default() };
        let (viewport, margin) = (self.viewport, self.viewport.length(2.0 * height));
        let near = |at: i64, axis: usize| at + margin >= viewport.clip[axis] && at - margin <= viewport.clip[axis + 2];
        for (row, line) in wrap::lines(text, style.wrap, face).enumerate() {
            let y = anchor[1] + viewport.length(row as f32 * height + baseline);
            if !near(y, 1) {
                continue;
            }
            let indent = match style.align {
                Align::Left => 0.0,
                Align::Centre => face.width(line) / 2.0,
                Align::Right => face.width(line),
            };
            for (letter, start, _) in face.places(line) {
                let x = anchor[0] - viewport.length(indent) + viewport.length(start);
                let library = &mut self.library;
                let glyph = near(x, 0).then(|| library.fonts.glyph(face, letter, viewport.scale, &mut library.atlas));
                let Some(Glyph { picture, offset, zoom }) = glyph.flatten() else { continue };
                let [width, height] = picture.size().map(|texels| snap(f64::from(texels) * zoom).max(1));
                let (left, top) = (x + snap(offset[0] * zoom), y + snap(offset[1] * zoom));
                self.lay(picture, picture.whole(), [left, top, left + width, top + height], &placement);
            }
        }
    }
}
