//! Walking a trail of moves in full, and leaving out the moves that it can do without.

use super::{GaveUp, Move, Search};
use crate::checker::model::{Link, State, Use, Way};

/// Something on a route that is worth telling.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::checker) enum Event {
    Used(Use),
    /// A link other than a walk within a screen, or the last of a trail.
    Crossed(usize),
}

impl Search<'_> {
    /// The state at the end of `trail` and all that happens on the way, if it can be walked.
    pub(super) fn replay(&mut self, trail: &[Move]) -> Result<Option<(State, Vec<Event>)>, GaveUp> {
        let (model, mut state, mut events) = (self.model, self.model.start.clone(), Vec::new());
        let cross = |state: &mut State, events: &mut Vec<Event>, index: usize, last: bool| {
            let (link, before) = (&model.links[index], events.len());
            events.extend((link.way != Way::Walk).then_some(Event::Crossed(index)));
            model.cross(state, link, |thing| {
                events.extend((!model.things[thing].travels).then_some(Event::Used(Use { thing, with: None })));
            });
            events.extend((last && events.len() == before).then_some(Event::Crossed(index)));
        };
        for (number, &step) in trail.iter().enumerate() {
            let place = match step {
                // It lay on the way to something else.
                Move::Use(way, _) if self.harm.harmless[way.thing] && !model.would_act(&state, way.thing) => continue,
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
            path.into_iter().for_each(|link| cross(&mut state, &mut events, link, false));
            match step {
                Move::Use(way, _) if model.can_use(&state, way) => {
                    model.act(&mut state, way.thing);
                    events.push(Event::Used(way));
                }
                Move::Use(way, _) if self.harm.harmless[way.thing] => {}
                Move::Cross(link) if model.allows(&state, &model.links[link]) => {
                    cross(&mut state, &mut events, link, number + 1 == trail.len());
                }
                _ => return Ok(None),
            }
            if state.won {
                break;
            }
        }
        Ok(Some((state, events)))
    }

    /// The links of a shortest walk to `goal` that sets nothing off, or else nothing harmful.
    fn path(&mut self, state: &State, goal: usize) -> Result<Option<Vec<usize>>, GaveUp> {
        let model = self.model;
        for picks_up in [false, true] {
            let is_quiet = |link: &Link| {
                let is_let_be = |&thing: &usize| {
                    (picks_up || link.to == goal && model.things[thing].outputs().next().is_none())
                        && self.harm.harmless[thing]
                };
                link.fires.iter().all(|thing| is_let_be(thing) || !model.would_act(state, *thing))
            };
            let (mut came_by, mut reached, mut next) = (vec![usize::MAX; model.regions.len()], vec![state.at], 0);
            while let Some(&region) = reached.get(next).filter(|&&region| region != goal) {
                next += 1;
                for &index in &model.regions[region].links_out {
                    let link = &model.links[index];
                    if link.to != state.at
                        && came_by[link.to] == usize::MAX
                        && model.allows(state, link)
                        && is_quiet(link)
                    {
                        came_by[link.to] = index;
                        reached.push(link.to);
                    }
                }
            }
            self.budget.work(3 * next + came_by.len() / 8 + 16)?;
            if next < reached.len() {
                let into = |region: usize| (region != state.at).then(|| came_by[region]);
                let mut path: Vec<usize> =
                    std::iter::successors(into(goal), |&link| into(model.links[link].from)).collect();
                path.reverse();
                return Ok(Some(path));
            }
        }
        Ok(None)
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
