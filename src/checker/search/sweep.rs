//! The fast path of [`Search::settle`], for a world whose ways stay open once they are.
//!
//! There the player's range only grows. So it is found once, and not anew after each door, and the time is linear in doors.
//! Every move made here is one that `settle` would make, and `settle` makes any that are left.

use super::moves::Player;
use super::{GaveUp, Move, Search};
use crate::checker::model::{Guard, State, Use};
use std::collections::{BTreeMap, VecDeque};

/// Something to look at.
#[derive(Clone, Copy)]
enum Lead {
    Link(usize),
    /// A use, and the region that it is made from.
    Use(Use, usize),
}

/// What is left to look at.
#[derive(Default)]
struct Leads {
    now: VecDeque<Lead>,
    /// Those that wait for a counter to change, and for a thing to be used.
    on_counter: BTreeMap<usize, Vec<Lead>>,
    on_thing: BTreeMap<usize, Vec<Lead>>,
    /// For each item, the uses that spend it. The newest is tried first.
    purchases: BTreeMap<usize, Vec<(Use, usize)>>,
}

impl Search<'_> {
    /// Makes, and adds to `trail`, moves that `player` would be sure to make.
    pub(super) fn sweep(&mut self, player: Player, state: &mut State, trail: &mut Vec<Move>) -> Result<(), GaveUp> {
        if !self.layout.only_opens || player == Player::Careless || !state.scripts.is_empty() {
            return Ok(());
        }
        let (model, mut leads, mut reached) = (self.model, Leads::default(), vec![false; self.model.regions.len()]);
        let (mut is_ample, mut entered) = (BTreeMap::new(), Some(state.at));
        while !state.won && state.scripts.is_empty() {
            if let Some(region) = entered.take().filter(|&region| !std::mem::replace(&mut reached[region], true)) {
                let uses = model.regions[region].uses.iter().filter(|way| self.heeds(player, way.thing));
                leads.now.extend(uses.map(|&way| Lead::Use(way, region)));
                leads.now.extend(model.regions[region].links_out.iter().map(|&link| Lead::Link(link)));
            }
            self.budget.work(2)?;
            let step = match leads.now.pop_front() {
                Some(Lead::Link(index))
                    if self.ends_with(player, state, Move::Cross(index))
                        && model.allows(state, &model.links[index]) =>
                {
                    return Ok(());
                }
                Some(Lead::Link(index)) if self.is_passable(player, state, &model.links[index]) => {
                    entered = Some(model.links[index].to);
                    continue;
                }
                Some(lead @ Lead::Link(index)) => {
                    let link = &model.links[index];
                    for thing in link
                        .guards
                        .iter()
                        .filter(|it| matches!(it, Guard::Open(_) | Guard::Ready(_)))
                        .map(|it| it.thing())
                    {
                        leads.wait(self, state, thing, lead);
                    }
                    continue;
                }
                Some(Lead::Use(way, region))
                    if self.ends_with(player, state, Move::Use(way, region)) && model.can_use(state, way) =>
                {
                    return Ok(());
                }
                Some(lead @ Lead::Use(way, region)) => match model.things[way.thing].spends[..] {
                    [(item, _)] if self.harm.benign[way.thing] && player != Player::Gatherer => {
                        leads.purchases.entry(item).or_default().push((way, region));
                        continue;
                    }
                    _ if !self.takes(player, way.thing) || state.has_used(way.thing) => continue,
                    _ if model.can_use(state, way) => (way, region),
                    _ => {
                        leads.on_counter(model.lacking(state, way.thing).or(way.with), lead);
                        continue;
                    }
                },
                None => match self.next_purchase(player, state, &mut leads, &mut is_ample) {
                    Some(purchase) => purchase,
                    None => break,
                },
            };
            let (way, region) = step;
            state.at = region;
            model.act(state, way.thing, &mut |thing| leads.stir(self, thing));
            trail.push(Move::Use(way, region));
        }
        Ok(())
    }

    /// A purchase that can do no harm and can be made now. `is_ample` keeps the items that are known to be ample.
    fn next_purchase(
        &self,
        player: Player,
        state: &State,
        leads: &mut Leads,
        is_ample: &mut BTreeMap<usize, bool>,
    ) -> Option<(Use, usize)> {
        let (model, plays_well) = (self.model, matches!(player, Player::Winner | Player::Explorer));
        leads.purchases.iter_mut().find_map(|(&item, purchases)| {
            let budget = self.budgets[item].as_ref()?;
            while purchases.pop_if(|(way, _)| state.has_used(way.thing)).is_some() {}
            let ample = || {
                budget.is_ample(model, &self.layout, state, self.stops_at_goal(player), |find| self.takes(player, find))
            };
            purchases.pop_if(|&mut (way, _)| {
                model.can_use(state, way)
                    && (plays_well && budget.pays_back(model, way.thing) || *is_ample.entry(item).or_insert_with(ample))
            })
        })
    }
}

impl Leads {
    /// Has `lead` wait for a change in `counter`, if there is one.
    fn on_counter(&mut self, counter: Option<usize>, lead: Lead) {
        counter.into_iter().for_each(|counter| self.on_counter.entry(counter).or_default().push(lead));
    }

    /// Has `lead` wait for `barrier` to open.
    fn wait(&mut self, search: &Search, state: &State, barrier: usize, lead: Lead) {
        let thing = &search.model.things[barrier];
        if !thing.is_door() {
            self.on_counter(search.model.lacking(state, barrier), lead);
        } else if !state.has_used(barrier) {
            self.on_thing.entry(barrier).or_default().push(lead);
        }
    }

    /// Takes up again all that waits on `thing`, which has been used.
    fn stir(&mut self, search: &Search, thing: usize) {
        self.now.extend(self.on_thing.remove(&thing).into_iter().flatten());
        for counter in search.model.things[thing].outputs() {
            self.now.extend(self.on_counter.remove(&counter).into_iter().flatten());
        }
    }
}
