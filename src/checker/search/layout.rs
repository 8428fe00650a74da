//! The lie of a world: which regions are as good as one, what lies behind what, and where there is no way back.

use super::harm::Harm;
use super::landmarks::Landmarks;
use crate::checker::model::{Guard, Link, Model, Need, Use, Way};
use crate::checker::placed::Trigger;
use petgraph::algo::{dominators, kosaraju_scc};
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::Bfs;
use std::collections::BTreeSet;

/// With more one-way links than this, no way round them is looked for.
const MOST_DETOURS: usize = 256;

/// The *rooms* of a world. A room is a set of regions between which the player can always go to and fro.
pub(super) struct Layout {
    /// The room of each region.
    pub room_of: Vec<usize>,
    /// The rooms that could be reached were every barrier open, the nearest first.
    pub rooms: Vec<usize>,
    /// Each room's place in `rooms`.
    pub rank: Vec<Option<usize>>,
    /// For each room, the last that every way to it passes through.
    pub parent: Vec<Option<usize>>,
    /// For each room, whether a player in it can win at no cost.
    pub has_goal: Vec<bool>,
    /// Whether the player can always retrace their steps.
    pub is_two_way: bool,
    /// Whether, besides, a way that is open stays open.
    pub only_opens: bool,
    /// For each thing, whether a player might leave it behind and miss it later.
    pub can_be_missed: Vec<bool>,
}

impl Layout {
    /// Looks at all the links of `model`.
    pub fn new(model: &Model, harm: &Harm) -> Self {
        let is_free =
            |link: &&Link| harm.is_safe(link) && link.guards.iter().all(|&guard| gives_way(model, harm, link, guard));
        let free = graph(model.regions.len(), model.links.iter().filter(is_free).map(|link| (link.from, link.to)));
        let (components, mut room_of) = (kosaraju_scc(&free), vec![0; model.regions.len()]);
        for (room, regions) in components.iter().enumerate() {
            regions.iter().for_each(|region| room_of[region.index()] = room);
        }

        let onward = || model.links.iter().filter(|link| !model.always_wins(link));
        let between = graph(components.len(), onward().map(|link| (room_of[link.from], room_of[link.to])));
        let root = NodeIndex::new(room_of[model.start.at]);
        let mut walk = Bfs::new(&between, root);
        let rooms: Vec<usize> = std::iter::from_fn(|| walk.next(&between)).map(NodeIndex::index).collect();
        let mut rank = vec![None; components.len()];
        rooms.iter().enumerate().for_each(|(place, &room)| rank[room] = Some(place));
        let dominators = dominators::simple_fast(&between, root);
        let parent =
            between.node_indices().map(|room| dominators.immediate_dominator(room).map(NodeIndex::index)).collect();

        let mut has_goal = vec![false; components.len()];
        for (index, region) in model.regions.iter().enumerate() {
            let free_goal = |thing: usize| model.things[thing].wins && model.things[thing].is_free();
            has_goal[room_of[index]] |= region.uses.iter().any(|way| way.is_plain() && free_goal(way.thing))
                || model.links_out(index).any(|link| link.guards.is_empty() && model.always_wins(link));
        }

        let can_be_missed = Vec::new();
        let mut layout =
            Layout { room_of, rooms, rank, parent, has_goal, is_two_way: false, only_opens: false, can_be_missed };
        layout.only_opens = layout.drops(model, harm, |need| harm.lasts(need)).is_empty();
        let mut drops = layout.drops(model, harm, |need| harm.comes_back(need));
        if model.has_grounds && drops.len() <= MOST_DETOURS {
            let landmarks = Landmarks::new(model, harm);
            drops.retain(|link| !landmarks.has_way_round(link, &layout.room_of));
        }
        let drops = Vec::from_iter(drops.into_iter().map(|link| link.to));
        (layout.is_two_way, layout.can_be_missed) = (drops.is_empty(), self::can_be_missed(model, harm, drops));
        layout
    }

