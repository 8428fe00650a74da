//! Which of a game's files go inside its bundle.
//!
//! Those are the `assets` folder, each world with the files that it names, and what the manifest
//! asks for. Nothing else is, for a package's folder may hold things that are not for players.

use crate::base::{Error, Result};
use crate::cli::package::{FRAMEWORK, Package};
use crate::formats::assets::{files, fingerprint, key};
use crate::formats::worlds::{self, Options};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// The most that a bundle's files may come to. The compiler holds them in memory several times over.
const MAX_BYTES: u64 = 512 << 20;
/// The largest file that is opened to see whether it is a world.
const MAX_WORLD_BYTES: u64 = 64 << 20;
/// The folders at the top of a package in which no world is looked for.
const NOT_FOR_PLAYERS: [&str; 5] = ["benches", "dist", "examples", "target", "tests"];

/// The files of a bundle.
pub(super) struct Contents {
    folder: PathBuf,
    /// By [`key`].
    files: BTreeMap<String, File>,
    bytes: u64,
    pub warnings: Vec<String>,
}

/// One of them.
struct File {
    /// Its path from the package's folder, with forward slashes.
    name: String,
    checksum: u32,
}

/// Finds the files of `package`.
pub(super) fn gather(package: &Package) -> Result<Contents> {
    let folder = &package.folder;
    let mut contents = Contents { folder: folder.clone(), files: BTreeMap::new(), bytes: 0, warnings: Vec::new() };
    // The default game's assets are the built-in ones.
    if package.name == FRAMEWORK {
        return Ok(contents);
    }
    let mut chosen = Vec::new();
    for path in package.include.iter().map(|path| folder.join(path)) {
        if !path.exists() {
            return Err(Error::new("`include` in Cargo.toml names this, but it is not there").in_file(path));
        }
        walk(&path, &|_| true, &mut chosen)?;
    }
    let is_searched = |inner: &Path| {
        let is_foreign = ["Cargo.toml", "CACHEDIR.TAG"].iter().any(|mark| inner.join(mark).exists());
        let is_aside = NOT_FOR_PLAYERS.iter().any(|name| inner == folder.join(name)) || inner == package.target_folder;
        inner == folder || !(is_foreign || is_aside)
    };
    let mut all = Vec::new();
    walk(folder, &is_searched, &mut all)?;
    let in_assets = |file: &&PathBuf| file.strip_prefix(folder).is_ok_and(|name| is_in_assets(&key(name)));
    chosen.iter().chain(all.iter().filter(in_assets)).try_for_each(|file| contents.add(file))?;
    chosen.iter().chain(&all).filter(|file| is_world(file)).try_for_each(|world| contents.add_world(world))?;
    Ok(contents)
}

impl Contents {
    /// Each file's path from the package's folder.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.files.values().map(|file| file.name.as_str())
    }

    /// How much there is, naming what is not in `assets`.
    pub fn summary(&self) -> String {
        let further: Vec<&str> = self.names().filter(|name| !is_in_assets(&name.to_lowercase())).collect();
        let count = self.files.len() - further.len();
        let assets = format!("{count} file{} from assets/", if count == 1 { "" } else { "s" });
        if further.is_empty() { assets } else { format!("{assets} and also {}", further.join(", ")) }
    }

    /// The Rust expression that `formats::assets::bundled` includes.
    pub fn list(&self) -> String {
        // The checksum has cargo notice a file that was replaced by an older one.
        let line = |File { name, checksum }: &File| {
            let path = self.folder.join(name);
            format!("    ({name:?}, include_bytes!({:?})), // {checksum:08x}\n", path.to_string_lossy())
        };
        format!("({}, &[\n{}])\n", fingerprint(&self.folder), self.files.values().map(line).collect::<String>())
    }

    /// Adds a world and the files that it names, and warns of its errors.
    fn add_world(&mut self, world: &Path) -> Result<()> {
        // The game may follow doors to other maps.
        let rules = worlds::ImportRules::new().with_habits(true);
        let reading = worlds::read(world, &Options { rules, types: None });
        let error = reading.problems.iter().find(|problem| problem.severity == worlds::Severity::Error);
        self.warnings.extend(error.map(|problem| problem.error.to_string()));
        reading.files.iter().filter_map(files::locate).try_for_each(|file| self.add(&file))
    }

    /// Adds the file at `path`, unless it is there already.
    fn add(&mut self, path: &Path) -> Result<()> {
        let fault = |cause: String| Error::new(cause).in_file(path);
        let Ok(inner) = path.strip_prefix(&self.folder) else {
            let file = path.display();
            self.warnings.push(format!("{file} is left out; to have it bundled, name it by a relative path"));
            return Ok(());
        };
        let name = inner.to_str().ok_or_else(|| fault("this name is not UTF-8; rename the file".into()))?;
        let name = name.replace(std::path::MAIN_SEPARATOR, "/");
        if let Some(twin) = self.files.get(&key(inner)) {
            let read = |path: &Path| fs::read(path).ok();
            if twin.name == name || read(&self.folder.join(&twin.name)) == read(path) {
                return Ok(());
            }
            return Err(fault(format!("only letter case tells this from {}; rename one of them", twin.name)));
        }
        self.bytes += path.metadata().map_err(|error| fault(error.to_string()))?.len();
        if self.bytes > MAX_BYTES {
            return Err(fault(format!("with this, the game's files pass the limit of {} MiB", MAX_BYTES >> 20)));
        }
        let bytes = fs::read(path).map_err(|error| fault(error.to_string()))?;
        self.files.insert(key(inner), File { name, checksum: crc32fast::hash(&bytes) });
        Ok(())
    }
}

/// Whether a file whose path from the package's folder is `name`, in lower case, is in `assets`.
fn is_in_assets(name: &str) -> bool {
    name.starts_with("assets/")
}

/// Whether `file` is a world of ours, of Tiled's or of LDtk's.
fn is_world(file: &Path) -> bool {
    let has = |marks: &[&str]| {
        let text = files::read_text(file, MAX_WORLD_BYTES).unwrap_or_default().to_lowercase();
        marks.iter().all(|mark| text.contains(mark))
    };
    match file.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("tmx" | "tmj" | "world" | "ldtk") => true,
        Some("toml") => !file.ends_with("Cargo.toml") && has(&["format", "screens", "map"]),
        Some("json") => has(&["\"tilewidth\"", "\"layers\""]) || has(&["\"jsonversion\"", "\"levels\""]),
        Some("xml") => has(&["<map", "tilewidth"]),
        _ => false,
    }
}

/// Adds the file `path` to `found`, or else the files in that folder and in those below that
/// `is_searched`. Hidden ones are passed over, and so is a link that leads back up.
fn walk(path: &Path, is_searched: &dyn Fn(&Path) -> bool, found: &mut Vec<PathBuf>) -> Result<()> {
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
