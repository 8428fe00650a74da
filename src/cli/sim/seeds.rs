//! `sim --seeds`: one game with many seeds, on all cores.

use super::Who;
use crate::base::Result;
use crate::cli::print;
use crate::game::Game;
use crate::testing::{SeedRun, Tally, play, play_seeds_watched};
use serde_json::json;
use std::ops::RangeInclusive;
use std::process::ExitCode;
use std::sync::{Mutex, PoisonError};

/// The most seeds in one run.
const MOST: u64 = 1_000_000;

/// Reads `A..B`, which leaves `B` out as in Rust, or `A..=B`.
pub(super) fn parse(text: &str) -> Result<RangeInclusive<u64>, String> {
    let form = "write it as 0..20, which is the seeds 0 to 19, or as 0..=19";
    let (first, end) = text.split_once("..").ok_or(form)?;
    let number = |text: &str| text.trim().parse::<u64>().map_err(|_| form);
    let last = match end.strip_prefix('=') {
        Some(last) => Some(number(last)?),
        None => number(end)?.checked_sub(1),
    };
    let first = number(first)?;
    match last.filter(|&last| last >= first) {
        None => Err(format!("that range is empty; {form}")),
        Some(last) if last - first >= MOST => Err(format!("that is too many seeds: the limit is {MOST}")),
        Some(last) => Ok(first..=last),
    }
}

/// Has `who` play `game` with each of `seeds`, and prints the tally. A game that panics is a failure.
pub(super) fn run(
    game: Game,
    seeds: RangeInclusive<u64>,
    who: &Who,
    ticks: Option<u64>,
    json: bool,
) -> Result<ExitCode> {
    let (game, seeds) = (Mutex::new(game), Vec::from_iter(seeds));
    let make = || game.lock().unwrap_or_else(PoisonError::into_inner).clone();
    let play = |game: &mut Game| {
        let (mut pilot, ticks) = who.ready(game, ticks, false);
        play(game, &mut *pilot, ticks, |_| false);
    };
    let tally = with_progress(seeds.len() as u64, |finished| play_seeds_watched(&make, &play, seeds, finished));
    if json {
        print(to_json(&tally))?
    } else {
        print(&tally)?
    }
    Ok(if tally.panicked() == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Shows a bar on stderr, if that is a terminal, while `work` reports each of `count` games as finished.
#[cfg(not(target_arch = "wasm32"))]
fn with_progress(count: u64, work: impl FnOnce(&(dyn Fn() + Sync)) -> Tally) -> Tally {
    use indicatif::{ProgressBar, ProgressStyle};
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} seeds, {eta} left");
    let bar = ProgressBar::new(count).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    bar.tick();
    let tally = work(&|| bar.inc(1));
    bar.finish_and_clear();
    tally
}

/// A browser has no terminal.
#[cfg(target_arch = "wasm32")]
fn with_progress(_count: u64, work: impl FnOnce(&(dyn Fn() + Sync)) -> Tally) -> Tally {
    work(&|| ())
}

/// The counts, and each run with the keys that `sim --json` has for the same facts.
fn to_json(tally: &Tally) -> serde_json::Value {
    let runs = tally.runs().iter().map(|SeedRun { seed, outcome, tick, defeated, health, hash, panic }| {
        let hash = format!("{hash:016x}");
        json!({
            "seed": seed, "outcome": outcome, "tick": tick, "defeated": defeated, "health": health,
            "hash": hash, "panic": panic,
        })
    });
    json!({
        "won": tally.won(), "lost": tally.lost(), "unfinished": tally.unfinished(), "panicked": tally.panicked(),
        "runs": Vec::from_iter(runs),
    })
}
