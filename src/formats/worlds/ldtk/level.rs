//! One level becomes one screen.

use super::super::import::Draft;
use super::super::json::{Json, PlacedTile};
use super::super::limits;
use super::{Importer, point, size};
use crate::base::{Color, Error, Result, Vec2};
use crate::draw::{Content, Layer, Parallax};
use std::path::Path;

/// A layer of a level.
pub(super) struct LevelLayer<'l> {
    pub json: &'l Json,
    pub name: &'l str,
    /// The side of a cell, in pixels.
    pub grid: u32,
    pub offset: Vec2,
    pub visible: bool,
}

impl<'l> LevelLayer<'l> {
    /// The layer in `json`, whose cells are `grid` pixels wide unless it says otherwise.
    fn new(json: &'l Json, grid: u32) -> Self {
        LevelLayer {
            json,
            name: json.get("__identifier").text().unwrap_or(""),
            grid: size(json, "__gridSize").unwrap_or(grid),
            offset: point(json, ["__pxTotalOffsetX", "__pxTotalOffsetY"]),
            visible: json.get("visible").flag() != Some(false),
        }
    }

    /// Its tiles: those painted by hand, and then those that rules placed.
    pub fn tiles(&self) -> impl Iterator<Item = &'l PlacedTile> + Clone {
        let list = |key: &str| if let Json::Tiles(tiles) = self.json.get(key) { &tiles[..] } else { &[] };
        list("gridTiles").iter().chain(list("autoLayerTiles"))
    }

    /// A layer of scenery that shows `content` as faintly as this one is.
    pub fn showing(&self, content: Content) -> Layer {
        let opacity = self.json.get("__opacity").number().unwrap_or(1.0);
        Layer { tint: Color::WHITE.faded(opacity as f32), ..Layer::new(content) }
    }
}

impl Importer<'_, '_, '_> {
    /// Reads `level`, from its own file if it has one. It will be the screen `index`, and be called `name`.
    pub fn read_level(&mut self, level: &Json, name: &str, index: usize) -> Result<Draft> {
        let in_level = |error: Error| Error::new(format!("in the level {name:?}, {}", error.message()));
        let Some(file) = level.get("externalRelPath").text().filter(|_| level.get("layerInstances").list().is_empty())
        else {
            return self.read_layers(self.path, level, name, index).map_err(in_level);
        };
        let path = self.reader.files.find(self.path, file);
        let text = self.reader.files.named_text(&path, "level file")?;
        let draft = Json::parse(&text).and_then(|level| self.read_layers(&path, &level, name, index).map_err(in_level));
        draft.map_err(|error| error.in_file(path))
    }

    fn read_layers(&mut self, path: &Path, level: &Json, name: &str, index: usize) -> Result<Draft> {
        // The file lists them from the top down.
        let layers = level.get("layerInstances").list().iter().rev();
        limits::LAYERS.check(layers.len() as u64)?;
        let layers: Vec<LevelLayer> = layers.map(|json| LevelLayer::new(json, self.grid)).collect();
        let with_walls = layers.iter().filter(|layer| self.has_wall_values(layer)).map(|layer| layer.grid).min();
        let tile = with_walls.or(layers.first().map(|layer| layer.grid)).unwrap_or(self.grid);
        let pixels = [size(level, "pxWid")?, size(level, "pxHei")?];
        let mut draft = Draft::new(self.reader, path, name, pixels.map(|side| side.div_ceil(tile)), [tile; 2])?;
        draft.size = Vec2::new(pixels[0] as f32, pixels[1] as f32);
        draft.layout.bounds.size = draft.size;
        level.get("iid").text().unwrap_or("").clone_into(&mut draft.signs.id);
        let main = layers.iter().map(|layer| (layer.tiles().count(), layer.grid)).max();
        draft.signs.drawn_tile = main.map_or(0.0, |(_, grid)| grid as f32);
        let fields = super::entities::fields_of(level);
        draft.read_start(&self.reader.rules, &fields);
        let background = level.get("__bgColor").text().and_then(Color::from_hex);
        draft.layout.background = background.map(|color| (color, draft.layout.bounds));
        draft.read_mood(self.reader, &fields);
        self.add_background_image(&mut draft, level)?;
        for layer in &layers {
            let first = draft.layout.layers.len();
            match layer.json.get("__type").text().unwrap_or("") {
                "Entities" => self.add_entities(&mut draft, layer, index)?,
                "IntGrid" => self
                    .add_int_grid(&mut draft, layer, with_walls.is_some())
                    .and_then(|()| self.add_tiles(&mut draft, layer))?,
                "Tiles" | "AutoLayer" => self.add_tiles(&mut draft, layer)?,
                other => {
                    let message = format!("the layer {:?} is left out, as its type {other:?} is unknown", layer.name);
                    draft.warn(self.reader, None, message);
                }
            }
            self.add_tile_data(&mut draft, layer)?;
            let parallax = self.parallax(&draft, layer);
            draft.layout.layers[first..].iter_mut().for_each(|added| added.parallax = parallax);
        }
        Ok(draft)
    }

    /// How `layer` scrolls on the screen of `draft`, unless it does so with the level.
    fn parallax(&mut self, draft: &Draft, layer: &LevelLayer) -> Option<Parallax> {
        let definition = self.definition("layers", layer.json.get("layerDefUid"));
        let factor = Some(point(definition, ["parallaxFactorX", "parallaxFactorY"])).filter(|&it| it != Vec2::ZERO)?;
        if definition.get("parallaxScaling").flag() != Some(false) && factor.x != 0.0 && layer.visible {
            let message =
                format!("the layer {:?} scrolls with parallax, but is not scaled by it as in LDtk", layer.name);
            self.reader.warn(self.path, message + "; turn its parallax scaling off there to see the same");
        }
        Some(Parallax { scroll: Vec2::splat(1.0) - factor, origin: Some(draft.size / 2.0), drift: Vec2::ZERO })
    }
}
