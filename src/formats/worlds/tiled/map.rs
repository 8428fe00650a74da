//! One map becomes one screen.

use super::super::import::Draft;
use super::Importer;
use super::cells::{self, Block};
use super::element::Element;
use super::layers::{Kind, MapLayer, Traits};
use super::properties;
use super::tileset::{TileRef, Tilesets};
use crate::base::{Color, Rect, Result, Vec2};
use crate::draw::{Art, Content, Flips, Stamp, Tile};
use std::collections::BTreeMap;
use std::path::Path;

/// The side of the squares, in tiles, that an infinite map grows by.
const CHUNK: i32 = 16;

/// A map that is being read.
pub(super) struct Map {
    pub draft: Draft,
    pub tilesets: Tilesets,
    /// The column and row that Tiled gives the screen's top left tile. Only an infinite map's are not 0.
    pub corner: [i32; 2],
    /// The order in which overlapping tiles are drawn, such as `right-down`.
    pub order: String,
    /// The number of each look so far, by its tileset, id, flips, area and opacity.
    numbers: BTreeMap<(usize, u32, Flips, [u32; 5]), u32>,
}

impl Map {
    /// Where Tiled has the screen's top left, in pixels.
    pub fn origin(&self) -> Vec2 {
        Vec2::new(self.corner[0] as f32 * self.draft.tile_size.x, self.corner[1] as f32 * self.draft.tile_size.y)
    }
}

impl Traits {
    /// The offset in whole pixels, as Tiled draws it.
    pub fn drawn_offset(&self) -> Vec2 {
        Vec2::new((self.offset.x + 0.5).floor(), (self.offset.y + 0.5).floor())
    }
}

impl Importer<'_, '_> {
    /// Reads the map in `root`, which is the top of the file at `path`.
    pub fn read_map(&mut self, path: &Path, root: Element) -> Result<Map> {
        if let Some(other) = root.text("orientation").filter(|&orientation| orientation != "orthogonal") {
            return Err(root.error(format!("the map is {other}, and only orthogonal maps can be played")));
        }
        let infinite = root.flag("infinite") == Some(true);
        let (stated, tile) = (root.pair(["width", "height"])?, root.pair(["tilewidth", "tileheight"])?);
        let mut layers = Vec::new();
        self.flatten(path, root, &Traits::default(), 0, &mut layers)?;
        let mut blocks = Vec::new();
        for layer in &layers {
            let own = if layer.kind == Kind::Tiles { cells::blocks(layer.node, stated, infinite)? } else { Vec::new() };
            self.reader.tiles.spend(own.iter().map(|block| block.len() as u64).sum())?;
            blocks.push(own);
        }
        let used = if infinite { used_chunks(blocks.iter().flatten())? } else { None };
        let (corner, grid) = used.unwrap_or(([0, 0], stated.map(|side| side.max(infinite.into()))));
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let mut draft = Draft::new(self.reader, path, &name, grid, tile).map_err(|error| root.place(error))?;
        draft.signs.painted = vec![false; (grid[0] * grid[1]) as usize];
        draft.layout.background = root.color("backgroundcolor").map(|color| (color, draft.layout.bounds));
        draft.layout.bounds = with_offsets(draft.layout.bounds, &layers);
        let order = root.text("renderorder").unwrap_or("").to_owned();
        let tilesets = self.read_tilesets(path, root)?;
        let mut map = Map { draft, tilesets, corner, order, numbers: BTreeMap::new() };
        if self.reader.is_drawn_for_us {
            let own = self.with_defaults(root.text("class").unwrap_or(""), properties::read(root)?)?;
            map.draft.read_mood(self.reader, &properties::with_alpha_last(own));
        }
        map.draft.signs.origin = map.origin();
        if self.reader.rules.habits() {
            map.draft.read_start(&self.reader.rules, &properties::read(root)?);
        }
        let origin = Some(self.point(path, root, ["parallaxoriginx", "parallaxoriginy"]) - map.origin());
        layers.iter_mut().filter_map(|layer| layer.traits.parallax.as_mut()).for_each(|it| it.origin = origin);
        for (layer, blocks) in layers.iter().zip(&blocks) {
            // The user may choose it by its class or its group too.
            for name in layer.traits.names.iter().filter(|name| !name.is_empty()) {
                self.reader.copies.spend(64 + name.len() as u64)?;
                map.draft.note_layer(name, 0, false);
            }
            match layer.kind {
                Kind::Tiles => self.add_tile_layer(&mut map, layer, blocks),
                Kind::Objects => self.add_object_layer(&mut map, layer),
                Kind::Image => self.add_image_layer(&mut map, layer),
            }
            .map_err(|error| layer.node.place(error))?;
        }
        Ok(map)
    }

