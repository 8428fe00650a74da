//! Which things can never do harm, and which needs stay met once they are.

use crate::checker::model::{Guard, Link, Model, Name, Need, Thing};
use crate::checker::placed::Trigger;
use crate::content::Barrier;
use std::collections::BTreeSet;

/// What follows from the things of a world, wherever they are.
pub(super) struct Harm {
    /// For each thing, whether a player is no worse off for using it, its price aside.
    pub benign: Vec<bool>,
    /// For each thing, whether it is benign and has no price.
    pub harmless: Vec<bool>,
    counters: Vec<CounterUses>,
}

/// What the things of a world do with one counter.
#[derive(Clone, Copy, Default)]
struct CounterUses {
    needed_on: bool,
    needed_off: bool,
    raised: bool,
    lowered: bool,
    /// Something other than a plain switch changes it.
    changed_for_good: bool,
    /// It arms something harmful that the player may have to walk over, or something needs there to be few of it.
    arms_a_trap: bool,
}

impl Harm {
    /// Looks at all the things of `model`.
    pub fn new(model: &Model) -> Self {
        let mut counters = vec![CounterUses::default(); model.counters.len()];
        for thing in &model.things {
            for &need in &thing.needs {
                let counter = &mut counters[need.counter()];
                let is_off = matches!(need, Need::Below(..));
                *(if is_off { &mut counter.needed_off } else { &mut counter.needed_on }) = true;
                counter.arms_a_trap |= is_off && !matches!(model.counters[need.counter()].name, Name::Flag(_));
            }
            for (counter, up) in changes(thing) {
                let counter = &mut counters[counter];
                *(if up { &mut counter.raised } else { &mut counter.lowered }) = true;
            }
        }
        let mut harm = Harm { benign: Vec::new(), harmless: Vec::new(), counters };
        for (thing, awkward) in model.things.iter().zip(awkward_switches(model)) {
            let keeps_working = thing.spends.is_empty() && thing.needs.iter().all(|&need| harm.lasts(need));
            let only_toggles = thing.toggles.len() == 1 && thing.outputs().count() == 1;
            let is_switch = thing.repeatable && keeps_working && only_toggles && !awkward;
            changes(thing).for_each(|(counter, _)| harm.counters[counter].changed_for_good |= !is_switch);
        }
        let (in_the_way, diverting) = (in_the_way(model), diverting(model));
        loop {
            let things = || model.things.iter().zip(&diverting);
            harm.benign = things().map(|(thing, &diverts)| !diverts && harm.only_helps(thing)).collect();
            harm.harmless =
                things().zip(&harm.benign).map(|((thing, _), &benign)| benign && thing.spends.is_empty()).collect();
            let traps = (0..model.things.len()).filter(|&i| diverting[i] || in_the_way[i] && !harm.harmless[i]);
            let inputs = traps.filter(|&trap| !model.things[trap].wins).flat_map(|trap| model.things[trap].inputs());
            let newly_armed = inputs.filter(|&input| !std::mem::replace(&mut harm.counters[input].arms_a_trap, true));
            if newly_armed.count() == 0 {
                return harm;
            }
        }
    }

    /// Whether all that a thing gives and sets is welcome at any time.
    fn only_helps(&self, thing: &Thing) -> bool {
        let welcome = |&(flag, on): &(usize, bool)| {
            let CounterUses { needed_on, needed_off, raised, lowered, .. } = self.counters[flag];
            !(raised && lowered || if on { needed_off } else { needed_on })
        };
        !thing.wins
            && !thing.loses
            && !thing.travels
            && thing.walk.is_none()
            && !thing.is_answer
            && thing.toggles.is_empty()
            && thing.sets.iter().all(welcome)
            && !thing.outputs().any(|output| self.arms_a_trap(output))
    }

    /// Whether more of a counter can make a player worse off.
    pub fn arms_a_trap(&self, counter: usize) -> bool {
        self.counters[counter].arms_a_trap
    }

    /// Whether a need that is met stays so.
    pub fn lasts(&self, need: Need) -> bool {
        let counter = self.counters[need.counter()];
        !if matches!(need, Need::Below(..)) { counter.raised } else { counter.lowered }
    }

    /// Whether a need that is met stays so, or is met again when the player retraces their steps.
    pub fn comes_back(&self, need: Need) -> bool {
        self.lasts(need) || !self.counters[need.counter()].changed_for_good
    }

    /// Whether taking a link sets off nothing harmful.
    pub fn is_safe(&self, link: &Link) -> bool {
        link.fires.iter().all(|&thing| self.harmless[thing])
    }
}

/// Each counter that a thing can change, and whether that is upward.
fn changes(thing: &Thing) -> impl Iterator<Item = (usize, bool)> {
    let toggled = thing.toggles.iter().flat_map(|&flag| [(flag, true), (flag, false)]);
    let spent = thing.spends.iter().map(|&(item, _)| (item, false));
    let given = thing.gives.iter().map(|&(item, _)| (item, true));
    thing.sets.iter().copied().chain(toggled).chain(spent).chain(given)
}

/// For each thing, whether it acts by itself, or the player may have to touch it to get somewhere.
fn in_the_way(model: &Model) -> Vec<bool> {
    let mut found = Vec::from_iter(model.things.iter().map(|thing| thing.trigger != Trigger::Player));
    for link in &model.links {
        let idle = link.guards.iter().filter(|guard| matches!(guard, Guard::NotReady(_))).map(|guard| guard.thing());
        for thing in link.fires.iter().copied().filter(|&thing| !model.things[thing].travels).chain(idle) {
            found[thing] |= model.links_out(link.to).any(|onward| onward.to != link.from)
                || !model.regions[link.to].touched.contains(&thing)
                || model.regions[link.to].uses.iter().any(|other| other.thing != thing)
                || link.fires.iter().any(|&other| other != thing);
        }
    }
    found
}

/// For each thing, whether it is a barrier that changes where a teleporter puts the player.
fn diverting(model: &Model) -> Vec<bool> {
    let mut found = vec![false; model.things.len()];
    let guards = model.links.iter().flat_map(|link| &link.guards);
    guards.filter(|guard| matches!(guard, Guard::Shut(_))).for_each(|guard| found[guard.thing()] = true);
    found
}

/// For each thing, whether using it twice may not be possible: it is stepped on, shot, or used from a gate.
fn awkward_switches(model: &Model) -> Vec<bool> {
    let mut found = vec![false; model.things.len()];
    let spent: BTreeSet<usize> = model.things.iter().flat_map(|thing| &thing.spends).map(|&(item, _)| item).collect();
    for region in &model.regions {
        let is_gate = |thing: &Thing| thing.barrier == Some(Barrier::WhileNeedsUnmet) && !thing.is_free();
        let in_a_gate = region.barriers.iter().any(|&barrier| is_gate(&model.things[barrier]));
        region.uses.iter().for_each(|way| {
            // A line of fire that has been cleared of pots stays clear.
            let may_close = |&barrier: &usize| !model.has_grounds || !model.things[barrier].is_door();
            found[way.thing] |= in_a_gate
                || model.in_the_line_of(*way).iter().any(may_close)
                || way.with.is_some_and(|item| spent.contains(&item))
        });
        region.touched.iter().for_each(|&thing| found[thing] = true);
    }
    found
}
