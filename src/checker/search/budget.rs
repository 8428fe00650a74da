//! Counting keys, to show that a player cannot run out of them whichever doors they open.
//!
//! Twenty doors can be opened in a million combinations. But a room is only entered after its
//! parent, so the most that a player can be out of pocket adds up room by room, from the far ends.

use super::harm::Harm;
use super::layout::Layout;
use crate::checker::model::{Guard, Link, Model, State, Way};
use crate::content::Barrier;
use std::collections::BTreeMap;

/// Where an item that gets spent is found, and where it goes.
pub(super) struct ItemBudget {
    item: usize,
    /// Each thing that spends it, with a room that whoever pays is sure to enter.
    expenses: Vec<(usize, usize)>,
    /// Each thing that gives it to anybody, with the room that it is in and the amount.
    finds: Vec<(usize, usize, u32)>,
    /// For a door that is the only way into a room, the finds that can only be had from there.
    refunds: BTreeMap<usize, u32>,
}

/// What a room and all behind it can cost.
#[derive(Clone, Copy, Default)]
struct Cost {
    /// The prices of its doors, less its finds, plus the worst of the rooms behind it.
    net: i64,
    /// How much more it can be just after paying for a door, before anything behind that is found.
    advance: i64,
    /// The dearest of its own doors.
    entry: i64,
}

impl ItemBudget {
    /// The budget of each counter for which counting works: an item that is only ever needed to be spent, once at each place.
    pub fn all(model: &Model, harm: &Harm, layout: &Layout) -> Vec<Option<ItemBudget>> {
        let budget = |item| {
            (!harm.arms_a_trap(item)).then(|| ItemBudget {
                item,
                expenses: vec![],
                finds: vec![],
                refunds: BTreeMap::new(),
            })
        };
        let mut budgets: Vec<Option<ItemBudget>> = (0..model.counters.len()).map(budget).collect();
        let mut places = vec![Vec::new(); model.things.len()];
        for (index, region) in model.regions.iter().enumerate() {
            region.uses.iter().filter_map(|way| way.with).for_each(|item| budgets[item] = None);
            if layout.is_connected(index) {
                region.uses.iter().for_each(|way| places[way.thing].push((index, way.is_plain())));
            }
        }
        let mut only_in = BTreeMap::<(usize, usize), u32>::new();
        for (index, thing) in model.things.iter().enumerate() {
            thing.needs.iter().for_each(|need| budgets[need.counter()] = None);
            if thing.repeatable || thing.barrier == Some(Barrier::WhileNeedsUnmet) {
                thing.spends.iter().for_each(|&(item, _)| budgets[item] = None);
            }
            let rooms =
                || places[index].iter().filter(|(_, is_plain)| *is_plain).map(|&(region, _)| layout.room_of[region]);
            let room = rooms().min_by_key(|&room| layout.rank[room]);
            let Some(room) = room.filter(|_| harm.harmless[index] && thing.is_free()) else { continue };
            for &(item, count) in &thing.gives {
                budgets[item].iter_mut().for_each(|budget| budget.finds.push((index, room, count)));
                if !thing.repeatable && places[index].iter().all(|&(region, _)| layout.room_of[region] == room) {
                    only_in.entry((room, item)).and_modify(|sum| *sum = sum.saturating_add(count)).or_insert(count);
                }
            }
        }
        for (index, thing) in model.things.iter().enumerate().filter(|(_, thing)| !thing.spends.is_empty()) {
            let behind = room_behind(model, harm, layout, index, &places[index]);
            for &(item, _) in &thing.spends {
                let Some(budget) = &mut budgets[item] else { continue };
                budget.expenses.push((index, behind.map_or(layout.rooms[0], |(_, room)| room)));
                let only_way = behind.filter(|&(doorway, room)| layout.parent[room] == Some(doorway));
                budget.refunds.extend(only_way.and_then(|(_, room)| Some((index, *only_in.get(&(room, item))?))));
            }
        }
        budgets
    }

    /// Whether a shut door has at least its price behind it, and no other way leads there.
    pub fn pays_back(&self, model: &Model, door: usize) -> bool {
        self.refunds.get(&door).is_some_and(|&refund| refund >= model.things[door].price(self.item))
    }

    /// Whether a player who takes all that `is_taken` accepts can afford whatever they meet, in any order.
    ///
    /// With `until_goal`, what happens once a goal is in reach does not count.
    pub fn is_ample(
        &self,
        model: &Model,
        layout: &Layout,
        state: &State,
        until_goal: bool,
        is_taken: impl Fn(usize) -> bool,
    ) -> bool {
        let mut costs = vec![Cost::default(); layout.rank.len()];
        for &(thing, room) in self.expenses.iter().filter(|&&(thing, _)| !state.has_used(thing)) {
            let price = i64::from(model.things[thing].price(self.item));
            costs[room].net += price;
            costs[room].entry = costs[room].entry.max(price);
        }
        for &(_, room, count) in self.finds.iter().filter(|&&(thing, ..)| !state.has_used(thing) && is_taken(thing)) {
            costs[room].net -= i64::from(count);
        }
        for &room in layout.rooms.iter().rev() {
            let Cost { net, advance, entry } = costs[room];
            let Some(parent) = layout.parent[room] else { continue };
            let (worst, peak) =
                if until_goal && layout.has_goal[room] { (0, entry) } else { (net.max(0), entry.max(net + advance)) };
            costs[parent].net += worst;
            costs[parent].advance = costs[parent].advance.max(peak - worst);
        }
        let Cost { net, advance, .. } = costs[layout.rooms[0]];
        i64::from(state.counts[self.item]) >= net + advance
    }
}

/// For a door that can be used from `places`, each with whether that takes nothing more: its own room, and the furthest one that opening it joins to the player's.
fn room_behind(
    model: &Model,
    harm: &Harm,
    layout: &Layout,
    door: usize,
    places: &[(usize, bool)],
) -> Option<(usize, usize)> {
    let enters = |link: &&Link| link.way == Way::Walk && link.guards == [Guard::Open(door)] && harm.is_safe(link);
    let doorway = model.links_out(places.first()?.0).find(enters).filter(|_| model.things[door].is_door())?.to;
    let leads_in = |region: usize| model.links_out(region).filter(enters).any(|link| link.to == doorway);
    let exits =
        model.links_out(doorway).filter(|link| link.guards.is_empty() && harm.is_safe(link) && leads_in(link.to));
    let room = exits.map(|link| layout.room_of[link.to]).max_by_key(|&room| layout.rank[room])?;
    places.iter().all(|&(region, is_plain)| is_plain && leads_in(region)).then_some((layout.room_of[doorway], room))
}
