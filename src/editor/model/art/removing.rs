//! Taking tiles and tilesets out of a world, so that what is left can still be read.

use super::samples::named_by;
use crate::base::Result;
use crate::editor::model::{Area, Files, WorldText, spell};
use crate::formats::worlds::writing::{FLOOR, WALL};
use std::path::Path;

impl WorldText {
    /// The symbols of the tiles that are cut from `tileset`.
    pub fn tiles_of(&self, tileset: &str) -> Vec<String> {
        let entries = self.root().list(&["tiles"]).iter();
        entries.filter(|entry| self.tileset_of(&entry.key) == Some(tileset)).map(|entry| entry.key.clone()).collect()
    }

    /// The screens that would lose tiles if those with these `symbols` went.
    pub fn screens_with(&self, symbols: &[String]) -> Vec<String> {
        let has_one = |screen: &&str| self.map_texts(screen).iter().any(|map| own(symbols).any(|it| map.contains(it)));
        self.screen_names().into_iter().filter(has_one).map(str::to_owned).collect()
    }

    /// Takes out the tiles with these `symbols`, and leaves floor where they were. A built-in one is itself again.
    pub fn remove_tiles(&mut self, symbols: &[String]) -> Result<()> {
        let (before, is_gone) = (self.clone(), |symbol: &str| own(symbols).any(|it| it == symbol));
        for screen in before.screens_with(symbols) {
            for layer in 0..before.layers(&screen).len() {
                let mut grid = before.grid(&screen, layer);
                for cell in Area::of_size(grid.size()).cells() {
                    if grid.get(cell).is_some_and(is_gone) {
                        grid.set(cell, FLOOR);
                    }
                }
                self.set_grid(&screen, layer, &grid)?;
            }
        }
        for entry in before.root().list(&["tiles"]) {
            for field in ["under", "joins"].into_iter().filter_map(|key| entry.get(key)) {
                let (named, path) =
                    (named_by(&[(field.key.clone(), field.value())]), ["tiles", &entry.key, &field.key]);
                let kept = String::from_iter(named.iter().map(String::as_str).filter(|it| !is_gone(it)));
                if kept.is_empty() {
                    self.remove(&path)?;
                } else if kept != named.concat() {
                    self.set(&path, &spell::text(&kept))?;
                }
            }
        }
        symbols.iter().try_for_each(|symbol| self.remove(&["tiles", symbol]))
    }

    /// Takes out `tileset` and its tiles. Its picture goes too if that is in `assets/tilesets` and nothing else here has it.
    pub fn remove_tileset(&mut self, tileset: &str, files: &mut Files, folder: &Path, assets: &Path) -> Result<()> {
        let image = self.tilesets().into_iter().find(|set| set.name == tileset).map(|set| set.image);
        self.remove_tiles(&self.tiles_of(tileset))?;
        self.remove(&["tilesets", tileset])?;
        let unused =
            image.filter(|image| !self.text().contains(image)).and_then(|it| folder.join(it).canonicalize().ok());
        let shelf = assets.join("tilesets").canonicalize().ok();
        unused.filter(|file| file.parent() == shelf.as_deref()).map_or(Ok(()), |file| files.remove(&file))
    }
}

/// Those of `symbols` that mean nothing without a row of `[tiles]`.
fn own(symbols: &[String]) -> impl Iterator<Item = &str> {
    symbols.iter().map(String::as_str).filter(|symbol| ![FLOOR, WALL, "~"].contains(symbol))
}
