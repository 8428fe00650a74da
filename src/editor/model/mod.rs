//! What the editor does, with no window in it.
//!
//! The file's text is the only state of a world. Every edit changes a stretch of it, so comments, order and
//! spelling stay, and undo is exact. What is shown and played is that text, read by the game's own reader.

pub mod art;
mod clip;
mod document;
mod fields;
mod files;
mod floating;
mod import;
pub mod keys;
mod project;
pub mod recent;
mod recovery;
pub mod rows;
pub mod sample;
pub mod starting;
pub mod story;
mod subject;
#[cfg(test)]
mod tests;
mod tools;
pub mod trial;
pub mod uses;

pub(super) use crate::formats::toml::spell;
pub use crate::formats::worlds::writing::{Area, Brush, Cell, LONGEST_SIDE, ROOM, Thing, Tileset, WorldText, title};
pub use clip::Selection;
pub use document::Document;
pub use fields::{Field, Form, same};
pub use files::Files;
pub use project::{IMPORTED, Project, Saved};
pub use subject::{Owner, Subject, TABLES};
pub use tools::{Tool, Tools, can_be_aimed};

use crate::formats::worlds::writing::free_name;
use std::path::{Component, Path};

/// The way to `file` from `folder`, as a world file writes it.
pub fn relative(folder: &Path, file: &Path) -> String {
    let real = |path: &Path| {
        let whole = std::path::absolute(Path::new(".").join(path)).unwrap_or_else(|_| path.to_owned());
        let known =
            whole.ancestors().find_map(|part| Some(part.canonicalize().ok()?.join(whole.strip_prefix(part).ok()?)));
        known.unwrap_or(whole)
    };
    let (folder, file) = (real(folder), real(file));
    let shared = folder.components().zip(file.components()).take_while(|(a, b)| a == b).count();
    if shared == 0 {
        return file.to_string_lossy().into_owned();
    }
    let way = folder.components().skip(shared).map(|_| Component::ParentDir).chain(file.components().skip(shared));
    way.map(|part| part.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("/")
}
