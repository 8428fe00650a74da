//! Asking before a tile or a tileset goes, since that changes the screens that it is painted on.

use super::widgets;
use crate::editor::model::keys::Kind;
use crate::editor::ui::editor::Editor;
use crate::editor::ui::style;
use eframe::egui;

/// The most screens that the question names.
const MOST_NAMED: usize = 8;

/// What is about to go.
pub struct Removing {
    kind: Kind,
    name: String,
    /// The tiles that go, and the screens that have them.
    symbols: Vec<String>,
    screens: Vec<String>,
}

impl Editor {
    /// Deletes an asset, a tileset or a tile, after saying what uses it.
    pub fn ask_to_remove(&mut self, kind: Kind, name: &str) {
        let source = self.current().0;
        let symbols = match kind {
            Kind::Tile => vec![name.to_owned()],
            Kind::Tileset => source.tiles_of(name),
            _ => return self.ask_to_delete(kind, name),
        };
        let screens = source.screens_with(&symbols);
        self.art.removing = Some(Removing { kind, name: name.to_owned(), symbols, screens });
    }

    /// Shows the question, if it is being asked.
    pub(super) fn removing_dialog(&mut self, ctx: &egui::Context) {
        let Some(removing) = self.art.removing.take() else { return };
        let Removing { kind, name, symbols, screens } = &removing;
        let (answer, dismissed) = widgets::dialog(ctx, "removing tiles", 420.0, |ui| {
            ui.heading(if *kind == Kind::Tile {
                "Delete this tile?".to_owned()
            } else {
                format!("Delete {name} and its tiles?")
            });
            let more = screens.len().saturating_sub(MOST_NAMED);
            let named = screens[..screens.len() - more].join(", ");
            match (screens.len(), more) {
                (0, _) => ui.label("No map changes."),
                (_, 0) => ui.colored_label(style::DOUBTFUL, format!("Floor takes its place on {named}.")),
                _ => ui.colored_label(style::DOUBTFUL, format!("Floor takes its place on {named} and {more} more.")),
            };
            if *kind == Kind::Tileset {
                ui.colored_label(
                    style::DOUBTFUL,
                    "Its picture is deleted too, if that is in assets/tilesets and this world has no other use for it.",
                );
            }
            ui.weak("Undo brings it back.");
            let buttons = |ui: &mut egui::Ui| [ui.button("Delete it").clicked(), ui.button("Cancel").clicked()];
            ui.horizontal(buttons).inner
        });
        if answer[0] {
            let (folder, assets) = (self.project.folder().to_owned(), self.project.assets());
            self.following_brush(|editor| {
                editor.change(|_, document| match kind {
                    Kind::Tile => document.edit("delete a tile", |it, _| it.remove_tiles(symbols)),
                    _ => document
                        .edit_files("delete a tileset", |it, files| it.remove_tileset(name, files, &folder, &assets)),
                })
            });
        } else if !answer[1] && !dismissed {
            self.art.removing = Some(removing);
        }
    }
}
