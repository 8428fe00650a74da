//! A tile layer becomes a grid of scenery, and walls.

use super::super::habits::Mark;
use super::super::import::{Cover, Draft, Footprint, Shape, says_above};
use super::Importer;
use super::cells::Block;
use super::layers::MapLayer;
use super::map::Map;
use super::properties;
use super::tileset::{TileRef, Tilesets};
use crate::base::{Rect, Result, Vec2};
use crate::draw::Content;
use crate::space::Ground;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

/// How the check speaks of the walls that tiles' own shapes make.
pub(super) const SHAPES_MARK: &str = "the collision shapes of tiles";

/// A layer with more tiles than this marks neither the start nor a door, whatever it is called.
const MOST_MARKING_TILES: usize = 64;

/// What one global id comes to in one layer.
#[derive(Default)]
struct Cell {
    /// Its look, or 0.
    number: u32,
    /// The number of its class and properties, or 0.
    data: u32,
    walls: Option<(Cover, Footprint)>,
    /// Whether the tile says that it is drawn over the player.
    is_above: bool,
}

impl Importer<'_, '_> {
    /// Adds `layer`, whose cells are in `blocks`. What lies off the screen is left out.
    pub fn add_tile_layer(&mut self, map: &mut Map, layer: &MapLayer, blocks: &[Block]) -> Result<()> {
        let (grid, corner) = (map.draft.grid.map(|side| side as i32), map.corner);
        let ends = |i: usize| {
            let (starts, ends) = (blocks.iter().map(|b| b.at[i]), blocks.iter().map(|b| b.at[i] + b.size[i] as i32));
            [starts.min(), ends.max()].map(|end| end.map_or(0, |end| (end - corner[i]).clamp(0, grid[i])))
        };
        let ([left, right], [top, bottom]) = (ends(0), ends(1));
        let (columns, rows) = ((right - left) as usize, (bottom - top) as usize);
        // The gaps between chunks take room too.
        self.reader.tiles.spend((columns * rows).saturating_sub(blocks.iter().map(Block::len).sum()) as u64)?;
        let (mut numbers, mut shown) = (vec![0; columns * rows], 0);
        let (mut raised, mut used, mut runs, side) = (Vec::new(), 0, Vec::new(), map.draft.tile_size);
        let mut data = Vec::new();
        let mut cells: BTreeMap<u32, Cell> = BTreeMap::new();
        for block in blocks {
            let decoded = block.decode()?;
            let lines = (block.at[1] - corner[1]..).zip(decoded.chunks(block.size[0].max(1) as usize));
            for (row, line) in lines.filter(|(row, _)| (top..bottom).contains(row)) {
                let mut next = block.at[0] - corner[0];
                for same in line.chunk_by(|a, b| a == b) {
                    let run = next.max(left)..(next + same.len() as i32).min(right);
                    next += same.len() as i32;
                    let area = Rect::new(Vec2::new(run.start as f32 * side.x, row as f32 * side.y), side);
                    let cell = match cells.entry(same[0]) {
                        Entry::Occupied(known) => known.into_mut(),
                        Entry::Vacant(new) => {
                            if let Some(tile) = map.tilesets.tile(same[0]).as_ref().and_then(TileRef::details) {
                                map.draft.mark_start_tile(&self.reader.rules, area, &[&tile.class], &tile.properties);
                            }
                            new.insert(self.read_cell(map, layer, same[0])?)
                        }
                    };
                    if same[0] & Tilesets::ID_BITS != 0 {
                        used += run.len();
                        let size = Vec2::new(run.len() as f32 * side.x, side.y);
                        runs.extend((used <= MOST_MARKING_TILES && !run.is_empty()).then_some(Rect { size, ..area }));
                    }
                    if cell.data != 0 && !run.is_empty() {
                        data.resize(columns * rows, 0);
                        data[(row - top) as usize * columns + (run.start - left) as usize..][..run.len()]
                            .fill(cell.data);
                    }
                    for column in run.take_while(|_| cell.number != 0 || cell.walls.is_some()) {
                        raised.resize(if cell.is_above { columns * rows } else { raised.len() }, 0);
                        let numbers = if cell.is_above { &mut raised } else { &mut numbers };
                        numbers[(row - top) as usize * columns + (column - left) as usize] = cell.number;
                        map.draft.signs.painted[(row * grid[0] + column) as usize] |= cell.number != 0;
                        shown += 1;
                        if let Some((cover, walls)) = &cell.walls {
                            map.draft.maker(*cover).lay(
                                walls,
                                [column, row],
                                Ground::Wall,
                                &mut self.reader.shape_cells,
                            )?;
                        }
                    }
                }
            }
        }
        let tile = map.draft.tile_size;
        let origin = layer.traits.drawn_offset() + Vec2::new(left as f32 * tile.x, top as f32 * tile.y);
        map.draft.tile_data.add_layer(origin, tile, columns as u32, &data);
        let above = map.draft.is_overhead(&self.reader.rules, layer.traits.above, shown);
        for (numbers, above) in [(numbers, above), (raised, true)].into_iter().filter(|it| !it.0.is_empty()) {
            let content = Content::grid(&map.draft.layout, origin, tile, columns as u32, &numbers);
            if let Some(Content::Grid(mut grid)) = content {
                (grid.from_right, grid.from_bottom) = (map.order.starts_with("left"), map.order.ends_with("up"));
                map.draft.add_layer(layer.traits.layer(Content::Grid(grid), above), layer.name, layer.traits.sorted);
            }
        }
        map.draft.note_layer(layer.name, used, layer.traits.hidden);
        if used <= MOST_MARKING_TILES && self.reader.rules.habits() {
            map.draft.add_marking_layer(self.reader, layer.name, &runs, &properties::read(layer.node)?)?;
        }
        Ok(())
    }

