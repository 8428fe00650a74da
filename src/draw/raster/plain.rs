//! The rules of a quad, followed one pixel at a time: what the fast rasteriser is tested against.

use super::pixel::{WHITE, scaled, tinted};
use crate::draw::quad::CIRCLE_PIXEL;
use crate::draw::{Frame, Page, Quad};

/// Paints `frame` from back to front.
pub(in crate::draw) fn paint(frame: Frame<'_>, pixels: &mut [u32]) {
    pixels.fill(frame.background);
    for quad in frame.quads {
        let [left, top, right, bottom] = quad.bounds.map(usize::from);
        for y in top..bottom {
            for x in left..right {
                let texel = texel(quad, frame.pages, [(x - left) as i32, (y - top) as i32]);
                let pixel = &mut pixels[y * frame.size[0] as usize + x];
                let colour = tinted(texel, quad.tint, quad.flash);
                let is_light = quad.shape == Quad::LIGHT;
                *pixel =
                    if is_light { tinted(*pixel, colour, 0) } else { colour + scaled(*pixel, 255 - (colour >> 24)) };
            }
        }
    }
}

/// What `quad` shows at `offset` from its top left pixel, before it is tinted.
fn texel(quad: &Quad, pages: &[Page], offset: [i32; 2]) -> u32 {
    if quad.shape == Quad::CIRCLE {
        let [x, y] = [0, 1].map(|i| quad.start[i] as f32 / CIRCLE_PIXEL + offset[i] as f32);
        let inside = |radius: i32| (radius as f32 / CIRCLE_PIXEL + 0.5 - (x * x + y * y).sqrt()).clamp(0.0, 1.0);
        return scaled(WHITE, ((inside(quad.across[0]) - inside(quad.across[1])) * 255.0 + 0.5) as u32);
    }
    let [u, v] = [0, 1].map(|i| {
        let moved = offset[0].wrapping_mul(quad.across[i]).wrapping_add(offset[1].wrapping_mul(quad.down[i]));
        quad.start[i].wrapping_add(moved) >> 16
    });
    let [left, top, width, height] = quad.source.map(i32::from);
    match quad.shape {
        _ if u < 0 || v < 0 || u >= width || v >= height => 0,
        Quad::SOLID => WHITE,
        _ => pages[usize::from(quad.page)].texels()[((top + v) * Page::SIDE as i32 + left + u) as usize],
    }
}
