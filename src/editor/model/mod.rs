//! What the editor does, with no window in it.
//!
//! The file's text is the only state of a world. Every edit changes a stretch of it, so comments, order and
//! spelling stay, and undo is exact. What is shown and played is that text, read by the game's own reader.

mod clip;
mod document;
mod encoding;
mod fields;
mod floating;
mod grid;
mod import;
mod legend;
mod links;
mod maps;
mod project;
mod recovery;
mod screens;
mod source;
pub mod spell;
#[cfg(test)]
mod tests;
mod things;
mod tools;
mod tree;
mod trial;

pub use clip::Selection;
pub use document::Document;
pub use fields::{Field, Hint, inspect};
pub use grid::{Area, Cell};
pub use legend::{Brush, Tileset};
pub use project::{IMPORTED, Project, Saved};
pub use screens::{LONGEST_SIDE, ROOM};
pub use source::Source;
pub use things::Thing;
pub use tools::{Tool, Tools};
pub use trial::trial;

use std::path::{Component, Path};

/// A name such as `boss_key`, as people write it.
pub fn title(name: &str) -> String {
    let mut letters = name.chars().map(|c| if c == '_' { ' ' } else { c });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `stem`, with a number after it if that is `taken`.
fn free_name(stem: &str, taken: impl Fn(&str) -> bool) -> String {
    let mut names = [stem.to_owned()].into_iter().chain((2..=u32::MAX).map(|number| format!("{stem}_{number}")));
    names.find(|name| !taken(name)).unwrap_or_default()
}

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
