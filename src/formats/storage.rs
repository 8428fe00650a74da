//! Where a game keeps its files between runs, and how to write one without ever losing it.

use crate::base::{Error, Result};
use std::fs;
use std::io::{self, Read};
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
        let moved = std::env::var_os(MOVED_TO).filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let root = moved.or_else(|| self.root()).ok_or_else(|| {
            Error::new(format!("there is no home folder to keep settings and saves in; set {MOVED_TO} to a folder"))
        })?;
        Ok(root.join(folder_name(title)))
    }

    /// Where the system wants such folders.
    #[cfg(not(target_arch = "wasm32"))]
    fn root(self) -> Option<PathBuf> {
        let home = directories::BaseDirs::new()?;
        Some(if self == Folder::Config { home.config_dir() } else { home.data_dir() }.join("adventure"))
    }

    /// A browser has no folders.
    #[cfg(target_arch = "wasm32")]
    fn root(self) -> Option<PathBuf> {
        None
    }
}

/// `title` as a name that every system accepts for a folder, and that cannot lead out of its parent.
fn folder_name(title: &str) -> String {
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

/// The same for several files, in order. None is replaced until all are safely on the disk.
pub(crate) fn write_all_atomically(files: &[(&Path, &[u8])]) -> Result<()> {
    let staged = files.iter().map(|&(path, bytes)| stage(path, bytes).map_err(|error| unwritable(path, &error)));
    for (commit, (path, _)) in staged.collect::<Result<Vec<_>>>()?.into_iter().zip(files) {
        commit().map_err(|error| unwritable(path, &error))?;
    }
    Ok(())
}

/// Opens an empty file at `path` to append to, and makes its folder if need be.
pub(crate) fn create(path: &Path) -> Result<fs::File> {
    let made = path.parent().map_or(Ok(()), fs::create_dir_all);
    made.and_then(|()| fs::File::create(path)).map_err(|error| unwritable(path, &error))
}

/// What is said of a failure to write.
pub(crate) fn unwritable(path: &Path, error: &io::Error) -> Error {
    Error::new(format!("cannot be written: {error}")).in_file(path)
}

/// The bytes of the file at exactly `path`, unless it has more than `limit`.
pub(crate) fn read(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let unreadable = |error: io::Error| Error::new(format!("cannot be read: {error}")).in_file(path);
    let (file, mut bytes) = (fs::File::open(path).map_err(unreadable)?, Vec::new());
    // A pipe has no length, so the limit is also kept while reading.
    let listed = file.metadata().map_err(unreadable)?.len();
    if listed > limit || file.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)? as u64 > limit {
        return Err(Error::new(format!("is too large: the limit is {} MiB", limit >> 20)).in_file(path));
    }
    Ok(bytes)
}

/// Writes and syncs a temporary file beside `path`. What it returns renames that over `path`.
#[cfg(not(target_arch = "wasm32"))]
fn stage<'a>(path: &Path, bytes: &'a [u8]) -> io::Result<impl FnOnce() -> io::Result<()> + use<'a>> {
    use std::io::Write;

    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let (old, folder) = (fs::metadata(&path).ok(), path.parent().unwrap_or(&path).to_owned());
    let mut staged = None;
    // A rename would put a plain file in the place of a pipe or of `/dev/null`.
    if old.as_ref().is_none_or(fs::Metadata::is_file) {
        fs::create_dir_all(&folder)?;
        let mut file =
            tempfile::Builder::new().prefix(".writing-").make_in(&folder, |name| fs::File::create_new(name))?;
        file.as_file_mut().write_all(bytes)?;
        if let Some(old) = old {
            // Some file systems have no permissions, and that is no reason to lose the data.
            file.as_file().set_permissions(old.permissions()).ok();
        }
        file.as_file().sync_all()?;
        staged = Some(file);
    }
    Ok(move || {
        let Some(file) = staged else { return fs::write(&path, bytes) };
        file.persist(&path)?;
        // This makes the rename last. Windows cannot open a folder, and does not need to.
        fs::File::open(folder).and_then(|folder| folder.sync_all()).ok();
        Ok(())
    })
}

/// A browser has no files.
#[cfg(target_arch = "wasm32")]
fn stage(_path: &Path, _bytes: &[u8]) -> io::Result<fn() -> io::Result<()>> {
    Err(io::ErrorKind::Unsupported.into())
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
