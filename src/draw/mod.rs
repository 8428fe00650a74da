//! Drawing: a canvas that collects quads, and the rasteriser that turns them into pixels.

mod atlas;
mod bookmark;
mod canvas;
mod character;
mod comfort;
mod image;
mod language;
mod library;
mod look;
mod naming;
mod pictures;
mod quad;
mod raster;
mod scenery;
mod shapes;
mod sheet;
mod sprite;
#[cfg(test)]
mod tests;
mod text;
mod theme;
mod viewport;

pub(crate) use atlas::{Page, Picture};
pub(crate) use bookmark::Bookmark;
pub use canvas::Canvas;
pub use character::Pose;
pub(crate) use comfort::Comfort;
pub use image::Image;
pub(crate) use language::{Message, Translation, is_within, nearest, placeholders, plural_form, tidy};
pub(crate) use library::{Owner, Source};
pub use look::Look;
pub(crate) use naming::{Act, Name};
pub(crate) use pictures::Placement;
pub(crate) use quad::{Batch, Frame, Quad};
pub(crate) use scenery::*;
pub(crate) use sheet::{Animation, Cut, Doubt, Sheet};
pub(crate) use text::replace_marks;
pub use text::{Align, TextStyle, wrap_text};
pub(crate) use theme::Skin;
pub use theme::ThemeColors;
