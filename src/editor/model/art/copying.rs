//! Copying what has arrived into the project's assets.

use super::Slicing;
use super::arrival::{Arrival, Role, extension};
use crate::base::{Error, Result};
use crate::draw::Image;
use crate::editor::model::{Files, WorldText, relative, spell};
use crate::formats::assets::{files, listing, sounds};
use crate::formats::text::Encoding;
use crate::formats::toml::Document;
use std::path::Path;

impl Arrival {
    /// Copies it into the folder `assets`, for the world whose file is in `folder`.
    pub fn copy(&self, world: &mut WorldText, files: &mut Files, folder: &Path, assets: &Path) -> Result<()> {
        let shelf = match self.role {
            Role::Sheet | Role::Picture => "sprites",
            Role::Tileset => "tilesets",
            Role::Sound => "sounds",
            Role::Music => "music",
            Role::Font => "fonts",
        };
        let base = listing::spelled(&assets.join(shelf)).join(&self.name);
        let target = base.with_extension(extension(&self.source));
        if self.source.is_dir() {
            let copy =
                |part: &std::path::PathBuf| add(files, &base.join(part.file_name().unwrap_or_default()), &read(part)?);
            self.parts.iter().try_for_each(copy)?;
        } else if self.parts.is_empty() {
            add(files, &target, &read(&self.source)?)?;
        } else {
            return self.copy_described(files, &base);
        }
        match (self.role, &self.picture) {
            (Role::Tileset, _) => world.add_named_tileset(&self.name, &relative(folder, &target)),
            (Role::Sheet | Role::Picture, Some(picture)) if self.source.is_dir() || extension(&target) == "png" => {
                self.describe(files, &base.with_extension("toml"), picture, world.tile_size())
            }
            _ => Ok(()),
        }
    }

    /// Writes the likeliest description of `picture` that can be read.
    fn describe(&self, files: &mut Files, path: &Path, picture: &Image, tile: u32) -> Result<()> {
        let whole = [picture.width(), picture.height()];
        let sizes = match (self.role, self.frame_size) {
            (Role::Picture, None) => return Ok(()),
            // Without this, the game would doubt it.
            (Role::Picture, Some(_)) => vec![whole],
            (_, guessed) if self.source.is_dir() => Vec::from_iter(guessed.into_iter().chain([[whole[1]; 2]])),
            (_, guessed) => Vec::from_iter(guessed.into_iter().chain([[tile; 2], [whole[1]; 2], whole])),
        };
        let cut = |size| {
            let mut slicing = Slicing::new(path, self.source.is_dir())?;
            slicing.cut_as("", picture, size).map(|()| slicing)
        };
        let of_squares = self.source.is_dir().then(|| {
            let mut slicing = Slicing::new(path, true)?;
            slicing.set("", "folder", Some(spell::text(&self.name))).map(|()| slicing)
        });
        add(files, path, b"")?;
        let mut outcome = Ok(());
        for slicing in sizes.into_iter().map(cut).chain(of_squares) {
            slicing?.save(files)?;
            outcome = listing::read_sheet(path).map(drop);
            if outcome.is_ok() {
                break;
            }
        }
        outcome
    }

    /// Copies a description and its pictures, which are all named after `base`, and points it at those.
    fn copy_described(&self, files: &mut Files, base: &Path) -> Result<()> {
        let (mut text, encoding) = Encoding::decode(&read(&self.source)?)?;
        let toml = Document::parse(&text).ok().filter(|_| extension(&self.source) == "toml");
        let folder = toml.as_ref().and_then(|toml| toml.root().get_loosely("folder")).cloned();
        if let Some(folder) = &folder {
            text.replace_range(folder.span.clone(), &spell::text(&self.name));
        }
        for part in &self.parts {
            let old = part.file_name().unwrap_or_default().to_string_lossy();
            let is_own = part.with_extension("") == self.source.with_extension("");
            let is_strip = toml.is_some() && !is_own && (folder.is_some() || part.parent() != self.source.parent());
            let is_named = repoint(&text, &old, "") != text;
            let new = match part.parent() == Some(&self.source.with_extension("")) || is_strip && !is_named {
                true => format!("{}/{old}", self.name),
                false if is_own || self.parts.len() == 1 => format!("{}.{}", self.name, extension(part)),
                false => format!("{}_{old}", self.name),
            };
            add(files, &base.with_file_name(&new), &read(part)?)?;
            text = repoint(&text, &old, &new);
        }
        let target = base.with_extension(extension(&self.source));
        add(files, &target, &encoding.encode(&text))?;
        listing::read_sheet(&target).map(drop)
    }
}

/// The bytes of the file at `path`.
fn read(path: &Path) -> Result<Vec<u8>> {
    files::read(path, sounds::LARGEST)
}

/// Makes the file at `path`, unless there is one.
fn add(files: &mut Files, path: &Path, bytes: &[u8]) -> Result<()> {
    match path.exists() {
        true => Err(Error::new("this file exists already; choose another name").in_file(path)),
        false => files.write(path, bytes),
    }
}

/// `text`, which is TOML or JSON, with `new` as the value of each key `image` that names a file called `old`.
fn repoint(text: &str, old: &str, new: &str) -> String {
    let (mut result, mut rest) = (String::new(), text);
    while let Some(at) = rest.to_ascii_lowercase().find("image") {
        let (key, after) = rest.split_at(at + "image".len());
        let value = after.trim_start_matches(['"', '\'']).trim_start().strip_prefix(['=', ':']).map(str::trim_start);
        let path = value.and_then(|it| it.strip_prefix(['"', '\''])?.split_once(&it[..1]).map(|parts| (it, parts)));
        result += key;
        rest = after;
        let is_old = |path: &str| path.rsplit(['/', '\\']).next().is_some_and(|name| name.eq_ignore_ascii_case(old));
        if let Some((value, (_, tail))) = path.filter(|(_, (path, _))| is_old(path)) {
            result += &(after[..after.len() - value.len()].to_owned() + &spell::text(new));
            rest = tail;
        }
    }
    result + rest
}
