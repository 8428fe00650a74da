//! What a folder of assets holds, for tools that list it.

use super::files::{self, Stamp};
use super::loader::{FONT_EXTENSIONS, Loader, SPRITE_EXTENSIONS, built_in};
use super::search::{Search, has_extension, on_disk};
use super::{sheets, sounds};
use crate::base::{Error, Result};
use crate::draw::{Canvas, Name, Sheet};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// How many folders deep a list goes, and how many files it looks at.
const DEEPEST: usize = 6;
const MOST_FILES: usize = 20_000;

/// Every file under `folder` that is not hidden, with its stamp.
pub(crate) fn files_under(folder: &Path) -> BTreeMap<PathBuf, Stamp> {
    let (mut found, mut waiting) = (BTreeMap::new(), Vec::from_iter(on_disk(folder).ok().map(|it| (it, 0))));
    let mut budget = MOST_FILES;
    while let Some((folder, depth)) = waiting.pop() {
        for entry in std::fs::read_dir(folder).into_iter().flatten().flatten().take(budget) {
            let path = entry.path();
            budget -= 1;
            match path.is_dir() {
                _ if entry.file_name().to_string_lossy().starts_with('.') => {}
                true => waiting.extend((depth < DEEPEST).then_some((path, depth + 1))),
                false => _ = found.insert(path.clone(), Stamp::of(&path)),
            }
        }
    }
    found
}

/// The names of one folder's assets, each with the file that says most about it.
#[derive(Debug, Default)]
pub(crate) struct Listing {
    pub sprites: BTreeMap<String, PathBuf>,
    pub sounds: BTreeMap<String, PathBuf>,
    pub fonts: BTreeMap<String, PathBuf>,
}

impl Listing {
    /// What `files` are, which are in the assets folder `folder`.
    pub fn of<'p>(folder: &Path, files: impl IntoIterator<Item = &'p PathBuf>) -> Listing {
        let (search, mut listing) = (search_of(folder), Listing::default());
        for file in files {
            let stem = file.with_extension("");
            let parts = Vec::from_iter(stem.iter().skip(folder.iter().count()).map(|part| part.to_string_lossy()));
            let is_in = |name: &str| parts.len() > 1 && parts[0].eq_ignore_ascii_case(name);
            let name = |folders: &[&str]| parts[usize::from(folders.iter().any(|it| is_in(it)))..].join("/");
            let ends_in = |extensions: &[&str]| extensions.iter().any(|it| has_extension(file, it));
            if ends_in(&sounds::EXTENSIONS) {
                listing.sounds.insert(name(&sounds::FOLDERS), file.clone());
            } else if ends_in(&FONT_EXTENSIONS) {
                listing.fonts.insert(name(&["fonts"]), file.clone());
            } else if (ends_in(&SPRITE_EXTENSIONS) || ends_in(&["toml", "json"])) && !is_in("tilesets") {
                let name = name(&["sprites"]);
                listing.sprites.extend(sheets::find(&search, &name).map(|file| (name, file)));
            }
        }
        // The strips of a described folder are its animations.
        let described = listing.sprites.iter().filter(|(_, file)| has_extension(file, "toml"));
        let folders = described.filter(|(_, file)| search.exactly(&file.with_extension("png")).is_none());
        let folders = Vec::from_iter(folders.map(|(name, _)| name.to_lowercase()));
        let is_strip = |name: &str| name.rsplit_once('/').is_some_and(|(its, _)| folders.contains(&its.to_lowercase()));
        listing.sprites.retain(|name, _| !is_strip(name));
        listing
    }
}

/// A search of `folder` alone.
fn search_of(folder: &Path) -> Search {
    Search { roots: vec![folder.to_owned()], ..Search::default() }
}

/// A canvas that looks in `folder` before all the usual places.
pub(crate) fn canvas_in(folder: PathBuf) -> Canvas {
    let usual = files::search();
    let roots = Vec::from_iter([folder].into_iter().chain(usual.roots));
    let memory = usual.memory;
    Canvas::new(Loader::new(move || Search { roots: roots.clone(), memory: memory.clone(), ..Search::default() }))
}

/// The sprite that is in `file`, or that it describes.
pub(crate) fn read_sheet(file: &Path) -> Result<Sheet> {
    sheets::read(&Search::default(), file)
}

/// Why `bytes` are no font, if they are not.
pub(crate) fn check_font(bytes: &[u8]) -> Result<()> {
    let font = fontdue::Font::from_bytes(bytes, fontdue::FontSettings::default());
    font.map(drop).map_err(|cause| Error::new(format!("this is not a TrueType or OpenType font: {cause}")))
}

/// The names of the animations of `sheet`, each once for all its facings.
pub(crate) fn animation_names(sheet: &Sheet) -> Vec<String> {
    let mut names = Vec::new();
    for animation in &sheet.animations {
        let Name { words, facing } = Name::of(&animation.name);
        let name = if facing.is_some() && !words.is_empty() { words.join("_") } else { animation.name.clone() };
        if !name.is_empty() && !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

/// The built-in sheets, each with the names of its animations.
pub(crate) fn built_in_sprites() -> &'static [(String, Vec<String>)] {
    static ALL: LazyLock<Vec<(String, Vec<String>)>> = LazyLock::new(|| {
        let search = built_in();
        let read = |name: &str| sheets::read(&search, &sheets::find(&search, name)?).ok();
        let entry = |name: String| Some((name.clone(), animation_names(&read(&name)?)));
        search.names("sprites", &SPRITE_EXTENSIONS).into_iter().filter_map(entry).collect()
    });
    &ALL
}
