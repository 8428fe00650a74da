//! Checking that an update strands no player.

use crate::base::{Error, Result};
use crate::game::Game;
use std::path::{Path, PathBuf};

/// Checks that each of `saves`, which earlier versions wrote, loads in `game` and can still be won there.
///
/// A folder stands for the `.save` files in it. It fails where the world checker finds no way to win, and not where
/// that cannot tell: [`Game::check_save`] has the whole report.
///
/// ```no_run
/// # use adventure::prelude::*;
/// let mut game = Game::new();
/// game.load_world("assets/world.toml")?;
/// adventure::testing::check_update(&game, ["tests/saves"])?;
/// # Ok::<(), adventure::Error>(())
/// ```
pub fn check_update(game: &Game, saves: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<()> {
    let files = save_files(&Vec::from_iter(saves.into_iter().map(|path| path.as_ref().to_owned())))?;
    let reports: Vec<_> = files.iter().map(|path| game.check_save(path)).collect();
    let errors = reports.iter().flat_map(|report| report.problems()).filter(|problem| problem.is_error());
    let errors: Vec<String> = errors.map(ToString::to_string).collect();
    if errors.is_empty() { Ok(()) } else { Err(Error::new(errors.join("\n"))) }
}

/// `paths`, with the saves in each folder in its place. It is an error if that leaves nothing to check.
pub(crate) fn save_files(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        let Ok(entries) = path.read_dir() else {
            files.push(path.clone());
            continue;
        };
        let is_save = |path: &PathBuf| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("save"));
        let mut saves: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).filter(is_save).collect();
        if saves.is_empty() {
            return Err(Error::new("this folder has no .save file").in_file(path));
        }
        saves.sort();
        files.append(&mut saves);
    }
    if files.is_empty() { Err(Error::new("no save was given to check")) } else { Ok(files) }
}
