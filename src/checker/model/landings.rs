//! Coming onto a screen where there is a ground: through a hole, or from the side.

use super::flights::Flight;
use super::floor::{Stand, beside};
use super::links::Joiner;
use super::{Guard, Link, Way};
use crate::base::{Direction, Vec2};
use crate::checker::grounds::Feature;
use crate::checker::placed::Reach;
use crate::content::{Barrier, Workings};

/// Through how many screens one fall is followed.
const DEEPEST: usize = 8;

impl Joiner<'_> {
    /// Whether a barrier never fills its tile.
    pub(super) fn is_always_open(&self, thing: usize) -> bool {
        let thing = &self.model.things[thing];
        thing.barrier == Some(Barrier::WhileNeedsUnmet) && thing.is_free() && thing.formula.is_none()
    }

    /// Whether the ground may keep the player out of a region.
    pub(super) fn is_barred_by_ground(&self, region: usize) -> bool {
        self.model.regions[region].barriers.iter().any(|&it| self.survey.placed[it].feature.is_some())
    }

    /// The barriers at a stand that are holes or pits.
    fn holes(&self, screen: usize, stand: Stand) -> impl Iterator<Item = usize> {
        let barriers = self.floors[screen].region(stand).into_iter().flat_map(|it| &self.model.regions[it].barriers);
        barriers.copied().filter(|&it| matches!(self.survey.placed[it].role.workings, Workings::Hole { .. }))
    }

    /// Whether there is any such.
    pub(super) fn is_hole(&self, screen: usize, stand: Stand) -> bool {
        self.holes(screen, stand).next().is_some()
    }

    /// Whether the ground at a stand is always a hole, and one that leads nowhere.
    pub(super) fn is_pitfall(&self, screen: usize, stand: Stand) -> bool {
        self.holes(screen, stand).any(|it| self.is_wall(it) && self.survey.placed[it].feature.is_some())
            && self.drops(screen, stand).is_empty()
    }

    /// Each thing at a stand that drops the player, with the screen and the position that it does so to.
    fn drops(&self, screen: usize, stand: Stand) -> Vec<(usize, (usize, Vec2))> {
        let (screens, floor) = (&self.survey.screens, &self.floors[screen]);
        let (at, size) = (floor.centre(stand), screens[screen].tile_size());
        let tile = Vec2::new((at.x / size.x).floor(), (at.y / size.y).floor());
        let drop = |&thing: &usize| match self.survey.placed[thing].feature {
            Some(Feature::Drop(to)) => Some((thing, (to, screens[to].tile_centre(tile)))),
            _ => None,
        };
        floor.features.get(&stand).into_iter().flatten().filter_map(drop).collect()
    }

    /// Whether a stand always drops the player.
    fn always_drops(&self, screen: usize, stand: Stand) -> bool {
        self.is_hole(screen, stand) && self.drops(screen, stand).iter().any(|&(gate, _)| self.is_always_open(gate))
    }

    /// Ends a flight with a fall through `stand`, if that can be.
    pub(super) fn fall(&mut self, flight: &Flight, stand: Stand) {
        let Some(lids) = self.overhead(flight.screen, stand) else { return };
        let guards = self.guards_of(flight).into_iter().chain(lids.into_iter().map(Guard::Open)).collect();
        let way = Way::Fall(self.floors[flight.screen].centre(stand));
        self.drop_through(&Link { from: flight.from, to: 0, guards, fires: Vec::new(), way }, flight.screen, stand, 0);
    }

    /// Has a link `so_far`, which has come down through `depth` screens, go on through the holes at a stand.
    fn drop_through(&mut self, so_far: &Link, screen: usize, stand: Stand, depth: usize) {
        for (gate, (to, wanted)) in self.drops(screen, stand).into_iter().filter(|_| depth < DEEPEST) {
            let (bare, player, mut link) = (&self.survey.screens[to].bare, self.survey.player, so_far.clone());
            link.guards.extend((!self.is_always_open(gate)).then_some(Guard::Open(gate)));
            if let Some(spot) = self.rescued(to, wanted, || bare.nearest_fit(wanted, player.radius, player.gait)) {
                self.arrive(link, to, self.floors[to].stand_at(spot), depth + 1);
            }
        }
    }

    /// Takes a flight that is over `stand` off the screen, if that is at its `side`.
    pub(super) fn fly_off(&mut self, flight: &Flight, stand: Stand, side: Direction) {
        let (survey, floor) = (self.survey, &self.floors[flight.screen]);
        let (player, position) = (survey.player, floor.centre(stand));
        if !floor.has(beside(stand, side))
            && let Some((next, at)) =
                survey.screens[flight.screen].crossing(&survey.screens, side, position, player.radius)
            && let Some(spot) =
                self.rescued(next, at, || Some(survey.screens[next].landing(at, side, player.radius, player.gait)))
        {
            let (guards, way) = (self.guards_of(flight), Way::Edge(side, position));
            self.arrive(
                Link { from: flight.from, to: 0, guards, fires: Vec::new(), way },
                next,
                self.floors[next].stand_at(spot),
                0,
            );
        }
    }

    /// Ends a link `so_far` at a stand, or wherever the player ends up who cannot stay there.
    pub(super) fn arrive(&mut self, so_far: Link, screen: usize, mut stand: Stand, depth: usize) {
        let floor = &self.floors[screen];
        while let Way::Edge(side, _) = so_far.way
            && self.gate(screen, stand, Feature::Ledge(side)).is_some_and(|ledge| self.is_always_open(ledge))
            && floor.region(beside(stand, side)).is_some()
        {
            stand = beside(stand, side);
        }
        let Some(region) = floor.region(stand) else { return };
        self.drop_through(&so_far, screen, stand, depth);
        // One who swims off a screen can swim on the next.
        let is_passed = |barrier: usize| {
            let terms = |it: usize| {
                Some(&self.model.things[it]).filter(|it| it.formula.is_none()).map(|it| (it.barrier, &it.needs))
            };
            let is_like = |&other: &usize| terms(other).is_some() && terms(other) == terms(barrier);
            self.is_always_open(barrier)
                || self.survey.placed[barrier].feature.is_some()
                    && self.model.regions[so_far.from].barriers.iter().any(is_like)
        };
        let barriers = Vec::from_iter(self.model.regions[region].barriers.iter().copied().filter(|&it| !is_passed(it)));
        let mut ends = vec![(region, Vec::from_iter(barriers.iter().map(|&it| Guard::Open(it))))];
        // At the side of a screen, all that is shut but a hole keeps the player out.
        let is_kept_out = matches!(so_far.way, Way::Edge(..)) && !self.is_hole(screen, stand);
        if !barriers.is_empty()
            && !is_kept_out
            && !self.always_drops(screen, stand)
            && let Some(shore) = self.nearest_footing(screen, floor.centre(stand))
        {
            let drops = self.drops(screen, stand);
            let stays = || drops.iter().filter(|it| !self.is_always_open(it.0)).map(|it| Guard::Shut(it.0));
            if drops.is_empty() && floor.neighbours.contains(&(shore, region)) {
                // It is all one whether they land there or a step away.
                ends = vec![(shore, Vec::new())];
            } else {
                ends.extend(barriers.iter().map(|&it| (shore, stays().chain([Guard::Shut(it)]).collect())));
            }
        }
        for (to, more) in ends {
            let touched = self.model.regions[to].touched.iter().filter(|&&thing| !self.model.things[thing].travels);
            let fires = so_far.fires.iter().chain(touched).copied().collect();
            self.add(Link { to, guards: [&so_far.guards[..], &more].concat(), fires, ..so_far });
        }
    }

    /// The region nearest to `wanted` on a screen that no barrier can fill.
    pub(super) fn nearest_footing(&mut self, screen: usize, wanted: Vec2) -> Option<usize> {
        let (survey, player) = (self.survey, self.survey.player);
        let terrain = self.footings.entry(screen).or_insert_with(|| {
            let mut terrain = survey.screens[screen].bare.clone();
            for barrier in survey.on(screen).iter().filter(|it| it.role.barrier.is_some() && it.reach != Reach::Nowhere)
            {
                barrier.areas(&survey.screens[screen]).for_each(|area| terrain.block(area, true));
            }
            terrain
        });
        self.floors[screen].region_at(terrain.nearest_fit(wanted, player.radius, player.gait)?)
    }
}
