//! What the settings screen looks like.

use super::screen::{Cell, LINES, Line, SLOTS};
use super::{Channel, Settings, SettingsScreen};
use crate::base::{Color, Vec2};
use crate::draw::{Align, Canvas, TextStyle};
use crate::platform::input::{Bindings, Device};

/// The view that the screen is laid out for. In another it is scaled to fit.
const LAYOUT: Vec2 = Vec2::new(384.0, 216.0);
/// How many actions are listed at once.
const VISIBLE_ROWS: usize = 10;

const PLAIN: Color = Color::rgb(226, 228, 240);
const CHOSEN: Color = Color::rgb(255, 214, 102);
const FAINT: Color = Color::rgb(139, 146, 176);
const HIGHLIGHT: Color = Color::rgba(255, 255, 255, 34);

/// Draws in the layout's pixels.
struct Page<'a> {
    canvas: &'a mut Canvas,
    origin: Vec2,
    scale: f32,
}

impl<'a> Page<'a> {
    /// Dims the game, and draws a panel of `size` in the middle. Places then count from its top left.
    fn open(canvas: &'a mut Canvas, size: Vec2, title: &str, hint: &str) -> Self {
        let view = canvas.size();
        let scale = (view.x / LAYOUT.x).min(view.y / LAYOUT.y);
        let origin = (view - size * scale) / 2.0;
        canvas.rect(Vec2::ZERO, view, Color::rgba(8, 8, 16, 170));
        // A panel lets a little through, and the menu that opened this one would show.
        canvas.rect(origin + Vec2::splat(2.0), size * scale - Vec2::splat(4.0), Color::BLACK);
        canvas.panel(origin, size * scale);
        let mut page = Page { canvas, origin, scale };
        page.text(title, size.x / 2.0, 8.0, Align::Centre, CHOSEN);
        page.text(hint, size.x / 2.0, size.y - 20.0, Align::Centre, FAINT);
        page
    }

    /// Writes a line of text.
    fn text(&mut self, text: &str, x: f32, y: f32, align: Align, color: Color) {
        let style = TextStyle::new(color).with_align(align).with_scale(self.scale);
        // Letters leave more room below than above, so one pixel down centres them in a line.
        self.canvas.text_with(text, self.origin + Vec2::new(x, y + 1.0) * self.scale, style);
    }

    /// Fills a rectangle.
    fn rect(&mut self, x: f32, y: f32, size: Vec2, color: Color) {
        self.canvas.rect(self.origin + Vec2::new(x, y) * self.scale, size * self.scale, color);
    }
}

impl SettingsScreen {
    /// Draws it over whatever `canvas` holds.
    pub(crate) fn draw(&self, canvas: &mut Canvas, settings: &Settings) {
        match self.cell {
            Some(cell) => self.draw_controls(canvas, cell, &settings.bindings),
            None => self.draw_lines(canvas, settings),
        }
    }

    /// What to press, or what the last press did.
    fn hint(&self) -> String {
        let [confirm, clear, back] = if self.by_pad { ["South", "North", "East"] } else { ["Enter", "Delete", "Esc"] };
        match (&self.notice, self.cell, self.asking) {
            (Some(notice), ..) => notice.clone(),
            (_, Some(cell), true) if SLOTS[cell.column].0 == Device::Pad => "Press a button on the pad".to_owned(),
            (_, Some(_), true) => "Press a key or a mouse button".to_owned(),
            (_, Some(_), false) => format!("{confirm}: change   {clear}: clear   {back}: back"),
            (_, None, true) => format!("{confirm}: yes, reset   {back}: no"),
            (_, None, false) if matches!(LINES[self.line], Line::Volume(_)) => {
                format!("Left, Right: change   {back}: back")
            }
            (_, None, false) => format!("{confirm}: choose   {back}: back"),
        }
    }

