//! Collision shapes, and the cells of a grid that they overlap.

use crate::base::{Rect, Vec2};
use std::ops::Range;

/// An overlap of less than this much of a cell is rounding, and does not count.
const SLIVER: f32 = 1e-3;

/// A polygon or a line.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Shape {
    pub points: Vec<Vec2>,
    /// Whether it has an inside.
    pub closed: bool,
}

/// Cells that lie side by side in a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub row: i32,
    pub columns: Range<i32>,
}

impl Shape {
    /// A rectangle. One with no height or no width is a line.
    pub fn rect(rect: Rect) -> Shape {
        let (start, end) = (rect.top_left, rect.bottom_right());
        if (start.x == end.x) != (start.y == end.y) {
            return Shape { points: vec![start, end], closed: false };
        }
        Shape { points: vec![start, Vec2::new(end.x, start.y), end, Vec2::new(start.x, end.y)], closed: true }
    }

    /// The rectangle of `size` at the origin, with its corners rounded off by `radius`. Half its size makes an
    /// ellipse.
    pub fn rounded(size: Vec2, radius: Vec2) -> Shape {
        const STEPS: u8 = 12;
        let arm = size / 2.0 - radius;
        let quarter = |(turns, [x, y]): (u8, [f32; 2])| {
            (0..=STEPS).map(move |step| {
                let turn = Vec2::from_angle(f32::from(turns * STEPS + step) / f32::from(STEPS) * 90f32.to_radians());
                size / 2.0 + Vec2::new(arm.x * x + radius.x * turn.x, arm.y * y + radius.y * turn.y)
            })
        };
        let corners = (0..).zip([[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]]);
        Shape { points: corners.flat_map(quarter).collect(), closed: true }
    }

    /// The shape with each point moved.
    pub fn map(&self, moved: impl Fn(Vec2) -> Vec2) -> Shape {
        Shape { points: self.points.iter().copied().map(moved).collect(), closed: self.closed }
    }

    /// The smallest rectangle that holds it.
    pub fn bounds(&self) -> Rect {
        let corner = |pick: fn(Vec2, Vec2) -> Vec2| self.points.iter().copied().reduce(pick).unwrap_or(Vec2::ZERO);
        Rect::new(corner(Vec2::min), corner(Vec2::max) - corner(Vec2::min))
    }

    /// A level rectangle without the pixel or two by which a hand-drawn one strays into the next cell, where it
    /// would narrow a corridor. Any other shape stays as it is.
    pub fn tidied(&self, cell: Vec2) -> Shape {
        const STRAY: f32 = 2.0;
        let level = |(a, b): (Vec2, Vec2)| (a.x - b.x).abs() < SLIVER || (a.y - b.y).abs() < SLIVER;
        if !self.closed || self.points.len() != 4 || !self.edges().all(level) {
            return self.clone();
        }
        let bounds = self.bounds();
        let inset = |side: f32, cell: f32| STRAY.min(side * 0.45).min(cell / 4.0);
        let inset = Vec2::new(inset(bounds.size.x, cell.x), inset(bounds.size.y, cell.y));
        Shape::rect(Rect::new(bounds.top_left + inset, bounds.size - inset * 2.0))
    }

    /// The rows of a grid of `cell` that it may overlap, as far as they are within `reach` of row 0.
    pub fn rows(&self, cell: Vec2, reach: i32) -> Range<i32> {
        let bounds = self.bounds();
        let row = |y: f32| ((y / cell.y + SLIVER).floor() as i32).clamp(-reach - 1, reach);
        row(bounds.top_left.y)..row(bounds.bottom_right().y) + 1
    }

