//! A document and its file: opening, saving, other programs' changes, and work that a crash left behind.

mod drafts;

use super::document::Document;
use super::recovery::Draft;
use super::{free_name, import};
use crate::base::{Error, Result};
use crate::formats::assets::files;
use crate::formats::storage::write_atomically;
use crate::formats::text::Encoding;
use crate::formats::toml::spell;
use crate::formats::worlds::is_import;
use crate::formats::worlds::writing::WorldText;
use crate::formats::worlds::writing::{PREAMBLE, ROOM};
use crate::game::Game;
use drafts::Writing;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

/// No world file of any format is longer than this many bytes.
const LONGEST: u64 = 64 << 20;

/// The extensions of Tiled's and LDtk's files.
pub const IMPORTED: &[&str] = &["tmx", "tmj", "json", "xml", "world", "ldtk"];

/// What came of saving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Saved {
    Done,
    /// Nothing was written, since another program has changed the file.
    Conflict,
}

/// A world that is open.
#[derive(Debug)]
pub struct Project {
    pub document: Document,
    /// What an import left out. It is `None` for a file of our own.
    pub left_out: Option<Vec<String>>,
    path: PathBuf,
    encoding: Encoding,
    /// The text that can be closed without losing anything.
    saved: String,
    /// The checksum of the file that the work began from, if there was one.
    base: Option<u32>,
    /// The folder of drafts.
    drafts: Option<PathBuf>,
    /// A draft that was found, and waits to be taken or refused.
    found: Option<Draft>,
    /// The revision that needs no draft, or has one.
    kept: u64,
    writing: Writing,
}

impl Project {
    /// Opens the world at `path`, or a new one if there is no file. Nothing is written.
    ///
    /// A Tiled or LDtk file becomes a new world under a free name beside it.
    pub fn open(path: &Path, game: &Game, drafts: Option<&Path>) -> Result<Project> {
        let bytes = read(path)?;
        let (text, encoding) = Encoding::decode(bytes.as_deref().unwrap_or_default()).map_err(|e| e.in_file(path))?;
        let foreign = |its: &std::ffi::OsStr| IMPORTED.iter().any(|known| its.eq_ignore_ascii_case(known));
        let mut project = if is_import(&text) || bytes.is_some() && path.extension().is_some_and(foreign) {
            let (text, left_out) = import::convert(game, path)?;
            let beside = |stem: &str| path.with_file_name(format!("{stem}.toml"));
            let stem = free_name(&path.file_stem().unwrap_or_default().to_string_lossy(), |it| beside(it).exists());
            let project = Project::new(&beside(&stem), WorldText::new(&text)?, drafts);
            Project { left_out: Some(left_out), saved: String::new(), ..project }
        } else {
            if text.trim().is_empty() {
                check_name(path)?;
            }
            let project = Project::new(path, usable(game, path, &text)?, drafts);
            Project { encoding, base: bytes.as_deref().map(crc32fast::hash), ..project }
        };
        let draft = project.recovery().and_then(|recovery| recovery.read().ok()?);
        project.found = draft.filter(|draft| draft.text != project.document.source().text() || !draft.files.is_empty());
        Ok(project)
    }

    /// A world that has no file yet.
    fn new(path: &Path, source: WorldText, drafts: Option<&Path>) -> Project {
        Project {
            saved: source.text().to_owned(),
            document: Document::new(source),
            left_out: None,
            path: path.to_owned(),
            encoding: Encoding::default(),
            base: None,
            drafts: drafts.map(Path::to_owned),
            found: None,
            kept: 0,
            writing: Writing::default(),
        }
    }

    /// The world's file, which may not exist yet.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The folder that its images are named from.
    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    /// The folder of its own pictures, sounds, fonts and translations, which may not exist yet.
    pub fn assets(&self) -> PathBuf {
        Project::assets_of(&self.path)
    }

    /// The same for a world at `path`.
    fn assets_of(path: &Path) -> PathBuf {
        files::assets_of(&std::path::absolute(path).unwrap_or_else(|_| path.to_owned()))
    }

    /// Whether closing would lose work.
    pub fn is_unsaved(&self) -> bool {
        self.document.source().text() != self.saved || self.document.has_changed_files()
    }

    /// Whether another program has changed or made the file since it was read or written here.
    pub fn changed_on_disk(&self) -> Result<bool> {
        Ok(read(&self.path)?.is_some_and(|bytes| Some(crc32fast::hash(&bytes)) != self.base))
    }

    /// Writes the file, unless another program has changed it.
    pub fn save(&mut self) -> Result<Saved> {
        if self.changed_on_disk()? { Ok(Saved::Conflict) } else { self.overwrite().map(|()| Saved::Done) }
    }

    /// Writes the file, whatever is in it.
    pub fn overwrite(&mut self) -> Result<()> {
        self.write_to(&self.path.clone())
    }

