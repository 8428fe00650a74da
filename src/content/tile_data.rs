//! What a map says of its tiles, for a game to ask.

use crate::base::{Value, Vec2};
use crate::draw::Grid;
use serde::{Deserialize, Serialize};

/// The class and the properties of a tile, as [`World::tile_at`](crate::World::tile_at) gives them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct TileData {
    /// The name of its layer, or an empty text.
    pub layer: String,
    /// Its class, or an empty text.
    pub class: String,
    /// Its properties, in the file's order.
    pub properties: Vec<(String, Value)>,
}

impl TileData {
    /// The property called `name`.
    pub fn property(&self, name: &str) -> Option<&Value> {
        self.properties.iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }
}

/// That of all the tiles of a screen which have any. Saves store it, so any value of it must be safe to ask.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct TileTable {
    kinds: Vec<TileData>,
    /// From the bottom up. A cell has 0, or else one more than an index into `kinds`.
    layers: Vec<Grid>,
}

impl TileTable {
    /// The number for cells that have `class` and `properties` in `layer`, which is 0 if that says nothing.
    pub fn add(&mut self, layer: &str, class: &str, properties: Vec<(String, Value)>) -> u32 {
        if class.is_empty() && properties.is_empty() {
            return 0;
        }
        self.kinds.push(TileData { layer: layer.to_owned(), class: class.to_owned(), properties });
        self.kinds.len() as u32
    }

    /// Adds a layer of such `numbers` on top, unless all are 0. Its first cell begins at `origin`.
    pub fn add_layer(&mut self, origin: Vec2, cell: Vec2, columns: u32, numbers: &[u32]) {
        self.layers.extend(Grid::of(origin, cell, columns, numbers));
    }

    /// What its tiles say, in the order of their numbers.
    pub fn kinds(&self) -> &[TileData] {
        &self.kinds
    }

    /// Its layers, with one of `numbers` in place of each of its kinds. Those that are then all 0 are left out.
    pub fn renumbered(&self, numbers: &[u32]) -> Vec<Grid> {
        let renumber = |layer: &Grid| {
            let cells =
                (0..layer.rows()).flat_map(|row| (0..layer.columns).map(move |column| layer.number(column, row)));
            let new = |old: u32| old.checked_sub(1).and_then(|index| numbers.get(index as usize)).copied().unwrap_or(0);
            Grid::of(layer.origin, layer.cell, layer.columns, &Vec::from_iter(cells.map(new)))
        };
        self.layers.iter().filter_map(renumber).collect()
    }

    /// What there is at `point`, from the top down.
    pub fn at(&self, point: Vec2) -> impl Iterator<Item = &TileData> {
        self.layers
            .iter()
            .rev()
            .filter_map(move |layer| self.kinds.get((layer.number_at(point)? as usize).checked_sub(1)?))
    }
}
