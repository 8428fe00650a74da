//! Rectangles, circles and lines, and the bars and panels made of them.

use super::quad::{CIRCLE_PIXEL, TEXEL};
use super::raster::premultiplied;
use super::viewport::{Edges, snap};
use super::{Canvas, Quad};
use crate::base::{Color, Rect, Vec2};

/// The largest radius of a circle in device pixels. A larger one is drawn this large.
const MAX_RADIUS: f64 = 2_000_000.0;

/// The dark line round bars and panels.
const INK: Color = Color::rgb(0x14, 0x10, 0x20);
/// The empty part of a bar.
const TROUGH: Color = Color::rgb(0x3a, 0x34, 0x4e);

impl Canvas {
    /// Fills the whole view.
    pub fn clear(&mut self, color: Color) {
        self.fill(self.viewport.area, color);
    }

    /// Draws a filled rectangle.
    pub fn rect(&mut self, top_left: Vec2, size: Vec2, color: Color) {
        if let Some(edges) = self.shape_edges(top_left, size) {
            self.fill(edges, color);
        }
    }

    /// Draws a line one pixel thick just inside a rectangle.
    pub fn outline(&mut self, top_left: Vec2, size: Vec2, color: Color) {
        if let Some(edges) = self.shape_edges(top_left, size) {
            self.border(edges, 0, color);
        }
    }

    /// Draws a filled circle.
    pub fn circle(&mut self, centre: Vec2, radius: f32, color: Color) {
        self.round(centre, radius, f64::INFINITY, color);
    }

    /// Draws a line one pixel thick just inside a circle.
    pub fn ring(&mut self, centre: Vec2, radius: f32, color: Color) {
        self.round(centre, radius, (self.viewport.scale * f64::from(self.unit())).max(1.0), color);
    }

