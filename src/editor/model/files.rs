//! Changes to the files beside a world, such as pictures, sheets and translations, which can be taken back.

use crate::base::{Error, Result};
use crate::formats::storage::write_atomically;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// What a file holds, if it exists.
type Contents = Option<Arc<[u8]>>;

/// Each file that was changed, with what it held before and after. A change is on the disk at once.
#[derive(Clone, Debug, Default)]
pub struct Files(Vec<(PathBuf, [Contents; 2])>);

/// A changed file, as a draft keeps it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DraftFile {
    path: PathBuf,
    /// What it held at the last save, in base64, if it existed.
    before: Option<String>,
    /// The checksum of what it holds, if it exists.
    now: Option<u32>,
}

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
        if from.as_os_str().eq_ignore_ascii_case(to) {
            self.remove(from)?;
        }
        match contents(to)? {
            Some(_) => Err(Error::new("this file exists already; choose another name").in_file(to)),
            None if from.as_os_str().eq_ignore_ascii_case(to) => self.put(to, Some(bytes)),
            None => self.put(to, Some(bytes)).and_then(|()| self.remove(from)),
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

    /// Writes again each file that was removed.
    pub fn bring_back_removed(&self, log: &mut Files) -> Result<()> {
        Files(self.0.iter().filter(|(_, [_, now])| now.is_none()).cloned().collect()).turn(0, log)
    }

    /// What a draft needs to put them back after a crash.
    pub fn to_draft(&self) -> Vec<DraftFile> {
        let file = |(path, [before, now]): &(PathBuf, [Contents; 2])| DraftFile {
            path: path.clone(),
            before: before.as_ref().map(|bytes| BASE64_STANDARD.encode(bytes)),
            now: now.as_deref().map(crc32fast::hash),
        };
        self.0.iter().map(file).collect()
    }

    /// The changes of a draft, but for files that are no longer as it left them.
    pub fn of_draft(files: &[DraftFile]) -> Files {
        let change = |file: &DraftFile| {
            let now = contents(&file.path).ok().filter(|now| now.as_deref().map(crc32fast::hash) == file.now)?;
            let before = file.before.as_ref().map(|text| BASE64_STANDARD.decode(text)).transpose().ok()?;
            Some((file.path.clone(), [before.map(Arc::from), now]))
        };
        Files(files.iter().filter_map(change).collect())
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
