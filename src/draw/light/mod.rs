//! Darkness and lights: one small picture of the light, by which all that has been drawn is multiplied.

mod map;
mod settings;
mod shadows;
#[cfg(test)]
mod tests;

pub use settings::Light;
pub(crate) use settings::{read_flicker, read_radius};

use super::quad::TEXEL;
use super::{Canvas, Quad};
use crate::base::{Color, Rect, Vec2, scramble};
use crate::space::Walls;
use map::LightMap;

/// The most lights in view at once. Further ones are left out.
const MOST_LIGHTS: usize = 1024;
/// How many ticks lie between two levels of a flicker.
const FLICKER_TICKS: f32 = 7.0;

/// The lights of the screen that is being drawn, and the memory for their picture.
#[derive(Default)]
pub(super) struct Lighting {
    lights: Vec<(Vec2, Light)>,
    map: LightMap,
    /// How many rows of the atlas's light page this frame has taken. A change of screen shows two maps.
    rows_taken: u32,
}

impl Lighting {
    /// Forgets the last frame.
    pub fn clear(&mut self) {
        self.lights.clear();
        self.rows_taken = 0;
    }
}

/// What casts shadows.
#[derive(Clone, Copy)]
pub(crate) struct Obstacles<'a> {
    pub walls: &'a Walls,
    /// How far light shows on a wall, in pixels.
    pub depth: f32,
}

impl Canvas {
    /// Shines `light` from the point `at` of the world. It shows only where the screen's `ambient` is not white.
    ///
    /// A body is drawn only while it is in view, so a light that it carries belongs in its `light` method.
    pub fn light(&mut self, at: Vec2, light: Light) {
        let light = Light { radius: light.radius * self.unit(), ..light };
        let shows = at.is_finite() && self.visible().nearest(at).distance(at) < light.radius;
        if shows && self.lighting.lights.len() < MOST_LIGHTS {
            // The place sets the phase, so that two torches are out of step.
            let dip =
                light.flicker * self.comfort.flashing * wavering(self.ticks + (at.x + 2.3 * at.y) / self.unit() * 0.21);
            let color = light.color.lerp(Color::BLACK, 0.5 * dip);
            self.lighting.lights.push((at, Light { radius: light.radius * (1.0 - 0.25 * dip), color, ..light }));
        }
    }

    /// Multiplies all that is in view by `ambient` and the lights so far, and forgets those.
    pub(crate) fn darken(&mut self, ambient: Color, obstacles: Obstacles) {
        let (visible, viewport) = (self.visible(), self.viewport);
        let Lighting { lights, map, rows_taken } = &mut self.lighting;
        if let Some(bounds) = viewport.bounds(viewport.clip).filter(|_| is_dark(ambient)) {
            map.paint(visible, ambient, lights, obstacles);
            let ([width, height], area): (_, Rect) = (map.size(), map.area());
            let page = self.library.atlas.write_light(*rows_taken, map.size(), |y, row| map.read_row(y, row));
            if let Some((page, edges)) = page.zip(viewport.edges(area)) {
                let spread = |axis: usize, texels: u32| {
                    let step = f64::from(texels) * f64::from(TEXEL) / (edges[axis + 2] - edges[axis]).max(1) as f64;
                    ((((i64::from(bounds[axis]) - edges[axis]) as f64 + 0.5) * step) as i32, (step + 0.5) as i32)
                };
                let ((u, across), (v, down)) = (spread(0, width), spread(1, height));
                let source = [0, *rows_taken, width, height].map(|texels| texels as u16);
                let (start, across, down) = ([u, v], [across, 0], [0, down]);
                let shape = Quad::LIGHT;
                self.list.push(Quad { bounds, source, start, across, down, tint: u32::MAX, flash: 0, shape, page });
                *rows_taken += height;
            }
        }
        lights.clear();
    }
}

/// Whether lights show in `ambient`.
pub(crate) fn is_dark(ambient: Color) -> bool {
    (ambient.r, ambient.g, ambient.b) != (255, 255, 255)
}

/// A level from 0 to 1 that wanders smoothly with `ticks`.
fn wavering(ticks: f32) -> f32 {
    let steps = ticks / FLICKER_TICKS;
    let level = |step: f32| (scramble(step as i64 as u64) >> 40) as f32 / (1 << 24) as f32;
    let (before, share) = (steps.floor(), steps - steps.floor());
    level(before) + (level(before + 1.0) - level(before)) * share
}
