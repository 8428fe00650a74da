//! The way to one spot of a room from all round it, so that a walk goes on from wherever a blow has left the player.

use super::{Room, STEP, Way, steering::through};
use crate::base::{Direction, Vec2};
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
        // A platform may take the player a long way round.
        let margin = if room.decks.is_empty() { MARGIN } else { u32::MAX };
        while let Some(Reverse((cost, stand))) =
            pending.pop().filter(|it| it.0.0 <= costs[start].saturating_add(margin))
        {
            for side in Direction::ALL {
                // A player may start on any stand, but is led through none that they cannot stay on.
                let step = room.step(stand, side.opposite()).or((stand == goal).then_some(STEP));
                let Some((step, next)) = step.zip(room.beside(stand, side)) else { continue };
                if cost + step < costs[next] {
                    costs[next] = cost + step;
                    pending.push(Reverse((cost + step, next)));
                }
            }
        }
        Field { goal, costs }
    }

    /// What the walk from a stand costs.
    pub(super) fn cost(&self, stand: usize) -> u32 {
        self.costs[stand]
    }

    /// The middle of the next stand from `position`, if the floor there has crumbled.
    pub fn gap_ahead(&self, room: &Room, position: Vec2) -> Option<Vec2> {
        room.soils.first()?;
        self.next(room, room.stand_at(position)).filter(|&it| room.ways[it] == Way::Broken).map(|it| room.centre(it))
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
        let price = |next: usize, side: Direction| {
            let step = room.step(next, side).or((next == self.goal).then_some(STEP))?;
            self.costs[next].checked_add(step)
        };
        let (_, side, ahead) = Direction::ALL
            .into_iter()
            .filter_map(|side| room.beside(stand, side).and_then(|next| Some((price(next, side)?, side, next))))
            .min()?;
        let is_free = |stand: &usize| room.ways[*stand] == Way::Free;
        let cut_corner = |turn: Direction| {
            room.beside(stand, turn).filter(is_free)?;
            room.beside(ahead, turn).filter(|it| is_free(it) && is_free(&ahead) && self.costs[*it] < self.costs[ahead])
        };
        let turns = Direction::ALL.into_iter().filter(|turn| turn.vector().dot(side.vector()) == 0.0);
        turns.into_iter().find_map(cut_corner).or(Some(ahead))
    }

    /// For how many pixels the way from `stand` goes straight on after `next`, as far as matters for braking.
    fn straight_on(&self, room: &Room, stand: usize, next: usize) -> f32 {
        let step = next.wrapping_sub(stand);
        let onward = |&at: &usize| self.next(room, at).filter(|&it| it != at && it.wrapping_sub(at) == step);
        let last = std::iter::successors(Some(next), onward).take(6).last().unwrap_or(next);
        room.centre(last).distance(room.centre(next))
    }

    /// What to hold to walk on, keeping `lean` pixels from the middle of each stand. It clears away what yields.
    pub fn steer(&self, room: &Room, world: &World, lean: Vec2) -> Input {
        let player = world.player();
        let stand = room.stand_at(player.position());
        let next = self.next(room, stand).unwrap_or(self.goal);
        if room.ways[stand] == Way::Deck || room.ways[next] == Way::Deck {
            return self.ride(room, world);
        }
        let beyond = if room.soil(stand).is_shaky { self.straight_on(room, stand, next) } else { 0.0 };
        let input = through(world, room.centre(next) + lean, beyond);
        let is_stopped = room.ways[next] == Way::Yielding
            && world.ground(room.centre(next)) == Ground::Wall
            && world.hit_wall(player.id());
        if is_stopped && !world.input().held(Button::Interact) { input.with_button(Button::Interact) } else { input }
    }
}
