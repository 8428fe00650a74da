//! Things that stand still, kept where they cost nothing until somebody comes near.

use super::floor;
use crate::base::Vec2;

/// The side of a cell in pixels, and the longest reach of an item that is kept in one.
const CELL: f32 = 32.0;
/// No item.
const NONE: u32 = u32::MAX;

/// A grid that items enter and leave one at a time, in O(1) steps.
///
/// Each cell is a doubly linked list. Columns and rows wrap round, so the grid has no bounds.
#[derive(Clone, Debug, Default)]
pub(crate) struct Shelf {
    /// How many columns there are, and rows. A power of two.
    side: u32,
    /// The first item of each cell, and last the first of the items that are too large for a cell.
    heads: Vec<u32>,
    /// By item.
    links: Vec<Link>,
    count: usize,
    /// The longest reach of any item that has been in a cell.
    reach: f32,
}

/// An item's neighbours in its list.
#[derive(Clone, Copy, Debug)]
struct Link {
    previous: u32,
    next: u32,
    spot: Spot,
}

/// Which list an item is in.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Spot {
    Absent,
    Large,
    Cell(u16, u16),
}

impl Shelf {
    /// How many items it holds.
    #[inline]
    pub fn len(&self) -> usize {
        self.count
    }

    #[inline]
    fn head(&self, spot: Spot) -> usize {
        match spot {
            Spot::Cell(x, y) => {
                ((u32::from(y) & (self.side - 1)) * self.side + (u32::from(x) & (self.side - 1))) as usize
            }
            _ => self.heads.len() - 1,
        }
    }

    /// Takes out every item.
    pub fn clear(&mut self) {
        self.heads.fill(NONE);
        self.links.clear();
        self.count = 0;
    }

    /// Makes room for `count` items in all.
    pub fn reserve(&mut self, count: usize) {
        if count <= (self.side * self.side) as usize {
            return;
        }
        self.side = (count.isqrt() as u32 + 1).next_power_of_two().max(16);
        self.heads = vec![NONE; (self.side * self.side) as usize + 1];
        for item in 0..self.links.len() {
            if self.links[item].spot != Spot::Absent {
                self.link(item as u32, self.links[item].spot);
            }
        }
    }

    /// Adds `item`, which extends `reach` pixels from `centre`.
    pub fn insert(&mut self, item: u32, centre: Vec2, reach: f32) {
        self.count += 1;
        self.reserve(self.count);
        if self.links.len() <= item as usize {
            self.links.resize(item as usize + 1, Link { previous: NONE, next: NONE, spot: Spot::Absent });
        }
        if reach > CELL {
            return self.link(item, Spot::Large);
        }
        self.reach = self.reach.max(reach);
        self.link(item, Spot::Cell(floor(centre.x / CELL) as u16, floor(centre.y / CELL) as u16));
    }

    fn link(&mut self, item: u32, spot: Spot) {
        let head = self.head(spot);
        let next = std::mem::replace(&mut self.heads[head], item);
        self.links[item as usize] = Link { previous: NONE, next, spot };
        if let Some(next) = self.links.get_mut(next as usize) {
            next.previous = item;
        }
    }

    /// Takes out an item that is on the shelf.
    pub fn remove(&mut self, item: u32) {
        let Link { previous, next, spot } = self.links[item as usize];
        self.links[item as usize].spot = Spot::Absent;
        self.count -= 1;
        let head = self.head(spot);
        *self.links.get_mut(previous as usize).map_or(&mut self.heads[head], |link| &mut link.next) = next;
        if let Some(next) = self.links.get_mut(next as usize) {
            next.previous = previous;
        }
    }

    /// Visits, once each and in no particular order, items that include all that come within `reach` of `centre`.
    #[inline]
    pub fn near(&self, centre: Vec2, reach: f32, mut visit: impl FnMut(u32)) {
        if self.count == 0 {
            return;
        }
        let mut walk = |spot: Spot| {
            let mut item = self.heads[self.head(spot)];
            while item != NONE {
                visit(item);
                item = self.links[item as usize].next;
            }
        };
        let lines = |middle: f32| {
            let [first, last] = [-1.0, 1.0].map(|side| floor((middle + side * (reach + self.reach)) / CELL));
            (0..last.abs_diff(first).saturating_add(1).min(self.side))
                .map(move |line| (first as u16).wrapping_add(line as u16))
        };
        let columns = lines(centre.x);
        lines(centre.y).for_each(|y| columns.clone().for_each(|x| walk(Spot::Cell(x, y))));
        walk(Spot::Large);
    }
}
