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
    /// game's own, or else the start page
    world: Option<PathBuf>,
}

/// Opens the editor.
pub(super) fn run(game: Game, args: Args) -> Result<ExitCode> {
    let game = super::beside(game, args.world.as_deref());
    // A game may name its world from its assets folder.
    let real =
        |path: &std::path::Path| files::locate(path).filter(|found| found.is_file()).unwrap_or_else(|| path.to_owned());
    let own = || game.own_world().map(|(path, _)| real(path));
    let named = args.world.or_else(own);
    let path = named.clone().unwrap_or_else(|| USUAL_NAME.into());
    open(game, &path, named.is_none() && !path.exists()).map(|()| ExitCode::SUCCESS)
}

#[cfg(all(feature = "editor", not(target_arch = "wasm32")))]
use crate::editor::run as open;

/// Has cargo build the game again with the editor, if cargo started it and its package has a feature for that.
#[cfg(not(all(feature = "editor", not(target_arch = "wasm32"))))]
fn open(_: Game, _: &std::path::Path, _: bool) -> Result<()> {
    use super::FULL_FEATURE;
    use crate::{base::Error, formats::toml::Document};
    use std::env;

    let has_feature = |manifest: &std::ffi::OsString| {
        let manifest = std::fs::read_to_string(manifest).ok().and_then(|text| Document::parse(&text).ok());
        let brings_editor = |feature: &str| feature.ends_with("/default") || feature.ends_with("/editor");
        manifest.is_some_and(|it| {
            it.root()
                .list(&["features", FULL_FEATURE])
                .iter()
                .any(|feature| feature.as_text().is_some_and(brings_editor))
        })
    };
    // A second try would end as the first did.
    const TRIED: &str = "ADVENTURE_BUILT_FOR_EDIT";
    let manifest = env::var_os("CARGO_MANIFEST_PATH").filter(has_feature).filter(|_| env::var_os(TRIED).is_none());
    let Some((_cargo, _manifest)) = env::var_os("CARGO").zip(manifest) else {
        return Err(Error::new("this game was built without the `editor` feature; turn that on to edit its worlds"));
    };
    // Elsewhere cargo cannot replace a program that is running.
    #[cfg(unix)]
    if let Some(program) = env::current_exe().ok().as_deref().and_then(std::path::Path::file_name) {
        use std::os::unix::process::CommandExt;
        eprintln!("Building the game with the editor. The first time, that takes some minutes.");
        let mut command = std::process::Command::new(_cargo);
        command.env(TRIED, "1").args(["run", "--features", FULL_FEATURE, "--manifest-path"]).arg(_manifest);
        command.arg("--bin").arg(program).args((!cfg!(debug_profile)).then_some("--release"));
        let error = command.arg("--").args(env::args_os().skip(1)).exec();
        eprintln!("warning: cargo cannot be started: {error}");
    }
    Err(Error::new(format!("this build has no editor; use `cargo run --features {FULL_FEATURE} -- edit`")))
}
