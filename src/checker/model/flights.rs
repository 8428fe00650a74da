//! The ways across a screen that are not walked: hops, leaps, grapples and belts.
//!
//! Each goes by a region of its own, the *air*, which all that it takes bars. So a search knows that one who has made a
//! leap can make it back.

use super::floor::{Stand, beside};
use super::links::Joiner;
use super::{Guard, Region, Way};
use crate::base::{Direction, Vec2};
use crate::checker::RIM;
use crate::checker::grounds::Feature;
use crate::content::Workings;
use crate::space::Ground;
use std::collections::{BTreeSet, VecDeque};

/// How much of its range a leap is sure to have to spare, in base pixels.
const SPARE: f32 = 4.0;

/// The most cells to any side for which a leap at an angle is followed.
const WIDEST: i32 = 6;

/// A flight that is under way.
#[derive(Clone)]
pub(super) struct Flight {
    pub screen: usize,
    /// The region that it began in.
    pub from: usize,
    /// The things that must be open for it to have got this far.
    pub gates: Vec<usize>,
    /// What a route calls it, and the stand that it names.
    deed: Option<(&'static str, Stand)>,
}

impl Joiner<'_> {
    /// Adds all the flights and falls of a screen.
    pub(super) fn add_flights(&mut self, screen: usize) {
        let (survey, floor) = (self.survey, &self.floors[screen]);
        for (&stand, things) in &floor.features {
            for &thing in things {
                match survey.placed[thing].feature {
                    Some(Feature::Ledge(side)) => self.hop(screen, stand, side),
                    Some(Feature::Drop(_)) => self.step_in(screen, stand),
                    _ => {}
                }
            }
        }
        floor.belts.iter().for_each(|&stand| self.ride(screen, stand));
        for thing in floor.things.clone() {
            match survey.placed[thing].feature {
                Some(Feature::Leap(range)) => floor.stands().for_each(|stand| self.leap(thing, stand, range)),
                Some(Feature::Grapple(range)) => {
                    let posts = survey.on(screen).iter().filter(|it| matches!(it.role.workings, Workings::Post));
                    for (post, side) in posts.flat_map(|post| Direction::ALL.map(|side| (post.position, side))) {
                        self.grapple(thing, floor.stand_at(post), side, range);
                    }
                }
                _ => {}
            }
        }
    }

    /// The thing at a stand that is this `feature`, if any.
    pub(super) fn gate(&self, screen: usize, stand: Stand, feature: Feature) -> Option<usize> {
        self.floors[screen]
            .features
            .get(&stand)?
            .iter()
            .copied()
            .find(|&it| self.survey.placed[it].feature == Some(feature))
    }

