//! The `[tilesets]` table: images that are cut into tiles.

use super::super::limits;
use super::source::Source;
use crate::base::Result;
use crate::draw::PictureFile;
use crate::formats::toml::Node;

/// An image that is cut into tiles.
pub(super) struct Tileset<'t> {
    pub name: &'t str,
    pub picture: PictureFile,
    /// The width and height of a tile, in the image's pixels.
    pub tile: [u32; 2],
    margin: u32,
    pub spacing: u32,
    /// Its columns and rows, if the image could be read.
    grid: Option<[u32; 2]>,
}

/// Reads the table. A tileset's tiles are `tile_size` pixels wide unless it says otherwise.
pub(super) fn read<'t>(source: &mut Source, table: Option<&'t Node>, tile_size: u32) -> Result<Vec<Tileset<'t>>> {
    let most = limits::TILE_SIDE.most as u32;
    let mut tilesets = Vec::new();
    for entry in source.entries(table).0 {
        let short = entry.as_text().is_some();
        let keys = ["image", "tile_size", "margin", "spacing"];
        let fields = source.table(Some(entry).filter(|_| !short), "a tileset", &keys);
        let image = if short { Some(entry) } else { fields.get("image") };
        if image.is_none() {
            source.error(entry.key_at, format!("the tileset {:?} needs an image = \"FILE.png\"", entry.key));
        }
        let (picture, size) = match image.zip(source.text(image)) {
            Some((field, name)) => {
                let (line, column) = source.document.place(field.span.start);
                source.reader.picture(source.path, name, |error| error.at(line, column))?
            }
            None => (PictureFile { path: String::new(), key: None }, None),
        };
        let tile = match fields.get("tile_size").and_then(Node::elements) {
            Some([width, height]) => [width, height].map(|side| source.whole(Some(side), 1..=most)),
            _ => [source.whole(fields.get("tile_size"), 1..=most); 2],
        };
        let tile = tile.map(|side| side.unwrap_or(tile_size));
        let [margin, spacing] = ["margin", "spacing"].map(|key| source.whole(fields.get(key), 0..=most).unwrap_or(0));
        let count = |side: u32, tile: u32| (side + spacing).saturating_sub(margin) / (tile + spacing);
        let grid = size.map(|size| [count(size[0], tile[0]), count(size[1], tile[1])]);
        tilesets.push(Tileset { name: &entry.key, picture, tile, margin, spacing, grid });
    }
    Ok(tilesets)
}

impl Tileset<'_> {
    /// The column and row of the tile whose pixels are `source`.
    pub fn place_of(&self, source: [u32; 4]) -> [i32; 2] {
        [0, 1].map(|axis| ((source[axis] - self.margin) / (self.tile[axis] + self.spacing)) as i32)
    }

    /// Whether it has a block of `size` tiles from the column and row `first`, as far as is known.
    pub fn holds(&self, first: [i32; 2], size: [u32; 2]) -> bool {
        let grid = self.grid.unwrap_or([u32::MAX; 2]);
        (0..2).all(|axis| u32::try_from(first[axis]).is_ok_and(|first| first + size[axis] <= grid[axis]))
    }

    /// The pixels of the tile that `field` gives by its number, or by its column and row. A block of `size` begins there.
    pub fn block(&self, source: &mut Source, field: &Node, size: [u32; 2]) -> Option<[u32; 4]> {
        const MOST: u32 = 1 << 18;
        let [columns, rows] = self.grid.unwrap_or([MOST; 2]);
        let (column, row) = match field.elements() {
            Some([column, row]) => (source.whole(Some(column), 0..=MOST)?, source.whole(Some(row), 0..=MOST)?),
            _ => source.whole(Some(field), 0..=MOST).map(|n| (n % columns.max(1), n / columns.max(1)))?,
        };
        if column >= columns || row >= rows {
            let message = format!(
                "the tileset {:?} has no such tile: it has {columns} columns and {rows} rows, which count from 0",
                self.name
            );
            source.error(field.span.start, message);
            return None;
        }
        if !self.holds([column as i32, row as i32], size) {
            let block = format!("{} x {} tiles from column {column} and row {row}", size[0], size[1]);
            let message = format!("{block} do not fit on the tileset {:?}, which is {columns} x {rows}", self.name);
            source.error(field.span.start, message);
            return None;
        }
        let [width, height] = self.tile;
        let start = |index: u32, side: u32| self.margin + index * (side + self.spacing);
        Some([start(column, width), start(row, height), width, height])
    }
}
