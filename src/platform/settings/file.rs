//! Keeping settings between runs.

use super::{Settings, format};
use crate::base::{Error, Result};
use crate::formats::storage::{self, Folder, write_atomically};
use crate::formats::text::decode_text;
use crate::game::{Game, UNTITLED};
use std::path::PathBuf;

/// No settings file is longer than this many bytes.
const LONGEST: usize = 64 * 1024;
/// A file of more bytes than this is not even read.
const LONGEST_READ: u64 = 1 << 20;

/// The file that holds one game's settings.
#[derive(Clone, Debug)]
pub(crate) struct SettingsFile {
    path: PathBuf,
}

impl SettingsFile {
    /// The one of `game`, which is named after the program's title. A program that has moved its title into `[game]`
    /// keeps the one that it has.
    pub(crate) fn of(game: &Game) -> Result<Self> {
        let path = |title: &str| Folder::Config.of(title).map(|folder| folder.join("settings.toml"));
        let earlier = path(game.window_title()).ok().filter(|path| game.title() == UNTITLED && storage::exists(path));
        earlier.map_or_else(|| path(game.title()), Ok).map(SettingsFile::at)
    }

    /// The one at `path`.
    pub(crate) fn at(path: PathBuf) -> Self {
        SettingsFile { path }
    }

    /// What it holds, over `defaults`. Where there is no file, that is just the defaults.
    pub(crate) fn load(&self, defaults: &Settings) -> Result<Settings> {
        self.text().and_then(|text| format::read(&text, defaults)).map_err(|error| error.in_file(&self.path))
    }

    /// Writes `settings`. A broken file is first moved aside, and its new path returned.
    pub(crate) fn save(&self, settings: &Settings, defaults: &Settings) -> Result<Option<PathBuf>> {
        let old = self.text().ok().filter(|text| format::read(text, defaults).is_ok());
        let moved = if old.is_none() && storage::exists(&self.path) { Some(self.move_aside()?) } else { None };
        write_atomically(&self.path, format::write(settings, defaults, &old.unwrap_or_default())?.as_bytes())?;
        Ok(moved)
    }

    /// Gives the file a name that no other has.
    fn move_aside(&self) -> Result<PathBuf> {
        let mut number = 1;
        let free = loop {
            let path = self.path.with_extension(format!("broken-{number}.toml"));
            if !storage::exists(&path) {
                break path;
            }
            number += 1;
        };
        let failed = |error| Error::new(format!("cannot be moved aside: {error}")).in_file(&self.path);
        storage::rename(&self.path, &free).map_err(failed)?;
        Ok(free)
    }

    /// Its text, which is empty if there is no file.
    fn text(&self) -> Result<String> {
        let bytes = if storage::exists(&self.path) { storage::read(&self.path, LONGEST_READ)? } else { Vec::new() };
        if bytes.len() > LONGEST {
            return Err(Error::new("is too long for a settings file, at over 64 KB"));
        }
        // Text pasted from a web page has spaces that TOML does not know.
        Ok(decode_text(&bytes)?.replace('\u{a0}', " "))
    }
}
