//! One room as a rooms file draws it.

use super::super::grid::{COLUMNS, Cell, ROWS};
use super::legend::characters;
use super::source::{Source, one_or_more};
use super::{Book, Legend, Origin, PLACE_OF_HONOUR, Row, START, WALL};
use crate::base::{Direction, Error, Result};
use crate::formats::toml::Node;

/// What a room is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Where the player begins.
    Start,
    /// Where ways meet.
    Hall,
    /// A fight behind a door that shuts.
    Arena,
    /// Something to work out, which opens a way or a chest.
    Puzzle,
    /// A dead end with a reward.
    Treasure,
    /// The calm before the boss.
    Rest,
    /// The last fight.
    Boss,
    /// What the boss guards.
    Goal,
}

impl Kind {
    /// All of them, in the order that `as usize` counts them.
    const ALL: [Kind; 8] =
        [Kind::Start, Kind::Hall, Kind::Arena, Kind::Puzzle, Kind::Treasure, Kind::Rest, Kind::Boss, Kind::Goal];
    /// What a file calls each.
    pub const NAMES: [&str; 8] = ["start", "hall", "arena", "puzzle", "treasure", "rest", "boss", "goal"];

    /// What a file calls it.
    pub fn name(self) -> &'static str {
        Kind::NAMES[self as usize]
    }
}

/// A table of `[rooms]`.
#[derive(Clone)]
pub struct Template {
    pub kind: Kind,
    /// The stored symbols of its map, row by row.
    pub symbols: Vec<char>,
    /// The sides where it can be joined to another room.
    pub doorways: Vec<Direction>,
    /// Each with its column and row.
    pub entities: Vec<([f64; 2], Row)>,
    /// The condition that opens its chest and its ways on, if that is not the end of the fight.
    pub solved: Option<(String, Origin)>,
    /// The tool without which it cannot be solved.
    pub needs: Option<String>,
    /// The styles that suit it. With none, all do.
    pub styles: Vec<String>,
    /// Whether it may be turned over, left for right and top for bottom.
    pub mirror: bool,
    /// Whether a style may change its tiles.
    pub dress: bool,
    /// Whether the generator adds monsters.
    pub monsters: bool,
    pub origin: Origin,
}

impl Template {
    /// Reads the room in `table`, which may use all that `book` has.
    pub(super) fn read(source: &Source, table: &Node, book: &Book) -> Result<Template> {
        let keys = ["kind", "map", "entities", "solved", "needs", "styles", "mirror", "dress", "monsters"];
        let [kind, map, entities, solved, needs, styles, mirror, dress, monsters] =
            source.fields(table, "a room", keys)?;
        let kind = kind.map_or(Ok(Kind::Hall), |it| source.chosen(it, "kind", &Kind::NAMES).map(|it| Kind::ALL[it]))?;
        let map = Map::read(source, source.required(table, map, "map = \"\"\"...\"\"\"")?, &book.legend)?;
        if let Some(stray) = solved.or(needs).filter(|_| kind != Kind::Puzzle) {
            return Err(source.error(stray, format!("only a puzzle has {:?}; add kind = \"puzzle\"", stray.key)));
        }
        let one_of = |node, what, names: Vec<&str>| source.chosen(node, what, &names).map(|it| names[it].to_owned());
        Ok(Template {
            kind,
            doorways: map.doorways()?,
            entities: source.list(entities)?.iter().map(|entity| placed(source, entity)).collect::<Result<_>>()?,
            solved: (kind == Kind::Puzzle).then(|| solution(source, table, solved)).transpose()?,
            needs: needs.map(|it| one_of(it, "tool", book.tools.names())).transpose()?,
            styles: one_or_more(styles)
                .iter()
                .map(|it| one_of(it, "style", book.styles.names()))
                .collect::<Result<_>>()?,
            mirror: source.flag(mirror, false)?,
            dress: source.flag(dress, true)?,
            monsters: source.flag(monsters, true)?,
            origin: source.origin(table.span.start),
            symbols: map.symbols,
        })
    }
}

/// The condition in `solved`, which the puzzle in `table` must have, and where it is.
fn solution(source: &Source, table: &Node, solved: Option<&Node>) -> Result<(String, Origin)> {
    let solved = source.required(table, solved, "solved = \"{room}_lever\"")?;
    let condition = source.texts(Some(solved))?.join(", ");
    if !condition.contains("{room}") {
        let message =
            "a puzzle needs a flag with {room} in its name, such as \"{room}_lever\", so that each copy has its own";
        return Err(source.error(solved, message));
    }
    Ok((condition, source.origin(solved.span.start)))
}

/// An element of `entities`.
fn placed(source: &Source, entity: &Node) -> Result<([f64; 2], Row)> {
    let row = source.entity(entity)?;
    let at = source.required(entity, entity.get_loosely("at"), "at = [11, 6]")?;
    let within = |node: &Node, count: i32| node.number().filter(|number| (0.0..=f64::from(count - 1)).contains(number));
    let spot = match at.elements() {
        Some([column, row]) => within(column, COLUMNS).zip(within(row, ROWS)),
        _ => None,
    };
    let wrong = || {
        source.error(at, format!("\"at\" must be a column and a row, from [0, 0] to [{}, {}]", COLUMNS - 1, ROWS - 1))
    };
    Ok((spot.ok_or_else(wrong)?.into(), row))
}

