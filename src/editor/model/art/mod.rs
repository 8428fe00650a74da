//! The game's own pictures, sounds and fonts.

mod arrival;
mod copying;
mod locks;
mod marking;
mod naming;
mod removing;
mod samples;
mod shelf;
mod slicing;
mod stamp;

pub use arrival::{Arrival, Role, extensions_of};
pub use locks::{LayerView, LayerViews};
pub use marking::{Mark, Patch};
pub use naming::Names;
pub use shelf::Shelf;
pub use slicing::{Facings, Frame, Slicing};
pub use stamp::Stamp;

/// A PNG file of so many columns and rows of figures, each unlike the others, in frames of 16 pixels.
#[cfg(test)]
pub fn figures(columns: u32, rows: u32) -> Vec<u8> {
    use crate::{base::Color, draw::Image};
    let pixel = |at: u32| {
        let (x, y) = (at % (16 * columns), at / (16 * columns));
        let is_figure = (3..13).contains(&(x % 16)) && (2..15).contains(&(y % 16));
        if is_figure { Color::rgb(40 + 10 * (x / 16) as u8, 40 + 20 * (y / 16) as u8, 200) } else { Color::TRANSPARENT }
    };
    Image::from_pixels(16 * columns, 16 * rows, (0..256 * columns * rows).map(pixel)).to_png()
}
