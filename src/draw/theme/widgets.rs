//! The parts that boxes and menus are laid out with, whatever their font, language and size of text.

use crate::base::{Color, Rect, Vec2};
use crate::draw::{Align, Canvas, Look, TextStyle};

/// The width of the built-in panel's frame.
const FRAME: u32 = 3;

impl Canvas {
    /// How large the player wants the words of boxes and menus: 1 unless they have chosen otherwise.
    pub fn text_scale(&self) -> f32 {
        let (wanted, zoom) = (self.comfort.text_size, self.viewport.scale as f32);
        // A pixel font is even only where its pixels are whole.
        if wanted != 1.0 && zoom >= 2.0 { (wanted * zoom).round() / zoom } else { wanted }
    }

    /// The style of words on a panel: at the player's size, with marks, and with a shadow unless the panel is light.
    pub fn panel_style(&self, color: Color) -> TextStyle {
        TextStyle::new(color).with_scale(self.text_scale()).with_shadow(!self.colors().is_light()).with_marks(true)
    }

    /// The height of a line of the theme's font, at the player's size.
    pub fn line_height(&self) -> f32 {
        self.library.dress.face.baseline_and_height().1 * self.text_scale()
    }

    /// `style`, made smaller if `text` needs that to fit in `room`.
    pub fn fitted(&self, text: &str, mut style: TextStyle, room: Vec2) -> TextStyle {
        let zoom = self.viewport.scale as f32;
        for _ in 0..24 {
            let size = self.text_size(text, style);
            if size.x <= room.x + 0.01 && size.y <= room.y + 0.01 {
                break;
            }
            // The next smaller scale at which a letter's pixels are whole, unless that is much smaller.
            let (whole, scale) = (((style.scale() * zoom - 0.01).ceil() - 1.0) / zoom, style.scale());
            style = style.with_scale(if whole >= scale * 0.7 { whole } else { (scale * 0.92).max(whole) });
        }
        style
    }

    /// Writes `text` in the middle of a line that is as high as `room`, and no wider than that.
    pub(crate) fn label(&mut self, text: &str, at: Vec2, style: TextStyle, room: Vec2) {
        let style = self.fitted(text, style, room);
        self.text_with(text, at + Vec2::new(0.0, ((room.y - self.text_size(text, style).y) / 2.0).floor()), style);
    }

    /// The largest scale up to `scale` at which a pixel is a whole number of device pixels, where that is not far off.
    pub(crate) fn whole_scale(&self, scale: f32) -> f32 {
        let zoom = self.viewport.scale as f32;
        Some((scale * zoom + 0.01).floor() / zoom).filter(|&whole| whole > scale * 0.75).unwrap_or(scale)
    }

    /// How much wider the frame of the theme's panel is than the three pixels of the built-in one.
    pub fn panel_rim(&self) -> f32 {
        let border = self.library.dress.panel.map_or([0; 4], |panel| panel.border);
        // A wide border is mostly paper, and is wide for the sake of its corners.
        border.into_iter().fold(FRAME, u32::max).min(12) as f32 - FRAME as f32
    }

    /// Draws a panel round a box that was laid out for the built-in one, larger by its [rim](Self::panel_rim).
    pub fn panel_round(&mut self, top_left: Vec2, size: Vec2) {
        let rim = Vec2::splat(self.panel_rim());
        self.panel(top_left - rim, size + rim * 2.0);
    }

    /// Draws the `ground` of a few words that lie over the game, or else the theme's panel, as opaque as that.
    pub(crate) fn plate(&mut self, area: Rect, ground: Color) {
        match self.library.dress.panel.zip(self.viewport.edges(area.grown(self.panel_rim() + FRAME as f32))) {
            Some((panel, edges)) => self.nine_slice(panel, edges, Color { a: ground.a, ..Color::WHITE }),
            None => self.rect(area.top_left, area.size, ground),
        }
    }

    /// Whether the theme has a panel of its own.
    pub(crate) fn has_own_panel(&self) -> bool {
        self.library.dress.panel.is_some()
    }

