//! One search from the goal outward, which then tells everyone the way.

use super::{Gait, Terrain};
use crate::base::Vec2;
use std::ops::Range;
use wide::f32x4;

/// How many cells the search looks at before it asks whether it has gone far enough.
const STRIDE: usize = 32;

/// In place of a cell's way: not worked out yet.
const UNKNOWN: u8 = 0;
/// A cell's way is 1 more than its index here: where in a block of nine cells the next one's middle is.
/// The block's own middle stands for going straight to the goal.
const WAYS: [Vec2; 9] = {
    let (mut ways, mut index) = ([Vec2::ZERO; 9], 0);
    while index < 9 {
        ways[index] = Vec2::new((index % 3) as f32 - 0.5, (index / 3) as f32 - 0.5);
        index += 1;
    }
    ways
};
/// The way that goes straight to the goal.
const TO_THE_GOAL: u8 = 5;

/// The number of steps from each cell to a goal, found by breadth-first search.
///
/// The search goes only as far as it is asked about, and its answers do not depend on how far that
/// was. So it is a cache and no part of a game's state.
#[derive(Debug, Default)]
pub(crate) struct FlowField {
    /// The goal's cell and the terrain's revision that the search belongs to.
    made_for: Option<([i32; 2], u64)>,
    /// The bits of the goal's exact position when it was last given, and that revision.
    asked_for: (u32, u32, u64),
    /// For each cell 0 if the search has not reached it, or else its steps plus 1.
    marks: Vec<u32>,
    /// For each cell its way, once somebody has asked. A horde reads only this, so it is kept small.
    ways: Vec<u8>,
    /// The cells that have a way.
    asked: Vec<u32>,
    /// For each row from the goal's on, upward and downward, the columns from which a straight line will do,
    /// because the rectangle between them and the goal is all floor.
    straight: [Vec<Range<i32>>; 2],
    /// The first `count` are the cells reached, nearest first. The rest is room for more.
    reached: Vec<[i32; 2]>,
    count: usize,
    /// How many of those have had their neighbours looked at.
    done: usize,
}

impl FlowField {
    /// Starts the search again unless it is already for `goal`. Returns the goal's cell.
    #[inline]
    fn aim(&mut self, terrain: &Terrain, goal: Vec2) -> [i32; 2] {
        self.asked_for = (goal.x.to_bits(), goal.y.to_bits(), terrain.revision);
        let [column, row] = terrain.cell_of(goal);
        let cell = [column.min(terrain.columns - 1).max(0), row.min(terrain.rows - 1).max(0)];
        if self.made_for != Some((cell, terrain.revision)) {
            self.restart(terrain, cell);
        }
        cell
    }

    #[cold]
    fn restart(&mut self, terrain: &Terrain, goal: [i32; 2]) {
        self.made_for = Some((goal, terrain.revision));
        if self.marks.is_empty() {
            self.marks = vec![0; terrain.columns as usize * terrain.rows as usize];
            self.ways = vec![UNKNOWN; self.marks.len()];
        }
        if self.count > self.marks.len() / 32 {
            self.marks.fill(0);
        } else {
            self.reached[..self.count]
                .iter()
                .filter_map(|&cell| terrain.index(cell))
                .for_each(|index| self.marks[index] = 0);
        }
        self.asked.drain(..).for_each(|index| self.ways[index as usize] = UNKNOWN);
        self.straight.iter_mut().for_each(Vec::clear);
        self.reached.resize(self.reached.len().max(64), goal);
        (self.reached[0], self.count, self.done) = (goal, 0, 0);
        if let Some(index) = terrain.index(goal) {
            (self.marks[index], self.count) = (1, 1);
        }
    }

    #[inline]
    fn mark(&self, terrain: &Terrain, cell: [i32; 2]) -> u32 {
        terrain.index(cell).map_or(0, |index| self.marks[index])
    }

