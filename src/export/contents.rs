//! Which of a game's files go inside its bundle.
//!
//! Those are the `assets` folder, each world with the files that it names, and what the manifest
//! asks for. Nothing else is, for a package's folder may hold things that are not for players.

use super::package::{FRAMEWORK, Package};
use super::paths::{name_of, walk};
use crate::base::{Error, Result};
use crate::formats::assets::pack::{MANIFEST, MAX_BYTES};
use crate::formats::assets::{files, fingerprint, key};
use crate::formats::worlds::{self, Options};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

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
    /// Whether a manifest says which world to start in. The web player's comes later, from the page.
    pub has_manifest: bool,
}

/// One of them.
struct File {
    /// Its path from the package's folder, with forward slashes.
    name: String,
    /// Where its bytes are.
    source: PathBuf,
    checksum: u32,
}

/// Finds the files of `package`.
pub(super) fn gather(package: &Package) -> Result<Contents> {
    let (folder, mut contents) = (&package.folder, Contents::within(&package.folder));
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
    /// No files yet, for a game in `folder`.
    pub fn within(folder: &Path) -> Contents {
        Contents {
            folder: folder.to_owned(),
            files: BTreeMap::new(),
            bytes: 0,
            warnings: Vec::new(),
            has_manifest: false,
        }
    }

    /// Each file's path from that folder, and where its bytes are.
    pub fn sources(&self) -> impl Iterator<Item = (&str, &Path)> {
        self.files.values().map(|file| (file.name.as_str(), file.source.as_path()))
    }

    /// Has the file at `source` go in as `name`, in place of any that has that name.
    pub fn put(&mut self, name: &str, source: PathBuf) -> Result<()> {
        let checksum = crc32fast::hash(&fs::read(&source).map_err(|error| Error::from(error).in_file(&source))?);
        self.files.insert(key(Path::new(name)), File { name: name.to_owned(), source, checksum });
        Ok(())
    }

    /// Each file's path from the package's folder.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.files.values().map(|file| file.name.as_str())
    }

    /// How much there is, naming what is not in `assets`.
    pub fn summary(&self) -> String {
        let names = self.names().filter(|name| *name != MANIFEST);
        let (assets, further): (Vec<_>, Vec<_>) = names.partition(|name| is_in_assets(&name.to_lowercase()));
        let count = assets.len();
        let assets = format!("{count} file{} from assets/", if count == 1 { "" } else { "s" });
        match further.join(", ") {
            further if further.is_empty() => assets,
            further if count == 0 => further,
            further => format!("{assets} and also {further}"),
        }
    }

    /// The Rust expression that `formats::assets::bundled` includes.
    pub fn list(&self) -> String {
        // The checksum has cargo notice a file that was replaced by an older one.
        let line = |File { name, source, checksum }: &File| {
            format!("    ({name:?}, include_bytes!({:?})), // {checksum:08x}\n", source.to_string_lossy())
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
        let Ok(inner) = path.strip_prefix(&self.folder) else {
            let file = path.display();
            self.warnings.push(format!("{file} is left out; to have it bundled, name it by a relative path"));
            return Ok(());
        };
        self.add_as(&name_of(inner)?, path)
    }

    /// Adds the file at `path` as `name`, unless it is there already.
    pub fn add_as(&mut self, name: &str, path: &Path) -> Result<()> {
        let fault = |cause: String| Error::new(cause).in_file(path);
        if let Some(twin) = self.files.get(&key(Path::new(name))) {
            let read = |path: &Path| fs::read(path).ok();
            if twin.name == name || read(&twin.source) == read(path) {
                return Ok(());
            }
            return Err(fault(format!("only letter case tells this from {}; rename one of them", twin.name)));
        }
        self.bytes += path.metadata().map_err(|error| fault(error.to_string()))?.len();
        if self.bytes > MAX_BYTES {
            return Err(fault(format!("with this, the game's files pass the limit of {} MiB", MAX_BYTES >> 20)));
        }
        self.put(name, path.to_owned())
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
