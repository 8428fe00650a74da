//! The `play` command.

use super::outputs::{self, Kind};
use crate::base::Result;
use crate::game::Game;
use crate::platform::{self, PlayOptions, Renderer};
use crate::session::Session;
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
    /// Record a replay into this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Go on from this save
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,
    /// Turn on rewinding (Backspace), the inspector (F2), slow motion (F4) and stepping (F7, F8), as in a debug build
    #[arg(long)]
    debug_tools: bool,
    /// Print the frame rate each second
    #[arg(long)]
    fps: bool,
    /// Draw with this; without it, the GPU if there is a real one
    #[arg(long)]
    renderer: Option<Renderer>,
    /// Show the game in this language, such as pt-BR; it plays the same in any
    #[arg(long, value_name = "TAG")]
    language: Option<String>,
    #[command(flatten)]
    guesses: super::guesses::Args,
}

/// Opens the window.
pub(super) fn run(game: Game, args: Args) -> Result<ExitCode> {
    let game = args.guesses.correct(game, args.world.as_deref())?;
    let mut game =
        super::in_language(super::prepared(game, args.world.as_deref(), args.seed)?, args.language.as_deref());
    outputs::check(&[("--record", Kind::Replay, args.record.as_deref())], super::world_files(&game))?;
    game.setup.debug_tools |= args.debug_tools;
    let mut session = Session::new(game);
    args.load.iter().try_for_each(|path| session.begin_from(path))?;
    args.record.iter().try_for_each(|path| session.record_to(path))?;
    platform::play(session, PlayOptions { fps: args.fps, renderer: args.renderer })?;
    Ok(ExitCode::SUCCESS)
}