    /// Draws the first page.
    fn draw_lines(&self, canvas: &mut Canvas, settings: &Settings) {
        let mut page = Page::open(canvas, Vec2::new(240.0, 168.0), "SETTINGS", &self.hint());
        for (index, line) in LINES.into_iter().enumerate() {
            let (y, chosen) = (28.0 + 16.0 * index as f32, index == self.line);
            let color = if chosen { CHOSEN } else { PLAIN };
            if chosen {
                page.rect(10.0, y - 1.0, Vec2::new(220.0, 14.0), HIGHLIGHT);
            }
            let (label, value) = match line {
                Line::Volume(channel) => {
                    let percent = settings.volumes.get(channel);
                    for notch in 0..10 {
                        let fill = if notch * 10 < percent { color } else { HIGHLIGHT };
                        page.rect(100.0 + 9.0 * f32::from(notch), y + 2.0, Vec2::new(7.0, 8.0), fill);
                    }
                    let label = match channel {
                        Channel::Master => "Volume",
                        Channel::Music => "Music",
                        Channel::Effects => "Effects",
                    };
                    (label, format!("{percent}%"))
                }
                Line::FullScreen => ("Full screen", if settings.full_screen { "On" } else { "Off" }.to_owned()),
                Line::Controls => ("Controls", ">".to_owned()),
                Line::Reset if self.asking => ("Reset every setting?", String::new()),
                Line::Reset => ("Reset", String::new()),
                Line::Back => ("Back", String::new()),
            };
            page.text(label, 16.0, y, Align::Left, color);
            page.text(&value, 224.0, y, Align::Right, color);
        }
    }

    /// Draws the controls page.
    fn draw_controls(&self, canvas: &mut Canvas, cell: Cell, bindings: &Bindings) {
        const COLUMN: f32 = 74.0;
        let left = |column: usize| 76.0 + COLUMN * column as f32;
        let mut page = Page::open(canvas, Vec2::new(380.0, 200.0), "CONTROLS", &self.hint());
        page.text("Keyboard and mouse", left(1), 24.0, Align::Centre, FAINT);
        page.text("Gamepad", left(3), 24.0, Align::Centre, FAINT);
        page.rect(left(2) - 1.0, 26.0, Vec2::new(1.0, 144.0), HIGHLIGHT);

        let rows = bindings.rows();
        let first = cell.row.saturating_sub(VISIBLE_ROWS / 2).min(rows.len().saturating_sub(VISIBLE_ROWS));
        if rows.len() > VISIBLE_ROWS {
            let share = 130.0 / rows.len() as f32;
            page.rect(373.0, 40.0 + share * first as f32, Vec2::new(2.0, share * VISIBLE_ROWS as f32), FAINT);
        }
        for (index, row) in rows.iter().enumerate().skip(first).take(VISIBLE_ROWS) {
            let y = 40.0 + 13.0 * (index - first) as f32;
            page.text(&shortened(&row.label, 11), 10.0, y, Align::Left, if index == cell.row { CHOSEN } else { FAINT });
            for (column, (device, slot)) in SLOTS.into_iter().enumerate() {
                let chosen = cell == Cell { row: index, column };
                let (name, color) = match bindings.controls(row.action, device).get(slot) {
                    _ if chosen && self.asking => ("press...".to_owned(), CHOSEN),
                    Some(control) => (control.name().replace("Numpad", "Num"), if chosen { CHOSEN } else { PLAIN }),
                    None => ("-".to_owned(), FAINT),
                };
                if chosen {
                    page.rect(left(column), y, Vec2::new(COLUMN, 13.0), HIGHLIGHT);
                }
                page.text(&shortened(&name, 12), left(column) + COLUMN / 2.0, y, Align::Centre, color);
            }
        }
    }
}

/// `text` in at most `most` letters.
fn shortened(text: &str, most: usize) -> String {
    if text.chars().count() <= most { text.to_owned() } else { text.chars().take(most - 1).chain(['.']).collect() }
}
