//! What each movement does in a tick.

use super::Plan;
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// How far off its distance, in base pixels, one that keeps its distance lets the player be.
const SLACK: f32 = 8.0;
/// How many times its speed a charging body runs at.
const DASH_SPEED: f32 = 3.5;

/// What one part of a movement remembers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Memory {
    /// The way that it is going.
    way: Vec2,
    /// The body's age at which it thinks again.
    until: u64,
    /// The point of a route that it is heading for.
    point: usize,
    /// Whether it has turned back.
    reversed: bool,
    charge: Option<Charge>,
}

/// How far a charge has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Charge {
    Aiming,
    Dashing,
    Resting,
}

impl Plan {
    /// The plans that it is made of.
    pub(super) fn parts(&self) -> &[Plan] {
        match self {
            Plan::Times(_, plan) => std::slice::from_ref(plan),
            Plan::Sum(plans) | Plan::InTurns(plans, _) => plans,
            Plan::IfNear(_, pair) | Plan::IfSeen(pair) => &pair[..],
            _ => &[],
        }
    }

    /// How many memories it needs.
    pub(super) fn memories(&self) -> usize {
        match self {
            Plan::Wander | Plan::Charge | Plan::Patrol(_) | Plan::Route(_) | Plan::Orbit(_) => 1,
            _ => self.parts().iter().map(Plan::memories).sum(),
        }
    }

    /// Which way to go, where a length of 1 is the body's speed. `memory` has as many as it needs.
    pub(super) fn steer(&self, memory: &mut [Memory], cx: &mut Context) -> Vec2 {
        let (here, player) = (cx.me().position(), cx.player().position());
        let gap = |cx: &Context| here.distance(player) / cx.scale();
        match self {
            Plan::Still => Vec2::ZERO,
            Plan::Chase => cx.toward_player(),
            Plan::Flee => player.toward(here),
            Plan::Wander => memory[0].wander(cx),
            Plan::Charge => memory[0].charge(cx),
            Plan::Patrol(first) => memory[0].back_and_forth(cx, first.vector()),
            Plan::Route(tiles) => memory[0].follow(cx, tiles),
            Plan::KeepDistance(wanted) => match gap(cx) - wanted {
                extra if extra > SLACK || !cx.line_of_sight(here, player) => cx.toward_player(),
                extra if extra < -SLACK => player.toward(here),
                _ => Vec2::ZERO,
            },
            Plan::Orbit(wanted) => {
                let round = memory[0].back_and_forth(cx, here.toward(player).perpendicular());
                let pull = ((gap(cx) - wanted) / SLACK).clamp(-4.0, 4.0);
                let inward = if pull > 1.0 { cx.toward_player() } else { here.toward(player) };
                (round + inward * pull).normalized()
            }
            Plan::Times(factor, plan) => plan.steer(memory, cx) * *factor,
            Plan::Sum(_) => self.shares(memory).fold(Vec2::ZERO, |sum, (plan, memory)| sum + plan.steer(memory, cx)),
            Plan::IfNear(distance, _) => self.choose(usize::from(gap(cx) > *distance), memory, cx),
            Plan::IfSeen(_) => self.choose(usize::from(!cx.line_of_sight(here, player)), memory, cx),
            Plan::InTurns(_, ticks) => {
                let round: u64 = ticks.iter().sum();
                let mut left = Some(age(cx).saturating_sub(1) % round);
                let turn = ticks.iter().position(|&ticks| {
                    left = left.and_then(|left| left.checked_sub(ticks));
                    left.is_none()
                });
                self.choose(turn.unwrap_or(0), memory, cx)
            }
        }
    }

    /// Follows the part that is in the middle of a charge, or else the one numbered `wanted`.
    fn choose(&self, wanted: usize, memory: &mut [Memory], cx: &mut Context) -> Vec2 {
        let busy = self.shares(memory).position(|(_, memory)| memory.iter().any(|one| one.charge.is_some()));
        self.shares(memory).nth(busy.unwrap_or(wanted)).map_or(Vec2::ZERO, |(plan, memory)| plan.steer(memory, cx))
    }

    /// Each of its parts, with that part's share of `memory`.
    fn shares<'a>(&'a self, mut memory: &'a mut [Memory]) -> impl Iterator<Item = (&'a Plan, &'a mut [Memory])> {
        self.parts().iter().map_while(move |plan| Some((plan, memory.split_off_mut(..plan.memories())?)))
    }
}

impl Memory {
    /// Whether this is a charge that is about to set off.
    pub(super) fn is_taking_aim(&self) -> bool {
        self.charge == Some(Charge::Aiming)
    }

    /// Whether this is a charge that is under way.
    pub(super) fn is_charging(&self) -> bool {
        self.charge.is_some()
    }

    fn wander(&mut self, cx: &Context) -> Vec2 {
        let age = age(cx);
        if age >= self.until || blocked(cx, self.way) {
            (self.way, self.until) = (cx.random_direction(), age + u64::from(cx.random(30..=90)));
        }
        self.way
    }

    /// `forward` or its opposite, changing over at each wall.
    fn back_and_forth(&mut self, cx: &Context, forward: Vec2) -> Vec2 {
        let way = |reversed: bool| if reversed { -forward } else { forward };
        self.reversed ^= blocked(cx, way(self.reversed));
        way(self.reversed)
    }

    fn follow(&mut self, cx: &Context, tiles: &[Vec2]) -> Vec2 {
        let me = cx.me();
        let step = (me.speed().max(me.velocity().length()) / TICKS_PER_SECOND as f32).max(0.5 * cx.scale());
        let gap = |point: usize| cx.screen().tile_centre(tiles[point % tiles.len()]) - me.position();
        if gap(self.point).length() < step {
            self.point = (self.point % tiles.len() + 1) % tiles.len();
        }
        (gap(self.point) / step).limited(1.0)
    }

    fn charge(&mut self, cx: &mut Context) -> Vec2 {
        let (me, age) = (cx.me(), age(cx));
        let crashed = self.charge == Some(Charge::Dashing) && blocked(cx, self.way);
        if self.charge.is_none() || age >= self.until || crashed {
            let (next, ticks) = match self.charge {
                None => (Some(Charge::Aiming), 30),
                Some(Charge::Aiming) => (Some(Charge::Dashing), 45),
                Some(Charge::Dashing) => (Some(Charge::Resting), 40),
                Some(Charge::Resting) => (None, 0),
            };
            if next == Some(Charge::Aiming) {
                self.way = me.position().toward(cx.player().position());
                cx.set_facing(me.id(), self.way);
            }
            (self.charge, self.until) = (next, age + ticks);
        }
        if self.charge == Some(Charge::Dashing) { self.way * DASH_SPEED } else { Vec2::ZERO }
    }
}

/// The body's own clock, which stands still while the player is on another screen.
fn age(cx: &Context) -> u64 {
    cx.age(cx.me().id()).unwrap_or(0)
}

/// Whether the body has run into a wall that lies along `way`.
fn blocked(cx: &Context, way: Vec2) -> bool {
    let me = cx.me();
    cx.hit_wall(me.id()) && !cx.fits(me.position() + way * (1.5 * cx.scale()), me.radius())
}