/// A room's `map`, while it is checked.
struct Map<'m> {
    source: &'m Source,
    legend: &'m Legend,
    symbols: Vec<char>,
    /// The byte of the file where each symbol is.
    places: Vec<usize>,
}

impl<'m> Map<'m> {
    /// Reads the rows in `node`. As in a world, indentation and blank lines do not count.
    fn read(source: &'m Source, node: &Node, legend: &'m Legend) -> Result<Self> {
        let rows: Vec<&str> = source.text(node)?.lines().map(str::trim).filter(|row| !row.is_empty()).collect();
        if rows.len() != ROWS as usize {
            let message = format!("this map has {} rows, but every room has {ROWS}, of {COLUMNS} tiles", rows.len());
            return Err(source.error(node, message));
        }
        let mut map = Map { source, legend, symbols: Vec::new(), places: Vec::new() };
        let mut searched = node.span.start;
        for row in rows {
            // An escape hides where a row is, and then the map's start stands for it.
            let found = source.document.text()[searched..node.span.end].find(row).map(|offset| searched + offset);
            searched = found.map_or(searched, |at| at + row.len());
            let place = |offset| found.map_or(node.span.start, |at| at + offset);
            let length = characters(row).count();
            if length != COLUMNS as usize {
                let message = format!("this row has {length} tiles, but every room is {COLUMNS} wide");
                return Err(source.document.error(place(0), message));
            }
            let mut offset = 0;
            for typed in characters(row) {
                offset += row[offset..].find(typed).unwrap_or(0);
                let symbol = legend.find(source, typed, place(offset))?;
                if [START, PLACE_OF_HONOUR].contains(&symbol) && map.symbols.contains(&symbol) {
                    return Err(source.document.error(place(offset), format!("the map has more than one {symbol}")));
                }
                map.symbols.push(symbol);
                map.places.push(place(offset));
                offset += typed.len_utf8();
            }
        }
        Ok(map)
    }

    /// Whether a walker can be on `cell`, things aside.
    fn is_open(&self, cell: Cell) -> bool {
        cell.index().is_some_and(|index| !self.legend.blocks(self.symbols[index]))
    }

    /// An error about the tile at `cell`.
    fn error(&self, cell: Cell, message: String) -> Error {
        self.source.document.error(self.places[cell.index().unwrap_or(0)], message)
    }

    /// The sides that have a doorway, if a door would close each, and nothing else leads out.
    fn doorways(&self) -> Result<Vec<Direction>> {
        let sides: Vec<Direction> = Direction::all().filter(|&side| self.is_open(Cell::doorway(side, 0))).collect();
        let is_rim = |cell: &Cell| cell.neighbours().iter().any(|next| next.index().is_none());
        let is_doorway = |cell: &Cell| sides.iter().any(|&side| Cell::doorway(side, 0) == *cell);
        if let Some(gap) = Cell::all().filter(is_rim).find(|cell| self.is_open(*cell) && !is_doorway(cell)) {
            let (Cell(column, row), Cell(across, down)) = (gap, Cell::CENTRE);
            let rule = format!("a doorway is in the middle of a side, in column {across} or row {down}");
            return Err(self.error(gap, format!("the outer wall has a gap at [{column}, {row}]; {rule}")));
        }
        let Some(&first) = sides.first() else {
            let message = "this room has no doorway; put floor in the middle of a side, two tiles deep";
            return Err(self.error(Cell(0, 0), message.to_owned()));
        };
        let reached = Cell::doorway(first, 0).flood(usize::MAX, |cell| self.is_open(cell));
        for &side in &sides {
            let [mouth, door, inside] = [0, 1, 2].map(|depth| Cell::doorway(side, depth));
            let is_bare = |cell: &Cell| {
                let symbol = self.symbols[cell.index().unwrap_or(0)];
                self.is_open(*cell)
                    && !self.legend.things.contains_key(&symbol)
                    && ![START, PLACE_OF_HONOUR].contains(&symbol)
            };
            let fault = if let Some(cell) = [mouth, door, inside].into_iter().find(|cell| !is_bare(cell)) {
                Some((cell, "is blocked; its first three tiles must be bare floor".to_owned()))
            } else if let Some(cell) = door.flanks(side).into_iter().find(|&cell| self.is_open(cell)) {
                Some((cell, format!("needs a {WALL} on each side of its second tile, where a door may stand")))
            } else {
                (!reached.contains(&mouth)).then(|| (mouth, format!("cannot be reached from the {} one", first.name())))
            };
            if let Some((cell, fault)) = fault {
                return Err(self.error(cell, format!("the {} doorway {fault}", side.name())));
            }
        }
        Ok(sides)
    }
}
