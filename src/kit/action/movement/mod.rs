//! Ways of moving, which any monster can keep in a field.

mod steer;
mod text;

use crate::prelude::*;
use std::sync::{Arc, OnceLock};
use steer::Memory;

/// The most ticks in a turn, which is 77 hours. Up to here a number survives being read as an `f32`.
const LONGEST_TURN: u64 = 1 << 24;

/// A way of moving. Keep one in a field of a monster, and ask it for a [`velocity`](Self::velocity).
///
/// ```
/// use adventure::{kit::Movement, prelude::*};
///
/// #[derive(Clone)]
/// struct Wolf(Movement);
///
/// impl Monster for Wolf {
///     fn chase(&mut self, cx: &mut Context) -> Vec2 {
///         self.0.velocity(cx)
///     }
/// }
///
/// let wolf = Wolf(Movement::if_near(60.0, Movement::orbit(40.0), Movement::wander()));
/// assert_eq!(wolf.0, "if_near(60, orbit(40), wander)".parse().unwrap());
/// ```
///
/// In a world file it is written as that text. Distances are in pixels.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Movement {
    /// Shared by all clones, so a horde holds one.
    shared: Arc<Shared>,
    /// One for each part of the plan that remembers, in the order written. Empty before the first step.
    memory: Box<[Memory]>,
}

/// A plan, and its text once that has been asked for, as a recording does of each monster in each tick.
#[derive(Clone, Debug)]
struct Shared {
    plan: Plan,
    text: OnceLock<String>,
}

impl PartialEq for Shared {
    fn eq(&self, other: &Self) -> bool {
        self.plan == other.plan
    }
}

/// What a movement does, apart from how far it has got.
#[derive(Clone, Debug, PartialEq)]
enum Plan {
    Still,
    Chase,
    Flee,
    Wander,
    Charge,
    Patrol(Direction),
    Route(Vec<Vec2>),
    KeepDistance(f32),
    Orbit(f32),
    Times(f32, Box<Plan>),
    Sum(Vec<Plan>),
    IfNear(f32, Box<[Plan; 2]>),
    IfSeen(Box<[Plan; 2]>),
    InTurns(Vec<Plan>, Vec<u64>),
}

impl Movement {
    fn of(plan: Plan) -> Self {
        Movement { shared: Arc::new(Shared { plan, text: OnceLock::new() }), memory: Box::default() }
    }

    fn into_plan(self) -> Plan {
        Arc::unwrap_or_clone(self.shared).plan
    }

    /// Stays where it is.
    pub fn still() -> Self {
        Movement::of(Plan::Still)
    }

    /// Heads for the player, round walls.
    pub fn chase() -> Self {
        Movement::of(Plan::Chase)
    }

    /// Runs away from the player.
    pub fn flee() -> Self {
        Movement::of(Plan::Flee)
    }

    /// Strolls at random, and turns at walls.
    pub fn wander() -> Self {
        Movement::of(Plan::Wander)
    }

    /// Takes aim at the player for half a second, dashes straight at 3.5 times its speed, and rests.
    /// Once it has taken aim, the choices round it wait until it has rested.
    pub fn charge() -> Self {
        Movement::of(Plan::Charge)
    }

    /// Walks toward `first` until it meets a wall, then back, and so on.
    pub fn patrol(first: Direction) -> Self {
        Movement::of(Plan::Patrol(first))
    }

    /// Walks straight from each of `tiles` to the next, round and round. Each is a column and a row.
    pub fn route(tiles: &[Vec2]) -> Self {
        let tiles: Vec<Vec2> = tiles.iter().copied().filter(|tile| tile.is_finite()).collect();
        Movement::of(if tiles.is_empty() { Plan::Still } else { Plan::Route(tiles) })
    }

    /// Comes or backs away until it sees the player from about `distance`.
    pub fn keep_distance(distance: f32) -> Self {
        Movement::of(Plan::KeepDistance(finite(distance).max(0.0)))
    }

    /// Circles the player at `distance`, and turns back at walls.
    pub fn orbit(distance: f32) -> Self {
        Movement::of(Plan::Orbit(finite(distance).max(0.0)))
    }

    /// `near` while the player is within `distance`, and else `far`.
    pub fn if_near(distance: f32, near: Movement, far: Movement) -> Self {
        Movement::of(Plan::IfNear(finite(distance).max(0.0), Box::new([near.into_plan(), far.into_plan()])))
    }

    /// `seen` while no wall hides the player, and else `hidden`.
    pub fn if_seen(seen: Movement, hidden: Movement) -> Self {
        Movement::of(Plan::IfSeen(Box::new([seen.into_plan(), hidden.into_plan()])))
    }

    /// Each movement for its number of ticks, round and round.
    pub fn in_turns(turns: impl IntoIterator<Item = (Movement, u64)>) -> Self {
        let turns = turns.into_iter().filter(|&(_, ticks)| ticks > 0);
        let (plans, ticks): (Vec<_>, _) =
            turns.map(|(movement, ticks)| (movement.into_plan(), ticks.min(LONGEST_TURN))).unzip();
        Movement::of(if plans.is_empty() { Plan::Still } else { Plan::InTurns(plans, ticks) })
    }

    /// This and `other` at once: their velocities are added.
    pub fn plus(self, other: Movement) -> Self {
        let terms = |movement: Movement| match movement.into_plan() {
            Plan::Sum(terms) => terms,
            plan => vec![plan],
        };
        let mut all = terms(self);
        all.extend(terms(other));
        Movement::of(Plan::Sum(all))
    }

    /// The same, `factor` times as fast.
    pub fn times(self, factor: f32) -> Self {
        Movement::of(match self.into_plan() {
            Plan::Times(earlier, plan) => Plan::Times(finite(earlier * factor), plan),
            plan => Plan::Times(finite(factor), Box::new(plan)),
        })
    }

    /// The velocity that it wants now for `cx.me()`, at that body's speed.
    #[inline]
    pub fn velocity(&mut self, cx: &mut Context) -> Vec2 {
        let way = match self.shared.plan {
            Plan::Chase => cx.toward_player(),
            _ => self.steer(cx),
        };
        way * cx.me().speed()
    }

    fn steer(&mut self, cx: &mut Context) -> Vec2 {
        let needed = self.shared.plan.memories();
        if self.memory.len() != needed {
            self.memory = (0..needed).map(|index| self.memory.get(index).copied().unwrap_or_default()).collect();
        }
        self.shared.plan.steer(&mut self.memory, cx)
    }

    /// Whether a [`charge`](Self::charge) is taking aim, which is the time to warn the player.
    pub fn is_taking_aim(&self) -> bool {
        self.memory.iter().any(Memory::is_taking_aim)
    }

    /// Whether a charge is under way.
    pub(super) fn is_charging(&self) -> bool {
        self.memory.iter().any(Memory::is_charging)
    }

    /// Whether it moves as `other` does, however far either has got.
    pub(super) fn has_plan_of(&self, other: &Movement) -> bool {
        Arc::ptr_eq(&self.shared, &other.shared) || self.shared == other.shared
    }

    /// Forgets how far it has got.
    pub(super) fn start_afresh(&mut self) {
        self.memory = Box::default();
    }
}

impl Default for Movement {
    fn default() -> Self {
        Movement::chase()
    }
}

/// `number`, or 0 if it is NaN or infinite.
fn finite(number: f32) -> f32 {
    if number.is_finite() { number } else { 0.0 }
}
