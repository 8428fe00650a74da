//! Painting on a screen's layers. Layer 0 is the screen's own map.

use super::WorldText;
use super::grid::{Area, Cell, FLOOR, Grid, START};
use super::legend::Brush;
use crate::base::{Error, Result};
use crate::formats::toml::Form;
use crate::formats::toml::spell;

/// What a layer is like.
#[derive(Clone, Debug, PartialEq)]
pub struct LayerInfo {
    pub name: String,
    /// Whether it hides those who walk under it.
    pub above: bool,
}

/// Calls `act` with the path of `key` in a layer of `screen`.
fn with_path<T>(screen: &str, layer: usize, key: &str, act: impl FnOnce(&[&str]) -> T) -> T {
    match layer {
        0 => act(&["screens", screen, key]),
        _ => act(&["screens", screen, "layers", &(layer - 1).to_string(), key]),
    }
}

impl WorldText {
    /// The layers of `screen`, from the bottom up.
    pub fn layers(&self, screen: &str) -> Vec<LayerInfo> {
        let further = self.root().list(&["screens", screen, "layers"]).iter().enumerate().map(|(index, layer)| {
            let name = layer.text(&["name"]).map_or_else(|| format!("layer {}", index + 1), str::to_owned);
            LayerInfo { name, above: layer.is_true(&["above"]) }
        });
        [LayerInfo { name: "Ground".to_owned(), above: false }].into_iter().chain(further).collect()
    }

    /// The text of each layer's map. One that is missing is empty.
    pub fn map_texts(&self, screen: &str) -> Vec<&str> {
        let text = |layer| with_path(screen, layer, "map", |path| self.root().text(path)).unwrap_or_default();
        (0..=self.root().list(&["screens", screen, "layers"]).len()).map(text).collect()
    }