    fn read_cell(&mut self, map: &mut Map, layer: &MapLayer, gid: u32) -> Result<Cell> {
        self.reader.copies.spend(2 * size_of::<Cell>() as u64)?;
        if gid & Tilesets::ID_BITS == 0 {
            return Ok(Cell::default());
        }
        let (tile, cell) = (map.tilesets.tile(gid), Rect::new(Vec2::ZERO, map.draft.tile_size));
        let area = tile.as_ref().map_or(cell, |tile| area_of(tile, cell));
        let number = match &tile {
            _ if layer.traits.hidden => 0,
            Some(tile) if self.is_guide(layer, tile) => 0,
            Some(tile) => self.number_of(map, tile, area, 1.0)?,
            None => {
                map.draft.warn(self.reader, None, "some tiles are of no tileset, so they are not drawn");
                0
            }
        };
        let data = match tile.as_ref().and_then(TileRef::details) {
            Some(it) => map.draft.add_tile_data(self.reader, layer.name, &it.class, it.properties.clone())?,
            None => 0,
        };
        let (rules, properties) =
            (&self.reader.rules, tile.as_ref().and_then(TileRef::details).map(|it| &it.properties));
        let is_high = properties.and_then(|it| rules.of(Mark::AboveTile).number(it)).is_some_and(|height| height > 0.0);
        let is_above = properties.and_then(|it| says_above(rules, it)).unwrap_or(is_high);
        let Some((cover, mark)) = self.wall_mark(layer, tile.as_ref()) else {
            return Ok(Cell { number, data, walls: None, is_above });
        };
        map.draft.mark(cover, mark);
        let shaped = tile.filter(|tile| self.has_shapes(tile) && cover != Cover::Floor);
        let shapes = shaped.map_or(vec![Shape::rect(cell)], |tile| tile.shapes(area));
        let shapes: Vec<Shape> = shapes.iter().map(|shape| shape.map(|point| point + layer.traits.offset)).collect();
        let walls = Some((cover, map.draft.walls.footprint(&shapes, &mut self.reader.shape_cells)?));
        Ok(Cell { number, data, walls, is_above })
    }

    /// What marks `tile` as a wall or as the floor in `layer`, if anything does.
    fn wall_mark(&self, layer: &MapLayer, tile: Option<&TileRef>) -> Option<(Cover, String)> {
        let own =
            tile.and_then(TileRef::details).and_then(|t| Draft::own_wall_mark(self.reader, &[&t.class], &t.properties));
        let own = own.unwrap_or_else(|| self.has_shapes(tile?).then(|| SHAPES_MARK.to_owned()));
        match layer.traits.walls.clone() {
            Some(Some((Cover::Picture, mark))) if own.is_some() => Some((Cover::Walls, mark)),
            Some(Some((Cover::Floor, _))) | None if own.is_some() => Some(Cover::Walls).zip(own),
            whole => whole.flatten(),
        }
    }

    /// Whether `tile` is in `layer` only to show the map's maker where the walls are.
    fn is_guide(&self, layer: &MapLayer, tile: &TileRef) -> bool {
        let rules = &self.reader.rules;
        !rules.shows_guides
            && matches!(layer.traits.walls, Some(Some(_)))
            && rules.of(Mark::GuideTileset).has(&tile.set.name)
    }

    /// Whether `tile` has collision shapes that count.
    pub fn has_shapes(&self, tile: &TileRef) -> bool {
        self.reader.rules.tile_shapes && tile.details().is_some_and(|details| !details.shapes.is_empty())
    }
}

/// Where `tile` is drawn from its `cell`. One of another size stands on the cell's bottom left corner.
fn area_of(tile: &TileRef, cell: Rect) -> Rect {
    let size = if tile.flips.diagonal { Vec2::new(tile.size().y, tile.size().x) } else { tile.size() };
    tile.area_in(if tile.set.fits_grid { cell } else { Rect::new(Vec2::new(0.0, cell.size.y - size.y), size) })
}
