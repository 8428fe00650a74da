//! Arithmetic on pixels, which are `0xAARRGGBB` with the colour multiplied by the alpha, as egui's are.

use eframe::egui::Color32;

/// Leaves a texel as it is when it tints it.
pub const WHITE: u32 = u32::MAX;
/// The low byte of each of four lanes.
const LANES: u64 = 0x00ff_00ff_00ff_00ff;
/// One in each lane.
const ONES: u64 = 0x0001_0001_0001_0001;

/// The pixel of `color`.
#[inline(always)]
pub fn of(color: Color32) -> u32 {
    let [red, green, blue, alpha] = color.to_array();
    u32::from_be_bytes([alpha, red, green, blue])
}

/// Each channel in a lane of 16 bits, so that one multiplication does all four.
#[inline(always)]
fn spread(pixel: u32) -> u64 {
    (pixel as u64 | (pixel as u64) << 24) & LANES
}

/// The pixel in the low bytes of `lanes`.
#[inline(always)]
fn gather(lanes: u64) -> u32 {
    let lanes = lanes & LANES;
    (lanes | lanes >> 24) as u32
}

/// Each lane times `part` of 255, rounded.
#[inline(always)]
fn scaled(lanes: u64, part: u32) -> u64 {
    let product = lanes * part as u64 + 128 * ONES;
    (product + (product >> 8 & LANES)) >> 8 & LANES
}

/// `top` laid over `under`, which is opaque and has no alpha. Nor has the result.
#[inline(always)]
pub fn over(top: u32, under: u32) -> u32 {
    if top >= 0xff00_0000 {
        return top & 0xff_ffff;
    }
    let sum = spread(top) + scaled(spread(under), 255 - (top >> 24));
    // A colour that is brighter than its alpha adds light, which stops at white.
    gather(sum | ((sum >> 8 & ONES) * 255)) & 0xff_ffff
}

/// Each channel of `texel` times that of `tint`.
#[inline(always)]
pub fn tinted(texel: u32, tint: u32) -> u32 {
    let channel = |shift: u32| (((texel >> shift & 255) * (tint >> shift & 255) + 127) / 255) << shift;
    match texel {
        _ if tint == WHITE => texel,
        // A glyph's texels are shades of white.
        _ if texel == (texel & 255) * 0x0101_0101 => gather(scaled(spread(tint), texel & 255)),
        _ => channel(0) | channel(8) | channel(16) | channel(24),
    }
}

/// The pixel that is `part` of 256 of the way from `from` to `to`.
#[inline(always)]
pub fn mixed(from: u32, to: u32, part: u32) -> u32 {
    gather((spread(from) * (256 - part) as u64 + spread(to) * part as u64 + 128 * ONES) >> 8)
}

/// The mean of four pixels.
#[inline(always)]
pub fn mean(a: u32, b: u32, c: u32, d: u32) -> u32 {
    gather((spread(a) + spread(b) + spread(c) + spread(d) + 2 * ONES) >> 2)
}
