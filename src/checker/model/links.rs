//! Joining regions: by walking, across the sides of screens, and by teleporters.

use super::floor::{Stand, beside};
use super::regions::Divided;
use super::{Guard, Link, Model, Region, Use, Way};
use crate::base::{Direction, Vec2, did_you_mean, loose_name};
use crate::checker::WorldProblem;
use crate::checker::grounds::Feature;
use crate::checker::placed::{Reach, Trigger};
use crate::checker::survey::{Survey, is_on};
use crate::content::Barrier;
use crate::formats::worlds::Severity;
use crate::sim::Screen;
use crate::space::{Ground, Terrain};
use std::collections::{BTreeMap, BTreeSet};

/// How many cells may be searched, in all, for floor near the walls that exits land in.
const RESCUE_CELLS: f32 = 2e7;

/// Adds all links to `model`, and returns an error for each exit that leads into a wall.
pub(super) fn join(survey: &Survey, floors: &[Divided], model: &mut Model, start: Option<usize>) -> Vec<WorldProblem> {
    let (jumps, doorsteps, made, faults, bad_edges, airs, footings) = Default::default();
    let mut joiner = Joiner {
        survey,
        floors,
        model,
        jumps,
        doorsteps,
        made,
        faults,
        bad_edges,
        airs,
        footings,
        rescue: RESCUE_CELLS,
    };
    joiner.aim_teleporters();
    for (screen, floor) in floors.iter().enumerate() {
        let walks = floor.neighbours.iter().filter(|(from, _)| !floor.carried.contains(from));
        walks.for_each(|&(from, to)| joiner.enter(from, to, Way::Walk));
        joiner.add_flights(screen);
        let sides: BTreeSet<Direction> = survey.screens[screen].plan.edges.iter().map(|edge| edge.side).collect();
        sides.into_iter().for_each(|side| floor.along(side).for_each(|stand| joiner.leave(screen, stand, side)));
    }
    joiner.add_optional_jumps();
    joiner.add_sendings();
    joiner.add_arrivals(start);
    joiner.finish(start)
}

/// Where a teleporter puts the player.
#[derive(Clone, Copy)]
struct Arrival {
    region: usize,
    stand: Stand,
    /// Where they go while a barrier fills that region.
    otherwise: Option<usize>,
}

/// A stand at a side of a screen from which the player would walk into a wall.
struct BadEdge {
    from: usize,
    side: Direction,
    position: Vec2,
    to: usize,
    landing: Vec2,
    /// What is there.
    peril: &'static str,
}

/// The links so far.
pub(super) struct Joiner<'a> {
    pub survey: &'a Survey,
    pub floors: &'a [Divided],
    pub model: &'a mut Model,
    /// The region of the flights between two others, the lesser first, that have the same barriers.
    pub airs: BTreeMap<(usize, usize, Vec<usize>), usize>,
    /// For some screens, their terrain with every barrier shut.
    pub footings: BTreeMap<usize, Terrain>,
    jumps: BTreeMap<usize, Arrival>,
    /// For a barrier's region at a side of a screen, the region of a player who has walked in against it.
    doorsteps: BTreeMap<(usize, Direction), usize>,
    made: BTreeSet<(usize, usize, Vec<Guard>, Vec<usize>)>,
    faults: Vec<WorldProblem>,
    bad_edges: Vec<BadEdge>,
    /// What is left of `RESCUE_CELLS`.
    rescue: f32,
}

