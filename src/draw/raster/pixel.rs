//! Arithmetic on premultiplied `0xAARRGGBB` pixels.

use crate::base::Color;

/// Solid white, which as a tint changes nothing.
pub(super) const WHITE: u32 = u32::MAX;

/// Every channel times `amount` / 255, rounded to the nearest.
#[inline]
pub(super) fn scaled(pixel: u32, amount: u32) -> u32 {
    // Two channels share each multiplication, and (n + n / 256) / 256 is n / 255 in this range.
    let pair = |channels: u32| {
        let product = (channels & 0x00ff_00ff).wrapping_mul(amount).wrapping_add(0x0080_0080);
        product.wrapping_add(product >> 8 & 0x00ff_00ff) >> 8 & 0x00ff_00ff
    };
    pair(pixel) | pair(pixel >> 8) << 8
}

/// `pixel` times `tint`, and then `flash` / 255 of the way to white.
#[inline]
pub(super) fn tinted(pixel: u32, tint: u32, flash: u8) -> u32 {
    let channel = |shift: u32| (scaled(pixel >> shift & 255, tint >> shift & 255)) << shift;
    let colour = channel(0) | channel(8) | channel(16) | channel(24);
    colour + scaled((colour >> 24) * 0x0101_0101 - colour, u32::from(flash))
}

/// `color` as a pixel.
#[inline]
pub(in crate::draw) fn premultiplied(color: Color) -> u32 {
    let solid = u32::from_be_bytes([255, color.r, color.g, color.b]);
    if color.a == 255 { solid } else { scaled(solid, u32::from(color.a)) }
}

/// `pixel` as a colour.
#[inline]
pub(in crate::draw) fn straight(pixel: u32) -> Color {
    let [a, r, g, b] = pixel.to_be_bytes();
    let undo = |channel: u8| ((u32::from(channel) * 255 + u32::from(a) / 2) / u32::from(a)) as u8;
    match a {
        0 => Color::TRANSPARENT,
        255 => Color::rgb(r, g, b),
        _ => Color::rgba(undo(r), undo(g), undo(b), a),
    }
}
