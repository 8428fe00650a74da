//! Finding and reading a game's translations, which are `lang/TAG.po` among its assets.

use super::files;
use super::search::Search;
use crate::base::{Error, Result};
use crate::draw::Translation;
use crate::formats::po;
use std::collections::BTreeSet;
use std::path::PathBuf;

/// The folder that they are in, and what their files end in.
const FOLDER: &str = "lang";
const EXTENSION: &str = "po";
/// The most bytes in one.
const MAX_FILE: u64 = 16 << 20;

/// The tag of each translation that the game has, with its file and what that says.
pub(crate) fn all() -> Vec<(String, Result<(PathBuf, Translation)>)> {
    let search = files::search();
    tags(&search).into_iter().map(|tag| (tag.clone(), read(&search, &tag))).collect()
}

/// Their tags alone.
pub(crate) fn tags_of_game() -> Vec<String> {
    tags(&files::search())
}

/// The tags of the translations in `search`, in order, and spelt as usual: `pt-BR` for `pt_br.po`.
pub(super) fn tags(search: &Search) -> Vec<String> {
    let mut tags = BTreeSet::new();
    tags.extend(each(search).into_iter().map(|(tag, _)| tag));
    tags.into_iter().collect()
}

/// The file of the translation into `tag`.
pub(super) fn find(search: &Search, tag: &str) -> Option<PathBuf> {
    search.exactly(&each(search).into_iter().find(|(known, _)| known == tag)?.1)
}

/// That file, and what it says.
pub(super) fn read(search: &Search, tag: &str) -> Result<(PathBuf, Translation)> {
    let path = find(search, tag).ok_or_else(|| Error::new(format!("there is no assets/{FOLDER}/{tag}.{EXTENSION}")))?;
    let translation = po::read(&search.read(&path, MAX_FILE)?).map_err(|error| error.in_file(&path))?;
    Ok((path, translation))
}

/// Each translation's tag and file, the best place first.
fn each(search: &Search) -> Vec<(String, PathBuf)> {
    let files = search.roots.iter().flat_map(|root| search.files_in(&root.join(FOLDER), &[EXTENSION]));
    files.filter_map(|file| Some((tag_of(file.file_stem()?.to_str()?)?, file))).collect()
}

/// The tag that a file's `name` is, if it is one. A hidden file or a copy such as `es (1)` is not.
fn tag_of(name: &str) -> Option<String> {
    let spelt = |(index, part): (usize, &str)| match part.len() {
        2 if index > 0 => part.to_ascii_uppercase(),
        4 if index > 0 => crate::base::capitalised(part.to_ascii_lowercase()),
        _ => part.to_ascii_lowercase(),
    };
    let is_tag = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    is_tag.then(|| Vec::from_iter(name.split(['-', '_']).enumerate().map(spelt)).join("-"))
}
