//! Draws part of a picture over a rectangle: flipped, turned, stretched and tinted.

use super::quad::TEXEL;
use super::raster::premultiplied;
use super::viewport::{Edges, Viewport, snap};
use super::{Canvas, Image, Picture, Quad};
use crate::base::{Color, Rect, Vec2};

/// How a picture is laid over its rectangle. The default lays it plainly.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Placement {
    /// Swaps the picture's x and y. As in Tiled, this comes before the other two flips.
    pub flip_diagonal: bool,
    /// Swaps left and right.
    pub flip_x: bool,
    /// Swaps top and bottom.
    pub flip_y: bool,
    /// Turns the rectangle clockwise about `pivot`, in radians.
    pub rotation: f32,
    /// The point that it turns about, in the same coordinates as the rectangle.
    pub pivot: Vec2,
    /// Multiplies the colours. Its alpha is the opacity.
    pub tint: Color,
    /// How far toward white it is, from 0 to 1.
    pub flash: f32,
}

/// One of a picture's coordinates as a function of the pixel, in 65,536ths of a texel.
#[derive(Clone, Copy)]
struct Axis {
    start: i64,
    across: i64,
    down: i64,
}

impl Axis {
    /// The same, counted from the far end of `texels`.
    #[inline]
    fn flipped(self, texels: u32) -> Axis {
        Axis { start: i64::from(texels) * i64::from(TEXEL) - 1 - self.start, across: -self.across, down: -self.down }
    }

    /// Whether any pixel of `bounds` lands on the first `texels`.
    #[inline]
    fn reaches(self, bounds: [u16; 4], texels: u32) -> bool {
        let across = self.across * i64::from(bounds[2] - bounds[0] - 1);
        let down = self.down * i64::from(bounds[3] - bounds[1] - 1);
        self.start + across.max(0) + down.max(0) >= 0
            && self.start + across.min(0) + down.min(0) < i64::from(texels) * i64::from(TEXEL)
    }
}

impl Canvas {
    /// The PNG or Aseprite file at `path`, with any pixels of the colour `key` made transparent.
    /// If it cannot be read, that is reported once and the picture is a missing one.
    pub(crate) fn picture(&mut self, path: &str, key: Option<Color>) -> Picture {
        self.library.picture(path, key)
    }

    /// Stretches `source` (left, top, width and height in the picture) over `to`.
    /// Rectangles that meet leave no seam at any zoom.
    pub(crate) fn draw_picture(&mut self, picture: Picture, source: [u32; 4], to: Rect, placement: Placement) {
        if let Some(edges) = self.viewport.edges(to) {
            self.lay(picture, source, edges, &placement);
        }
    }

    /// Stretches `image` over `to`. One `name` always stands for one image.
    pub(crate) fn draw_image(&mut self, name: &str, image: &Image, to: Rect) {
        let picture = self.library.image(name, image);
        self.draw_picture(picture, picture.whole(), to, Placement::default());
    }

