//! Reading worlds: our own files, Tiled maps and LDtk projects.

mod files;
mod fuzz;
mod habits;
mod import;
mod import_rules;
mod ldtk;
mod names;
mod own;
mod reader;
mod reading;
mod start;
#[cfg(test)]
mod tests;
mod tiled;
pub(crate) mod writing;

pub(crate) use super::limits;
pub use fuzz::{fuzz_scenery, fuzz_world};
pub use import_rules::ImportRules;
pub(crate) use import_rules::LISTS;
pub(crate) use own::{THEMES, symbols};
#[cfg(all(feature = "editor", not(target_arch = "wasm32")))]
pub(crate) use own::{again::read_again, terrains};
pub(crate) use reading::{Problem, Reading, Severity};

use super::json::{self, Json};
use crate::base::{Error, Result};
use crate::content::WorldPlan;
use crate::sim::World;
use reader::Reader;
use std::path::Path;

/// What a game has to say about how its world is read.
#[derive(Clone, Default)]
pub(crate) struct Options<'a> {
    pub rules: ImportRules,
    /// The game whose catalog has the types. Without one, no type or property is checked.
    pub types: Option<&'a World>,
}

/// Reads the world in the file at `path`, and the files that it names.
pub(crate) fn read(path: impl AsRef<Path>, options: &Options) -> Reading {
    let path = path.as_ref();
    let mut reader = Reader::new(path, options);
    let plan = reader.files.text(path).and_then(|text| read_any(&mut reader, path, &text));
    reader.finish(plan)
}

/// Reads the world in `text`, as if it were the file at `name`.
pub(crate) fn read_text(name: impl AsRef<Path>, text: &str, options: &Options) -> Reading {
    let path = name.as_ref();
    let mut reader = Reader::new(path, options);
    let plan = limits::FILE_BYTES.check(text.len() as u64).and_then(|()| read_any(&mut reader, path, text));
    reader.finish(plan)
}

/// Whether `text` is Tiled's or LDtk's rather than ours. TOML cannot begin as XML and JSON do.
pub(crate) fn is_import(text: &str) -> bool {
    text.trim_start_matches('\u{feff}').trim_start().starts_with(['<', '{'])
}

/// Tells the format by how the text begins, since the editors save under several extensions.
fn read_any(reader: &mut Reader, path: &Path, text: &str) -> Result<WorldPlan> {
    let text = text.trim_start_matches('\u{feff}');
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let named_as_import = ["tmx", "tmj", "json", "xml", "world", "ldtk"].iter().any(|known| extension == *known);
    let first = text.trim_start().chars().next();
    reader.reading.imported = named_as_import || is_import(text);
    match first {
        Some('<') => tiled::read_xml(reader, path, text),
        Some('{') => match Json::parse(text)? {
            json if ldtk::is_ldtk(&json) => ldtk::read(reader, path, &json),
            json => tiled::read_json(reader, path, json),
        },
        Some(_) if named_as_import => Err(Error::new("this is neither XML nor JSON, as Tiled and LDtk would save")),
        None if named_as_import => Err(Error::new("the file is empty")),
        _ => own::read(reader, path, text),
    }
}