    /// Adds the cells that it overlaps in `rows`. A line that runs between cells takes the later ones.
    pub fn cover(&self, cell: Vec2, rows: Range<i32>, spans: &mut Vec<Span>) {
        let in_cells = self.map(|point| Vec2::new(point.x / cell.x, point.y / cell.y));
        let middle = |a: f32, b: f32| if (a - b).abs() < SLIVER { [(a + SLIVER).floor() + 0.5; 2] } else { [a, b] };
        let edge = |(a, b): (Vec2, Vec2)| {
            let ([ax, bx], [ay, by]) = (middle(a.x, b.x), middle(a.y, b.y));
            if self.closed { (a, b) } else { (Vec2::new(ax, ay), Vec2::new(bx, by)) }
        };
        let edges: Vec<(Vec2, Vec2)> = in_cells.edges().filter(|(a, b)| a != b).map(edge).collect();
        let (mut crossings, mut in_row) = (Vec::new(), Vec::new());
        for row in rows {
            let (top, centre, bottom) = (row as f32 + SLIVER, row as f32 + 0.5, row as f32 + 1.0 - SLIVER);
            let mut add = |a: f32, b: f32| {
                let columns = (a.min(b) + SLIVER).floor() as i32..(a.max(b) - SLIVER).ceil() as i32;
                in_row.push(Span { row, columns });
            };
            for &(a, b) in edges.iter().filter(|(a, b)| a.y.max(b.y) > top && a.y.min(b.y) < bottom) {
                let x_at = |y: f32| a.x + (b.x - a.x) * ((y - a.y) / (b.y - a.y));
                let clipped = |end: Vec2| match end.y.clamp(row as f32, row as f32 + 1.0) {
                    y if y == end.y => end.x,
                    y => x_at(y),
                };
                add(clipped(a), clipped(b));
                if self.closed && (a.y > centre) != (b.y > centre) {
                    crossings.push(x_at(centre));
                }
            }
            crossings.sort_unstable_by(f32::total_cmp);
            crossings.chunks_exact(2).for_each(|inside| add(inside[0], inside[1]));
            crossings.clear();
            join(&mut in_row);
            spans.append(&mut in_row);
        }
    }

    fn edges(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        let ends = self.points.iter().skip(1).chain(self.points.first().filter(|_| self.closed));
        self.points.iter().copied().zip(ends.copied())
    }
}

/// Puts `spans` in order, and makes one of those that touch.
pub(crate) fn join(spans: &mut Vec<Span>) {
    spans.retain(|span| !span.columns.is_empty());
    spans.sort_unstable_by_key(|span| (span.row, span.columns.start));
    spans.dedup_by(|next, kept| {
        let touches = next.row == kept.row && next.columns.start <= kept.columns.end;
        if touches {
            kept.columns.end = kept.columns.end.max(next.columns.end);
        }
        touches
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::scramble;

    fn cells(shape: &Shape) -> Vec<(i32, i32)> {
        let (cell, mut spans) = (Vec2::splat(16.0), Vec::new());
        shape.cover(cell, shape.rows(cell, 100), &mut spans);
        spans.iter().flat_map(|span| span.columns.clone().map(|column| (column, span.row))).collect()
    }

    #[test]
    fn a_shape_that_only_touches_a_cell_does_not_overlap_it() {
        assert_eq!(cells(&Shape::rect(Rect::new(Vec2::new(16.0, 16.0), Vec2::new(32.0, 16.0)))), [(1, 1), (2, 1)]);
        let points = vec![Vec2::ZERO, Vec2::new(32.0, 0.0), Vec2::new(0.0, 32.0)];
        assert_eq!(cells(&Shape { points, closed: true }), [(0, 0), (1, 0), (0, 1)]);
        assert_eq!(cells(&Shape::rounded(Vec2::splat(16.0), Vec2::splat(8.0))), [(0, 0)]);
        assert_eq!(cells(&Shape::rect(Rect::new(Vec2::splat(5.0), Vec2::ZERO))), []);
    }

    #[test]
    fn a_line_between_cells_still_blocks() {
        let points = vec![Vec2::new(16.0, 0.0), Vec2::new(16.0, 32.0), Vec2::new(48.0, 32.0)];
        assert_eq!(cells(&Shape { points, closed: false }), [(1, 0), (1, 1), (1, 2), (2, 2)]);
    }

    #[test]
    fn a_triangle_covers_the_cells_that_no_axis_separates_from_it() {
        for seed in 0..300 {
            let number = |index: u64| (scramble(seed * 6 + index + 1) % 130) as f32 - 30.0;
            let points: Vec<Vec2> = (0..3).map(|i| Vec2::new(number(2 * i), number(2 * i + 1))).collect();
            let triangle = Shape { points, closed: true };
            let covered = cells(&triangle);
            for (column, row) in (-3..8).flat_map(|row| (-3..8).map(move |column| (column, row))) {
                let square = Shape::rect(Rect::new(Vec2::new(column as f32, row as f32) * 16.0, Vec2::splat(16.0)));
                let depth_along = |(a, b): (Vec2, Vec2)| {
                    let axis = (b - a).perpendicular().normalized();
                    let [one, other] = [&triangle, &square].map(|s| s.map(|p| Vec2::splat(p.dot(axis))).bounds());
                    (one.bottom_right().x - other.top_left.x).min(other.bottom_right().x - one.top_left.x)
                };
                let depth = triangle.edges().chain(square.edges()).map(depth_along).fold(f32::MAX, f32::min);
                let found = covered.contains(&(column, row));
                assert!(if found { depth > 0.0 } else { depth < 0.05 }, "{triangle:?} at {column}, {row}");
            }
        }
    }
}
