//! Files on a disk.

use super::{Folder, too_large, unreadable, unwritable};
use crate::base::Result;
use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};
use tempfile::{NamedTempFile, TempPath};

/// How the name of a file that is being written begins and ends.
const STAGED: (&str, &str) = (".writing-", ".adventure-tmp");
/// No write takes this long, so such a file that is older was left by a program that was killed.
const ABANDONED: Duration = Duration::from_secs(60);

/// Where the system wants folders of this kind.
pub(super) fn root(folder: Folder) -> Option<PathBuf> {
    let home = directories::BaseDirs::new()?;
    Some(if folder == Folder::Config { home.config_dir() } else { home.data_dir() }.join("adventure"))
}

/// Replaces several files, in order. None is replaced until all are safely on the disk.
pub(crate) fn write_all_atomically(files: &[(&Path, &[u8])]) -> Result<()> {
    let staged = files.iter().map(|&(path, bytes)| stage(path, bytes).map_err(|error| unwritable(path, &error)));
    for (commit, (path, _)) in staged.collect::<Result<Vec<_>>>()?.into_iter().zip(files) {
        commit().map_err(|error| unwritable(path, &error))?;
    }
    Ok(())
}

/// Makes an empty temporary file beside `path`, to take its place. Gives that and the real path of `path`.
///
/// There is none for a pipe or `/dev/null`, in whose place a rename would put a plain file.
fn temporary(path: &Path) -> io::Result<(Option<NamedTempFile>, PathBuf)> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let (old, folder) = (fs::metadata(&path).ok(), path.parent().unwrap_or(&path));
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return Ok((None, path));
    }
    fs::create_dir_all(folder)?;
    let file = tempfile::Builder::new()
        .prefix(STAGED.0)
        .suffix(STAGED.1)
        .make_in(folder, |name| fs::File::create_new(name))?;
    sweep(folder, file.as_file()).ok();
    if let Some(old) = old {
        // Some file systems have no permissions, and that is no reason to lose the data.
        file.as_file().set_permissions(old.permissions()).ok();
    }
    Ok((Some(file), path))
}

/// Writes and syncs a temporary file beside `path`. What it returns renames that over `path`.
fn stage<'a>(path: &Path, bytes: &'a [u8]) -> io::Result<impl FnOnce() -> io::Result<()> + use<'a>> {
    let (mut staged, path) = temporary(path)?;
    if let Some(file) = &mut staged {
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_all()?;
    }
    Ok(move || {
        let Some(file) = staged else { return fs::write(&path, bytes) };
        file.persist(&path)?;
        // This makes the rename last. Windows cannot open a folder, and does not need to.
        path.parent().map(|folder| fs::File::open(folder).and_then(|folder| folder.sync_all()));
        Ok(())
    })
}

/// A file that grows as a game runs. It is a new one, so two runs that are given one path never write to one file.
pub(crate) struct Appender {
    path: PathBuf,
    file: fs::File,
    /// Its temporary name, and the real path that it is to take.
    staged: Option<(TempPath, PathBuf)>,
}

impl Appender {
    /// Begins a file for `path`. What is there stays until this is published.
    pub fn stage(path: &Path) -> Result<Self> {
        let open = || match temporary(path)? {
            (Some(file), real) => {
                let (file, name) = file.into_parts();
                Ok((file, Some((name, real))))
            }
            (None, real) => Ok((fs::File::create(real)?, None)),
        };
        let (file, staged) = open().map_err(|error| unwritable(path, &error))?;
        Ok(Appender { path: path.to_owned(), file, staged })
    }

    /// Where it is meant to be.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Puts it there, unless that has been done.
    pub fn publish(&mut self) -> Result<()> {
        let renamed = self.staged.take().map_or(Ok(()), |(name, real)| name.persist(real));
        renamed.map_err(|failure| unwritable(&self.path, &failure.error))
    }

    /// Adds `bytes` at its end.
    pub fn append(&mut self, bytes: &[u8]) -> Result<()> {
        self.file.write_all(bytes).map_err(|error| unwritable(&self.path, &error))
    }

