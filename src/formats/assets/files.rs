//! The one way in which a game's files are read: pictures, fonts, sounds and worlds.
//!
//! A path is tried as given. If nothing is there it is looked for among the game's files, so a game
//! runs from any folder and from memory. Backslashes and letter case are forgiven.

use super::bundled::{Bundle, HOME, is_bundled};
use super::given::Assets;
use super::search::{MEMORY, Search, on_disk};
use crate::base::Result;
use crate::formats::text::decode_text;
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

/// How many worlds' folders are remembered. Past that, those that do not exist go first.
const MAX_WORLDS: usize = 16;

/// What the program has said about where its files are.
#[derive(Clone)]
struct Known {
    assets: Arc<Assets>,
    /// The assets folders of the worlds that were loaded, latest first.
    beside_worlds: Vec<PathBuf>,
}

/// The program's one [`Known`].
fn known() -> MutexGuard<'static, Known> {
    static KNOWN: LazyLock<Mutex<Known>> = LazyLock::new(|| {
        Mutex::new(Known { assets: Arc::new(Bundle::own().assets()), beside_worlds: Bundle::own().folders() })
    });
    KNOWN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Adds `assets` to what the whole program can read. They win over those added before.
pub(crate) fn install(assets: &Assets) {
    Arc::make_mut(&mut known().assets).merge(assets);
}

/// Looks for assets in the `assets` folder that the file `world` is beside or inside, from now on.
pub(crate) fn look_beside(world: impl AsRef<Path>) {
    let world = locate(&world).unwrap_or_else(|| world.as_ref().to_owned());
    let on_disk = std::path::absolute(&world).ok().filter(|_| !world.starts_with(MEMORY));
    let Some(world) = on_disk.or_else(|| world.starts_with(HOME).then_some(world)) else { return };
    let folders = &mut known().beside_worlds;
    for folder in assets_around(&world).map(Path::to_owned).into_iter().chain([world.with_file_name("assets")]) {
        folders.retain(|known| *known != folder);
        folders.insert(0, folder);
    }
    while folders.len() > MAX_WORLDS {
        let missing = folders.iter().skip(2).rposition(|folder| real_folder(folder.clone()).is_none());
        folders.remove(missing.map_or(MAX_WORLDS, |index| index + 2));
    }
}

/// The nearest `assets` folder that the file `world` is inside.
fn assets_around(world: &Path) -> Option<&Path> {
    world.ancestors().find(|folder| folder.file_name().is_some_and(|name| name.eq_ignore_ascii_case("assets")))
}

/// The own `assets` folder of the file `world`: the one beside it, unless there is none and it is inside one.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn assets_of(world: &Path) -> PathBuf {
    let beside = world.with_file_name("assets");
    assets_around(world).filter(|_| !beside.is_dir()).map_or(beside, Path::to_owned)
}

/// Looks no more in the `assets` folder of a world that is done with.
#[cfg(all(feature = "editor", not(target_arch = "wasm32")))]
pub(crate) fn forget_folder(assets: &Path) {
    known().beside_worlds.retain(|folder| folder != assets);
}

/// The places to search, as they are now.
pub(super) fn search() -> Search {
    let Known { assets, beside_worlds } = known().clone();
    search_with(assets, beside_worlds)
}

/// Those that do not depend on which worlds have been loaded.
pub(super) fn search_of_program() -> Search {
    let assets = known().assets.clone();
    search_with(assets, Vec::new())
}

/// The places to search for a program with these.
fn search_with(assets: Arc<Assets>, beside_worlds: Vec<PathBuf>) -> Search {
    let executable = std::env::current_exe().ok();
    let beside_executable = executable.as_deref().and_then(Path::parent);
    // Cargo names the package that it runs. Started by hand, a game is still in its package's `target`.
    let package = std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from).or_else(|| {
        let target = beside_executable?.ancestors().find(|folder| folder.ends_with("target"))?;
        target.parent().filter(|package| package.join("Cargo.toml").is_file()).map(Path::to_owned)
    });
    let package = package.filter(|_| !is_bundled());
    let homes: Vec<PathBuf> = package.into_iter().chain(beside_executable.map(Path::to_owned)).collect();
    arrange(assets, Bundle::own(), beside_worlds, homes)
}

