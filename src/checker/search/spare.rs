//! Spare doors: those that the player has been on both sides of.
//!
//! Opening one only wastes its price. So it matters how many are shut, and not which.

use super::Search;
use super::moves::{Move, Player, Range};
use crate::checker::model::{Guard, Link, Model, State, Use};
use std::collections::{BTreeMap, BTreeSet};

/// What opening a door spends.
type Price<'m> = &'m [(usize, u32)];

/// The doors that do nothing but cost their price and open.
pub(super) struct PlainDoors<'m> {
    doors: BTreeMap<usize, Door<'m>>,
    /// Whether the only choice in the world is where to spend one kind of key, one at a time.
    only_keys: bool,
}

/// One of them.
struct Door<'m> {
    price: Price<'m>,
    /// The regions that it fills.
    doorways: Vec<usize>,
    /// The other regions that those are linked with.
    sides: BTreeSet<usize>,
}

/// A state without what cannot bear on its future.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ReducedState<'m> {
    state: State,
    /// If there are spare doors, the range without them.
    range: Vec<bool>,
    /// The prices of those that are shut, in order.
    shut: Vec<Price<'m>>,
}

impl<'m> PlainDoors<'m> {
    /// Those of the world that is searched. There are none unless the range of `player` can only grow.
    pub fn new(search: &Search<'m>, player: Player) -> Self {
        let &Search { model, ref harm, ref layout, ref bears_on_winning, .. } = search;
        let only_grows = layout.only_opens && player == Player::Spendthrift;
        let mut doors = BTreeMap::new();
        for (index, region) in model.regions.iter().enumerate().filter(|_| only_grows) {
            for &barrier in &region.barriers {
                let price = &model.things[barrier].spends[..];
                let door = doors.entry(barrier).or_insert(Door { price, doorways: vec![], sides: BTreeSet::new() });
                door.doorways.push(index);
                door.sides.extend(links_of(model, index).flat_map(|link| [link.from, link.to]));
            }
        }
        doors.retain(|&index, door| {
            door.sides.retain(|&side| !model.regions[side].barriers.contains(&index));
            let thing = &model.things[index];
            let only_costs = thing.needs.is_empty()
                && thing.outputs().next().is_none()
                && !thing.repeatable
                && !thing.hides_a_target;
            thing.is_door() && harm.benign[index] && !thing.is_free() && only_costs && door.is_bare(model, index)
        });
        let price = doors.values().next().map(|door| door.price).filter(|price| matches!(price, [(_, 1)]));
        let only_keys = model.things.iter().enumerate().all(|(index, thing)| {
            let is_no_choice = !bears_on_winning[index] || !thing.has_effect() || thing.wins || harm.harmless[index];
            is_no_choice || harm.benign[index] && Some(&thing.spends[..]) == price
        });
        PlainDoors { doors, only_keys }
    }

    /// The doors that are spare for a player with `range`.
    fn spare<'a>(&'a self, range: &'a Range) -> impl Iterator<Item = (usize, &'a Door<'m>)> {
        let is_in_range = |&side: &usize| range.contains.get(side) == Some(&true);
        let spare = self.doors.iter().filter(move |(_, door)| door.sides.iter().all(is_in_range));
        spare.map(|(&index, door)| (index, door))
    }

    /// What `state`, which has `range`, shares with all that differ only in which spare doors are open.
    pub fn gist(&self, state: &State, range: &Range) -> ReducedState<'m> {
        let mut gist = ReducedState { state: state.clone(), range: Vec::new(), shut: Vec::new() };
        for (index, door) in self.spare(range) {
            if gist.range.is_empty() {
                (gist.range, gist.state.at) = (range.contains.clone(), 0);
            }
            door.doorways.iter().for_each(|&doorway| gist.range[doorway] = false);
            gist.shut.extend((!state.has_used(index)).then_some(door.price));
            gist.state.forget(index);
        }
        gist.shut.sort_unstable();
        gist
    }

    /// Leaves of the `moves` that open a spare door only the first at each price.
    ///
    /// Where keys are all that can go wrong, a player who can get stuck can do so by wasting each as soon as may be.
    /// Then no other move is left.
    pub fn thin_out(&self, moves: &mut Vec<Move>, range: &Range) {
        let (spare, mut offered): (BTreeMap<_, _>, _) = (self.spare(range).collect(), BTreeSet::new());
        let price = |step: &Move| match step {
            Move::Use(way, _) => spare.get(&way.thing).map(|door| door.price),
            Move::Cross(_) => None,
        };
        let must_waste = self.only_keys && moves.iter().any(|step| price(step).is_some());
        moves.retain(|step| price(step).map_or(!must_waste, |price| offered.insert(price)));
    }
}

impl Door<'_> {
    /// Whether the door `index` can be opened from a side, and nothing happens in it that cannot happen beside it.
    fn is_bare(&self, model: &Model, index: usize) -> bool {
        let beside: BTreeSet<&Use> = self.sides.iter().flat_map(|&side| &model.regions[side].uses).collect();
        let is_plain = |link: &Link| link.fires.is_empty() && link.guards.iter().all(|&it| it == Guard::Open(index));
        let is_bare = |&doorway: &usize| {
            links_of(model, doorway).all(is_plain) && model.regions[doorway].uses.iter().all(|way| beside.contains(way))
        };
        beside.contains(&Use::plain(index)) && self.doorways.iter().all(is_bare)
    }
}

/// The links into a region and out of it.
fn links_of(model: &Model, region: usize) -> impl Iterator<Item = &Link> {
    model.regions[region].links_in.iter().map(|&link| &model.links[link]).chain(model.links_out(region))
}