    /// Draws the ground of an entry on a panel: lit and outlined if it is `chosen`, and else sunk.
    pub fn entry(&mut self, area: Rect, chosen: bool) {
        let colors = self.colors();
        let [sunk, lit] = match colors.is_light() {
            true => [Color::BLACK.faded(0.1), colors.highlight()],
            false => [Color::BLACK.faded(0.25), colors.chosen.faded(0.14)],
        };
        self.rect(area.top_left, area.size, if chosen { lit } else { sunk });
        if chosen {
            self.outline(area.top_left, area.size, colors.chosen);
        }
    }

    /// Draws the theme's cursor, which points to the right.
    pub fn cursor(&mut self, centre: Vec2) {
        let skin = self.skin().clone();
        let sprite = if skin.cursor.is_empty() { "icons/cursor" } else { &skin.cursor };
        self.sprite_with(sprite, centre, Look::new().with_scale(self.text_scale()));
    }

    /// The room that the cursor takes before an entry.
    pub(crate) fn cursor_room(&mut self) -> f32 {
        let skin = self.skin().clone();
        let width = if skin.cursor.is_empty() { 0.0 } else { self.sprite_size(&skin.cursor).x };
        ((width + 3.0).max(12.0) * self.text_scale()).round()
    }

    /// Draws the mark which says that there is more, below or else `above`.
    pub(crate) fn more(&mut self, centre: Vec2, above: bool) {
        let skin = self.skin().clone();
        let sprite = if skin.more.is_empty() { "icons/more" } else { &skin.more };
        self.sprite_with(sprite, centre, Look::new().with_flip_y(above));
    }

    /// Draws `sprite` in the middle of `area`, at `scale` or as much less as makes it fit.
    pub(crate) fn sprite_within(&mut self, sprite: &str, area: Rect, scale: f32, look: Look) {
        let size = self.sprite_size(sprite);
        let size = size * scale.min(area.size.x / size.x).min(area.size.y / size.y);
        self.sprite_over(sprite, Rect::new(area.centre() - size / 2.0, size), look);
    }

    /// Writes a few words whose last line is centred under `at`, at the player's size. If `at` is in view,
    /// all of them are.
    pub(crate) fn floating_words(&mut self, text: &str, mut at: Vec2, color: Color) {
        let (view, style) = (self.visible(), TextStyle::new(color).with_align(Align::Centre).with_shadow(true));
        let style = style.with_scale(self.text_scale()).with_wrap(view.size.x - 4.0);
        let size = self.text_size(text, style);
        at.y -= (size.y - self.text_size(text, style.with_scale(1.0).with_wrap(f32::INFINITY)).y).max(0.0);
        if view.grown(size.y).contains(at) {
            let half = Vec2::new(size.x / 2.0 + 1.0, 0.0);
            at = at.min(view.bottom_right() - half - Vec2::new(0.0, size.y)).max(view.top_left + half);
        }
        self.text_with(text, at, style);
    }

    /// The picture of a touch button of `size` with `label` on it, at three pixels for each. It ends the frame.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub(crate) fn button_face(&mut self, label: &str, size: Vec2) -> crate::draw::Image {
        let (skin, wanted) = (self.skin().clone(), self.library.dress.wanted.clone().unwrap_or_default());
        let border = self.library.dress.panel.map_or(FRAME as f32, |_| self.panel_rim() + FRAME as f32);
        self.set_sidebar(0);
        self.begin([size.x as u32 * 3, size.y as u32 * 3], size, Color::TRANSPARENT, 0.0);
        self.dress(&skin, &wanted);
        self.panel(Vec2::ZERO, size);
        let (room, style) = (size - Vec2::splat(2.0 * border), self.panel_style(self.colors().text));
        let style = style.with_align(Align::Centre).with_scale(1.0);
        let longest = self.translated(label).split(' ').map(|word| self.text_size(word, style).x).fold(0.0, f32::max);
        let style = style.with_scale((room.x / longest).min(1.0)).with_wrap(room.x);
        let style = self.fitted(label, style, room);
        self.text_with(label, Vec2::new(size.x, size.y + 2.0 - self.text_size(label, style).y) / 2.0, style);
        self.to_image()
    }
}
