//! Files in a browser: each is an item of the site's `localStorage`, under its path.

use super::{Folder, item, too_large, unreadable, unwritable};
use crate::base::Result;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;
use web_sys::Storage;

/// What the names of all items begin with.
pub(super) fn root(_: Folder) -> Option<PathBuf> {
    Some(item::ROOT.into())
}

/// The site's storage, which a player can have turned off.
fn storage() -> io::Result<Storage> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
    storage.ok_or_else(|| io::Error::other("the browser does not let this page store anything"))
}

/// The item of the file at `path`, if there is one.
fn item(path: &Path) -> Option<String> {
    storage().ok()?.get_item(&path.to_string_lossy()).ok()?
}

/// Replaces the item of the file at `path`, or removes it.
fn set_item(path: &Path, item: Option<&str>) -> io::Result<()> {
    let (storage, key) = (storage()?, path.to_string_lossy());
    let done = item.map_or_else(|| storage.remove_item(&key), |item| storage.set_item(&key, item));
    done.map_err(|_| io::Error::other("the browser's storage for this site is full or turned off"))
}

/// Replaces several files. If one cannot be written, all stay as they were.
pub(crate) fn write_all_atomically(files: &[(&Path, &[u8])]) -> Result<()> {
    let old: Vec<_> = files.iter().map(|&(path, _)| (path, item(path))).collect();
    for (written, &(path, bytes)) in files.iter().enumerate() {
        let new = item::encode(Duration::from_millis(js_sys::Date::now() as u64), bytes);
        if let Err(error) = set_item(path, Some(&new)) {
            // Taken back in this order, each fits as it did before.
            old[..written].iter().rev().for_each(|(path, item)| drop(set_item(path, item.as_deref())));
            return Err(unwritable(path, &error));
        }
    }
    Ok(())
}

/// The bytes of the file at `path`, unless it has more than `limit`.
pub(crate) fn read(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let item = item(path).ok_or_else(|| unreadable(path, &io::Error::other("the browser holds no such file")))?;
    let bytes =
        item::bytes(&item).ok_or_else(|| unreadable(path, &io::Error::other("what the browser holds is damaged")))?;
    if bytes.len() as u64 > limit { Err(too_large(path, limit)) } else { Ok(bytes) }
}

/// Whether there is anything at `path`.
pub(crate) fn exists(path: &Path) -> bool {
    is_file(path)
}

/// Whether there is a file at `path`.
pub(crate) fn is_file(path: &Path) -> bool {
    item(path).is_some()
}

/// How long after 1970 the file at `path` was written.
pub(crate) fn modified(path: &Path) -> Option<Duration> {
    item::written(&item(path)?)
}

/// Gives the file at `from` the path `to`.
pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    set_item(to, item(from).as_deref())?;
    set_item(from, None)
}

/// Deletes the file at `path`.
pub(crate) fn remove(path: &Path) -> io::Result<()> {
    set_item(path, None)
}

/// An error if the browser refuses to store anything, or has no room for a small save.
pub(crate) fn probe() -> io::Result<()> {
    let path = Path::new(item::ROOT).join("probe");
    set_item(&path, Some(&"0".repeat(16 << 10))).and_then(|()| remove(&path))
}

/// A file that grows as a game runs. A page has none.
pub(crate) enum Appender {}

impl Appender {
    /// Says so.
    pub fn stage(path: &Path) -> Result<Self> {
        Err(unwritable(path, &io::Error::other("a page cannot record into a file")))
    }

    pub fn path(&self) -> &Path {
        match *self {}
    }

    pub fn publish(&mut self) -> Result<()> {
        match *self {}
    }

    pub fn append(&mut self, _: &[u8]) -> Result<()> {
        match *self {}
    }

    pub fn sync(&self) {}
}
