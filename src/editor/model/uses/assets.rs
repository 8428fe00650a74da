//! The files of a game's own sprites, sounds and fonts, which are named after them.

use super::super::keys::Kind;
use super::super::{Files, WorldText};
use super::Target;
use crate::base::{Error, Result};
use crate::formats::assets::{listing, sounds};
use crate::formats::text::Encoding;
use crate::formats::toml::{Node, spell};
use std::path::{Component, Path, PathBuf};

/// Folders nest no deeper than this.
const DEEPEST: usize = 8;

/// What is in `folder`, in order.
pub(super) fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut all = Vec::from_iter(std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()));
    all.sort();
    all
}

/// `path` if it is a file, or else the files within it, `depth` folders down at most.
fn files_in(path: &Path, depth: usize) -> Vec<PathBuf> {
    match depth.checked_sub(1).filter(|_| path.is_dir()) {
        Some(depth) => entries(path).iter().flat_map(|entry| files_in(entry, depth)).collect(),
        None => Vec::from_iter(path.is_file().then(|| path.to_owned())),
    }
}

/// Whether `path` ends in one of `extensions`.
pub(super) fn ends_in(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

/// The text of a file, and how that is stored.
pub(super) fn read(path: &Path) -> Option<(String, Encoding)> {
    Encoding::decode(&std::fs::read(path).ok()?).ok()
}

/// Whether a file is no world or other data, which end in .toml and .json as the descriptions of sheets do.
fn may_be_art(path: &Path) -> bool {
    let text = || read(path).map(|(text, _)| text).unwrap_or_default();
    if ends_in(path, &["toml"]) {
        let is_sheet =
            |it: WorldText| ["frame_size", "image", "folder"].iter().any(|key| it.root().get_loosely(key).is_some());
        WorldText::new(&text()).is_ok_and(is_sheet)
    } else {
        !ends_in(path, &["json"]) || ["\"frames\"", "\"textures\""].iter().any(|key| text().contains(key))
    }
}

/// Changes the TOML file at `path`, if it is one.
fn edit(path: &Path, files: &mut Files, change: impl FnOnce(&mut WorldText) -> Result<()>) -> Result<()> {
    let Some((mut text, encoding)) = read(path).and_then(|(text, it)| Some((WorldText::new(&text).ok()?, it))) else {
        return Ok(());
    };
    let before = text.text().to_owned();
    change(&mut text).map_err(|error| error.in_file(path))?;
    if text.text() == before { Ok(()) } else { files.write(path, &encoding.encode(text.text())) }
}

/// The way that is `written` from `folder`, after `moves` within their folders, if it leads through one.
fn moved(folder: &Path, written: &str, moves: &[(PathBuf, PathBuf)]) -> Option<String> {
    let plain = |path: &Path| {
        let mut parts = Vec::new();
        for part in std::path::absolute(Path::new(".").join(path)).unwrap_or_default().components() {
            if part == Component::ParentDir {
                _ = parts.pop()
            } else {
                parts.push(part.as_os_str().to_ascii_lowercase())
            }
        }
        parts
    };
    let (mut parts, mut way) = (Vec::from_iter(written.split(['/', '\\']).map(str::to_owned)), folder.to_owned());
    let (index, (_, to)) = parts.iter().enumerate().find_map(|(index, part)| {
        way.push(part);
        Some((index, moves.iter().find(|(from, _)| plain(from) == plain(&way))?))
    })?;
    parts[index] = to.file_name()?.to_string_lossy().into_owned();
    Some(parts.join("/"))
}

/// Has each path of a picture in `text`, whose file is in `folder`, follow `moves`.
fn follow_moves(text: &mut WorldText, folder: &Path, moves: &[(PathBuf, PathBuf)]) -> Result<()> {
    /// Finds the paths below `node`, which is at `path`.
    fn search(node: &Node, path: &mut Vec<String>, found: &mut Vec<(Vec<String>, String)>) {
        let is_path = ["image", "folder"].contains(&&*node.key) || path.len() == 2 && path[0] == "tilesets";
        found.extend(node.as_text().filter(|_| is_path).map(|text| (path.clone(), text.to_owned())));
        for (index, child) in node.children.iter().enumerate() {
            path.push(if node.elements().is_some() { index.to_string() } else { child.key.clone() });
            search(child, path, found);
            path.pop();
        }
    }
    let mut found = Vec::new();
    search(text.root(), &mut Vec::new(), &mut found);
    for (path, way) in found.iter().filter_map(|(path, written)| Some((path, moved(folder, written, moves)?))) {
        text.set(&Vec::from_iter(path.iter().map(String::as_str)), &spell::text(&way))?;
    }
    Ok(())
}

impl Target<'_> {
    /// The files and the folders of the sprite, the sound or the font called `name`.
    fn entries_of(self, name: &str) -> Vec<PathBuf> {
        let (folders, extensions): (&[&str], &[&str]) = match self.kind {
            Kind::Sprite => (&["sprites", ""], &["aseprite", "ase", "png", "toml", "json"]),
            Kind::Sound => (&["sounds", "music", ""], &["wav", "ogg"]),
            Kind::Font => (&["fonts", ""], &["ttf", "otf"]),
            _ => return Vec::new(),
        };
        let mut found = Vec::from_iter(folders.iter().map(|folder| self.assets.join(folder)));
        let (within, stem) = name.rsplit_once('/').unwrap_or(("", name));
        let is_called =
            |part: Option<&std::ffi::OsStr>, name: &str| part.is_some_and(|it| it.eq_ignore_ascii_case(name));
        for part in within.split('/').filter(|part| !part.is_empty()) {
            found = found.iter().flat_map(|it| entries(it)).filter(|it| is_called(it.file_name(), part)).collect();
        }
        let is_strips = |path: &Path| {
            self.kind == Kind::Sprite
                && is_called(path.file_name(), stem)
                && !["sprites", "sounds", "music", "fonts", "lang"].contains(&&*name.to_lowercase())
                && files_in(path, DEEPEST).iter().any(|file| ends_in(file, &extensions[..3]))
        };
        let is_file = |path: &Path| is_called(path.file_stem(), stem) && ends_in(path, extensions) && may_be_art(path);
        found
            .iter()
            .flat_map(|it| entries(it))
            .filter(|it| if it.is_dir() { is_strips(it) } else { is_file(it) })
            .collect()
    }

    /// Its files.
    pub fn files(self) -> Vec<PathBuf> {
        self.entries_of(self.name).iter().flat_map(|entry| files_in(entry, DEEPEST)).collect()
    }

    /// The description of the sheet that it is an animation of, if there is one.
    fn sheet(self) -> Option<PathBuf> {
        let (sheet, _) = self.name.rsplit_once('/').filter(|_| self.kind == Kind::Sprite)?;
        self.entries_of(sheet).into_iter().find(|file| ends_in(file, &["toml"]))
    }

    /// Whether it is the game's own: it has files, or a sheet of the game's has it.
    pub(super) fn has_own_files(self) -> bool {
        !self.entries_of(self.name).is_empty() || self.sheet().is_some()
    }

    /// The key that its sheet's description has for the animation `name`, if it has one.
    fn animation_key(self, name: &str) -> Option<String> {
        let sheet = WorldText::new(&read(&self.sheet()?)?.0).ok()?;
        let (_, name) = name.rsplit_once('/')?;
        sheet.root().list(&["animations"]).iter().map(|it| it.key.clone()).find(|key| key.eq_ignore_ascii_case(name))
    }

    /// Whether there is one of its kind called `name`. An animation that its sheet has renamed already can follow.
    pub(super) fn is_an_asset(self, name: &str) -> bool {
        !self.entries_of(name).is_empty()
            || match self.kind {
                Kind::Sprite if self.sheet().is_some() => {
                    self.animation_key(self.name).and(self.animation_key(name)).is_some()
                }
                Kind::Sprite | Kind::Sound => self.is_built_in_asset(name),
                _ => false,
            }
    }

    /// Whether the framework has one of its kind called `name`.
    pub(super) fn is_built_in_asset(self, name: &str) -> bool {
        match self.kind {
            Kind::Sprite => listing::built_in_sprites().iter().any(|(known, _)| known.eq_ignore_ascii_case(name)),
            Kind::Sound => sounds::BUILT_IN.iter().any(|known| known.eq_ignore_ascii_case(name)),
            _ => false,
        }
    }

    /// Moves its files to the name `new`, and mends what names them by their paths, `text` included.
    pub(super) fn move_files(self, text: &mut WorldText, new: &str, files: &mut Files) -> Result<()> {
        let stem = new.rsplit('/').next().unwrap_or(new);
        if let Some((sheet, key)) = self.sheet().zip(self.animation_key(self.name)) {
            edit(&sheet, files, |sheet| sheet.rename(&["animations", &key], stem))?;
        }
        let place = |from: PathBuf| {
            let extension = from.extension().filter(|_| from.is_file()).unwrap_or_default();
            let to = from.with_file_name(stem).with_extension(extension);
            (from, to)
        };
        let moves = Vec::from_iter(self.entries_of(self.name).into_iter().map(place));
        for (from, to) in &moves {
            for file in files_in(from, DEEPEST) {
                let within =
                    file.strip_prefix(from).map_err(|_| Error::new("this file cannot be moved").in_file(&file))?;
                files.rename(&file, &if file == *from { to.clone() } else { to.join(within) })?;
            }
        }
        match self.kind {
            Kind::Sprite if !moves.is_empty() => self.follow_pictures(text, &moves, files),
            Kind::Sound => self.tunings().try_for_each(|(file, key)| edit(&file, files, |it| it.rename(&[&key], new))),
            _ => Ok(()),
        }
    }

    /// Each `sounds.toml` that has a table for it, with that table's key.
    fn tunings(self) -> impl Iterator<Item = (PathBuf, String)> {
        ["sounds/sounds.toml", "sounds.toml"].into_iter().filter_map(move |file| {
            let file = self.assets.join(file);
            let text = WorldText::new(&read(&file)?.0).ok()?;
            let row =
                text.root().children.iter().find(|it| it.fields().is_some() && it.key.eq_ignore_ascii_case(self.name));
            Some((file, row?.key.clone()))
        })
    }

    /// Mends the paths of the pictures that have made `moves`, in `text` and in every sheet.
    fn follow_pictures(self, text: &mut WorldText, moves: &[(PathBuf, PathBuf)], files: &mut Files) -> Result<()> {
        follow_moves(text, self.path.parent().unwrap_or(Path::new("")), moves)?;
        for file in files_in(self.assets, DEEPEST).iter().filter(|it| ends_in(it, &["toml", "json"]) && may_be_art(it))
        {
            let folder = file.parent().unwrap_or(self.assets);
            if ends_in(file, &["toml"]) {
                edit(file, files, |sheet| follow_moves(sheet, folder, moves))?;
            } else if let Some((atlas, encoding)) = read(file) {
                let mut pieces = Vec::from_iter(atlas.split('"').map(str::to_owned));
                for index in 2..pieces.len() {
                    if let Some(way) =
                        (pieces[index - 2] == "image").then(|| moved(folder, &pieces[index], moves)).flatten()
                    {
                        pieces[index] = way;
                    }
                }
                files.write(file, &encoding.encode(&pieces.join("\"")))?;
            }
        }
        Ok(())
    }

    /// Deletes its files, and its table of a `sounds.toml`.
    pub(super) fn remove_files(self, files: &mut Files) -> Result<()> {
        self.files().iter().try_for_each(|file| files.remove(file))?;
        let mut tunings = self.tunings().filter(|_| self.kind == Kind::Sound);
        tunings.try_for_each(|(file, key)| edit(&file, files, |it| it.remove(&[&key])))
    }
}
