//! What the settings screen looks like.

use super::screen::{Cell, LINES, Line, SLOTS, Target, VISIBLE_ROWS};
use super::{Channel, Settings, SettingsScreen};
use crate::base::Vec2;
use crate::draw::{Align, Canvas};
use crate::platform::input::{Bindings, Device};
use crate::session::page::{CHOSEN, FAINT, HIGHLIGHT, PLAIN, Page, shortened};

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
            page.clickable(Target::Line(index).entry(), 10.0, y - 2.0, Vec2::new(220.0, 16.0));
            let (label, value) = match line {
                Line::Volume(channel) => {
                    let percent = settings.volumes.get(channel);
                    for notch in 0..10 {
                        let fill = if notch * 10 < percent { color } else { HIGHLIGHT };
                        page.rect(100.0 + 9.0 * f32::from(notch), y + 2.0, Vec2::new(7.0, 8.0), fill);
                    }
                    for level in 0..=10 {
                        page.clickable(
                            Target::Volume(index, level).entry(),
                            90.0 + 9.0 * f32::from(level),
                            y - 2.0,
                            Vec2::new(9.0, 16.0),
                        );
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
        page.text("< Back", 10.0, 8.0, Align::Left, FAINT);
        page.clickable(Target::Back.entry(), 4.0, 4.0, Vec2::new(56.0, 20.0));
        page.text("Keyboard and mouse", left(1), 24.0, Align::Centre, FAINT);
        page.text("Gamepad", left(3), 24.0, Align::Centre, FAINT);
        page.rect(left(2) - 1.0, 26.0, Vec2::new(1.0, 144.0), HIGHLIGHT);

        let rows = bindings.rows();
        let first = cell.first_visible(rows.len());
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
                page.clickable(
                    Target::Cell(Cell { row: index - first, column }).entry(),
                    left(column),
                    y,
                    Vec2::new(COLUMN, 13.0),
                );
                if chosen {
                    page.rect(left(column), y, Vec2::new(COLUMN, 13.0), HIGHLIGHT);
                }
                page.text(&shortened(&name, 12), left(column) + COLUMN / 2.0, y, Align::Centre, color);
            }
        }
    }
}
