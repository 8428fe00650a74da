//! Changing a world's file: its screens, maps, tiles, things and links.

mod grid;
mod legend;
mod links;
mod maps;
mod screens;
mod things;

pub use grid::{Area, Cell, FLOOR, Grid, START, WALL, line};
pub use legend::{Brush, Tileset, free_symbols};
pub(crate) use links::arrange;
pub use maps::LayerInfo;
pub use screens::{LONGEST_SIDE, PREAMBLE, ROOM};
pub use things::Thing;

use crate::base::{Result, capitalised};
use crate::formats::toml::Document;
use std::ops::{Deref, DerefMut};

/// The text of a world. Every change leaves the bytes that it is not about as they are.
#[derive(Clone, Debug)]
pub struct WorldText(Document);

impl WorldText {
    /// `text`, if it is valid TOML.
    pub fn new(text: &str) -> Result<WorldText> {
        Document::parse(text).map(WorldText)
    }
}

impl Deref for WorldText {
    type Target = Document;

    fn deref(&self) -> &Document {
        &self.0
    }
}

impl DerefMut for WorldText {
    fn deref_mut(&mut self) -> &mut Document {
        &mut self.0
    }
}

/// A name such as `boss_key`, as people write it.
pub fn title(name: &str) -> String {
    capitalised(name.replace('_', " "))
}

/// `stem`, with a number after it if that is `taken`.
pub fn free_name(stem: &str, taken: impl Fn(&str) -> bool) -> String {
    let mut names = [stem.to_owned()].into_iter().chain((2..=u32::MAX).map(|number| format!("{stem}_{number}")));
    names.find(|name| !taken(name)).unwrap_or_default()
}
