//! Changes to the files beside a world, such as pictures, sheets and translations, which can be taken back.

use crate::base::{Error, Result};
use crate::formats::storage::write_atomically;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// What a file holds, if it exists.
type Contents = Option<Arc<[u8]>>;

/// Each file that was changed, with what it held before and after. A change is on the disk at once.
#[derive(Clone, Debug, Default)]
pub struct Files(Vec<(PathBuf, [Contents; 2])>);

impl Files {
    /// Makes or replaces the file at `path`, and the folders that lead to it.
    pub fn write(&mut self, path: &Path, bytes: &[u8]) -> Result<()> {
        self.put(path, Some(bytes.into()))
    }

    /// Deletes the file at `path`, if there is one.
    pub fn remove(&mut self, path: &Path) -> Result<()> {
        self.put(path, None)
    }

    /// Moves a file to where there is none.
    pub fn rename(&mut self, from: &Path, to: &Path) -> Result<()> {
        let bytes = contents(from)?.ok_or_else(|| Error::new("there is no such file").in_file(from))?;
        // On a disk that ignores letter case, the new name may be that of the old file.
        self.remove(from)?;
        match contents(to)? {
            Some(_) => Err(Error::new("this file exists already; choose another name").in_file(to)),
            None => self.put(to, Some(bytes)),
        }
    }

    /// Whether every file is as it was.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds the changes that were made `later`.
    pub fn join(&mut self, later: &Files) {
        later.0.iter().for_each(|(path, sides)| self.note(path, sides.clone()));
    }

    /// Puts every file as it was before (0) or after (1), noting that in `log`.
    ///
    /// One that another program has changed since is left alone, and is the error.
    pub fn turn(&self, side: usize, log: &mut Files) -> Result<()> {
        let mut order = Vec::from_iter(&self.0);
        order.sort_by_key(|(_, sides)| sides[side].is_some());
        let turn = |(path, sides): &(PathBuf, [Contents; 2])| match contents(path)? {
            now if now == sides[1 - side] || now == sides[side] => log.put(path, sides[side].clone()),
            _ => Err(Error::new("another program has changed this file, so it is left as it is").in_file(path)),
        };
        order.into_iter().map(turn).fold(Ok(()), Result::and)
    }

    /// Gives `path` these contents.
    fn put(&mut self, path: &Path, new: Contents) -> Result<()> {
        let old = contents(path)?;
        match &new {
            _ if new == old => {}
            Some(bytes) => write_atomically(path, bytes)?,
            None => std::fs::remove_file(path).map_err(|error| Error::from(error).in_file(path))?,
        }
        self.note(path, [old, new]);
        Ok(())
    }

    /// Records one change.
    fn note(&mut self, path: &Path, [old, new]: [Contents; 2]) {
        match self.0.iter_mut().find(|(known, _)| known == path) {
            Some((_, sides)) => sides[1] = new,
            None => self.0.push((path.to_owned(), [old, new])),
        }
        self.0.retain(|(_, [old, new])| old != new);
    }
}

/// What is at `path` now.
fn contents(path: &Path) -> Result<Contents> {
    match std::fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(|bytes| Some(bytes.into())).map_err(|error| Error::from(error).in_file(path)),
    }
}
