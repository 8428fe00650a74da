//! One search from the goal outward, which then tells everyone the way.

use super::{Gait, Terrain};
use crate::base::Vec2;

/// In a cell's mark: the rectangle between it and the goal is all floor, so a straight line will do.
const STRAIGHT: u32 = 1 << 31;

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
    /// The goal's exact position when it was last given.
    goal: Vec2,
    /// For each cell 0 if the search has not reached it, or else its steps plus 1, and `STRAIGHT`.
    marks: Vec<u32>,
    /// For each cell its way, once somebody has asked. A horde reads only this, so it is kept small.
    ways: Vec<u8>,
    /// The cells reached, nearest first.
    reached: Vec<[i32; 2]>,
    /// How many of those have had their neighbours looked at.
    done: usize,
}

impl FlowField {
    /// Starts the search again unless it is already for `goal`. Returns the goal's cell.
    #[inline]
    fn aim(&mut self, terrain: &Terrain, goal: Vec2) -> [i32; 2] {
        self.goal = goal;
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
        self.reached
            .drain(..)
            .filter_map(|cell| terrain.index(cell))
            .for_each(|index| (self.marks[index], self.ways[index]) = (0, UNKNOWN));
        self.done = 0;
        if let Some(index) = terrain.index(goal) {
            self.marks[index] = 1 | STRAIGHT;
            self.reached.push(goal);
        }
    }

    #[inline]
    fn mark(&self, terrain: &Terrain, cell: [i32; 2]) -> u32 {
        terrain.index(cell).map_or(0, |index| self.marks[index])
    }

    /// Looks at the neighbours of one more cell. Returns false when there is none left.
    fn grow(&mut self, terrain: &Terrain) -> bool {
        let Some(&[column, row]) = self.reached.get(self.done) else { return false };
        let ([goal_column, goal_row], steps) = (self.reached[0], self.mark(terrain, [column, row]) & !STRAIGHT);
        self.done += 1;
        for [x, y] in [[column + 1, row], [column - 1, row], [column, row + 1], [column, row - 1]] {
            if let Some(index) = terrain.index([x, y])
                && self.marks[index] == 0
                && !terrain.stops([x, y], Gait::Walking)
            {
                let (dx, dy) = ((goal_column - x).signum(), (goal_row - y).signum());
                let beside = if dx == 0 { STRAIGHT } else { self.mark(terrain, [x + dx, y]) };
                let above = if dy == 0 { STRAIGHT } else { self.mark(terrain, [x, y + dy]) };
                self.marks[index] = (steps + 1) | (beside & above & STRAIGHT);
                self.reached.push([x, y]);
            }
        }
        true
    }

    /// The mark of a cell, searching on until it has one or cannot get one.
    #[inline]
    fn settle(&mut self, terrain: &Terrain, cell: [i32; 2]) -> u32 {
        let Some(index) = terrain.index(cell) else { return 0 };
        while self.marks[index] == 0 && !terrain.stops(cell, Gait::Walking) && self.grow(terrain) {}
        self.marks[index]
    }

    /// The unit vector that leads from `from` toward `goal`. With no way there, it points straight at it.
    #[inline(always)]
    pub fn direction(&mut self, terrain: &Terrain, from: Vec2, goal: Vec2) -> Vec2 {
        let cell = terrain.quick_cell_of(from);
        let fresh = self.goal == goal && self.made_for.is_some_and(|(_, revision)| revision == terrain.revision);
        let way = match terrain.index(cell).and_then(|index| self.ways.get(index)) {
            Some(&way) if fresh && way != UNKNOWN => way,
            _ => self.find_way(terrain, cell, goal),
        };
        let next = Vec2::new(cell[0] as f32, cell[1] as f32) + WAYS[usize::from(way - 1)];
        // Indexing, unlike a branch, costs the same however mixed the crowd is.
        from.toward(
            [Vec2::new(next.x * terrain.cell.x, next.y * terrain.cell.y), goal][usize::from(way == TO_THE_GOAL)],
        )
    }

    #[inline(never)]
    fn find_way(&mut self, terrain: &Terrain, cell: [i32; 2], goal: Vec2) -> u8 {
        let goal_cell = self.aim(terrain, goal);
        let mark = self.settle(terrain, cell);
        let Some(index) = terrain.index(cell).filter(|_| mark != 0) else { return TO_THE_GOAL };
        let [dx, dy] = if mark & STRAIGHT == 0 { self.downhill(terrain, cell, goal_cell) } else { [0, 0] };
        self.ways[index] = (i32::from(TO_THE_GOAL) + dx + 3 * dy) as u8;
        self.ways[index]
    }

    /// The step from a cell that was reached to a neighbour nearer the goal. It cuts no corner.
    #[inline]
    fn downhill(&self, terrain: &Terrain, [x, y]: [i32; 2], goal: [i32; 2]) -> [i32; 2] {
        let steps = |dx: i32, dy: i32| self.mark(terrain, [x + dx, y + dy]) & !STRAIGHT;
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
        let near = |field: &Self, cell: [i32; 2]| (field.mark(terrain, cell) & !STRAIGHT) - 1 <= steps;
        while self.reached.last().is_some_and(|&cell| near(self, cell)) && self.grow(terrain) {}
        &self.reached[..self.reached.partition_point(|&cell| near(self, cell))]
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::space::{Ground, Walls};

    #[test]
    fn ten_thousand_questions_search_no_more_than_the_farthest_one() {
        let mut walls = Walls::new(100, 100, Vec2::splat(16.0));
        (0..90).for_each(|row| walls.set(50, row, Ground::Wall));
        let (terrain, goal) = (Terrain::new(Vec2::splat(1600.0), &walls), Vec2::splat(8.0));
        let (mut one, mut many) = (FlowField::default(), FlowField::default());
        one.direction(&terrain, Vec2::new(1592.0, 8.0), goal);
        for index in 0..10_000 {
            let from = terrain.centre_of([index % 100, index / 100]);
            assert_eq!(many.direction(&terrain, from, goal), one.direction(&terrain, from, goal));
        }
        assert_eq!(many.work(), one.work());
        assert!(many.work() <= 10_000);
    }
}
