//! The fields of any table of the file.

use super::editor::Editor;
use crate::editor::model::Subject;
use crate::editor::model::keys::Kind;
use eframe::egui::{self, Ui};

impl Editor {
    /// The fields of `subject` that are among `only`, or with none of those, all.
    pub fn form(&mut self, _ui: &mut Ui, _subject: &Subject, _only: &[&str]) {}

    /// A name of a `kind`, with a list to search. It takes the width that is available.
    pub fn name_box(&mut self, ui: &mut Ui, _kind: Kind, name: &mut String) {
        ui.add(egui::TextEdit::singleline(name).desired_width(f32::INFINITY));
    }

    /// Every name of a `kind` that can be chosen, the game's own first.
    pub fn names(&mut self, kind: Kind) -> Vec<String> {
        self.names_in_use(kind)
    }

    /// Shows the table that holds `path`: its page, or its screen with the thing selected.
    pub fn go_to(&mut self, _path: &[String]) {}
}