/// Puts the places in order. The current folder is last, for it may be another game's.
pub(super) fn arrange(assets: Arc<Assets>, bundle: Bundle, beside_worlds: Vec<PathBuf>, homes: Vec<PathBuf>) -> Search {
    let homes: Vec<PathBuf> = (!bundle.is_empty()).then(|| HOME.into()).into_iter().chain(homes).collect();
    let named = assets.folders.iter().flat_map(|folder| {
        let in_homes = homes.iter().map(move |home| home.join(folder));
        bundle.moved(folder).into_iter().chain(in_homes).chain([folder.clone()])
    });
    let own = named.chain(beside_worlds).chain(homes.iter().map(|home| home.join("assets")));
    let mut roots = Vec::new();
    for root in own.chain([MEMORY.into(), "assets".into()]).filter_map(real_folder) {
        if !roots.contains(&root) {
            roots.push(root);
        }
    }
    Search { roots, homes, memory: assets, bundle, ..Search::default() }
}

/// The folder at `path`, if there is one.
fn real_folder(path: PathBuf) -> Option<PathBuf> {
    if path.starts_with(MEMORY) { Some(path) } else { on_disk(&path).ok().filter(|folder| folder.is_dir()) }
}

/// Where the file `path` really is. One in memory gets a path that only this module can read.
pub(crate) fn locate(path: impl AsRef<Path>) -> Option<PathBuf> {
    search().locate(path.as_ref())
}

/// The same in its one spelling, whichever way led to it.
pub(crate) fn canonical(path: &Path) -> Option<PathBuf> {
    locate(path).map(|found| found.canonicalize().unwrap_or(found))
}

/// Whether there is a file to read at `path`.
pub(crate) fn exists(path: impl AsRef<Path>) -> bool {
    locate(path).is_some()
}

/// The names of the files that are in one folder with the file `path`, its own included.
pub(crate) fn names_beside(path: impl AsRef<Path>) -> BTreeSet<OsString> {
    search().names_beside(path.as_ref())
}

/// The names of the files and folders in `folder`, which counts from that of the file `path`.
pub(crate) fn names_in(path: &Path, folder: &str) -> BTreeSet<OsString> {
    search().names_in(path, folder)
}

/// The path of the game's own asset `name`: `find("sounds", "hit", &["wav", "ogg"])` tries
/// `sounds/hit.wav`, `sounds/hit.ogg`, `hit.wav` and `hit.ogg` in each assets folder.
pub(crate) fn find(folder: &str, name: &str, extensions: &[&str]) -> Option<PathBuf> {
    search().find(folder, name, extensions)
}

/// The bytes of the file `path`, unless it has more than `limit`. An error names the file.
pub(crate) fn read(path: impl AsRef<Path>, limit: u64) -> Result<Vec<u8>> {
    search().read(path.as_ref(), limit)
}

/// The text of the file `path`, as [`decode_text`] gives it.
pub(crate) fn read_text(path: impl AsRef<Path>, limit: u64) -> Result<String> {
    decode_text(&read(&path, limit)?).map_err(|error| error.in_file(path))
}

/// What a file was like at one moment. It differs once the file has changed, come or gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stamp(Option<(Option<SystemTime>, u64)>);

impl Stamp {
    /// The stamp of the file or folder that is exactly at `path`.
    pub(crate) fn of(path: &Path) -> Stamp {
        Stamp(path.metadata().ok().map(|metadata| (metadata.modified().ok(), metadata.len())))
    }
}

/// The stamp of the file that [`read`] would read.
pub(crate) fn stamp(path: impl AsRef<Path>) -> Stamp {
    locate(path).map_or(Stamp::default(), |found| Stamp::of(&found))
}
