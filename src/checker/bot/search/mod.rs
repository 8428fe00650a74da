//! Searching the real game: keeping a clone of it for each situation, and playing on from the promising ones.
//!
//! Outings go in rounds. Those of a round know nothing of each other and are taken in order, so the result is the same
//! on any number of cores.

mod archive;
mod choices;
mod node;
mod outing;
mod progress;

pub(super) use choices::{choices, price};
pub(super) use node::{Node, Step};
pub(super) use progress::Progress;

use super::brief::Brief;
use super::hands::Hands;
use super::meter::{Clock, Meter};
use crate::base::{Random, catching, on_all_cores};
use crate::sim::Input;
use archive::Archive;
use outing::{Finds, Outing, Temper};
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The most outings in a round, and the most ticks in an outing.
const WIDEST_ROUND: u64 = 32;
const LONGEST_OUTING: u64 = 400_000;
/// A search has nothing left to try if it has met no new situation for half of its life, and for so many ticks for
/// each situation that it knows, within these bounds.
const STALE_TICKS: u64 = 30_000;
const STALE_BOUNDS: [u64; 2] = [300_000, 3_000_000];

/// For each sort of errand, how often it has got no further since it last did.
type Lessons = BTreeMap<u64, u32>;

/// Why a search is over.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Ending {
    Won,
    /// Its time or its ticks ran out.
    Spent,
    /// It meets nothing new any more.
    Stale,
    /// It won, but the same inputs do not win again.
    Fickle,
    /// The game's code panicked with this message, in the last of these inputs.
    Panicked(String, Vec<Input>),
}

/// What a search found.
pub(super) struct Found {
    /// The win, or else the node that got furthest.
    pub node: Node,
    pub ending: Ending,
    /// How many ticks it played.
    pub ticks: u64,
}

/// A search that is about to begin.
pub(super) struct Search<'a> {
    pub brief: &'a Brief,
    pub clock: &'a Clock,
    /// The most ticks to play.
    pub ticks: u64,
    pub seed: u64,
    /// Is told of the furthest node, and of how many situations have been met, after each round.
    pub watch: &'a dyn Fn(&Node, usize),
}

/// What one outing comes back with.
struct Return {
    finds: Finds,
    ticks: u64,
    panic: Option<Ending>,
}

impl Search<'_> {
    /// Searches from `start`.
    pub fn run(&self, start: Node) -> Found {
        let (random, mut archive, mut lessons) = (Random::new(self.seed), Archive::default(), Lessons::new());
        let (mut outings, mut ticks, mut fresh_at, mut width) = (0, 0, 0, 2);
        let furthest = |archive: &Archive| archive.best().unwrap_or(&start).clone();
        while !self.clock.is_up() && ticks < self.ticks {
            let (top, first) = (archive.best().map(Node::level), AtomicUsize::new(usize::MAX));
            let job = |number: u64| {
                let node = archive.pick(&random).unwrap_or_else(|| start.clone());
                ((number - outings) as usize, node, Temper::of(number, &random), random.bits())
            };
            let jobs: Vec<_> = (outings..outings + width).map(job).collect();
            let (limit, brief, clock) = (LONGEST_OUTING.min(self.ticks - ticks), self.brief, self.clock);
            let returns = on_all_cores(jobs, |(index, node, temper, seed)| {
                let hands =
                    Hands::new(node.cx.clone(), Meter::new(clock, limit).racing(index, &first), &brief.buttons, seed);
                let back = go_out(
                    Outing { brief, lessons: &lessons, temper, finds: Finds::default(), failures: Lessons::new() },
                    hands,
                    node,
                );
                if back.panic.is_some() || back.finds.nodes.last().is_some_and(Node::is_won) {
                    first.fetch_min(index, Relaxed);
                }
                back
            });
            outings += width;
            for Return { finds, ticks: played, panic } in returns {
                ticks += played.max(1);
                if let Some(win) = finds.nodes.last().filter(|node| node.is_won()) {
                    return Found { node: win.clone(), ending: Ending::Won, ticks };
                }
                for node in finds.nodes {
                    fresh_at = if archive.add(node) { ticks } else { fresh_at };
                }
                for (sort, is_further) in finds.lessons {
                    if is_further { _ = lessons.remove(&sort) } else { *lessons.entry(sort).or_insert(0) += 1 }
                }
                if let Some(ending) = panic {
                    return Found { node: furthest(&archive), ending, ticks };
                }
            }
            width =
                if archive.best().map(Node::level) > top { (width / 2).max(4) } else { (width * 2).min(WIDEST_ROUND) };
            (self.watch)(archive.best().unwrap_or(&start), archive.situations());
            let patience = (STALE_TICKS * archive.situations() as u64).clamp(STALE_BOUNDS[0], STALE_BOUNDS[1]);
            if ticks - fresh_at > patience.max(fresh_at) {
                return Found { node: furthest(&archive), ending: Ending::Stale, ticks };
            }
        }
        Found { node: furthest(&archive), ending: Ending::Spent, ticks }
    }
}

/// Makes one outing from `node`. A panic in the game's code ends it, and is reported.
fn go_out(mut outing: Outing, mut hands: Hands, mut node: Node) -> Return {
    crate::game::watchdog::watch_this_thread();
    let result = catching(|| {
        if node.step.is_none() {
            hands.begin();
            if hands.has_failed() {
                return hands.meter.charge(1000);
            }
            node = node.after(&mut hands, None, true, outing.brief).0;
            outing.finds.nodes.push(node.clone());
        }
        if !node.is_won() {
            outing.go(&mut hands, &mut node);
        }
    });
    let panic = result.err().map(|message| Ending::Panicked(message, [node.inputs(), hands.inputs.clone()].concat()));
    Return { finds: outing.finds, ticks: hands.meter.ticks, panic }
}
