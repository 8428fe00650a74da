//! How text is shown.

use crate::base::Color;

/// Which part of each line of text is at the position given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Align {
    /// Its left end.
    #[default]
    Left,
    /// Its middle.
    #[doc(alias = "Center")]
    Centre,
    /// Its right end.
    Right,
}

/// How [`Canvas::text_with`](crate::Canvas::text_with) shows text.
///
/// ```
/// # use adventure::{Align, Canvas, Color, TextStyle, Vec2};
/// # fn draw(canvas: &mut Canvas) {
/// let title = TextStyle::new(Color::WHITE).with_align(Align::Centre).with_scale(2.0).with_shadow(true);
/// canvas.text_with("You win!", Vec2::new(canvas.size().x / 2.0, 40.0), title);
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct TextStyle {
    pub(super) color: Color,
    pub(super) align: Align,
    pub(super) scale: f32,
    pub(super) shadow: bool,
    pub(super) wrap: f32,
    pub(super) font: Option<(&'static str, f32)>,
    pub(super) marks: bool,
    pub(super) translated: bool,
}

impl TextStyle {
    /// Plain text in the theme's font, or else in the built-in one, whose letters are 6 pixels wide and 12 high.
    pub const fn new(color: Color) -> Self {
        let (shadow, marks, translated) = (false, false, true);
        TextStyle { color, align: Align::Left, scale: 1.0, shadow, wrap: f32::INFINITY, font: None, marks, translated }
    }

    /// Puts the left end, the middle or the right end of each line at the position given.
    pub const fn with_align(self, align: Align) -> Self {
        TextStyle { align, ..self }
    }

    /// Makes it `scale` times as large. Whole numbers suit the built-in font best.
    pub const fn with_scale(self, scale: f32) -> Self {
        TextStyle { scale, ..self }
    }

    /// Puts a dark shadow under it, so that it can be read on any background.
    pub const fn with_shadow(self, shadow: bool) -> Self {
        TextStyle { shadow, ..self }
    }

    /// Breaks lines between words so that none is wider than `width` pixels, whatever the scale.
    pub const fn with_wrap(self, width: f32) -> Self {
        TextStyle { wrap: width, ..self }
    }

    /// Uses the font `NAME.ttf` or `NAME.otf` from the assets folder, at a size of `pixels`.
    /// One that is missing or broken is reported once, and the theme's font stands in.
    pub const fn with_font(self, name: &'static str, pixels: f32) -> Self {
        TextStyle { font: Some((name, pixels)), ..self }
    }

    /// Gives it another colour.
    pub const fn with_color(self, color: Color) -> Self {
        TextStyle { color, ..self }
    }

    /// Follows the marks in the text: `[color=red]these words[/color]` and `[icon=SPRITE]`.
    /// [`View::words`](crate::View::words) fills in those that name an item or a control.
    pub const fn with_marks(self, marks: bool) -> Self {
        TextStyle { marks, ..self }
    }

    /// Turns translation off, as for a name that the player has typed, or on, as it is by default.
    pub const fn with_translation(self, translated: bool) -> Self {
        TextStyle { translated, ..self }
    }

    /// How many times as large it is.
    pub(crate) const fn scale(&self) -> f32 {
        self.scale
    }
}

impl Default for TextStyle {
    fn default() -> Self {
        TextStyle::new(Color::WHITE)
    }
}
