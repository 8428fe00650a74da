//! Reads sprites, pictures and fonts for a canvas.

use super::search::{Search, has_extension};
use super::watch::Watch;
use super::{Assets, aseprite, sheet_file};
use crate::base::{Error, Result, did_you_mean};
use crate::draw::{Image, Owner, Sheet, Source};
use crate::formats::text::decode_text;
use include_dir::{Dir, include_dir};
use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

/// The most bytes in a picture or font file.
pub(super) const MAX_FILE: u64 = 64 << 20;
/// The most bytes in a sheet's TOML file.
pub(super) const MAX_SHEET_FILE: u64 = 1 << 20;

/// What a sprite's file can end in. An export beside its Aseprite source is the older of the two.
const SPRITE_EXTENSIONS: [&str; 3] = ["aseprite", "ase", "png"];
const FONT_EXTENSIONS: [&str; 2] = ["ttf", "otf"];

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
        let look = |search: &Search| {
            let picture = search.find("sprites", name, &SPRITE_EXTENSIONS)?;
            let table = has_extension(&picture, "png").then(|| search.exactly(&picture.with_extension("toml")));
            Some((picture, table.flatten()))
        };
        let (search, found) = match owner {
            Owner::Game => self.watching(look),
            Owner::BuiltIn => (built_in(), look(&built_in())),
        };
        found.map(|(picture, table)| read_sheet(&search, &picture, table.as_deref()))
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
        fontdue::Font::from_bytes(search.read(&path, MAX_FILE)?, fontdue::FontSettings::default())
            .map_err(|cause| Error::new(format!("this is not a TrueType or OpenType font: {cause}")).in_file(path))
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

/// Reads the sprite in the file `picture`, cut up as the file `table` says.
fn read_sheet(search: &Search, picture: &Path, table: Option<&Path>) -> Result<Sheet> {
    let bytes = search.read(picture, MAX_FILE)?;
    if is_aseprite(picture, &bytes) {
        return aseprite::sheet(&bytes).map_err(|error| error.in_file(picture));
    }
    let image = Image::from_png(&bytes).map_err(|error| error.in_file(picture))?;
    let Some(table) = table else { return Ok(Sheet::single(image)) };
    let text = decode_text(&search.read(table, MAX_SHEET_FILE)?);
    text.and_then(|text| sheet_file::parse(&text, image)).map_err(|error| error.in_file(table))
}

/// Reads a PNG file, or the first frame of an Aseprite file.
pub(super) fn read_picture(search: &Search, path: &Path) -> Result<Image> {
    let bytes = search.read(path, MAX_FILE)?;
    let image = if is_aseprite(path, &bytes) { aseprite::first_frame(&bytes) } else { Image::from_png(&bytes) };
    image.map_err(|error| error.in_file(path))
}

/// Whether to read a file as Aseprite's. What is in it counts for more than its name.
fn is_aseprite(path: &Path, bytes: &[u8]) -> bool {
    let named = has_extension(path, "aseprite") || has_extension(path, "ase");
    aseprite::has_signature(bytes) || named && !bytes.starts_with(b"\x89PNG")
}
