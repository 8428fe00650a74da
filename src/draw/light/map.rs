//! The picture of the light: a texel for each pixel of the world that is in view.

use super::shadows::Shadows;
use super::{Light, Obstacles};
use crate::base::{Color, Rect, Vec2};
use wide::f32x4;

/// The most texels along a side. A larger view has texels of several pixels.
const LONGEST: f32 = 640.0;
/// About the most texels that all lights together cover. Past that, texels are larger too.
const MOST_WORK: f32 = 1_500_000.0;
/// Texels round the view, so that rounding never reads past the side.
const MARGIN: i32 = 2;

/// A rectangle of texels, which count from the world's origin. The right and bottom sides are outside.
#[derive(Clone, Copy, Default)]
pub(super) struct Texels {
    pub start: [i32; 2],
    pub end: [i32; 2],
}

impl Texels {
    /// Those that `area` touches, where one is `step` pixels wide.
    fn under(area: Rect, step: f32) -> Texels {
        const FAR: f32 = 1e9;
        let line = |pixels: f32| (pixels / step).floor().clamp(-FAR, FAR) as i32;
        let end = area.bottom_right();
        Texels { start: [line(area.top_left.x), line(area.top_left.y)], end: [line(end.x) + 1, line(end.y) + 1] }
    }

    /// How many there are along an axis.
    pub fn count(self, axis: usize) -> usize {
        (self.end[axis] - self.start[axis]).max(0) as usize
    }

    /// Where the texel `[x, y]` is, when they are stored row by row.
    pub fn index(self, [x, y]: [i32; 2]) -> usize {
        (y - self.start[1]) as usize * self.count(0) + (x - self.start[0]) as usize
    }
}

/// The light in view, and the memory for working it out.
#[derive(Default)]
pub(super) struct LightMap {
    texels: Texels,
    /// The side of a texel, in pixels.
    step: f32,
    /// How much red, green and blue each texel lacks, from 0 to 1. A light takes away its share of what is left,
    /// so that lights mix with no hard edge where they reach full brightness.
    darkness: Vec<f32x4>,
    shadows: Shadows,
}

/// The red, green and blue of `color`, from 0 to 1.
fn channels(color: Color) -> f32x4 {
    f32x4::from([color.r, color.g, color.b, 0].map(f32::from)) / 255.0
}

impl LightMap {
    /// Works out the light on all that is `visible`.
    pub fn paint(&mut self, visible: Rect, ambient: Color, lights: &[(Vec2, Light)], obstacles: Obstacles) {
        let covered = |light: &Light, side: f32| (2.0 * light.radius).min(side + light.radius);
        let work: f32 = lights.iter().map(|(_, it)| covered(it, visible.size.x) * covered(it, visible.size.y)).sum();
        self.step = (visible.size.x.max(visible.size.y) / LONGEST).max((work / MOST_WORK).sqrt()).ceil().max(1.0);
        let Texels { start, .. } = Texels::under(visible, self.step);
        let count = |side: f32| (side / self.step) as i32 + 2 + MARGIN;
        let end = [start[0] + count(visible.size.x), start[1] + count(visible.size.y)];
        self.texels = Texels { start: start.map(|line| line - MARGIN), end };
        self.darkness.clear();
        self.darkness.resize(self.texels.count(0) * self.texels.count(1), f32x4::ONE - channels(ambient));
        lights.iter().for_each(|&(at, light)| self.add(at, light, obstacles));
    }

    /// Adds one light.
    fn add(&mut self, at: Vec2, light: Light, obstacles: Obstacles) {
        let (own, all) = (Texels::under(Rect::around(at, Vec2::splat(2.0 * light.radius)), self.step), self.texels);
        let lit = Texels {
            start: [0, 1].map(|axis| own.start[axis].max(all.start[axis])),
            end: [0, 1].map(|axis| own.end[axis].min(all.end[axis])),
        };
        let width = lit.count(0);
        if width == 0 || lit.count(1) == 0 {
            return;
        }
        let shaded = light.shadows && self.shadows.cast(at, lit, self.step, obstacles);
        let (color, scale) = (channels(light.color), self.step / light.radius);
        let first = (lit.start[0] as f32 + 0.5 - at.x / self.step) * scale;
        for y in lit.start[1]..lit.end[1] {
            let down = (y as f32 + 0.5 - at.y / self.step) * scale;
            let (room, row) = (1.0 - down * down, &mut self.darkness[all.index([lit.start[0], y])..][..width]);
            let strength = |x: i32| {
                let across = first + x as f32 * scale;
                brightness(room - across * across)
            };
            let add = |dark: &mut f32x4, strength: f32| {
                *dark = (*dark - *dark * color * strength).fast_max(f32x4::splat(1e-6))
            };
            if shaded {
                let shares = self.shadows.shares([lit.start[0], y], width);
                row.iter_mut().zip(shares).zip(0..).for_each(|((dark, share), x)| add(dark, strength(x) * share));
            } else {
                row.iter_mut().zip(0..).for_each(|(dark, x)| add(dark, strength(x)));
            }
        }
    }

    /// Its width and height in texels.
    pub fn size(&self) -> [u32; 2] {
        [0, 1].map(|axis| self.texels.count(axis) as u32)
    }

    /// The part of the world that it covers.
    pub fn area(&self) -> Rect {
        let pixels = |[x, y]: [i32; 2]| Vec2::new(x as f32, y as f32) * self.step;
        Rect::new(pixels(self.texels.start), pixels(self.size().map(|side| side as i32)))
    }

    /// Writes the row `y`, counted from its own top, as opaque pixels.
    pub fn read_row(&self, y: usize, row: &mut [u32]) {
        for (pixel, &dark) in row.iter_mut().zip(&self.darkness[y * self.texels.count(0)..]) {
            let [r, g, b, _] = (f32x4::splat(255.5) - dark * 255.0).fast_trunc_int().to_array();
            *pixel = 0xff00_0000 | (r << 16 | g << 8 | b) as u32;
        }
    }
}

/// How bright a light is, from 0 to 1, where `nearness` is 1 less the square of the distance in radii.
/// It is two thirds of its fullest at half the radius, and meets the dark with no edge.
#[inline]
fn brightness(nearness: f32) -> f32 {
    let square = if nearness > 0.0 { nearness * nearness } else { 0.0 };
    square * (1.5 - 0.5 * square)
}
