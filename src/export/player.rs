//! The program that is to play a world.

use super::package::Package;
use super::paths::whole;
use super::progress::Progress;
use crate::base::Result;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

/// Whether the running program is the `adventure` command.
static IS_STOCK: AtomicBool = AtomicBool::new(false);

/// A program that ends in `run_cli`.
#[derive(Clone, Debug)]
pub(crate) struct Player {
    pub program: PathBuf,
    /// Whether it is the `adventure` command, which has no code of a game's own.
    pub is_stock: bool,
}

impl Default for Player {
    /// The running program.
    fn default() -> Self {
        let program = std::env::current_exe().unwrap_or_default();
        // A link on the path may lead to the folder of a release. Windows would spell the result oddly.
        let real = program.canonicalize().ok().filter(|_| cfg!(unix));
        Player { program: real.unwrap_or(program), is_stock: IS_STOCK.load(Ordering::Relaxed) }
    }
}

impl Player {
    /// Notes that the running program is the `adventure` command.
    pub fn declare_stock() {
        IS_STOCK.store(true, Ordering::Relaxed);
    }

    /// The path of `name` in the program's folder.
    pub(super) fn beside(&self, name: &str) -> PathBuf {
        self.program.with_file_name(name)
    }

    /// The package that cargo must build for a game of `world` to have all its code, if there is one.
    ///
    /// That is the one that the world is in, or for a game's own program the one that it was built from.
    pub(super) fn package(&self, world: &Path, progress: &dyn Progress) -> Result<Option<Package>> {
        let world = whole(world);
        if self.is_stock {
            return Package::of_game_at(&world, progress);
        }
        let run_from = std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
        let is_ours = |package: &Package| self.program.file_stem().is_some_and(|name| *name == *package.program);
        for place in run_from.iter().chain([&self.program, &world]) {
            if let Some(package) = Package::of_game_at(place, progress)?.filter(is_ours) {
                return Ok(Some(package));
            }
        }
        Ok(None)
    }
}
