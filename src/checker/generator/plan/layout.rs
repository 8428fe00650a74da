//! Growing a mission into a tree of rooms on a grid.

use super::super::book::Kind;
use super::super::dice::Dice;
use super::super::grid::Cell;
use super::mission::{Anchor, Step};
use super::{Lock, Plan, Room, Way};
use crate::base::Direction;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// How many free cells must be in reach of a room that others will be joined to.
const ELBOW_ROOM: usize = 16;

/// A tree that is being grown.
#[derive(Default)]
struct Layout {
    plan: Plan,
    /// The index of the room at each cell.
    taken: BTreeMap<Cell, usize>,
}

/// Places each of `steps` beside an earlier one. That fails if the tree grows into a corner.
pub(super) fn grow(steps: &[Step], dice: &Dice) -> Option<Plan> {
    let mut layout = Layout::default();
    layout.add(steps.first()?, Cell(0, 0), 0, 0);
    for step in &steps[1..] {
        let (near, side) = layout.best_place(step, dice)?;
        let (from, far) = (&layout.plan.rooms[near], layout.plan.rooms.len());
        layout.add(step, from.cell.step(side), step.opens.unwrap_or(from.zone), from.depth + 1);
        layout.plan.ways.push(Way { near, far, side, lock: step.lock });
    }
    Some(layout.plan)
}

impl Layout {
    /// Adds the room of `step`.
    fn add(&mut self, step: &Step, cell: Cell, zone: usize, depth: usize) {
        let Step { kind, prize, needs, has_checkpoint, .. } = *step;
        self.taken.insert(cell, self.plan.rooms.len());
        self.plan.rooms.push(Room { kind, prize, needs, has_checkpoint, zone, depth, cell, sides: step.sides.clone() });
    }

    /// The room that `step` is best joined to, and on which side.
    fn best_place(&self, step: &Step, dice: &Dice) -> Option<(usize, Direction)> {
        let rooms = &self.plan.rooms;
        let may_join = |&index: &usize| match &step.anchor {
            Anchor::Last => index + 1 == rooms.len(),
            Anchor::Zones(zones) => rooms[index].is_junction() && zones.contains(&rooms[index].zone),
        };
        let is_free = |cell: Cell| !self.taken.contains_key(&cell);
        let mut places: Vec<_> = (0..rooms.len())
            .filter(may_join)
            .flat_map(|near| Direction::all().map(move |side| (near, side)))
            .filter(|&(near, side)| is_free(rooms[near].cell.step(side)) && rooms[near].can_meet(side, &step.sides))
            .map(|(near, side)| (self.appeal(step, near, side) + dice.below(8), near, side))
            .collect();
        places.sort_by_key(|&(appeal, ..)| Reverse(appeal));
        let has_room = |cell: Cell| step.prize.is_some() || cell.flood(ELBOW_ROOM, is_free).len() >= ELBOW_ROOM;
        places
            .into_iter()
            .map(|(_, near, side)| (near, side))
            .find(|&(near, side)| has_room(rooms[near].cell.step(side)))
    }

    /// How well `step` suits the cell on that `side` of the room `near`.
    fn appeal(&self, step: &Step, near: usize, side: Direction) -> usize {
        let from = &self.plan.rooms[near];
        // Neighbours are what loops are made of.
        let neighbours = from.cell.step(side).neighbours().into_iter().filter_map(|cell| self.taken.get(&cell));
        let junctions = neighbours.filter(|&&other| other != near && self.plan.rooms[other].is_junction()).count();
        let is_dead_end = from.kind == Kind::Hall && self.plan.ways.iter().all(|way| way.near != near);
        let pull = match (step.kind, &step.anchor) {
            // A side room can be anywhere, and the boss's door looks best from the front.
            (_, Anchor::Zones(zones)) if zones.end() - zones.start() > 1 => 0,
            (Kind::Boss | Kind::Goal, _) => 2 * from.depth + if side == Direction::North { 5 } else { 0 },
            // A gate is passed on the way to what opens it, more often than not.
            _ if step.lock != Lock::Open || step.needs.is_some() && step.prize.is_none() => 3 * from.zone,
            _ => 2 * from.depth + 4 * junctions.min(1),
        };
        pull + if is_dead_end { 4 } else { 0 }
    }
}
