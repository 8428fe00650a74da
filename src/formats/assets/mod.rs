//! Finding and reading pictures, fonts and sounds.

mod aseprite;
mod atlas_file;
pub(crate) mod bundled;
pub(crate) mod files;
mod given;
mod grid;
pub(crate) mod guess;
pub(crate) mod languages;
#[cfg(all(feature = "editor", not(target_arch = "wasm32")))]
pub(crate) mod listing;
mod loader;
pub(crate) mod loop_points;
pub(crate) mod pack;
mod search;
mod sheet_file;
mod sheets;
pub(crate) mod sound_file;
pub(crate) mod sounds;
#[cfg(test)]
mod tests;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod uses;
mod watch;

pub use given::Assets;

pub(crate) use bundled::{fingerprint, is_bundled};
pub(crate) use given::key;

use crate::base::Result;
use crate::draw::{Canvas, Image};
use loader::Loader;
use std::path::Path;

/// A canvas that knows the built-in assets and the game's own.
pub(crate) fn canvas() -> Canvas {
    Canvas::new(Loader::new(files::search))
}

/// A canvas that knows the built-in assets and `assets`, whatever else the program has installed.
#[cfg(test)]
pub(crate) fn canvas_of(assets: Assets) -> Canvas {
    let assets = std::sync::Arc::new(assets);
    Canvas::new(Loader::new(move || search::Search::within(assets.clone())))
}

/// Reads and checks a PNG file, or the first frame of an Aseprite file. An error names the file.
pub(crate) fn read_picture(path: impl AsRef<Path>) -> Result<Image> {
    loader::read_picture(&files::search(), path.as_ref())
}
