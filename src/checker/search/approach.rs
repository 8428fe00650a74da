//! The way to a place, as far as the first moment at which the player can get there.

#![cfg(feature = "editor")]

use super::moves::Player;
use super::{Event, GaveUp, Move, Search};
use crate::checker::model::{State, Way};
use std::collections::VecDeque;

/// How many moves pass between two looks at whether the place can be reached, in the first pass over a trail.
const STRIDE: usize = 16;

impl Search<'_> {
    /// What one who explores has done by the time that they first stand in one of the regions `goals`, and which it is.
    pub fn find_way_to(&mut self, goals: &[usize]) -> Result<Option<(Vec<Event>, usize)>, GaveUp> {
        self.budget.renew();
        let model = self.model;
        (self.goals, self.seen.regions) = (goals.to_vec(), vec![false; model.regions.len()]);
        let is_there = |seen: &super::Seen, _: &State| goals.iter().any(|&goal| seen.regions[goal]);
        let explored = self.pursue(Player::Explorer, model.start.clone(), is_there);
        self.budget.renew();
        // One who only wants to win has fewer choices, and may pass by all the same.
        let pursued =
            explored.clone().or_else(|_| self.pursue(Player::Winner, model.start.clone(), |_, state| state.won));
        let cut = |mut trail: Vec<Move>| Some((self.cut_where_open(&mut trail)?, trail));
        let Some((mut state, trail)) = pursued?.and_then(cut) else { return explored.map(|_| None) };
        self.budget.renew();
        let mut richer = trail.clone();
        self.gather_on_the_way(&mut state, &mut richer)?;
        for mut trail in [richer, trail] {
            let Some((end, _)) = self.replay(&trail)? else { continue };
            let Some((goal, link)) = self.nearest_goal(&end) else { continue };
            trail.extend(link.map(Move::Cross));
            if let Some((_, events)) = self.replay(&trail)? {
                return Ok(Some((events, goal)));
            }
        }
        Ok(None)
    }

    /// What one who explores does before they come to any choice that they could regret.
    pub fn find_all_that_is_safe(&mut self) -> Result<Vec<Event>, GaveUp> {
        self.budget.renew();
        let mut trail = Vec::new();
        self.goals.clear();
        self.settle(Player::Explorer, &mut self.model.start.clone(), &mut trail)?;
        self.budget.renew();
        Ok(self.replay(&trail)?.ok_or(GaveUp)?.1)
    }

    /// Ends `trail` with the move that opens the way to a goal, and gives the state after that.
    fn cut_where_open(&self, trail: &mut Vec<Move>) -> Option<State> {
        let (mut state, mut done) = (self.model.start.clone(), 0);
        let stride = if self.layout.only_opens { STRIDE } else { 1 };
        for moves in trail.chunks(stride) {
            let mut later = state.clone();
            moves.iter().for_each(|&step| self.make(&mut later, step));
            if self.nearest_goal(&later).is_some() || self.nearest_goal(&state).is_some() {
                break;
            }
            (state, done) = (later, done + moves.len());
        }
        while self.nearest_goal(&state).is_none() {
            self.make(&mut state, *trail.get(done)?);
            done += 1;
        }
        trail.truncate(done);
        Some(state)
    }

    /// The goal that is the shortest free walk from `state`, and the link into it unless the player is there.
    fn nearest_goal(&self, state: &State) -> Option<(usize, Option<usize>)> {
        let (model, mut pending) = (self.model, VecDeque::from([(state.at, None)]));
        let mut reached = vec![false; model.regions.len()];
        while let Some((region, by)) = pending.pop_front().filter(|_| !state.won) {
            if self.goals.contains(&region) {
                return Some((region, by));
            } else if !std::mem::replace(&mut reached[region], true) {
                let links = model.regions[region].links_out.iter().copied();
                let open = links.filter(|&link| self.is_passable(Player::Explorer, state, &model.links[link]));
                pending.extend(open.map(|link| (model.links[link].to, Some(link))));
            }
        }
        None
    }

    /// Adds to `trail` the taking of all that is free, and that is fewer screens from the start than the goals are.
    fn gather_on_the_way(&mut self, state: &mut State, trail: &mut Vec<Move>) -> Result<(), GaveUp> {
        let (model, distances) = (self.model, self.screens_from_the_start(state));
        let limit = self.goals.iter().map(|&goal| distances[goal]).min().unwrap_or(0);
        loop {
            let (range, before) = (self.range(Player::Explorer, state)?, trail.len());
            for step in self.moves(Player::Explorer, state, &range) {
                let Move::Use(way, region) = step else { continue };
                let is_new = !state.has_used(way.thing) && model.can_use(state, way);
                if distances[region] < limit && is_new && self.takes(Player::Explorer, way.thing) {
                    self.make(state, step);
                    trail.push(step);
                }
            }
            if trail.len() == before {
                return Ok(());
            }
        }
    }

    /// For each region, how often the screen changes on the way to it from the start, as things are in `state`.
    fn screens_from_the_start(&self, state: &State) -> Vec<usize> {
        let (model, mut pending) = (self.model, VecDeque::from([(self.model.start.at, 0)]));
        let mut distances = vec![usize::MAX; model.regions.len()];
        while let Some((region, distance)) = pending.pop_front() {
            if distances[region] != usize::MAX {
                continue;
            }
            distances[region] = distance;
            for link in model.links_out(region).filter(|link| model.allows(state, link)) {
                match link.way {
                    Way::Walk => pending.push_front((link.to, distance)),
                    _ => pending.push_back((link.to, distance + 1)),
                }
            }
        }
        distances
    }
}
