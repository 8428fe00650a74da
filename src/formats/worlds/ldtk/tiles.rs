//! The tiles of a layer, painted by hand or by rules. Several may share a cell, or lie off the grid.

use super::super::habits::Mark;
use super::super::import::{Cover, Draft};
use super::super::json::{Json, PlacedTile};
use super::int_grid::Squares;
use super::level::LevelLayer;
use super::{Importer, number, size};
use crate::base::{Color, Rect, Result, Vec2};
use crate::draw::{Art, Content, Flips, Layer, Stamp, Tile};
use crate::space::Ground;
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

/// A layer that stacks more tiles than this in a cell is kept as loose tiles.
const DEEPEST_STACK: usize = 4;

impl Importer<'_, '_, '_> {
    /// Adds the tiles of `layer`, and the walls among them.
    pub fn add_tiles(&mut self, draft: &mut Draft, layer: &LevelLayer) -> Result<()> {
        let is_own = layer.json.get("__type").text() != Some("IntGrid");
        draft.note_layer(layer.name, if is_own { layer.tiles().count() } else { 0 }, !layer.visible);
        if layer.tiles().next().is_none() {
            return Ok(());
        }
        self.reader.tiles.spend(layer.tiles().count() as u64)?;
        let tileset = self.definition("tilesets", layer.json.get("__tilesetDefUid"));
        let side = size(tileset, "tileGridSize").unwrap_or(layer.grid);
        self.add_tile_walls(draft, layer, tileset, side, layer.tiles())?;
        if !layer.visible {
            return Ok(());
        }
        let Some(name) = tileset.get("relPath").text().or(layer.json.get("__tilesetRelPath").text()) else {
            let message = format!("the layer {:?} is not drawn, as its tileset has no image", layer.name);
            self.reader.warn(self.path, message);
            return Ok(());
        };
        let picture = self.picture(draft, name)?;
        let (mut known, mut stamps) = (BTreeMap::new(), Vec::new());
        for tile in layer.tiles() {
            let tint = Color::WHITE.faded(tile.a.unwrap_or(1.0));
            let number = match known.entry((tile.src, tile.f & 3, tint.a)) {
                Entry::Occupied(entry) => *entry.get(),
                Entry::Vacant(entry) => {
                    let art = Art::still(picture, [tile.src[0], tile.src[1], side, side]);
                    let flips = Flips { x: tile.f & 1 != 0, y: tile.f & 2 != 0, diagonal: false };
                    let area = Rect::new(Vec2::ZERO, Vec2::splat(side as f32));
                    *entry.insert(draft.add_tile(self.reader, Tile { flips, tint, ..Tile::new(art, area) })?)
                }
            };
            stamps.push(Stamp::new(number, layer.offset + position(tile)));
        }
        let above =
            draft.is_overhead(&self.reader.rules, self.reader.rules.of(Mark::AboveLayer).has(layer.name), stamps.len());
        let grids = if side == layer.grid { stack(draft, layer, &stamps) } else { None };
        let contents = grids.unwrap_or_else(|| Content::loose(&draft.layout, &stamps).into_iter().collect());
        draft.layout.layers.extend(contents.into_iter().map(|content| Layer { above, ..layer.showing(content) }));
        Ok(())
    }

    /// Makes walls of all `tiles` if their layer is a wall layer, and else of those that `tileset` tags as walls.
    fn add_tile_walls<'t>(
        &mut self,
        draft: &mut Draft,
        layer: &LevelLayer,
        tileset: &Json,
        side: u32,
        tiles: impl Iterator<Item = &'t PlacedTile>,
    ) -> Result<()> {
        let rules = self.reader.rules.clone();
        // The tiles that rules paint only dress an IntGrid, whose values say where the walls are.
        let is_painted = layer.json.get("__type").text() == Some("Tiles");
        let whole = Draft::layer_mark(&rules, &[layer.name]).filter(|_| {
            is_painted
                || rules.habits()
                    && rules.of(Mark::WallLayer).is_chosen
                    && layer.json.get("__type").text() == Some("AutoLayer")
        });
        let (all, cover) = (whole.is_some(), whole.as_ref().map_or(Cover::Walls, |it| it.0));
        let mut tagged: BTreeMap<u64, &str> = BTreeMap::new();
        for tag in tileset.get("enumTags").list() {
            let (name, ids) = (tag.get("enumValueId").text().unwrap_or(""), tag.get("tileIds").list());
            let ids = if rules.of(Mark::WallValue).has(name) { ids } else { &[] };
            self.reader.shape_cells.spend(16 * (1 + ids.len() as u64))?;
            tagged.extend(ids.iter().map(|id| (number(id) as u64, name)));
        }
        let [padding, spacing, columns] = ["padding", "spacing", "__cWid"].map(|key| number(tileset.get(key)) as u64);
        let index = |pixels: u32| u64::from(pixels).saturating_sub(padding) / (u64::from(side) + spacing);
        let (mut squares, mut tags) = (Squares::default(), BTreeSet::new());
        for tile in tiles.take_while(|_| all || !tagged.is_empty()) {
            let tag = tagged.get(&(index(tile.src[1]) * columns + index(tile.src[0]))).filter(|_| !all);
            if all || tag.is_some() {
                tags.insert(tag);
                let square = Rect::new(layer.offset + position(tile), Vec2::splat(side as f32));
                squares.lay(self.reader, draft, square, (cover, Ground::Wall))?;
            }
        }
        for tag in tags {
            draft.mark(cover, tag.map_or(format!("the layer {:?}", layer.name), |tag| format!("tiles tagged {tag:?}")));
        }
        Ok(())
    }
}

fn position(tile: &PlacedTile) -> Vec2 {
    Vec2::new(tile.px[0] as f32, tile.px[1] as f32)
}

/// `stamps` as grids, one over the other, if they all lie on the layer's grid and are many enough to fill it well.
fn stack(draft: &Draft, layer: &LevelLayer, stamps: &[Stamp]) -> Option<Vec<Content>> {
    let cell = Vec2::splat(layer.grid as f32);
    let (columns, rows) = ((draft.size.x / cell.x).ceil(), (draft.size.y / cell.y).ceil());
    let cells = Some(columns * rows).filter(|&cells| cells <= 16.0 * stamps.len() as f32)? as usize;
    let mut grids: Vec<Vec<u32>> = Vec::new();
    for stamp in stamps {
        let Vec2 { x, y } = (stamp.at - layer.offset) / cell.x;
        if x.fract() != 0.0 || y.fract() != 0.0 || !(0.0..columns).contains(&x) || !(0.0..rows).contains(&y) {
            return None;
        }
        let index = Some(y as usize * columns as usize + x as usize).filter(|&index| index < cells)?;
        let depth = grids.iter().take_while(|grid| grid[index] != 0).count();
        if depth == grids.len() {
            grids.push((depth < DEEPEST_STACK).then(|| vec![0; cells])?);
        }
        grids[depth][index] = stamp.tile;
    }
    grids.iter().map(|grid| Content::grid(&draft.layout, layer.offset, cell, columns as u32, grid)).collect()
}
