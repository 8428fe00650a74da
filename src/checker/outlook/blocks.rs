//! Whether a block can be pushed out of the way, or onto a tile.

use super::Parts;
use super::tiles::{Tile, Tiles};
use crate::base::{Direction, Vec2};
use crate::checker::placed::{Placed, Reach};
use crate::content::{Passage, Workings};
use std::collections::{BTreeSet, VecDeque};

/// One block that is pushed about, with all else staying where it is.
pub(super) struct Pushing<'a> {
    pub tiles: &'a Tiles,
    /// Where the other blocks are. With none given, they and all that can be opened are taken to give way.
    pub others: Option<&'a [usize]>,
    /// Whether it can be pulled too.
    pub pulls: bool,
}

impl Pushing<'_> {
    /// Whether the player can walk on a tile, the block aside.
    fn is_open(&self, tile: usize) -> bool {
        match self.others {
            Some(others) => self.tiles.all[tile] <= Tile::Block && !others.contains(&tile),
            None => self.tiles.all[tile] < Tile::Wall,
        }
    }

    /// Whether the block can go onto a tile.
    fn may_cover(&self, tile: usize) -> bool {
        self.is_open(tile) && ![Tile::Reserved, Tile::Doorway].contains(&self.tiles.all[tile])
    }

    /// Where the player can walk from `player`, with the block at `block` if it is anywhere.
    pub fn range(&self, player: usize, block: Option<usize>) -> Vec<bool> {
        self.tiles.flood(&[player], |tile| Some(tile) != block && self.is_open(tile))
    }

    /// The tiles beside `block` from which the player can begin.
    pub fn sides(&self, block: usize) -> Vec<usize> {
        self.tiles.around(block).filter(|&side| self.is_open(side)).collect()
    }

    /// The tiles of the block and of the player after the fewest pushes that lead to what `is_done` accepts, given the
    /// block's tile and the player's range. It is an error if that takes too long to tell.
    pub fn until(&self, start: [usize; 2], is_done: impl Fn(usize, &[bool]) -> bool) -> Result<Option<[usize; 2]>, ()> {
        let (mut known, mut pending) = (BTreeSet::new(), VecDeque::from([start]));
        while let Some([block, player]) = pending.pop_front() {
            let range = Some(self.range(player, Some(block))).filter(|_| !self.tiles.is_spent()).ok_or(())?;
            if block != start[0] && is_done(block, &range) {
                return Ok(Some([block, player]));
            }
            for way in Direction::ALL {
                let near =
                    self.tiles.beside(block, way).filter(|&near| self.pulls && range[near] && self.may_cover(near));
                let pull =
                    near.and_then(|near| Some([near, self.tiles.beside(near, way).filter(|&back| range[back])?]));
                pending.extend(pull.filter(|&pull| known.insert(pull)));
                let Some((behind, ahead)) = self.tiles.beside(block, way.opposite()).zip(self.tiles.beside(block, way))
                else {
                    continue;
                };
                // A bush in its way has to be cut first.
                let is_barred = self.others.is_some() && self.tiles.all[ahead] == Tile::Flimsy && !range[ahead];
                if range[behind] && self.may_cover(ahead) && !is_barred && known.insert([ahead, block]) {
                    pending.push_back([ahead, block]);
                }
            }
        }
        Ok(None)
    }

    /// Whether a block on the tile `block`, which leaves the player `range`, takes nothing from the `whole` range.
    pub fn is_out_of_the_way(&self, block: usize, range: &[bool], whole: &[bool]) -> bool {
        let tiles = self.tiles;
        let is_cut_off = |tile: usize| {
            let is_other = self.others.is_some_and(|others| others.contains(&tile));
            (is_other || [Tile::Obstacle, Tile::Doorway].contains(&tiles.all[tile]))
                && !tiles.around(tile).any(|other| range[other])
        };
        (0..whole.len()).all(|tile| range[tile] || !whole[tile] || tile == block)
            && !tiles.around(block).any(is_cut_off)
            && !tiles.entries.contains(&block)
            && !tiles.exits.contains(&block)
    }
}

