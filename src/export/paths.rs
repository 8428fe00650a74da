//! Working with the paths of a game's files.

use crate::base::{Error, Result};
use std::fs;
use std::path::{Component, Path, PathBuf};

/// `path` from the top of the disk, with no `.` or `..`. Links are not followed, as they are not inside a bundle.
pub(super) fn whole(path: &Path) -> PathBuf {
    let mut whole = PathBuf::new();
    for part in std::path::absolute(Path::new(".").join(path)).as_deref().unwrap_or(path).components() {
        if part == Component::ParentDir { _ = whole.pop() } else { whole.push(part) }
    }
    whole
}

/// The way to `path` from `folder`, which is [`whole`], with forward slashes.
pub(super) fn name_from(folder: &Path, path: &Path) -> Result<String> {
    let path = whole(path);
    let way = folder.ancestors().enumerate().find_map(|(up, above)| Some((up, path.strip_prefix(above).ok()?)));
    let (up, down) =
        way.ok_or_else(|| Error::new("this is on another drive; move it beside the world").in_file(&path))?;
    Ok("../".repeat(up) + &name_of(down)?)
}

/// The relative `path`, with forward slashes.
pub(super) fn name_of(path: &Path) -> Result<String> {
    let name = path.to_str().ok_or_else(|| Error::new("this name is not UTF-8; rename the file").in_file(path))?;
    Ok(name.replace(std::path::MAIN_SEPARATOR, "/"))
}

/// Adds the file `path` to `found`, or else the files in that folder and in those below that
/// `is_searched`. Hidden ones are passed over, and so is a link that leads back up.
pub(super) fn walk(path: &Path, is_searched: &dyn Fn(&Path) -> bool, found: &mut Vec<PathBuf>) -> Result<()> {
    if path.is_file() {
        found.push(path.to_owned());
    } else if path.is_dir() && is_searched(path) && !leads_back(path) {
        let entries = path.read_dir().and_then(|entries| entries.collect::<Result<Vec<_>, _>>());
        let mut entries = entries.map_err(|error| Error::from(error).in_file(path))?;
        entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        entries.sort_by_key(fs::DirEntry::file_name);
        entries.iter().try_for_each(|entry| walk(&entry.path(), is_searched, found))?;
    }
    Ok(())
}

/// Whether `folder` is a link to one that was passed through on the way to it.
fn leads_back(folder: &Path) -> bool {
    folder.is_symlink()
        && folder.ancestors().skip(1).any(|above| above.canonicalize().ok() == folder.canonicalize().ok())
}
