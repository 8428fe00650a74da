//! The game's own pictures, sounds and fonts.

mod hearing;
mod layers;
mod previews;

pub use previews::Previews;

use super::editor::Editor;
use crate::editor::model::keys::Kind;
use eframe::egui::{self, Ui};

/// What it keeps between frames.
#[derive(Default)]
pub struct Art {
    pub hearing: Option<hearing::Hearing>,
    /// What [`Editor::ask_for_asset`] has brought in, until a field takes it.
    added: Option<(Kind, String)>,
}

impl Editor {
    /// The sprites (sheets, and each `SHEET/ANIMATION`), sounds or fonts that there are, and whether each is the game's own.
    pub fn asset_names(&mut self, kind: Kind) -> Vec<(String, bool)> {
        self.previews().shelf.names(kind)
    }

    /// Draws the sprite `name` to fit `rect`, playing its animation if `moving`.
    pub fn paint_sprite(&mut self, ui: &Ui, name: &str, rect: egui::Rect, moving: bool) {
        if ui.is_rect_visible(rect) {
            self.previews().paint(ui, name, [0, 0], rect, moving);
        }
    }

    /// What is shown of the project's assets.
    pub fn previews(&mut self) -> &mut Previews {
        self.pictures.previews(&self.project.assets())
    }

    /// The page.
    pub fn art_page(&mut self, _ui: &mut Ui) {}

    /// Shows the sprite, sound, font or tileset called `name` on the page.
    pub fn choose_asset(&mut self, _kind: Kind, _name: &str) {}

    /// Asks for a file of this kind to copy into the project, or of any kind.
    pub fn ask_for_asset(&mut self, _kind: Option<Kind>) {}

    /// The name of what was last added after [`Editor::ask_for_asset`] with a kind. It is given once.
    pub fn take_added_asset(&mut self) -> Option<(Kind, String)> {
        self.art.added.take()
    }

    /// Takes the files that were dropped on the window, and shows this part's dialogs.
    pub fn art_frame(&mut self, ctx: &egui::Context) {
        self.go_on_hearing(ctx);
    }

    /// Its entries of the View menu.
    pub fn art_menu(&mut self, _ui: &mut Ui) {}
}
