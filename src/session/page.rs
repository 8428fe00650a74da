//! A panel over the game, for the screens that are not part of it: the settings, the slots and questions.

use crate::base::{Color, Rect, Vec2};
use crate::draw::{Align, Canvas, Image, TextStyle};

/// The view that a page is laid out for. In another it is scaled to fit.
const LAYOUT: Vec2 = Vec2::new(384.0, 216.0);

pub(crate) const PLAIN: Color = Color::rgb(226, 228, 240);
pub(crate) const CHOSEN: Color = Color::rgb(255, 214, 102);
pub(crate) const FAINT: Color = Color::rgb(139, 146, 176);
pub(crate) const HIGHLIGHT: Color = Color::rgba(255, 255, 255, 34);

/// Draws in the layout's pixels.
pub(crate) struct Page<'a> {
    canvas: &'a mut Canvas,
    origin: Vec2,
    scale: f32,
}

impl<'a> Page<'a> {
    /// Dims the game, and draws a panel of `size` in the middle. Places then count from its top left.
    pub fn open(canvas: &'a mut Canvas, size: Vec2, title: &str, hint: &str) -> Self {
        canvas.forget_clickables();
        canvas.rect(Vec2::ZERO, canvas.size(), Color::rgba(8, 8, 16, 170));
        let mut page = Page::beside(canvas, Vec2::ZERO, size);
        page.text(title, size.x / 2.0, 8.0, Align::Centre, CHOSEN);
        page.text(hint, size.x / 2.0, size.y - 20.0, Align::Centre, FAINT);
        page
    }

    /// Draws just a panel, whose middle is `offset` from the view's.
    pub fn beside(canvas: &'a mut Canvas, offset: Vec2, size: Vec2) -> Self {
        let view = canvas.size();
        let scale = (view.x / LAYOUT.x).min(view.y / LAYOUT.y);
        // Letters are sharp only at a whole scale, which is worth a narrower margin.
        let fits = size.x + 2.0 * offset.x.abs() <= view.x && size.y + 2.0 * offset.y.abs() <= view.y;
        let scale = if scale < 1.0 && fits { 1.0 } else { scale };
        let origin = (view - size * scale) / 2.0 + offset * scale;
        // A panel lets a little through, and the menu that opened this one would show.
        canvas.rect(origin + Vec2::splat(2.0), size * scale - Vec2::splat(4.0), Color::BLACK);
        canvas.panel(origin, size * scale);
        Page { canvas, origin, scale }
    }

    /// Writes a line of text.
    pub fn text(&mut self, text: &str, x: f32, y: f32, align: Align, color: Color) {
        let style = TextStyle::new(color).with_align(align).with_scale(self.scale);
        // Letters leave more room below than above, so one pixel down centres them in a line.
        self.canvas.text_with(text, self.origin + Vec2::new(x, y + 1.0) * self.scale, style);
    }

    /// Fills a rectangle.
    pub fn rect(&mut self, x: f32, y: f32, size: Vec2, color: Color) {
        let area = self.area(x, y, size);
        self.canvas.rect(area.top_left, area.size, color);
    }

    /// Draws `image`, which `name` stands for, as large as fits in a rectangle.
    pub fn image(&mut self, name: &str, image: &Image, x: f32, y: f32, room: Vec2) {
        let whole = Vec2::new(image.width() as f32, image.height() as f32);
        let size = whole * (room.x / whole.x).min(room.y / whole.y);
        let area = self.area(x + (room.x - size.x) / 2.0, y + (room.y - size.y) / 2.0, size);
        self.canvas.draw_image(name, image, area);
    }

    /// Has a click in a rectangle choose `entry`.
    pub fn clickable(&mut self, entry: usize, x: f32, y: f32, size: Vec2) {
        self.canvas.clickable(entry, self.area(x, y, size));
    }

    /// A rectangle of the page in the view's pixels.
    fn area(&self, x: f32, y: f32, size: Vec2) -> Rect {
        Rect::new(self.origin + Vec2::new(x, y) * self.scale, size * self.scale)
    }
}

/// `text` in at most `most` letters.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    if text.chars().count() <= most { text.to_owned() } else { text.chars().take(most - 1).chain(['.']).collect() }
}
