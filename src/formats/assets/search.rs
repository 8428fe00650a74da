//! Looks for a file in a list of places, forgiving backslashes and letter case.

use super::bundled::{Bundle, HOME};
use super::given::{Assets, key};
use crate::base::{CompactCollect, Error, Result};
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::io::Read;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

/// The folder that files in memory seem to be in.
pub(super) const MEMORY: &str = "<embedded>";

/// The places where a game's files may be.
#[derive(Default)]
pub(super) struct Search {
    /// The folders of assets, best first. One of them may be [`MEMORY`].
    pub roots: Vec<PathBuf>,
    /// The folders that the game may have been meant to start in.
    pub homes: Vec<PathBuf>,
    /// The files in memory.
    pub memory: Arc<Assets>,
    /// Those of them that `bundle` put there.
    pub bundle: Bundle,
    /// Every path on disk that has been tried.
    pub tried: RefCell<BTreeSet<PathBuf>>,
}

impl Search {
    /// A search of `assets` and nothing else.
    pub fn within(assets: Arc<Assets>) -> Search {
        let roots = assets.folders.iter().cloned().chain([MEMORY.into()]).collect();
        Search { roots, memory: assets, ..Search::default() }
    }

    /// The file at `path`, as it is really spelled.
    pub fn exactly(&self, path: &Path) -> Option<PathBuf> {
        if let Ok(inner) = path.strip_prefix(MEMORY) {
            let key = key(inner);
            return self.memory.files.contains_key(&key).then(|| Path::new(MEMORY).join(key));
        }
        self.tried.borrow_mut().insert(path.to_owned());
        let found = on_disk(path).ok().filter(|found| found.is_file())?;
        #[cfg(not(target_arch = "wasm32"))]
        super::uses::note(&found);
        Some(found)
    }

    /// The file at `path` as given, or else with that path among the game's files.
    ///
    /// A bundle's own files come first, for it may be started in another game's folder.
    pub fn locate(&self, path: &Path) -> Option<PathBuf> {
        let (bundled, others): (Vec<_>, Vec<_>) = self.places(path).partition(|place| place.starts_with(HOME));
        let mut places = bundled.into_iter().chain([path.to_owned()]).chain(others).chain(self.bundle.moved(path));
        places.find_map(|place| self.exactly(&place))
    }

    /// Where `path` would be among the game's files, best first.
    fn places(&self, path: &Path) -> impl Iterator<Item = PathBuf> {
        let path = with_slashes(path);
        let mut parts = path.components().skip_while(|part| *part == Component::CurDir);
        let in_assets = parts.next().is_some_and(|first| first.as_os_str().eq_ignore_ascii_case("assets"));
        let inner = if in_assets { parts.collect() } else { path.clone() };
        let in_memory = Path::new(MEMORY).join(key(&path));
        let in_homes = self.homes.iter().map(move |home| home.join(&path));
        let in_roots = self.roots.iter().map(move |root| root.join(&inner));
        in_homes.chain(in_roots).chain([in_memory])
    }

    /// The names of the files that are in one folder with the file `path`, its own included.
    pub fn names_beside(&self, path: &Path) -> BTreeSet<OsString> {
        self.names_in(path, "")
    }

    /// The names of the files and folders in `folder`, which counts from that of the file `path`.
    pub fn names_in(&self, path: &Path, folder: &str) -> BTreeSet<OsString> {
        let Some(mut found) = self.locate(path) else { return BTreeSet::new() };
        let files: Vec<PathBuf> = if found.starts_with(HOME) {
            self.bundle.paths().collect()
        } else if found.starts_with(MEMORY) {
            self.memory.files.keys().map(|name| Path::new(MEMORY).join(name)).collect()
        } else {
            let entries = fs::read_dir(Path::new(".").join(&found).with_file_name("").join(folder));
            return entries.into_iter().flatten().flatten().map(|entry| entry.file_name()).collect();
        };
        found.pop();
        folder.split('/').for_each(|part| if part == ".." { _ = found.pop() } else { found.push(part) });
        let inside =
            files.iter().filter_map(|file| file.ancestors().find(|it| it.parent().map(key) == Some(key(&found))));
        inside.filter_map(|file| file.file_name().map(OsString::from)).collect()
    }

