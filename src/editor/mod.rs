//! The world editor.

mod model;
mod ui;

use crate::base::Result;
use crate::formats::storage::Folder;
use crate::game::Game;
use std::path::Path;

/// Edits the world at `path` with the types of `game`, in a window, until that is closed. It may begin `from_start`, the page
/// that offers new and recent games.
pub(crate) fn run(game: Game, path: &Path, from_start: bool) -> Result<()> {
    let drafts = Folder::Data.of(game.title()).map(|folder| folder.join("drafts"));
    let drafts = drafts.inspect_err(|error| eprintln!("warning: unsaved work will not outlive a crash: {error}")).ok();
    let mut app = ui::App::new(game, path, drafts);
    if from_start {
        app.show_start();
    }
    if let Err(error) = crate::platform::check_display() {
        // With no window to show it in, what is wrong with the file matters more.
        return Err(app.failure().cloned().unwrap_or(error));
    }
    app.failure().inspect(|error| eprintln!("error: {error}"));
    ui::open(app)
}
