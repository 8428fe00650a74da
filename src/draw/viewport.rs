//! From the game's coordinates to device pixels.

use super::Image;
use crate::base::{Rect, Vec2};
use std::ops::Range;

/// The left, top, right and bottom of a rectangle in device pixels, which may lie far off the target.
pub(super) type Edges = [i64; 4];

/// How far from the origin a device coordinate can be.
const FAR: f64 = (1u64 << 36) as f64;

/// The nearest whole number, with halves going up so that the answer is the same on both sides of 0.
#[inline]
pub(super) fn snap(value: f64) -> i64 {
    // A cast cuts toward 0, which is the floor once the number is positive, and needs no library call.
    (value.clamp(-FAR, FAR) + (FAR + 0.5)) as i64 - FAR as i64
}

/// What two rectangles share. It is inside out if that is nothing.
#[inline]
pub(super) fn overlap(a: Edges, b: Edges) -> Edges {
    [a[0].max(b[0]), a[1].max(b[1]), a[2].min(b[2]), a[3].min(b[3])]
}

/// Where the view lies on the target, and what the camera shows in it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Viewport {
    /// The target's size in device pixels.
    pub target: [u32; 2],
    /// The view's size in view pixels.
    pub view: Vec2,
    /// Device pixels for each view pixel.
    pub scale: f64,
    /// How many view pixels a base pixel is: the world's scale, or 1 in the HUD. Built-in art, letters, lines and
    /// lights are measured in base pixels.
    pub unit: f32,
    /// The part of the target that the view fills.
    pub area: Edges,
    /// The part of that which can be drawn on.
    pub clip: Edges,
    /// The point that is shown at the view's top left corner.
    pub camera: Vec2,
    /// The device pixel where the point (0, 0) is shown.
    origin: [i64; 2],
    /// The size of the view and the scale, with no zoom.
    unzoomed: (Vec2, f64),
}

impl Viewport {
    /// The size of the view unless a game asks for another.
    pub const DEFAULT_VIEW: Vec2 = Vec2::new(384.0, 216.0);

    /// Fits `view` into the middle of `target`.
    pub fn new(target: [u32; 2], view: Vec2) -> Self {
        Viewport::in_columns(target, 0..target[0], view)
    }

    /// Fits it into the middle of some `columns` of `target`.
    pub fn in_columns(target: [u32; 2], columns: Range<u32>, view: Vec2) -> Self {
        let target = target.map(|side| side.clamp(1, Image::MAX_SIDE));
        let start = columns.start.min(target[0] - 1);
        let room = columns.end.clamp(start + 1, target[0]) - start;
        let view = if view.is_finite() && view.x >= 1.0 && view.y >= 1.0 { view } else { Viewport::DEFAULT_VIEW };
        let scale = (f64::from(room) / f64::from(view.x)).min(f64::from(target[1]) / f64::from(view.y));
        let (width, height) = (snap(f64::from(view.x) * scale), snap(f64::from(view.y) * scale));
        let (left, top) = (i64::from(start) + (i64::from(room) - width) / 2, (i64::from(target[1]) - height) / 2);
        let area = [left, top, left + width, top + height];
        Viewport {
            target,
            view,
            scale,
            unit: 1.0,
            area,
            clip: area,
            camera: Vec2::ZERO,
            origin: [left, top],
            unzoomed: (view, scale),
        }
    }

    /// Enlarges by `zoom`. The camera must then be set again.
    pub fn set_zoom(&mut self, zoom: f32) {
        (self.view, self.scale) = (self.unzoomed.0 / zoom, self.unzoomed.1 * f64::from(zoom));
    }

    /// Moves the camera by whole device pixels, so that things which stand still move as one.
    pub fn set_camera(&mut self, top_left: Vec2) {
        self.camera = if top_left.is_finite() { top_left } else { Vec2::ZERO };
        // It is the view's middle that snaps, so that whatever the camera follows does not tremble.
        let (half, middle) = (self.view / 2.0, self.camera + self.view / 2.0);
        self.origin = [
            self.area[0] + self.length(half.x) - self.length(middle.x),
            self.area[1] + self.length(half.y) - self.length(middle.y),
        ];
    }

    /// Limits drawing to `clip`, which is in view pixels.
    pub fn set_clip(&mut self, clip: Option<Rect>) {
        let fixed = Viewport { origin: [self.area[0], self.area[1]], ..*self };
        self.clip = clip.map_or(self.area, |clip| overlap(self.area, fixed.edges(clip).unwrap_or_default()));
    }

    /// A length in whole device pixels.
    #[inline]
    pub fn length(&self, length: f32) -> i64 {
        snap(f64::from(length) * self.scale)
    }

    /// The corner between device pixels that is nearest to `point`.
    #[inline]
    pub fn point(&self, point: Vec2) -> [i64; 2] {
        [self.origin[0] + self.length(point.x), self.origin[1] + self.length(point.y)]
    }

    /// The device pixels of `rect`. Each edge snaps by itself, so rectangles that meet leave no seam.
    #[inline]
    pub fn edges(&self, rect: Rect) -> Option<Edges> {
        let end = rect.bottom_right();
        if end.x.is_nan() || end.y.is_nan() {
            return None;
        }
        let ([left, top], [right, bottom]) = (self.point(rect.top_left.min(end)), self.point(rect.top_left.max(end)));
        Some([left, top, right, bottom])
    }

    /// The part of `edges` that can be seen, if there is any.
    #[inline]
    pub fn bounds(&self, edges: Edges) -> Option<[u16; 4]> {
        let [left, top, right, bottom] = overlap(edges, self.clip);
        (left < right && top < bottom).then_some([left as u16, top as u16, right as u16, bottom as u16])
    }

    /// The view pixel that is shown at `device`.
    pub fn to_view(self, device: Vec2) -> Vec2 {
        (device - Vec2::new(self.area[0] as f32, self.area[1] as f32)) / self.scale as f32
    }
}
