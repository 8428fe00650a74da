//! Where a game keeps its files between runs, and how to write one without ever losing it.

#[cfg_attr(not(target_arch = "wasm32"), path = "disk.rs")]
#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
mod place;

#[cfg(any(target_arch = "wasm32", test))]
mod item;

pub(crate) use place::{Appender, exists, is_file, modified, probe, read, remove, rename, write_all_atomically};

use crate::base::{Error, Result};
use std::io;
use std::path::{Path, PathBuf};

/// The environment variable that moves every game's settings and saves into one folder.
const MOVED_TO: &str = "ADVENTURE_DATA_DIR";

/// What a folder is for. Some systems keep the two apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Folder {
    /// Settings.
    Config,
    /// Saves and replays.
    Data,
}

impl Folder {
    /// This folder of the game called `title`. It may not exist yet.
    pub(crate) fn of(self, title: &str) -> Result<PathBuf> {
        Ok(self.root()?.join(folder_name(title)))
    }

    /// The folder that has this folder of every game.
    pub(crate) fn root(self) -> Result<PathBuf> {
        let moved = std::env::var_os(MOVED_TO).filter(|folder| !folder.is_empty()).map(PathBuf::from);
        moved.or_else(|| place::root(self)).ok_or_else(|| {
            Error::new(format!("there is no home folder to keep settings and saves in; set {MOVED_TO} to a folder"))
        })
    }
}

/// `title` as a name that every system accepts for a folder, and that cannot lead out of its parent.
pub(crate) fn folder_name(title: &str) -> String {
    const LONGEST: usize = 60;
    let title = title.to_lowercase();
    let words: Vec<&str> = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let name: String = words.join("-").chars().take(LONGEST).collect();
    let stem = name.trim_end_matches(char::is_numeric);
    if name.is_empty() {
        "game".to_owned()
    } else if matches!(stem, "con" | "prn" | "aux" | "nul" | "com" | "lpt") {
        // Windows keeps these names for devices.
        format!("{name}-game")
    } else {
        name
    }
}

/// Replaces the file at `path` with `bytes`, and makes its folder if need be.
///
/// After a kill, a power cut or a full disk at any moment, the file is the old one or the new one,
/// whole. A link is followed, and the old file's permissions are kept.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    write_all_atomically(&[(path, bytes)])
}

/// What is said of a failure to write.
pub(crate) fn unwritable(path: &Path, error: &io::Error) -> Error {
    Error::new(format!("cannot be written: {error}")).in_file(path)
}

/// What is said of a failure to read.
fn unreadable(path: &Path, error: &io::Error) -> Error {
    Error::new(format!("cannot be read: {error}")).in_file(path)
}

/// What is said of a file that has more than `limit` bytes.
fn too_large(path: &Path, limit: u64) -> Error {
    Error::new(format!("is too large: the limit is {} MiB", limit >> 20)).in_file(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_title_gives_one_plain_folder_name() {
        assert_eq!(folder_name("The Bat's Cave 2!"), "the-bat-s-cave-2");
        assert_eq!(folder_name("../../etc"), "etc");
        assert_eq!(folder_name("Épée 剣"), "épée-剣");
        assert_eq!(folder_name("?!"), "game");
        assert_eq!(folder_name("COM1"), "com1-game");
        assert!(folder_name(&"剣".repeat(999)).len() < 255);
    }
}
