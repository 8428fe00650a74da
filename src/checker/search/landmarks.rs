//! Landmarks: what every player who has got to a region is sure to have, or to have done.
//!
//! A fall or a ledge has no way straight back, and the way round may take items. If those are landmarks, it is no risk.
//! One is found by denying it to a player for whom nothing is ever spent or shut, and seeing where they get all the same.

use super::harm::Harm;
use crate::checker::model::{Guard, Link, Model, Need, Use};
use crate::checker::placed::Trigger;
use crate::content::Barrier;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

/// The most links and things that are looked at. Past that, nothing more is taken for a landmark.
const MOST_WORK: usize = 10_000_000;

/// Something that stays true once it is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fact {
    /// A counter is not 0.
    Has(usize),
    Used(usize),
}

/// The landmarks of a model, as far as they have been asked for.
pub(super) struct Landmarks<'a> {
    model: &'a Model,
    harm: &'a Harm,
    /// For each of some facts, whether each region might be reached without it.
    without: RefCell<BTreeMap<Fact, Vec<bool>>>,
    work: Cell<usize>,
}

/// All that such a player has got to.
#[derive(Clone, PartialEq)]
struct Progress {
    regions: Vec<bool>,
    counters: Vec<bool>,
    used: Vec<bool>,
}

impl<'a> Landmarks<'a> {
    /// Those of `model`.
    pub fn new(model: &'a Model, harm: &'a Harm) -> Self {
        Landmarks { model, harm, without: RefCell::default(), work: Cell::new(0) }
    }

    /// Whether one who has `taken` a link is sure to be able to get back, or to somewhere as good. They can go freely
    /// between regions that have the same `room_of`.
    pub fn has_way_round(&self, taken: &Link, room_of: &[usize]) -> bool {
        let model = self.model;
        let is_quiet = |&index: &usize| {
            let thing = &model.things[index];
            self.harm.harmless[index] || thing.wins || !thing.repeatable && self.is_sure(Fact::Used(index), taken)
        };
        let is_open = |link: &Link| {
            room_of[link.from] == room_of[link.to]
                || link.guards.iter().all(|&guard| self.holds(guard, taken)) && link.fires.iter().all(is_quiet)
        };
        let reached = model.flood([taken.to], is_open);
        reached[taken.from] || self.host(taken.from).is_some_and(|host| reached[host])
    }

    /// The region from which alone `nook` is entered, if all that can be done in the nook can be done there.
    fn host(&self, nook: usize) -> Option<usize> {
        let (model, region) = (self.model, &self.model.regions[nook]);
        let host = model.links[*region.links_in.first()?].from;
        let has_use =
            |way: &Use| model.regions[host].uses.iter().any(|it| it == way || it.thing == way.thing && it.is_plain());
        let has_link = |link: &Link| {
            let is_like = |it: &Link| (it.to, &it.guards, &it.fires) == (link.to, &link.guards, &link.fires);
            link.to == host || model.links_out(host).any(is_like)
        };
        let is_nook = region.links_in.iter().all(|&link| model.links[link].from == host);
        (is_nook && region.uses.iter().all(has_use) && model.links_out(nook).all(has_link)).then_some(host)
    }

    /// Whether a guard holds for good for one who has `taken` a link.
    fn holds(&self, guard: Guard, taken: &Link) -> bool {
        let (model, thing) = (self.model, &self.model.things[guard.thing()]);
        let is_met = |need: Need| {
            self.harm.lasts(need)
                && (model.start.meets(need)
                    || taken.guards.contains(&guard) && thing.formula.is_none()
                    || matches!(need, Need::AtLeast(counter, 1) if self.is_sure(Fact::Has(counter), taken)))
        };
        match guard {
            Guard::Open(door) if thing.is_door() => self.is_sure(Fact::Used(door), taken),
            Guard::Open(_) | Guard::Ready(_) => thing.spends.is_empty() && thing.is_satisfied(&is_met),
            Guard::Shut(_) | Guard::NotReady(_) => false,
        }
    }

    /// Whether a fact is true of all who have `taken` a link.
    fn is_sure(&self, fact: Fact, taken: &Link) -> bool {
        let is_at_start = matches!(fact, Fact::Used(thing) if self.model.start.has_used(thing));
        is_at_start || self.brings(taken, fact) || self.is_sure_in(fact, taken.from)
    }

