//! The tiles and entities of one room while it is furnished, and where there is space for more.

use super::super::book::{FLOOR, Legend, PLACE_OF_HONOUR, Row, START, Style, WALL};
use super::super::dice::Dice;
use super::super::grid::{COLUMNS, Cell, ROWS};
use super::casting::Cast;
use crate::base::Direction;
use std::collections::BTreeSet;

/// One tile of plain floor in this many has litter on it.
const LITTER: usize = 22;

/// A room in the making.
pub(super) struct Floor<'b> {
    legend: &'b Legend,
    /// Row by row.
    pub tiles: Vec<char>,
    /// Each with its column and row.
    pub entities: Vec<([f64; 2], Row)>,
    /// Where the template has its `@`.
    pub start: Option<Cell>,
    /// Where the template has its `$`.
    pub place_of_honour: Option<Cell>,
    /// The tiles where the player comes in, which stay clear.
    pub entrances: Vec<Cell>,
    /// The tiles that have an entity.
    taken: BTreeSet<Cell>,
}

impl<'b> Floor<'b> {
    /// The template of `cast`, turned and in its style, with all its doorways but those on `sides` walled up.
    pub fn new(legend: &'b Legend, cast: &Cast, sides: &[Direction], dice: &Dice) -> Self {
        let Cast { template, mirror, style, .. } = cast;
        let turn = |turned: bool, count: i32, at: f64| if turned { f64::from(count - 1) - at } else { at };
        let turned = |[x, y]: [f64; 2]| [turn(mirror.across, COLUMNS, x), turn(mirror.down, ROWS, y)];
        let swaps = style.swap.iter().filter(|_| template.dress);
        let swaps: Vec<(char, char)> = swaps.filter_map(|(old, new)| Some((*old, *dice.pick(new)?))).collect();
        let mut floor = Floor {
            legend,
            tiles: vec![FLOOR; template.symbols.len()],
            entities: Vec::new(),
            start: None,
            place_of_honour: None,
            entrances: sides.iter().map(|&side| Cell::doorway(side, 2)).collect(),
            taken: BTreeSet::new(),
        };
        for (cell, &symbol) in Cell::all().zip(&template.symbols) {
            let cell = cell_at(turned([cell.0.into(), cell.1.into()]));
            match symbol {
                START => floor.start = Some(cell),
                PLACE_OF_HONOUR => floor.place_of_honour = Some(cell),
                _ => floor.draw(cell, swaps.iter().find(|(old, _)| *old == symbol).map_or(symbol, |(_, new)| *new)),
            }
        }
        for (at, entity) in &template.entities {
            floor.taken.insert(cell_at(turned(*at)));
            floor.entities.push((turned(*at), entity.clone()));
        }
        floor.place_of_honour.into_iter().for_each(|cell| floor.match_neighbours(cell));
        for &side in template.doorways.iter().filter(|&&side| !sides.contains(&mirror.side(side))) {
            floor.wall_up(mirror.side(side));
        }
        floor
    }

    /// The tile at `cell`. Outside the room all is wall.
    fn tile(&self, cell: Cell) -> char {
        cell.index().map_or(WALL, |index| self.tiles[index])
    }

    /// Puts the tile or the thing `symbol` at `cell`.
    pub fn draw(&mut self, cell: Cell, symbol: char) {
        match (self.legend.things.get(&symbol), cell.index()) {
            (Some(thing), _) => self.put(cell, thing.clone()),
            (None, Some(index)) => self.tiles[index] = symbol,
            (None, None) => {}
        }
    }

    /// Puts `entity` at `cell`.
    pub fn put(&mut self, cell: Cell, entity: Row) {
        self.taken.insert(cell);
        self.entities.push(([cell.0.into(), cell.1.into()], entity));
    }

