//! The quickest way to one goal, where some ground is slower than other.

use super::{Gait, Terrain};
use crate::base::{Direction, Vec2};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// What it costs to leave the cell with an index toward a side. It is at least 1.
pub(crate) type Toll<'a> = &'a dyn Fn(usize, Direction) -> u32;

/// The cost of the way from each cell to a goal, found by Dijkstra's search.
///
/// Like a [`FlowField`](super::FlowField) it goes only as far as it is asked about, and its answers do not depend
/// on how far that was. It is for one terrain and one toll.
#[derive(Debug, Default)]
pub(crate) struct CostField {
    goal: Option<usize>,
    /// The least cost so far of each cell.
    costs: Vec<u32>,
    /// The cells that have one.
    reached: Vec<u32>,
    /// Each is a cost, and in its low half the index of a cell.
    frontier: BinaryHeap<Reverse<u64>>,
}

/// The cell next to `cell`.
fn beside([column, row]: [i32; 2], side: Direction) -> [i32; 2] {
    [column + side.vector().x as i32, row + side.vector().y as i32]
}

impl CostField {
    /// Starts the search again unless it is already for the cell `goal`.
    fn aim(&mut self, terrain: &Terrain, goal: usize) {
        if self.goal.replace(goal) != Some(goal) {
            self.costs.resize(terrain.columns as usize * terrain.rows as usize, u32::MAX);
            self.reached.drain(..).for_each(|index| self.costs[index as usize] = u32::MAX);
            self.frontier.clear();
            self.reach(goal, 0);
        }
    }

    /// Notes that the cell `index` has a way of this `cost`, if that is its best so far.
    fn reach(&mut self, index: usize, cost: u32) {
        if cost < self.costs[index] {
            self.costs[index] = cost;
            self.reached.push(index as u32);
            self.frontier.push(Reverse(u64::from(cost) << 32 | index as u64));
        }
    }

    /// Searches on until the cell `wanted` has its least cost, or cannot get one.
    fn settle(&mut self, terrain: &Terrain, toll: Toll, wanted: usize) {
        while let Some(&Reverse(entry)) = self.frontier.peek() {
            let (cost, index) = ((entry >> 32) as u32, entry as u32 as usize);
            if cost >= self.costs[wanted] {
                return;
            }
            self.frontier.pop();
            let cell = [index as i32 % terrain.columns, index as i32 / terrain.columns];
            for side in Direction::ALL {
                let next = beside(cell, side);
                if let Some(next) = terrain.index(next).filter(|_| !terrain.stops(next, Gait::Walking)) {
                    self.reach(next, cost.saturating_add(toll(next, side.opposite())));
                }
            }
        }
    }

    /// The unit vector that leads from `from` toward `goal`. With no way there, it points straight at it.
    pub fn direction(&mut self, terrain: &Terrain, toll: Toll, from: Vec2, goal: Vec2) -> Vec2 {
        let (cell, last) = (terrain.cell_of(from), terrain.cell_of(goal));
        let ends = terrain.index(cell).zip(terrain.index(last)).filter(|_| !terrain.stops(cell, Gait::Walking));
        let Some((index, goal_index)) = ends else { return from.toward(goal) };
        self.aim(terrain, goal_index);
        self.settle(terrain, toll, index);
        let step = |from: [i32; 2], side: Direction| {
            let (here, next) = (terrain.index(from)?, terrain.index(beside(from, side))?);
            let is_best = self.costs[next].checked_add(toll(here, side)) == Some(self.costs[here]);
            is_best.then_some((beside(from, side), side))
        };
        let across = [Direction::East, Direction::West].into_iter().find_map(|side| step(cell, side));
        let along = [Direction::South, Direction::North].into_iter().find_map(|side| step(cell, side));
        // Where both ways round a corner are as good, it is cut.
        let corner = across.zip(along).and_then(|((next, one), (other, two))| step(other, one).and(step(next, two)));
        match corner.or(across).or(along) {
            Some((next, _)) if next != last => from.toward(terrain.centre_of(next)),
            _ => from.toward(goal),
        }
    }
}
