//! What a game can ask of a layer's cells: an IntGrid's values, and its tiles' enum tags and custom data.

use super::super::import::Draft;
use super::super::json::Json;
use super::level::LevelLayer;
use super::{Importer, number};
use crate::base::quick_map::QuickMap;
use crate::base::{Result, Value, Vec2};

impl Importer<'_, '_, '_> {
    /// Adds what `layer` says of its cells. Its size has been checked if it is an IntGrid.
    pub fn add_tile_data(&mut self, draft: &mut Draft, layer: &LevelLayer) -> Result<()> {
        let (cell, columns) = (Vec2::splat(layer.grid as f32), number(layer.json.get("__cWid")) as u32);
        let tiles = self.tagged_tiles(draft, layer)?;
        draft.tile_data.add_layer(layer.offset, cell, (draft.size.x / cell.x).ceil() as u32, &tiles);
        let values = self.grid_values(draft, layer)?;
        draft.tile_data.add_layer(layer.offset, cell, columns, &values);
        Ok(())
    }

    /// For each cell of an IntGrid, the number of its value's data: its name as the class, and its `value`.
    fn grid_values(&mut self, draft: &mut Draft, layer: &LevelLayer) -> Result<Vec<u32>> {
        let Json::Numbers(cells) = layer.json.get("intGridCsv") else { return Ok(Vec::new()) };
        let values = self.definition("layers", layer.json.get("layerDefUid")).get("intGridValues").list();
        let mut numbers = QuickMap::<u64, u32>::default();
        for (json, place) in values.iter().zip(1..) {
            let (value, name) =
                (json.get("value").number().map_or(place, |it| it as u32), json.get("identifier").text());
            let properties = vec![("value".to_owned(), Value::Int(value.into()))];
            numbers.insert(
                u64::from(value),
                draft.add_tile_data(self.reader, layer.name, name.unwrap_or(""), properties)?,
            );
        }
        Ok(cells.iter().map(|&value| numbers.get(&u64::from(value)).copied().unwrap_or(0)).collect())
    }

    /// For each cell, the number of the data of its top tile that has any: its first tag as the class, a true
    /// property for each tag, and its custom `data`.
    fn tagged_tiles(&mut self, draft: &mut Draft, layer: &LevelLayer) -> Result<Vec<u32>> {
        let tileset = self.definition("tilesets", layer.json.get("__tilesetDefUid"));
        let mut said = QuickMap::<u64, (Vec<(String, Value)>, u32)>::default();
        for tag in tileset.get("enumTags").list() {
            let (name, ids) = (tag.get("enumValueId").text().unwrap_or(""), tag.get("tileIds").list());
            self.reader.shape_cells.spend((1 + ids.len() as u64) * (1 + name.len() as u64 / 16))?;
            ids.iter()
                .for_each(|id| said.entry(number(id) as u64).or_default().0.push((name.to_owned(), Value::Bool(true))));
        }
        for custom in tileset.get("customData").list() {
            let text = custom.get("data").text().unwrap_or("");
            self.reader.shape_cells.spend(1 + text.len() as u64 / 16)?;
            said.entry(number(custom.get("tileId")) as u64)
                .or_default()
                .0
                .push(("data".to_owned(), Value::Text(text.to_owned())));
        }
        let [padding, spacing, across, side] =
            ["padding", "spacing", "__cWid", "tileGridSize"].map(|key| number(tileset.get(key)) as u64);
        let index = |pixels: u32| u64::from(pixels).saturating_sub(padding) / (side + spacing).max(1);
        let [columns, rows] = [draft.size.x, draft.size.y].map(|pixels| (pixels / layer.grid as f32).ceil() as usize);
        let mut cells = Vec::new();
        for tile in layer.tiles() {
            let Some((properties, data)) = said.get_mut(&(index(tile.src[1]) * across + index(tile.src[0]))) else {
                continue;
            };
            if *data == 0 {
                let class =
                    properties.first().filter(|(_, value)| *value == Value::Bool(true)).map(|(tag, _)| tag.clone());
                *data = draft.add_tile_data(
                    self.reader,
                    layer.name,
                    &class.unwrap_or_default(),
                    std::mem::take(properties),
                )?;
            }
            if cells.is_empty() {
                self.reader.tiles.spend((columns * rows) as u64)?;
                cells.resize(columns * rows, 0);
            }
            let [x, y] = tile
                .px
                .map(|pixels| (i64::from(pixels) + i64::from(layer.grid / 2)).div_euclid(layer.grid.into()) as usize);
            if x < columns && y < rows {
                cells[y * columns + x] = *data;
            }
        }
        Ok(cells)
    }
}
