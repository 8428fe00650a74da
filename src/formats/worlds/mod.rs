//! Reading worlds: our own files, Tiled maps and LDtk projects.

mod files;
mod import_rules;
mod limits;
mod own;
mod reader;
mod reading;
mod start;

pub use import_rules::ImportRules;
pub(crate) use reading::{Problem, Reading, Severity};

use crate::base::{Error, Result, Value};
use crate::sim::WorldPlan;
use reader::Reader;
use std::path::Path;

/// The types that a game lets a world's file place.
pub(crate) trait Types {
    /// Their registered names. `monster` is always known, and need not be among them.
    fn names(&self) -> Vec<String>;

    /// The key of each property that the type cannot take, with a whole message that says why.
    ///
    /// `name` is one of [`Types::names`], spelt as there, or `monster`.
    fn check(&self, name: &str, properties: &[(String, Value)]) -> Vec<(String, String)>;
}

/// What a game has to say about how its world is read.
#[derive(Clone, Default)]
pub(crate) struct Options<'a> {
    pub rules: ImportRules,
    /// Without them, no type or property is checked.
    pub types: Option<&'a dyn Types>,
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

/// Tells the format by how the text begins, since the editors save under several extensions.
fn read_any(reader: &mut Reader, path: &Path, text: &str) -> Result<WorldPlan> {
    let text = text.trim_start_matches('\u{feff}');
    own::read(reader, path, text)
}
