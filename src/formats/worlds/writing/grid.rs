//! A map as rows of symbols, and how it goes back into the file.

use crate::base::{CompactSort, Value};
use crate::formats::toml::spell;
use crate::formats::worlds::symbols;

/// The symbol of the floor, which in a further layer is nothing.
pub const FLOOR: &str = ".";
/// The symbol of the built-in wall.
pub const WALL: &str = "#";
/// The symbol of the player's start.
pub const START: &str = "@";

/// A column and a row. It may lie off the screen.
pub type Cell = [i32; 2];

/// A rectangle of cells, with both corners inside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub first: Cell,
    pub last: Cell,
}

impl Area {
    /// The area that has `a` and `b` for opposite corners.
    pub fn between(a: Cell, b: Cell) -> Area {
        Area { first: [a[0].min(b[0]), a[1].min(b[1])], last: [a[0].max(b[0]), a[1].max(b[1])] }
    }

    /// The whole of a screen of `size`.
    pub fn of_size(size: Cell) -> Area {
        Area { first: [0, 0], last: size.map(|side| side.max(1) - 1) }
    }

    /// Its columns and rows.
    pub fn size(self) -> Cell {
        [0, 1].map(|axis| self.last[axis] - self.first[axis] + 1)
    }

    /// Whether `cell` is in it.
    pub fn contains(self, cell: Cell) -> bool {
        self.nearest(cell) == cell
    }

    /// Its cell that is nearest to `cell`.
    pub fn nearest(self, cell: Cell) -> Cell {
        [0, 1].map(|axis| cell[axis].clamp(self.first[axis], self.last[axis]))
    }

    /// The same area with its first cell at `first`.
    pub fn moved_to(self, first: Cell) -> Area {
        Area { first, last: [0, 1].map(|axis| first[axis] + self.last[axis] - self.first[axis]) }
    }

    /// Its cells, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.first[1]..=self.last[1]).flat_map(move |y| (self.first[0]..=self.last[0]).map(move |x| [x, y]))
    }
}

/// The cells of a straight line, with both ends.
pub fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let steps = (to[0] - from[0]).abs().max((to[1] - from[1]).abs());
    let along =
        move |step: i32, axis: usize| f64::from(to[axis] - from[axis]) * f64::from(step) / f64::from(steps.max(1));
    (0..=steps).map(move |step| [0, 1].map(|axis| from[axis] + along(step, axis).round() as i32))
}

/// The symbols of one map. A row of the wrong length stays so until it is painted on.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid<'t> {
    rows: Vec<Vec<&'t str>>,
    columns: usize,
}

impl<'t> Grid<'t> {
    /// The map in `text`. It is as wide as most of its rows.
    pub fn read(text: &'t str) -> Self {
        let rows: Vec<Vec<&str>> = rows_of(text).map(|row| symbols(row).map(|(_, symbol)| symbol).collect()).collect();
        let mut lengths: Vec<usize> = rows.iter().map(Vec::len).collect();
        lengths.compact_sort();
        let columns = lengths.chunk_by(|a, b| a == b).max_by_key(|same| same.len()).map_or(0, |same| same[0]);
        Grid { rows, columns }
    }

    /// A map of `size` with the symbols that `symbol` gives.
    pub fn of(size: Cell, mut symbol: impl FnMut(Cell) -> &'t str) -> Self {
        let rows = (0..size[1]).map(|y| (0..size[0]).map(|x| symbol([x, y])).collect()).collect();
        Grid { rows, columns: size[0] as usize }
    }

    /// Its columns and rows.
    pub fn size(&self) -> Cell {
        [self.columns as i32, self.rows.len() as i32]
    }

    /// The symbol in `cell`, unless that is off the map.
    pub fn get(&self, [x, y]: Cell) -> Option<&'t str> {
        let row = self.rows.get(y as usize).filter(|_| (x as usize) < self.columns)?;
        Some(row.get(x as usize).unwrap_or(&FLOOR))
    }

    /// Puts `symbol` in `cell`, unless that is off the map.
    pub fn set(&mut self, cell: Cell, symbol: &'t str) {
        if self.get(cell).is_some() {
            let row = &mut self.rows[cell[1] as usize];
            row.resize(row.len().max(self.columns), FLOOR);
            row[cell[0] as usize] = symbol;
        }
    }

    /// Where the player's start is.
    pub fn start(&self) -> Option<Cell> {
        Area::of_size(self.size()).cells().find(|&cell| self.get(cell) == Some(START))
    }

    /// The cells that join `seed` by their sides and are like it. The start counts as floor.
    pub fn region(&self, seed: Cell) -> Vec<Cell> {
        let look = |cell| self.get(cell).map(|symbol| if symbol == START { FLOOR } else { symbol });
        let Some(wanted) = look(seed) else { return Vec::new() };
        let mut seen = vec![false; self.columns * self.rows.len()];
        let (mut region, mut waiting) = (Vec::new(), vec![seed]);
        while let Some([x, y]) = waiting.pop() {
            if look([x, y]) == Some(wanted)
                && !std::mem::replace(&mut seen[y as usize * self.columns + x as usize], true)
            {
                region.push([x, y]);
                waiting.extend([[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]);
            }
        }
        region
    }

    /// Each of its rows as a text.
    pub fn rows(&self) -> Vec<String> {
        self.rows.iter().map(|row| row.concat()).collect()
    }

    /// It as a TOML text. Where it takes the place of `old`, the quotes, indentation and blank lines of that stay.
    pub fn spell(&self, old: Option<&str>) -> String {
        let rows = self.rows();
        let says_rows =
            |spelt: &String| matches!(spell::read(spelt), Ok(Value::Text(text)) if rows_of(&text).eq(&rows));
        let kept = |escape: bool| old.and_then(|old| respell(old, &rows, escape)).filter(says_rows);
        kept(false).or_else(|| kept(true)).unwrap_or_else(|| {
            format!("\"\"\"\n{}\"\"\"", rows.iter().map(|row| spell::escaped(row) + "\n").collect::<String>())
        })
    }
}

/// The rows of a map's text.
fn rows_of(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// The quoted text `old` with `rows` in place of its own, which are written with escapes if need be or if `escape`.
fn respell(old: &str, rows: &[String], escape: bool) -> Option<String> {
    let quotes = ["\"\"\"", "'''", "\"", "'"].into_iter().find(|quotes| old.starts_with(quotes))?;
    let inside = old.strip_prefix(quotes)?.strip_suffix(quotes)?;
    let spelt = |row: &String| match (quotes.starts_with('"'), escape) {
        (false, _) => row.clone(),
        (true, false) => row.replace('\\', "\\\\"),
        (true, true) => spell::escaped(row),
    };
    let (mut new, mut rows, mut left) = (quotes.to_owned(), rows.iter(), rows_of(inside).count());
    for line in inside.split_inclusive('\n') {
        if line.trim().is_empty() {
            new.push_str(line);
            continue;
        }
        left -= 1;
        let Some(row) = rows.next() else { continue };
        let indent = &line[..line.len() - line.trim_start().len()];
        new.push_str(indent);
        new.push_str(&if line.trim() == spell::escaped(row) { line.trim().to_owned() } else { spelt(row) });
        if left == 0 {
            new.extend(rows.by_ref().map(|row| format!("\n{indent}{}", spelt(row))));
        }
        new.push_str(&line[line.trim_end().len()..]);
    }
    Some(new + quotes)
}
