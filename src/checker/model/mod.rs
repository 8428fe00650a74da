//! A world boiled down to what decides whether it can be won.
//!
//! Floor that the player can cross freely is one *region*, however large. *Links* join regions, and
//! *things* change the *counters*: items, flags, and the monsters defeated on a screen.

mod flights;
mod floor;
mod landings;
mod links;
mod reach;
mod reactions;
mod regions;
mod state;
mod things;

pub(super) use state::State;

use super::WorldProblem;
use super::placed::Trigger;
use super::survey::Survey;
use crate::base::{Direction, Vec2};
use crate::content::Barrier;
use std::collections::BTreeMap;

/// The regions, links, things and counters of a world. Each refers to the others by index.
#[derive(Clone)]
pub(super) struct Model {
    pub regions: Vec<Region>,
    pub links: Vec<Link>,
    /// One for each of the survey's placed things, in the same order.
    pub things: Vec<Thing>,
    pub counters: Vec<Counter>,
    numbers: BTreeMap<Name, usize>,
    /// For some uses from afar, the barriers that must be open for the shot to get by.
    pub lines_of_fire: Vec<Vec<usize>>,
    /// For the links that begin a flight, what a route calls it, and the position that it names.
    pub deeds: BTreeMap<usize, (&'static str, Vec2)>,
    /// Whether it has any ground or flight. Those make many one-way links, which a search does well to look into first.
    pub has_grounds: bool,
    /// For each screen, the things that act by themselves there, and for each counter those that wait on it.
    unasked: Vec<Vec<usize>>,
    watchers: Vec<Vec<usize>>,
    /// The state once all that happens by itself at the start has happened, and the things that acted in that.
    pub start: State,
    pub opening: Vec<usize>,
}

/// A connected stretch of floor, all of it under the same things.
#[derive(Clone, Default)]
pub(super) struct Region {
    pub screen: usize,
    /// The barriers that can fill it.
    pub barriers: Vec<usize>,
    /// The things that a player here cannot help touching.
    pub touched: Vec<usize>,
    /// What can be used from here, in order.
    pub uses: Vec<Use>,
    /// What only a shot at an angle might strike from here. The search does not count on that.
    pub long_shots: Vec<Use>,
    /// The regions beside it, on a screen where a scene walks the player.
    pub neighbours: Vec<usize>,
    pub links_out: Vec<usize>,
    pub links_in: Vec<usize>,
}

/// A way to use a thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Use {
    pub thing: usize,
    /// The counter of the item that it takes to do so.
    pub with: Option<usize>,
    /// The index of its line of fire, if anything may be in that.
    pub past: Option<usize>,
    pub from_afar: bool,
}

impl Use {
    /// The use of `thing` that takes nothing but being there.
    pub fn plain(thing: usize) -> Use {
        Use { thing, with: None, past: None, from_afar: false }
    }

    /// Whether it is such a one.
    pub fn is_plain(self) -> bool {
        self.with.is_none() && self.past.is_none()
    }
}

/// A way from one region into another.
#[derive(Clone)]
pub(super) struct Link {
    pub from: usize,
    pub to: usize,
    /// All must hold.
    pub guards: Vec<Guard>,
    /// The things that are used on the way, if they can be.
    pub fires: Vec<usize>,
    pub way: Way,
}

/// How a link is travelled.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Way {
    Walk,
    /// Off this side of the screen, at this position.
    Edge(Direction, Vec2),
    /// By this teleporter.
    Jump(usize),
    /// Through the hole at this position.
    Fall(Vec2),
}

/// A condition on a thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Guard {
    /// The barrier does not fill its tile.
    Open(usize),
    Shut(usize),
    /// The teleporter works.
    Ready(usize),
    NotReady(usize),
}

