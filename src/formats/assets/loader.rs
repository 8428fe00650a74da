//! Reads sprites, pictures and fonts for a canvas.

use super::search::{Search, has_extension};
use super::watch::Watch;
use super::{Assets, aseprite, languages, sheets};
use crate::base::{Error, Result, did_you_mean};
use crate::draw::{Image, Owner, Sheet, Source, Translation};
use include_dir::{Dir, include_dir};
use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

/// The most bytes in a picture or font file.
pub(crate) const MAX_FILE: u64 = 64 << 20;

/// What a sprite's file can end in. An export beside its Aseprite source is the older of the two.
pub(super) const SPRITE_EXTENSIONS: [&str; 3] = ["aseprite", "ase", "png"];
pub(super) const FONT_EXTENSIONS: [&str; 2] = ["ttf", "otf"];

/// A search of the built-in sprites.
pub(super) fn built_in() -> Search {
    static FOLDER: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/assets/sprites");
    static FILES: LazyLock<Arc<Assets>> =
        LazyLock::new(|| Arc::new(Assets::__embedded(FOLDER.files().map(|f| (f.path(), f.contents())).collect())));
    Search::within(FILES.clone())
}

/// The [`Source`] that reads files, and watches those that it has looked for.
pub(super) struct Loader {
    /// Says where to look now.
    places: Box<dyn Fn() -> Search + Send>,
    /// Where everything since the last change was looked for.
    searched: RefCell<Option<(Vec<PathBuf>, Arc<Assets>)>>,
    watch: RefCell<Watch>,
}

impl Loader {
    /// A loader that looks in `places`.
    pub fn new(places: impl Fn() -> Search + Send + 'static) -> Self {
        Loader { places: Box::new(places), searched: RefCell::default(), watch: RefCell::default() }
    }

    /// Runs `look`, and watches every path that it tries. Call it before reading, or a file that
    /// is saved in between would seem not to have changed.
    fn watching<T>(&self, look: impl FnOnce(&Search) -> T) -> (Search, T) {
        let search = (self.places)();
        self.searched.borrow_mut().get_or_insert_with(|| (search.roots.clone(), search.memory.clone()));
        let found = look(&search);
        self.watch.borrow_mut().add(search.tried.take());
        (search, found)
    }
}

impl Source for Loader {
    fn sheet(&self, name: &str, owner: Owner) -> Option<Result<Sheet>> {
        if owner == Owner::BuiltIn {
            return sheets::find(&built_in(), name).map(|file| sheets::read(&built_in(), &file));
        }
        let (search, found) = self.watching(|search| sheets::find(search, name));
        let sheet = sheets::read(&search, &found?);
        // A description names further files.
        self.watch.borrow_mut().add(search.tried.take());
        Some(sheet)
    }

    fn sheets_in(&self, name: &str) -> Vec<String> {
        let list = |search: &Search| {
            let folders = search.roots.iter().flat_map(|root| [root.join("sprites").join(name), root.join(name)]);
            folders.flat_map(|folder| search.files_in(&folder, &SPRITE_EXTENSIONS)).collect::<Vec<_>>()
        };
        self.watching(list).1.iter().filter_map(|file| Some(file.file_stem()?.to_str()?.to_owned())).collect()
    }

    fn no_such_sheet(&self, name: &str) -> Error {
        let known = [(self.places)(), built_in()].map(|search| search.names("sprites", &SPRITE_EXTENSIONS)).concat();
        let sheet = name.rsplit_once('/').map_or(name, |(sheet, _)| sheet);
        let (hint, file) = (did_you_mean(sheet, known), format!("assets/sprites/{}", sheet.trim_end_matches(".png")));
        Error::new(format!("there is no sprite called {name:?}: {file}.png or .aseprite was not found{hint}"))
    }

    fn picture(&self, path: &str) -> Result<Image> {
        let (search, _) = self.watching(|search| search.locate(Path::new(path)));
        read_picture(&search, Path::new(path))
    }

    fn font(&self, name: &str) -> Result<fontdue::Font> {
        let (search, found) = self.watching(|search| search.find("fonts", name, &FONT_EXTENSIONS));
        let path = found.ok_or_else(|| {
            let hint = did_you_mean(name, search.names("fonts", &FONT_EXTENSIONS));
            Error::new(format!("there is no font called {name:?}: assets/fonts/{name}.ttf or .otf was not found{hint}"))
        })?;
        read_font(&search.read(&path, MAX_FILE)?).map_err(|error| error.in_file(path))
    }

    fn sprite_picture(&self, name: &str) -> Result<Image> {
        if let (search, Some(path)) = self.watching(|search| search.find("sprites", name, &SPRITE_EXTENSIONS)) {
            return read_picture(&search, &path);
        }
        let (sheet, animation) = name.rsplit_once('/').unwrap_or((name, ""));
        let found = self.sheet(sheet, Owner::Game).or_else(|| self.sheet(sheet, Owner::BuiltIn));
        let sheet = found.ok_or_else(|| self.no_such_sheet(name))??;
        let named = sheet.animations.iter().find(|it| animation.is_empty() || it.name.eq_ignore_ascii_case(animation));
        let cut = named
            .and_then(|it| sheet.frames.get(it.steps.first()?.0 as usize))
            .ok_or_else(|| self.no_such_sheet(name))?;
        Ok(sheet.images[cut.image].part(cut.part))
    }

    fn languages(&self) -> Vec<String> {
        self.watching(languages::tags).1
    }

    fn translation(&self, tag: &str) -> Result<Translation> {
        let (search, _) = self.watching(|search| languages::find(search, tag));
        languages::read(&search, tag).map(|(_, translation)| translation)
    }

    fn changed(&self) -> bool {
        let now = (self.places)();
        let moved = |(roots, memory): &(_, _)| now.roots != *roots || !Arc::ptr_eq(&now.memory, memory);
        let changed = self.searched.borrow().as_ref().is_some_and(moved) || self.watch.borrow_mut().changed();
        if changed {
            self.searched.take();
            self.watch.take();
        }
        changed
    }
}

/// The font whose file is `bytes`.
pub(super) fn read_font(bytes: &[u8]) -> Result<fontdue::Font> {
    let font = fontdue::Font::from_bytes(bytes, fontdue::FontSettings::default());
    font.map_err(|cause| Error::new(format!("this is not a TrueType or OpenType font: {cause}")))
}

/// Reads a PNG file, or the first frame of an Aseprite file.
pub(super) fn read_picture(search: &Search, path: &Path) -> Result<Image> {
    let bytes = search.read(path, MAX_FILE)?;
    let image = if is_aseprite(path, &bytes) { aseprite::first_frame(&bytes) } else { Image::from_png(&bytes) };
    image.map_err(|error| error.in_file(path))
}

/// Whether to read a file as Aseprite's. What is in it counts for more than its name.
pub(super) fn is_aseprite(path: &Path, bytes: &[u8]) -> bool {
    let named = has_extension(path, "aseprite") || has_extension(path, "ase");
    aseprite::has_signature(bytes) || named && !bytes.starts_with(b"\x89PNG")
}