impl Joiner<'_> {
    /// Finds where each teleporter leads.
    fn aim_teleporters(&mut self) {
        let survey = self.survey;
        let names = || survey.screens.iter().map(Screen::name);
        let exact: BTreeMap<&str, usize> = names().zip(0..).collect();
        let loose: BTreeMap<String, usize> =
            survey.screens.iter().map(Screen::name).enumerate().rev().map(|(i, name)| (loose_name(name), i)).collect();
        for (thing, placed) in survey.placed.iter().enumerate() {
            let Some((name, tile)) = &placed.role.leads_to else { continue };
            let from = survey.screens[placed.screen].name();
            let name = name.as_deref().unwrap_or(from);
            let fault = match exact.get(name).or_else(|| loose.get(&loose_name(name))) {
                Some(&to) => self.aim(
                    thing,
                    to,
                    survey.screens[to].arrival_from(&survey.screens[placed.screen], placed.position, *tile),
                ),
                None if placed.way_is_checked => None,
                None => Some(format!("leads nowhere: no screen is called {name:?}{}", did_you_mean(name, names()))),
            };
            let finding = |fault| survey.finding_at(Severity::Error, format!("{} {fault}", survey.name(thing)), thing);
            self.faults.extend(fault.map(finding));
        }
    }

    /// Notes that a teleporter leads to `wanted` on a screen, and says what is wrong with that.
    fn aim(&mut self, thing: usize, to: usize, wanted: Vec2) -> Option<String> {
        let (survey, floor) = (self.survey, &self.floors[to]);
        let (screen, radius, gait) = (&survey.screens[to], survey.player.radius, survey.player.gait);
        let spot = self.rescued(to, wanted, || screen.bare.nearest_fit(wanted, radius, gait));
        if let Some((stand, region)) = spot.and_then(|spot| Some((floor.stand_at(spot), floor.region_at(spot)?))) {
            let is_clear = self.model.regions[region].barriers.is_empty();
            let otherwise = if is_clear { None } else { self.nearest_footing(to, wanted) };
            self.jumps.insert(thing, Arrival { region, stand, otherwise });
        }
        let is_bad = !is_on(screen, wanted) || screen.bare.stops(screen.bare.cell_of(wanted), gait);
        let is_bad = is_bad || self.is_pitfall(to, floor.stand_at(wanted));
        is_bad.then(|| format!("lands the player {}, at {}", self.peril(to, wanted), survey.spot(to, wanted)))
    }

    /// Why the player cannot stand at a position on a screen.
    fn peril(&self, index: usize, position: Vec2) -> &'static str {
        let screen = &self.survey.screens[index];
        match screen.bare.ground(position) {
            _ if !is_on(screen, position) => "off the screen",
            _ if self.is_pitfall(index, self.floors[index].stand_at(position)) => "in a hole",
            Ground::Water => "in water",
            _ => "in a wall",
        }
    }

    /// What `find` gives for a player who lands at `wanted`, unless too long has gone on such searches.
    pub(super) fn rescued(&mut self, to: usize, wanted: Vec2, find: impl FnOnce() -> Option<Vec2>) -> Option<Vec2> {
        let (screen, floor) = (&self.survey.screens[to], &self.floors[to]);
        if floor.region_at(wanted).is_some() {
            return find();
        }
        let spot = (self.rescue > 0.0).then(find)?.filter(|&spot| floor.region_at(spot).is_some());
        let wanted = wanted.min(screen.size()).max(Vec2::ZERO);
        let cells = spot.map_or(screen.size().length(), |spot| spot.distance(wanted)) / screen.bare.cell_size().x;
        self.rescue -= 4.0 * cells * cells;
        spot
    }

    /// Links a stand at a side of a screen to where walking off leads.
    fn leave(&mut self, screen: usize, stand: Stand, side: Direction) {
        let (survey, floors) = (self.survey, self.floors);
        let (radius, gait, position) = (survey.player.radius, survey.player.gait, floors[screen].centre(stand));
        let Some(from) = floors[screen].region(stand) else { return };
        let Some((next, at)) = survey.screens[screen].crossing(&survey.screens, side, position, radius) else { return };
        if self.gate(screen, stand, Feature::Belt(side)).is_some_and(|belt| self.is_wall(belt)) {
            return;
        }
        let is_bad = floors[next].region_at(at).is_none() || self.is_pitfall(next, floors[next].stand_at(at));
        if is_bad && !self.is_walled(from) {
            self.bad_edges.push(BadEdge { from, side, position, to: next, landing: at, peril: self.peril(next, at) });
        }
        let Some(spot) = self.rescued(next, at, || Some(survey.screens[next].landing(at, side, radius, gait))) else {
            return;
        };
        let landing = floors[next].stand_at(spot);
        let Some(region) = floors[next].region(landing) else { return };
        if self.is_barred_by_ground(region) {
            for from in [Some(from), self.doorstep(from, side)].into_iter().flatten() {
                let (guards, fires) = Default::default();
                self.arrive(Link { from, to: region, guards, fires, way: Way::Edge(side, position) }, next, landing, 0);
            }
            return;
        }
        let to = self.doorstep(region, side.opposite());
        if let Some(doorstep) = to {
            let sideways = Direction::ALL.into_iter().filter(|&way| way != side && way != side.opposite());
            for other in sideways.filter_map(|way| floors[next].region(beside(landing, way))) {
                self.enter(doorstep, other, Way::Walk);
            }
        }
        for from in [Some(from), self.doorstep(from, side)].into_iter().flatten() {
            self.enter(from, to.unwrap_or(region), Way::Edge(side, position));
        }
    }

    /// Where a player stands who comes in at `side` against the barriers of `region`, if it has any.
    /// They can use those, step aside or go back, but not go on.
    fn doorstep(&mut self, region: usize, side: Direction) -> Option<usize> {
        let Region { screen, barriers, .. } = &self.model.regions[region];
        if barriers.is_empty() || self.is_barred_by_ground(region) || self.doorsteps.contains_key(&(region, side)) {
            return self.doorsteps.get(&(region, side)).copied();
        }
        let usable = barriers.iter().filter(|&&thing| self.model.things[thing].has_effect());
        let usable = usable.filter(|&&thing| self.model.things[thing].barrier != Some(Barrier::WhileNeedsUnmet));
        let usable = usable.filter(|&&thing| {
            self.survey.placed[thing].role.with_one_of.is_none() && self.survey.placed[thing].reach == Reach::Usual
        });
        let uses = usable.map(|&thing| Use::plain(thing)).collect();
        let (doorstep, screen) = (self.model.regions.len(), *screen);
        self.model.regions.push(Region { screen, uses, ..Region::default() });
        self.doorsteps.insert((region, side), doorstep);
        self.enter(doorstep, region, Way::Walk);
        Some(doorstep)
    }

    /// Links `from` to `to`, or to where a teleporter in `to` leads.
    pub(super) fn enter(&mut self, from: usize, to: usize, way: Way) {
        let (here, there) = (&self.model.regions[from], &self.model.regions[to]);
        let walking = way == Way::Walk;
        let barriers = there.barriers.iter().filter(|barrier| !(walking && here.barriers.contains(barrier)));
        let mut guards: Vec<Guard> = barriers.map(|&barrier| Guard::Open(barrier)).collect();
        let touched = there.touched.iter().filter(|thing| !(walking && here.touched.contains(thing)));
        let (teleporters, fires): (Vec<usize>, Vec<usize>) =
            touched.partition(|&&thing| self.model.things[thing].travels);
        // A player who arrives on a teleporter has to step off it first.
        for teleporter in teleporters.into_iter().filter(|_| walking) {
            if self.jumps.contains_key(&teleporter) {
                self.jump(from, teleporter, guards.clone(), fires.clone());
                if self.model.things[teleporter].is_free() {
                    return;
                }
                guards.push(Guard::NotReady(teleporter));
            }
        }
        self.add(Link { from, to, guards, fires, way });
    }

    /// Links `from` to where a teleporter leads.
    fn jump(&mut self, from: usize, teleporter: usize, mut guards: Vec<Guard>, mut fires: Vec<usize>) {
        let Some(&Arrival { region, stand, otherwise }) = self.jumps.get(&teleporter) else { return };
        let thing = &self.model.things[teleporter];
        guards.extend((!thing.is_free()).then_some(Guard::Ready(teleporter)));
        fires.extend(thing.has_effect().then_some(teleporter));
        if self.is_barred_by_ground(region) {
            let link = Link { from, to: region, guards, fires, way: Way::Jump(teleporter) };
            return self.arrive(link, self.model.regions[region].screen, stand, 0);
        }
        let barriers = self.model.regions[region].barriers.clone();
        let open = (region, barriers.iter().map(|&barrier| Guard::Open(barrier)).collect::<Vec<_>>());
        let shut = barriers.iter().filter_map(|&barrier| Some((otherwise?, vec![Guard::Shut(barrier)])));
        for (to, more) in shut.chain([open]) {
            let touched = self.model.regions[to].touched.iter().filter(|&&thing| !self.model.things[thing].travels);
            let fires = fires.iter().chain(touched).copied().collect();
            self.add(Link { from, to, guards: [&guards[..], &more].concat(), fires, way: Way::Jump(teleporter) });
        }
    }

    /// Turns the uses of teleporters into links, where the player may touch one or leave it be.
    fn add_optional_jumps(&mut self) {
        for from in 0..self.model.regions.len() {
            let uses = std::mem::take(&mut self.model.regions[from].uses);
            let (teleporters, others) = uses.into_iter().partition(|way| self.model.things[way.thing].travels);
            self.model.regions[from].uses = others;
            for way @ Use { thing, .. } in teleporters {
                if way.is_plain() && !self.model.regions[from].touched.contains(&thing) {
                    self.jump(from, thing, Vec::new(), Vec::new());
                }
            }
        }
    }

    /// Links all of a script's screen to where it teleports. Such a link is open only while that script plays.
    fn add_sendings(&mut self) {
        for thing in Vec::from_iter((0..self.model.things.len()).filter(|&thing| self.model.things[thing].sends())) {
            for from in 0..self.model.regions.len() {
                if self.model.regions[from].screen == self.model.things[thing].screen {
                    self.jump(from, thing, Vec::new(), Vec::new());
                }
            }
        }
    }

    /// Has each way onto a screen set off what acts by itself there, and lists that among the uses where it ends.
    fn add_arrivals(&mut self, start: Option<usize>) {
        let model = &mut *self.model;
        let mut entered = BTreeSet::from_iter(start);
        for index in (0..model.links.len()).filter(|&index| model.links[index].way != Way::Walk).collect::<Vec<_>>() {
            let to = model.links[index].to;
            let unasked = model.unasked_on(model.regions[to].screen).iter().copied();
            // A door that only opens changes nothing that a free walk would have to know of.
            let (mut fires, others): (Vec<usize>, Vec<usize>) = unasked
                .filter(|&thing| model.things[thing].outputs().next().is_some())
                .partition(|&thing| model.things[thing].trigger == Trigger::Arrival);
            fires.extend(others.into_iter().chain(std::mem::take(&mut model.links[index].fires)));
            model.links[index].fires = fires;
            entered.insert(to);
        }
        for region in entered {
            let unasked = model.unasked_on(model.regions[region].screen).iter();
            let uses = Vec::from_iter(
                unasked.filter(|&&it| model.things[it].trigger != Trigger::Arrival).map(|&it| Use::plain(it)),
            );
            model.regions[region].uses.extend(uses);
        }
        model.regions.iter_mut().for_each(|region| region.uses.sort_unstable());
    }

    /// Whether a barrier always fills its tile.
    pub(super) fn is_wall(&self, thing: usize) -> bool {
        self.model.things[thing].barrier == Some(Barrier::Always)
    }

    /// Whether something fills a region for good.
    pub(super) fn is_walled(&self, region: usize) -> bool {
        self.model.regions[region].barriers.iter().any(|&barrier| self.is_wall(barrier))
    }

    /// Adds a link, unless it can never be taken or is there already.
    pub(super) fn add(&mut self, mut link: Link) {
        link.guards.retain(|&guard| !matches!(guard, Guard::Shut(thing) if self.is_wall(thing)));
        let never = link.guards.iter().any(|&guard| matches!(guard, Guard::Open(thing) if self.is_wall(thing)));
        if !never && self.made.insert((link.from, link.to, link.guards.clone(), link.fires.clone())) {
            self.model.regions[link.from].links_out.push(self.model.links.len());
            self.model.regions[link.to].links_in.push(self.model.links.len());
            self.model.links.push(link);
        }
    }

    /// The faults, with one for each side that leads into a wall.
    fn finish(mut self, start: Option<usize>) -> Vec<WorldProblem> {
        let (survey, model) = (self.survey, &*self.model);
        let reached = model.flood(start, |_| true);
        let entered: BTreeSet<usize> =
            (0..reached.len()).filter(|&i| reached[i]).map(|i| model.regions[i].screen).collect();
        let mut reported = BTreeSet::new();
        for BadEdge { from, side, position, to, landing, peril } in self.bad_edges {
            let screen = model.regions[from].screen;
            // Floor outside a room's walls is only scenery.
            if (reached[from] || !entered.contains(&screen)) && reported.insert((screen, side, to)) {
                let message = format!(
                    "the {} exit at {} lands the player {peril}, at {}; line up the openings of the two screens",
                    side.name(),
                    survey.spot(screen, position),
                    survey.spot(to, landing),
                );
                self.faults.push(survey.finding(Severity::Error, message, screen, Some(position)));
            }
        }
        self.faults
    }
}
