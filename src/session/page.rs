//! A panel over the game, for the screens that are not part of it: the settings, the slots and questions.

use crate::base::{Color, Rect, Vec2};
use crate::draw::{Align, Canvas, Image, TextStyle, ThemeColors};
use std::ops::Range;

/// The view that a page is laid out for. In another it is scaled to fit.
const LAYOUT: Vec2 = Vec2::new(384.0, 216.0);

/// The height of a line, in the layout's pixels. The letters of a taller font are made to fit.
const LINE: f32 = 14.0;

/// One of the theme's colours.
pub(crate) type Ink = fn(&ThemeColors) -> Color;
pub(crate) const PLAIN: Ink = |colors| themed_or(colors, colors.text, Color::rgb(226, 228, 240));
pub(crate) const CHOSEN: Ink = |colors| themed_or(colors, colors.chosen, Color::rgb(255, 214, 102));
pub(crate) const FAINT: Ink = |colors| colors.faint;
pub(crate) const HIGHLIGHT: Ink = ThemeColors::highlight;

/// `themed`, or the `usual` colour of a page in a game that has no `colors` of its own.
fn themed_or(colors: &ThemeColors, themed: Color, usual: Color) -> Color {
    if *colors == ThemeColors::default() { usual } else { themed }
}

/// Draws in the layout's pixels.
pub(crate) struct Page<'a> {
    canvas: &'a mut Canvas,
    origin: Vec2,
    scale: f32,
    width: f32,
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
        let (view, scale) =
            (canvas.size(), Page::scale(canvas, size + Vec2::new(offset.x.abs(), offset.y.abs()) * 2.0));
        let origin = (view - size * scale) / 2.0 + offset * scale;
        // A panel lets a little through, and the menu that opened this one would show.
        canvas.rect(origin + Vec2::splat(2.0), size * scale - Vec2::splat(4.0), Color::BLACK);
        canvas.panel_round(origin, size * scale);
        Page { canvas, origin, scale, width: size.x }
    }

    /// How large a page of `size` is drawn: as the player wants their text, as far as the view has room.
    fn scale(canvas: &Canvas, size: Vec2) -> f32 {
        let view = canvas.size();
        let scale = (view.x / LAYOUT.x).min(view.y / LAYOUT.y);
        // Letters are sharp only at a whole scale, which is worth a narrower margin.
        let scale = if scale < 1.0 && size.x <= view.x && size.y <= view.y { 1.0 } else { scale };
        let room = view - Vec2::splat(2.0 * canvas.panel_rim());
        let most = canvas.whole_scale((room.x / size.x).min(room.y / size.y));
        (scale * canvas.text_scale()).min(most.max(scale))
    }

    /// How tall a page of this `width` can be, in its own pixels, and keep its words as large as the player wants them.
    pub fn room(canvas: &Canvas, width: f32) -> f32 {
        (canvas.size().y - 2.0 * canvas.panel_rim()) / Page::scale(canvas, Vec2::new(width, 1.0))
    }

    /// The rows to list on a page of `width`, of `count` that are `row` high and have `round` pixels above and below.
    /// With large text, that is as many about the `chosen` one as fit.
    pub fn window(canvas: &Canvas, width: f32, [row, round]: [f32; 2], count: usize, chosen: usize) -> Range<usize> {
        let room = if canvas.text_scale() > 1.0 { ((Page::room(canvas, width) - round) / row) as usize } else { count };
        let room = room.max(2).min(count);
        let first = first_visible(chosen, count, room);
        first..first + room
    }

    /// The canvas, for what a page has no method for.
    pub fn canvas(&mut self) -> &mut Canvas {
        self.canvas
    }

    /// Writes a line of text, small enough to stay on the page.
    pub fn text(&mut self, text: &str, x: f32, y: f32, align: Align, ink: Ink) {
        let width = match align {
            Align::Left => self.width - x - 8.0,
            Align::Centre => 2.0 * x.min(self.width - x) - 16.0,
            Align::Right => x - 8.0,
        };
        self.write(text, Vec2::new(x, y), width, self.style(align, ink));
    }

    /// The style of its words.
    pub fn style(&self, align: Align, ink: Ink) -> TextStyle {
        TextStyle::new(ink(&self.canvas.colors())).with_align(align).with_scale(self.scale)
    }

    /// Writes a line of text in `style`, small enough to fit in `width`.
    pub fn write(&mut self, text: &str, at: Vec2, width: f32, style: TextStyle) {
        // Letters leave more room below than above, so the line's box begins a pixel above them.
        self.canvas.label(text, self.origin + at * self.scale, style, Vec2::new(width, LINE) * self.scale);
    }

    /// Writes `text` in the middle of the page from `y` down, on lines of `width`.
    pub fn paragraph(&mut self, text: &str, y: f32, width: f32, ink: Ink) {
        let style = self.style(Align::Centre, ink).with_wrap(width * self.scale);
        self.canvas.text_with(text, self.origin + Vec2::new(self.width / 2.0, y + 1.0) * self.scale, style);
    }

    /// Draws the mark that there are more lines below, or else `above`, on the line at `y`.
    pub fn more(&mut self, x: f32, y: f32, above: bool) {
        self.canvas.more(self.origin + Vec2::new(x, y + LINE / 2.0) * self.scale, above);
    }

    /// Fills a rectangle.
    pub fn rect(&mut self, x: f32, y: f32, size: Vec2, ink: Ink) {
        let area = self.area(x, y, size);
        self.canvas.rect(area.top_left, area.size, ink(&self.canvas.colors()));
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

/// The first of so many `rows` that is listed while `chosen` is, if there is `room` for so many.
pub(crate) fn first_visible(chosen: usize, rows: usize, room: usize) -> usize {
    chosen.saturating_sub(room / 2).min(rows.saturating_sub(room))
}

/// `text` in at most `most` letters.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    if text.chars().count() <= most { text.to_owned() } else { text.chars().take(most - 1).chain(['.']).collect() }
}
