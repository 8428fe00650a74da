//! The bodies of one screen, and the terrain that they stand on.

use super::row::{apply_stats, read_stats};
use super::{Figure, Marks, Mind, PLAYER_ROW, Row, Vitals};
use crate::base::{Rect, Vec2};
use crate::sim::{Behavior, Body, Id, Kind, Screen, Stats};
use crate::space::{Shelf, Terrain};

/// Parallel arrays with a row for each body, oldest first, which is close to the order of waking.
///
/// A body is either *active*, and moved every tick, or *resting* on the shelf. No result of the game
/// depends on the numbers of the rows, only on their order, so compacting changes nothing.
#[derive(Clone)]
pub(crate) struct Bodies {
    /// Ascending, so an id is found by binary search.
    pub ids: Vec<Id>,
    pub figures: Vec<Figure>,
    pub minds: Vec<Mind>,
    pub vitals: Vec<Vitals>,
    /// The rows that are not resting, but for the player's. Removed ones stay until the next move.
    pub active: Vec<u32>,
    /// How many of `active`, from the start, are known to be in order.
    pub sorted: usize,
    /// Whether any of `active` has been removed.
    pub lost_active: bool,
    /// The rows that are resting.
    pub shelf: Shelf,
    /// How many of those are solid, and how many are listening.
    pub resting_solids: usize,
    pub resting_listeners: usize,
    pub monsters: usize,
    /// How many rows are empty because their body was removed.
    pub removed: usize,
    pub terrain: Terrain,
    pub tile_size: Vec2,
    /// The tick in which the player left this screen.
    pub left_at: u64,
}

impl Bodies {
    /// A screen with nobody on it, as of `now`.
    pub fn new(screen: &Screen, now: u64) -> Self {
        let Row { id, figure, mind, vitals } = Row::empty(Id::PLAYER);
        Bodies {
            ids: vec![id],
            figures: vec![figure],
            minds: vec![mind],
            vitals: vec![vitals],
            active: Vec::new(),
            sorted: 0,
            lost_active: false,
            shelf: Shelf::default(),
            resting_solids: 0,
            resting_listeners: 0,
            monsters: 0,
            removed: 0,
            terrain: screen.bare.clone(),
            tile_size: screen.tile_size(),
            left_at: now,
        }
    }

    /// The row of `id`, if it is on this screen.
    #[inline]
    pub fn find(&self, id: Id) -> Option<usize> {
        self.ids.binary_search(&id).ok().filter(|&row| self.is_present(row))
    }

    /// Whether a row holds a body.
    #[inline]
    pub fn is_present(&self, row: usize) -> bool {
        self.figures[row].marks.has(Marks::PRESENT)
    }

    /// The rows that hold a body, oldest first.
    pub fn rows(&self) -> impl Iterator<Item = usize> {
        (0..self.ids.len()).filter(|&row| self.is_present(row))
    }

    /// A copy of the body in a row.
    #[inline]
    pub fn body(&self, row: usize) -> Body {
        let (Figure { kind, position, velocity, heading, speed, radius, .. }, vitals) =
            (self.figures[row], &self.vitals[row]);
        let (id, health, max_health) = (self.ids[row], vitals.health, vitals.max_health);
        Body { id, kind, position, velocity, heading, health, max_health, speed, radius }
    }

    /// The stats of the body in a row, in the screen's pixels.
    pub fn stats(&self, row: usize) -> Stats {
        read_stats(&self.figures[row], &self.vitals[row])
    }

    /// Adds a body that is younger than all the others, and returns its row.
    pub fn push(&mut self, Row { id, figure, mind, vitals }: Row) -> usize {
        let row = self.ids.len();
        self.ids.push(id);
        self.figures.push(figure);
        self.minds.push(mind);
        self.vitals.push(vitals);
        self.monsters += usize::from(figure.kind == Kind::Monster);
        self.block(row, true);
        self.file(row);
        row
    }

    /// Puts a new row on the shelf or among the active, as its marks say.
    fn file(&mut self, row: usize) {
        if self.figures[row].marks.has(Marks::RESTING) {
            self.rest(row);
        } else {
            let in_order = self.sorted == self.active.len() && self.active.last().is_none_or(|&last| last < row as u32);
            self.sorted += usize::from(in_order);
            self.active.push(row as u32);
        }
    }

    /// Puts `player` in the player's row, and returns what was there.
    pub fn swap_player(&mut self, player: Row) -> Row {
        Row {
            id: Id::PLAYER,
            figure: std::mem::replace(&mut self.figures[PLAYER_ROW], player.figure),
            mind: std::mem::replace(&mut self.minds[PLAYER_ROW], player.mind),
            vitals: std::mem::replace(&mut self.vitals[PLAYER_ROW], player.vitals),
        }
    }

    /// Empties a row. Its figure can still be read until the arrays are compacted.
    pub fn remove(&mut self, row: usize) {
        self.block(row, false);
        self.lost_active |= !self.figures[row].marks.has(Marks::RESTING);
        self.unshelve(row);
        self.figures[row].marks = Marks::default();
        self.minds[row] = Mind::GONE;
        self.monsters -= usize::from(self.figures[row].kind == Kind::Monster);
        self.removed += 1;
    }

