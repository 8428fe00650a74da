//! Adding, renaming, resizing and deleting screens.

use super::WorldText;
use super::grid::{Area, Cell, FLOOR, Grid, START, WALL};
use crate::base::{Error, Result, loose_name};
use crate::formats::toml::Node;
use crate::formats::toml::spell;

/// The columns and rows of a new screen, which just fits the default view.
pub const ROOM: Cell = [24, 13];
/// The most columns or rows that a screen can be given here.
pub const LONGEST_SIDE: i32 = 2048;

/// The keys of a thing that name a screen, in loose spelling.
const SCREEN_KEYS: [&str; 3] = ["to", "screen", "toscreen"];

/// What a new file begins with, before its first screen.
pub const PREAMBLE: &str = "format = 1\ntheme = \"dungeon\"\n\n[rules]\nspawning = false\n";

impl WorldText {
    /// The names of the screens, in the file's order.
    pub fn screen_names(&self) -> Vec<&str> {
        self.root().list(&["screens"]).iter().map(|screen| screen.key.as_str()).collect()
    }

    /// Whether a screen is called `name`.
    pub fn has_screen(&self, name: &str) -> bool {
        self.root().find(&["screens", name]).is_some()
    }

    /// The screen where the game begins.
    pub fn start_screen(&self) -> Option<&str> {
        let names = self.screen_names();
        let marked = || names.iter().copied().find(|name| self.map_texts(name)[0].contains(START));
        self.root().text(&["start"]).filter(|name| self.has_screen(name)).or_else(marked).or(names.first().copied())
    }

    /// The theme of `screen`.
    pub fn theme(&self, screen: &str) -> &str {
        self.root().text(&["screens", screen, "theme"]).or(self.root().text(&["theme"])).unwrap_or("grass")
    }

    /// Adds a walled room of `size`, and gives its name. A world's first has the start in it.
    pub fn add_screen(&mut self, size: Cell) -> Result<String> {
        let first = self.screen_names().is_empty();
        // A name that old saves know is not given to another screen.
        let former = self.root().list(&["screens"]).iter().flat_map(|screen| screen.list(&["was"]));
        let former = Vec::from_iter(former.filter_map(|name| name.as_text()));
        let name = super::free_name("room", |name| self.has_screen(name) || former.contains(&name));
        let grid = Grid::of(size, |[x, y]| match [x, y] {
            _ if x == 0 || y == 0 || x == size[0] - 1 || y == size[1] - 1 => WALL,
            cell if first && cell == [size[0] / 4, size[1] / 2] => START,
            _ => FLOOR,
        });
        self.add_section(&["screens", &name], &[("map", grid.spell(None))])?;
        Ok(name)
    }

    /// Renames a screen, and all that refers to it. Gives the new name without spaces round it.
    pub fn rename_screen(&mut self, old: &str, new: &str) -> Result<String> {
        let new = new.trim();
        if new.is_empty() {
            return Err(Error::new("a screen needs a name"));
        } else if new != old && self.has_screen(new) {
            return Err(Error::new(format!("there is already a screen called {new:?}")));
        } else if new != old {
            for path in self.references(old) {
                self.set(&borrowed(&path), &spell::text(new))?;
            }
            self.rename(&["screens", old], new)?;
        }
        Ok(new.to_owned())
    }

    /// Deletes a screen and the ways to it. If the game began there, it begins on the first that is left.
    pub fn delete_screen(&mut self, name: &str) -> Result<()> {
        let Some(heir) = self.screen_names().into_iter().find(|other| *other != name).map(str::to_owned) else {
            return Err(Error::new("a world needs at least one screen"));
        };
        if self.start_screen() == Some(name) {
            let spot = self.grid(&heir, 0).start().unwrap_or_else(|| self.open_spot(&heir));
            self.set_start(&heir, spot)?;
        }
        for screen in self.clone().screen_names().into_iter().filter(|screen| *screen != name) {
            for thing in
                self.things(screen).iter().filter(|thing| thing.destination(screen).is_some_and(|to| to.0 == name))
            {
                ["to", "to_at"].iter().try_for_each(|key| self.set_property(screen, thing.index, key, None))?;
            }
            for (side, _) in self.clone().edges(screen).into_iter().filter(|(_, to)| *to == name) {
                self.remove_edge(screen, side)?;
            }
            if self.root().text(&["screens", screen, "below"]) == Some(name) {
                self.remove(&["screens", screen, "below"])?;
            }
        }
        self.remove(&["screens", name])
    }

