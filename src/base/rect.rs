//! Rectangles.

use super::Vec2;
use serde::{Deserialize, Serialize};

/// A rectangle whose sides are level with the screen's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rect {
    /// Its top left corner.
    pub top_left: Vec2,
    /// Its width and height.
    pub size: Vec2,
}

impl Rect {
    /// The rectangle of `size` whose top left corner is `top_left`.
    #[inline]
    pub const fn new(top_left: Vec2, size: Vec2) -> Self {
        Rect { top_left, size }
    }

    /// The rectangle of `size` whose centre is `centre`.
    #[inline]
    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Rect::new(centre - size / 2.0, size)
    }

    /// Its bottom right corner.
    #[inline]
    pub fn bottom_right(self) -> Vec2 {
        self.top_left + self.size
    }

    /// Its middle.
    #[inline]
    #[doc(alias = "center")]
    pub fn centre(self) -> Vec2 {
        self.top_left + self.size / 2.0
    }

    /// The same rectangle with every side moved out by `margin`, or in if that is negative.
    #[inline]
    #[must_use]
    pub fn grown(self, margin: f32) -> Rect {
        Rect::new(self.top_left - Vec2::splat(margin), self.size + Vec2::splat(2.0 * margin))
    }

    /// Whether `point` is inside. The right and bottom sides are outside.
    #[inline]
    pub fn contains(self, point: Vec2) -> bool {
        let end = self.bottom_right();
        point.x >= self.top_left.x && point.y >= self.top_left.y && point.x < end.x && point.y < end.y
    }

    /// Whether the two share any area.
    #[inline]
    pub fn overlaps(self, other: Rect) -> bool {
        let (start, end) = (self.top_left.max(other.top_left), self.bottom_right().min(other.bottom_right()));
        start.x < end.x && start.y < end.y
    }

    /// The point of the rectangle that is nearest to `point`.
    #[inline]
    pub fn nearest(self, point: Vec2) -> Vec2 {
        point.max(self.top_left).min(self.bottom_right())
    }
}
