//! Laying out the inspector's panel, line by line, and noting what can be clicked in it.

use super::Action;
use crate::base::{Color, Rect, Vec2};
use crate::draw::{Align, Canvas, TextStyle};

/// The size of a letter of the built-in font, and the space at each side of the panel.
pub(super) const LETTER: Vec2 = Vec2::new(6.0, 12.0);
pub(super) const MARGIN: f32 = 4.0;
/// How many letters a line has, and how many of them go to the name of a value.
pub(super) const COLUMNS: usize = 36;
const NAME_COLUMNS: usize = 13;
/// The width of a line, and of the panel.
pub(super) const LINE: f32 = COLUMNS as f32 * LETTER.x;
pub(super) const WIDTH: f32 = LINE + 2.0 * MARGIN;
/// The most lines of what is being typed that are shown.
const BOX_LINES: usize = 6;

pub(super) const TEXT: Color = Color::rgb(232, 234, 244);
pub(super) const DIM: Color = Color::rgb(150, 154, 178);
pub(super) const BAD: Color = Color::rgb(255, 150, 130);
/// The colour of what can be changed, and of what is on.
pub(super) const LIVE: Color = Color::rgb(140, 220, 255);
pub(super) const GROUND: Color = Color::rgb(24, 22, 38);
const RAISED: Color = Color::rgb(50, 48, 74);

/// `text` on one line of at most so many `columns`.
pub(super) fn fitted(text: &str, columns: usize) -> String {
    let letters = || text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    if letters().count() <= columns {
        letters().collect()
    } else {
        letters().take(columns - 2).chain("..".chars()).collect()
    }
}

/// The panel, while a frame of it is drawn.
pub(super) struct Panel<'a> {
    pub canvas: &'a mut Canvas,
    pointer: Option<Vec2>,
    /// The top of the next line.
    y: f32,
    /// What is left between the head and the foot.
    top: f32,
    bottom: f32,
    actions: Vec<(Rect, Action)>,
}

impl<'a> Panel<'a> {
    /// An empty one that fills `canvas`.
    pub fn new(canvas: &'a mut Canvas, pointer: Option<Vec2>) -> Self {
        canvas.rect(Vec2::ZERO, canvas.size(), GROUND);
        Panel { bottom: canvas.size().y - 2.0, canvas, pointer, y: MARGIN, top: 0.0, actions: Vec::new() }
    }

    /// What can be clicked, and where.
    pub fn into_actions(self) -> Vec<(Rect, Action)> {
        self.actions
    }

    /// Takes the next `height` of the panel. It is `None` if that is out of sight.
    pub fn next(&mut self, height: f32) -> Option<Rect> {
        self.y += height;
        let area = Rect::new(Vec2::new(MARGIN, self.y - height), Vec2::new(LINE, height));
        (self.y > self.top && area.top_left.y < self.bottom).then_some(area)
    }

    /// Has a click in `area` do `action`, and lights it under the pointer.
    pub fn clickable(&mut self, area: Rect, action: Action) {
        let (top, bottom) = (area.top_left.y.max(self.top), area.bottom_right().y.min(self.bottom));
        let area = Rect::new(Vec2::new(area.top_left.x, top), Vec2::new(area.size.x, (bottom - top).max(0.0)));
        if self.pointer.is_some_and(|pointer| area.contains(pointer)) {
            self.canvas.rect(area.top_left, area.size, Color::WHITE.faded(0.14));
        }
        self.actions.push((area, action));
    }

    /// Draws a button in `area`.
    fn button(&mut self, area: Rect, label: &str, is_on: bool, action: Action) {
        self.canvas.rect(area.top_left, area.size, if is_on { LIVE } else { RAISED });
        let style = TextStyle::new(if is_on { GROUND } else { TEXT }).with_align(Align::Centre);
        let at = area.centre() - Vec2::new(0.0, LETTER.y / 2.0);
        self.canvas.text_with(label, Vec2::new(at.x.floor(), at.y.floor()), style);
        self.clickable(area, action);
    }

    /// A line of buttons, each with whether it is on.
    pub fn buttons<const N: usize>(&mut self, buttons: [(&str, bool, Action); N]) {
        self.buttons_of(N, buttons);
    }