    /// The free floor that is nearest to the middle of `screen`, or the middle if there is none.
    pub fn open_spot(&self, screen: &str) -> Cell {
        let (size, is_open) = (self.size(screen), self.open_cells(screen));
        let (middle, taken): (Cell, Vec<Cell>) =
            (size.map(|side| side / 2), self.things(screen).iter().map(|t| t.cell()).collect());
        let free = Area::of_size(size).cells().filter(|cell| is_open(*cell) && !taken.contains(cell));
        free.min_by_key(|[x, y]| (x - middle[0]).abs() + (y - middle[1]).abs()).unwrap_or(middle)
    }

    /// Gives `screen` another size. A wall along its east or south side moves with that side, and the start and
    /// the things stay on the screen.
    pub fn resize(&mut self, screen: &str, size: Cell) -> Result<()> {
        if !size.iter().all(|side| (1..=LONGEST_SIDE).contains(side)) {
            return Err(Error::new(format!("a screen has from 1 to {LONGEST_SIDE} columns and rows")));
        }
        let before = self.clone();
        let (old, is_open) = (before.size(screen), before.open_cells(screen));
        if old == size {
            return Ok(());
        }
        let walled = [0, 1].map(|axis| {
            let side =
                (0..old[1 - axis]).map(|along| if axis == 0 { [old[0] - 1, along] } else { [along, old[1] - 1] });
            old[axis] > 2 && size[axis] > 2 && side.filter(|&cell| !is_open(cell)).count() as i32 * 2 > old[1 - axis]
        });
        let moved = |cell: Cell| {
            [0, 1].map(|axis| match cell[axis] {
                along if walled[axis] && along == old[axis] - 1 => size[axis] - 1,
                along => along.min(size[axis] - 1 - i32::from(walled[axis])),
            })
        };
        for layer in 0..before.layers(screen).len() {
            let grid = before.grid(screen, layer);
            let mut resized = Grid::of(size, |cell| stretched(&grid, cell, size, walled));
            grid.start().into_iter().for_each(|start| resized.set(moved(start), START));
            self.set_grid(screen, layer, &resized)?;
        }
        for thing in before.things(screen) {
            let (from, to) = (thing.cell(), moved(thing.cell()));
            self.move_thing(screen, &thing.shifted([to[0] - from[0], to[1] - from[1]]))?;
        }
        Ok(())
    }

    /// The path of every text that names the screen `name`.
    fn references(&self, name: &str) -> Vec<Vec<String>> {
        /// Looks through `node`, which is at `path`.
        fn search(node: &Node, path: &mut Vec<String>, name: &str, found: &mut Vec<Vec<String>>) {
            let refers = || match borrowed(path)[..] {
                ["start"] | ["screens", _, "edges", _] | ["screens", _, "below"] | ["grounds", _, "to"] => true,
                ["screens", _, "entities", _, .., key] | ["types", _, .., key] => {
                    SCREEN_KEYS.contains(&loose_name(key).as_str())
                }
                _ => false,
            };
            if node.text(&[]) == Some(name) && refers() {
                found.push(path.clone());
            }
            for (index, child) in node.children.iter().enumerate() {
                path.push(if node.elements().is_some() { index.to_string() } else { child.key.clone() });
                search(child, path, name, found);
                path.pop();
            }
        }
        let mut found = Vec::new();
        search(self.root(), &mut Vec::new(), name, &mut found);
        found
    }
}

/// The symbol for `cell` when `grid` is given `size`, with its far side moved along each axis that is `walled`.
fn stretched<'t>(grid: &Grid<'t>, cell: Cell, size: Cell, walled: [bool; 2]) -> &'t str {
    let old = grid.size();
    let on_rim = |axis: usize| cell[axis] == 0 || walled[axis] && cell[axis] == size[axis] - 1;
    let from = [0, 1].map(|axis| match cell[axis] {
        along if walled[axis] && along == size[axis] - 1 => old[axis] - 1,
        along if walled[axis] && along >= old[axis] - 1 => {
            if on_rim(1 - axis) {
                old[axis] - 1
            } else {
                -1
            }
        }
        along => along,
    });
    grid.get(from).filter(|&symbol| symbol != START).unwrap_or(FLOOR)
}

/// `path` in the form that a [`WorldText`] takes.
fn borrowed(path: &[String]) -> Vec<&str> {
    path.iter().map(String::as_str).collect()
}
