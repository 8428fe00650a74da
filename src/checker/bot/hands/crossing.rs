//! Leaving a stand by an exit, and having an item ready for use.

use super::Hands;
use crate::base::{Direction, Vec2};
use crate::checker::bot::map::{Arm, Exit, Spot, stay, toward};
use crate::content::Passage;
use crate::sim::Input;

/// For how many ticks the player waits for an item to be ready, and for a floor to give way.
const LONGEST_DRAW: u32 = 240;
const LONGEST_CRUMBLE: u32 = 900;
/// For how many ticks they wait for a meter to fill: two minutes.
const LONGEST_REFILL: u64 = 7200;
/// How often a hook is thrown at a post. A monster or a pickup may be in its way.
const THROWS: u32 = 4;

impl Hands<'_> {
    /// Walks to `from` and takes `exit`, and says whether that worked.
    pub(super) fn cross(&mut self, from: Spot, exit: Exit) -> bool {
        let arms = Arm::all(&self.cx, &[]);
        let arm = exit.passage().and_then(|passage| Arm::best_for(&arms, passage));
        if self.cx.facts.screen != from.screen {
            return false;
        }
        // The stand itself may be no place to wait on.
        arm.into_iter().for_each(|arm| self.await_ammo(arm, 1));
        let visit = self.visit();
        if !self.walk(from.stand, None) {
            return self.visit() != visit && arm.is_none();
        }
        let visit = self.visit();
        let has_left = |hands: &Self| hands.visit() != visit;
        match (exit, arm) {
            (Exit::Side(side), _) => self.hold_until(|_| Input::new().with_movement(side.vector()), has_left),
            (Exit::Portal(at), _) => self.hold_until(|world| toward(world, at), has_left),
            (Exit::Fall(at), _) => self.plunge(at),
            (Exit::Hop(side), _) => {
                let flights = self.flights;
                self.settle_on(from.stand, side);
                self.hold_until(|_| Input::new().with_movement(side.vector()), |hands| hands.flights != flights);
                return self.flights != flights;
            }
            (Exit::Leap(side, take_off), Some(arm)) => {
                self.ready(arm);
                self.line_up(take_off);
                self.play(Input::new().with_movement(side.vector()).with_button(arm.button));
                return !has_left(self) && (self.at() - take_off).dot(side.vector()) > arm.range() / 2.0;
            }
            (Exit::Grapple(side), Some(arm)) => return (0..THROWS).any(|_| self.grapple(arm, from.stand, side)),
            (_, None) => return false,
        }
        // The things of the new screen catch up with the flags.
        let has_left = has_left(self);
        if has_left {
            self.play(stay(&self.cx));
        }
        has_left
    }

    /// Throws the hook of `arm` from a stand toward `side`, and says whether it pulled the player away.
    fn grapple(&mut self, arm: &Arm, stand: usize, side: Direction) -> bool {
        let (flights, visit) = (self.flights, self.visit());
        if !self.walk(stand, None) {
            return false;
        }
        self.ready(arm);
        self.settle_on(stand, side);
        self.play(stay(&self.cx).with_aim(side.vector()).with_button(arm.button));
        self.wait_until(LONGEST_DRAW, |hands| hands.cx.can_act() || hands.flights != flights);
        self.flights != flights && self.visit() == visit
    }

    /// Gets in line with the middle of a stand, for a move toward `side`.
    fn settle_on(&mut self, stand: usize, side: Direction) {
        let (centre, across) = (self.room().centre(stand), side.vector().perpendicular());
        self.line_up(self.at() + across * (centre - self.at()).dot(across));
    }

    /// Goes to `point`, which is close by.
    pub(super) fn line_up(&mut self, point: Vec2) {
        self.hold_until(|world| toward(world, point), |hands| hands.at().distance(point) < 0.4 * hands.cx.scale());
    }

    /// Goes to `point`, and stays until they have fallen through it.
    pub(super) fn plunge(&mut self, point: Vec2) {
        let visit = self.visit();
        for _ in 0..LONGEST_CRUMBLE {
            if self.visit() != visit || self.is_over() {
                return;
            }
            self.play(toward(&self.cx, point));
        }
    }

    /// Stays on the spot until `is_done`, for at most so many `ticks`.
    pub(super) fn wait_until(&mut self, ticks: u32, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..ticks {
            if is_done(self) || self.is_over() {
                return;
            }
            self.play(stay(&self.cx));
        }
    }

    /// Takes `arm` in hand, and waits until it can be used.
    pub(super) fn ready(&mut self, arm: &Arm) {
        self.await_ammo(arm, 1);
        for _ in 0..LONGEST_DRAW {
            let Some(input) = arm.draw(&self.cx).or((!arm.is_ready(&self.cx)).then(|| stay(&self.cx))) else { break };
            self.play(input);
        }
    }

    /// Waits until there is enough for so many `uses` of `arm`, if what it takes comes back by itself.
    pub(super) fn await_ammo(&mut self, arm: &Arm, uses: u32) {
        self.linger(arm.refill_ticks(&self.cx, uses).min(LONGEST_REFILL));
    }
}

impl Exit {
    /// The sort of ability that it takes, if any.
    fn passage(self) -> Option<Passage> {
        match self {
            Exit::Leap(..) => Some(Passage::Leap),
            Exit::Grapple(_) => Some(Passage::Grapple),
            _ => None,
        }
    }
}
