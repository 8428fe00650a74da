//! Drawing: a canvas that collects quads, and the rasteriser that turns them into pixels.

mod atlas;
mod bookmark;
mod canvas;
mod character;
mod comfort;
mod image;
mod language;
mod library;
mod light;
mod look;
mod naming;
mod pictures;
mod quad;
mod raster;
#[cfg(all(feature = "editor", not(target_arch = "wasm32")))]
mod reel;
mod scenery;
mod shapes;
mod sheet;
mod sprite;
#[cfg(test)]
mod tests;
mod text;
mod theme;
mod transition;
mod viewport;
mod weather;

pub(crate) use atlas::{Page, Picture};
pub(crate) use bookmark::Bookmark;
pub use canvas::Canvas;
pub use character::Pose;
pub(crate) use comfort::Comfort;
pub use image::Image;
pub(crate) use language::{Message, Translation, is_within, nearest, placeholders, plural_form, tidy};
pub(crate) use library::{Owner, Source};
pub use light::Light;
pub(crate) use light::{Obstacles, is_dark, read_flicker, read_radius};
pub use look::Look;
pub(crate) use naming::{Act, Name};
pub(crate) use pictures::Placement;
pub(crate) use quad::{Batch, Frame, Quad};
#[cfg(all(feature = "editor", not(target_arch = "wasm32")))]
pub(crate) use reel::Reel;
pub(crate) use scenery::*;
pub(crate) use sheet::{Animation, Cut, Doubt, Sheet};
pub(crate) use text::replace_marks;
pub use text::{Align, TextStyle, wrap_text};
pub(crate) use theme::Skin;
pub use theme::ThemeColors;
pub use transition::Transition;
pub use weather::Weather;