/// A [`Role`](crate::sim::Role) without the effects that nothing depends on.
#[derive(Clone, Default)]
pub(super) struct Thing {
    /// All must be met, unless there is a `formula`.
    pub needs: Vec<Need>,
    /// How they are put together, where there is a choice among them.
    pub formula: Option<Formula>,
    /// Pairs of a counter and an amount, with no counter twice.
    pub spends: Vec<(usize, u32)>,
    pub gives: Vec<(usize, u32)>,
    pub sets: Vec<(usize, bool)>,
    pub toggles: Vec<usize>,
    pub barrier: Option<Barrier>,
    pub repeatable: bool,
    pub travels: bool,
    pub wins: bool,
    pub treasure: bool,
    pub screen: usize,
    pub trigger: Trigger,
    /// What follows it. Of several, the player chooses one.
    pub then: Vec<usize>,
    /// Whether what follows it is not chosen: it is the first whose needs are met.
    pub branches: bool,
    pub loses: bool,
    /// Whether it is a part of a scene.
    pub is_scene: bool,
    /// Whether it is one of several that follow one thing.
    pub is_answer: bool,
    /// The region to which it walks the player, and the side by which it then takes them off the screen.
    pub walk: Option<(usize, Option<Direction>)>,
    /// Whether it is a barrier that a scene walks the player past.
    pub is_bystander: bool,
    /// Whether it is a barrier in some line of fire.
    pub hides_a_target: bool,
}

/// A condition on a counter. A flag that is set counts 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Need {
    AtLeast(usize, u32),
    Below(usize, u32),
}

/// Needs that must all be met, and lists of alternatives, of which one each must be.
#[derive(Clone, Default)]
pub(super) struct Formula {
    pub needs: Vec<Need>,
    pub one_of: Vec<Vec<Formula>>,
}

/// A number that is part of a state.
#[derive(Clone)]
pub(super) struct Counter {
    pub name: Name,
    /// More than this is of no use. It keeps an endless supply from making endless states.
    pub most: u32,
}

/// What a counter counts.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Name {
    Item(String),
    Flag(String),
    /// The monsters defeated on a screen.
    Defeats(usize),
}

impl Model {
    /// The model of `survey`, with the faults in its exits.
    ///
    /// There is no model if the player has nowhere to stand.
    pub fn new(survey: &Survey) -> (Option<Model>, Vec<WorldProblem>) {
        let (model, faults, _) = Model::with_floors(survey);
        (model, faults)
    }

    /// The same without the faults, and each place to stand on one `screen`, with its region.
    pub fn with_places(survey: &Survey, screen: usize) -> Option<(Model, Vec<(Vec2, usize)>)> {
        let (model, _, floors) = Model::with_floors(survey);
        let floor = &floors[screen];
        Some((model?, floor.stands().filter_map(|stand| Some((floor.centre(stand), floor.region(stand)?))).collect()))
    }

    /// The model, the faults, and how each screen is divided.
    fn with_floors(survey: &Survey) -> (Option<Model>, Vec<WorldProblem>, Vec<regions::Divided>) {
        let (things, counters) = things::compile(survey);
        let held = |counter: &Counter| match &counter.name {
            Name::Item(item) => survey.held.get(item).copied().unwrap_or(0),
            Name::Flag(flag) => survey.flags.contains(flag).into(),
            Name::Defeats(_) => 0,
        };
        let start = State::new(counters.iter().map(held).collect(), things.len());
        let numbers = counters.iter().map(|counter| counter.name.clone()).zip(0..).collect();
        let (regions, links, lines_of_fire, deeds, unasked, watchers, opening) = Default::default();
        let has_grounds = survey.placed.iter().any(|placed| placed.feature.is_some());
        let mut model = Model {
            regions,
            links,
            things,
            counters,
            numbers,
            lines_of_fire,
            deeds,
            has_grounds,
            unasked,
            watchers,
            start,
            opening,
        };
        model.list_the_unasked(survey.screens.len());
        let floors = regions::divide(survey, &mut model);
        let (screen, position) = survey.start;
        let start = floors[screen].region_at(position);
        let faults = links::join(survey, &floors, &mut model, start);
        (start.map(|start| model.begun(start)), faults, floors)
    }

