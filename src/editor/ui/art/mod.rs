//! The game's own pictures, sounds and fonts.

mod adding;
mod animations;
mod choosing;
mod hearing;
mod layers;
mod lights;
mod page;
mod previews;
mod removing;
mod sheet_view;
mod slicer;
mod stamps;
mod tile;
mod tilesets;
mod widgets;

pub use previews::Previews;
pub use sheet_view::SheetView;
pub use widgets::swatch;

use super::editor::{Editor, Page};
use super::style;
use crate::editor::model::keys::Kind;
use eframe::egui::{self, Ui};
use std::path::PathBuf;

/// What it keeps between frames.
#[derive(Default)]
pub struct Art {
    pub hearing: Option<hearing::Hearing>,
    /// Whether the screen is shown in its own light.
    pub lit: bool,
    /// What the page shows.
    pub chosen: Option<(Kind, String)>,
    /// What the page listed in the last frame, and what its list is searched for.
    listed: Vec<(Kind, String)>,
    search: String,
    /// Whether the list is to scroll to what is chosen.
    reveal: bool,
    view: SheetView,
    slicer: slicer::Slicer,
    marker: tilesets::Marker,
    choosing: Option<choosing::Choosing>,
    adding: Option<adding::Adding>,
    removing: Option<removing::Removing>,
    /// The folder that files were last added from.
    pub folder: Option<PathBuf>,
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

    /// Shows the sprite, sound, font, tileset or tile called `name` on the page.
    pub fn choose_asset(&mut self, kind: Kind, name: &str) {
        self.tools.release(&mut self.project.document);
        let source = self.current().0;
        (self.art.slicer, self.art.marker) = Default::default();
        self.art.search.clear();
        let own = self.previews().shelf.find(kind, name).map(|(name, _)| name.clone());
        self.art.chosen = Some(match (kind, source.tileset_of(name), name.rsplit_once('/')) {
            (Kind::Tile, Some(tileset), _) => {
                self.art.marker.tile = Some(name.to_owned());
                (Kind::Tileset, tileset.to_owned())
            }
            (Kind::Sprite, _, Some((sheet, animation))) if own.is_none() => {
                self.art.slicer.animation = animation.to_owned();
                (kind, self.previews().shelf.find(kind, sheet).map_or(sheet, |(name, _)| name).to_owned())
            }
            _ => (kind, own.unwrap_or_else(|| name.to_owned())),
        });
        (self.page, self.art.reveal) = (Page::Art, true);
    }

    /// The name of what was last added after [`Editor::ask_for_asset`] with a kind. It is given once.
    pub fn take_added_asset(&mut self) -> Option<(Kind, String)> {
        self.art.added.take()
    }

    /// Takes the files that were dropped on the window, and shows this part's dialogs.
    pub fn art_frame(&mut self, ctx: &egui::Context) {
        self.pictures.set_setting(self.project.document.source(), self.project.document.screen());
        self.go_on_hearing(ctx);
        self.take_dropped_files(ctx);
        self.choosing_dialog(ctx);
        self.arrivals_dialog(ctx);
        self.removing_dialog(ctx);
        self.drop_lost_brush();
        if let Some(why) = self.tools.spared.take() {
            self.notice = Some((why, style::DOUBTFUL));
        }
    }

    /// Its entries of the View menu.
    pub fn art_menu(&mut self, ui: &mut Ui) {
        ui.checkbox(&mut self.art.lit, "Show lights").on_hover_text(lights::TIP);
    }
}
