//! Strips: up to 64 pixels of one row, so that one bit of a `u64` can stand for each.

use super::pixel::{WHITE, scaled, tinted};
use crate::draw::quad::CIRCLE_PIXEL;
use crate::draw::{Page, Quad};
use bytemuck::cast;
use wide::{u16x8, u32x4};

/// The most pixels in a strip.
pub(super) const STRIP: usize = 64;

/// How many spare pixels must follow a strip, because they are painted four at a time.
pub(super) const SLACK: usize = 3;

/// Which pixels of a strip hide what is behind them, and which let some of it through.
#[derive(Clone, Copy, Default)]
pub(super) struct Cover {
    /// The pixels that hide it.
    pub solid: u64,
    /// The pixels that are neither solid nor clear.
    pub partial: u64,
}

impl Cover {
    /// The cover of `pixels`.
    #[inline]
    pub fn of(pixels: &[u32]) -> Cover {
        pixels.iter().rev().fold(Cover::default(), |cover, &pixel| Cover {
            solid: cover.solid << 1 | u64::from(pixel >> 24 == 255),
            partial: cover.partial << 1 | u64::from(pixel != 0 && pixel >> 24 != 255),
        })
    }
}

/// Whether `quad` is a plain rectangle of one colour.
#[inline]
pub(super) fn is_flat(quad: &Quad) -> bool {
    quad.shape == Quad::SOLID && quad.across == [0; 2] && quad.down == [0; 2]
}

/// Works out the colours of `quad` from `dx` across and `dy` down.
pub(super) fn shade(quad: &Quad, pages: &[Page], [dx, dy]: [usize; 2], out: &mut [u32]) {
    let colour = tinted(WHITE, quad.tint, quad.flash);
    if is_flat(quad) {
        return out.fill(colour);
    }
    if quad.shape == Quad::CIRCLE {
        let [left, top] = quad.start.map(|fixed| fixed as f32 / CIRCLE_PIXEL);
        let [outer, inner] = quad.across.map(|fixed| fixed as f32 / CIRCLE_PIXEL + 0.5);
        let y = top + dy as f32;
        for (pixel, dx) in out.iter_mut().zip(dx as i32..) {
            let x = left + dx as f32;
            let distance = (x * x + y * y).sqrt();
            let inside = (outer - distance).clamp(0.0, 1.0) - (inner - distance).clamp(0.0, 1.0);
            *pixel = scaled(colour, (inside * 255.0 + 0.5) as u32);
        }
        return;
    }
    let [mut u, mut v] = [0, 1].map(|i| {
        let moved = (dx as i32).wrapping_mul(quad.across[i]).wrapping_add((dy as i32).wrapping_mul(quad.down[i]));
        quad.start[i].wrapping_add(moved)
    });
    let [left, top, width, height] = quad.source.map(usize::from);
    let (texels, side) = (pages[usize::from(quad.page)].texels(), Page::SIDE as usize);
    let plain = quad.tint == WHITE && quad.flash == 0;
    for pixel in out {
        let (x, y) = ((u >> 16) as usize, (v >> 16) as usize);
        *pixel = if x >= width || y >= height {
            0
        } else if quad.shape == Quad::SOLID {
            colour
        } else {
            let texel = texels[(top + y) * side + left + x];
            if plain || texel == 0 { texel } else { tinted(texel, quad.tint, quad.flash) }
        };
        (u, v) = (u.wrapping_add(quad.across[0]), v.wrapping_add(quad.across[1]));
    }
}

/// Copies the `chosen` pixels of `from` onto `to`.
#[inline]
pub(super) fn copy(chosen: u64, from: &[u32], to: &mut [u32]) {
    if chosen & chosen.wrapping_add(1) == 0 {
        let count = chosen.trailing_ones() as usize;
        return to[..count].copy_from_slice(&from[..count]);
    }
    in_fours(chosen, from, to, |front, back, lanes| front | back & !lanes);
}

/// Lays the `chosen` pixels of `from` over `to`.
#[inline]
pub(super) fn blend(chosen: u64, from: &[u32], to: &mut [u32]) {
    in_fours(chosen, from, to, |front, back, _| {
        let through: u32x4 = !front >> 24;
        let (through, back): (u16x8, u16x8) = (cast(through | through << 16), cast(back));
        let scale = |channels: u16x8| -> u16x8 {
            let product = channels * through + u16x8::splat(128);
            product + (product >> 8)
        };
        let low = u16x8::splat(255);
        front + cast::<u16x8, u32x4>(scale(back & low) >> 8 | scale(back >> 8) & !low)
    });
}

/// Multiplies the `chosen` pixels of `to` by those of `from`.
#[inline]
pub(super) fn multiply(chosen: u64, from: &[u32], to: &mut [u32]) {
    in_fours(chosen, from, to, |light, back, lanes| {
        let (light, back): (u16x8, u16x8) = (cast(light | !lanes), cast(back));
        let times = |a: u16x8, b: u16x8| -> u16x8 {
            let product = a * b + u16x8::splat(128);
            product + (product >> 8)
        };
        let low = u16x8::splat(255);
        cast(times(back & low, light & low) >> 8 | times(back >> 8, light >> 8) & !low)
    });
}

/// Replaces each four pixels of `to` that have one `chosen` with `mix(front, back, lanes)`.
/// `lanes` is all ones for the chosen pixels, and `front` is clear for the others.
#[inline(always)]
fn in_fours(mut chosen: u64, from: &[u32], to: &mut [u32], mix: impl Fn(u32x4, u32x4, u32x4) -> u32x4) {
    const LANES: [[u32; 4]; 16] = {
        let (mut lanes, mut i) = ([[0; 4]; 16], 0);
        while i < 64 {
            lanes[i / 4][i % 4] = ((i / 4) >> (i % 4) & 1) as u32 * u32::MAX;
            i += 1;
        }
        lanes
    };
    let (from, to) = (from.as_chunks::<4>().0, to.as_chunks_mut::<4>().0);
    let mut i = 0;
    while chosen != 0 {
        if chosen & 15 != 0 {
            let lanes = u32x4::from_array(LANES[(chosen & 15) as usize]);
            to[i] = mix(u32x4::from_array(from[i]) & lanes, u32x4::from_array(to[i]), lanes).to_array();
        }
        chosen >>= 4;
        i += 1;
    }
}