    /// The regions that can be reached from `seeds` by the links that `usable` accepts.
    pub fn flood(&self, seeds: impl IntoIterator<Item = usize>, usable: impl Fn(&Link) -> bool) -> Vec<bool> {
        let mut reached = vec![false; self.regions.len()];
        let mut pending: Vec<usize> = seeds.into_iter().collect();
        while let Some(region) = pending.pop() {
            if !std::mem::replace(&mut reached[region], true) {
                pending.extend(self.links_out(region).filter(|link| usable(link)).map(|link| link.to));
            }
        }
        reached
    }

    /// The links that leave a region.
    pub fn links_out(&self, region: usize) -> impl Iterator<Item = &Link> {
        self.regions[region].links_out.iter().map(|&link| &self.links[link])
    }

    /// Whether taking a link always wins, so that nobody gets past it.
    pub fn always_wins(&self, link: &Link) -> bool {
        link.fires.iter().any(|&thing| self.things[thing].wins && self.things[thing].is_free())
    }

    /// The index of a counter, if anything depends on it.
    pub fn counter(&self, name: &Name) -> Option<usize> {
        self.numbers.get(name).copied()
    }
}

impl Thing {
    /// Whether it needs and costs nothing.
    pub fn is_free(&self) -> bool {
        self.needs.is_empty() && self.spends.is_empty()
    }

    /// Whether all that it needs is met, given which needs are.
    pub fn is_satisfied(&self, is_met: &dyn Fn(Need) -> bool) -> bool {
        self.formula.as_ref().map_or_else(|| self.needs.iter().all(|&need| is_met(need)), |it| it.holds(is_met))
    }

    /// The counters that it adds to, sets or toggles.
    pub fn outputs(&self) -> impl Iterator<Item = usize> {
        let set = self.sets.iter().map(|&(flag, _)| flag);
        self.gives.iter().map(|&(item, _)| item).chain(set).chain(self.toggles.iter().copied())
    }

    /// The counters that it needs or spends.
    pub fn inputs(&self) -> impl Iterator<Item = usize> {
        self.needs.iter().map(|need| need.counter()).chain(self.spends.iter().map(|&(item, _)| item))
    }

    /// Whether it is a step of a script that takes the player elsewhere.
    pub fn sends(&self) -> bool {
        self.travels && self.trigger == Trigger::Sequel
    }

    /// Whether using it opens its tile.
    pub fn is_door(&self) -> bool {
        self.barrier == Some(Barrier::UntilUsed)
    }

    /// Whether using it can make any difference, going elsewhere aside.
    pub fn has_effect(&self) -> bool {
        let changes = !self.spends.is_empty() || self.outputs().next().is_some();
        self.wins || self.treasure || self.is_door() || changes || self.walk.is_some()
    }

    /// How much of an item it takes.
    pub fn price(&self, item: usize) -> u32 {
        self.spends.iter().find(|&&(spent, _)| spent == item).map_or(0, |&(_, count)| count)
    }
}

impl Formula {
    /// Whether it holds, given which needs are met.
    fn holds(&self, is_met: &dyn Fn(Need) -> bool) -> bool {
        self.needs.iter().all(|&need| is_met(need))
            && self.one_of.iter().all(|ways| ways.iter().any(|way| way.holds(is_met)))
    }

    /// Each need in it.
    fn all_needs(&self) -> Vec<Need> {
        self.needs.iter().copied().chain(self.one_of.iter().flatten().flat_map(Formula::all_needs)).collect()
    }
}

impl Need {
    /// The counter that it looks at.
    pub fn counter(self) -> usize {
        let (Need::AtLeast(counter, _) | Need::Below(counter, _)) = self;
        counter
    }
}

impl Guard {
    /// The thing that it looks at.
    pub fn thing(self) -> usize {
        let (Guard::Open(thing) | Guard::Shut(thing) | Guard::Ready(thing) | Guard::NotReady(thing)) = self;
        thing
    }
}