    /// The number that shows `tile` over `area` with `opacity`, or 0 if it has no pixels.
    pub fn number_of(&mut self, map: &mut Map, tile: &TileRef, area: Rect, opacity: f32) -> Result<u32> {
        let bits = [area.top_left.x, area.top_left.y, area.size.x, area.size.y, opacity].map(f32::to_bits);
        let key = (tile.set.serial, tile.id, tile.flips, bits);
        if let Some(&number) = map.numbers.get(&key) {
            return Ok(number);
        }
        let Some(art) = tile.art(&mut map.draft.layout) else {
            let message = format!("the tileset {:?} has no image for some tiles, so they are not drawn", tile.set.name);
            self.reader.copies.spend(message.len() as u64)?;
            map.draft.warn(self.reader, None, message);
            return Ok(0);
        };
        let (mut look, next) = (
            Tile { flips: tile.flips, tint: Color::WHITE.faded(opacity), ..Tile::new(art, area) },
            map.draft.layout.tiles.len() + 1,
        );
        map.draft.stances.add_tile(next as u32, &mut look, tile.details().map_or(&[], |details| &details.properties));
        let number = map.draft.add_tile(self.reader, look)?;
        map.numbers.insert(key, number);
        Ok(number)
    }

    fn add_image_layer(&mut self, map: &mut Map, layer: &MapLayer) -> Result<()> {
        let (path, node) = (map.draft.path.clone(), layer.node);
        let Some((file, size)) = self.image(&path, node)?.filter(|_| !layer.traits.hidden) else { return Ok(()) };
        let [width, height] = size.unwrap_or([64, 64]);
        // Before Tiled 0.15 an image layer had a position instead of an offset.
        let old = node.number("offsetx").map_or_else(|| self.point(&path, node, ["x", "y"]), |_| Vec2::ZERO);
        let area = Rect::new(layer.traits.drawn_offset() + old - map.origin(), Vec2::new(width as f32, height as f32));
        let art = Art::still(map.draft.layout.add_picture(&file), [0, 0, width, height]);
        let tile = map.draft.add_tile(self.reader, Tile::new(art, area))?;
        let content = match ["repeatx", "repeaty"].map(|key| node.flag(key) == Some(true)) {
            [false, false] => Content::loose(&map.draft.layout, &[Stamp::new(tile, Vec2::ZERO)]),
            [x, y] => Some(Content::Repeat { tile, x, y }),
        };
        map.draft.layout.layers.extend(content.map(|content| layer.traits.layer(content, layer.traits.above)));
        Ok(())
    }
}

/// The first column and row, and the size, of the chunks that hold any tile.
fn used_chunks<'b>(blocks: impl Iterator<Item = &'b Block<'b>>) -> Result<Option<([i32; 2], [u32; 2])>> {
    let (mut first, mut last) = ([i32::MAX; 2], [i32::MIN; 2]);
    for block in blocks {
        for (y, row) in block.decode()?.chunks(block.size[0].max(1) as usize).enumerate() {
            let used = |&gid: &u32| gid & Tilesets::ID_BITS != 0;
            for x in [row.iter().position(used), row.iter().rposition(used)].into_iter().flatten() {
                let chunk = [(block.at[0] + x as i32).div_euclid(CHUNK), (block.at[1] + y as i32).div_euclid(CHUNK)];
                first = [0, 1].map(|i| first[i].min(chunk[i]));
                last = [0, 1].map(|i| last[i].max(chunk[i]));
            }
        }
    }
    let size = || [0, 1].map(|i| ((last[i] - first[i] + 1) * CHUNK) as u32);
    Ok((first[0] <= last[0]).then(|| (first.map(|chunk| chunk * CHUNK), size())))
}

/// `bounds` with room for every layer's offset, as Tiled leaves in a picture of a map.
fn with_offsets(bounds: Rect, layers: &[MapLayer]) -> Rect {
    let offsets = || layers.iter().map(|layer| layer.traits.offset);
    let (least, most) = (offsets().fold(Vec2::ZERO, Vec2::min), offsets().fold(Vec2::ZERO, Vec2::max));
    let (before, after) = (Vec2::new(least.x.floor(), least.y.floor()), Vec2::new(most.x.ceil(), most.y.ceil()));
    Rect::new(bounds.top_left + before, bounds.size - before + after)
}
