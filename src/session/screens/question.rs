//! Some words, and the answers to them.

use super::Deed;
use crate::base::Vec2;
use crate::draw::{Align, Canvas, TextStyle};
use crate::session::page::{CHOSEN, FAINT, HIGHLIGHT, PLAIN, Page};
use crate::sim::Choices;

/// The width of its panel, and the height of a line of it, in pixels.
const WIDTH: f32 = 220.0;
const LINE: f32 = 14.0;

/// A question, or a short menu. The cursor begins on the first answer.
#[derive(Clone)]
pub(in crate::session) struct Question {
    pub title: String,
    words: String,
    /// Each answer, and what it does.
    pub answers: Vec<(String, Vec<Deed>)>,
    /// What Pause does.
    pub(super) on_escape: Vec<Deed>,
    pub(super) cursor: Choices,
}

impl Question {
    /// One that has no answers yet.
    pub fn new(title: impl Into<String>, words: impl Into<String>) -> Self {
        let (answers, on_escape, cursor) = Default::default();
        Question { title: title.into(), words: words.into(), answers, on_escape, cursor }
    }

    /// One whose first answer does no harm, so that a press too many does none either.
    pub fn warning(title: impl Into<String>, words: impl Into<String>) -> Self {
        Question::new(title, words).with_answer("Go back", [])
    }

    /// Adds an answer.
    pub fn with_answer(mut self, label: impl Into<String>, deeds: impl Into<Vec<Deed>>) -> Self {
        self.answers.push((label.into(), deeds.into()));
        self
    }

    /// Adds the answer that Pause gives too.
    pub fn with_way_back(self, deeds: impl Into<Vec<Deed>>) -> Self {
        let on_escape: Vec<Deed> = deeds.into();
        Question { on_escape: on_escape.clone(), ..self.with_answer("Go back", on_escape) }
    }

    /// Draws it.
    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let height = canvas.text_size(&self.words, TextStyle::default().with_wrap(WIDTH - 24.0)).y;
        let top = 26.0 + height + if self.words.is_empty() { 0.0 } else { 6.0 };
        let mut page =
            Page::open(canvas, Vec2::new(WIDTH, top + LINE * self.answers.len() as f32 + 10.0), &self.title, "");
        page.paragraph(&self.words, 24.0, WIDTH - 24.0, FAINT);
        for (index, (label, _)) in self.answers.iter().enumerate() {
            let (y, row, chosen) =
                (top + LINE * index as f32, Vec2::new(WIDTH - 20.0, LINE), index == self.cursor.selected());
            if chosen {
                page.rect(10.0, y, row, HIGHLIGHT);
            }
            page.clickable(index, 10.0, y, row);
            page.text(label, WIDTH / 2.0, y, Align::Centre, if chosen { CHOSEN } else { PLAIN });
        }
    }
}
