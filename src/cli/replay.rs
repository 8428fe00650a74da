//! The `replay` command.

use super::sim::Summary;
use crate::base::{Error, Result};
use crate::formats::replays::{Ending, Replay};
use crate::game::Game;
use crate::platform::{self, PlayOptions, Renderer};
use crate::session::Session;
use crate::session::{Passed, Playback};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Its flags.
#[derive(clap::Args)]
pub(super) struct Args {
    /// What `--record` wrote
    file: PathBuf,
    /// Open no window, and name the first tick that differs from the recording
    #[arg(long)]
    verify: bool,
    /// Open no window, and print how the game ends as one JSON object
    #[arg(long)]
    json: bool,
    /// Draw with this; without it, the GPU if there is a real one
    #[arg(long, conflicts_with_all = ["verify", "json"])]
    renderer: Option<Renderer>,
    /// Show the game in this language, such as pt-BR; it plays the same in any
    #[arg(long, value_name = "TAG")]
    language: Option<String>,
}

/// Shows the replay, or plays it with no window.
pub(super) fn run(game: Game, args: Args) -> Result<ExitCode> {
    // The game of a replay may be no more than a world, with its theme and its translations beside both.
    if game.own_world().is_none() {
        crate::formats::assets::files::look_beside(&args.file);
    }
    let mut game = super::in_language(game, args.language.as_deref());
    let replay = Replay::open(&args.file)?;
    let origin = origin(&replay, &game);
    let explained = |error: Error| Error::new(format!("{}{origin}", error.message())).in_file(&args.file);
    if !(args.verify || args.json) {
        let session = Session::watch(game, replay).map_err(explained)?;
        platform::play(session, PlayOptions { renderer: args.renderer, ..PlayOptions::default() })?;
        return Ok(ExitCode::SUCCESS);
    }
    let mut playback = Playback::start(replay, &mut game).map_err(explained)?;
    let differed = play(&mut playback, &mut game, args.verify).map_err(explained)?;
    if let Some(tick) = differed.filter(|_| args.verify) {
        if args.json {
            Summary::of(&game).print(true)?;
        }
        return Err(explained(Error::new(format!("the game first differs from the recording at tick {tick}"))));
    }
    report_ending(&playback.replay().ending, &game, &args.file);
    if args.verify && !args.json {
        super::print(format_args!("all {} ticks match the recording", playback.step()))?;
    }
    Summary::of(&game).print(args.json)?;
    Ok(ExitCode::SUCCESS)
}

/// Plays to the end, or if `strict` to the first difference. Returns the tick of that difference.
fn play(playback: &mut Playback, game: &mut Game, strict: bool) -> Result<Option<u64>> {
    let mut first = playback.began_astray().then(|| game.world().now());
    while !(playback.is_over() || strict && first.is_some()) {
        let Passed { differed, caught_up, trouble } = playback.advance(game)?;
        if let Some(tick) = differed.filter(|_| !strict && first.is_none()) {
            eprintln!("note: this build plays differently from the recording, from tick {tick}");
        }
        if caught_up && !strict {
            eprintln!("note: caught up from the snapshot at tick {}", game.world().now());
        }
        trouble.iter().filter(|_| !strict).for_each(|error| eprintln!("warning: could not catch up: {error}"));
        first = first.or(differed);
    }
    Ok(first)
}

/// Says how the recording stopped, unless that was in good order.
fn report_ending(ending: &Ending, game: &Game, file: &Path) {
    let tick = game.world().now();
    match ending {
        Ending::Closed => {}
        Ending::Cut => eprintln!("warning: {}: the recording was cut short after tick {tick}", file.display()),
        Ending::Panic(message) => {
            // No tick has panicked, so it may have been the drawing that did.
            game.screenshot();
            let words = if message.is_empty() { String::new() } else { format!(" with {message:?}") };
            eprintln!("note: the recorded game panicked at tick {tick}{words}, and this build does not");
        }
    }
}

/// A remark on what made `replay`, where that is not `game`.
fn origin(replay: &Replay, game: &Game) -> String {
    let (about, release) = (&replay.about, env!("CARGO_PKG_VERSION"));
    if about.title != game.title() {
        format!(" (it was recorded in the game {:?}, and this is {:?})", about.title, game.title())
    } else if about.release != release {
        format!(" (it was recorded with release {:?} of the framework, and this is {release:?})", about.release)
    } else {
        String::new()
    }
}