    /// The same in a line that has room for so `many`.
    pub fn buttons_of<'b>(&mut self, many: usize, buttons: impl IntoIterator<Item = (&'b str, bool, Action)>) {
        let Some(line) = self.next(LETTER.y + 4.0) else { return };
        let edge = |index: usize| (index as f32 * (LINE + 2.0) / many as f32).round();
        for (index, (label, is_on, action)) in buttons.into_iter().enumerate() {
            let size = Vec2::new(edge(index + 1) - edge(index) - 2.0, LETTER.y + 2.0);
            let label = fitted(label, (size.x / LETTER.x) as usize);
            self.button(Rect::new(line.top_left + Vec2::new(edge(index), 0.0), size), &label, is_on, action);
        }
    }

    /// One line, which does `action` if there is one.
    pub fn line(&mut self, text: &str, color: Color, action: Option<Action>) {
        let Some(line) = self.next(LETTER.y) else { return };
        action.into_iter().for_each(|action| self.clickable(line, action));
        self.canvas.text(&fitted(text, COLUMNS), line.top_left, color);
    }

    /// Words that wrap.
    pub fn words(&mut self, text: &str, color: Color) {
        let style = TextStyle::new(color).with_wrap(LINE);
        if let Some(area) = self.next(self.canvas.text_size(text, style).y) {
            self.canvas.text_with(text, area.top_left, style);
        }
    }

    /// A heading, with a rule after it.
    pub fn heading(&mut self, text: &str) {
        self.next(5.0);
        let Some(line) = self.next(LETTER.y + 1.0) else { return };
        let width = (text.chars().count() + 1) as f32 * LETTER.x;
        self.canvas.text(text, line.top_left, TEXT);
        self.canvas.rect(line.top_left + Vec2::new(width, 6.0), Vec2::new((LINE - width).max(0.0), 1.0), RAISED);
    }

    /// A name and its value. A click on the value does `edit`, and buttons beside it do the two `steps`.
    pub fn value(&mut self, name: &str, value: &str, edit: Option<Action>, steps: Option<[Action; 2]>) {
        let Some(line) = self.next(LETTER.y + 1.0) else { return };
        // A long name takes the room that a short value leaves.
        let room = COLUMNS - 1 - if steps.is_some() { 5 } else { 0 };
        let name = fitted(name, room.saturating_sub(value.chars().count()).max(NAME_COLUMNS));
        let indent = name.chars().count().max(NAME_COLUMNS);
        let (at, color) =
            (line.top_left + Vec2::new((indent + 1) as f32 * LETTER.x, 0.0), if edit.is_some() { LIVE } else { TEXT });
        edit.into_iter().for_each(|edit| self.clickable(line, edit));
        self.canvas.text(&name, line.top_left, DIM);
        self.canvas.text(&fitted(value, (room - indent).max(2)), at, color);
        for ((label, from_right), step) in [("-", 28.0), ("+", 13.0)].into_iter().zip(steps.into_iter().flatten()) {
            self.button(
                Rect::new(line.top_left + Vec2::new(LINE - from_right, 0.0), Vec2::new(13.0, LETTER.y)),
                label,
                false,
                step,
            );
        }
    }

    /// Words at the foot of the panel, above those that are there.
    pub fn foot(&mut self, text: &str, color: Color) {
        let style = TextStyle::new(color).with_wrap(LINE);
        self.bottom -= self.canvas.text_size(text, style).y + 1.0;
        self.canvas.text_with(text, Vec2::new(MARGIN, self.bottom.floor()), style);
    }

    /// A box there with `letters` in it, and a caret. Without one they are all selected.
    pub fn text_box(&mut self, letters: &[char], caret: Option<usize>) {
        let (lines, last) = (letters.len() / COLUMNS + 1, caret.unwrap_or(0) / COLUMNS);
        let (first, shown) = (last.saturating_sub(BOX_LINES - 1), lines.min(BOX_LINES));
        self.bottom -= shown as f32 * LETTER.y + 4.0;
        let corner = Vec2::new(MARGIN, self.bottom.floor() + 2.0);
        let at = |index: usize| {
            corner + Vec2::new((index % COLUMNS) as f32 * LETTER.x, (index / COLUMNS - first) as f32 * LETTER.y)
        };
        self.canvas.rect(corner - Vec2::new(2.0, 1.0), Vec2::new(LINE + 4.0, shown as f32 * LETTER.y + 2.0), RAISED);
        for (index, letter) in letters.iter().enumerate().skip(first * COLUMNS).take(shown * COLUMNS) {
            self.canvas.rect(at(index), LETTER, if caret.is_none() { LIVE } else { RAISED });
            self.canvas.text(&fitted(&letter.to_string(), 2), at(index), if caret.is_none() { GROUND } else { TEXT });
        }
        self.canvas.rect(at(caret.unwrap_or(0)), Vec2::new(1.0, LETTER.y), LIVE);
    }

    /// Has `draw` fill the room that is left, with so many `lines` scrolled out of it. Gives the nearest number of
    /// lines that keeps the page in sight.
    pub fn scrolled(&mut self, lines: f32, draw: impl FnOnce(&mut Self)) -> f32 {
        self.top = self.y + 2.0;
        let (room, start) = ((self.bottom - self.top).max(0.0), self.top - (lines.max(0.0) * LETTER.y).round());
        self.canvas.set_clip(Some(Rect::new(Vec2::new(0.0, self.top), Vec2::new(WIDTH, room))));
        self.y = start;
        draw(self);
        let height = self.y - start;
        if height > room {
            let corner = Vec2::new(WIDTH - 3.0, self.top + (self.top - start) / height * room);
            self.canvas.rect(corner, Vec2::new(2.0, (room * room / height).max(4.0)), DIM);
        }
        self.canvas.set_clip(None);
        lines.min((height - room) / LETTER.y).max(0.0)
    }
}
