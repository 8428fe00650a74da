//! Making the game for the desktop or the web.

use super::editor::Editor;
use eframe::egui::{self, Ui};

/// What it keeps between frames.
#[derive(Default)]
pub struct Export {}

impl Editor {
    /// Its buttons on the tool bar, from right to left.
    pub fn export_bar(&mut self, _ui: &mut Ui) {}

    /// Follows an export, and shows its progress.
    pub fn export_frame(&mut self, _ctx: &egui::Context) {}
}
