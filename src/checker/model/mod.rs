//! A world boiled down to what decides whether it can be won.
//!
//! Floor that the player can cross freely is one *region*, however large. *Links* join regions, and
//! *things* change the *counters*: items, flags, and the monsters defeated on a screen.

mod floor;
mod links;
mod regions;
mod state;
mod things;

pub(super) use state::State;

use super::WorldProblem;
use super::survey::Survey;
use crate::base::{Direction, Vec2};
use crate::content::Barrier;
use crate::sim::World;

/// The regions, links, things and counters of a world. Each refers to the others by index.
#[derive(Clone)]
pub(super) struct Model {
    pub regions: Vec<Region>,
    pub links: Vec<Link>,
    /// One for each of the survey's placed things, in the same order.
    pub things: Vec<Thing>,
    pub counters: Vec<Counter>,
    pub start: State,
}

/// A connected stretch of floor, all of it under the same things.
#[derive(Clone, Default)]
pub(super) struct Region {
    pub screen: usize,
    /// The barriers that can fill it.
    pub barriers: Vec<usize>,
    /// The things that a player here cannot help touching.
    pub touched: Vec<usize>,
    /// What can be used from here.
    pub uses: Vec<Use>,
    /// What only a shot at an angle might strike from here. The search does not count on that.
    pub long_shots: Vec<Use>,
    pub links_out: Vec<usize>,
    pub links_in: Vec<usize>,
}

/// A way to use a thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Use {
    pub thing: usize,
    /// The counter of the item that it takes to do so from afar.
    pub with: Option<usize>,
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
    pub needs: Vec<Need>,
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
}

/// A condition on a counter. A flag that is set counts 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Need {
    AtLeast(usize, u32),
    Zero(usize),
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
    /// The model of `survey`, with the faults in its exits. The player starts with what they hold in `world`.
    ///
    /// There is no model if the player has nowhere to stand.
    pub fn new(survey: &Survey, world: &World) -> (Option<Model>, Vec<WorldProblem>) {
        let (things, counters) = things::compile(survey);
        let is_as_held = survey.is_under_way || world.now() == 0;
        let held = |counter: &Counter| match &counter.name {
            Name::Item(item) if is_as_held => world.count(item),
            Name::Item(item) => {
                world.catalog.start_items().into_iter().flatten().find(|(name, _)| name == item).map_or(0, |row| row.1)
            }
            Name::Flag(flag) if is_as_held => world.flag(flag).into(),
            _ => 0,
        };
        let start = State::new(counters.iter().map(held).collect(), things.len());
        let mut model = Model { regions: Vec::new(), links: Vec::new(), things, counters, start };
        let floors = regions::divide(survey, &mut model);
        let (screen, position) = survey.start;
        let start = floors[screen].region_at(position);
        let faults = links::join(survey, &floors, &mut model, start);
        model.start.at = start.unwrap_or(0);
        (start.map(|_| model), faults)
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
        self.counters.iter().position(|counter| counter.name == *name)
    }
}

impl Thing {
    /// Whether it needs and costs nothing.
    pub fn is_free(&self) -> bool {
        self.needs.is_empty() && self.spends.is_empty()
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

    /// Whether using it opens its tile.
    pub fn is_door(&self) -> bool {
        self.barrier == Some(Barrier::UntilUsed)
    }

    /// Whether using it can make any difference, going elsewhere aside.
    pub fn has_effect(&self) -> bool {
        self.wins || self.treasure || self.is_door() || !self.spends.is_empty() || self.outputs().next().is_some()
    }

    /// How much of an item it takes.
    pub fn price(&self, item: usize) -> u32 {
        self.spends.iter().find(|&&(spent, _)| spent == item).map_or(0, |&(_, count)| count)
    }
}

impl Need {
    /// The counter that it looks at.
    pub fn counter(self) -> usize {
        let (Need::AtLeast(counter, _) | Need::Zero(counter)) = self;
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
