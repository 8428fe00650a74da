//! The files of a game's site.

use crate::base::{Error, Result, as_html};
use crate::export::zipping::Zip;
use include_dir::{Dir, include_dir};
use std::collections::BTreeMap;

/// The page and its scripts.
static TEMPLATES: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/templates/web");

/// The file that has a world and its assets, on a site whose code does not.
pub(super) const PACK: &str = "game.zip";

/// Files, by their path with forward slashes.
pub(super) type Files = BTreeMap<String, Vec<u8>>;

/// A game and the page that plays it.
pub(super) struct Site {
    pub files: Files,
}

impl Site {
    /// The site of the game called `name`, of which wasm-bindgen has made `files`. They may include a [`PACK`].
    pub fn new(name: &str, mut files: Files) -> Result<Site> {
        let (Some(glue), Some(code)) = (files.get("game.js"), files.get("game_bg.wasm")) else {
            return Err(Error::new("wasm-bindgen did not write game.js and game_bg.wasm"));
        };
        if !String::from_utf8_lossy(glue).contains("./page.js") {
            return Err(Error::new("this program cannot play in a page: it needs the framework's `window` feature"));
        }
        // The version goes into addresses, so that a browser's cache cannot mix two builds.
        let (version, size) = (format!("{:08x}", crc32fast::hash(code)), code.len().to_string());
        let pack = files.get(PACK).map(|pack| (format!("{:08x}", crc32fast::hash(pack)), pack.len().to_string()));
        let (pack_version, pack_size) = pack.unwrap_or_default();
        for template in TEMPLATES.files() {
            let (path, text) = (template.path().to_string_lossy(), String::from_utf8_lossy(template.contents()));
            // The name is last, so that nothing in it is taken for a blank to fill.
            let blanks = [
                ("{{version}}", &version),
                ("{{size}}", &size),
                ("{{pack-version}}", &pack_version),
                ("{{pack-size}}", &pack_size),
                ("{{name}}", &as_html(name)),
            ];
            let text = blanks.iter().fold(text.into_owned(), |text, (blank, value)| text.replace(blank, value));
            files.insert(path.into_owned(), text.into());
        }
        Ok(Site { files })
    }

    /// All of it as a zip, with index.html at the top as itch.io wants. The same files give the same bytes.
    pub fn zip(&self) -> Result<Vec<u8>> {
        let mut zip = Zip::new();
        self.files.iter().try_for_each(|(name, bytes)| zip.add(name, bytes))?;
        zip.finish()
    }
}
