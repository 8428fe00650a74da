//! Scripts, conditions, dialogue, walks and translations.

use super::editor::Editor;
use super::screen::Board;
use crate::editor::model::Subject;
use eframe::egui::{self, Response, Ui};

/// What it keeps between frames.
#[derive(Default)]
pub struct Story {}

impl Editor {
    /// The page of all the game's words, in each language.
    pub fn words_page(&mut self, _ui: &mut Ui) {}

    /// A script of `subject`, in the whole width of a form.
    pub fn script_box(&mut self, ui: &mut Ui, _subject: &Subject, text: &mut String) {
        ui.add(egui::TextEdit::multiline(text).desired_width(f32::INFINITY));
    }

    /// A condition, in the whole width.
    pub fn condition_box(&mut self, ui: &mut Ui, _subject: &Subject, text: &mut String) {
        ui.add(egui::TextEdit::singleline(text).desired_width(f32::INFINITY));
    }

    /// Words for the dialogue box, in the whole width.
    pub fn speech_box(&mut self, ui: &mut Ui, _subject: &Subject, text: &mut String) {
        ui.add(egui::TextEdit::multiline(text).desired_width(f32::INFINITY));
    }

    /// How a monster gets about, in the whole width.
    pub fn movement_box(&mut self, ui: &mut Ui, _subject: &Subject, text: &mut String) {
        ui.add(egui::TextEdit::singleline(text).desired_width(f32::INFINITY));
    }

    /// How a person gets about, in the whole width.
    pub fn stroll_box(&mut self, ui: &mut Ui, _subject: &Subject, text: &mut String) {
        ui.add(egui::TextEdit::singleline(text).desired_width(f32::INFINITY));
    }

    /// A column and a row, beside its name.
    pub fn spot_box(&mut self, ui: &mut Ui, _subject: &Subject, spot: &mut [f64; 2]) {
        spot.iter_mut().for_each(|along| _ = ui.add(egui::DragValue::new(along)));
    }

    /// The spots that `subject` goes to in turn, in the whole width.
    pub fn route_box(&mut self, ui: &mut Ui, subject: &Subject, route: &mut Vec<[f64; 2]>) {
        route.iter_mut().for_each(|spot| self.spot_box(ui, subject, spot));
    }

    /// Whether the pointer on the screen is this part's, and not the tools'.
    pub fn story_takes_pointer(&mut self, _ui: &Ui, _screen: &Response, _board: Board) -> bool {
        false
    }

    /// Draws walks and patrols over the screen.
    pub fn story_over_screen(&mut self, _ui: &mut Ui, _screen: &Response, _board: Board) {}

    /// Shows this part's dialogs.
    pub fn story_frame(&mut self, _ctx: &egui::Context) {}
}
