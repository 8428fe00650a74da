//! The `play` command.

use crate::base::Result;
use crate::game::{Game, Session};
use crate::platform::{self, PlayOptions, Renderer};
use std::path::PathBuf;
use std::process::ExitCode;

/// Its flags.
#[derive(clap::Args)]
pub(super) struct Args {
    /// A world file, a Tiled map or an LDtk project; without one, the game's own
    world: Option<PathBuf>,
    /// Fix the random numbers
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print the frame rate each second
    #[arg(long)]
    fps: bool,
    /// Draw with this; without it, the GPU if there is a real one
    #[arg(long)]
    renderer: Option<Renderer>,
}

/// Opens the window.
pub(super) fn run(game: Game, args: Args) -> Result<ExitCode> {
    let game = super::prepared(game, args.world.as_deref(), args.seed)?;
    platform::play(Session::new(game), PlayOptions { fps: args.fps, renderer: args.renderer })?;
    Ok(ExitCode::SUCCESS)
}