    /// Looks at the neighbours of some more cells. Returns false when there was none left.
    fn grow(&mut self, terrain: &Terrain) -> bool {
        let (first, end) = (self.done, self.count.min(self.done + STRIDE));
        self.reached.resize(self.reached.len().max(self.count + 4 * STRIDE), [0; 2]);
        let (columns, rows, mut count) = (terrain.columns, terrain.rows, self.count);
        let (marks, reached, bytes) = (&mut self.marks[..], &mut self.reached[..], terrain.bytes());
        for next in first..end {
            let [x, y] = reached[next];
            let index = y as usize * columns as usize + x as usize;
            let mark = marks[index] + 1;
            // Whether a neighbour is new cannot be foreseen, so arithmetic is quicker than a branch.
            let mut reach = |on_the_grid: bool, cell: [i32; 2], index: usize| {
                if on_the_grid {
                    let new = u32::from(marks[index] | u32::from(bytes.get(index).copied().unwrap_or(0)) == 0);
                    marks[index] |= mark * new;
                    reached[count] = cell;
                    count += new as usize;
                }
            };
            reach(x + 1 < columns, [x + 1, y], index + 1);
            reach(x > 0, [x - 1, y], index.wrapping_sub(1));
            reach(y + 1 < rows, [x, y + 1], index + columns as usize);
            reach(y > 0, [x, y - 1], index.wrapping_sub(columns as usize));
        }
        (self.done, self.count) = (end, count);
        end > first
    }

    /// Whether the rectangle between a cell of the grid and the goal's is all floor, the goal's own cell apart.
    #[inline]
    fn is_straight(&mut self, terrain: &Terrain, [x, y]: [i32; 2], goal: [i32; 2]) -> bool {
        let (down, far) = (y > goal[1], y.abs_diff(goal[1]) as usize);
        let rows = &mut self.straight[usize::from(down)];
        while rows.len() <= far && rows.last().is_none_or(|columns| !columns.is_empty()) {
            let row = if down { goal[1] + rows.len() as i32 } else { goal[1] - rows.len() as i32 };
            let before = rows.last().cloned().unwrap_or(0..terrain.columns);
            let stops = |&column: &i32| [column, row] != goal && terrain.stops([column, row], Gait::Walking);
            let start = (before.start..=goal[0]).rev().find(stops).map_or(before.start, |wall| wall + 1);
            rows.push(start..(goal[0]..before.end).find(stops).unwrap_or(before.end));
        }
        rows.get(far).is_some_and(|columns| columns.contains(&x))
    }

    /// The mark of a cell, searching on until it has one or cannot get one.
    #[inline]
    fn settle(&mut self, terrain: &Terrain, cell: [i32; 2]) -> u32 {
        let Some(index) = terrain.index(cell) else { return 0 };
        while self.marks[index] == 0 && !terrain.stops(cell, Gait::Walking) && self.grow(terrain) {}
        self.marks[index]
    }

    /// The unit vector that leads from `from` toward `goal`. With no way there, it points straight at it.
    pub fn direction(&mut self, terrain: &Terrain, from: Vec2, goal: Vec2) -> Vec2 {
        let cell = terrain.cell_of(from);
        follow(terrain, self.find_way(terrain, cell, goal), cell, from, goal)
    }

    /// The same, if somebody in that cell has asked since the goal last moved.
    #[inline(always)]
    pub fn known_direction(&self, terrain: &Terrain, from: Vec2, goal: Vec2) -> Option<Vec2> {
        let cells =
            f32x4::from([from.x, from.y, 0.0, 0.0]) * f32x4::from([terrain.per_cell.x, terrain.per_cell.y, 0.0, 0.0]);
        let [column, row, ..] = cells.fast_trunc_int().to_array();
        let way = *self.ways.get(terrain.index([column, row])?)?;
        let fresh = self.asked_for == (goal.x.to_bits(), goal.y.to_bits(), terrain.revision);
        (fresh && way != UNKNOWN && cells.to_bitmask() == 0).then(|| follow(terrain, way, [column, row], from, goal))
    }

