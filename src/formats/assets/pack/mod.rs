//! A pack: a world and its files as one zip, which a player carries or a page downloads.
//!
//! The zip has the files under their own paths, and at its top a [`Manifest`] that says which is the world.

mod archive;
#[cfg(all(unix, not(target_vendor = "apple")))]
mod elf;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod section;
#[cfg(test)]
mod tests;

pub(crate) use archive::{MAX_BYTES, MAX_FILES, unpack};

use crate::base::{Error, Result};
use crate::formats::text::decode_text;
use crate::formats::toml::{Document, Node, spell};

/// The name of a pack's manifest.
pub(crate) const MANIFEST: &str = "adventure-pack.toml";

/// The version of the manifest that is written, and the newest that is read.
const FORMAT: u32 = 1;

/// What a pack says of its files. Paths count from the manifest, and have forward slashes.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Manifest {
    /// The file that the game starts in.
    pub world: String,
    /// What names the game's settings and saves, unless the program has a title. It may be empty.
    pub title: String,
    /// The folders that assets are looked for in, best first.
    pub assets: Vec<String>,
    /// The [`fingerprint`](super::fingerprint) of the folder that was packed, by which absolute paths are followed.
    pub origin: u32,
}

impl Manifest {
    /// Reads one. An error names the file.
    pub fn read(bytes: &[u8]) -> Result<Manifest> {
        let read = || {
            let file = Document::parse(&decode_text(bytes)?)?;
            let (format, at) = file.format()?.ok_or_else(|| Error::new("add the line `format = 1`"))?;
            if format > FORMAT {
                return Err(file.error(at, format!("this has format {format}, so it needs a newer player")));
            }
            let keys = ["format", "world", "title", "assets", "origin"];
            let fields = file.known_fields(file.root(), &keys, "a pack has no key")?;
            let text = |node: &Node| {
                node.as_text().map(str::to_owned).ok_or_else(|| file.error(node.span.start, "this must be in quotes"))
            };
            let folders = |node: &Node| match node.as_text() {
                Some(only) => Ok(vec![only.to_owned()]),
                None => node.children.iter().map(text).collect(),
            };
            Ok(Manifest {
                world: text(fields[1].ok_or_else(|| Error::new("name the world, as in `world = \"cave.toml\"`"))?)?,
                title: fields[2].map_or(Ok(String::new()), text)?,
                assets: fields[3].map_or(Ok(Vec::new()), folders)?,
                origin: fields[4].map_or(Ok(0), |node| file.whole(node, "origin", 0..=u32::MAX))?,
            })
        };
        read().map_err(|error: Error| error.in_file(MANIFEST))
    }

    /// The text of its file.
    pub fn text(&self) -> String {
        let (world, title) = (spell::text(&self.world), spell::text(&self.title));
        let assets = Vec::from_iter(self.assets.iter().map(|folder| spell::text(folder))).join(", ");
        format!("format = {FORMAT}\nworld = {world}\ntitle = {title}\nassets = [{assets}]\norigin = {}\n", self.origin)
    }
}
