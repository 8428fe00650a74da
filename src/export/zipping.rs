//! Writes zips: that of a site, and the pack of a world.

use super::contents::Contents;
use super::progress::Progress;
use crate::base::{Error, Result};
use crate::formats::assets::key;
use crate::formats::assets::pack::{MANIFEST, MAX_FILES, Manifest};
use std::io::{Cursor, Write};
use std::path::Path;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// What the names of files end in that are compressed already.
const COMPRESSED: [&str; 3] = [".png", ".ogg", ".zip"];

/// A zip that is being made. The same files give the same bytes.
pub(super) struct Zip(ZipWriter<Cursor<Vec<u8>>>);

impl Zip {
    /// An empty one.
    pub fn new() -> Zip {
        Zip(ZipWriter::new(Cursor::new(Vec::new())))
    }

    /// Adds a file.
    pub fn add(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        let is_compressed = COMPRESSED.iter().any(|end| name.to_lowercase().ends_with(end));
        let method = if is_compressed { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        self.0.start_file(name, SimpleFileOptions::default().compression_method(method)).map_err(failure)?;
        self.0.write_all(bytes).map_err(failure)
    }

    /// Its bytes.
    pub fn finish(self) -> Result<Vec<u8>> {
        Ok(self.0.finish().map_err(failure)?.into_inner())
    }
}

/// The error for a zip that `cause` has stopped.
fn failure(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("the zip cannot be made: {cause}"))
}

/// The pack of `contents`, with `text` in place of the world's file if there is one.
pub(super) fn pack(
    contents: &Contents,
    manifest: &Manifest,
    text: Option<&str>,
    progress: &dyn Progress,
) -> Result<Vec<u8>> {
    let given = [(MANIFEST, manifest.text())].into_iter().chain(text.map(|text| (&*manifest.world, text.to_owned())));
    let given = Vec::from_iter(given);
    let is_given = |name: &str| given.iter().any(|(known, _)| key(Path::new(known)) == key(Path::new(name)));
    let files = Vec::from_iter(contents.sources().filter(|(name, _)| !is_given(name)));
    if given.len() + files.len() > MAX_FILES {
        return Err(Error::new(format!(
            "a game may have {MAX_FILES} files; take those that it does not use out of assets"
        )));
    }
    let mut zip = Zip::new();
    given.iter().try_for_each(|(name, text)| zip.add(name, text.as_bytes()))?;
    for (index, (name, source)) in files.iter().enumerate() {
        progress.step(&format!("Packing {name}"), 0.3 + 0.5 * index as f32 / files.len() as f32)?;
        zip.add(name, &super::read(source)?)?;
    }
    zip.finish()
}
