//! The `edit` command.

use crate::base::Result;
use crate::formats::assets::files;
use crate::game::Game;
use std::path::PathBuf;
use std::process::ExitCode;

/// The file that is edited when neither the command nor the game names one.
const USUAL_NAME: &str = "world.toml";

/// Its flags.
#[derive(clap::Args)]
pub(super) struct Args {
    /// A world file, which is made on saving if it is new, or a Tiled or LDtk file to import; without one, the
    /// game's own
    world: Option<PathBuf>,
}

/// Opens the editor.
pub(super) fn run(game: Game, args: Args) -> Result<ExitCode> {
    let game = super::beside(game, args.world.as_deref());
    // A game may name its world from its assets folder.
    let real =
        |path: &std::path::Path| files::locate(path).filter(|found| found.is_file()).unwrap_or_else(|| path.to_owned());
    let own = || game.own_world().map(|(path, _)| real(path));
    let path = args.world.or_else(own).unwrap_or_else(|| USUAL_NAME.into());
    open(game, &path).map(|()| ExitCode::SUCCESS)
}

#[cfg(all(feature = "editor", not(target_arch = "wasm32")))]
use crate::editor::run as open;

/// Says that this build has no editor.
#[cfg(not(all(feature = "editor", not(target_arch = "wasm32"))))]
fn open(_: Game, _: &std::path::Path) -> Result<()> {
    Err(crate::base::Error::new("this game was built without the `editor` feature; turn that on to edit its worlds"))
}
