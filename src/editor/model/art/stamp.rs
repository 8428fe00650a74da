//! Painting with several tiles at once.

use super::Patch;
use crate::base::{Error, Result};
use crate::editor::model::{Area, Brush, Cell, WorldText};
use crate::formats::worlds::writing::START;
use std::collections::BTreeMap;

/// The most tiles in a stamp, since each becomes a line of the file.
const MOST_TILES: usize = 400;

/// A rectangle of a tileset, to paint with.
#[derive(Clone, Debug, PartialEq)]
pub struct Stamp {
    pub tileset: String,
    pub area: Area,
    /// Row by row. An empty tile leaves what it is put on.
    brushes: Vec<Option<Brush>>,
}

impl Stamp {
    /// The tiles in `area` of `tileset` that `show` anything. They are walls if `solid`, or if `world` marks them so.
    pub fn new(
        world: &WorldText,
        tileset: &str,
        area: Area,
        solid: bool,
        show: impl Fn(Cell) -> bool,
    ) -> Result<Stamp> {
        let count = area.cells().count();
        if count > MOST_TILES {
            return Err(Error::new(format!(
                "that is {count} tiles, but a stamp can have {MOST_TILES}; drag over fewer"
            )));
        }
        let marked = world.patches(tileset, None);
        let brush = |cell: Cell| {
            let is_it = |patch: &&Patch| patch.is_plain && patch.areas[0].first == cell && (patch.solid || !solid);
            let fresh = || Brush::of_tileset(tileset, cell.map(|it| it as u32), solid);
            let own = marked.iter().filter(is_it).max_by_key(|patch| patch.solid);
            (count == 1 || show(cell)).then(|| own.map_or_else(fresh, |patch| world.brush(&patch.symbol)))
        };
        Ok(Stamp { tileset: tileset.to_owned(), area, brushes: area.cells().map(brush).collect() })
    }

    /// Its brush, if it is one tile.
    pub fn single(&self) -> Option<&Brush> {
        self.brushes.first()?.as_ref().filter(|_| self.brushes.len() == 1)
    }

    /// The whole copy of it that covers `cell`, when copies lie side by side from `origin`.
    pub fn copy_at(&self, origin: Cell, cell: Cell) -> Area {
        let size = self.area.size();
        self.area.moved_to([0, 1].map(|axis| cell[axis] - (cell[axis] - origin[axis]).rem_euclid(size[axis])))
    }

    /// Paints `cells` of a layer with copies that lie side by side from `origin`.
    pub fn paint(
        &self,
        world: &mut WorldText,
        (screen, layer): (&str, usize),
        origin: Cell,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Result<()> {
        let (before, size) = (world.clone(), self.area.size());
        let (mut grid, mut parts) = (before.grid(screen, layer), BTreeMap::<i32, Vec<Cell>>::new());
        for cell in cells.into_iter().filter(|&cell| grid.get(cell).is_some_and(|old| old != START)) {
            let [x, y] = [0, 1].map(|axis| (cell[axis] - origin[axis]).rem_euclid(size[axis]));
            parts.entry(y * size[0] + x).or_default().push(cell);
        }
        let parts = parts.into_iter().filter_map(|(at, cells)| Some((self.brushes[at as usize].as_ref()?, cells)));
        let (brushes, parts): (Vec<&Brush>, Vec<Vec<Cell>>) = parts.unzip();
        let symbols = world.symbols_for(&brushes)?;
        for (symbol, cells) in symbols.iter().zip(parts) {
            cells.into_iter().for_each(|cell| grid.set(cell, symbol));
        }
        world.set_grid(screen, layer, &grid)
    }
}