    /// Draws a straight line one pixel thick, over the pixels at both of its ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, color: Color) {
        if !from.is_finite() || !to.is_finite() || color.a == 0 {
            return;
        }
        let (from, to, thickness) = (self.viewport.point(from), self.viewport.point(to), self.thickness());
        let (left, top) = (from[0].min(to[0]), from[1].min(to[1]));
        let edges = [left, top, from[0].max(to[0]) + thickness, from[1].max(to[1]) + thickness];
        if from[0] == to[0] || from[1] == to[1] {
            return self.fill(edges, color);
        }
        let Some(bounds) = self.viewport.bounds(edges) else { return };
        // The bounds cut off the line's ends, so the quad has only to measure across it.
        let (x, y, thickness) = ((to[0] - from[0]) as f64, (to[1] - from[1]) as f64, thickness as f64);
        let normal = [-y, x].map(|part| part / (x * x + y * y).sqrt() / thickness);
        let first = [0, 1].map(|axis| (i64::from(bounds[axis]) - from[axis]) as f64 + 0.5 - thickness / 2.0);
        let fixed = |texels: f64| (texels * f64::from(TEXEL)) as i32;
        self.list.push(Quad {
            bounds,
            source: [0, 0, 1, 1],
            start: [fixed(first[0] * normal[0] + first[1] * normal[1] + 0.5), 0],
            across: [fixed(normal[0]), 0],
            down: [fixed(normal[1]), 0],
            tint: premultiplied(color),
            shape: Quad::SOLID,
            ..Quad::default()
        });
    }

    /// Draws a gauge, such as a health bar, that is `fraction` full: 0 is empty and 1 is full.
    pub fn bar(&mut self, top_left: Vec2, size: Vec2, fraction: f32, color: Color) {
        let Some(edges) = self.shape_edges(top_left, size) else { return };
        let (pixel, opacity) = (self.thickness(), f32::from(color.a) / 255.0);
        let framed = size.x.abs().min(size.y.abs()) >= 3.0 * self.unit();
        let [left, top, right, bottom] = if framed { self.border(edges, 0, INK.faded(opacity)) } else { edges };
        let filled = snap((right - left) as f64 * f64::from(fraction.min(1.0)));
        // The last point of health still shows.
        let end = if fraction > 0.0 { right.min(left + filled.max(pixel)) } else { left };
        let shine = if bottom - top >= 3 * pixel { top + pixel } else { top };
        self.fill([end, top, right, bottom], TROUGH.faded(opacity));
        self.fill([left, top, end, shine], color.lerp(Color::WHITE.faded(opacity), 0.4));
        self.fill([left, shine, end, bottom], color);
    }

    /// Draws the framed box of a menu or a dialogue, as the theme has it. The frame takes three pixels on each side,
    /// and its [rim](Self::panel_rim).
    pub fn panel(&mut self, top_left: Vec2, size: Vec2) {
        let Some(edges) = self.shape_edges(top_left, size) else { return };
        if let Some(slices) = self.library.dress.panel {
            return self.nine_slice(slices, edges, Color::WHITE);
        }
        let (pixel, colors) = (self.thickness(), self.colors());
        let inside = self.border(edges, pixel, INK);
        let inside = self.border(inside, 0, colors.frame);
        let inside = self.border(inside, 0, INK);
        self.fill(inside, colors.panel);
    }

    /// Fills a rectangle of device pixels.
    pub(super) fn fill(&mut self, edges: Edges, color: Color) {
        if let Some(bounds) = self.viewport.bounds(edges).filter(|_| color.a > 0) {
            let tint = premultiplied(color);
            self.list.push(Quad { bounds, source: [0, 0, 1, 1], tint, shape: Quad::SOLID, ..Quad::default() });
        }
    }

    /// One base pixel in whole device pixels.
    fn thickness(&self) -> i64 {
        self.viewport.length(self.unit()).max(1)
    }

    /// The device pixels of a rectangle. However thin it is, it gets one, unless it has no size at all.
    fn shape_edges(&self, top_left: Vec2, size: Vec2) -> Option<Edges> {
        let [left, top, right, bottom] = self.viewport.edges(Rect::new(top_left, size))?;
        (size.x != 0.0 && size.y != 0.0).then_some([left, top, right.max(left + 1), bottom.max(top + 1)])
    }

    /// Draws a line just inside `edges`, less `notch` at each corner, and returns what is inside it.
    fn border(&mut self, edges: Edges, notch: i64, color: Color) -> Edges {
        let ([left, top, right, bottom], pixel) = (edges, self.thickness());
        let (inner_left, inner_top) = (right.min(left + pixel), bottom.min(top + pixel));
        let (inner_right, inner_bottom) = (inner_left.max(right - pixel), inner_top.max(bottom - pixel));
        self.fill([left + notch, top, right - notch, inner_top], color);
        self.fill([left + notch, inner_bottom, right - notch, bottom], color);
        self.fill([left, inner_top, inner_left, inner_bottom], color);
        self.fill([inner_right, inner_top, right, inner_bottom], color);
        [inner_left, inner_top, inner_right, inner_bottom]
    }

    /// Draws the outer `thickness` device pixels of a circle.
    fn round(&mut self, centre: Vec2, radius: f32, thickness: f64, color: Color) {
        if !centre.is_finite() || radius.is_nan() || radius <= 0.0 || color.a == 0 {
            return;
        }
        let [x, y] = self.viewport.point(centre);
        let outer = (f64::from(radius) * self.viewport.scale).clamp(0.5, MAX_RADIUS);
        let inner = if outer > thickness { outer - thickness } else { -1.0 };
        let reach = snap(outer + 0.49);
        let Some(bounds) = self.viewport.bounds([x - reach, y - reach, x + reach, y + reach]) else { return };
        let fixed = |pixels: f64| (pixels * f64::from(CIRCLE_PIXEL)) as i32;
        self.list.push(Quad {
            bounds,
            start: [i64::from(bounds[0]) - x, i64::from(bounds[1]) - y].map(|pixels| fixed(pixels as f64 + 0.5)),
            across: [fixed(outer), fixed(inner)],
            tint: premultiplied(color),
            shape: Quad::CIRCLE,
            ..Quad::default()
        });
    }
}
