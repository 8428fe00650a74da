//! The `sim` command: a game with no window.

mod seeds;
mod who;

use super::outputs::{self, Kind};
use super::print;
use crate::base::{Error, Result};
use crate::formats::storage;
use crate::game::Game;
use crate::session::Recorder;
use crate::sim::Outcome;
use serde::Serialize;
use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::ExitCode;
use who::Who;

/// How many pixels of a screenshot stand for one of the view.
const SCREENSHOT_SCALE: u32 = 3;

/// Its flags.
#[derive(clap::Args)]
pub(super) struct Args {
    /// A world file, a Tiled map or an LDtk project; without one, the game's own
    world: Option<PathBuf>,
    /// Stop after this many more ticks [default: as many as the script or the bot plays, else 36000]
    #[arg(long, value_name = "N")]
    ticks: Option<u64>,
    /// Fix the random numbers [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play each of these seeds, on all cores, and sum up the outcomes; 0..20 is 0 to 19
    #[arg(long, value_name = "A..B", value_parser = seeds::parse)]
    #[arg(conflicts_with_all = ["seed", "log", "record", "save", "load", "screenshot"])]
    seeds: Option<RangeInclusive<u64>>,
    /// Who plays: nobody, the automatic player, the bot of `check --play`, or a script with lines such as "60 right attack"
    #[arg(long, value_name = "idle|auto|bot|SCRIPT", default_value = "idle")]
    input: PathBuf,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    /// Print each spawn, fight and defeat, and the outcome (to stderr with --json)
    #[arg(long)]
    log: bool,
    /// Record a replay into this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Save the game into this file when the run stops; what was there is kept as FILE.bak
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Go on from this save, which has random numbers of its own
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,
    /// Save a picture of the last tick
    #[arg(long, value_name = "PNG")]
    screenshot: Option<PathBuf>,
    /// Show the game in this language, such as pt-BR; it plays the same in any
    #[arg(long, value_name = "TAG")]
    language: Option<String>,
    #[command(flatten)]
    guesses: super::guesses::Args,
}

/// Plays, and prints how it went.
pub(super) fn run(game: Game, args: Args) -> Result<ExitCode> {
    let game = args.guesses.correct(game, args.world.as_deref())?;
    let mut game =
        super::in_language(super::prepared(game, args.world.as_deref(), args.seed)?, args.language.as_deref());
    if args.screenshot.is_none() {
        super::check_language(&game);
    }
    let who = Who::named(&args.input)?;
    if let Some(seeds) = args.seeds {
        return seeds::run(game, seeds, &who, args.ticks, args.json);
    }
    let written = [
        ("--record", Kind::Replay, args.record.as_deref()),
        ("--save", Kind::Save, args.save.as_deref()),
        ("--screenshot", Kind::Picture, args.screenshot.as_deref()),
    ];
    outputs::check(&written, super::world_files(&game))?;
    args.load.iter().try_for_each(|path| game.load_from(path))?;
    let (mut pilot, ticks) = who.ready(&game, args.ticks, true);
    let mut recorder = args.record.as_deref().map(|path| Recorder::to_file(path, &game)).transpose()?;
    game.cx.outputs.events = args.log.then(Vec::new);
    for tick in 0..ticks {
        if game.outcome().is_some() {
            break;
        }
        let input = pilot.next_input(game.world(), tick);
        match &mut recorder {
            Some(recorder) => recorder.tick(&mut game, &input)?,
            None => game.tick(&input),
        }
        for (tick, event) in game.cx.outputs.events.iter_mut().flat_map(|events| events.drain(..)) {
            let line = format!("tick {tick}: {event}");
            if args.json { eprintln!("{line}") } else { print(line)? }
        }
    }
    recorder.map(|recorder| recorder.finish(&game)).transpose()?;
    args.save.iter().try_for_each(|path| game.save_to(path))?;
    if let Some(path) = &args.screenshot {
        storage::write_atomically(path, &game.screenshot_at_scale(SCREENSHOT_SCALE).to_png())?;
    }
    Summary::of(&game).print(args.json)?;
    Ok(ExitCode::SUCCESS)
}

/// How a run ended.
#[derive(Serialize)]
pub(super) struct Summary {
    tick: u64,
    outcome: Option<Outcome>,
    defeated: u32,
    health: u32,
    monsters: usize,
    screen: String,
    position: [f32; 2],
    /// In hexadecimal, because many JSON readers round a 64-bit number.
    hash: String,
    /// How many the player holds of each item.
    items: BTreeMap<String, u32>,
    /// Those that are set, sorted.
    flags: Vec<String>,
}

impl Summary {
    /// How `game` stands.
    pub fn of(game: &Game) -> Self {
        let (world, player) = (game.world(), game.world().player());
        Summary {
            tick: world.now(),
            outcome: game.outcome(),
            defeated: world.defeated(),
            health: player.health(),
            monsters: world.monster_count(),
            screen: world.screen().name().to_owned(),
            position: [player.position().x, player.position().y],
            hash: format!("{:016x}", game.state_hash()),
            items: world.progress.items.clone(),
            flags: world.progress.flags.iter().cloned().collect(),
        }
    }

    /// Prints it, as JSON or in words.
    pub fn print(&self, json: bool) -> Result<()> {
        if json {
            print(serde_json::to_string(self).map_err(|error| Error::new(error.to_string()))?)
        } else {
            print(self)
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Summary { tick, defeated, health, monsters, screen, position: [x, y], hash, .. } = self;
        let outcome =
            self.outcome.map_or("still playing", |outcome| if outcome == Outcome::Won { "won" } else { "lost" });
        write!(
            f,
            "{outcome} at tick {tick}: {defeated} defeated, {monsters} left, health {health}, at {x:.0}, {y:.0} on {screen} (hash {hash})"
        )
    }
}
