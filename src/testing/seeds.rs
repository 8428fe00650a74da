//! Playing one game with many seeds.

use super::Pilot;
use super::run::play;
use crate::base::{catching, minutes, on_all_cores};
use crate::game::Game;
use crate::sim::Outcome;
use std::fmt;

/// A summary names at most this many seeds of each sort.
const MOST_NAMED: usize = 8;

/// How the game of one seed went.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SeedRun {
    /// Its seed.
    pub seed: u64,
    /// How it ended, if it did.
    pub outcome: Option<Outcome>,
    /// What its clock said when it stopped.
    pub tick: u64,
    /// How many monsters were defeated.
    pub defeated: u32,
    /// The health that the player had left.
    pub health: u32,
    /// Its last [`Game::state_hash`].
    pub hash: u64,
    /// The message, if the game's code panicked. It then has no outcome.
    pub panic: Option<String>,
}

/// How the games of many seeds went. It prints as a summary of a few lines.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    runs: Vec<SeedRun>,
}

impl Tally {
    /// Every run, in the order of the seeds.
    pub fn runs(&self) -> &[SeedRun] {
        &self.runs
    }

    /// How many games were won.
    pub fn won(&self) -> usize {
        self.ending(Some(Outcome::Won)).len()
    }

    /// How many games were lost.
    pub fn lost(&self) -> usize {
        self.ending(Some(Outcome::Lost)).len()
    }

    /// How many games were still going at the tick limit.
    pub fn unfinished(&self) -> usize {
        self.ending(None).len()
    }

    /// How many games stopped because their code panicked.
    pub fn panicked(&self) -> usize {
        self.runs.iter().filter(|run| run.panic.is_some()).count()
    }

    fn ending(&self, outcome: Option<Outcome>) -> Vec<&SeedRun> {
        self.runs.iter().filter(|run| run.outcome == outcome && run.panic.is_none()).collect()
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (count, won, lost, unfinished) = (self.runs.len(), self.won(), self.lost(), self.unfinished());
        let plural = if count == 1 { "" } else { "s" };
        write!(f, "{count} seed{plural}: {won} won, {lost} lost, {unfinished} unfinished")?;
        if self.panicked() > 0 {
            write!(f, ", {} panicked", self.panicked())?;
        }
        for (label, outcome) in [("won", Some(Outcome::Won)), ("lost", Some(Outcome::Lost)), ("unfinished", None)] {
            let runs = self.ending(outcome);
            let mut ticks: Vec<u64> = runs.iter().map(|run| run.tick).collect();
            ticks.sort_unstable();
            let Some(&last) = ticks.last() else { continue };
            let [least, median, most] = [ticks[0], ticks[ticks.len() / 2], last].map(minutes);
            let defeats = runs.iter().map(|run| f64::from(run.defeated)).sum::<f64>() / runs.len() as f64;
            let seeds: Vec<String> = runs.iter().take(MOST_NAMED).map(|run| run.seed.to_string()).collect();
            let (seeds, more) = (seeds.join(", "), if runs.len() > MOST_NAMED { ", ..." } else { "" });
            write!(f, "\n{label}: after {least} to {most} (median {median}), {defeats:.1} defeats on average")?;
            write!(f, "; seeds {seeds}{more}")?;
        }
        let mut panics = self.runs.iter().filter_map(|run| Some((run, run.panic.as_ref()?))).take(MOST_NAMED);
        panics.try_for_each(|(run, message)| write!(f, "\nseed {} panicked in tick {}: {message}", run.seed, run.tick))
    }
}

/// Plays the game that `make` builds once with each of `seeds`, for at most `ticks` ticks, on all cores.
/// Each game gets its own clone of `pilot`.
///
/// ```
/// use adventure::prelude::*;
/// use adventure::testing::play_seeds;
///
/// let tally = play_seeds(Game::new, Input::new(), 36_000, 0..4);
/// assert_eq!(tally.lost(), 4, "{tally}");
/// ```
pub fn play_seeds(
    make: impl Fn() -> Game + Sync,
    pilot: impl Pilot + Clone + Sync,
    ticks: u64,
    seeds: impl IntoIterator<Item = u64>,
) -> Tally {
    let play = |game: &mut Game| _ = play(game, &mut pilot.clone(), ticks, |_| false);
    play_seeds_watched(&make, &play, seeds.into_iter().collect(), &|| ())
}

/// The same for any way to `play`, with a call of `finished` after each game.
pub(crate) fn play_seeds_watched(
    make: &(dyn Fn() -> Game + Sync),
    play: &(dyn Fn(&mut Game) + Sync),
    seeds: Vec<u64>,
    finished: &(dyn Fn() + Sync),
) -> Tally {
    let play_one = |seed: u64| {
        let mut game = make().with_seed(seed);
        let panic = catching(|| play(&mut game)).err();
        finished();
        let (world, outcome) = (game.world(), game.outcome().filter(|_| panic.is_none()));
        let (tick, defeated, health) = (world.now(), world.defeated(), world.player().health());
        SeedRun { seed, outcome, tick, defeated, health, hash: game.state_hash(), panic }
    };
    Tally { runs: on_all_cores(seeds, play_one) }
}
