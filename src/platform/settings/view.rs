//! What the settings screen looks like.

use super::lines::Line;
use super::screen::{Cell, SLOTS, Target, VISIBLE_ROWS};
use super::{Settings, SettingsScreen};
use crate::base::Vec2;
use crate::draw::{Align, Canvas};
use crate::platform::input::{Bindings, Device};
use crate::session::page::{CHOSEN, FAINT, HIGHLIGHT, Ink, PLAIN, Page, first_visible};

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
            (_, None, false) if matches!(self.chosen(), Line::Volume(_) | Line::Dial(_) | Line::Language) => {
                format!("Left, Right: change   {back}: back")
            }
            (_, None, false) => format!("{confirm}: choose   {back}: back"),
        }
    }

    /// Draws the list that is showing, with as many of its lines as there is room for.
    fn draw_lines(&self, canvas: &mut Canvas, settings: &Settings) {
        let lines = self.lines();
        let room = (((Page::room(canvas, 240.0).min(TALLEST) - ABOVE - BELOW) / LINE) as usize).clamp(1, lines.len());
        let (first, bottom) = (first_visible(self.line, lines.len(), room), ABOVE + LINE * room as f32);
        let mut page = Page::open(canvas, Vec2::new(240.0, bottom + BELOW), self.list.title(), &self.hint());
        for index in first..first + room {
            self.draw_line(&mut page, index, ABOVE + LINE * (index - first) as f32, settings);
        }
        let next = Some(first + room).filter(|&next| next < lines.len());
        for (hidden, above, y) in [(first.checked_sub(1), true, ABOVE - LINE), (next, false, bottom - 2.0)] {
            let Some(hidden) = hidden else { continue };
            page.more(221.0, y, above);
            page.clickable(Target::Reveal(hidden).entry(), 200.0, y, Vec2::new(36.0, LINE - 2.0));
        }
    }

    /// Draws line number `index` of the list, with its top at `y`.
    fn draw_line(&self, page: &mut Page, index: usize, y: f32, settings: &Settings) {
        let (line, chosen) = (self.lines()[index], index == self.line);
        let color = if chosen { CHOSEN } else { PLAIN };
        if chosen {
            page.rect(10.0, y - 1.0, Vec2::new(220.0, LINE - 2.0), HIGHLIGHT);
        }
        page.clickable(Target::Line(index).entry(), 10.0, y - 2.0, Vec2::new(220.0, LINE));
        let label = if line == Line::Reset && self.asking { "Reset every setting?" } else { line.label() };
        let width = match line {
            Line::Volume(_) => 80.0,
            Line::Language => 90.0,
            Line::Reset | Line::Back => 208.0,
            _ => 132.0,
        };
        page.write(label, Vec2::new(16.0, y), width, page.style(Align::Left, color));
        let mut draw_arrows = |left: f32, can_turn: &dyn Fn(bool) -> bool| {
            for (up, arrow, x) in [(false, "<", left), (true, ">", 221.0)] {
                page.text(arrow, x, y, Align::Centre, if can_turn(up) { color } else { HIGHLIGHT });
                page.clickable(Target::Arrow(index, up).entry(), x - 16.0, y - 2.0, Vec2::new(32.0, LINE));
            }
        };
        if let Line::Dial(dial) = line {
            draw_arrows(155.0, &|up| { settings.dials }.turn(dial, up));
            page.write(&line.value(settings), Vec2::new(188.0, y), 58.0, page.style(Align::Centre, color));
        } else if line == Line::Language {
            draw_arrows(111.0, &|_| true);
            self.draw_language(page, Vec2::new(166.0, y), color);
        } else {
            page.write(&line.value(settings), Vec2::new(224.0, y), 74.0, page.style(Align::Right, color));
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

    /// Draws what the language calls itself, or its tag if the font lacks the letters for that.
    fn draw_language(&self, page: &mut Page, at: Vec2, color: Ink) {
        let (tag, name) = &self.languages[self.language];
        let name = if name.chars().any(|letter| page.canvas().lacks_letter(letter)) { tag } else { name };
        page.write(name, at, 100.0, page.style(Align::Centre, color).with_translation(false));
    }

    /// Draws the controls page.
    fn draw_controls(&self, canvas: &mut Canvas, cell: Cell, bindings: &Bindings) {
        const COLUMN: f32 = 74.0;
        // With large text it shows one device at a time, and fewer actions.
        let columns =
            if canvas.text_scale() > 1.0 { cell.column / 2 * 2..cell.column / 2 * 2 + 2 } else { 0..SLOTS.len() };
        let left = |column: usize| 76.0 + COLUMN * (column - columns.start) as f32;
        let (rows, width) = (bindings.rows(), left(columns.end) + 8.0);
        let first = cell.first_visible(rows.len());
        let shown = Page::window(canvas, width, [13.0, 70.0], rows.len().min(VISIBLE_ROWS), cell.row - first);
        let (top, height) = (first + shown.start, 13.0 * shown.len() as f32);
        let mut page = Page::open(canvas, Vec2::new(width, height + 70.0), "CONTROLS", &self.hint());
        page.write("< Back", Vec2::new(10.0, 8.0), 66.0, page.style(Align::Left, FAINT));
        page.clickable(Target::Back.entry(), 4.0, 4.0, Vec2::new(56.0, 20.0));
        for (device, column) in
            [("Keyboard and mouse", 1), ("Gamepad", 3)].into_iter().filter(|it| columns.contains(&it.1))
        {
            page.write(device, Vec2::new(left(column), 24.0), 2.0 * COLUMN - 4.0, page.style(Align::Centre, FAINT));
        }
        if columns.len() == SLOTS.len() {
            page.rect(left(2) - 1.0, 26.0, Vec2::new(1.0, height + 14.0), HIGHLIGHT);
        } else {
            let (mark, x) = if columns.start == 0 { (">", width - 12.0) } else { ("<", 70.0) };
            page.text(mark, x, 24.0, Align::Centre, FAINT);
        }
        if rows.len() > shown.len() {
            let share = height / rows.len() as f32;
            page.rect(width - 7.0, 40.0 + share * top as f32, Vec2::new(2.0, share * shown.len() as f32), FAINT);
        }
        for (index, row) in rows.iter().enumerate().skip(top).take(shown.len()) {
            let y = 40.0 + 13.0 * (index - top) as f32;
            let style = page.style(Align::Left, if index == cell.row { CHOSEN } else { FAINT });
            page.write(&row.label, Vec2::new(10.0, y), 66.0, style);
            for (column, (device, slot)) in SLOTS.into_iter().enumerate().filter(|it| columns.contains(&it.0)) {
                let chosen = cell == Cell { row: index, column };
                let (name, color) = match bindings.controls(row.action, device).get(slot) {
                    _ if chosen && self.asking => (page.canvas().translate("press..."), CHOSEN),
                    Some(control) => (
                        page.canvas().control(&control.name().replace("Numpad", "Num")),
                        if chosen { CHOSEN } else { PLAIN },
                    ),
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
                let style = page.style(Align::Centre, color).with_translation(false);
                page.write(&name, Vec2::new(left(column) + COLUMN / 2.0, y), COLUMN - 2.0, style);
            }
        }
    }
}
