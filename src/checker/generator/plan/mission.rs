//! What the player has to do, in order, before any room has a place.
//!
//! A dungeon is a chain of zones, and the prize of each opens the next. A locked door is never in a zone before that
//! of the last one, so it is the only shut lock in reach while its key is held, and no key can be spent wrongly.

use super::super::book::{Book, Kind};
use super::super::dice::Dice;
use super::{Lock, Prize};
use crate::base::Direction;
use std::ops::RangeInclusive;

/// From this many screens on, the goal has a room of its own.
const FEWEST_FOR_A_GOAL_ROOM: usize = 8;
/// From this many screens on, there is a quiet room before the boss.
const FEWEST_FOR_A_REST: usize = 13;

/// What a room may be joined to.
#[derive(Clone)]
pub(super) enum Anchor {
    /// The room of the step before.
    Last,
    /// A junction in one of these zones.
    Zones(RangeInclusive<usize>),
}

/// A room that has yet to be placed.
#[derive(Clone)]
pub(super) struct Step {
    pub kind: Kind,
    pub anchor: Anchor,
    /// What closes the way in.
    pub lock: Lock,
    /// The zone that begins with it. Otherwise it is in that of the room that it is joined to.
    pub opens: Option<usize>,
    pub prize: Option<Prize>,
    pub needs: Option<usize>,
    pub has_checkpoint: bool,
    /// The sides where it may be joined to others.
    pub sides: Vec<Direction>,
}

impl Step {
    /// An empty room that is open to `anchor`.
    fn new(kind: Kind, anchor: Anchor) -> Step {
        let sides = Direction::ALL.into();
        Step { kind, anchor, lock: Lock::Open, opens: None, prize: None, needs: None, has_checkpoint: false, sides }
    }
}

/// What stands between one zone and the next.
#[derive(Clone, Copy, PartialEq)]
enum Gate {
    Key,
    Lever,
    /// What that tool removes from a doorway.
    Barrier(usize),
    /// A puzzle that needs that tool, in a room of its own.
    Puzzle(usize),
}

/// A mission that is being written.
struct Mission<'m> {
    book: &'m Book,
    dice: &'m Dice,
    steps: Vec<Step>,
    /// The tools that the player has by now.
    held: Vec<usize>,
    /// Whether the last challenge was a puzzle, so that the next is a fight.
    puzzled: bool,
}

/// Exactly `screens` steps, which may use the `tools` of those indices.
pub(super) fn steps(book: &Book, tools: &[usize], screens: usize, dice: &Dice) -> Vec<Step> {
    let mut mission = Mission { book, dice, steps: Vec::new(), held: Vec::new(), puzzled: false };
    let gates = mission.gates(tools, screens);
    let last = gates.len();
    if screens > 1 {
        mission.steps.push(Step { has_checkpoint: true, ..Step::new(Kind::Start, Anchor::Last) });
    }
    let ending = ending(screens, last);
    if screens > 2 {
        let puzzles = gates.iter().filter(|gate| matches!(gate, Gate::Puzzle(_))).count();
        // Each zone has a first room and a prize.
        let spare = screens - ending.len() - 2 * (last + 1) - puzzles;
        let sides = if screens < 7 || spare < 2 { 0 } else { (spare / 4).max(1) };
        let (mut shares, mut last_locked) = (vec![0; last + 1], 0);
        (0..spare - sides).for_each(|room| shares[room % (last + 1)] += 1);
        for (zone, share) in shares.into_iter().enumerate() {
            mission.fill(zone, share);
            mission.prize_for(zone, gates.get(zone).copied());
            if let Some(&gate) = gates.get(zone) {
                let earliest = if gate == Gate::Key { std::mem::replace(&mut last_locked, zone + 1) } else { 0 };
                mission.open(zone + 1, gate, earliest.max(zone.saturating_sub(1)));
            }
        }
        mission.steps.extend(ending);
        (0..sides).for_each(|number| mission.side_room(number, last));
    } else {
        mission.steps.extend(ending);
    }
    mission.steps
}

/// The boss and the rooms next to it, in the zone `last`.
fn ending(screens: usize, last: usize) -> Vec<Step> {
    let mut steps = Vec::new();
    let mut anchor = Anchor::Zones(last..=last);
    if screens >= FEWEST_FOR_A_REST {
        steps
            .push(Step { has_checkpoint: true, ..Step::new(Kind::Rest, std::mem::replace(&mut anchor, Anchor::Last)) });
    }
    steps.push(Step {
        lock: if screens > 2 { Lock::BossKey } else { Lock::Open },
        prize: (screens < FEWEST_FOR_A_GOAL_ROOM).then_some(Prize::Goal),
        has_checkpoint: screens == 1,
        ..Step::new(Kind::Boss, anchor)
    });
    if screens >= FEWEST_FOR_A_GOAL_ROOM {
        steps.push(Step { lock: Lock::Solved, prize: Some(Prize::Goal), ..Step::new(Kind::Goal, Anchor::Last) });
    }
    steps
}

