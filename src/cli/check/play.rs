//! `check --play`: the bot's part of the check.

use super::super::outputs::{self, Kind};
use crate::base::{Result, capitalised};
use crate::checker::WorldReport;
use crate::checker::bot::{Bot, Played, Stuck, Trap, USUAL_SECONDS};
use crate::checker::playtest;
use crate::formats::storage;
use crate::game::Game;
use crate::session::Recorder;
use crate::sim::Input;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The most spells of random play in a hunt for traps.
const MOST_TRIES: u32 = 200;
/// The share of the time that the search for a win may take, when more is to follow.
const SEARCH_SHARE: f64 = 0.7;
/// Where the way to a trap is kept, unless `--record` says otherwise.
const TRAP_FILE: &str = "trap.replay";

/// Its flags.
#[derive(clap::Args)]
#[group(id = "bot")]
pub(super) struct Args {
    /// Have a bot play the real game, to prove that it can be won
    #[arg(long)]
    pub play: bool,
    /// Give the bot this much processor time, on all cores together [default: 120]
    #[arg(long, value_name = "N", requires = "play", value_parser = seconds)]
    seconds: Option<f64>,
    /// Fix the game's random numbers and the bot's choices [default: 0]
    #[arg(long, value_name = "N", requires = "play")]
    pub seed: Option<u64>,
    /// Keep the bot's win in this replay, or the way to a trap if one is found
    #[arg(long, value_name = "FILE", requires = "play")]
    record: Option<PathBuf>,
    /// Also play at random and have the bot finish, to find a way to spoil the game
    #[arg(long, requires = "play")]
    traps: bool,
    /// Write a playtest report, as one HTML page
    #[arg(long, value_name = "FILE", requires = "play")]
    report: Option<PathBuf>,
}

/// Reads a time of more than nothing.
fn seconds(text: &str) -> Result<f64, &'static str> {
    text.trim().parse().ok().filter(|it: &f64| *it > 0.0 && it.is_finite()).ok_or("give a number of seconds above 0")
}

/// What the bot did. `--json` prints it as `played`.
#[derive(Serialize)]
pub(super) struct Playing {
    pub won: bool,
    ticks: u64,
    pub stuck: Option<Stuck>,
    /// The processor time that it took.
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    traps: Option<Traps>,
    /// What it found wrong, in words, with the place if there is one.
    #[serde(skip)]
    pub faults: Vec<(String, Option<Stuck>)>,
    /// The rest in words.
    #[serde(skip)]
    pub lines: Vec<String>,
}

/// What the hunt for traps came to.
#[derive(Serialize)]
struct Traps {
    tries: u32,
    found: Option<FoundTrap>,
}

/// A trap as it is printed.
#[derive(Serialize)]
struct FoundTrap {
    replay: String,
    ticks: usize,
    stuck: Option<Stuck>,
}

/// Has the bot play `game`, of which the model has said `model`, and writes what `args` ask for.
pub(super) fn run(game: &Game, model: &WorldReport, args: &Args) -> Result<Playing> {
    let trap_file = args.record.as_deref().or(args.traps.then_some(Path::new(TRAP_FILE)));
    let written = [("--record", Kind::Replay, trap_file), ("--report", Kind::Page, args.report.as_deref())];
    outputs::check(&written, crate::cli::world_files(game))?;
    let seconds = args.seconds.unwrap_or(USUAL_SECONDS);
    let share = if args.traps || args.report.is_some() { SEARCH_SHARE } else { 1.0 };
    let (bot, bar) =
        (Bot::new().with_seconds(seconds * share).with_seed(args.seed.unwrap_or(0)), progress_bar(seconds));
    let watch = |news: &str, spent: Duration| show(&bar, news, spent);
    let mut attempt = bot.attempt(game, &watch);
    attempt.allow(seconds);
    let page = args.report.as_ref().map(|path| (path, playtest::page(game, model, &attempt)));
    let hunt = (args.traps && attempt.played.won()).then(|| attempt.hunt(MOST_TRIES));
    bar.finish_and_clear();

    let mut playing = Playing::of(&attempt.played, attempt.seconds());
    let (tries, trap) = hunt.map_or((None, None), |hunt| (Some(hunt.tries), hunt.trap));
    if let Some((trap, path)) = trap.as_ref().zip(trap_file) {
        // The replay of a panic ends a tick before it.
        record(game, &trap.inputs[..trap.inputs.len() - usize::from(trap.stuck.is_err())], path)?;
        playing.add_trap(trap, tries.unwrap_or(0), path);
    } else if let Some(path) = args.record.as_ref().filter(|_| playing.won) {
        record(game, attempt.played.inputs(), path)?;
        playing.lines.push(format!("The replay is {}.", path.display()));
    }
    if let Some(tries) = tries.filter(|_| trap.is_none()) {
        playing.traps = Some(Traps { tries, found: None });
        playing.lines.push(match tries {
            0 => "No time was left to look for traps; give more --seconds.".to_owned(),
            _ => format!("No trap was found: the bot won after each of {tries} spells of random play."),
        });
    }
    if let Some((path, page)) = page {
        storage::write_atomically(path, page.as_bytes())?;
        playing.lines.push(format!("The playtest report is {}.", path.display()));
    }
    Ok(playing)
}

impl Playing {
    /// What there is to say of `played`, which took `seconds`.
    fn of(played: &Played, seconds: f64) -> Self {
        let (won, stuck, seconds) = (played.won(), played.stuck.clone(), (seconds * 100.0).round() / 100.0);
        let faults = Vec::from_iter((!won).then(|| (played.to_string(), stuck.clone())));
        let verdict = if won { capitalised(played) } else { "The bot has not shown that it can be won".to_owned() };
        let lines = vec![format!("{verdict}, after {seconds:.1} s of processor time.")];
        Playing { won, ticks: played.ticks(), stuck, seconds, traps: None, faults, lines }
    }

    /// Adds a trap that was found in so many `tries`, and whose replay is at `path`.
    fn add_trap(&mut self, trap: &Trap, tries: u32, path: &Path) {
        let (replay, stuck) = (path.display().to_string(), trap.stuck.clone().ok());
        self.faults.push((format!("{trap}. The way there is in {replay}"), stuck.clone()));
        self.traps = Some(Traps { tries, found: Some(FoundTrap { replay, ticks: trap.inputs.len(), stuck }) });
    }
}

/// A bar for `seconds` of processor time. It shows on stderr, if that is a terminal.
pub(in crate::cli) fn progress_bar(seconds: f64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:20} {pos}/{len} s  {wide_msg}");
    let bar =
        ProgressBar::new(seconds.ceil() as u64).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    bar.set_message("the bot plays");
    bar
}

/// Has `bar` show the bot's `news`, and the time that it has `spent`.
pub(in crate::cli) fn show(bar: &ProgressBar, news: &str, spent: Duration) {
    bar.set_position(spent.as_secs());
    bar.set_message(news.to_owned());
}

/// Writes the replay of `game` under `inputs`.
fn record(game: &Game, inputs: &[Input], path: &Path) -> Result<()> {
    let mut game = game.clone();
    let mut recorder = Recorder::to_file(path, &game)?;
    inputs.iter().try_for_each(|input| recorder.tick(&mut game, input))?;
    recorder.finish(&game)
}
