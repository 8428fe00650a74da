//! Finding the bodies near a point.

use super::{Bodies, Marks, PLAYER_ROW};
use crate::base::Vec2;
use crate::space::Grid;

/// The side of a cell in pixels, and the largest extent of a body that is kept in one.
const CELL: f32 = 32.0;
/// With no more active bodies than this, looking at each is quicker than a grid.
const FEW: usize = 48;

/// An index of the active bodies, built when somebody first asks after a move. It is only a cache.
#[derive(Debug, Default)]
pub(crate) struct Lookup {
    built: bool,
    grid: Grid,
    /// The rows in the grid's order.
    rows: Vec<u32>,
    /// The largest extent among them.
    reach: f32,
    /// Active rows that are not in the grid: large ones, and those placed since it was built.
    loose: Vec<u32>,
    /// For each row, whether it is in the grid and still where the grid thinks.
    trusted: Vec<bool>,
    /// How many of `Bodies::active`, from the start, are accounted for.
    known: usize,
}

impl Lookup {
    /// The bodies have moved, or their rows have.
    #[inline]
    pub fn forget(&mut self) {
        self.built = false;
    }

    /// The body in `row` was put elsewhere, or changed size.
    pub fn distrust(&mut self, row: usize) {
        if self.built && self.trusted.get(row) == Some(&true) {
            self.trusted[row] = false;
            self.loose.push(row as u32);
        }
    }

    /// Brings the index up to date.
    pub fn refresh(&mut self, bodies: &Bodies) {
        let count = bodies.active.len();
        if count <= FEW || self.built && self.loose.len() + count - self.known <= FEW + count / 16 {
            return;
        }
        (self.built, self.known, self.reach) = (true, count, 0.0);
        self.loose.clear();
        self.trusted.clear();
        self.trusted.resize(bodies.ids.len(), false);
        let points = bodies.active.iter().map(|&row| {
            let figure = &bodies.figures[row as usize];
            let extent = bodies.extent(figure);
            if extent > CELL {
                self.loose.push(row);
                return None;
            }
            self.reach = self.reach.max(extent);
            self.trusted[row as usize] = true;
            Some(figure.position)
        });
        let placed = self.grid.sort(Vec2::splat(CELL), points);
        self.rows.clear();
        self.rows.extend(self.grid.items()[..placed].iter().map(|&item| bodies.active[item as usize]));
    }

    /// Visits, once each and in no particular order, rows that include all whose extent comes within
    /// `reach` of `centre`. Call `refresh` first.
    #[inline]
    pub fn near(&self, bodies: &Bodies, centre: Vec2, reach: f32, mut visit: impl FnMut(usize)) {
        let mut present = |row: u32| {
            if bodies.figures[row as usize].marks.has(Marks::PRESENT) {
                visit(row as usize);
            }
        };
        present(PLAYER_ROW as u32);
        bodies.shelf.near(centre, reach, &mut present);
        if !self.built {
            return bodies.active.iter().copied().for_each(present);
        }
        self.loose.iter().chain(&bodies.active[self.known..]).copied().for_each(&mut present);
        self.grid.near(centre, reach + self.reach, |run| {
            self.rows[run].iter().copied().filter(|&row| self.trusted[row as usize]).for_each(&mut present);
        });
    }
}
