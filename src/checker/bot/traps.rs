//! Hunting for ways to spoil a game: playing at random for a while, and asking the bot to finish.

use super::brief::Brief;
use super::errand::Errand;
use super::hands::{Hands, Skill};
use super::map::Chart;
use super::meter::Meter;
use super::search::{Ending, Found, Node, Search, choices};
use super::story::deed;
use super::{Attempt, Stuck};
use crate::base::{Random, catching, minutes};
use crate::sim::{Id, Input};
use std::fmt;

/// The most errands of one spell of random play.
const LONGEST_RAMBLE: u32 = 16;
/// The bot gets so many times the ticks that its first win took to find, and at least the least.
const ALLOWANCE: u64 = 4;
const LEAST_TICKS: u64 = 150_000;
/// How many times that it gets before a game is reported.
const SECOND_LOOK: u64 = 10;

/// A way to a game that the bot could not win.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trap {
    pub inputs: Vec<Input>,
    /// What the last of them do, in words.
    pub deed: String,
    /// How far the bot got from there, or the message if the game panicked.
    pub stuck: Result<Stuck, String>,
}

/// What a hunt came to.
pub(crate) struct Hunt {
    /// How many spells of random play were followed to a verdict.
    pub tries: u32,
    pub trap: Option<Trap>,
}

impl Attempt<'_> {
    /// Plays at random from points along the win, at most `tries` times, until the bot cannot finish.
    pub fn hunt(&self, tries: u32) -> Hunt {
        let (random, mut hunt) = (Random::new(self.bot.seed ^ 0x7ea9), Hunt { tries: 0, trap: None });
        let allowance = (ALLOWANCE * self.effort).max(LEAST_TICKS);
        let along = if self.played.won() { self.way() } else { Vec::new() };
        while hunt.tries < tries && hunt.trap.is_none() && along.len() > 1 && !self.clock.is_up() {
            (self.watch)(&format!("looking for traps, try {} of {tries}", hunt.tries + 1), self.clock.spent());
            let mut nodes = vec![along[random.range(1..=along.len() as u32 - 1) as usize - 1].clone()];
            let mut hands =
                Hands::new(nodes[0].cx.clone(), Meter::new(&self.clock, u64::MAX), &self.brief.buttons, random.bits());
            if let Err(message) = catching(|| ramble(&mut hands, &self.brief, &mut nodes)) {
                let inputs = [nodes[nodes.len() - 1].inputs(), hands.inputs.clone()].concat();
                hunt.trap = Some(Trap { inputs, deed: String::new(), stuck: Err(message) });
            }
            drop(hands);
            hunt.trap = hunt.trap.or_else(|| self.first_spoilt(&nodes, allowance, &random));
            hunt.tries += u32::from(hunt.trap.is_some() || !self.clock.is_up());
        }
        hunt
    }

    /// The first of `nodes` from which no win is found. The very first is known to have one.
    fn first_spoilt(&self, nodes: &[Node], allowance: u64, random: &Random) -> Option<Trap> {
        let failure = |index: usize, ticks: u64| {
            let mut cx = nodes[index].cx.clone();
            // Being nearly defeated is no fault of the world's.
            cx.heal(Id::PLAYER, u32::MAX);
            let brief = Brief::new(&cx, &self.brief.buttons);
            let search = Search { brief: &brief, clock: &self.clock, ticks, seed: random.bits(), watch: &|_, _| () };
            Some(search.run(Node::start(cx))).filter(|found| found.ending != Ending::Won)
        };
        let last = nodes.len() - 1;
        failure(last, allowance).filter(|_| last > 0)?;
        let indices = Vec::from_iter(1..last);
        let first = 1 + indices.partition_point(|&index| failure(index, allowance).is_none());
        let confirmed = |index: usize| Some((index, failure(index, SECOND_LOOK * allowance)?));
        let (index, Found { node, ending, .. }) =
            confirmed(first).or_else(|| confirmed(last).filter(|_| first < last))?;
        let (mut inputs, mut stuck) = (nodes[index].inputs(), Ok(Stuck::at(&node)));
        if let Ending::Panicked(message, more) = ending {
            (inputs, stuck) = ([inputs, more].concat(), Err(message));
        }
        // A search that the clock has cut short shows nothing.
        (!self.clock.is_up()).then(|| Trap { inputs, deed: deed(&nodes[index - 1], &nodes[index]), stuck })
    }
}

/// Adds to `nodes` the games that some errands at random lead to. Some are dropped half way, as by one who turns back.
fn ramble(hands: &mut Hands, brief: &Brief, nodes: &mut Vec<Node>) {
    let mut chart = Chart::new(&nodes[0].cx);
    hands.skill = if hands.random.unit() < 0.5 { Skill::RECKLESS } else { Skill::BEST };
    for _ in 0..hands.random.range(1..=LONGEST_RAMBLE) {
        let node = &nodes[nodes.len() - 1];
        hands.take_over(node.cx.clone());
        hands.sit_through();
        let all = choices(&node.cx, &chart, &node.progress, brief, &hands.random);
        let luck = |steps: f32, is_risky: bool| (steps + 30.0) * hands.random.unit() * if is_risky { 1.0 } else { 2.0 };
        let mut drawn: Vec<(f32, Errand)> =
            all.into_iter().map(|it| (luck(it.steps, it.is_risky), it.errand)).collect();
        drawn.sort_by(|a, b| a.0.total_cmp(&b.0));
        let ran = drawn.into_iter().map(|it| it.1).find_map(|errand| {
            let errand = Errand { variant: hands.random.range(0..=u32::MAX), ..errand };
            hands.run(&chart, &errand).then_some(errand)
        });
        if hands.random.unit() < 0.3 {
            let some = hands.inputs[..hands.random.range(0..=hands.inputs.len() as u32) as usize].to_vec();
            hands.take_over(node.cx.clone());
            hands.repeat(&some);
            hands.sit_through();
        }
        if hands.cx.outcome().is_none() && !hands.meter.is_spent() {
            let next;
            (next, chart) = node.after(hands, ran.as_ref(), false, brief);
            nodes.push(next);
        }
    }
}

impl fmt::Display for Trap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let time = minutes(self.inputs.len() as u64);
        match &self.stuck {
            Ok(stuck) => write!(
                f,
                "a trap: the bot found no win after {time} of play, whose last step is to {}. It got furthest {stuck}",
                self.deed
            ),
            Err(message) => write!(f, "the game panicked after {time} of play: {message}"),
        }
    }
}
