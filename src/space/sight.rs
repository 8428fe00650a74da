//! Straight lines across the terrain.

use super::{Gait, Terrain};
use crate::base::{Rect, Vec2};

impl Terrain {
    /// Whether a line from `from` to `to` crosses nothing that stops `gait`.
    ///
    /// The cells of the two ends do not count, so a door can be seen although it fills its tile.
    pub fn line_is_clear(&self, from: Vec2, to: Vec2, gait: Gait) -> bool {
        if self.is_open() {
            return true;
        }
        let bounds = Rect::new(Vec2::ZERO, self.size).grown(1.0);
        let (from, to) = (bounds.nearest(from), bounds.nearest(to));
        let (mut cell, last) = (self.cell_of(from), self.cell_of(to));
        let (start, way, size) = ([from.x, from.y], [to.x - from.x, to.y - from.y], [self.cell.x, self.cell.y]);
        let forward = [0, 1].map(|axis| (last[axis] - cell[axis]).signum());
        // How far along the line, from 0 to 1, it leaves `cell` on an axis.
        let leaves = |cell: [i32; 2], axis: usize| {
            let side = (cell[axis] + i32::from(forward[axis] > 0)) as f32 * size[axis];
            if cell[axis] == last[axis] { f32::INFINITY } else { (side - start[axis]) / way[axis] }
        };
        while cell != last {
            let axis = usize::from(cell[0] == last[0] || leaves(cell, 1) < leaves(cell, 0));
            cell[axis] += forward[axis];
            if cell != last && self.stops(cell, gait) {
                return false;
            }
        }
        true
    }

    /// Whether a wall parts two points that are close together. Round one corner they still meet, but not
    /// between two that touch.
    pub fn parts(&self, a: Vec2, b: Vec2) -> bool {
        let clear = |from: Vec2, to: Vec2| self.line_is_clear(from, to, Gait::Flying);
        let by_way_of =
            |elbow: Vec2| !self.stops(self.cell_of(elbow), Gait::Flying) && clear(a, elbow) && clear(elbow, b);
        !(clear(a, b) || by_way_of(Vec2::new(a.x, b.y)) || by_way_of(Vec2::new(b.x, a.y)))
    }

    /// Whether a body can walk straight from `from` to `to` without brushing a wall.
    pub fn walk_is_clear(&self, from: Vec2, to: Vec2, radius: f32) -> bool {
        let half = self.half_width(radius);
        let corners = [(-half, -half), (half, -half), (-half, half), (half, half)].map(|(x, y)| Vec2::new(x, y));
        corners.into_iter().all(|corner| {
            let (from, to) = (from + corner, to + corner);
            let open = |end: Vec2| !self.stops(self.cell_of(end), Gait::Walking);
            open(from) && open(to) && self.line_is_clear(from, to, Gait::Walking)
        })
    }
}
