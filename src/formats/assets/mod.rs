//! Finding and reading pictures, fonts and sounds.

use crate::base::{Error, Result};
use crate::draw::{Canvas, Image, Owner, Sheet, Source};

/// A canvas that knows the built-in assets and the game's own.
pub(crate) fn canvas() -> Canvas {
    Canvas::new(Loader)
}

/// Reads assets for a canvas.
struct Loader;

impl Source for Loader {
    fn sheet(&self, _: &str, _: Owner) -> Option<Result<Sheet>> {
        None
    }

    fn no_such_sheet(&self, name: &str) -> Error {
        Error::new(format!("there is no sprite called {name:?}"))
    }

    fn picture(&self, path: &str) -> Result<Image> {
        Image::from_png(&std::fs::read(path)?)
    }

    fn font(&self, name: &str) -> Result<fontdue::Font> {
        Err(Error::new(format!("there is no font called {name:?}")))
    }

    fn changed(&self) -> bool {
        false
    }
}