    /// A flight from `stand`, if the player can be there.
    fn start(&self, screen: usize, stand: Stand, deed: Option<(&'static str, Stand)>) -> Option<Flight> {
        let from = self.floors[screen].region(stand).filter(|&region| !self.is_walled(region))?;
        Some(Flight { screen, from, gates: Vec::new(), deed })
    }

    /// The same for one who walks off it toward `side`.
    fn step(
        &self,
        screen: usize,
        stand: Stand,
        side: Direction,
        deed: Option<(&'static str, Stand)>,
    ) -> Option<Flight> {
        let gates = Vec::from_iter(self.gate(screen, stand, Feature::Belt(side)));
        self.start(screen, stand, deed)
            .filter(|_| !gates.iter().any(|&it| self.is_wall(it)))
            .map(|it| Flight { gates, ..it })
    }

    /// The same for one who uses the ability that is `thing` there.
    fn take_off(&self, thing: usize, stand: Stand, deed: (&'static str, Stand)) -> Option<Flight> {
        let screen = self.survey.placed[thing].screen;
        let flight =
            self.start(screen, stand, Some(deed)).filter(|_| self.gate(screen, stand, Feature::Deep).is_none());
        flight.map(|flight| Flight { gates: vec![thing], ..flight })
    }

    /// The barriers at a stand that stop what flies, unless a wall, a ledge or the screen's side always does.
    pub(super) fn overhead(&self, screen: usize, stand: Stand) -> Option<Vec<usize>> {
        let (survey, floor) = (self.survey, &self.floors[screen]);
        let Some(region) = floor.region(stand) else {
            return (survey.screens[screen].bare.ground(floor.centre(stand)) == Ground::Water).then(Vec::new);
        };
        let high = self.model.regions[region].barriers.iter().copied().filter(|&it| !survey.placed[it].is_low());
        let is_ledge = Direction::ALL.iter().any(|&side| self.gate(screen, stand, Feature::Ledge(side)).is_some());
        Some(Vec::from_iter(high)).filter(|high| !is_ledge && !high.iter().any(|&it| self.is_wall(it)))
    }

    /// Whether a stand that can be flown over may be one that cannot be walked across.
    fn is_gap(&self, screen: usize, stand: Stand) -> bool {
        let is_low =
            |region: usize| self.model.regions[region].barriers.iter().any(|&it| self.survey.placed[it].is_low());
        self.floors[screen].region(stand).is_none_or(is_low) || self.floors[screen].belts.contains(&stand)
    }

    /// Adds the falls of those who stay on a stand, or step onto it.
    fn step_in(&mut self, screen: usize, stand: Stand) {
        let steps = Direction::ALL.map(|side| self.step(screen, beside(stand, side), side.opposite(), None));
        for flight in steps.into_iter().chain([self.start(screen, stand, None)]).flatten() {
            self.fall(&flight, stand);
        }
    }

    /// Adds the ways off a stand that carries the player along.
    fn ride(&mut self, screen: usize, stand: Stand) {
        let floor = &self.floors[screen];
        for side in Direction::ALL {
            let (Some(flight), next) = (self.step(screen, stand, side, None), beside(stand, side)) else { continue };
            let Some(to) = floor.region(next) else { continue };
            if flight.gates.is_empty() {
                self.enter(flight.from, to, Way::Walk);
            } else {
                self.land(&flight, next);
            }
            // One who is swept into a hole is put back where they got on.
            if !self.survey.is_wary && self.is_pitfall(screen, next) {
                let around = floor.belts.iter().flat_map(|&belt| Direction::ALL.map(|side| beside(belt, side)));
                let shores = around.filter(|&it| !self.is_gap(screen, it)).filter_map(|it| floor.region(it));
                BTreeSet::from_iter(shores).into_iter().for_each(|shore| self.enter(flight.from, shore, Way::Walk));
            }
        }
    }

    /// Adds the hop toward `side` of one who walks into the ledge at `first`.
    fn hop(&mut self, screen: usize, first: Stand, side: Direction) {
        let deed = Some(("hop down the ledge", first));
        let Some(mut flight) = self.step(screen, beside(first, side.opposite()), side, deed) else { return };
        let mut stand = first;
        while let Some(ledge) = self.gate(screen, stand, Feature::Ledge(side)) {
            flight.gates.push(ledge);
            self.fly_off(&flight, stand, side);
            stand = beside(stand, side);
            self.land(&flight, stand);
        }
    }

    /// Adds the leaps from `start` with the ability that is `thing`. The sure ones go along a row or a column.
    fn leap(&mut self, thing: usize, start: Stand, range: f32) {
        let (survey, screen) = (self.survey, self.survey.placed[thing].screen);
        let Some(flight) = self.floors[screen].region(start).and_then(|_| {
            let is_brink = Direction::ALL.iter().any(|&side| self.floors[screen].may_be_a_gap(beside(start, side)));
            self.take_off(thing, is_brink.then_some(start)?, ("leap the gap", start))
        }) else {
            return;
        };
        let (floor, scale) = (&self.floors[screen], survey.scale());
        // The player's middle comes to the very rim of a hole, and their feet to that of water.
        let feet = survey.screens[screen].bare.half_width(survey.player.radius);
        let (mut known, mut pending) = (BTreeSet::from([start]), VecDeque::from([(start, flight, range)]));
        while let Some((stand, flight, range)) = pending.pop_front() {
            for side in Direction::ALL {
                let next = beside(stand, side);
                let [across, down] = [0, 1].map(|axis| (next[axis] - start[axis]).abs());
                let gap = Vec2::new((across - 1).max(0) as f32 * floor.cell.x, (down - 1).max(0) as f32 * floor.cell.y);
                let is_in_range = match survey.is_wary {
                    true => across.min(down) == 0 && gap.length() + SPARE * scale <= range,
                    false => across.min(down) <= WIDEST && gap.length() <= range + 2.0 * RIM * scale,
                };
                if !is_in_range || !known.insert(next) {
                    continue;
                } else if stand != start {
                    self.fly_off(&flight, stand, side);
                }
                let Some(high) = self.overhead(screen, next) else { continue };
                let (mut onward, mut range) = (flight.clone(), range);
                if stand != start {
                    self.land(&flight, next);
                } else {
                    onward.deed = flight.deed.map(|(words, _)| (words, next));
                    range -= if survey.is_wary && !self.is_hole(screen, next) { feet } else { 0.0 };
                }
                onward.gates.extend(high);
                pending.extend(self.is_gap(screen, next).then_some((next, onward, range)));
            }
        }
    }

    /// Adds the pulls to the `post` from its `side`, with the ability that is `thing`.
    fn grapple(&mut self, thing: usize, post: Stand, side: Direction, range: f32) {
        let (survey, screen) = (self.survey, self.survey.placed[thing].screen);
        let floor = &self.floors[screen];
        let line = std::iter::successors(Some(post), |&stand| Some(beside(stand, side)));
        let is_post = |stand: Stand| floor.region(stand) == floor.region(post);
        let Some(berth) = line.clone().take(64).find(|&stand| !is_post(stand)) else { return };
        let (cell, slack) = (floor.cell.dot(side.vector()).abs(), floor.slack.dot(side.vector()).abs());
        let lead = if survey.is_wary { slack } else { cell / 2.0 + SPARE * survey.scale() };
        let (mut between, mut has_gap) = (Vec::new(), false);
        for (cells, stand) in (0..).zip(line.skip_while(|&stand| stand != berth)) {
            let is_in_range = (cells as f32 + 0.5) * cell - lead <= range;
            let Some(high) = self.overhead(screen, stand).filter(|_| is_in_range) else { break };
            between.extend(high);
            // It also catches a post that is a little to its side.
            let aside = Direction::ALL.into_iter().filter(|way| way.vector().dot(side.vector()) == 0.0);
            let aside = aside.filter(|_| !survey.is_wary && self.is_hole(screen, stand)).map(|way| beside(stand, way));
            for from in Vec::from_iter(aside.chain(has_gap.then_some(stand))) {
                if let Some(mut flight) = self.take_off(thing, from, ("be pulled to the post", post)) {
                    flight.gates.extend(&between);
                    self.land(&flight, berth);
                }
            }
            has_gap |= self.is_gap(screen, stand);
        }
    }

    /// Ends a flight on `stand`, if the player can stay there or fall through.
    fn land(&mut self, flight: &Flight, stand: Stand) {
        self.fall(flight, stand);
        let (floor, from, screen) = (&self.floors[flight.screen], flight.from, flight.screen);
        let is_a_step = |to: usize| floor.neighbours.contains(&(from, to)) && !floor.carried.contains(&from);
        let Some(to) = floor.region(stand).filter(|&to| to != from && !is_a_step(to)) else { return };
        let ends = [from, to].into_iter().flat_map(|end| &self.model.regions[end].barriers);
        let barriers = Vec::from_iter(BTreeSet::from_iter(ends.copied().chain(self.shut_gates(flight))));
        if barriers.iter().any(|&barrier| self.is_wall(barrier)) {
            return;
        }
        let regions = &mut self.model.regions;
        let air = *self.airs.entry((from.min(to), from.max(to), barriers.clone())).or_insert_with(|| {
            regions.push(Region { screen, barriers, ..Region::default() });
            regions.len() - 1
        });
        let link = self.model.links.len();
        self.enter(from, air, Way::Walk);
        if let Some((words, named)) = flight.deed.filter(|_| self.model.links.len() > link) {
            self.model.deeds.insert(link, (words, floor.centre(named)));
        }
        self.enter(air, to, Way::Walk);
    }

    /// The gates of a flight that can be shut.
    fn shut_gates(&self, flight: &Flight) -> impl Iterator<Item = usize> {
        flight.gates.iter().copied().filter(|&gate| !self.is_always_open(gate))
    }

    /// The same as guards.
    pub(super) fn guards_of(&self, flight: &Flight) -> Vec<Guard> {
        BTreeSet::from_iter(self.shut_gates(flight)).into_iter().map(Guard::Open).collect()
    }
}
