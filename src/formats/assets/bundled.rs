//! The files that `adventure bundle` builds into a game.
//!
//! The command writes a list of them as a Rust expression, and names that file in the environment
//! variable `ADVENTURE_BUNDLE`, from which build.rs takes it. A game may use another version of the
//! framework than the command does, so the shape of the list must stay as it is.
//! With no cargo, they come in a [`pack`] instead: in a section of the executable, or from the page.

use super::given::{Assets, key};
use super::pack::{self, MANIFEST, Manifest};
use crate::base::{Error, Result};
use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// Whether cargo has built this program as a bundled game. Such a one has no editor, which the linker then leaves out.
pub(crate) const BUILT_AS_BUNDLE: bool = option_env!("ADVENTURE_BUNDLE").is_some();

/// Whether this program may be told its world by a manifest. A page that is not leaves out the readers of worlds,
/// unless its game calls them.
pub(crate) const FOLLOWS_MANIFEST: bool = !cfg!(target_arch = "wasm32") || option_env!("ADVENTURE_MANIFEST").is_some();

/// The folder that a bundled game's package seems to be in. It is among the files in memory.
pub(super) const HOME: &str = "<embedded>/<game>";

/// The [`fingerprint`] of the package's folder, and each file with its path from there.
type List = (u32, &'static [(&'static str, &'static [u8])]);

/// What cargo has built into this program.
static BUILT_IN: Bundle = Bundle(include!(concat!(env!("OUT_DIR"), "/bundle.rs")));

/// What a bundled game carries.
#[derive(Clone, Copy, Default)]
pub(super) struct Bundle(pub List);

/// What this program carries, or why its pack cannot be read.
static OWN: OnceLock<Result<Bundle>> = OnceLock::new();

/// The same, which is looked for the first time.
fn own() -> &'static Result<Bundle> {
    OWN.get_or_init(|| {
        #[cfg(not(target_arch = "wasm32"))]
        if !BUILT_AS_BUNDLE && let Some(zip) = pack::section::own() {
            return Bundle::unpacked(zip);
        }
        Ok(BUILT_IN)
    })
}

/// Has the program carry the pack `zip`. It must be called before any file is looked for.
#[cfg(target_arch = "wasm32")]
pub(crate) fn carry(zip: Vec<u8>) {
    if FOLLOWS_MANIFEST {
        OWN.get_or_init(|| Bundle::unpacked(zip.leak()));
    }
}

/// Whether this program is a bundled game, made in either way.
pub(crate) fn is_bundled() -> bool {
    BUILT_AS_BUNDLE || !own().as_ref().is_ok_and(|bundle| bundle.is_empty())
}

/// What this program's files say of themselves, if they were bundled for a certain world.
pub(crate) fn manifest() -> Result<Option<Manifest>> {
    own().clone()?.manifest()
}

impl Bundle {
    /// This program's own.
    pub fn own() -> Bundle {
        own().as_ref().copied().unwrap_or_default()
    }

    /// The files of the pack `zip`, which stay in memory from now on.
    pub fn unpacked(zip: &'static [u8]) -> Result<Bundle> {
        let lasting = |(name, bytes): (&'static str, Cow<'static, [u8]>)| match bytes {
            Cow::Borrowed(bytes) => (name, bytes),
            Cow::Owned(bytes) => (name, &*bytes.leak()),
        };
        let files = &*Vec::from_iter(pack::unpack(zip)?.into_iter().map(lasting)).leak();
        let manifest = Bundle((0, files)).manifest()?;
        let manifest = manifest.ok_or_else(|| Error::new(format!("this is not a game: it has no {MANIFEST}")))?;
        Ok(Bundle((manifest.origin, files)))
    }

    /// Its manifest, if it has one.
    pub fn manifest(self) -> Result<Option<Manifest>> {
        self.0
            .1
            .iter()
            .find(|(name, _)| FOLLOWS_MANIFEST && *name == MANIFEST)
            .map(|(_, bytes)| Manifest::read(bytes))
            .transpose()
    }

    /// The folders of assets that its manifest names.
    pub fn folders(self) -> Vec<PathBuf> {
        let folders = self.manifest().ok().flatten().unwrap_or_default().assets;
        folders.iter().map(|folder| Path::new(HOME).join(folder)).collect()
    }

    /// Whether it holds no file.
    pub fn is_empty(self) -> bool {
        self.0.1.is_empty()
    }

    /// Its files, as files in memory under [`HOME`].
    pub fn assets(self) -> Assets {
        let paths: Vec<PathBuf> = self.0.1.iter().map(|(name, _)| Path::new("<game>").join(name)).collect();
        Assets::__embedded(paths.iter().zip(self.0.1).map(|(path, &(_, bytes))| (path.as_path(), bytes)).collect())
    }

    /// The paths of its files, in their own letter case.
    pub fn paths(self) -> impl Iterator<Item = PathBuf> {
        self.0.1.iter().map(|(name, _)| Path::new(HOME).join(name))
    }

    /// Where `path` is now, if it is in the folder that the game was built in, as one made with
    /// `env!("CARGO_MANIFEST_DIR")` is.
    pub fn moved(self, path: &Path) -> Option<PathBuf> {
        let folder = path.ancestors().find(|folder| !self.is_empty() && fingerprint(folder) == self.0.0)?;
        Some(Path::new(HOME).join(path.strip_prefix(folder).ok()?))
    }
}

/// Recognises a folder without giving its name away.
pub(crate) fn fingerprint(folder: &Path) -> u32 {
    crc32fast::hash(key(folder).as_bytes())
}
