//! The way to one spot of a room from all round it, so that a walk goes on from wherever a blow has left the player.

use super::{Room, STEP, Way};
use crate::base::{Direction, TICK_SECONDS, Vec2};
use crate::sim::{Button, Input, World};
use crate::space::Ground;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// How much further than the player a field reaches.
const MARGIN: u32 = 10 * STEP;

/// What the walk to a goal costs from each stand.
pub(in crate::checker::bot) struct Field {
    goal: usize,
    costs: Vec<u32>,
}

impl Field {
    /// That of the stand `goal`, as far out as a player at `from` needs.
    pub fn new(room: &Room, goal: usize, from: Vec2) -> Self {
        let (mut costs, mut pending) = (vec![u32::MAX; room.ways.len()], BinaryHeap::from([Reverse((0, goal))]));
        let start = room.stand_at(from);
        costs[goal] = 0;
        while let Some(Reverse((cost, stand))) =
            pending.pop().filter(|it| it.0.0 <= costs[start].saturating_add(MARGIN))
        {
            // A player may start on any stand, but is led through none that they cannot stay on.
            let Some(step) = room.ways[stand].cost().or((stand == goal).then_some(STEP)) else { continue };
            for next in Direction::ALL.into_iter().filter_map(|side| room.beside(stand, side)) {
                if cost + step < costs[next] {
                    costs[next] = cost + step;
                    pending.push(Reverse((cost + step, next)));
                }
            }
        }
        Field { goal, costs }
    }

    /// How many steps are left from `position`, unless the field has no way from there.
    pub fn steps_from(&self, room: &Room, position: Vec2) -> Option<f32> {
        let stand = room.stand_at(position);
        let next = self.next(room, stand)?;
        Some((self.costs[next] / STEP) as f32 + position.distance(room.centre(next)) / room.cell.x)
    }

    /// The stand to head for from `stand`.
    fn next(&self, room: &Room, stand: usize) -> Option<usize> {
        if stand == self.goal {
            return Some(stand);
        }
        let price = |next: usize| {
            let step = room.ways[next].cost().or((next == self.goal).then_some(STEP))?;
            self.costs[next].checked_add(step)
        };
        let (_, side, ahead) = Direction::ALL
            .into_iter()
            .filter_map(|side| room.beside(stand, side).and_then(|next| Some((price(next)?, side, next))))
            .min()?;
        let is_free = |stand: &usize| room.ways[*stand] == Way::Free;
        let cut_corner = |turn: Direction| {
            room.beside(stand, turn).filter(is_free)?;
            room.beside(ahead, turn).filter(|it| is_free(it) && is_free(&ahead) && self.costs[*it] < self.costs[ahead])
        };
        let turns = Direction::ALL.into_iter().filter(|turn| turn.vector().dot(side.vector()) == 0.0);
        turns.into_iter().find_map(cut_corner).or(Some(ahead))
    }

    /// What to hold to walk on, keeping `lean` pixels from the middle of each stand. It clears away what yields.
    pub fn steer(&self, room: &Room, world: &World, lean: Vec2) -> Input {
        let player = world.player();
        let next = self.next(room, room.stand_at(player.position())).unwrap_or(self.goal);
        let input = toward(world, room.centre(next) + lean);
        let is_stopped = room.ways[next] == Way::Yielding
            && world.ground(room.centre(next)) == Ground::Wall
            && world.hit_wall(player.id());
        if is_stopped && !world.input().held(Button::Interact) { input.with_button(Button::Interact) } else { input }
    }
}

/// What to hold to walk straight to `point`, and to stop there.
pub(in crate::checker::bot) fn toward(world: &World, point: Vec2) -> Input {
    let player = world.player();
    Input::new().with_movement((point - player.position()) / (player.speed() * TICK_SECONDS).max(0.01))
}
