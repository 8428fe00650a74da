//! Filling triangles and rectangles. [`Shape::draw_plainly`] is the plain way, which [`Shape::draw`] agrees with.

use super::pixel;
use super::texture::{Sampler, Tap, Texture};
use eframe::egui::epaint::Vertex;

/// Whole pixels: the left and top that are in it, and the right and bottom that are not.
pub type Area = [usize; 4];

/// The pixels that are in both, if any are.
#[inline]
pub fn overlap(a: Area, b: Area) -> Option<Area> {
    let both = [a[0].max(b[0]), a[1].max(b[1]), a[2].min(b[2]), a[3].min(b[3])];
    (both[0] < both[2] && both[1] < both[3]).then_some(both)
}

/// The first pixel whose centre is not before `edge`.
#[inline(always)]
pub fn first(edge: f32) -> usize {
    let whole = (edge - 0.5) as u32;
    whole as usize + usize::from((whole as f32) < edge - 0.5 && whole < u32::MAX)
}

/// A corner of a shape.
#[derive(Clone, Copy, PartialEq)]
pub struct Corner {
    /// In pixels.
    pub x: f32,
    pub y: f32,
    /// In the texture, from 0 to 1.
    pub u: f32,
    pub v: f32,
    pub color: u32,
}

impl Corner {
    /// That of `vertex`, with `density` pixels to a point.
    #[inline]
    pub fn of(Vertex { pos, uv, color }: &Vertex, density: f32) -> Corner {
        Corner { x: pos.x * density, y: pos.y * density, u: uv.x, v: uv.y, color: pixel::of(*color) }
    }
}

/// A triangle, or an upright rectangle of one colour.
pub struct Shape<'t> {
    /// For a rectangle, the top left, the top right and the bottom left.
    pub corners: [Corner; 3],
    pub is_rectangle: bool,
    pub texture: &'t Texture,
    /// Nothing of it is drawn outside this.
    pub bounds: Area,
}

