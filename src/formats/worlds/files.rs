//! Finding the files that a world names.

use super::limits::{self, Budget};
use crate::base::{Error, Result};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// The files of one world.
pub(super) struct Files {
    /// The folder of the world's own file.
    folder: PathBuf,
    seen: BTreeSet<PathBuf>,
    bytes: Budget,
}

impl Files {
    /// The files of the world at `path`.
    pub fn new(path: &Path) -> Self {
        let folder = path.parent().unwrap_or(Path::new("")).to_owned();
        Files { folder, seen: BTreeSet::new(), bytes: Budget::new(limits::ALL_BYTES) }
    }

    /// The folder of the world's own file.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Every file that was read or looked for.
    pub fn into_paths(self) -> Vec<PathBuf> {
        self.seen.into_iter().collect()
    }

    /// The file that `holder` calls `name`.
    pub fn find(&self, holder: &Path, name: &str) -> PathBuf {
        holder.parent().unwrap_or(Path::new("")).join(name.replace('\\', "/"))
    }

    /// `path` as seen from the world's folder.
    pub fn name_from_world(&self, path: &Path) -> String {
        path.strip_prefix(&self.folder).unwrap_or(path).to_string_lossy().replace('\\', "/")
    }

    /// The text in a file.
    pub fn text(&mut self, path: &Path) -> Result<String> {
        self.seen.insert(path.to_owned());
        let text = std::fs::read_to_string(path).map_err(|error| Error::from(error).in_file(path))?;
        self.bytes.spend(text.len() as u64)?;
        Ok(text)
    }

    /// The width and height of a picture.
    pub fn picture_size(&mut self, path: &Path) -> Result<[u32; 2]> {
        self.seen.insert(path.to_owned());
        let mut decoder = png::Decoder::new(std::io::BufReader::new(std::fs::File::open(path)?));
        let header = decoder.read_header_info().map_err(|error| Error::new(error.to_string()))?;
        Ok([header.width, header.height])
    }
}