    /// Waits until it is on the disk. A pipe cannot be synced, and has nothing to lose.
    pub fn sync(&self) {
        self.file.sync_all().ok();
    }
}

/// Deletes what killed programs were writing in `folder`. The file `new` tells the time, since a server's
/// clock may not be this machine's.
fn sweep(folder: &Path, new: &fs::File) -> io::Result<()> {
    let now = new.metadata()?.modified()?;
    for entry in fs::read_dir(folder)?.flatten() {
        let staged =
            entry.file_name().to_str().is_some_and(|name| name.starts_with(STAGED.0) && name.ends_with(STAGED.1));
        let age = || now.duration_since(entry.metadata().ok()?.modified().ok()?).ok();
        if staged && age() > Some(ABANDONED) {
            fs::remove_file(entry.path()).ok();
        }
    }
    Ok(())
}

/// The bytes of the file at exactly `path`, unless it has more than `limit`.
pub(crate) fn read(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let unreadable = |error| unreadable(path, &error);
    let (file, mut bytes) = (fs::File::open(path).map_err(unreadable)?, Vec::new());
    // A pipe has no length, so the limit is also kept while reading.
    let listed = file.metadata().map_err(unreadable)?.len();
    if listed > limit || file.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)? as u64 > limit {
        return Err(too_large(path, limit));
    }
    Ok(bytes)
}

/// Whether there is anything at `path`.
pub(crate) fn exists(path: &Path) -> bool {
    path.exists()
}

/// Whether there is a plain file at `path`.
pub(crate) fn is_file(path: &Path) -> bool {
    path.is_file()
}

/// How long after 1970 the file at `path` was written.
pub(crate) fn modified(path: &Path) -> Option<Duration> {
    path.metadata().ok()?.modified().ok()?.duration_since(UNIX_EPOCH).ok()
}

/// Gives the file at `from` the path `to`, and makes that folder if need be.
pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    to.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::rename(from, to)
}

/// Deletes the file at `path`.
pub(crate) fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

/// An error if it is known already that nothing can be kept. A disk tells only when it is written to.
pub(crate) fn probe() -> io::Result<()> {
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::storage::write_atomically;

    #[test]
    fn a_write_makes_its_folder_replaces_the_file_and_leaves_nothing_else() {
        let root = tempfile::tempdir().unwrap();
        let path = root.path().join("new/file");
        write_atomically(&path, b"a longer first text").unwrap();
        write_atomically(&path, b"second").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"second");
        assert_eq!(fs::read_dir(root.path().join("new")).unwrap().count(), 1);
    }

    #[test]
    fn a_write_clears_away_what_a_killed_one_left_and_nothing_else() {
        let root = tempfile::tempdir().unwrap();
        let [left, under_way, not_ours] = [".writing-a.adventure-tmp", ".writing-b.adventure-tmp", ".writing-drafts"]
            .map(|name| root.path().join(name));
        for (path, seconds) in [(&left, 3600), (&under_way, 0), (&not_ours, 3600)] {
            let then = std::time::SystemTime::now() - Duration::from_secs(seconds);
            fs::File::create(path).unwrap().set_modified(then).unwrap();
        }
        write_atomically(&root.path().join("file"), b"").unwrap();
        assert_eq!([left, under_way, not_ours].map(|path| path.exists()), [false, true, true]);
    }

    #[test]
    fn a_failed_write_names_the_file() {
        let root = tempfile::tempdir().unwrap();
        fs::write(root.path().join("taken"), "").unwrap();
        let path = root.path().join("taken/file");
        assert_eq!(write_atomically(&path, b"").unwrap_err().file(), Some(&*path));
    }

    #[cfg(unix)]
    #[test]
    fn a_write_keeps_links_and_permissions_and_never_changes_the_old_bytes() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let root = tempfile::tempdir().unwrap();
        let [real, link, old] = ["real", "link", "old"].map(|name| root.path().join(name));
        fs::write(&real, "before").unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
        fs::hard_link(&real, &old).unwrap();
        symlink(&real, &link).unwrap();
        write_atomically(&link, b"after").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&real).unwrap(), b"after");
        assert_eq!(fs::read(&old).unwrap(), b"before");
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
    }
}
