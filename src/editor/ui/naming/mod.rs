//! Where names are used: flags, renaming and deleting.

use super::editor::Editor;
use super::overview::Card;
use super::screen::Board;
use crate::editor::model::keys::Kind;
use eframe::egui::{self, Response, Ui};

/// What it keeps between frames.
#[derive(Default)]
pub struct Naming {}

impl Editor {
    /// The page of flags.
    pub fn flags_page(&mut self, _ui: &mut Ui) {}

    /// The names of a `kind` that the file has anywhere, in order.
    pub fn names_in_use(&mut self, _kind: Kind) -> Vec<String> {
        Vec::new()
    }

    /// Lists what provides and what uses `name`. A click on one goes there.
    pub fn uses_list(&mut self, _ui: &mut Ui, _kind: Kind, _name: &str) {}

    /// Opens the dialog that renames `name` everywhere.
    pub fn ask_to_rename(&mut self, _kind: Kind, _name: &str) {}

    /// Deletes `name`, after saying what uses it.
    pub fn ask_to_delete(&mut self, _kind: Kind, _name: &str) {}

    /// Renames `old` everywhere, as one step.
    pub fn rename(&mut self, _kind: Kind, old: &str, new: &str) {
        self.change(|_, document| {
            document.edit_and_show("rename a screen", |it, shown| {
                it.rename_screen(old, new).map(|new| if shown == old { new } else { shown.to_owned() })
            })
        });
    }

    /// Draws the lines of flags over the screen.
    pub fn flags_over_screen(&mut self, _ui: &mut Ui, _screen: &Response, _board: Board) {}

    /// The same over the world map.
    pub fn flags_over_map(&mut self, _ui: &mut Ui, _map: &Response, _cards: &[Card]) {}

    /// Shows this part's dialogs.
    pub fn naming_frame(&mut self, _ctx: &egui::Context) {}

    /// Its entries of the View menu.
    pub fn naming_menu(&mut self, _ui: &mut Ui) {}
}
