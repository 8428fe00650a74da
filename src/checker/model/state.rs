//! How far a player has got, and the rules by which that changes.

use super::{Guard, Link, Model, Need, Use};
use crate::content::Barrier;

/// Where the player is, what they hold and what they have used.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::checker) struct State {
    /// A bit for each thing.
    pub used: Vec<u64>,
    /// The value of each counter.
    pub counts: Vec<u32>,
    /// A region.
    pub at: usize,
    pub won: bool,
    /// The last part to have acted of each script that is under way. There are none but while a question is open.
    pub scripts: Vec<usize>,
}

impl State {
    /// A state in which none of so many `things` has been used.
    pub(super) fn new(counts: Vec<u32>, things: usize) -> Self {
        State { used: vec![0; things.div_ceil(64)], counts, at: 0, won: false, scripts: Vec::new() }
    }

    /// Whether a thing has been used.
    pub fn has_used(&self, thing: usize) -> bool {
        self.used[thing / 64] >> (thing % 64) & 1 == 1
    }

    /// Makes it as if a thing had not been used.
    pub fn forget(&mut self, thing: usize) {
        self.used[thing / 64] &= !(1 << (thing % 64));
    }

    /// Whether a need is met.
    pub fn meets(&self, need: Need) -> bool {
        match need {
            Need::AtLeast(counter, count) => self.counts[counter] >= count,
            Need::Below(counter, count) => self.counts[counter] < count,
        }
    }

    /// How many numbers it is made of.
    pub fn size(&self) -> usize {
        self.used.len() + self.counts.len()
    }
}

impl Model {
    /// Whether the player has all that a thing needs and spends.
    fn affords(&self, state: &State, thing: usize) -> bool {
        let thing = &self.things[thing];
        // A need that has been struck from the list is waived.
        let is_met = |need: Need| state.meets(need) || !thing.needs.contains(&need);
        thing.formula.as_ref().map_or_else(|| thing.needs.iter().all(|&need| state.meets(need)), |it| it.holds(&is_met))
            && thing.spends.iter().all(|&(item, count)| state.counts[item] >= count)
    }

    /// A counter in which the player falls short of what a thing needs, if any.
    pub fn lacking(&self, state: &State, thing: usize) -> Option<usize> {
        self.things[thing].needs.iter().find(|&&need| !state.meets(need)).map(|need| need.counter())
    }

    /// Whether a guard holds.
    pub(super) fn holds(&self, state: &State, guard: Guard) -> bool {
        let is_open = |thing: usize| match self.things[thing].barrier {
            None => true,
            Some(Barrier::Always) => false,
            Some(Barrier::UntilUsed) => state.has_used(thing),
            Some(Barrier::WhileNeedsUnmet) => self.affords(state, thing),
        };
        match guard {
            Guard::Open(thing) => is_open(thing),
            Guard::Shut(thing) => !is_open(thing),
            Guard::Ready(thing) => self.affords(state, thing),
            Guard::NotReady(thing) => !self.affords(state, thing),
        }
    }

    /// Whether a link can be taken.
    pub fn allows(&self, state: &State, link: &Link) -> bool {
        state.scripts.is_empty() && link.guards.iter().all(|&guard| self.holds(state, guard))
    }

    /// Whether a thing can be used, and that would change the state.
    pub fn would_act(&self, state: &State, index: usize) -> bool {
        let thing = &self.things[index];
        let acts_again = || {
            !thing.spends.is_empty()
                || !thing.toggles.is_empty()
                || thing.gives.iter().any(|&(item, _)| state.counts[item] < self.counters[item].most)
                || thing.sets.iter().any(|&(flag, on)| state.counts[flag] != u32::from(on))
        };
        let acts = if state.has_used(index) {
            thing.repeatable && acts_again()
        } else {
            self.is_remembered(index) || acts_again()
        };
        acts && self.affords(state, index)
    }

    /// Whether it matters that a thing has been used before.
    fn is_remembered(&self, thing: usize) -> bool {
        let thing = &self.things[thing];
        !thing.repeatable || thing.is_door() || thing.treasure || thing.wins
    }

    /// Whether the player has the means for a use, and it would change the state.
    pub fn can_use(&self, state: &State, way: Use) -> bool {
        if !state.scripts.is_empty() {
            return self.answers(state).contains(&way.thing);
        }
        way.with.is_none_or(|item| state.counts[item] > 0)
            && self.would_act(state, way.thing)
            && self.in_the_line_of(way).iter().all(|&barrier| self.holds(state, Guard::Open(barrier)))
    }

    /// The barriers that must be open for a use.
    pub fn in_the_line_of(&self, way: Use) -> &[usize] {
        way.past.map_or(&[], |line| &self.lines_of_fire[line])
    }

    /// The things of which the player must choose one before all else, if any.
    pub fn answers(&self, state: &State) -> Vec<usize> {
        let Some(last) = state.scripts.last().map(|&last| &self.things[last]).filter(|last| !last.loses) else {
            return Vec::new();
        };
        let is_open = |&next: &usize| last.then.len() == 1 || self.affords(state, next);
        last.then.iter().copied().filter(is_open).take(if last.branches { 1 } else { usize::MAX }).collect()
    }

    /// Whether a script has lost the game. It then stays at that step, so nothing more can be done.
    pub fn is_lost(&self, state: &State) -> bool {
        state.scripts.last().is_some_and(|&last| self.things[last].loses)
    }

    /// Makes the changes of a thing that [`would_act`](Self::would_act), and none of those that follow from them.
    pub(super) fn apply(&self, state: &mut State, index: usize) {
        let thing = &self.things[index];
        state.used[index / 64] |= u64::from(self.is_remembered(index)) << (index % 64);
        state.won |= thing.wins;
        thing.spends.iter().for_each(|&(item, count)| state.counts[item] = state.counts[item].saturating_sub(count));
        for &(item, count) in &thing.gives {
            let held = state.counts[item];
            state.counts[item] = held.saturating_add(count).min(self.counters[item].most.max(held));
        }
        thing.sets.iter().for_each(|&(flag, on)| state.counts[flag] = on.into());
        thing.toggles.iter().for_each(|&flag| state.counts[flag] ^= 1);
    }
}
