//! One screen tile by tile, for the questions that regions are too coarse for.

use crate::base::{Direction, Vec2};
use crate::checker::grounds::Feature;
use crate::checker::survey::Survey;
use crate::content::{Barrier, Blow, Workings};
use crate::space::Gait;
use std::cell::Cell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The most tiles that are looked at for one screen. Past that, the answer is not known.
const MOST_WORK: usize = 6_000_000;

/// What is on a tile. Of several, the last of these counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tile {
    Floor,
    /// Something that a block may cover.
    Littered,
    /// Something that bare hands clear away.
    Flimsy,
    /// Something to walk on that a block must not cover.
    Reserved,
    Block,
    /// Something that may be cleared away, and leaves plain floor.
    Obstacle,
    /// A door, a pit with a bridge or a teleporter: it may be passed, but never covered.
    Doorway,
    Wall,
}

/// The tiles of a screen, row by row.
pub(super) struct Tiles {
    pub all: Vec<Tile>,
    /// Where the player can come onto the screen, and leave it.
    pub entries: Vec<usize>,
    pub exits: Vec<usize>,
    pub size: Vec2,
    columns: usize,
    work: Cell<usize>,
}

impl Tiles {
    /// Those of a screen, unless its walls or the player do not keep to them.
    pub fn new(survey: &Survey, index: usize) -> Option<Tiles> {
        let (screen, player) = (&survey.screens[index], survey.player);
        let size = screen.tile_size();
        let (columns, rows) = ((screen.size().x / size.x) as usize, (screen.size().y / size.y) as usize);
        if screen.bare.cell_size() != size
            || 2.0 * screen.bare.half_width(player.radius) > size.x.min(size.y)
            || columns * rows == 0
        {
            return None;
        }
        let is_wall =
            |tile: usize| screen.bare.stops([tile % columns, tile / columns].map(|it| it as i32), player.gait);
        let gap = if survey.may_cross_gaps(index) { Tile::Doorway } else { Tile::Wall };
        let is_water =
            |tile: usize| !screen.bare.stops([tile % columns, tile / columns].map(|it| it as i32), Gait::Flying);
        let stopping = |tile: usize| if is_water(tile) { gap } else { Tile::Wall };
        let all = (0..columns * rows).map(|tile| if is_wall(tile) { stopping(tile) } else { Tile::Floor }).collect();
        let mut tiles = Tiles { all, entries: Vec::new(), exits: Vec::new(), size, columns, work: Cell::new(0) };
        tiles.entries.extend((survey.start.0 == index).then(|| tiles.at(survey.start.1)));
        for placed in &survey.placed {
            let role = &placed.role;
            if let Some((_, arrival)) = survey.destination(placed).filter(|&(to, _)| to == index) {
                tiles.entries.push(tiles.at(arrival));
            }
            if placed.feature == Some(Feature::Drop(index)) {
                let (size, below) = (survey.screens[placed.screen].tile_size(), |tile| screen.tile_centre(tile));
                let spots = placed.tiles().map(|at| below(Vec2::new((at.x / size.x).floor(), (at.y / size.y).floor())));
                tiles.entries.extend(Vec::from_iter(spots.map(|at| tiles.at(at))));
            }
            let tile = match (&role.workings, role.barrier) {
                _ if placed.screen != index || placed.is_foe || role.from_anywhere && role.barrier.is_none() => {
                    continue;
                }
                (Workings::Platform(_), _) => continue,
                (_, Some(Barrier::Always)) if placed.is_low() => gap,
                _ if placed.feature.is_some() => match placed.feature {
                    Some(Feature::Harm) => Tile::Reserved,
                    Some(Feature::Wall) => Tile::Obstacle,
                    Some(Feature::Gap) if role.needs_items.is_empty() => Tile::Obstacle,
                    Some(Feature::Gap) => Tile::Doorway,
                    Some(Feature::Belt(_)) => Tile::Obstacle,
                    _ => Tile::Floor,
                },
                (Workings::Block { .. }, _) => Tile::Block,
                (Workings::Person { .. }, _) => Tile::Obstacle,
                (_, Some(Barrier::Always)) => Tile::Wall,
                (Workings::Door { .. } | Workings::Hole { .. }, _) => Tile::Doorway,
                _ if role.leads_to.is_some() => Tile::Doorway,
                (_, Some(_)) if role.asks_nothing() && role.needs_hit == Some(Blow::Any) => Tile::Flimsy,
                (_, Some(_)) => Tile::Obstacle,
                (Workings::Checkpoint | Workings::Reserved, _) => Tile::Reserved,
                _ if role.wins => Tile::Reserved,
                _ => Tile::Littered,
            };
            for at in Vec::from_iter(placed.tiles().map(|at| tiles.at(at))) {
                tiles.all[at] = tiles.all[at].max(tile);
                let leads_on = role.leads_to.is_some() || matches!(placed.feature, Some(Feature::Drop(_)));
                tiles.exits.extend(leads_on.then_some(at));
                // A ledge and a hole with a screen below are ways too.
                if matches!(placed.feature, Some(Feature::Ledge(_) | Feature::Drop(_))) && tiles.all[at] == Tile::Wall {
                    tiles.all[at] = Tile::Doorway;
                }
            }
        }
        let ways_in = survey.screens.iter().flat_map(|from| &from.plan.edges).filter(|edge| edge.to == index);
        let ways_in = Vec::from_iter(ways_in.flat_map(|edge| tiles.along(edge.side.opposite())));
        let ways_out = Vec::from_iter(screen.plan.edges.iter().flat_map(|edge| tiles.along(edge.side)));
        tiles.entries.extend(ways_in);
        tiles.exits.extend(ways_out);
        Some(tiles)
    }

