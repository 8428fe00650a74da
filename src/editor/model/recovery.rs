//! A copy of unsaved work, which outlives a crash.

use super::files::{DraftFile, Files};
use crate::base::{Error, Result};
use crate::formats::storage::write_atomically;
use serde::{Deserialize, Serialize};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// The version of a recovery file.
const FORMAT: u32 = 1;

/// Work that was never saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    format: u32,
    /// The world's file, for someone who looks through the folder.
    world: String,
    /// The checksum of that file when the work began, if it existed.
    pub base: Option<u32>,
    pub text: String,
    /// The other files that the work has changed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub files: Vec<DraftFile>,
}

/// What a draft of any format has.
#[derive(Deserialize)]
struct Version {
    format: u32,
}

/// Where the draft of one world is kept.
#[derive(Clone, Debug)]
pub struct Recovery {
    world: PathBuf,
    path: PathBuf,
}

impl Recovery {
    /// The place in `folder` for the file `world`, however that is reached.
    pub fn new(folder: &Path, world: &Path) -> Recovery {
        let whole = std::path::absolute(world).unwrap_or_else(|_| world.to_owned());
        let in_real_folder = || Some(whole.parent()?.canonicalize().ok()?.join(whole.file_name()?));
        let world = whole.canonicalize().ok().or_else(in_real_folder).unwrap_or(whole);
        let stem: String = world.file_stem().unwrap_or_default().to_string_lossy().chars().take(40).collect();
        let path = folder.join(format!("{stem}-{:08x}.json", crc32fast::hash(world.as_os_str().as_encoded_bytes())));
        Recovery { world, path }
    }

    /// The draft that is kept, if there is one, or why it cannot be read.
    pub fn read(&self) -> Result<Option<Draft>> {
        let bytes = match std::fs::read(&self.path) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => return Ok(None),
            bytes => bytes?,
        };
        let damaged = |error: serde_json::Error| Error::new(format!("it is damaged: {error}"));
        let Version { format } = serde_json::from_slice(&bytes).map_err(damaged)?;
        if format != FORMAT {
            return Err(Error::new(format!("it has format {format}, and this editor reads format {FORMAT}")));
        }
        serde_json::from_slice(&bytes).map(Some).map_err(damaged)
    }

    /// Moves a draft that cannot be read to where nothing replaces it, and gives the words to tell of that.
    pub fn set_aside_if_unreadable(&self) -> Result<Option<String>> {
        let Err(cause) = self.read() else { return Ok(None) };
        let mut places = (1_u32..).map(|number| self.path.with_extension(format!("unread-{number}.json")));
        let aside = places.find(|place| !place.exists()).unwrap_or_default();
        let stuck = |error| Error::new(format!("this draft can be neither read nor moved aside: {error}"));
        std::fs::rename(&self.path, &aside).map_err(|error| stuck(error).in_file(&self.path))?;
        Ok(Some(format!("Unsaved work was found, but cannot be restored: {cause}. It is kept as {}", aside.display())))
    }

    /// Keeps `text`, which was made from a file with the checksum `base`, and the way to put back `files`.
    pub fn keep(&self, text: &str, base: Option<u32>, files: &Files) -> Result<()> {
        self.set_aside_if_unreadable()?;
        let draft = Draft {
            format: FORMAT,
            world: self.world.display().to_string(),
            base,
            text: text.to_owned(),
            files: files.to_draft(),
        };
        write_atomically(&self.path, &serde_json::to_vec(&draft).map_err(|error| Error::new(error.to_string()))?)
    }

    /// Throws the draft away. One that stays is only offered again, and one that cannot be read stays.
    pub fn forget(&self) {
        if self.read().is_ok() {
            std::fs::remove_file(&self.path).ok();
        }
    }
}