    /// Stretches `source` over a rectangle of device pixels.
    #[inline]
    pub(super) fn lay(&mut self, mut picture: Picture, mut source: [u32; 4], edges: Edges, how: &Placement) {
        if picture.is_missing() {
            picture = self.library.placeholder();
            source = picture.whole();
        }
        let size = [source[2].min(Image::MAX_SIDE), source[3].min(Image::MAX_SIDE)];
        let texels = if how.flip_diagonal { [size[1], size[0]] } else { size };
        let mapped = if how.rotation == 0.0 || !how.rotation.is_finite() {
            level(&self.viewport, edges, texels)
        } else {
            turned(&self.viewport, edges, texels, how)
        };
        let Some((bounds, [x, y])) = mapped.filter(|_| how.tint.a > 0) else { return };
        let x = if how.flip_x { x.flipped(texels[0]) } else { x };
        let y = if how.flip_y { y.flipped(texels[1]) } else { y };
        let axes = if how.flip_diagonal { [y, x] } else { [x, y] };

        // Each piece gets the same mapping and shows only its own texels, so the pieces join exactly.
        for piece in self.library.atlas.pieces(picture) {
            let shared = |i: usize| {
                let first = source[i].max(piece.part[i]);
                let count =
                    source[i].saturating_add(size[i]).min(piece.part[i] + piece.part[i + 2]).checked_sub(first)?;
                let axis = Axis { start: axes[i].start - i64::from(first - source[i]) * i64::from(TEXEL), ..axes[i] };
                let on_page = piece.at[i] + first - piece.part[i];
                (count > 0 && axis.reaches(bounds, count)).then_some((axis, on_page as u16, count as u16))
            };
            let (Some((u, left, width)), Some((v, top, height))) = (shared(0), shared(1)) else { continue };
            self.list.push(Quad {
                bounds,
                source: [left, top, width, height],
                start: [u.start as i32, v.start as i32],
                across: [u.across as i32, v.across as i32],
                down: [u.down as i32, v.down as i32],
                tint: premultiplied(how.tint),
                flash: (how.flash * 255.0 + 0.5) as u8,
                shape: Quad::TEXTURE,
                page: piece.page,
            });
        }
    }
}

/// What is seen of `edges`, and how `texels` spread over it.
#[inline]
fn level(viewport: &Viewport, edges: Edges, texels: [u32; 2]) -> Option<([u16; 4], [Axis; 2])> {
    let bounds = viewport.bounds(edges)?;
    let spread = |i: usize| {
        let exact = f64::from(texels[i]) * f64::from(TEXEL) / (edges[i + 2] - edges[i]) as f64;
        let (step, hidden) = (exact as i64, i64::from(bounds[i]) - edges[i]);
        // Whole steps keep a picture the same as it slides out of view, but over a long way they fall short.
        (if hidden < 1024 { step / 2 + hidden * step } else { ((hidden as f64 + 0.5) * exact) as i64 }, step)
    };
    let ((x, across), (y, down)) = (spread(0), spread(1));
    Some((bounds, [Axis { start: x, across, down: 0 }, Axis { start: y, across: 0, down }]))
}

/// What is seen of `edges` once it is turned, and how `texels` spread over that.
fn turned(viewport: &Viewport, edges: Edges, texels: [u32; 2], how: &Placement) -> Option<([u16; 4], [Axis; 2])> {
    if !how.pivot.is_finite() || edges[0] >= edges[2] || edges[1] >= edges[3] {
        return None;
    }
    let turn = Vec2::from_angle(how.rotation);
    let (cos, sin) = (f64::from(turn.x), f64::from(turn.y));
    let pivot = viewport.point(how.pivot).map(|pixels| pixels as f64);
    let half = [0, 1].map(|i| (edges[i + 2] - edges[i]) as f64 / 2.0);
    let arm = [0, 1].map(|i| edges[i] as f64 + half[i] - pivot[i]);
    let centre = [pivot[0] + arm[0] * cos - arm[1] * sin, pivot[1] + arm[0] * sin + arm[1] * cos];
    let reach = [half[0] * cos.abs() + half[1] * sin.abs(), half[0] * sin.abs() + half[1] * cos.abs()];
    let corners = [centre[0] - reach[0], centre[1] - reach[1], centre[0] + reach[0], centre[1] + reach[1]];
    let bounds = viewport.bounds(corners.map(snap))?;
    let first = [0, 1].map(|i| f64::from(bounds[i]) + 0.5 - centre[i]);
    let axis = |i: usize, [x, y]: [f64; 2]| {
        let step = f64::from(texels[i]) * f64::from(TEXEL) / (2.0 * half[i]);
        let start = (first[0] * x + first[1] * y + half[i]) * step;
        Axis { start: snap(start), across: snap(x * step), down: snap(y * step) }
    };
    Some((bounds, [axis(0, [cos, sin]), axis(1, [-sin, cos])]))
}
