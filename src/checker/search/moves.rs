//! What a player can do next, and doing at once all that needs no thought.

use super::{GaveUp, Search};
use crate::checker::model::{Link, State, Use};
use std::collections::BTreeMap;

/// One step of a search. The walk to where it is made is left out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::checker) enum Move {
    /// Uses a thing from a region.
    Use(Use, usize),
    /// Takes a link that sets something off, or that has no way back.
    Cross(usize),
}

/// The kind of player that a search stands for, which decides what is done without branching.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Player {
    /// Wants to win.
    Winner,
    /// Wants to see every screen and all treasure.
    Explorer,
    /// Takes all that is free, and opens no door.
    Gatherer,
    /// Takes all that is free, but may choose badly.
    Spendthrift,
    /// May also walk past what they need later.
    Careless,
}

/// The regions that the player can go to and come back from.
pub(super) struct Range {
    /// In ascending order.
    pub regions: Vec<usize>,
    pub contains: Vec<bool>,
}

/// The ranges of some states that have settled, by all else of those states.
#[derive(Default)]
pub(super) struct Ranges(BTreeMap<State, Vec<bool>>);

impl Ranges {
    /// Notes the `range` of a state that has settled.
    pub fn add(&mut self, state: &State, range: &Range) {
        let known = self.0.entry(State { at: 0, ..state.clone() }).or_insert_with(|| range.contains.clone());
        range.regions.iter().for_each(|&region| known[region] = true);
    }

    /// Whether `state` is a free walk from one of those, and so would settle as that did.
    pub fn has(&self, state: &State) -> bool {
        self.0.get(&State { at: 0, ..state.clone() }).is_some_and(|known| known.get(state.at) == Some(&true))
    }
}

