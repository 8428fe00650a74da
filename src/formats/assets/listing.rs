//! What a folder of assets holds, for tools that list it.

use super::files::{self, Stamp};
use super::loader::{FONT_EXTENSIONS, Loader, SPRITE_EXTENSIONS, built_in, read_font};
use super::search::{Search, has_extension, on_disk};
use super::{sheets, sounds};
use crate::base::{Color, Error, Result};
use crate::draw::{Canvas, Image, Name, Sheet};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

pub(crate) use super::loader::MAX_FILE;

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

/// `path` as it is spelled on disk, if it is there.
pub(crate) fn spelled(path: &Path) -> PathBuf {
    on_disk(path).unwrap_or_else(|_| path.to_owned())
}

/// The PNG files directly in `folder`, by name.
pub(crate) fn pictures_in(folder: &Path) -> Vec<PathBuf> {
    Search::default().files_in(folder, &["png"])
}

/// The names of the built-in sheets.
pub(crate) fn built_in_sheets() -> &'static [String] {
    static ALL: LazyLock<Vec<String>> = LazyLock::new(|| built_in().names("sprites", &SPRITE_EXTENSIONS));
    &ALL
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
        built_in_sheets().iter().cloned().filter_map(entry).collect()
    });
    &ALL
}

/// The file that says most about the picture or description at `path`, and all the files that make its sprite.
pub(crate) fn files_of_sheet(path: &Path) -> Result<(PathBuf, Vec<PathBuf>)> {
    let folder = path.parent().unwrap_or(Path::new(""));
    let (search, name) = (search_of(folder), path.file_name().unwrap_or_default().to_string_lossy());
    let is_picture = SPRITE_EXTENSIONS.iter().any(|it| has_extension(path, it));
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let described = sheets::find(&search, if is_picture { &name } else { &stem });
    // A world that was made of `town.png` is `town.toml`.
    let described = described.filter(|file| !has_extension(file, "toml") || sheets::is_sheet(&search, file));
    let file = described.filter(|file| file.parent() == path.parent()).or(is_picture.then(|| path.to_owned()));
    let file = file.ok_or_else(|| Error::new("this does not describe a sprite sheet or an atlas").in_file(path))?;
    let search = Search::default();
    sheets::read(&search, &file)?;
    let used = search.tried.take().into_iter().filter_map(|it| on_disk(&it).ok().filter(|it| it.is_file()));
    let mut used = Vec::from_iter(used);
    used.dedup();
    Ok((file, used))
}

/// `words` in the font whose file is `bytes`, white on a transparent ground, with letters of so many `pixels`.
pub(crate) fn font_sample(bytes: &[u8], words: &str, pixels: f32) -> Result<Image> {
    let font = read_font(bytes)?;
    let (mut letters, mut pen) = (Vec::new(), 0.0);
    for letter in words.chars() {
        let metrics = font.metrics(letter, pixels);
        if metrics.width.max(metrics.height) as f32 <= 4.0 * pixels {
            letters.push((pen as i32 + metrics.xmin, metrics, font.rasterize(letter, pixels).1));
        }
        pen += metrics.advance_width.clamp(if letter == ' ' { pixels / 4.0 } else { 0.0 }, 4.0 * pixels).round();
    }
    let (width, height, baseline) = (pen as i32 + 2, (pixels * 1.5) as i32, (pixels * 1.1) as i32);
    let mut colors = vec![Color::TRANSPARENT; (width * height) as usize];
    for (left, metrics, cover) in letters {
        for (at, alpha) in (0..).zip(cover).filter(|&(_, alpha)| alpha > 0) {
            let top = baseline - metrics.ymin - metrics.height as i32;
            let (x, y) = (left + at % metrics.width as i32, top + at / metrics.width as i32);
            if (0..width).contains(&x) && (0..height).contains(&y) {
                colors[(y * width + x) as usize] = Color::rgba(255, 255, 255, alpha);
            }
        }
    }
    Ok(Image::from_pixels(width as u32, height as u32, colors))
}