    /// Whether a fact has come true for all who are in a region.
    fn is_sure_in(&self, fact: Fact, region: usize) -> bool {
        !self.without.borrow_mut().entry(fact).or_insert_with(|| self.reached_without(fact))[region]
    }

    /// A use that does what `way` does from a region, with an item that all who are there hold for good.
    pub fn surest(&self, way: Use, region: usize) -> Option<Use> {
        let is_held = |item: usize| self.harm.lasts(Need::AtLeast(item, 1)) && self.is_sure_in(Fact::Has(item), region);
        let uses = &self.model.regions[region].uses;
        let alike =
            uses[uses.partition_point(|it| it.thing < way.thing)..].iter().take_while(|it| it.thing == way.thing);
        alike.copied().find(|it| it.past.is_none() && it.with.is_some_and(is_held))
    }

    /// Whether nobody takes a link without a fact's being true afterward.
    fn brings(&self, link: &Link, fact: Fact) -> bool {
        let Fact::Used(index) = fact else { return false };
        let thing = &self.model.things[index];
        thing.is_door() && link.guards.contains(&Guard::Open(index)) || thing.is_free() && link.fires.contains(&index)
    }

    /// For each region, whether it might be reached while a fact is not yet true.
    fn reached_without(&self, fact: Fact) -> Vec<bool> {
        let model = self.model;
        let mut now = Progress {
            regions: (0..model.regions.len()).map(|region| region == model.start.at).collect(),
            counters: model.start.counts.iter().map(|&count| count > 0).collect(),
            used: (0..model.things.len()).map(|thing| model.start.has_used(thing)).collect(),
        };
        while self.work.get() < MOST_WORK {
            let before = now.clone();
            self.advance(&mut now, fact);
            if now == before {
                return now.regions;
            }
            self.work.set(self.work.get() + model.links.len() + model.things.len());
        }
        vec![true; model.regions.len()]
    }

    /// Takes each link and uses each thing that might be, other than those that make a fact true.
    fn advance(&self, now: &mut Progress, fact: Fact) {
        let model = self.model;
        for (index, region) in model.regions.iter().enumerate() {
            if !now.regions[index] {
                continue;
            }
            let uses = region.uses.iter().filter(|way| way.with.is_none_or(|item| now.counters[item]));
            let met =
                uses.map(|way| way.thing).chain(region.touched.iter().chain(model.unasked_on(region.screen)).copied());
            Vec::from_iter(met).into_iter().for_each(|thing| self.try_using(now, thing, fact));
            for link in model.links_out(index).filter(|link| !self.brings(link, fact)) {
                if link.guards.iter().all(|&guard| self.may_hold(now, guard)) {
                    now.regions[link.to] = true;
                    link.fires.iter().for_each(|&thing| self.try_using(now, thing, fact));
                }
            }
            // A scene walks the player past people and pots.
            for &next in &region.neighbours {
                let lets_by = |&it: &usize| model.things[it].is_bystander || self.may_hold(now, Guard::Open(it));
                now.regions[next] |= model.regions[next].barriers.iter().all(lets_by);
            }
        }
        for (index, _) in model.things.iter().enumerate().filter(|(_, thing)| thing.trigger == Trigger::Sequel) {
            self.try_using(now, index, fact);
        }
    }

    /// Uses a thing if that might be done, unless it makes a fact true.
    fn try_using(&self, now: &mut Progress, index: usize, fact: Fact) {
        let thing = &self.model.things[index];
        if fact != Fact::Used(index) && self.may_hold(now, Guard::Ready(index)) {
            now.used[index] = true;
            thing.outputs().for_each(|counter| now.counters[counter] |= fact != Fact::Has(counter));
        }
    }

    /// Whether a guard might hold.
    fn may_hold(&self, now: &Progress, guard: Guard) -> bool {
        let thing = &self.model.things[guard.thing()];
        match guard {
            Guard::Open(door) if thing.is_door() => now.used[door],
            Guard::Open(_) if thing.barrier == Some(Barrier::Always) => false,
            Guard::Open(_) | Guard::Ready(_) => {
                thing.is_satisfied(&|need| matches!(need, Need::Below(..)) || now.counters[need.counter()])
            }
            Guard::Shut(_) | Guard::NotReady(_) => true,
        }
    }
}