    /// The map of one layer.
    pub fn grid(&self, screen: &str, layer: usize) -> Grid<'_> {
        Grid::read(self.map_texts(screen).get(layer).unwrap_or(&""))
    }

    /// The columns and rows of `screen`.
    pub fn size(&self, screen: &str) -> Cell {
        self.grid(screen, 0).size()
    }

    /// Puts `grid` in the place of a layer's map.
    pub fn set_grid(&mut self, screen: &str, layer: usize, grid: &Grid) -> Result<()> {
        if *grid == self.grid(screen, layer) {
            return Ok(());
        }
        with_path(screen, layer, "map", |path| {
            let old = self.root().find(path).map(|node| &self.text()[node.span.clone()]);
            let spelt = grid.spell(old);
            self.set(path, &spelt)
        })
    }

    /// Paints `cells` of a layer. The player's start is not painted over.
    pub fn paint(
        &mut self,
        screen: &str,
        layer: usize,
        cells: impl IntoIterator<Item = Cell>,
        brush: &Brush,
    ) -> Result<()> {
        let before = self.clone();
        let mut grid = before.grid(screen, layer);
        let cells: Vec<Cell> =
            cells.into_iter().filter(|&cell| grid.get(cell).is_some_and(|old| old != START)).collect();
        if cells.is_empty() {
            return Ok(());
        }
        let symbol = self.symbol_for(brush)?;
        cells.into_iter().for_each(|cell| grid.set(cell, &symbol));
        self.set_grid(screen, layer, &grid)
    }

    /// Paints the tiles that join `seed` and are like it.
    pub fn fill(&mut self, screen: &str, layer: usize, seed: Cell, brush: &Brush) -> Result<()> {
        let region = self.grid(screen, layer).region(seed);
        self.paint(screen, layer, region, brush)
    }

    /// The topmost tile in `cell` among the layers that are `shown`, and its layer.
    pub fn pick(&self, screen: &str, cell: Cell, shown: impl Fn(&usize) -> bool) -> Option<(usize, Brush)> {
        let found = |layer| self.grid(screen, layer).get(cell).filter(|&symbol| layer == 0 || symbol != FLOOR);
        (0..self.layers(screen).len()).rev().filter(shown).find_map(|layer| Some((layer, self.brush(found(layer)?))))
    }

    /// A test of whether a cell of `screen` can be walked on.
    pub fn open_cells<'s>(&'s self, screen: &str) -> impl Fn(Cell) -> bool + use<'s> {
        let layers = self.layers(screen).into_iter().enumerate().filter(|(_, layer)| !layer.above);
        let grids: Vec<Grid> = layers.map(|(layer, _)| self.grid(screen, layer)).collect();
        move |cell| {
            let says = |symbol: &&str| self.blocks(symbol) || self.root().find(&["tiles", symbol, "solid"]).is_some();
            let top = grids.iter().rev().filter_map(|grid| grid.get(cell)).filter(|&symbol| symbol != FLOOR).find(says);
            grids[0].get(cell).is_some() && !top.is_some_and(|symbol| self.blocks(symbol))
        }
    }

    /// Takes away whatever stops a walker in `cells`.
    pub fn clear_way(&mut self, screen: &str, cells: &[Cell]) -> Result<()> {
        let before = self.clone();
        let is_open = before.open_cells(screen);
        for (layer, _) in before.layers(screen).iter().enumerate().filter(|(_, layer)| !layer.above) {
            let grid = before.grid(screen, layer);
            let blocked = |&cell: &Cell| !is_open(cell) && grid.get(cell).is_some_and(|symbol| before.blocks(symbol));
            self.paint(screen, layer, cells.iter().copied().filter(blocked), &Brush::plain(FLOOR))?;
        }
        Ok(())
    }

    /// Makes the game begin in `cell` of `screen`.
    pub fn set_start(&mut self, screen: &str, cell: Cell) -> Result<()> {
        if !Area::of_size(self.size(screen)).contains(cell) {
            return Ok(());
        }
        let old = self.start_screen().unwrap_or(screen).to_owned();
        self.clear_way(screen, &[cell])?;
        self.mark_start(&old, None)?;
        self.mark_start(screen, Some(cell))?;
        let rival =
            self.screen_names().iter().any(|&other| other != screen && self.map_texts(other)[0].contains(START));
        if (rival || self.root().get("start").is_some()) && self.root().text(&["start"]) != Some(screen) {
            self.set(&["start"], &spell::text(screen))?;
        }
        Ok(())
    }

    /// Moves the `@` of `screen` to `cell`, or takes it away.
    fn mark_start(&mut self, screen: &str, cell: Option<Cell>) -> Result<()> {
        let before = self.clone();
        let mut grid = before.grid(screen, 0);
        while let Some(old) = grid.start() {
            grid.set(old, FLOOR);
        }
        cell.into_iter().for_each(|cell| grid.set(cell, START));
        self.set_grid(screen, 0, &grid)
    }

    /// Adds an empty layer on top, and gives its number.
    pub fn add_layer(&mut self, screen: &str) -> Result<usize> {
        let (layers, size) = (self.layers(screen), self.size(screen));
        if size.contains(&0) {
            return Err(Error::new("this screen has no map to lay a layer on; give it a size first"));
        }
        let name = super::free_name("details", |name| layers.iter().any(|layer| layer.name == name));
        let fields = [("name", spell::text(&name)), ("map", Grid::of(size, |_| FLOOR).spell(None))];
        self.push(&["screens", screen, "layers"], &fields, Form::Sections)?;
        Ok(layers.len())
    }

    /// Changes the name of a further layer, and whether it is above the player.
    pub fn set_layer(&mut self, screen: &str, layer: usize, new: &LayerInfo) -> Result<()> {
        let Some(old) = self.layers(screen).into_iter().nth(layer).filter(|_| layer > 0) else { return Ok(()) };
        if new.name != old.name {
            with_path(screen, layer, "name", |path| self.set(path, &spell::text(&new.name)))?;
        }
        with_path(screen, layer, "above", |path| match (old.above, new.above) {
            (false, true) => self.set(path, "true"),
            (true, false) => self.remove(path),
            _ => Ok(()),
        })
    }

    /// Changes the places of the further layer `lower` and the one over it. Each keeps its text and its comments.
    pub fn swap_layers(&mut self, screen: &str, lower: usize) -> Result<()> {
        let before = self.clone();
        let layers = before.root().list(&["screens", screen, "layers"]);
        let Some([first, second]) = lower.checked_sub(1).and_then(|at| layers.get(at..at + 2)) else { return Ok(()) };
        let text = before.text();
        let [first, second] = [first, second].map(|layer| match layer.is_value() {
            true => layer.span.clone(),
            false => {
                let end = layer.sections().iter().map(|section| section.end()).fold(layer.span.end, usize::max);
                layer.span.start..text[end..].find(['\r', '\n']).map_or(text.len(), |ending| end + ending)
            }
        });
        let parts = [0..first.start, second.clone(), first.end..second.start, first, second.end..text.len()];
        *self = WorldText::new(&parts.map(|part| &text[part]).concat())?;
        Ok(())
    }

    /// Takes a further layer away.
    pub fn remove_layer(&mut self, screen: &str, layer: usize) -> Result<()> {
        layer.checked_sub(1).map_or(Ok(()), |index| self.remove(&["screens", screen, "layers", &index.to_string()]))
    }
}
