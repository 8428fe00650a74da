//! Notices when the files that were looked for change.

use super::files::Stamp;
use super::search::on_disk;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

/// The files that were found, and the places where none was.
///
/// Most paths that are tried hold nothing, so those are watched by their folder: a check costs one
/// look at each file in use and one at each folder.
#[derive(Default)]
pub(super) struct Watch {
    files: BTreeMap<PathBuf, Stamp>,
    folders: BTreeMap<PathBuf, (Stamp, BTreeSet<PathBuf>)>,
}

impl Watch {
    /// Watches `paths` as they are now. Returns whether any of them is a file.
    pub fn add(&mut self, paths: BTreeSet<PathBuf>) -> bool {
        let mut any = false;
        for path in paths {
            match on_disk(&path) {
                Ok(file) => {
                    any = true;
                    self.files.entry(file).or_insert_with_key(|file| Stamp::of(file));
                }
                Err(folder) => {
                    let entry = self.folders.entry(folder);
                    entry.or_insert_with_key(|folder| (Stamp::of(folder), BTreeSet::new())).1.insert(path);
                }
            }
        }
        any
    }

    /// Whether a file has changed, gone or come.
    pub fn changed(&mut self) -> bool {
        if self.files.iter().any(|(file, stamp)| Stamp::of(file) != *stamp) {
            return true;
        }
        let touched = self.folders.extract_if(.., |folder, (stamp, _)| Stamp::of(folder) != *stamp);
        let lacking = touched.flat_map(|(_, (_, paths))| paths).collect();
        self.add(lacking)
    }
}
