//! Finding the files that a world names.

use super::limits::{self, Budget};
use crate::base::{Error, Result};
use crate::draw::Image;
use crate::formats::assets::{self, files};
use crate::formats::text::decode_text;
use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

/// How many pixels of a world's PNG files are decoded to find damage. Of the rest only the size is read.
const PIXELS_CHECKED: u64 = 1 << 23;

/// The files of one world.
pub(super) struct Files {
    /// The folder of the world's own file.
    folder: PathBuf,
    seen: BTreeSet<PathBuf>,
    bytes: Budget,
    pixels: u64,
}

/// Why a picture cannot be used.
pub(super) enum BadPicture {
    Missing,
    /// It is damaged, or of a format that is not read.
    Unreadable(Error),
    PastLimit(Error),
}

impl Files {
    /// The files of the world at `path`.
    pub fn new(path: &Path) -> Self {
        let folder = path.parent().unwrap_or(Path::new("")).to_owned();
        Files { folder, seen: BTreeSet::new(), bytes: Budget::new(limits::ALL_BYTES), pixels: 0 }
    }

    /// The folder of the world's own file.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Every file that was read or looked for.
    pub fn into_paths(self) -> Vec<PathBuf> {
        self.seen.into_iter().collect()
    }

    /// The file that `holder` calls `name`, spelt the same whichever way leads to it.
    pub fn find(&self, holder: &Path, name: &str) -> PathBuf {
        let from = holder.strip_prefix(&self.folder).unwrap_or(holder).parent().unwrap_or(Path::new(""));
        let mut path = PathBuf::new();
        for part in from.join(name.replace('\\', "/")).components() {
            match part {
                Component::CurDir => {}
                Component::ParentDir if path.file_name().is_some() => drop(path.pop()),
                part => path.push(part),
            }
        }
        self.folder.join(path)
    }

    /// `path` as seen from the world's folder.
    pub fn name_from_world(&self, path: &Path) -> String {
        path.strip_prefix(&self.folder).unwrap_or(path).to_string_lossy().replace('\\', "/")
    }

    /// The files that are in one folder with `path`, by name. As in Tiled, hidden ones are not among them.
    pub fn beside(&self, path: &Path) -> Vec<PathBuf> {
        let names = files::names_beside(path).into_iter().filter(|name| !name.as_encoded_bytes().starts_with(b"."));
        names.map(|name| path.with_file_name(name)).collect()
    }

    /// The first file with `extension` that is not hidden, in the nearest folder to `path`'s, up to `levels` above it.
    pub fn nearest(&self, path: &Path, extension: &str, levels: usize) -> Option<PathBuf> {
        let is_wanted =
            |name: &String| Path::new(name).extension().is_some_and(|end| end.eq_ignore_ascii_case(extension));
        let found = (0..=levels).flat_map(|up| self.names_in(path, &"../".repeat(up))).find(is_wanted)?;
        Some(self.find(path, &found))
    }

    /// What `holder` would call each file and folder in `folder`, which is empty or ends in `/`. Hidden ones are
    /// left out.
    pub fn names_in(&self, holder: &Path, folder: &str) -> Vec<String> {
        let names = files::names_in(holder, folder).into_iter().filter_map(|name| name.into_string().ok());
        names.filter(|name| !name.starts_with('.')).map(|name| format!("{folder}{name}")).collect()
    }

    /// The same for its own folder and at `most` so many within that. If the world has files outside it, or it
    /// is named after the map, the folder above is the game's too, and is taken in likewise.
    pub fn names_around(&self, holder: &Path, most: usize) -> Vec<String> {
        let own = self.find(holder, ".");
        let is_outside = |file: &PathBuf| !file.strip_prefix(&own).is_ok_and(|rest| !rest.starts_with(".."));
        let is_nested = self.seen.iter().any(is_outside) || own.file_name() == holder.file_stem();
        let mut names = Vec::new();
        for top in ["", "../"].into_iter().take(1 + usize::from(is_nested)) {
            let near = self.names_in(holder, top);
            let folders = near.iter().filter(|name| !name[top.len()..].contains('.')).take(most);
            let further: Vec<String> = folders.flat_map(|name| self.names_in(holder, &format!("{name}/"))).collect();
            names.extend(near.into_iter().chain(further));
        }
        names
    }

    /// The text in a file.
    pub fn text(&mut self, path: &Path) -> Result<String> {
        decode_text(&self.bytes(path)?).map_err(|error| error.in_file(path))
    }

    /// The text in a file that another names as a `kind`. An error is left for that other file to place.
    pub fn named_text(&mut self, path: &Path, kind: &str) -> Result<String> {
        self.text(path).map_err(|error| {
            let fault = if files::exists(path) { "cannot be read" } else { "is missing" };
            Error::new(format!("the {kind} {:?} {fault}: {}", self.name_from_world(path), error.message()))
        })
    }

    /// The width and height of a picture.
    pub fn picture_size(&mut self, path: &Path) -> Result<[u32; 2], BadPicture> {
        let bytes = match self.bytes(path) {
            Err(_) if !files::exists(path) => return Err(BadPicture::Missing),
            bytes => bytes.map_err(BadPicture::PastLimit)?,
        };
        if let Ok(header) = png::Decoder::new(std::io::Cursor::new(bytes)).read_header_info() {
            Image::check_size(header.width, header.height).map_err(BadPicture::PastLimit)?;
            self.pixels += u64::from(header.width) * u64::from(header.height);
            if self.pixels > PIXELS_CHECKED {
                return Ok([header.width, header.height]);
            }
        }
        assets::read_picture(path).map(|image| [image.width(), image.height()]).map_err(BadPicture::Unreadable)
    }

    fn bytes(&mut self, path: &Path) -> Result<Vec<u8>> {
        self.seen.insert(path.to_owned());
        let bytes = files::read(path, limits::FILE_BYTES.most)?;
        self.bytes.spend(bytes.len() as u64)?;
        Ok(bytes)
    }
}