impl Shape<'_> {
    /// Lays what it has in `area` over `pixels`, which are in rows of `width`.
    pub fn draw(&self, area: Area, pixels: &mut [u32], width: usize) {
        let [a, b, c] = self.corners;
        if self.is_rectangle {
            return self.draw_rectangle(area, pixels, width);
        } else if (a.u, a.v) != (b.u, b.v) || (a.u, a.v) != (c.u, c.v) {
            return self.draw_plainly(area, pixels, width);
        }
        let sampler = self.texture.sampler(1.0);
        let texel = sampler.texel(sampler.tap(0, a.u), sampler.tap(1, a.v));
        let [first, second, third] = [a.color, b.color, c.color].map(|color| pixel::tinted(texel, color));
        if first == second && first == third {
            return self.rows(area, pixels, width, |_, _, row| fill(row, first));
        }
        // The soft edge of every line and box has two colours, since two of its corners are alike.
        let weights = self.weights();
        let (from, to, [origin, across, down]) = match [first == third, first == second, second == third] {
            [true, ..] => (first, second, weights[0]),
            [_, true, _] => (first, third, weights[1]),
            [.., true] => (first, second, [0, 1, 2].map(|term| weights[0][term] + weights[1][term])),
            _ => return self.draw_plainly(area, pixels, width),
        };
        self.rows(area, pixels, width, |left, y, row| {
            let origin = origin + down * y as f64;
            for (x, under) in (left..).zip(row) {
                let part = (((origin + across * x as f64) * 256.0 + 0.5) as u32).min(256);
                *under = pixel::over(pixel::mixed(from, to, part), *under);
            }
        });
    }

    /// The same for a triangle, working out each pixel by itself.
    pub fn draw_plainly(&self, area: Area, pixels: &mut [u32], width: usize) {
        let ([a, b, c], weights, sampler) = (self.corners, self.weights(), self.sampler());
        self.rows(area, pixels, width, |left, y, row| {
            for (x, under) in (left..).zip(row) {
                let [of_b, of_c] = weights.map(|[origin, across, down]| origin + across * x as f64 + down * y as f64);
                let between = |a: f32, b: f32, c: f32| a + (b - a) * of_b as f32 + (c - a) * of_c as f32;
                let texel =
                    sampler.texel(sampler.tap(0, between(a.u, b.u, c.u)), sampler.tap(1, between(a.v, b.v, c.v)));
                let channel = |shift: u32| {
                    let [a, b, c, texel] = [a.color, b.color, c.color, texel].map(|it| (it >> shift & 255) as f32);
                    between(a, b, c) * texel / 255.0
                };
                let kept = 1.0 - channel(24) / 255.0;
                let blend = |shift| u32::from((channel(shift) + (*under >> shift & 255) as f32 * kept + 0.5) as u8);
                *under = blend(16) << 16 | blend(8) << 8 | blend(0);
            }
        });
    }

    /// The same for a rectangle, whose columns each have one column of the texture.
    fn draw_rectangle(&self, [left, top, right, bottom]: Area, pixels: &mut [u32], width: usize) {
        let ([a, b, c], sampler) = (self.corners, self.sampler());
        let (across, down) = ((b.u - a.u) / (b.x - a.x), (c.v - a.v) / (c.y - a.y));
        let columns: Vec<Tap> = (left..right).map(|x| sampler.tap(0, a.u + (x as f32 + 0.5 - a.x) * across)).collect();
        for y in top..bottom {
            let (row, tap) =
                (&mut pixels[y * width..][left..right], sampler.tap(1, a.v + (y as f32 + 0.5 - a.y) * down));
            if across == 0.0 {
                fill(row, pixel::tinted(sampler.texel(columns[0], tap), a.color));
                continue;
            }
            for (under, &column) in row.iter_mut().zip(&columns) {
                let texel = sampler.texel(column, tap);
                if texel != 0 {
                    *under = pixel::over(pixel::tinted(texel, a.color), *under);
                }
            }
        }
    }

    /// Calls `paint` with the left and the row of each run of pixels in `area` whose centres the triangle covers.
    fn rows(&self, area: Area, pixels: &mut [u32], width: usize, mut paint: impl FnMut(usize, usize, &mut [u32])) {
        let [mut top, mut middle, mut bottom] = self.corners;
        if middle.y < top.y {
            (top, middle) = (middle, top);
        }
        if bottom.y < middle.y {
            (middle, bottom) = (bottom, middle);
        }
        if middle.y < top.y {
            (top, middle) = (middle, top);
        }
        // Two triangles that share a side work it out alike, so no pixel is in both.
        let side = |from: Corner, to: Corner| (from.x, from.y, (to.x - from.x) / (to.y - from.y));
        let (long, upper, lower) = (side(top, bottom), side(top, middle), side(middle, bottom));
        for y in area[1]..area[3] {
            let level = y as f32 + 0.5;
            let short = if level < middle.y { upper } else { lower };
            let (one, other) =
                (first(long.0 + (level - long.1) * long.2), first(short.0 + (level - short.1) * short.2));
            let (left, right) = (one.min(other).max(area[0]), one.max(other).min(area[2]));
            if left < right {
                paint(left, y, &mut pixels[y * width + left..y * width + right]);
            }
        }
    }

    /// The shares of the second and the third corner in the pixel at the top left, and their steps across and down.
    fn weights(&self) -> [[f64; 3]; 2] {
        let [a, b, c] = self.corners;
        let [bx, by, cx, cy] = [b.x - a.x, b.y - a.y, c.x - a.x, c.y - a.y].map(f64::from);
        let area = bx * cy - by * cx;
        [(cy / area, -cx / area), (-by / area, bx / area)]
            .map(|(across, down)| [across * (0.5 - f64::from(a.x)) + down * (0.5 - f64::from(a.y)), across, down])
    }

    /// The way to read its texture at its size.
    fn sampler(&self) -> Sampler<'_> {
        let ([a, b, c], [columns, rows]) = (self.corners, self.texture.size());
        let texels = ((b.u - a.u) * (c.v - a.v) - (b.v - a.v) * (c.u - a.u)) * (columns * rows) as f32;
        self.texture.sampler((texels / ((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x))).abs().sqrt())
    }
}

/// Lays `color` over a run of pixels.
#[inline]
fn fill(row: &mut [u32], color: u32) {
    match color {
        0 => {}
        0xff00_0000.. => row.fill(color & 0xff_ffff),
        _ => row.iter_mut().for_each(|under| *under = pixel::over(color, *under)),
    }
}