impl Mission<'_> {
    /// The gates in their order. Tools come early enough to be of use again.
    fn gates(&self, tools: &[usize], screens: usize) -> Vec<Gate> {
        let count = match screens {
            0..=5 => 0,
            6..=10 => 1,
            11..=15 => 2,
            _ => 2 + (screens - 11 + self.dice.below(4)) / 7,
        };
        let wanted = if count == 1 { usize::from(screens > 6 && !self.dice.one_in(3)) } else { count.div_ceil(2) };
        let by_tool = |&tool: &usize| {
            let barrier = self.book.tools[tool].barrier.as_ref().map(|_| Gate::Barrier(tool));
            let puzzle = self.book.has_puzzle_for(Some(tool)).then_some(Gate::Puzzle(tool));
            if self.dice.one_in(2) { barrier.or(puzzle) } else { puzzle.or(barrier) }
        };
        let mut gates: Vec<Gate> = self.dice.shuffled(tools).into_iter().filter_map(by_tool).take(wanted).collect();
        let early = (count - count / 3).max(gates.len());
        gates.extend((0..count - gates.len()).map(|number| if number % 3 == 1 { Gate::Lever } else { Gate::Key }));
        let late = gates.split_off(early);
        self.dice.shuffled(gates).into_iter().chain(self.dice.shuffled(late)).collect()
    }

    /// Adds `count` rooms to `zone`: halls, and now and then a fight or a puzzle on the way to one.
    fn fill(&mut self, zone: usize, mut count: usize) {
        let here = Anchor::Zones(zone..=zone);
        if count >= 3 && !self.dice.one_in(3) {
            let challenge = self.challenge(here.clone());
            let beyond = Step { lock: Lock::Solved, ..Step::new(Kind::Hall, Anchor::Last) };
            self.steps.extend([Step::new(Kind::Hall, here.clone()), challenge, beyond]);
            count -= 3;
        }
        self.steps.extend(std::iter::repeat_n(Step::new(Kind::Hall, here), count));
    }

    /// A puzzle or a fight, in turns. A puzzle may need a tool that is held.
    fn challenge(&mut self, anchor: Anchor) -> Step {
        let needs = self.dice.pick(&self.held).copied().filter(|_| self.dice.one_in(2));
        let needs = needs.filter(|_| self.book.has_puzzle_for(needs));
        self.puzzled = !self.puzzled && self.book.has_puzzle_for(needs);
        if self.puzzled { Step { needs, ..Step::new(Kind::Puzzle, anchor) } } else { Step::new(Kind::Arena, anchor) }
    }

    /// Adds the room of `zone` that holds what `gate` asks for, or else the boss's key.
    fn prize_for(&mut self, zone: usize, gate: Option<Gate>) {
        let here = Anchor::Zones(zone..=zone);
        let (step, prize) = match gate {
            None => (self.challenge(here), Prize::BossKey),
            Some(Gate::Key) => (self.challenge(here), Prize::Key),
            Some(Gate::Lever) => (Step::new(Kind::Arena, here), Prize::Lever(zone + 1)),
            Some(Gate::Barrier(tool) | Gate::Puzzle(tool)) => {
                self.held.push(tool);
                (Step::new(Kind::Arena, here), Prize::Tool(tool))
            }
        };
        self.puzzled = step.kind == Kind::Puzzle;
        self.steps.push(Step { prize: Some(prize), ..step });
    }

    /// Adds the first room of `zone`, behind `gate`, which is in a zone from `earliest` on.
    fn open(&mut self, zone: usize, gate: Gate, earliest: usize) {
        let before = Anchor::Zones(earliest..=zone - 1);
        let (anchor, lock) = match gate {
            Gate::Key => (before, Lock::Key),
            Gate::Lever => (before, Lock::Lever(zone)),
            Gate::Barrier(tool) => (before, Lock::Barrier(tool)),
            Gate::Puzzle(tool) => {
                self.steps.push(Step { needs: Some(tool), ..Step::new(Kind::Puzzle, before) });
                (Anchor::Last, Lock::Solved)
            }
        };
        self.steps.push(Step { lock, opens: Some(zone), has_checkpoint: true, ..Step::new(Kind::Hall, anchor) });
    }

    /// Adds a room that the player can do without. It may ask for a tool from further on, to reward coming back.
    fn side_room(&mut self, number: usize, last: usize) {
        let anywhere = Anchor::Zones(0..=last);
        let barrier = self.held.iter().copied().find(|&tool| self.book.tools[tool].barrier.is_some());
        let prize = if number.is_multiple_of(3) { Prize::Heart } else { Prize::Treasure };
        let step = match barrier {
            Some(tool) if number.is_multiple_of(2) => {
                Step { lock: Lock::Barrier(tool), ..Step::new(Kind::Treasure, anywhere) }
            }
            _ if prize == Prize::Treasure && self.dice.one_in(3) => {
                Step { lock: Lock::Solved, ..Step::new(Kind::Treasure, anywhere) }
            }
            _ => self.challenge(anywhere),
        };
        self.steps.push(Step { prize: Some(prize), ..step });
    }
}
