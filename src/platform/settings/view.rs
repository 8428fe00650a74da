//! What the settings screen looks like.

use super::lines::Line;
use super::screen::{Cell, SLOTS, Target, VISIBLE_ROWS, first_visible};
use super::{Settings, SettingsScreen};
use crate::base::Vec2;
use crate::draw::{Align, Canvas};
use crate::platform::input::{Bindings, Device};
use crate::session::page::{CHOSEN, FAINT, HIGHLIGHT, PLAIN, Page, shortened};

/// The height of a line of a list, in the page's pixels.
const LINE: f32 = 16.0;
/// The room above a list's lines, for its title, and below them, for the hint.
const ABOVE: f32 = 28.0;
const BELOW: f32 = 28.0;
/// A list that would make its page taller than this scrolls.
const TALLEST: f32 = 208.0;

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
            (_, None, false) if matches!(self.chosen(), Line::Volume(_) | Line::Dial(_)) => {
                format!("Left, Right: change   {back}: back")
            }
            (_, None, false) => format!("{confirm}: choose   {back}: back"),
        }
    }

    /// Draws the list that is showing, with as many of its lines as there is room for.
    fn draw_lines(&self, canvas: &mut Canvas, settings: &Settings) {
        let lines = self.list.lines();
        let room = (((TALLEST - ABOVE - BELOW) / LINE) as usize).clamp(1, lines.len());
        let (first, bottom) = (first_visible(self.line, lines.len(), room), ABOVE + LINE * room as f32);
        let mut page = Page::open(canvas, Vec2::new(240.0, bottom + BELOW), self.list.title(), &self.hint());
        for index in first..first + room {
            self.draw_line(&mut page, index, ABOVE + LINE * (index - first) as f32, settings);
        }
        let next = Some(first + room).filter(|&next| next < lines.len());
        for (hidden, mark, y) in [(first.checked_sub(1), "^", ABOVE - LINE), (next, "v", bottom - 2.0)] {
            let Some(hidden) = hidden else { continue };
            page.text(mark, 224.0, y, Align::Right, FAINT);
            page.clickable(Target::Reveal(hidden).entry(), 200.0, y, Vec2::new(36.0, LINE - 2.0));
        }
    }

    /// Draws line number `index` of the list, with its top at `y`.
    fn draw_line(&self, page: &mut Page, index: usize, y: f32, settings: &Settings) {
        let (line, chosen) = (self.list.lines()[index], index == self.line);
        let color = if chosen { CHOSEN } else { PLAIN };
        if chosen {
            page.rect(10.0, y - 1.0, Vec2::new(220.0, LINE - 2.0), HIGHLIGHT);
        }
        page.clickable(Target::Line(index).entry(), 10.0, y - 2.0, Vec2::new(220.0, LINE));
        let label = if line == Line::Reset && self.asking { "Reset every setting?" } else { line.label() };
        page.text(label, 16.0, y, Align::Left, color);
        if let Line::Dial(dial) = line {
            page.text(&line.value(settings), 188.0, y, Align::Centre, color);
            for (up, arrow, x) in [(false, "<", 155.0), (true, ">", 221.0)] {
                let can_turn = { settings.dials }.turn(dial, up);
                page.text(arrow, x, y, Align::Centre, if can_turn { color } else { HIGHLIGHT });
                page.clickable(Target::Arrow(index, up).entry(), x - 16.0, y - 2.0, Vec2::new(32.0, LINE));
            }
        } else {
            page.text(&line.value(settings), 224.0, y, Align::Right, color);
        }
        if let Line::Volume(channel) = line {
            for level in 0..=10 {
                let x = 90.0 + 9.0 * f32::from(level);
                page.clickable(Target::Volume(index, level).entry(), x, y - 2.0, Vec2::new(9.0, LINE));
                if let Some(notch) = level.checked_sub(1) {
                    let fill = if notch * 10 < settings.volumes.get(channel) { color } else { HIGHLIGHT };
                    page.rect(x + 1.0, y + 2.0, Vec2::new(7.0, 8.0), fill);
                }
            }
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
