//! Getting somewhere with as little harm as may be.

use super::{Attempt, Hands, LOOK_AHEAD, STRETCH};
use crate::base::{TICK_SECONDS, Vec2};
use crate::checker::bot::map::{Chart, Exit, Field, Room, Spot, toward};
use crate::sim::defaults::player::sword_reach;
use crate::sim::{Button, Input, Kind, Side, World};

/// After this many stretches that bring the player no nearer, a walk is given up.
const MOST_STALLS: u32 = 14;
/// For how many ticks the player heads for what is in the next stand.
const LONGEST_APPROACH: u32 = 240;

impl Hands<'_> {
    /// Goes to `spot` by the exits of `chart`, and says whether it got there.
    pub(super) fn travel(&mut self, chart: &Chart, spot: Spot) -> bool {
        for (from, exit) in chart.exits_to(spot) {
            let visit = self.visit();
            if self.cx.facts.screen != from.screen || !self.walk(from.stand, None) && self.visit() == visit {
                return false;
            }
            let onward = |world: &World| match exit {
                Exit::Side(side) => Input::new().with_movement(side.vector()),
                Exit::Portal(at) => toward(world, at),
            };
            self.hold_until(onward, |hands| hands.visit() != visit);
            if self.visit() == visit {
                return false;
            }
            // The things of the new screen catch up with the flags.
            self.play(Input::new());
        }
        self.cx.facts.screen == spot.screen && self.walk(spot.stand, None)
    }

    /// Walks to a stand of this screen, and says whether it got there. With a `lean`, it keeps that far from the
    /// middle of each stand and avoids nothing.
    pub(super) fn walk(&mut self, goal: usize, lean: Option<Vec2>) -> bool {
        let (visit, mut stalls) = (self.visit(), 0);
        loop {
            let room = Room::new(&self.cx, self.cx.facts.screen);
            let room = if lean.is_some() { room.heedless() } else { room };
            let (field, walls) = (Field::new(&room, goal, self.at()), self.cx.here.terrain.revision);
            self.meter.charge(room.ways.len() as u64 / 32);
            let is_there = |hands: &Self| room.stand_at(hands.at()) == goal || hands.visit() != visit;
            let Some(mut nearest) = field.steps_from(&room, self.at()) else { return false };
            while self.cx.here.terrain.revision == walls {
                if is_there(self) || self.is_over() || stalls >= MOST_STALLS {
                    return is_there(self) && self.visit() == visit;
                }
                let left = |hands: &Self| field.steps_from(&room, hands.at()).filter(|_| hands.visit() == visit);
                let steer = |world: &World| field.steer(&room, world, lean.unwrap_or(Vec2::ZERO));
                // One who has waited long enough for a gap takes the blow.
                let fear = if stalls < MOST_STALLS / 2 { 2.0 } else { 0.01 };
                self.stretch(fear, &steer, &is_there, &|hands| -left(hands).unwrap_or(1000.0));
                let Some(left) = left(self) else { break };
                stalls = if left < nearest - 0.1 { 0 } else { stalls + 1 };
                nearest = nearest.min(left);
            }
            stalls += 1;
            if self.visit() != visit || stalls > MOST_STALLS {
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
        let attempt = |hands: &mut Self, number: u32| {
            let ticks = if number == 0 { 0 } else { hands.random.range(4..=STRETCH as u32).into() };
            let (way, swings) =
                (Some(hands.any_way()).filter(|_| number > 1), number == 1 || hands.random.unit() < 0.5);
            for _ in 0..ticks {
                let input = way.map_or_else(|| steer(&hands.cx), |way| Input::new().with_movement(way));
                hands.play(if swings { hands.swinging(input) } else { input });
            }
            follow(hands, STRETCH - ticks);
            Attempt { gain: worth(hands), will_do: number <= 1 }
        };
        self.at_best(fear, attempt, |hands| follow(hands, LOOK_AHEAD));
    }

    /// `input`, with a swing at a monster that is in reach.
    pub(super) fn swinging(&self, input: Input) -> Input {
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
            self.stretch(2.0, &|_| Input::new(), &is_done, &|hands| {
                -hands.at().distance(post) / hands.cx.scale() / 16.0
            });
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
        let would_fall = |hands: &Self| {
            let stride = hands.cx.player().speed() * TICK_SECONDS;
            room.is_by_a_hole(hands.at() + hands.at().toward(point) * stride) && !room.is_by_a_hole(hands.at())
        };
        self.hold_until(|world| toward(world, point), |it| is_done(it) || it.visit() != visit || would_fall(it));
    }
}