    /// Writes the world to a file that does not exist yet, and goes on with that one.
    pub fn save_as(&mut self, path: &Path) -> Result<()> {
        check_name(path)?;
        if path.exists() {
            return Err(Error::new("this file exists already; choose another name").in_file(path));
        }
        let (assets, real) = (self.assets(), |folder: &Path| folder.canonicalize().ok());
        if assets.is_dir() && real(&assets) != real(&Project::assets_of(path)) {
            let cause = format!("its art is in {}, which would be left behind", assets.display());
            return Err(
                Error::new(format!("{cause}; save it beside that, or copy the game's whole folder")).in_file(path)
            );
        }
        let (before, changed) = (self.document.source().clone(), self.document.changed_files().clone());
        let folder = path.parent().unwrap_or(Path::new(""));
        let moved = before.tilesets().into_iter().filter(|_| folder != self.folder()).map(|mut tileset| {
            tileset.image = super::relative(folder, &self.folder().join(&tileset.image));
            tileset
        });
        let moved: Vec<_> = moved.collect();
        let old_folder = self.folder().to_owned();
        self.document.edit_files("move the world", |it, files| {
            moved.iter().try_for_each(|tileset| it.set_tileset(tileset))?;
            for screen in before.root().list(&["screens"]).iter().filter(|_| folder != old_folder) {
                for (index, layer) in screen.list(&["parallax"]).iter().enumerate() {
                    let Some(image) = layer.text(&["image"]) else { continue };
                    let image = spell::text(&super::relative(folder, &old_folder.join(image)));
                    it.set(&["screens", &screen.key, "parallax", &index.to_string(), "image"], &image)?;
                }
            }
            // The world that is left as it was still names them.
            changed.bring_back_removed(files)
        })?;
        let written = self.write_to(path);
        if written.is_err() && before.text() != self.document.source().text() {
            self.document.undo();
        }
        written
    }

    /// Takes what is now in the file, as a step that can be undone.
    pub fn reload(&mut self, game: &Game) -> Result<()> {
        let Some(bytes) = read(&self.path)? else { return Ok(()) };
        let (text, encoding) = Encoding::decode(&bytes).map_err(|error| error.in_file(&self.path))?;
        let source = usable(game, &self.path, &text)?;
        self.saved = source.text().to_owned();
        (self.encoding, self.base) = (encoding, Some(crc32fast::hash(&bytes)));
        let changed = self.document.changed_files().clone();
        self.document.edit_files("load the changed file", |old, files| {
            *old = source;
            // One that the other program has changed too is theirs.
            changed.turn(0, files).ok();
            Ok(())
        })
    }

    /// Writes the world to `path`, which becomes its file.
    fn write_to(&mut self, path: &Path) -> Result<()> {
        self.document.finish();
        let bytes = self.encoding.encode(self.document.source().text());
        // An atomic write replaces the file, which its own permissions would not stop.
        if path.metadata().is_ok_and(|file| file.permissions().readonly()) {
            return Err(Error::new("this file is read-only; use Save as").in_file(path));
        }
        write_atomically(path, &bytes)?;
        self.discard_draft();
        self.document.keep_files();
        (self.path, self.base) = (path.to_owned(), Some(crc32fast::hash(&bytes)));
        self.saved = self.document.source().text().to_owned();
        Ok(())
    }
}

/// The bytes of the file at `path`, if there is one.
fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        return Err(Error::new("this is not a file; name a world file, such as my.toml").in_file(path));
    }
    let mut bytes = Vec::new();
    match std::fs::File::open(path).and_then(|file| file.take(LONGEST + 1).read_to_end(&mut bytes)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Error::new(format!("cannot be read: {error}")).in_file(path)),
        Ok(length) if length as u64 > LONGEST => {
            Err(Error::new("is too long for a world, at over 64 MB").in_file(path))
        }
        Ok(_) => Ok(Some(bytes)),
    }
}

/// Refuses a name for a new world that would pass for another kind of file.
fn check_name(path: &Path) -> Result<()> {
    match path.extension() {
        Some(extension) if !extension.eq_ignore_ascii_case("toml") => {
            Err(Error::new("there is no such world, and the name of a new one ends in .toml").in_file(path))
        }
        _ => Ok(()),
    }
}

/// `text` as a world that can be edited. A file that is blank, or has only comments, gets a first room.
fn usable(game: &Game, path: &Path, text: &str) -> Result<WorldText> {
    if text.lines().all(|line| line.trim().is_empty() || line.trim_start().starts_with('#')) {
        let comments = text.trim_end();
        let mut source =
            WorldText::new(&format!("{comments}{}{PREAMBLE}", if comments.is_empty() { "" } else { "\n" }))?;
        source.add_screen(ROOM)?;
        return Ok(source);
    }
    let reading = game.read_world(path, Some(text));
    match (reading.plan, reading.problems.into_iter().rfind(|problem| !problem.playable)) {
        (None, Some(fatal)) => Err(fatal.error),
        _ => WorldText::new(text).map_err(|error| error.in_file(path)),
    }
}
