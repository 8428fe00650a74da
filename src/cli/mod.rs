//! The commands that every game gets from `run_cli`.

mod bundle;
mod check;
mod edit;
mod generate;
mod guesses;
mod map;
mod mark;
mod new;
mod outputs;
mod overlay;
mod play;
mod processes;
mod replay;
mod sim;
mod texts;
mod types;
mod watch;

use crate::base::{Error, Result};
use crate::draw::nearest;
#[cfg(not(feature = "editor"))]
use crate::export::FULL_FEATURE;
use crate::export::write;
use crate::formats::assets::bundled::BUILT_AS_BUNDLE;
use crate::formats::assets::{is_bundled, languages};
use crate::formats::worlds::Reading;
use crate::game::Game;
use clap::{Parser, Subcommand};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// A top-down action-adventure game. With no command, it plays.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
}

/// Each command has a module with its `Args` and its `run`.
#[derive(Subcommand)]
enum Command {
    /// Play in a window
    Play(play::Args),
    /// Play with no window, and print how it went
    Sim(sim::Args),
    /// Watch or verify a recording
    Replay(replay::Args),
    /// List a world's problems, and whether it can be won
    Check(check::Args),
    /// Draw a screen's tiles into a PNG file
    Map(map::Args),
    /// Open a world in the editor
    #[command(hide = is_bundled())]
    Edit(edit::Args),
    /// Make a project for a new game
    #[command(hide = is_bundled())]
    New(new::Args),
    /// Make a world, or the game in this folder, ready to give away
    #[command(hide = is_bundled())]
    Bundle(bundle::Args),
    /// Build the game in this folder after each edit, and play on from where it was
    #[command(hide = is_bundled())]
    Watch(watch::Args),
    /// Run a teacher's tests on each student's game
    #[command(hide = is_bundled())]
    Mark(mark::Args),
    /// Write a new dungeon that is sure to be winnable
    #[command(hide = is_bundled())]
    Generate(generate::Args),
    /// Write a gettext template of the game's words, for translators
    #[command(hide = is_bundled())]
    Texts(texts::Args),
    /// Write the game's types and their fields as custom classes for Tiled
    #[command(hide = is_bundled())]
    Types(types::Args),
}

impl Game {
    /// Runs the command that the program was started with: `play`, `sim`, `check`, `edit` and the rest.
    ///
    /// The exit status is 0 if all went well, 1 for a bad file or a failed check, and 2 for bad usage.
    ///
    /// ```no_run
    /// fn main() -> std::process::ExitCode {
    ///     adventure::Game::new().run_cli()
    /// }
    /// ```
    pub fn run_cli(self) -> ExitCode {
        let cli = match Cli::try_parse() {
            Ok(cli) => cli,
            Err(usage) => {
                // A closed pipe leaves nowhere to report to.
                usage.print().ok();
                return ExitCode::from(if usage.use_stderr() { 2 } else { 0 });
            }
        };
        let game = self.in_bundled_world();
        let result = match cli.command.unwrap_or(Command::Play(cli.play)) {
            Command::Play(args) => play::run(game, args),
            Command::Sim(args) => sim::run(game, args),
            Command::Replay(args) => game.playable().and_then(|()| replay::run(game, args)),
            Command::Check(args) => check::run(game, args),
            Command::Map(args) => map::run(game, args),
            // The commands below are a maker's. Since the first is a constant, their code is not in what cargo bundles.
            _ if BUILT_AS_BUNDLE || is_bundled() => Err(Error::new("a bundled game does not have this command")),
            Command::Edit(args) => edit::run(game, args),
            Command::New(args) => new::run(args),
            Command::Bundle(args) => bundle::run(game, args),
            Command::Watch(args) => watch::run(args),
            Command::Mark(args) => mark::run(args),
            Command::Generate(args) => generate::run(game, args),
            Command::Texts(args) => texts::run(game, args),
            Command::Types(args) => types::run(game, args),
        };
        result.unwrap_or_else(|error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        })
    }

    /// Says that this program has no code of a game's own. For the `adventure` command alone.
    #[doc(hidden)]
    pub fn __declare_stock_program() {
        crate::export::Player::declare_stock();
    }
}

/// `game`, in the world and with the seed that the command line names.
fn prepared(mut game: Game, world: Option<&Path>, seed: Option<u64>) -> Result<Game> {
    if let Some(seed) = seed {
        game = game.with_seed(seed);
    }
    let mut game = beside(game, world);
    world.map(|world| game.load_world(as_typed(world))).transpose()?;
    game.playable().map(|()| game)
}

