//! Finding sounds and music by name, with or without the means to play them.

use super::sound_file::Tuning;
use super::{files, loop_points};
use crate::base::{Error, did_you_mean};
use std::path::PathBuf;

/// The names of the sounds that every game has.
pub(crate) const BUILT_IN: &[&str] = &include!(concat!(env!("OUT_DIR"), "/sounds.rs"));
/// The folders of assets that hold sounds, and what their files end in.
pub(super) const FOLDERS: [&str; 2] = ["sounds", "music"];
pub(super) const EXTENSIONS: [&str; 2] = ["wav", "ogg"];

/// The largest sound file, in bytes.
pub(crate) const LARGEST: u64 = 128 << 20;

/// The game's own file for the sound `name`.
pub(crate) fn find(name: &str) -> Option<PathBuf> {
    FOLDERS.iter().find_map(|folder| files::find(folder, name, &EXTENSIONS))
}

/// Why the sound `name` cannot be played, if there is none of that name.
pub(crate) fn fault(name: &str) -> Option<String> {
    (find(name).is_none() && !BUILT_IN.iter().any(|known| known.eq_ignore_ascii_case(name))).then(|| missing(name))
}

/// What is wrong with the loop points of the music `name`, if anything is.
pub(crate) fn loop_fault(name: &str) -> Option<Error> {
    let path = find(name)?;
    Some(Error::new(loop_points::read(&files::read(&path, LARGEST).ok()?).fault?).in_file(path))
}

/// What is wrong with the game's `sounds.toml`, if anything is.
pub(crate) fn tuning_fault() -> Option<Error> {
    let path = Tuning::find()?;
    let unknown =
        |tuning: Tuning| Some(Error::new(tuning.rows.iter().find_map(|(name, _)| fault(name))?).in_file(&path));
    Tuning::read(&path).map_or_else(Some, unknown)
}

/// Says that no sound is called `name`, and where one should be put.
pub(crate) fn missing(name: &str) -> String {
    let own = FOLDERS.map(|folder| files::search().names(folder, &EXTENSIONS)).concat();
    let hint = did_you_mean(name, own.iter().map(String::as_str).chain(BUILT_IN.iter().copied()));
    format!("no sound is called {name:?}: there is no assets/sounds/{name}.wav or .ogg{hint}")
}
