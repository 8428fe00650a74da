//! Walking a trail of moves in full, and leaving out the moves that it can do without.

use super::{GaveUp, Move, Search};
use crate::checker::model::{Link, State, Thing, Use, Way};
use std::collections::BTreeMap;

/// Something on a route that is worth telling.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::checker) enum Event {
    Used(Use),
    /// A link other than a plain walk within a screen, or the last of a trail.
    Crossed(usize),
}

/// The regions that have been found from one end of a walk, each with the link that leads toward that end.
struct Front {
    found: BTreeMap<usize, Option<usize>>,
    newest: Vec<usize>,
}

impl Search<'_> {
    /// The state at the end of `trail` and all that happens on the way, if it can be walked.
    pub(super) fn replay(&mut self, trail: &[Move]) -> Result<Option<(State, Vec<Event>)>, GaveUp> {
        let mut events = Vec::from_iter(self.model.opening.iter().map(|&thing| Event::Used(Use::plain(thing))));
        Ok(self.replay_from(self.model.start.clone(), trail.iter(), &mut events)?.map(|state| (state, events)))
    }

    /// The same from `state`.
    fn replay_from<'t>(
        &mut self,
        mut state: State,
        mut trail: impl ExactSizeIterator<Item = &'t Move>,
        events: &mut Vec<Event>,
    ) -> Result<Option<State>, GaveUp> {
        let model = self.model;
        let cross = |state: &mut State, events: &mut Vec<Event>, index: usize, last: bool| {
            let (link, before) = (&model.links[index], events.len());
            events.extend((link.way != Way::Walk || model.deeds.contains_key(&index)).then_some(Event::Crossed(index)));
            model.cross(state, link, &mut |thing| {
                events.extend((!model.things[thing].travels).then_some(Event::Used(Use::plain(thing))))
            });
            events.extend((last && events.len() == before).then_some(Event::Crossed(index)));
        };
        while let Some(&step) = trail.next().filter(|_| !state.won) {
            let place = match step {
                // It lay on the way to something else.
                Move::Use(way, _) if self.harm.harmless[way.thing] && !model.would_act(&state, way.thing) => continue,
                Move::Use(way, _) if model.things[way.thing].is_answer => state.at,
                Move::Use(_, region) => region,
                Move::Cross(link) => model.links[link].from,
            };
            let Some(path) = self.path(&state, place)? else {
                // It lay behind a door that the trail now does without.
                if matches!(step, Move::Use(way, _) if self.harm.harmless[way.thing]) {
                    continue;
                }
                return Ok(None);
            };
            path.into_iter().for_each(|link| cross(&mut state, events, link, false));
            match step {
                Move::Use(way, _) if model.things[way.thing].is_answer && state.scripts.is_empty() => return Ok(None),
                Move::Use(way, _) if model.can_use(&state, way) => {
                    model.act(&mut state, way.thing, &mut |thing| {
                        events.push(Event::Used(if thing == way.thing { way } else { Use::plain(thing) }))
                    });
                }
                Move::Use(way, _) if self.harm.harmless[way.thing] => {}
                Move::Cross(link) if model.allows(&state, &model.links[link]) => {
                    cross(&mut state, events, link, trail.len() == 0)
                }
                _ => return Ok(None),
            }
        }
        Ok(Some(state))
    }

    /// The links of a short walk to `goal` that sets nothing off, or else nothing harmful.
    ///
    /// It is sought from both ends, so that neither a hall of many doors nor all that lies behind need be gone through.
    fn path(&mut self, state: &State, goal: usize) -> Result<Option<Vec<usize>>, GaveUp> {
        let model = self.model;
        for picks_up in [false, true] {
            let is_quiet = |link: &Link| {
                let is_let_be = |&thing: &usize| {
                    (picks_up || link.to == goal && model.things[thing].outputs().next().is_none())
                        && self.harm.harmless[thing]
                };
                model.allows(state, link)
                    && link.fires.iter().all(|thing| is_let_be(thing) || !model.would_act(state, *thing))
            };
            let links = |end: usize, region: usize| {
                if end == 0 { &model.regions[region].links_out } else { &model.regions[region].links_in }
            };
            let mut fronts =
                [state.at, goal].map(|region| Front { found: BTreeMap::from([(region, None)]), newest: vec![region] });
            let (mut meeting, mut work) = ((state.at == goal).then_some(goal), 16);
            while meeting.is_none() && fronts.iter().all(|front| !front.newest.is_empty()) {
                let cost =
                    |end: usize| fronts[end].newest.iter().map(|&region| links(end, region).len()).sum::<usize>();
                let end = usize::from(cost(1) < cost(0));
                work += 3 * cost(end);
                for &index in std::mem::take(&mut fronts[end].newest).into_iter().flat_map(|region| links(end, region))
                {
                    let next = if end == 0 { model.links[index].to } else { model.links[index].from };
                    if !fronts[end].found.contains_key(&next) && is_quiet(&model.links[index]) {
                        fronts[end].found.insert(next, Some(index));
                        fronts[end].newest.push(next);
                        meeting = meeting.or(fronts[1 - end].found.contains_key(&next).then_some(next));
                    }
                }
            }
            self.budget.work(work)?;
            if let Some(meeting) = meeting {
                let back = |&link: &usize| fronts[0].found[&model.links[link].from];
                let mut path = Vec::from_iter(std::iter::successors(fronts[0].found[&meeting], back));
                path.reverse();
                path.extend(std::iter::successors(fronts[1].found[&meeting], |&link| {
                    fronts[1].found[&model.links[link].to]
                }));
                return Ok(Some(path));
            }
        }
        Ok(None)
    }

    /// A winning `trail` without the moves that it wins without, as far as the budget goes.
    pub(super) fn shorten_win(&mut self, trail: &[Move]) -> Vec<Move> {
        let mut kept = Vec::new();
        self.keep_needed(&self.model.start.clone(), trail, &mut kept);
        kept.reverse();
        _ = self.cut_detours(&mut kept);
        kept
    }

    /// Cuts short each walk of a winning `trail` that leads to nothing, and is only there for what it sets off on the way.
    fn cut_detours(&mut self, trail: &mut [Move]) -> Result<(), GaveUp> {
        let (model, mut state) = (self.model, self.model.start.clone());
        for index in 0..trail.len() {
            let is_idle = |thing: &Thing| thing.is_free() && !thing.wins && thing.outputs().next().is_none();
            if let Move::Use(way, region) = trail[index]
                && is_idle(&model.things[way.thing])
            {
                let path = self.path(&state, region)?.unwrap_or_default();
                for step in path.into_iter().filter(|&link| model.links[link].way != Way::Walk).map(Move::Cross) {
                    let before = std::mem::replace(&mut trail[index], step);
                    let end = self.replay_from(state.clone(), trail[index..].iter(), &mut Vec::new());
                    if end.as_ref().is_ok_and(|end| end.as_ref().is_some_and(|end| end.won)) {
                        break;
                    }
                    trail[index] = before;
                    end?;
                }
            }
            let Some(next) = self.replay_from(state, trail[index..=index].iter(), &mut Vec::new())? else { break };
            state = next;
        }
        Ok(())
    }

    /// Adds to `kept`, which has the moves to follow from the last to the first, those of `moves` that it needs from `state`.
    fn keep_needed(&mut self, state: &State, moves: &[Move], kept: &mut Vec<Move>) {
        let without = self.replay_from(state.clone(), kept.iter().rev(), &mut Vec::new());
        if moves.is_empty() || without.as_ref().is_ok_and(|end| end.as_ref().is_some_and(|end| end.won)) {
            return;
        }
        let (earlier, later) = moves.split_at(moves.len() / 2);
        let is_worth_splitting = moves.len() > 1 && without.is_ok();
        match is_worth_splitting.then(|| self.replay_from(state.clone(), earlier.iter(), &mut Vec::new())) {
            // Later moves go first, since they are what earlier ones are needed for.
            Some(Ok(Some(middle))) => {
                self.keep_needed(&middle, later, kept);
                self.keep_needed(state, earlier, kept);
            }
            _ => kept.extend(moves.iter().rev()),
        }
    }

    /// `trail` without the moves that it `works` without, as far as the budget goes. The `kept` last ones stay.
    pub(super) fn shorten(
        &mut self,
        mut trail: Vec<Move>,
        kept: usize,
        works: impl Fn(&mut Self, &[Move]) -> Result<bool, GaveUp>,
    ) -> Vec<Move> {
        // Later moves go first, since they are what earlier ones are needed for.
        let mut stretches = vec![(0, trail.len() - kept)];
        while let Some((start, end)) = stretches.pop() {
            let shorter = [&trail[..start], &trail[end..]].concat();
            match works(self, &shorter) {
                Ok(true) => trail = shorter,
                Ok(false) if end - start > 1 => {
                    stretches.extend([(start, start.midpoint(end)), (start.midpoint(end), end)])
                }
                Ok(false) => {}
                Err(GaveUp) => break,
            }
        }
        trail
    }
}
