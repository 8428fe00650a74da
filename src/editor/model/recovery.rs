//! A copy of unsaved work, which outlives a crash.

use crate::base::{Error, Result};
use crate::formats::storage::write_atomically;
use serde::{Deserialize, Serialize};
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

    /// The draft that is kept, if there is one.
    pub fn read(&self) -> Option<Draft> {
        let draft: Draft = serde_json::from_slice(&std::fs::read(&self.path).ok()?).ok()?;
        (draft.format == FORMAT).then_some(draft)
    }

    /// Keeps `text`, which was made from a file with the checksum `base`.
    pub fn keep(&self, text: &str, base: Option<u32>) -> Result<()> {
        let draft = Draft { format: FORMAT, world: self.world.display().to_string(), base, text: text.to_owned() };
        write_atomically(&self.path, &serde_json::to_vec(&draft).map_err(|error| Error::new(error.to_string()))?)
    }

    /// Throws the draft away. One that stays is only offered again.
    pub fn forget(&self) {
        std::fs::remove_file(&self.path).ok();
    }
}
