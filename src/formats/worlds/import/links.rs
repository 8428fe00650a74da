//! Joins screens that lie side by side on a world's map.

use crate::base::{Direction, Rect};
use crate::content::Edge;

/// For each of `areas`, an edge to every other that shares a stretch of one of its sides.
///
/// Each area comes with its floor, and only those on one floor meet.
pub(crate) fn edges_between(areas: &[(Rect, i64)]) -> Vec<Vec<Edge>> {
    /// More neighbours than this can only be screens that are heaped on one another.
    const MOST_EDGES: usize = 256;
    let edges_of = |&(area, floor): &(Rect, i64)| {
        let near = area.grown(1.0);
        let others = areas.iter().enumerate().filter(|(_, other)| other.1 == floor && other.0.overlaps(near));
        let edges = others.filter_map(|(to, &(other, _))| Some(edge(area, shared_side(area, other)?, to, other)));
        edges.take(MOST_EDGES).collect()
    };
    areas.iter().map(edges_of).collect()
}

/// The edge on `side` of `area` that leads to the screen `to`, which lies at `other`.
pub(crate) fn edge(area: Rect, side: Direction, to: usize, other: Rect) -> Edge {
    let apart = other.top_left - area.top_left;
    Edge { side, to, offset: if side.vector().x == 0.0 { apart.x } else { apart.y } }
}

/// The side of `area` that `other` lies against. Meeting at a corner is not enough.
fn shared_side(area: Rect, other: Rect) -> Option<Direction> {
    let shared = area.bottom_right().min(other.bottom_right()) - area.top_left.max(other.top_left);
    let apart = other.centre() - area.centre();
    match (shared.x, shared.y) {
        (x, y) if x.abs() < 1.0 && y >= 1.0 => Some(if apart.x > 0.0 { Direction::East } else { Direction::West }),
        (x, y) if y.abs() < 1.0 && x >= 1.0 => Some(if apart.y > 0.0 { Direction::South } else { Direction::North }),
        _ => None,
    }
}
