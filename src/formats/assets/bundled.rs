//! The files that `adventure bundle` builds into a game.
//!
//! The command writes a list of them as a Rust expression, and names that file in the environment
//! variable `ADVENTURE_BUNDLE`, from which build.rs takes it. A game may use another version of the
//! framework than the command does, so the shape of the list must stay as it is.

use super::given::{Assets, key};
use std::path::{Path, PathBuf};

/// Whether this program is a bundled game. Such a one has no editor, which the linker then leaves out.
pub(crate) const BUNDLED: bool = option_env!("ADVENTURE_BUNDLE").is_some();

/// The folder that a bundled game's package seems to be in. It is among the files in memory.
pub(super) const HOME: &str = "<embedded>/<game>";

/// The [`fingerprint`] of the package's folder, and each file with its path from there.
type List = (u32, &'static [(&'static str, &'static [u8])]);

/// This program's own.
pub(super) static BUNDLE: Bundle = Bundle(include!(concat!(env!("OUT_DIR"), "/bundle.rs")));

/// What a bundled game carries.
#[derive(Clone, Copy, Default)]
pub(super) struct Bundle(pub List);

impl Bundle {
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
