//! Keeping the files that a command writes from replacing files of another kind.

use crate::base::{Error, Result};
use crate::formats::saves::{self, file};
use std::io::Read;
use std::path::{Path, PathBuf};

/// A kind of file that a flag writes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Save,
    Replay,
    Picture,
    Page,
}

impl Kind {
    /// How such a file begins, and what it is called.
    fn marks(self) -> (&'static [u8], &'static str) {
        match self {
            Kind::Save => (saves::MAGIC, "a save"),
            Kind::Replay => (saves::REPLAY_MAGIC, "a replay"),
            Kind::Picture => (b"\x89PNG\r\n\x1a\n", "a PNG picture"),
            Kind::Page => (crate::checker::playtest::BEGINNING.as_bytes(), "a playtest report"),
        }
    }
}

/// `path`, spelt the same however it was typed, whether or not there is a file yet.
fn real(path: &Path) -> PathBuf {
    let whole = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let in_real_folder = || Some(whole.parent()?.canonicalize().ok()?.join(whole.file_name()?));
    whole.canonicalize().ok().or_else(in_real_folder).unwrap_or(whole)
}

/// Refuses `outputs`, each a flag with its kind and its file, if one would replace another of them, one of the
/// world's `inputs`, or a file of another kind.
pub(super) fn check(outputs: &[(&str, Kind, Option<&Path>)], inputs: &[PathBuf]) -> Result<()> {
    let inputs: Vec<PathBuf> =
        inputs.iter().filter_map(crate::formats::assets::files::locate).map(|it| real(&it)).collect();
    let mut taken: Vec<(PathBuf, &str)> = Vec::new();
    for &(flag, kind, path) in outputs {
        let backup = path.filter(|_| kind == Kind::Save).map(file::backup_of);
        // A pipe or a device has nothing to lose.
        for path in path.into_iter().chain(backup.as_deref()).filter(|path| path.is_file() || !path.exists()) {
            let refusal = |why: String| Err(Error::new(format!("{why}; give {flag} another name")).in_file(path));
            if let Some((_, other)) = taken.iter().find(|(known, _)| *known == real(path)) {
                return refusal(format!("{other} writes this file too"));
            } else if let Some(what) = other_kind(path, kind)? {
                return refusal(format!("this is {what}, so {flag} will not replace it with {}", kind.marks().1));
            } else if inputs.contains(&real(path)) {
                return refusal(format!("the world uses this file, so {flag} will not replace it"));
            }
            taken.push((real(path), flag));
        }
    }
    Ok(())
}

/// What is at `path`, if that is a file of another kind than `kind`. One that is empty or was cut short is not.
fn other_kind(path: &Path, kind: Kind) -> Result<Option<&'static str>> {
    let mut start = Vec::new();
    if path.is_file() {
        let read = std::fs::File::open(path).and_then(|file| file.take(128).read_to_end(&mut start));
        read.map_err(|error| Error::from(error).in_file(path))?;
    }
    let known = [Kind::Save, Kind::Replay, Kind::Picture, Kind::Page]
        .map(Kind::marks)
        .into_iter()
        .find(|(magic, _)| start.starts_with(magic));
    let is_alike = kind.marks().0.starts_with(&start) || start.starts_with(kind.marks().0);
    Ok((!is_alike).then(|| known.map_or("a file of another kind", |(_, what)| what)))
}