    /// The asset called `name`, in the subfolder `folder` or at the top, with one of `extensions`.
    pub fn find(&self, folder: &str, name: &str, extensions: &[&str]) -> Option<PathBuf> {
        let has_extension = extensions.iter().any(|extension| has_extension(Path::new(name), extension));
        let with = |extension: &&str| format!("{name}.{extension}");
        let files: Vec<String> = if has_extension { vec![name.into()] } else { extensions.iter().map(with).collect() };
        let mut folders = self.roots.iter().flat_map(|root| [root.join(folder), root.clone()]);
        folders.find_map(|folder| files.iter().find_map(|file| self.exactly(&folder.join(file))))
    }

    /// The files directly in the folder `path` that have one of `extensions`, by name.
    pub fn files_in(&self, path: &Path, extensions: &[&str]) -> Vec<PathBuf> {
        let names: BTreeSet<String> = if let Ok(inner) = path.strip_prefix(MEMORY) {
            let (folder, keys) = (key(inner) + "/", self.memory.files.keys());
            keys.filter_map(|key| key.strip_prefix(&folder))
                .filter(|name| !name.contains('/'))
                .map(Into::into)
                .collect()
        } else {
            self.tried.borrow_mut().insert(path.to_owned());
            let entries = on_disk(path).ok().and_then(|path| fs::read_dir(path).ok()).into_iter().flatten().flatten();
            entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
        };
        // macOS leaves a hidden `._NAME` beside each file on other disks and in archives.
        let files = names.iter().filter(|name| !name.starts_with('.')).map(|name| path.join(name));
        files.filter(|file| extensions.iter().any(|extension| has_extension(file, extension))).collect()
    }

    /// The names that [`Search::find`] knows, those in deeper folders aside.
    pub fn names(&self, folder: &str, extensions: &[&str]) -> Vec<String> {
        let folders = self.roots.iter().flat_map(|root| [root.join(folder), root.clone()]);
        let on_disk = folders.filter_map(|folder| fs::read_dir(on_disk(&folder).ok()?).ok()).flatten().flatten();
        let files = on_disk.map(|entry| entry.path()).chain(self.memory.files.keys().map(PathBuf::from));
        let files = files.filter(|file| extensions.iter().any(|extension| has_extension(file, extension)));
        let names: BTreeSet<String> =
            files.filter_map(|file| Some(file.file_stem()?.to_str()?.to_owned())).compact_collect();
        names.into_iter().collect()
    }

    /// The bytes of the file that [`Search::locate`] finds, unless there are more than `limit`.
    pub fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>> {
        let read = || {
            let problem = if path.is_dir() { "this is a folder, not a file" } else { "there is no such file" };
            let found = self.locate(path).ok_or_else(|| Error::new(problem))?;
            if let Some(bytes) = found.strip_prefix(MEMORY).ok().and_then(|inner| self.memory.files.get(&key(inner))) {
                return check_length(bytes.len() as u64, limit).map(|()| bytes.to_vec());
            }
            let file = fs::File::open(found)?;
            check_length(file.metadata()?.len(), limit)?;
            let mut bytes = Vec::new();
            file.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
            check_length(bytes.len() as u64, limit).map(|()| bytes)
        };
        read().map_err(|error| error.in_file(path))
    }
}

/// Refuses a file of more than `limit` bytes.
fn check_length(length: u64, limit: u64) -> Result<()> {
    if length <= limit {
        return Ok(());
    }
    let limit = if limit.is_multiple_of(1 << 20) { format!("{} MiB", limit >> 20) } else { format!("{limit} bytes") };
    Err(Error::new(format!("the file is too large: it has {length} bytes, and the limit is {limit}")))
}

/// Whether `path` ends in `extension`, in any letter case.
pub(super) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// `path` with its backslashes as separators, as they are on Windows.
fn with_slashes(path: &Path) -> PathBuf {
    match path.to_str() {
        Some(text) if !cfg!(windows) => text.replace('\\', "/").into(),
        _ => path.to_owned(),
    }
}

/// `path` as it is spelled on disk, or else the deepest folder along it that exists.
pub(super) fn on_disk(path: &Path) -> Result<PathBuf, PathBuf> {
    if path.exists() {
        return Ok(path.to_owned());
    }
    let mut found = PathBuf::new();
    for part in with_slashes(path).components() {
        if !matches!(part, Component::Normal(_)) || found.join(part).exists() {
            found.push(part);
            continue;
        }
        let folder = if found.as_os_str().is_empty() { Path::new(".") } else { &found };
        let wanted = part.as_os_str().to_string_lossy().to_lowercase();
        let names = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.file_name());
        let name = names.filter(|name| name.to_string_lossy().to_lowercase() == wanted).min();
        found.push(name.ok_or_else(|| folder.to_owned())?);
    }
    Ok(found)
}
