//! Finds the files of a sprite, and hands them to the reader for their form.

use super::loader::{MAX_FILE, SPRITE_EXTENSIONS, is_aseprite};
use super::search::{Search, has_extension};
use super::{aseprite, atlas_file, guess, sheet_file};
use crate::base::Result;
use crate::draw::{Image, Sheet};
use crate::formats::text::decode_text;
use crate::formats::toml::Document;
use std::path::{Path, PathBuf};

/// The most bytes in a sheet's TOML file, and in its JSON file.
const MAX_TOML: u64 = 1 << 20;
const MAX_JSON: u64 = 16 << 20;

/// The file that says most about the sprite `name`: its description, or else its picture.
pub(super) fn find(search: &Search, name: &str) -> Option<PathBuf> {
    // Worlds, maps and other programs' data end in .toml and .json too.
    let is_atlas = |file: &PathBuf| text(search, file).is_ok_and(|text| atlas_file::is_atlas(&text));
    let Some(picture) = search.find("sprites", name, &SPRITE_EXTENSIONS) else {
        let table = search.find("sprites", name, &["toml"]).filter(|file| is_sheet(search, file));
        return table.or_else(|| search.find("sprites", name, &["json"]).filter(is_atlas));
    };
    let beside = |extension| search.exactly(&picture.with_extension(extension));
    let description =
        has_extension(&picture, "png").then(|| beside("toml").or_else(|| beside("json").filter(is_atlas)));
    Some(description.flatten().unwrap_or(picture))
}

/// Whether the TOML `file` is meant as a sheet's.
pub(super) fn is_sheet(search: &Search, file: &Path) -> bool {
    match text(search, file).and_then(|text| Document::parse(&text)) {
        Ok(file) => ["frame_size", "image", "folder"].iter().any(|key| file.root().get_loosely(key).is_some()),
        Err(_) => text(search, file).is_ok_and(|text| text.contains("frame_size")),
    }
}

/// Reads the sprite whose file [`find`] gave.
pub(super) fn read(search: &Search, file: &Path) -> Result<Sheet> {
    let read = || {
        let (is_toml, is_json) = (has_extension(file, "toml"), has_extension(file, "json"));
        let picture = if is_toml { search.exactly(&file.with_extension("png")) } else { Some(file.to_owned()) };
        if is_json {
            return atlas_file::parse(&text(search, file)?, search, file);
        }
        let bytes = picture.as_ref().map(|picture| search.read(picture, MAX_FILE)).transpose()?;
        match picture.zip(bytes) {
            Some((picture, bytes)) if is_aseprite(&picture, &bytes) => {
                aseprite::sheet(&bytes).map_err(|error| error.in_file(picture))
            }
            Some((_, bytes)) if !is_toml => Ok(guess::sheet(Image::from_png(&bytes)?, file)),
            _ => sheet_file::parse(&text(search, file)?, search, file),
        }
    };
    read().map_err(|error| error.in_file(file))
}

/// The text of a description. Text pasted from a web page can have no-break spaces, which look like any other.
fn text(search: &Search, file: &Path) -> Result<String> {
    let limit = if has_extension(file, "json") { MAX_JSON } else { MAX_TOML };
    Ok(decode_text(&search.read(file, limit)?)?.replace('\u{a0}', " "))
}
