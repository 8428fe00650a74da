//! Saves on disk, each with the one before it as a backup.

use super::packing::MOST_BYTES;
use super::{Envelope, SAVE};
use crate::base::{Error, Result};
use crate::formats::storage;
use std::path::{Path, PathBuf};

/// No save is longer: deflating adds at most a few bytes in a thousand.
const LONGEST: u64 = MOST_BYTES + MOST_BYTES / 100;

/// Where the backup of the save at `path` is.
pub(crate) fn backup_of(path: &Path) -> PathBuf {
    path.with_added_extension("bak")
}

/// The bytes of the save at `path`.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    storage::read(path, LONGEST)
}

/// Whether `path` is an undamaged file of that `kind`, though it may be a newer release's.
pub(super) fn is_whole(kind: Envelope, path: &Path) -> bool {
    storage::is_file(path) && read(path).is_ok_and(|bytes| kind.unseal(&bytes).is_ok())
}

/// Writes a save, and keeps what was there as its backup. A failure at any moment loses neither.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    write_as(SAVE, path, bytes)
}

/// The same for a file of any `kind`.
pub(super) fn write_as(kind: Envelope, path: &Path, bytes: &[u8]) -> Result<()> {
    let backup = backup_of(path);
    let old = storage::is_file(path).then(|| read(path)).transpose()?;
    // A damaged save must not push out the backup that stands in for it.
    match old.filter(|old| kind.unseal(old).is_ok() || !old.is_empty() && !storage::exists(&backup)) {
        Some(old) => storage::write_all_atomically(&[(&backup, &old), (path, bytes)]),
        None => storage::write_atomically(path, bytes),
    }
}

/// `error`, which the save at `path` gave, with a word on its backup if that is whole.
pub(crate) fn with_way_out(error: Error, path: &Path) -> Error {
    let backup = backup_of(path);
    if is_whole(SAVE, &backup) && !is_whole(SAVE, path) {
        return Error::new(format!("{}; the save before it is in {}", error.message(), backup.display())).in_file(path);
    }
    error.in_file(path)
}
