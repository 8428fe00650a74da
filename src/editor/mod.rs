//! The world editor.

mod model;
mod ui;

use crate::base::{Error, Result};
use crate::formats::storage::Folder;
use crate::game::Game;
use eframe::egui::ViewportBuilder;
use std::path::Path;

/// Edits the world at `path` with the types of `game`, in a window, until that is closed.
pub(crate) fn run(game: Game, path: &Path) -> Result<()> {
    let drafts = Folder::Data.of(game.title()).map(|folder| folder.join("drafts"));
    let drafts = drafts.inspect_err(|error| eprintln!("warning: unsaved work will not outlive a crash: {error}")).ok();
    let app = ui::App::new(game, path, drafts);
    if let Err(error) = crate::platform::check_display() {
        // With no window to show it in, what is wrong with the file matters more.
        return Err(app.failure().cloned().unwrap_or(error));
    }
    app.failure().inspect(|error| eprintln!("error: {error}"));
    let viewport = ViewportBuilder::default().with_inner_size([1280.0, 780.0]).with_min_inner_size([1000.0, 560.0]);
    let options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    eframe::run_native("Adventure editor", options, Box::new(|_| Ok(Box::new(app)))).map_err(|cause| {
        Error::new(match cause {
            eframe::Error::WinitEventLoop(_) => {
                "the editor cannot open a window, since the display does not answer".into()
            }
            _ => format!("the editor cannot open its window, which needs a graphics driver: {cause}"),
        })
    })
}
