//! Finding and reading a game's translations, which are `lang/TAG.po` among its assets.

use super::files;
use super::search::Search;
use crate::base::{Error, Result};
use crate::draw::Translation;
use crate::formats::po;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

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

/// The tag and the file of each translation in the folder of `assets` alone, in order.
pub(crate) fn in_folder(assets: &Path) -> Vec<(String, PathBuf)> {
    let mut all = each_in(&files::search(), assets);
    all.sort();
    all
}

/// Where the folder of `assets` has a new translation into `tag`, or why it cannot have one.
pub(crate) fn new_file(assets: &Path, tag: &str) -> Result<(String, PathBuf)> {
    let spelt = tag_of(tag.trim()).filter(|tag| tag.starts_with(char::is_alphabetic));
    let tag =
        spelt.ok_or_else(|| Error::new(format!("{tag:?} is not a language's tag; write one such as es or pt-BR")))?;
    let path = assets.join(FOLDER).join(format!("{tag}.{EXTENSION}"));
    match path.exists() || in_folder(assets).iter().any(|(known, _)| *known == tag) {
        true => Err(Error::new(format!("the game has a translation into {tag} already"))),
        false => Ok((tag, path)),
    }
}

/// Each translation's tag and file, the best place first.
fn each(search: &Search) -> Vec<(String, PathBuf)> {
    search.roots.iter().flat_map(|root| each_in(search, root)).collect()
}

/// The same for the folder of `assets`.
fn each_in(search: &Search, assets: &Path) -> Vec<(String, PathBuf)> {
    let files = search.files_in(&assets.join(FOLDER), &[EXTENSION]).into_iter();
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