/// `game`, ready to read the world that the command line names, if it names one.
fn beside(mut game: Game, world: Option<&Path>) -> Game {
    world.inspect(|world| game.prepare_for(&as_typed(world)));
    game
}

/// `game` in the language `tag`, if the command line names one. It warns if that cannot be shown.
fn in_language(game: Game, tag: Option<&str>) -> Game {
    let Some(tag) = tag else { return game };
    let (skin, files) = (&game.cx.catalog.skin, languages::tags_of_game());
    let all = [&files[..], &[skin.language().to_owned()]].concat();
    if nearest(tag, &all).is_none() {
        eprintln!("warning: there is no assets/lang/{tag}.po; the game's languages are {}", all.join(", "));
    }
    game.with_language(tag)
}

/// Warns of what is wrong with the translation that `game` has asked for, where nothing is drawn that would.
fn check_language(game: &Game) {
    if !game.setup.language.is_empty() {
        let mut canvas = crate::formats::assets::canvas();
        canvas.dress(&game.cx.catalog.skin, &game.setup.language);
        canvas.take_warnings().iter().for_each(|warning| eprintln!("warning: {warning}"));
    }
}

/// The files that the world of `game` was read from.
fn world_files(game: &Game) -> &[PathBuf] {
    game.setup.world.as_ref().map_or(&[], |own| &own.files)
}

/// The world that the command line names, or else the game's own, with all its problems. A game may have none.
fn reading(game: &Game, world: Option<&Path>) -> Option<Reading> {
    let own = || game.own_world().map(|(path, text)| game.read_world(path, text));
    world.map(|world| game.read_world(&as_typed(world), None)).or_else(own)
}

/// `path` from the command line, spelt so that a bundle does not take it for its own file of that name.
fn as_typed(path: &Path) -> PathBuf {
    std::path::absolute(path).ok().filter(|path| is_bundled() && path.exists()).unwrap_or_else(|| path.to_owned())
}

/// Prints a line of results. A reader that has gone away, as `head` does, is no error.
fn print(line: impl std::fmt::Display) -> Result<()> {
    use std::io::{ErrorKind, Write};
    match writeln!(std::io::stdout().lock(), "{line}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use clap::CommandFactory;

    /// The flags of each command that reads a map for another engine.
    const GUESSES: &str = "--walls= --wall-properties= --wall-objects= --wall-values= --water-values= --floor-values= \
        --floors= --start= --above= --doors= --door-properties= --start-at= --link= --scale= --no-tile-shapes \
        --no-habits";

    /// Scripts rely on these, so the list only grows.
    const PROMISED: [&str; 13] = [
        "play [WORLD] --seed= --record= --load= --debug-tools --fps --renderer= --language= GUESSES",
        "sim [WORLD] --ticks= --seed= --seeds= --input= --json --log --record= --save= --load= --screenshot= --language= GUESSES",
        "replay FILE --verify --json --renderer= --language=",
        "check [WORLD] --json --saves= --play --seconds= --seed= --record= --traps --report= GUESSES",
        "map [WORLD] --out= --screen= --overlay GUESSES",
        "edit [WORLD]",
        "new NAME --framework= --lesson=",
        "bundle [WORLD] --out= --web --serve --player",
        "watch --features= [ARGS]",
        "mark PROJECT TESTS SUBMISSIONS --out= --test-seconds= --build-seconds= --megabytes=",
        "generate --seed= --screens= --out= --rooms= --force",
        "texts [WORLD] --out=",
        "types [WORLD] --out=",
    ];

    #[test]
    fn the_commands_and_their_flags_are_those_promised() {
        let word = |arg: &clap::Arg| match (arg.get_long(), arg.get_id().as_str().to_uppercase()) {
            (Some(flag), _) => format!(" --{flag}{}", if arg.get_action().takes_values() { "=" } else { "" }),
            (None, name) if arg.is_required_set() => format!(" {name}"),
            (None, name) => format!(" [{name}]"),
        };
        let usage = |command: &clap::Command| {
            command.get_name().to_owned() + &command.get_arguments().map(word).collect::<String>()
        };
        let promised = PROMISED.map(|line| line.replace("GUESSES", GUESSES));
        assert_eq!(Cli::command().get_subcommands().map(usage).collect::<Vec<_>>(), promised);
    }
}
