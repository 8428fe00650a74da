//! Copying, pasting, moving and deleting what is selected.

use crate::base::Result;
use crate::formats::worlds::writing::Brush;
use crate::formats::worlds::writing::Thing;
use crate::formats::worlds::writing::WorldText;
use crate::formats::worlds::writing::{Area, Cell, FLOOR, START};
use std::collections::BTreeMap;

/// What is selected on a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    /// One thing, by its index.
    Thing(usize),
    /// The tiles of every layer in an area, and the things on them.
    Area(Area),
}

/// A copy of a selection. Its cells count from its top left.
#[derive(Clone, Debug, PartialEq)]
pub struct Clip {
    /// Its columns and rows.
    pub size: Cell,
    /// For each layer, every kind of tile with the cells that have it.
    layers: Vec<Vec<(Brush, Vec<Cell>)>>,
    things: Vec<Thing>,
}

impl WorldText {
    /// The area that `selection` covers, and the things that belong to it.
    pub fn selected(&self, screen: &str, selection: Selection) -> Option<(Area, Vec<Thing>)> {
        match selection {
            Selection::Thing(index) => {
                self.thing(screen, index).map(|it| (Area::between(it.cell(), it.cell()), vec![it]))
            }
            Selection::Area(area) => Some((area, self.things_in(screen, area))),
        }
    }

    /// A copy of `selection`.
    pub fn copy(&self, screen: &str, selection: Selection) -> Option<Clip> {
        let (area, things) = self.selected(screen, selection)?;
        let back = area.first.map(|along| -along);
        let layer = |layer: usize| {
            let (grid, mut kinds) = (self.grid(screen, layer), BTreeMap::<&str, Vec<Cell>>::new());
            for (symbol, [x, y]) in area.cells().filter_map(|cell| Some((grid.get(cell)?, cell))) {
                kinds.entry(symbol).or_default().push([x + back[0], y + back[1]]);
            }
            kinds.into_iter().map(|(symbol, cells)| (self.brush(symbol), cells)).collect()
        };
        let count = if matches!(selection, Selection::Area(_)) { self.layers(screen).len() } else { 0 };
        let things = things.iter().map(|thing| thing.shifted(back)).collect();
        Some(Clip { size: area.size(), layers: (0..count).map(layer).collect(), things })
    }

    /// Puts `clip` down with its top left at `at`, without what would be off the screen. Gives what it became.
    pub fn paste(&mut self, screen: &str, clip: &Clip, at: Cell) -> Result<Selection> {
        self.paste_tiles(screen, clip, at)?;
        let (whole, mut last) = (Area::of_size(self.size(screen)), None);
        for thing in clip.things.iter().map(|thing| thing.shifted(at)).filter(|thing| whole.contains(thing.cell())) {
            last = Some(self.place(screen, &thing)?);
        }
        let area = Area::of_size(clip.size).moved_to(at);
        let area = Area::between(whole.nearest(area.first), whole.nearest(area.last));
        Ok(last.filter(|_| clip.layers.is_empty()).map_or(Selection::Area(area), Selection::Thing))
    }

    /// Takes away what is selected.
    pub fn delete(&mut self, screen: &str, selection: Selection) -> Result<()> {
        let Some((_, things)) = self.selected(screen, selection) else { return Ok(()) };
        self.remove_things(screen, &things)?;
        self.erase_tiles(screen, selection)
    }

    /// Moves what is selected `by` columns and rows, as far as it stays on the screen. Gives what it became.
    pub fn shift(&mut self, screen: &str, selection: Selection, by: Cell) -> Result<Selection> {
        let (Some((area, things)), Some(clip)) = (self.selected(screen, selection), self.copy(screen, selection))
        else {
            return Ok(selection);
        };
        let size = self.size(screen);
        let to = [0, 1].map(|axis| (area.first[axis] + by[axis]).min(size[axis] - clip.size[axis]).max(0));
        if to == area.first || by == [0, 0] {
            return Ok(selection);
        }
        let by = [0, 1].map(|axis| to[axis] - area.first[axis]);
        things.iter().try_for_each(|thing| self.move_thing(screen, &thing.shifted(by)))?;
        let Selection::Area(_) = selection else { return Ok(selection) };
        let before = self.clone();
        let mut ground = before.grid(screen, 0);
        let start = ground.start().filter(|&start| area.contains(start));
        start.into_iter().for_each(|start| ground.set(start, FLOOR));
        start.into_iter().for_each(|[x, y]| ground.set([x + by[0], y + by[1]], START));
        self.set_grid(screen, 0, &ground)?;
        self.erase_tiles(screen, selection)?;
        self.paste_tiles(screen, &clip, to)?;
        Ok(Selection::Area(area.moved_to(to)))
    }

    /// Empties every layer in a selected area.
    fn erase_tiles(&mut self, screen: &str, selection: Selection) -> Result<()> {
        let Selection::Area(area) = selection else { return Ok(()) };
        (0..self.layers(screen).len())
            .try_for_each(|layer| self.paint(screen, layer, area.cells(), &Brush::plain(FLOOR)))
    }

    /// Paints the tiles of `clip`, and adds the layers that they need.
    fn paste_tiles(&mut self, screen: &str, clip: &Clip, at: Cell) -> Result<()> {
        for (layer, kinds) in clip.layers.iter().enumerate() {
            while layer >= self.layers(screen).len() && kinds.iter().any(|(brush, _)| brush.symbol != FLOOR) {
                self.add_layer(screen)?;
            }
            let symbols = kinds.iter().map(|(brush, _)| self.symbol_for(brush)).collect::<Result<Vec<_>>>()?;
            let before = self.clone();
            let mut grid = before.grid(screen, layer);
            for (symbol, (_, cells)) in symbols.iter().zip(kinds) {
                for cell in cells.iter().map(|[x, y]| [x + at[0], y + at[1]]) {
                    if grid.get(cell) != Some(START) {
                        grid.set(cell, symbol);
                    }
                }
            }
            self.set_grid(screen, layer, &grid)?;
        }
        Ok(())
    }
}
