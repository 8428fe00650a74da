//! How much a world may hold. Each limit is tested before the memory or the time is spent.

use crate::base::{Error, Result};

/// The most that there may be of something.
#[derive(Clone, Copy)]
pub(crate) struct Limit {
    pub most: u64,
    what: &'static str,
}

pub(super) const FILE_BYTES: Limit = Limit { most: 64 << 20, what: "bytes in a file" };
pub(crate) const OWN_FILE_BYTES: Limit = Limit { most: 8 << 20, what: "bytes in a TOML world file" };
pub(super) const ALL_BYTES: Limit = Limit { most: 256 << 20, what: "bytes in all of a world's files" };
pub(super) const TOML_WORDS: Limit = Limit { most: 500_000, what: "words and marks, maps aside, in a TOML world file" };
pub(super) const XML_TAGS: Limit = Limit { most: 1_100_000, what: "tags in an XML file" };
pub(super) const XML_ATTRIBUTES: Limit = Limit { most: 1_100_000, what: "attributes in an XML file" };
pub(super) const JSON_VALUES: Limit = Limit { most: 1_000_000, what: "values, other than tiles, in a JSON file" };
pub(super) const NESTING: Limit = Limit { most: 64, what: "levels of nesting" };
pub(super) const INCLUDES: Limit = Limit { most: 8, what: "files that include one another" };
pub(super) const LAYERS: Limit = Limit { most: 1000, what: "layers on a screen" };
pub(super) const SCREENS: Limit = Limit { most: 4096, what: "screens" };
pub(super) const SCREEN_TILES: Limit = Limit { most: 2048 * 2048, what: "tiles on a screen" };
pub(super) const SCREEN_SIDE: Limit = Limit { most: 1 << 18, what: "pixels along a side of a screen" };
pub(super) const ALL_TILES: Limit = Limit { most: 32 << 20, what: "tiles in all of a world's layers" };
pub(super) const ALL_SCREEN_TILES: Limit = Limit { most: 16 << 20, what: "tiles on all of a world's screens" };
pub(super) const TILE_SIDE: Limit = Limit { most: 4096, what: "pixels along a side of a tile" };
pub(super) const PICTURES: Limit = Limit { most: 10_000, what: "images or tilesets" };
pub(super) const ROWS: Limit = Limit { most: 4096, what: "rows in [types] or in [items]" };
pub(super) const RENAMES: Limit = Limit { most: 4096, what: "names in [renamed]" };
pub(super) const WEATHERS: Limit = Limit { most: 64, what: "rows in [weathers]" };
pub(super) const OBJECTS: Limit = Limit { most: 100_000, what: "objects" };
pub(super) const COPIED_BYTES: Limit =
    Limit { most: 64 << 20, what: "bytes of names, properties, shapes and animations" };
pub(super) const SHAPE_CELLS: Limit = Limit { most: 32 << 20, what: "cells under collision shapes" };

impl Limit {
    /// Refuses a `count` that is past the limit.
    #[inline]
    pub fn check(self, count: u64) -> Result<()> {
        if count <= self.most { Ok(()) } else { Err(self.error()) }
    }

    /// What is said of a world that is past the limit.
    pub fn error(self) -> Error {
        Error::new(format!("too many {}: the limit is {}", self.what, self.most))
    }
}

/// What is left of a limit that holds for a whole world.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    limit: Limit,
    spent: u64,
}

impl Budget {
    /// All of `limit`.
    pub fn new(limit: Limit) -> Self {
        Budget { limit, spent: 0 }
    }

    /// Takes `count` more, or refuses.
    #[inline]
    pub fn spend(&mut self, count: u64) -> Result<()> {
        self.spent = self.spent.saturating_add(count);
        self.limit.check(self.spent)
    }
}

/// Refuses a screen that is empty or too large. `tile` is in pixels.
pub(super) fn check_screen(columns: u64, rows: u64, tile: [u32; 2]) -> Result<()> {
    if columns == 0 || rows == 0 || tile.contains(&0) {
        let [width, height] = tile;
        return Err(Error::new(format!("a screen of {columns} x {rows} tiles of {width} x {height} pixels is empty")));
    }
    let sized = |error: Error| Error::new(format!("{}, and this one is {columns} x {rows} tiles", error.message()));
    SCREEN_TILES.check(columns.saturating_mul(rows)).map_err(sized)?;
    TILE_SIDE.check(tile[0].max(tile[1]).into())?;
    SCREEN_SIDE.check((columns * u64::from(tile[0])).max(rows * u64::from(tile[1]))).map_err(sized)
}
