//! Running an errand: going to where it is done, and doing it.

use super::{Hands, Skill};
use crate::base::{Direction, Vec2};
use crate::checker::bot::errand::{Deed, Errand};
use crate::checker::bot::map::{Arm, Chart, Room, Thing, stay, toward};
use crate::content::Delivery;
use crate::sim::{Button, Id, Input};

/// How many ticks pass after a deed before the bot looks at what it has done.
const SETTLE: u64 = 3;
/// How often the player sets out anew after one who keeps moving.
const CHASES: u32 = 5;
/// For how many ticks the use of an item is waited out.
const LONGEST_USE: u32 = 60;
/// For how many ticks the player stands in harm's way to see where a defeat leads.
const LONGEST_ORDEAL: u32 = 900;

impl Hands<'_> {
    /// Runs `errand` in the game that `chart` is of. It is false, and nothing is played, if there is no way to it.
    pub fn run(&mut self, chart: &Chart, errand: &Errand) -> bool {
        let thing = errand.thing(chart);
        let Some(spot) = errand.spot(&self.cx, chart) else { return false };
        let is_near = matches!(errand.deed, Deed::Fight)
            && spot.screen == self.cx.facts.screen
            && chart.exits_to(spot).is_empty()
            && chart.room(spot.screen).is_some_and(|it| it.room.flood(it.room.stand_at(self.at()), false)[spot.stand]);
        match (&errand.deed, thing) {
            (Deed::Strike(arm), Some(thing)) if arm.is_load() => self.hurl(chart, errand, thing, arm),
            (Deed::Round, Some(thing)) => self.make_round(thing, errand.variant),
            _ if is_near || self.travel(chart, spot) => self.perform(errand, thing),
            _ => {}
        }
        self.keeps_load = false;
        self.empty_hands();
        (0..SETTLE).for_each(|_| self.play(stay(&self.cx)));
        true
    }

    /// Fetches a load, and runs `errand` with it.
    fn hurl(&mut self, chart: &Chart, errand: &Errand, thing: &Thing, arm: &Arm) {
        self.keeps_load = self.fetch_load(chart, thing.screen, thing.id(), errand.variant);
        if self.keeps_load {
            let chart = self.chart();
            if errand.spot(&self.cx, &chart).is_some_and(|spot| self.travel(&chart, spot)) && self.is_carrying() {
                self.strike(thing, arm);
            }
        }
    }

    /// Does the deed of `errand`, to `thing` if it has one, from where the player is.
    fn perform(&mut self, errand: &Errand, thing: Option<&Thing>) {
        match (&errand.deed, thing) {
            (Deed::Use, Some(thing)) => self.use_thing(thing, errand.variant),
            (Deed::Strike(arm), Some(thing)) => self.strike(thing, arm),
            (Deed::Push(way, tiles), Some(thing)) => _ = (0..*tiles).all(|_| self.push(thing.id(), *way)),
            (Deed::Pull(way, tiles), Some(thing)) => _ = (0..*tiles).all(|_| self.pull(thing.id(), *way)),
            (Deed::Shove(goal), Some(thing)) => self.shove(thing.id(), *goal),
            (Deed::Endure, Some(thing)) => self.endure(thing),
            (Deed::Fight, _) => self.fight(thing.map(Thing::id)),
            (Deed::Wait(ticks), _) => self.linger(*ticks),
            (Deed::Sneak, _) => self.sneak(),
            (Deed::Mash, _) => self.mash(),
            (Deed::Rummage, _) => self.play(Input::new().with_button(Button::Inventory)),
            (Deed::Round, _) | (_, None) => {}
        }
    }

    /// Walks into `thing`, and presses Interact if that is not enough. Some `variant`s do only the one or the other.
    pub(super) fn use_thing(&mut self, thing: &Thing, variant: u32) {
        let (room, id, visit) = (Room::new(&self.cx, thing.screen), thing.id(), self.visit());
        self.catch_up_with(&room, thing);
        let Some(at) = self.cx.get(id).map(|body| body.position()) else { return };
        let is_gone = |hands: &Self| hands.cx.stats(id).is_none_or(|now| now.blocking != thing.is_blocking);
        let [touches, presses] = [1, 2].map(|left_out| !thing.role.unknown || variant % 4 != left_out);
        if touches {
            let is_solid = self.cx.stats(id).is_some_and(|stats| stats.solid);
            let is_trodden_on = !thing.is_blocking && !thing.role.on_touch && !is_solid;
            self.approach(&room, at, |hands| is_gone(hands) || !is_trodden_on && hands.cx.touching(id, Id::PLAYER));
        }
        // This turns the player to it, and a door feels the push.
        for _ in 0..if thing.is_blocking && touches { 2 } else { 0 } {
            self.play(toward(&self.cx, at));
        }
        if presses && !thing.role.on_touch && !is_gone(self) && self.visit() == visit {
            self.play(stay(&self.cx).with_aim(at - self.at()).with_button(Button::Interact));
        }
    }

    /// Walks up to `thing`, if it has strolled away since it was charted.
    fn catch_up_with(&mut self, room: &Room, thing: &Thing) {
        let tile = self.cx.screen().tile_size().x;
        for _ in 0..CHASES {
            let is_away = |at: &Vec2| *at != thing.at() && at.distance(self.at()) > 1.5 * tile;
            let Some(at) = self.cx.get(thing.id()).map(|body| body.position()).filter(is_away) else { return };
            self.walk(self.nearest_stand(room, at + at.toward(self.at()) * tile), None);
        }
    }

    /// Uses `arm` on `thing`, and waits for what comes of it.
    fn strike(&mut self, thing: &Thing, arm: &Arm) {
        let (room, post) = (Room::new(&self.cx, thing.screen), self.at());
        let Some(at) = self.cx.get(thing.id()).map(|body| body.position()) else { return };
        self.ready(arm);
        let (stand, across) = (room.stand_at(post), Direction::of(at - post).vector().perpendicular());
        let aside = if arm.is_straight() { across * (at - room.centre(stand)).dot(across) } else { Vec2::ZERO };
        let mark = room.centre(stand) + aside.limited(room.cell.x / 2.0);
        let is_rough = room.drawback(stand) > 0;
        self.approach(&room, mark, |hands| is_rough && hands.at().distance(mark) < 2.0 * hands.cx.scale());
        if arm.is_short() {
            self.approach(&room, at, |hands| hands.cx.touching(thing.id(), Id::PLAYER));
        }
        let (spot, fired) = (self.at(), self.cx.now());
        self.play(arm.fire(&self.cx, at));
        if arm.is(Delivery::Lay) {
            self.take_cover(
                &room,
                spot + spot.toward(at) * (5.0 * self.cx.scale()),
                arm.range() + 2.0 * self.cx.player().radius() + 6.0 * self.cx.scale(),
            );
        }
        let legs = if arm.is(Delivery::Throw) || arm.is_straight() { 2 } else { 1 };
        self.linger((fired + legs * arm.delay(spot.distance(at))).saturating_sub(self.cx.now()));
        self.wait_until(LONGEST_USE, |hands| hands.cx.can_act() || hands.is_carrying());
    }

    /// Walks to the nearest stand that is `distance` or more from `blast`.
    fn take_cover(&mut self, room: &Room, blast: Vec2, distance: f32) {
        let reached = room.flood(room.stand_at(self.at()), false);
        let gap = |stand: &usize| room.centre(*stand).distance(self.at());
        let safe = (0..reached.len()).filter(|&it| reached[it] && room.centre(it).distance(blast) >= distance);
        if let Some(stand) = safe.min_by(|a, b| gap(a).total_cmp(&gap(b))) {
            self.walk(stand, None);
            self.approach(room, room.centre(stand), |_| false);
        }
    }

    /// Keeps walking into `thing`, whatever it does, until the player is put somewhere else.
    fn endure(&mut self, thing: &Thing) {
        let (visit, hurt) = (self.visit(), self.hurt);
        for tick in 0..LONGEST_ORDEAL {
            let is_harmless = tick > LONGEST_ORDEAL / 6 && self.hurt == hurt;
            let Some(body) = self.cx.get(thing.id()).filter(|_| self.visit() == visit && !is_harmless) else { return };
            self.play(toward(&self.cx, body.position()));
        }
    }

    /// Walks to anywhere on the screen along one wall, through whatever lies there.
    fn sneak(&mut self) {
        let room = Room::new(&self.cx, self.cx.facts.screen).heedless();
        let reached = room.flood(room.stand_at(self.at()), true);
        let stands: Vec<usize> = (0..reached.len()).filter(|&stand| reached[stand]).collect();
        let goal = stands[self.random.range(0..=stands.len() as u32 - 1) as usize];
        let side = Direction::ALL[self.random.range(0..=3) as usize].vector();
        let lean = side * (room.cell.x / 2.0 - self.cx.here.terrain.half_width(self.cx.player().radius())).max(0.0);
        let skill = std::mem::replace(&mut self.skill, Skill::RECKLESS);
        self.walk(goal, Some(lean));
        self.skill = skill;
    }

    /// Holds keys at random for a second or two, which is how a game's own moves are found.
    fn mash(&mut self) {
        for _ in 0..self.random.range(1..=6) {
            let (mut input, button) = (Input::new().with_movement(self.any_way()), self.any_button());
            let (ticks, from) = (self.random.range(4..=50), self.random.range(0..=30));
            for tick in 0..ticks {
                if tick == from {
                    input = input.with_button(button);
                }
                self.play(input);
            }
        }
    }
}