impl Parts<'_> {
    /// The tile of each block of the screen, unless its blocks cannot be followed.
    pub(super) fn blocks(&self) -> Option<Vec<usize>> {
        let tile = |placed: &Placed| match placed.role.workings {
            // One that has been pushed may yet go home.
            Workings::Block { is_home, resets } => Some((is_home || !resets).then_some(placed.position)),
            _ => None,
        };
        self.things().filter_map(|(_, placed)| tile(placed)).map(|at| Some(self.tiles()?.at(at?))).collect()
    }

    /// Adds a block as something that can be cleared away from those of its sides where that can be done.
    pub(super) fn add_block(&mut self, thing: usize) {
        let (mut placed, is_wary) = (self.survey.placed[thing].clone(), self.is_wary());
        if let Some((mut others, tiles)) = self.blocks().zip(self.tiles()) {
            let home = tiles.at(placed.position);
            others.retain(|&other| other != home);
            let pushing = Pushing { tiles, others: is_wary.then_some(&others), pulls: false };
            // It has to work wherever the other blocks may have been left.
            let rests = self.rests.get_or_init(|| if is_wary { self.resting_places(tiles) } else { Vec::new() });
            let left = rests.iter().filter(|[block, _]| *block != home).map(|[_, rest]| *rest);
            let crowd = Vec::from_iter(left.filter(|&rest| rest != home).chain(others.iter().copied()));
            let gives_way = |side: usize, pulls: bool| {
                if !is_wary {
                    return self.may_help(&Pushing { pulls, ..pushing }, [home, side]);
                }
                let rest = self.rest(&Pushing { tiles, others: Some(&crowd), pulls }, [home, side]);
                !crowd.contains(&side) && rest.is_some_and(|rest| rests.contains(&[home, rest]))
            };
            let (pushed, others): (Vec<usize>, _) = pushing.sides(home).iter().partition(|&&it| gives_way(it, false));
            placed.reach = Reach::At(pushed.into_iter().map(|side| tiles.centre(side)).collect());
            placed.aids =
                self.pulled_from(others.into_iter().filter(|&it| gives_way(it, true)).map(|it| tiles.centre(it)));
            for (_, plate) in self.things().filter(|(_, it)| is_wary && tiles.at(it.position) == home) {
                let is_released = matches!(plate.role.workings, Workings::Plate { once: false, .. });
                placed.role.sets_flags.extend(
                    plate.role.sets_flags.iter().filter(|_| is_released).map(|(flag, _)| (flag.clone(), false)),
                );
            }
        }
        self.parts.push(placed);
    }

    /// Each item that pulls blocks with the `spots`, which are only looked at if there is such an item.
    pub(super) fn pulled_from(&self, spots: impl Iterator<Item = Vec2>) -> Vec<(String, Vec<Vec2>)> {
        let items = self.survey.granting(Passage::Pull);
        let spots = if items.is_empty() { Vec::new() } else { spots.collect() };
        items.into_iter().filter(|_| !spots.is_empty()).map(|item| (item, spots.clone())).collect()
    }

    /// Whether blocks are pulled: never, and then also if any item does that.
    pub(super) fn ways_to_move(&self) -> impl Iterator<Item = bool> + use<> {
        [false].into_iter().chain((!self.survey.granting(Passage::Pull).is_empty()).then_some(true))
    }

    /// The tile of each block with each tile on which it is left, when it is pushed out of the way from some side.
    fn resting_places(&self, tiles: &Tiles) -> Vec<[usize; 2]> {
        let (blocks, mut found) = (self.blocks().unwrap_or_default(), Vec::new());
        for &home in blocks.iter().take_while(|_| !tiles.is_spent()) {
            let others = Vec::from_iter(blocks.iter().copied().filter(|&other| other != home));
            let pushing = Pushing { tiles, others: Some(&others), pulls: false };
            let rest =
                |side| self.ways_to_move().find_map(|pulls| self.rest(&Pushing { pulls, ..pushing }, [home, side]));
            let rests = pushing.sides(home).into_iter().filter_map(rest);
            found.extend(rests.map(|rest| [home, rest]));
        }
        found
    }

    /// The nearest tile to which a block is sure to go from `start`, and on which it is in nobody's way.
    fn rest(&self, pushing: &Pushing, start: [usize; 2]) -> Option<usize> {
        let (tiles, whole) = (pushing.tiles, pushing.range(start[1], None));
        // A monster on the far side may come and lean on it.
        let near = pushing.range(start[1], Some(start[0]));
        let mut foes = self.things().filter(|(_, it)| it.is_foe).map(|(_, it)| tiles.at(it.position));
        if foes.any(|foe| whole[foe] && !near[foe]) {
            return None;
        }
        let is_hidden = |block: usize, range: &[bool]| {
            let walls = self.things().filter(|(_, it)| it.role.has_effects()).map(|(_, it)| tiles.at(it.position));
            let mut beside = walls.filter(|&wall| tiles.around(block).any(|tile| tile == wall));
            beside.any(|wall| !range[wall] && !tiles.around(wall).any(|other| range[other]))
        };
        let is_clear = |block: usize, range: &[bool]| {
            ![Tile::Littered, Tile::Flimsy].contains(&tiles.all[block])
                && pushing.is_out_of_the_way(block, range, &whole)
                && !is_hidden(block, range)
        };
        pushing.until(start, is_clear).ok()?.map(|[block, _]| block)
    }

    /// Whether pushing a block from `start` might bring the player to anything that they could not get to before.
    fn may_help(&self, pushing: &Pushing, start: [usize; 2]) -> bool {
        let (tiles, before) = (pushing.tiles, pushing.range(start[1], Some(start[0])));
        let has_way_round = pushing.sides(start[0]).into_iter().any(|side| side != start[1] && before[side]);
        let is_other = |it: &&Placed| !matches!(it.role.workings, Workings::Block { .. }) && it.feature.is_none();
        let things = || self.things().map(|(_, it)| it).filter(is_other);
        let is_far = |it: &Placed| {
            it.is_foe
                || it.role.unknown
                || matches!(it.role.workings, Workings::Post)
                || it.stats.radius > tiles.size.x / 2.0
                || !it.strikers.is_empty()
        };
        if has_way_round || things().any(is_far) {
            return pushing.until(start, |_, _| true) != Ok(None);
        }
        let is_help = |block: usize, range: &[bool]| {
            let is_new = |tile: usize| range[tile] && !before[tile];
            let is_met = |it: &Placed| {
                let tile = tiles.at(it.position);
                is_new(tile) || it.role.treasure && tile == block || it.stats.blocking && tiles.around(tile).any(is_new)
            };
            tiles.exits.iter().any(|&exit| is_new(exit)) || things().any(is_met)
        };
        pushing.until(start, is_help) != Ok(None)
    }
}
