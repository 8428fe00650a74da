//! The worlds that were opened last.

use crate::base::{Error, Result};
use crate::formats::storage::write_atomically;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

/// The version of the list's file.
const FORMAT: u32 = 1;
/// How many are kept.
const MOST: usize = 12;

/// The list as its file has it.
#[derive(Serialize, Deserialize)]
struct List {
    format: u32,
    #[serde(default)]
    worlds: Vec<PathBuf>,
}

/// The worlds in the list at `file`, the latest first. A list that cannot be read has none.
pub fn read(file: &Path) -> Vec<PathBuf> {
    list(file).filter(|list| list.format == FORMAT).map_or_else(Vec::new, |list| list.worlds)
}

/// Puts `world` first in the list at `file`, unless a newer editor keeps that.
pub fn note(file: &Path, world: &Path) -> Result<()> {
    let Ok(world) = world.canonicalize() else { return Ok(()) };
    let old = list(file).unwrap_or(List { format: FORMAT, worlds: Vec::new() });
    if old.format != FORMAT || old.worlds.first() == Some(&world) {
        return Ok(());
    }
    let worlds = [world.clone()].into_iter().chain(old.worlds.into_iter().filter(|other| *other != world)).take(MOST);
    let list = List { format: FORMAT, worlds: worlds.collect() };
    write_atomically(file, &serde_json::to_vec_pretty(&list).map_err(|error| Error::new(error.to_string()))?)
}

/// What `file` holds.
fn list(file: &Path) -> Option<List> {
    serde_json::from_slice(&std::fs::read(file).ok()?).ok()
}