    /// The tiles along a side that are no walls.
    fn along(&self, side: Direction) -> impl Iterator<Item = usize> {
        (0..self.all.len()).filter(move |&tile| self.all[tile] != Tile::Wall && self.beside(tile, side).is_none())
    }

    /// The tile that holds a position, or the nearest.
    pub fn at(&self, position: Vec2) -> usize {
        let (column, row) = ((position.x / self.size.x) as usize, (position.y / self.size.y) as usize);
        row.min(self.all.len() / self.columns - 1) * self.columns + column.min(self.columns - 1)
    }

    /// The middle of a tile.
    pub fn centre(&self, tile: usize) -> Vec2 {
        Vec2::new(
            ((tile % self.columns) as f32 + 0.5) * self.size.x,
            ((tile / self.columns) as f32 + 0.5) * self.size.y,
        )
    }

    /// The tile next to `tile`, unless that is off the screen.
    pub fn beside(&self, tile: usize, side: Direction) -> Option<usize> {
        let column =
            (tile % self.columns).checked_add_signed(side.vector().x as isize).filter(|&it| it < self.columns)?;
        Some((tile / self.columns).checked_add_signed(side.vector().y as isize)? * self.columns + column)
            .filter(|&it| it < self.all.len())
    }

    /// The four tiles next to `tile`, as far as there are such.
    pub fn around(&self, tile: usize) -> impl Iterator<Item = usize> {
        Direction::ALL.into_iter().filter_map(move |side| self.beside(tile, side))
    }

    /// Whether so much has been asked that no more should be.
    pub fn is_spent(&self) -> bool {
        self.work.get() > MOST_WORK
    }

    /// For each tile, whether it can be walked to from one of `starts` over the tiles that `is_open` accepts.
    pub fn flood(&self, starts: &[usize], is_open: impl Fn(usize) -> bool) -> Vec<bool> {
        let (mut reached, mut pending) = (vec![false; self.all.len()], starts.to_vec());
        self.work.set(self.work.get() + self.all.len());
        while let Some(tile) = pending.pop() {
            if !std::mem::replace(&mut reached[tile], true) {
                pending.extend(self.around(tile).filter(|&next| !reached[next] && is_open(next)));
            }
        }
        reached
    }

    /// The same with the length of each walk in pixels, which is infinite where there is none. It may cut across a
    /// corner, and ends on a tile that is not open.
    pub fn distances(&self, starts: &[usize], is_open: impl Fn(usize) -> bool) -> Vec<f32> {
        let mut lengths = vec![f32::INFINITY; self.all.len()];
        self.work.set(self.work.get() + 8 * self.all.len());
        // The bits of numbers that are not negative sort as the numbers do.
        let mut pending = BinaryHeap::from_iter(starts.iter().map(|&start| Reverse((0_u32, start))));
        while let Some(Reverse((bits, tile))) = pending.pop() {
            let length = f32::from_bits(bits);
            if length >= lengths[tile] {
                continue;
            }
            lengths[tile] = length;
            for next in self.around(tile).filter(|_| is_open(tile) || length == 0.0) {
                let beyond = self.around(next).filter(|_| is_open(next));
                let step = |to: usize| Reverse(((length + self.centre(to).distance(self.centre(tile))).to_bits(), to));
                pending.extend(beyond.chain([next]).filter(|&to| lengths[to].is_infinite()).map(step));
            }
        }
        lengths
    }
}
