//! Playing on from one node, errand after errand, for as long as that gets anywhere.

use super::choices::{Choice, choices, price};
use super::{Lessons, Node};
use crate::base::Random;
use crate::checker::bot::brief::Brief;
use crate::checker::bot::errand::Errand;
use crate::checker::bot::hands::Hands;
use crate::checker::bot::map::Chart;
use std::collections::{BTreeMap, BTreeSet};

/// After this many errands in a row that get no further, an outing is over.
const PATIENCE: u32 = 10;
/// How many errands may turn out to have no way to them before a choice is given up.
const MOST_REFUSED: usize = 60;

/// How an outing chooses.
#[derive(Clone, Copy, Debug)]
pub(super) struct Temper {
    /// Whether it does first what the model advises.
    pub is_advised: bool,
    /// Whether it also keeps the model's order, and does not take the nearest first.
    pub is_orderly: bool,
    /// From 0 to 1, how much chance has to say.
    pub heat: f32,
}

impl Temper {
    /// That of the outing with this number. The first two are the likeliest to give a short win at once.
    pub fn of(number: u64, random: &Random) -> Self {
        if number < 2 {
            return Temper { is_advised: true, is_orderly: number == 1, heat: 0.0 };
        }
        Temper { is_advised: random.unit() < 0.6, is_orderly: random.unit() < 0.3, heat: random.unit() }
    }
}

/// What an outing brings back.
#[derive(Default)]
pub(super) struct Finds {
    /// The last one is the win, if there is one.
    pub nodes: Vec<Node>,
    /// The sort of each errand that was run, and whether it got further.
    pub lessons: Vec<(u64, bool)>,
}

/// An outing under way.
pub(super) struct Outing<'a> {
    pub brief: &'a Brief,
    pub lessons: &'a Lessons,
    pub temper: Temper,
    pub finds: Finds,
    /// What it has learnt by itself.
    pub failures: Lessons,
}

impl Outing<'_> {
    /// Plays on from `node`, which always holds the game that `hands` last took over.
    pub fn go(&mut self, hands: &mut Hands, node: &mut Node) {
        let mut chart = Chart::new(&node.cx);
        let (mut seen, mut tried, mut misses) = (BTreeSet::from([node.situation]), BTreeMap::new(), 0);
        let mut uses = BTreeMap::new();
        while misses < PATIENCE && !hands.meter.is_spent() {
            hands.take_over(node.cx.clone());
            let Some((errand, advised)) = self.run_one(hands, node, &chart, &tried, &uses) else { return };
            *tried.entry(errand.sort()).or_insert(0) += 1;
            *self.failures.entry(errand.sort()).or_insert(0) += 1;
            misses += 1;
            if hands.has_failed() || hands.meter.is_spent() && hands.cx.outcome().is_none() {
                self.finds.lessons.push((errand.sort(), false));
                continue;
            }
            let (next, next_chart) = node.after(hands, Some(&errand), advised, self.brief);
            let is_further = next.progress.score() > node.progress.score() || next.is_won();
            self.finds.lessons.push((errand.sort(), is_further));
            let is_feat = next.progress.feats.len() > node.progress.feats.len();
            let is_new = seen.insert(next.situation) || is_further;
            self.finds.nodes.extend(is_new.then(|| next.clone()));
            if next.is_won() {
                return;
            } else if is_further {
                // A coin more makes nothing work that has just failed.
                let sort = errand.sort();
                tried.retain(|other, _| *other != sort && !is_feat && !advised);
                self.failures.remove(&sort);
                misses = 0;
            }
            // What shows no gain may still be needed, like a lever that is turned back.
            let is_kept =
                hands.random.unit() < if is_new { 0.3 + 0.4 * self.temper.heat } else { 0.3 * self.temper.heat };
            if is_further || is_kept || next.level() > node.level() {
                *uses.entry(errand.target.map(|target| target.id)).or_insert(0) += 1;
                (*node, chart) = (next, next_chart);
            }
        }
    }

    /// Runs the most promising errand that there is a way to, and says whether that was advised. `tried` counts each
    /// sort of errand since the last gain, and `uses` those on each thing that were kept.
    fn run_one(
        &self,
        hands: &mut Hands,
        node: &Node,
        chart: &Chart,
        tried: &BTreeMap<u64, u32>,
        uses: &BTreeMap<Option<crate::sim::Id>, u32>,
    ) -> Option<(Errand, bool)> {
        let (Temper { is_advised, is_orderly, heat }, random) = (self.temper, &hands.random);
        let all = choices(&node.cx, chart, &node.progress, self.brief, random);
        hands.meter.charge(all.len() as u64 / 4);
        let last = node.step.as_ref().and_then(|step| step.errand.as_ref()?.target).map(|target| target.id);
        let is_wild = random.unit() < heat * 0.15;
        let rank = |choice: &Choice| {
            let (sort, thing) = (choice.errand.sort(), choice.errand.target.map(|target| target.id));
            let again = tried.get(&sort).copied().unwrap_or(0) as f32;
            let used = if choice.is_risky && thing.is_some() { uses.get(&thing).copied().unwrap_or(0) } else { 0 };
            let undoes = choice.is_risky && thing.is_some() && thing == last;
            let doubt = again * 120.0 + (used as f32).sqrt() * 20.0 + if undoes { 60.0 } else { 0.0 };
            let doubt = doubt + (self.lessons.get(&sort).copied().unwrap_or(0) as f32).sqrt() * 12.0;
            let failures = self.failures.get(&sort).copied().unwrap_or(0) as f32;
            // What is sure to help is worth a long walk past what is not.
            let unadvised = choice.price + choice.steps.min(choice.steps.sqrt() * 5.0) + doubt + failures * 25.0;
            let cost = match choice.advised.filter(|_| is_advised) {
                _ if is_wild => 100.0 + choice.steps,
                Some(place) if is_orderly => choice.price / 8.0 + (place as f32 + 1.0).sqrt() * 4.0 + doubt,
                Some(_) => choice.price / 8.0 + choice.steps.sqrt() * 2.0 + doubt,
                None if is_advised && !self.brief.advice.is_empty() => price::IDLE + unadvised,
                None => unadvised,
            };
            (cost + 10.0) * (1.0 + heat * 3.0 * random.unit())
        };
        let mut ranked: Vec<(f32, Choice)> = all.into_iter().map(|choice| (rank(&choice), choice)).collect();
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        ranked.into_iter().take(MOST_REFUSED).find_map(|(_, Choice { mut errand, advised, .. })| {
            let is_retry = tried.contains_key(&errand.sort()) || self.lessons.contains_key(&errand.sort());
            let is_repeat = errand.target.is_some_and(|target| uses.contains_key(&Some(target.id)));
            if errand.target.is_some() && (is_retry || is_repeat || hands.random.unit() < heat) {
                errand.variant = hands.random.range(0..=u32::MAX);
            }
            hands.run(chart, &errand).then_some((errand, advised.is_some()))
        })
    }
}