    /// Takes a body out, for another screen.
    pub fn take(&mut self, row: usize) -> Row {
        self.activate(row);
        let mind = std::mem::replace(&mut self.minds[row], Mind::GONE);
        let taken = Row { id: self.ids[row], figure: self.figures[row], mind, vitals: self.vitals[row] };
        self.remove(row);
        taken
    }

    /// Adds bodies that were taken out, each where its id belongs. All tickets must then be issued anew.
    pub fn take_in(&mut self, rows: Vec<Row>) {
        // A gap may still have the id of one that comes back.
        self.compact();
        for Row { id, figure, mind, vitals } in rows {
            let row = self.ids.partition_point(|&other| other < id);
            self.ids.insert(row, id);
            self.figures.insert(row, figure);
            self.minds.insert(row, mind);
            self.vitals.insert(row, vitals);
            self.monsters += usize::from(figure.kind == Kind::Monster);
            self.block(row, true);
        }
        self.compact();
    }

    /// Puts an active body on the shelf. The caller takes it out of `active`.
    pub fn rest(&mut self, row: usize) {
        let figure = &mut self.figures[row];
        figure.marks.set(Marks::RESTING, true);
        self.resting_solids += usize::from(figure.marks.has(Marks::SOLID));
        self.resting_listeners += usize::from(figure.marks.has(Marks::LISTENING));
        self.shelf.insert(row as u32, self.figures[row].position, self.extent(&self.figures[row]));
    }

    /// Makes a body active if it is resting. Call this before changing anything that the shelf knows.
    #[inline]
    pub fn activate(&mut self, row: usize) {
        if self.figures[row].marks.has(Marks::RESTING) {
            self.unshelve(row);
            self.file(row);
        }
    }

    fn unshelve(&mut self, row: usize) {
        let marks = &mut self.figures[row].marks;
        if marks.has(Marks::RESTING) {
            marks.set(Marks::RESTING, false);
            self.resting_solids -= usize::from(marks.has(Marks::SOLID));
            self.resting_listeners -= usize::from(marks.has(Marks::LISTENING));
            self.shelf.remove(row as u32);
        }
    }

    /// Puts a body somewhere else.
    pub fn place(&mut self, row: usize, position: Vec2) {
        self.activate(row);
        self.block(row, false);
        self.figures[row].position = position;
        self.block(row, true);
    }

    /// Gives a body other stats, in the screen's pixels. One that had no health gets all of its new health.
    pub fn set_stats(&mut self, row: usize, stats: Stats) {
        self.activate(row);
        self.block(row, false);
        // An edit of the world may have made a companion of a monster, or the reverse.
        if let Some(kind) = self.minds[row].behavior.as_ref().map(Behavior::kind) {
            let was = std::mem::replace(&mut self.figures[row].kind, kind);
            self.monsters = self.monsters + usize::from(kind == Kind::Monster) - usize::from(was == Kind::Monster);
        }
        if self.vitals[row].max_health == 0 {
            self.vitals[row].health = stats.max_health;
        }
        apply_stats(&mut self.figures[row], &mut self.vitals[row], stats);
        self.block(row, true);
    }

    /// Fills or frees the tile of a body, if it is a blocking one.
    fn block(&mut self, row: usize, blocked: bool) {
        if self.figures[row].marks.has(Marks::BLOCKING) {
            self.terrain.block(self.tile_at(self.figures[row].position), blocked);
        }
    }

    /// The tile that holds `point`.
    pub fn tile_at(&self, point: Vec2) -> Rect {
        let Vec2 { x: width, y: height } = self.tile_size;
        Rect::new(Vec2::new((point.x / width).floor() * width, (point.y / height).floor() * height), self.tile_size)
    }

    /// How far from its centre a body can be touched.
    #[inline]
    pub fn extent(&self, figure: &Figure) -> f32 {
        if figure.marks.has(Marks::BLOCKING) {
            figure.radius.max(self.tile_size.length() + self.terrain.scale)
        } else {
            figure.radius
        }
    }

    /// Closes the gaps that removed bodies left, keeping the order. All tickets must then be issued anew.
    pub fn compact(&mut self) {
        fn keep<T>(column: &mut Vec<T>, figures: &[Figure]) {
            let mut kept =
                figures.iter().enumerate().map(|(row, figure)| row == PLAYER_ROW || figure.marks.has(Marks::PRESENT));
            column.retain(|_| kept.next().unwrap_or(false));
        }
        keep(&mut self.ids, &self.figures);
        keep(&mut self.minds, &self.figures);
        keep(&mut self.vitals, &self.figures);
        self.figures.retain(|figure| figure.kind == Kind::Player || figure.marks.has(Marks::PRESENT));
        self.active.clear();
        self.shelf.clear();
        (self.sorted, self.removed, self.resting_solids, self.resting_listeners) = (0, 0, 0, 0);
        (PLAYER_ROW + 1..self.ids.len()).for_each(|row| self.file(row));
    }
}
