//! The game's own pictures, sounds and fonts.

mod layers;

use super::editor::Editor;
use crate::editor::model::keys::Kind;
use eframe::egui::{self, Ui};

/// What it keeps between frames.
#[derive(Default)]
pub struct Art {}

impl Editor {
    /// The sprites (sheets, and each `SHEET/ANIMATION`), sounds or fonts that there are, and whether each is the game's own.
    pub fn asset_names(&mut self, _kind: Kind) -> Vec<(String, bool)> {
        Vec::new()
    }

    /// Draws the sprite `name` to fit `rect`, playing its animation if `moving`.
    pub fn paint_sprite(&mut self, _ui: &Ui, _name: &str, _rect: egui::Rect, _moving: bool) {}

    /// Plays the sound `name` once, in place of any that this began.
    pub fn hear(&mut self, _name: &str) {}

    /// The page.
    pub fn art_page(&mut self, _ui: &mut Ui) {}

    /// Shows the sprite, sound, font or tileset called `name` on the page.
    pub fn choose_asset(&mut self, _kind: Kind, _name: &str) {}

    /// Asks for a file of this kind to copy into the project, or of any kind.
    pub fn ask_for_asset(&mut self, _kind: Option<Kind>) {}

    /// Takes the files that were dropped on the window, and shows this part's dialogs.
    pub fn art_frame(&mut self, _ctx: &egui::Context) {}

    /// Its entries of the View menu.
    pub fn art_menu(&mut self, _ui: &mut Ui) {}
}
