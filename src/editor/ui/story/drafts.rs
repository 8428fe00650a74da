//! What a box holds beyond its field's text, such as a row that is not filled in yet.

use eframe::egui::{Id, Ui};
use std::any::Any;
use std::collections::HashMap;

/// A value for each box that is being shown: those of the last frame, and those of this.
#[derive(Default)]
pub struct Kept([HashMap<Id, Box<dyn Any>>; 2]);

/// A field's text, taken apart.
pub struct Draft<T> {
    pub value: T,
    id: Id,
    /// The text that it stands for. Just after a change, that is whatever the form makes of it.
    seen: Option<String>,
}

impl Kept {
    /// What was kept under `id` in the last frame.
    pub fn take<T: 'static>(&mut self, id: Id) -> Option<T> {
        self.0[0].remove(&id)?.downcast().ok().map(|value| *value)
    }

    /// Keeps `value` for the next frame.
    pub fn keep<T: 'static>(&mut self, id: Id, value: T) {
        self.0[1].insert(id, Box::new(value));
    }

    /// The draft under `id`, unless something else, such as an undo, has changed its `text`.
    pub fn resume<T: 'static>(&mut self, id: Id, text: &str) -> Option<Draft<T>> {
        let draft = self.take::<Draft<T>>(id).filter(|draft| draft.seen.as_ref().is_none_or(|seen| seen == text))?;
        Some(Draft::new(id, text, draft.value))
    }

    /// Keeps `draft`, and gives `text` what it has come to, if it has been `changed`.
    pub fn hand_back<T: 'static>(&mut self, ui: &Ui, mut draft: Draft<T>, text: &mut String, changed: Option<String>) {
        if let Some(changed) = changed.filter(|changed| changed != text) {
            (*text, draft.seen) = (changed, None);
            ui.ctx().request_repaint();
        }
        self.keep(draft.id, draft);
    }

    /// Forgets what was not kept in this frame.
    pub fn end_frame(&mut self) {
        self.0[0] = std::mem::take(&mut self.0[1]);
    }
}

impl<T> Draft<T> {
    /// `text` as `value`, for the box `id`.
    pub fn new(id: Id, text: &str, value: T) -> Draft<T> {
        Draft { value, id, seen: Some(text.to_owned()) }
    }
}