    /// The links with no sure way back, if the needs that `holds` accepts are met again.
    fn drops<'m>(&self, model: &'m Model, harm: &Harm, holds: impl Fn(Need) -> bool) -> Vec<&'m Link> {
        let rooms = |link: &Link| (self.room_of[link.from], self.room_of[link.to]);
        let tolls = self.tolls(model);
        let is_way_back = |link: &&Link| {
            let is_paid = |&guard: &Guard| {
                tolls[self.room_of[link.to]].as_ref().is_some_and(|tolls| tolls.contains(&guard))
                    && stays_open(model, guard, &|need| harm.lasts(need))
            };
            can_be_retraced(model, harm, link, &holds) || harm.is_safe(link) && link.guards.iter().all(is_paid)
        };
        let ways_back: BTreeSet<(usize, usize)> = model.links.iter().filter(is_way_back).map(rooms).collect();
        let onward = model.links.iter().filter(|link| self.is_connected(link.from) && !model.always_wins(link));
        let mut one_way: Vec<&Link> = onward.collect();
        one_way.retain(|link| matches!(rooms(link), (from, to) if from != to && !ways_back.contains(&(to, from))));
        if one_way.len() <= MOST_DETOURS {
            one_way.retain(|link| !self.has_way_round(model, harm, link));
        }
        one_way
    }

    /// For each room that can be reached, the guards that every way into it has.
    fn tolls(&self, model: &Model) -> Vec<Option<Vec<Guard>>> {
        let mut tolls = vec![None; self.rank.len()];
        tolls[self.rooms[0]] = Some(Vec::new());
        for link in model.links.iter().filter(|link| self.is_connected(link.from)) {
            if self.room_of[link.from] != self.room_of[link.to] {
                let common = tolls[self.room_of[link.to]].get_or_insert_with(|| link.guards.clone());
                common.retain(|guard| link.guards.contains(guard));
            }
        }
        tolls
    }

    /// Whether a player who has taken a link can get back by others, which are sure to be open by then.
    fn has_way_round(&self, model: &Model, harm: &Harm, taken: &Link) -> bool {
        let visited: BTreeSet<usize> = self.way_back_from(self.room_of[taken.from]).collect();
        let is_open = |link: &Link| {
            let (from, to) = (self.room_of[link.from], self.room_of[link.to]);
            let is_known = link.guards.is_empty() || visited.contains(&to);
            from == to || is_known && can_be_retraced(model, harm, link, &|need| harm.lasts(need))
        };
        model.flood([taken.to], is_open)[taken.from]
    }

    /// A room, and those that every way to it passes through, back to the first.
    pub fn way_back_from(&self, room: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(room), |&room| self.parent[room])
    }

    /// Whether a region could be reached were every barrier open.
    pub fn is_connected(&self, region: usize) -> bool {
        self.rank[self.room_of[region]].is_some()
    }
}

fn graph(nodes: usize, edges: impl Iterator<Item = (usize, usize)>) -> DiGraph<(), ()> {
    let mut graph = DiGraph::with_capacity(nodes, 0);
    (0..nodes).for_each(|_| _ = graph.add_node(()));
    graph.extend_with_edges(edges.filter(|(from, to)| from != to).map(|(from, to)| (from as u32, to as u32)));
    graph
}

/// Whether a guard is a barrier that anybody who walks up to it can clear away, like a bush.
fn gives_way(model: &Model, harm: &Harm, link: &Link, guard: Guard) -> bool {
    let Guard::Open(thing) = guard else { return false };
    let is_cleared_by_hand = || {
        model.regions[link.from].uses.binary_search(&Use::plain(thing)).is_ok()
            || model.things[thing].trigger == Trigger::Latch
    };
    link.way == Way::Walk
        && model.things[thing].is_free()
        && (harm.harmless[thing] && is_cleared_by_hand() || !model.things[thing].is_door())
}

/// Whether a player who has been where a link leads can take it, if the needs that `holds` accepts are met again.
fn can_be_retraced(model: &Model, harm: &Harm, link: &Link, holds: &dyn Fn(Need) -> bool) -> bool {
    let is_passed =
        |&guard: &Guard| link.way == Way::Walk && matches!(guard, Guard::Open(_)) && stays_open(model, guard, holds);
    harm.is_safe(link) && link.guards.iter().all(is_passed)
}

/// Whether a guard that has let the player by does so again, if the needs that `holds` accepts are met again.
fn stays_open(model: &Model, guard: Guard, holds: &dyn Fn(Need) -> bool) -> bool {
    let thing = &model.things[guard.thing()];
    let stays_ready = || thing.spends.is_empty() && thing.needs.iter().all(|&need| holds(need));
    match guard {
        Guard::Open(_) => thing.is_door() || stays_ready(),
        Guard::Ready(_) => stays_ready(),
        Guard::Shut(_) | Guard::NotReady(_) => false,
    }
}

/// For each thing, whether the chance to use it can pass, and that could matter. `drops` are the
/// regions that can be entered with no sure way back.
fn can_be_missed(model: &Model, harm: &Harm, drops: Vec<usize>) -> Vec<bool> {
    let beyond = model.flood(drops, |link| !model.always_wins(link));
    let mut wanted_beyond = vec![false; model.counters.len()];
    for (index, region) in model.regions.iter().enumerate().filter(|&(index, _)| beyond[index]) {
        let met = model
            .links_out(index)
            .flat_map(|link| link.guards.iter().map(|guard| guard.thing()).chain(link.fires.iter().copied()));
        let inputs = region.uses.iter().map(|way| way.thing).chain(met).flat_map(|thing| model.things[thing].inputs());
        inputs.chain(region.uses.iter().filter_map(|way| way.with)).for_each(|input| wanted_beyond[input] = true);
    }
    let things = model.things.iter();
    things
        .map(|thing| {
            let helps = thing.is_door() || thing.outputs().next().is_some();
            helps && !thing.needs.iter().all(|&need| harm.comes_back(need))
                || thing.outputs().any(|output| wanted_beyond[output])
        })
        .collect()
}
