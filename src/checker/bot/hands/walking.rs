//! Getting somewhere with as little harm as may be.

use super::{Attempt, Hands, LOOK_AHEAD, STRETCH};
use crate::base::{TICK_SECONDS, Vec2};
use crate::checker::bot::map::{Chart, Field, Room, Spot, stay, toward};
use crate::sim::defaults::player::sword_reach;
use crate::sim::{Button, Input, Kind, Side, World};

/// After this many stretches that bring the player no nearer, a walk is given up.
const MOST_STALLS: u32 = 14;
/// How many steps are taken to be left of a walk that has gone astray.
const ASTRAY: f32 = 1e5;
/// The most that are added to those for a platform to come round.
const MOST_WAITS: u64 = 400;
/// For how many ticks the player heads for what is in the next stand.
const LONGEST_APPROACH: u32 = 240;

impl Hands<'_> {
    /// Goes to `spot` by the exits of `chart`, and says whether it got there.
    pub(super) fn travel(&mut self, chart: &Chart, spot: Spot) -> bool {
        chart.exits_to(spot).into_iter().all(|(from, exit)| self.cross(from, exit))
            && self.cx.facts.screen == spot.screen
            && self.walk(spot.stand, None)
    }

    /// Walks to a stand of this screen, and says whether it got there. With a `lean`, it keeps that far from the
    /// middle of each stand and avoids nothing.
    pub(super) fn walk(&mut self, goal: usize, lean: Option<Vec2>) -> bool {
        let (mut visit, mut stalls, screen) = (self.visit(), 0, self.cx.facts.screen);
        loop {
            self.empty_hands();
            let room = Room::new(&self.cx, self.cx.facts.screen);
            let room = if lean.is_some() { room.heedless() } else { room };
            let (field, walls) = (Field::new(&room, goal, self.at()), self.cx.here.terrain.revision);
            self.meter.charge(room.ways.len() as u64 / 32);
            let round = room.decks.iter().map(|deck| deck.round).max().unwrap_or(0);
            let patience = MOST_STALLS + (round / STRETCH).min(MOST_WAITS) as u32;
            let is_there = |hands: &Self| room.stand_at(hands.at()) == goal || hands.visit() != visit;
            let Some(mut nearest) = field.steps_from(&room, self.at()) else { return false };
            let must_stop = |hands: &Self| is_there(hands) || field.gap_ahead(&room, hands.at()).is_some();
            let mut gap = None;
            while self.cx.here.terrain.revision == walls {
                if is_there(self) || self.is_over() || stalls >= patience {
                    return is_there(self) && self.visit() == visit;
                }
                gap = field.gap_ahead(&room, self.at());
                if gap.is_some() {
                    break;
                }
                let left = |hands: &Self| field.steps_from(&room, hands.at()).filter(|_| hands.visit() == visit);
                let steer = |world: &World| field.steer(&room, world, lean.unwrap_or(Vec2::ZERO));
                // One who has waited long enough for a gap takes the blow.
                let fear = if stalls + MOST_STALLS / 2 < patience { 2.0 } else { 0.01 };
                self.stretch(fear, &steer, &must_stop, &|hands| -left(hands).unwrap_or(ASTRAY));
                let Some(left) = left(self) else { break };
                stalls = if left < nearest - 0.1 { 0 } else { stalls + 1 };
                nearest = nearest.min(left);
            }
            stalls += 1;
            if let Some(gap) = gap {
                // A fall mends the floor.
                self.plunge(gap);
                visit = self.visit();
            }
            if self.visit() != visit || self.cx.facts.screen != screen || stalls > patience {
                return false;
            }
        }
    }

    /// Follows `steer` for a moment or until `is_done`. If that hurts, it first tries a dodge, a swing or a pause.
    fn stretch(
        &mut self,
        fear: f32,
        steer: &dyn Fn(&World) -> Input,
        is_done: &dyn Fn(&Self) -> bool,
        worth: &dyn Fn(&Self) -> f32,
    ) {
        let follow = |hands: &mut Self, ticks: u64| {
            for _ in 0..ticks {
                if is_done(hands) {
                    break;
                }
                let input = steer(&hands.cx);
                // With no foresight, the only defence is to swing at what comes close.
                let swings = hands.skill.tries <= 1 && hands.cx.now() % (3 * hands.skill.lag) < hands.skill.lag;
                hands.play(if swings { hands.swinging(input) } else { input });
            }
        };
        let visit = self.visit();
        let attempt = |hands: &mut Self, number: u32| {
            let flights = hands.flights;
            let ticks = if number == 0 { 0 } else { hands.random.range(4..=STRETCH as u32).into() };
            let (way, swings) =
                (Some(hands.any_way()).filter(|_| number > 1), number == 1 || hands.random.unit() < 0.5);
            for _ in 0..ticks {
                let input = way.map_or_else(|| steer(&hands.cx), |way| Input::new().with_movement(way));
                hands.play(if swings { hands.swinging(input) } else { input });
            }
            follow(hands, STRETCH - ticks);
            let has_fallen = hands.visit() != visit && hands.flights != flights;
            Attempt { gain: worth(hands), will_do: number <= 1 && !has_fallen }
        };
        self.at_best(fear, attempt, |hands| follow(hands, LOOK_AHEAD));
    }

    /// `input`, with a swing at a monster that is in reach.
    pub(super) fn swinging(&self, input: Input) -> Input {
        // The button would throw a load, or go on charging a blow.
        if self.cx.ability().is_some() {
            return input;
        }
        let (cx, reach) = (&self.cx, self.cx.player().radius() + sword_reach(&self.cx));
        let foe =
            cx.nearest(self.at(), reach, |it| it.kind() == Kind::Monster && cx.side(it.id()) != Some(Side::Player));
        // One whose defeat sets a flag is fought on purpose or not at all.
        let foe = foe.filter(|foe| cx.behavior_of(foe.id()).is_none_or(|it| it.role().sets_flags.is_empty()));
        foe.map_or(input, |foe| input.with_aim(foe.position() - self.at()).with_button(Button::Attack))
    }

    /// Stays about where it is for `ticks`, out of harm's way.
    pub(super) fn linger(&mut self, ticks: u64) {
        let (end, post, visit) = (self.cx.now() + ticks, self.at(), self.visit());
        let is_done = |hands: &Self| hands.cx.now() >= end || hands.visit() != visit;
        while !is_done(self) && !self.is_over() {
            self.stretch(2.0, &stay, &is_done, &|hands| -hands.at().distance(post) / hands.cx.scale() / 16.0);
        }
    }

    /// Follows `steer` until `is_done`, or until the player has stood still for a while.
    pub(super) fn hold_until(&mut self, steer: impl Fn(&World) -> Input, is_done: impl Fn(&Self) -> bool) {
        let mut still = 0;
        for _ in 0..LONGEST_APPROACH {
            if is_done(self) || self.is_over() || still > 2 {
                return;
            }
            let before = self.at();
            self.play(steer(&self.cx));
            still = if self.at().distance(before) < 0.01 { still + 1 } else { 0 };
        }
    }

    /// Goes straight toward `point` until `is_done`, as far as walls and holes allow.
    pub(super) fn approach(&mut self, room: &Room, point: Vec2, is_done: impl Fn(&Self) -> bool) {
        let visit = self.visit();
        let is_unsafe = |world: &World, at: Vec2| room.is_by_a_hole(at) && world.deck_at(at).is_none();
        let would_fall = |hands: &Self| {
            let (cx, at) = (&hands.cx, hands.at());
            let (stride, grip) = (cx.player().speed() * TICK_SECONDS, cx.underfoot(at).grip);
            let ahead = if grip < 1.0 { (stride / grip / 8.0).min(at.distance(point)) } else { stride };
            is_unsafe(cx, at + at.toward(point) * ahead) && !is_unsafe(cx, at)
        };
        self.hold_until(|world| toward(world, point), |it| is_done(it) || it.visit() != visit || would_fall(it));
    }
}