    fn find_way(&mut self, terrain: &Terrain, cell: [i32; 2], goal: Vec2) -> u8 {
        let goal_cell = self.aim(terrain, goal);
        let Some(index) = terrain.index(cell) else { return TO_THE_GOAL };
        if self.ways[index] != UNKNOWN {
            return self.ways[index];
        }
        let straight = self.is_straight(terrain, cell, goal_cell) || self.settle(terrain, cell) == 0;
        let [dx, dy] = if straight { [0, 0] } else { self.downhill(terrain, cell, goal_cell) };
        self.asked.push(index as u32);
        self.ways[index] = (i32::from(TO_THE_GOAL) + dx + 3 * dy) as u8;
        self.ways[index]
    }

    /// The step from a cell that was reached to a neighbour nearer the goal. It cuts no corner.
    #[inline]
    fn downhill(&self, terrain: &Terrain, [x, y]: [i32; 2], goal: [i32; 2]) -> [i32; 2] {
        let steps = |dx: i32, dy: i32| self.mark(terrain, [x + dx, y + dy]);
        let here = steps(0, 0);
        let pick =
            |first: i32, nearer: &dyn Fn(i32) -> bool| [first, -first].into_iter().find(|&d| nearer(d)).unwrap_or(0);
        let dx = pick(if goal[0] < x { -1 } else { 1 }, &|dx| steps(dx, 0) + 1 == here);
        let dy = pick(if goal[1] < y { -1 } else { 1 }, &|dy| steps(0, dy) + 1 == here);
        if dx != 0 && dy != 0 && (here < 3 || steps(dx, dy) + 2 != here) { [dx, 0] } else { [dx, dy] }
    }

    /// The cells from which `goal` can be reached in at most `steps` steps, nearest first.
    pub fn within(&mut self, terrain: &Terrain, goal: Vec2, steps: u32) -> &[[i32; 2]] {
        self.aim(terrain, goal);
        let near = |field: &Self, cell: [i32; 2]| field.mark(terrain, cell) - 1 <= steps;
        while self.reached[..self.count].last().is_some_and(|&cell| near(self, cell)) && self.grow(terrain) {}
        &self.reached[..self.reached[..self.count].partition_point(|&cell| near(self, cell))]
    }

    /// Whether one can walk from `from` to `goal`.
    pub fn joins(&mut self, terrain: &Terrain, from: Vec2, goal: Vec2) -> bool {
        self.aim(terrain, goal);
        self.settle(terrain, terrain.cell_of(from)) != 0
    }

    /// The corners of a walk from `from` to `goal`, ending with `goal`, or `None` if there is no way.
    pub fn path(&mut self, terrain: &Terrain, from: Vec2, goal: Vec2, radius: f32) -> Option<Vec<Vec2>> {
        let (goal_cell, mut cell) = (self.aim(terrain, goal), terrain.cell_of(from));
        if self.settle(terrain, cell) == 0 {
            return None;
        }
        let mut spots = vec![terrain.centre_of(cell)];
        while cell != goal_cell {
            let [dx, dy] = self.downhill(terrain, cell, goal_cell);
            cell = [cell[0] + dx, cell[1] + dy];
            spots.push(terrain.centre_of(cell));
        }
        spots.push(goal);
        let (mut corners, mut last) = (Vec::new(), from);
        for pair in spots.windows(2) {
            if !terrain.walk_is_clear(last, pair[1], radius) && pair[0] != goal {
                last = pair[0];
                corners.push(last);
            }
        }
        corners.push(goal);
        Some(corners)
    }

    /// How many cells the search has looked at.
    #[cfg(test)]
    fn work(&self) -> usize {
        self.done
    }
}

/// The unit vector along `way` for one who is at `from`, in `cell`.
#[inline(always)]
fn follow(terrain: &Terrain, way: u8, cell: [i32; 2], from: Vec2, goal: Vec2) -> Vec2 {
    let next = Vec2::new(cell[0] as f32, cell[1] as f32) + WAYS[usize::from(way - 1)];
    from.toward(if way == TO_THE_GOAL { goal } else { Vec2::new(next.x * terrain.cell.x, next.y * terrain.cell.y) })
}

#[cfg(test)]
mod tests;
