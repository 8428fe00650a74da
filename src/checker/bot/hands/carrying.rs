//! Fetching something to throw, and getting rid of it.

use super::Hands;
use crate::base::{Direction, Vec2};
use crate::checker::bot::map::{Chart, Charted, Spot, Thing, stay};
use crate::content::Passage;
use crate::kit::Breakable;
use crate::sim::{Button, Id};

/// For how many ticks the player waits for a load to be up.
const LONGEST_LIFT: u32 = 120;

impl Hands<'_> {
    /// Whether the player has a load in their hands.
    pub(super) fn is_carrying(&self) -> bool {
        self.cx.ability().is_some() && self.cx.tuning().passage == Passage::Lift
    }

    /// Waits until the load is up and can be thrown.
    pub(super) fn finish_lifting(&mut self) {
        self.wait_until(LONGEST_LIFT, |it| !it.is_carrying() || it.cx.ability_ticks() > it.cx.tuning().ticks.max(1));
    }

    /// Throws away a load that is not wanted, toward the side where it would strike the least.
    pub(super) fn empty_hands(&mut self) {
        if !self.is_carrying() || self.keeps_load {
            return;
        }
        self.finish_lifting();
        let (at, things) = (self.at(), Thing::all_on(&self.cx, self.cx.facts.screen));
        let (range, width) = (self.cx.tuning().range * self.cx.scale(), 1.5 * self.cx.screen().tile_size().x);
        let damage = |side: &Direction| {
            let is_struck = |thing: &&Thing| {
                let (offset, way) = (thing.at() - at, side.vector());
                (0.0..range + width).contains(&offset.dot(way)) && offset.dot(way.perpendicular()).abs() < width
            };
            let minds = things.iter().filter(|it| it.role.needs_hit.is_some() && !it.is_foe).filter(is_struck);
            minds.map(|thing| 1 + 4 * u32::from(thing.has_gift())).sum::<u32>()
        };
        let side = Direction::ALL.into_iter().min_by_key(damage).map_or(Vec2::ZERO, Direction::vector);
        self.play(stay(&self.cx).with_aim(side).with_button(Button::Interact));
        self.play(stay(&self.cx));
    }

    /// Takes up a load to throw on `screen` at `target`, and says whether there was one. With `variant` 0 it is the
    /// nearest.
    pub(super) fn fetch_load(&mut self, chart: &Chart, screen: usize, target: Id, variant: u32) -> bool {
        let mut loads = Vec::new();
        for charted in chart.rooms() {
            for thing in charted.room.things.iter().filter(|thing| thing.can_lift && thing.id() != target) {
                let nearest = charted.beside(&self.cx, thing).into_iter().filter(|&it| charted.room.is_footing(it));
                let nearest = nearest.min_by_key(|&stand| charted.cost(stand));
                loads.extend(nearest.map(|stand| ((thing.screen != screen, charted.cost(stand)), stand, thing)));
            }
        }
        loads.sort_by_key(|load| load.0);
        let pick = if variant % 8 < 4 { 0 } else { variant as usize / 8 % loads.len().clamp(1, 4) };
        let Some(&(_, stand, thing)) = loads.get(pick) else { return false };
        if self.travel(chart, Spot { screen: thing.screen, stand }) {
            self.use_thing(thing, 0);
            self.finish_lifting();
        }
        self.is_carrying()
    }

    /// The same for a fight, with what is on this screen or will be there again after a step outside.
    pub(super) fn arm_with_a_load(&mut self, foe: Id) -> bool {
        let (screen, mut chart) = (self.cx.facts.screen, self.chart());
        let things = || chart.room(screen).into_iter().flat_map(|it| &it.room.things);
        let regrows = |thing: &Thing| self.cx.behavior::<Breakable>(thing.id()).is_some_and(Breakable::is_broken);
        if !things().any(|thing| thing.can_lift) && things().any(regrows) {
            let door =
                |it: &Charted| Some((it.cost(it.entrance?), Spot { screen: it.room.screen, stand: it.entrance? }));
            let outside = chart.rooms().filter(|it| it.room.screen != screen).filter_map(door).min();
            if outside.is_some_and(|(_, spot)| self.travel(&chart, spot)) {
                self.go_into(screen);
            }
            chart = self.chart();
        }
        let is_armed = self.fetch_load(&chart, screen, foe, 0);
        self.keeps_load = is_armed;
        is_armed && (self.cx.facts.screen == screen || self.go_into(screen))
    }

    /// Goes to the nearest part of `screen`, and says whether it got there.
    fn go_into(&mut self, screen: usize) -> bool {
        let chart = self.chart();
        chart.room(screen).and_then(|it| it.entrance).is_some_and(|stand| self.travel(&chart, Spot { screen, stand }))
    }
}