impl Search<'_> {
    /// Whether `player` uses a thing whenever they can.
    pub(super) fn takes(&self, player: Player, thing: usize) -> bool {
        self.harm.harmless[thing] && !self.may_skip(player, thing)
    }

    fn may_skip(&self, player: Player, thing: usize) -> bool {
        player == Player::Careless && self.layout.can_be_missed[thing]
    }

    /// Whether a link is open, and sets off nothing that `player` would not take anyway.
    pub(super) fn is_passable(&self, player: Player, state: &State, link: &Link) -> bool {
        self.model.allows(state, link)
            && link.fires.iter().all(|&thing| self.takes(player, thing) || !self.model.would_act(state, thing))
    }

    pub(super) fn range(&mut self, player: Player, state: &State) -> Result<Range, GaveUp> {
        let model = self.model;
        let onward = model.flood([state.at], |link| self.is_passable(player, state, link));
        let (mut contains, mut regions, mut next) = (vec![false; onward.len()], vec![state.at], 0);
        contains[state.at] = true;
        let mut work = onward.len() / 8;
        while let Some(&region) = regions.get(next) {
            next += 1;
            work += 1 + model.regions[region].uses.len() + model.regions[region].links_in.len();
            for link in model.regions[region].links_in.iter().map(|&link| &model.links[link]) {
                if onward[link.from] && !contains[link.from] && self.is_passable(player, state, link) {
                    contains[link.from] = true;
                    regions.push(link.from);
                }
            }
        }
        regions.sort_unstable();
        self.budget.work(work + onward.iter().filter(|&&reached| reached).count())?;
        Ok(Range { regions, contains })
    }

    /// Whether `player` has any reason to use a thing, or to fear it.
    pub(super) fn heeds(&self, player: Player, thing: usize) -> bool {
        player == Player::Explorer || self.bears_on_winning[thing]
    }

    /// Every move that `player` can make within `range`. Those from afar come last.
    pub(super) fn moves(&self, player: Player, state: &State, range: &Range) -> Vec<Move> {
        let (model, mut moves) = (self.model, Vec::new());
        if !state.scripts.is_empty() {
            return model.answers(state).iter().map(|&answer| Move::Use(Use::plain(answer), state.at)).collect();
        }
        for (index, region) in range.regions.iter().map(|&index| (index, &model.regions[index])) {
            // A plate that is stood on acts again only when it is stepped on again.
            let is_stood_on = |thing: usize| {
                region.touched.contains(&thing) && model.things[thing].repeatable && !self.harm.harmless[thing]
            };
            let uses = region.uses.iter().filter(|way| self.heeds(player, way.thing));
            let uses = uses.filter(|&&way| model.can_use(state, way) && !is_stood_on(way.thing));
            moves.extend(uses.map(|&way| Move::Use(way, index)));
            let exits = region.links_out.iter().filter(|&&link| {
                let link = &model.links[link];
                model.allows(state, link) && !(range.contains[link.to] && self.is_passable(player, state, link))
            });
            moves.extend(exits.map(|&link| Move::Cross(link)));
        }
        moves.sort_by_key(|step| matches!(step, Move::Use(Use { from_afar: true, .. }, _)));
        moves
    }

    /// Makes a move.
    pub(super) fn make(&self, state: &mut State, step: Move) {
        match step {
            Move::Use(way, region) => {
                state.at = region;
                self.model.act(state, way.thing, &mut |_| {});
            }
            Move::Cross(link) => self.model.cross(state, &self.model.links[link], &mut |_| {}),
        }
    }

    /// Makes, and adds to `trail`, all moves that `player` would be sure to make. Returns their range then.
    ///
    /// States that differ only by a free walk come out equal.
    pub(super) fn settle(&mut self, player: Player, state: &mut State, trail: &mut Vec<Move>) -> Result<Range, GaveUp> {
        self.sweep(player, state, trail)?;
        while !state.won {
            let range = self.range(player, state)?;
            self.note(state, &range.regions);
            let (moves, before) = (self.moves(player, state, &range), trail.len());
            if let Some(&win) = moves.iter().find(|&&step| self.ends_with(player, state, step)) {
                self.make(state, win);
                trail.push(win);
                break;
            }
            for &step in &moves {
                let Move::Use(way, _) = step else { continue };
                while self.takes(player, way.thing) && self.model.can_use(state, way) {
                    self.budget.work(16)?;
                    self.make(state, step);
                    trail.push(step);
                }
            }
            if trail.len() == before {
                for step in self.safe_purchases(player, state, &moves)? {
                    if matches!(step, Move::Use(way, _) if self.model.can_use(state, way)) {
                        self.make(state, step);
                        trail.push(step);
                    }
                }
            }
            if trail.len() == before {
                state.at = range.regions[0];
                return Ok(range);
            }
        }
        self.note(state, &[state.at]);
        Ok(Range { regions: Vec::new(), contains: Vec::new() })
    }

    /// Whether nothing that `player` does with a goal in reach is of interest.
    pub(super) fn stops_at_goal(&self, player: Player) -> bool {
        match player {
            Player::Winner => true,
            Player::Explorer | Player::Gatherer => false,
            Player::Spendthrift | Player::Careless => self.layout.is_two_way,
        }
    }

    /// Whether a move wins, and `player` need look no further.
    pub(super) fn ends_with(&self, player: Player, state: &State, step: Move) -> bool {
        let wins = |&index: &usize| {
            let thing = &self.model.things[index];
            thing.wins && (player == Player::Winner || thing.is_free()) && self.model.would_act(state, index)
        };
        self.stops_at_goal(player)
            && match step {
                Move::Use(way, _) => wins(&way.thing) && (way.is_plain() || player == Player::Winner),
                Move::Cross(link) => self.model.links[link].fires.iter().any(wins),
            }
    }

    /// Those of `moves` that spend only what cannot be missed: the item never runs out, or the door pays it back.
    fn safe_purchases(&mut self, player: Player, state: &State, moves: &[Move]) -> Result<Vec<Move>, GaveUp> {
        let (model, mut verdicts) = (self.model, BTreeMap::new());
        let plays_well = matches!(player, Player::Winner | Player::Explorer);
        let safe = moves.iter().copied().filter(|_| player != Player::Gatherer).filter(|&step| {
            let Move::Use(Use { thing, .. }, _) = step else { return false };
            let is_spare = |&(item, _): &(usize, u32)| {
                self.budgets[item].as_ref().is_some_and(|budget| {
                    let is_ample = || {
                        budget.is_ample(model, &self.layout, state, self.stops_at_goal(player), |find| {
                            self.takes(player, find)
                        })
                    };
                    plays_well && budget.pays_back(model, thing) || *verdicts.entry(item).or_insert_with(is_ample)
                })
            };
            self.harm.benign[thing] && !self.may_skip(player, thing) && model.things[thing].spends.iter().all(is_spare)
        });
        // One who plays well looks behind each door before the next.
        let all_at_once = player == Player::Spendthrift && self.layout.only_opens;
        let found = safe.take(if all_at_once { usize::MAX } else { 1 }).collect();
        self.budget.work(verdicts.len() * self.layout.rank.len())?;
        Ok(found)
    }

    /// Whether a move brings nothing to a player who plays well: it buys nothing, or opens a door to nothing.
    pub(super) fn is_waste(
        &mut self,
        player: Player,
        state: &State,
        range: &Range,
        step: Move,
    ) -> Result<bool, GaveUp> {
        let (model, Move::Use(Use { thing: index, .. }, from)) = (self.model, step) else { return Ok(false) };
        let thing = &model.things[index];
        if !self.harm.benign[index]
            || self.is_sought(player, index)
            || thing.inputs().any(|item| self.harm.arms_a_trap(item))
        {
            return Ok(false);
        }
        let is_doorway = |link: &&Link| model.regions[link.to].barriers.contains(&index);
        let doorways: Vec<usize> = model.links_out(from).filter(is_doorway).map(|link| link.to).collect();
        if !thing.is_door() || doorways.is_empty() {
            return Ok(!thing.is_door());
        }
        let behind = model.flood(doorways, |link| !range.contains[link.to]);
        self.budget.work(behind.len())?;
        if self.goals.iter().any(|&goal| behind[goal]) {
            return Ok(false);
        }
        let is_left =
            |thing: usize| self.is_sought(player, thing) && (model.things[thing].repeatable || !state.has_used(thing));
        let is_short_cut = |link: &Link| {
            range.contains[link.to]
                && !self.layout.only_opens
                && self.layout.room_of[link.to] != self.layout.room_of[from]
        };
        Ok(model.regions.iter().enumerate().filter(|&(index, _)| behind[index]).all(|(index, region)| {
            (player == Player::Winner || self.seen.screens[region.screen])
                && !region.uses.iter().any(|way| is_left(way.thing))
                && !model
                    .links_out(index)
                    .any(|link| is_short_cut(link) || link.fires.iter().any(|&thing| is_left(thing)))
        }))
    }

    /// Whether a thing is of any good to `player`, other than by being out of the way.
    fn is_sought(&self, player: Player, index: usize) -> bool {
        let thing = &self.model.things[index];
        thing.wins
            || thing.hides_a_target
            || thing.outputs().next().is_some()
            || thing.spends.iter().any(|&(item, _)| self.harm.arms_a_trap(item))
            || player == Player::Explorer && thing.treasure && !self.seen.things.has_used(index)
    }
}
