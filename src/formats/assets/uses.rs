//! Finds which files a game uses, by watching what is looked for as it is loaded and checked.

use super::search::{MEMORY, Search, has_extension};
use super::{files, sheets};
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

thread_local! {
    /// The files that this thread has found, while [`found_by`] runs.
    static FOUND: RefCell<Option<BTreeSet<PathBuf>>> = const { RefCell::new(None) };
}

/// Notes that a search has found the file at `path`.
pub(super) fn note(path: &Path) {
    FOUND.with_borrow_mut(|found| found.as_mut().map(|found| found.insert(path.to_owned())));
}

/// What `work` gives, and the files on disk that it has found.
pub(crate) fn found_by<T>(work: impl FnOnce() -> T) -> (T, BTreeSet<PathBuf>) {
    FOUND.set(Some(BTreeSet::new()));
    (work(), FOUND.take().unwrap_or_default())
}

/// The files that `file` names, if it describes a sprite sheet.
pub(crate) fn named_by(file: &Path) -> BTreeSet<PathBuf> {
    let is_description = has_extension(file, "toml") || has_extension(file, "json");
    found_by(|| is_description.then(|| sheets::read(&files::search(), file))).1
}

/// The folders on disk that assets are looked for in now, best first.
pub(crate) fn folders() -> Vec<PathBuf> {
    on_disk(files::search())
}

/// Those of them that are the program's, and not a world's.
pub(crate) fn folders_of_program() -> Vec<PathBuf> {
    on_disk(files::search_of_program())
}

/// The folders of `search` that are not in memory.
fn on_disk(search: Search) -> Vec<PathBuf> {
    search.roots.into_iter().filter(|root| !root.starts_with(MEMORY)).collect()
}