    /// Gives `cell` the ground that is on both sides of it, so that a `$` leaves no hole in a carpet.
    fn match_neighbours(&mut self, cell: Cell) {
        let [left, right] = cell.flanks(Direction::North).map(|flank| self.tile(flank));
        if left == right && !self.legend.blocks(left) {
            self.draw(cell, left);
        }
    }

    /// Closes the doorway on `side`, and takes away the passage, the bridge or the carpet that led only to it.
    fn wall_up(&mut self, side: Direction) {
        let mut is_dead_end = true;
        for (depth, cell) in
            (0..).map(|depth| (depth, Cell::doorway(side, depth))).take_while(|it| it.1 != Cell::CENTRE)
        {
            let (tile, [left, right]) = (self.tile(cell), cell.flanks(side).map(|flank| self.tile(flank)));
            let is_free = self.is_clear(cell) && ![self.start, self.place_of_honour].contains(&Some(cell));
            is_dead_end &= depth < 2 || left == right && self.legend.blocks(left);
            match depth {
                0 | 1 => self.draw(cell, if left == right { left } else { WALL }),
                _ if is_free && is_dead_end => self.draw(cell, left),
                _ if is_free && ![FLOOR, left, right].contains(&tile) => self.draw(cell, FLOOR),
                _ => return,
            }
        }
    }

    /// Whether nothing is at `cell` but floor.
    fn is_clear(&self, cell: Cell) -> bool {
        !self.legend.blocks(self.tile(cell)) && !self.taken.contains(&cell)
    }

    /// The clear floor that the player can walk to from an entrance, with no entity or entrance next to it.
    pub fn free_cells(&self) -> Vec<Cell> {
        let is_kept = |cell: &Cell| self.taken.contains(cell) || self.entrances.contains(cell);
        let is_free = |cell: &Cell| !is_kept(cell) && !cell.neighbours().iter().any(is_kept);
        let entrances = if self.entrances.is_empty() { &[Cell::CENTRE][..] } else { &self.entrances };
        let mut reached = BTreeSet::new();
        for entrance in entrances {
            if !reached.contains(entrance) {
                reached.extend(entrance.flood(usize::MAX, |cell| self.is_clear(cell)));
            }
        }
        reached.into_iter().filter(|cell| cell.is_indoors() && is_free(cell) && self.is_clear(*cell)).collect()
    }

    /// The free cell nearest to `wish` where something solid would not be in the way.
    pub fn spot_near(&self, wish: Cell) -> Option<Cell> {
        let can_be_passed = |cell: &Cell| {
            // The floor round it must be in one piece, for then every path over it has a way round.
            let ring = cell.ring().map(|next| self.is_clear(next));
            (0..8).filter(|&index| ring[index] && !ring[(index + 1) % 8]).count() <= 1
        };
        self.free_cells().into_iter().filter(can_be_passed).min_by_key(|cell| cell.distance_squared(wish))
    }

    /// Hangs the torches of `style` on the walls, and strews its litter.
    pub fn dress(&mut self, style: &Style, dice: &Dice) {
        let (first, apart) = (2 + dice.below(2) as i32, 3 + dice.below(3) as i32);
        for cell in Cell::all() {
            let is_face = |cell: Cell| self.tile(cell) == WALL && self.tile(cell.step(Direction::South)) != WALL;
            let from_middle = (cell.0 - Cell::CENTRE.0).abs();
            let in_line = cell.flanks(Direction::North).iter().all(|&flank| self.tile(flank) == WALL);
            let choices = if is_face(cell) && in_line && from_middle % apart == first % apart {
                &style.wall
            } else if self.tile(cell) == FLOOR && cell.is_indoors() && self.is_clear(cell) && dice.one_in(LITTER) {
                &style.litter
            } else {
                continue;
            };
            dice.pick(choices).into_iter().for_each(|&symbol| self.draw(cell, symbol));
        }
    }
}

/// The tile that an entity at that column and row stands on.
fn cell_at([column, row]: [f64; 2]) -> Cell {
    Cell(column.round() as i32, row.round() as i32)
}
