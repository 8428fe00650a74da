//! All that the player can walk to as things stand, on every screen, and by which exits.

use super::{Arm, Room, STEP, Thing, Way, links::Link};
use crate::base::{Direction, Rect, Vec2};
use crate::sim::{Stats, World};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A stand of a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::checker::bot) struct Spot {
    pub screen: usize,
    pub stand: usize,
}

/// How a spot is left for another that is not beside it.
#[derive(Clone, Copy, Debug)]
pub(in crate::checker::bot) enum Exit {
    Side(Direction),
    /// By stepping on what lies here.
    Portal(Vec2),
    /// By falling through the floor here.
    Fall(Vec2),
    /// Down a ledge.
    Hop(Direction),
    /// By a jump from this point.
    Leap(Direction, Vec2),
    /// By a hook that catches a post.
    Grapple(Direction),
}

/// The best walk to a stand.
#[derive(Clone, Copy)]
struct Walk {
    cost: u32,
    /// The last crossing on it.
    last: Option<u32>,
    /// The health that the ground takes on the way.
    harm: f32,
}

/// A room that can be reached.
pub(in crate::checker::bot) struct Charted {
    pub room: Room,
    walks: Vec<Walk>,
    links: Vec<Link>,
    /// The stand that is reached first, if any is.
    pub entrance: Option<usize>,
    /// The [patches](Room::patch) that can be reached.
    pub patches: u64,
}

/// The shortest walks from the player.
pub(in crate::checker::bot) struct Chart {
    rooms: Vec<Option<Charted>>,
    /// Each exit on some walk, with the crossing before it.
    crossings: Vec<(Spot, Exit, Option<u32>)>,
    /// What the player can get about with.
    arms: Vec<Arm>,
    /// How many stands can be reached.
    pub size: u64,
}

/// The spots that wait for their turn, the nearest first.
type Pending = BinaryHeap<Reverse<(u32, Spot)>>;

impl Chart {
    /// The chart of a game.
    pub fn new(world: &World) -> Self {
        let (rooms, arms) = (world.screens.iter().map(|_| None).collect(), Arm::all(world, &[]));
        let mut chart = Chart { rooms, crossings: Vec::new(), arms, size: 0 };
        let start = Walk { cost: 0, last: None, harm: 0.0 };
        let mut pending = Pending::new();
        chart.arrive(world, &mut pending, (world.facts.screen, world.player().position()), start);
        while let Some(Reverse((cost, spot))) = pending.pop() {
            chart.walk_on(world, &mut pending, cost, spot);
        }
        chart
    }

    /// Notes a walk that ends at a position on a screen, and says whether it is the best so far.
    fn arrive(&mut self, world: &World, pending: &mut Pending, to: (usize, Vec2), walk: Walk) -> bool {
        let (screen, position) = to;
        let charted = self.rooms[screen].get_or_insert_with(|| {
            let room = Room::new(world, screen);
            let walks = vec![Walk { cost: u32::MAX, last: None, harm: 0.0 }; room.ways.len()];
            Charted { walks, links: room.links(world, &self.arms), room, entrance: None, patches: 0 }
        });
        let stand = charted.room.stand_at(position);
        let is_better = walk.cost < charted.walks[stand].cost;
        if is_better {
            charted.walks[stand] = walk;
            pending.push(Reverse((walk.cost, Spot { screen, stand })));
        }
        is_better
    }

    /// Notes each step that can be taken from `spot`.
    fn walk_on(&mut self, world: &World, pending: &mut Pending, cost: u32, spot: Spot) {
        let Spot { screen, stand } = spot;
        let Some(Charted { room, walks, links, entrance, patches }) = &mut self.rooms[screen] else { return };
        let Walk { cost: best, last, harm } = walks[stand];
        if best < cost {
            return;
        }
        entrance.get_or_insert(stand);
        *patches |= room.patch(stand);
        self.size += 1;
        let own = links[links.partition_point(|link| link.from < stand)..].iter().take_while(|link| link.from == stand);
        let mut exits = Vec::from_iter(own.map(|link| (link.exit, link.to, link.cost)));
        for side in Direction::ALL {
            let Some(next) = room.beside(stand, side) else {
                exits
                    .extend(across(world, screen, room.centre(stand), side).map(|to| (Exit::Side(side), to, 2 * STEP)));
                continue;
            };
            // One who comes in against a shut door can step aside or go back, but not go on.
            if room.ways[stand] >= Way::Water && room.beside(stand, side.opposite()).is_none() {
                continue;
            }
            let harm = harm + if room.ways[next] == Way::Harmful { room.soil(next).harm } else { 0.0 };
            match room.step(next, side) {
                Some(step)
                    if cost + step < walks[next].cost && (harm == 0.0 || harm < world.player().health() as f32) =>
                {
                    walks[next] = Walk { cost: cost + step, last, harm };
                    pending.push(Reverse((cost + step, Spot { screen, stand: next })));
                }
                None if room.ways[next] == Way::Portal && room.ways[stand] != Way::Portal => {
                    let portals = room.portals.iter().filter(|it| it.0 == next).map(|it| &room.things[it.1]);
                    exits.extend(portals.filter_map(|it| Some((Exit::Portal(it.at()), through(world, it)?, 2 * STEP))));
                }
                _ => {}
            }
        }
        for (exit, to, step) in exits {
            let walk = Walk { cost: cost + step, last: Some(self.crossings.len() as u32), harm };
            if self.arrive(world, pending, to, walk) {
                self.crossings.push((spot, exit, last));
            }
        }
    }

    /// The rooms that can be reached.
    pub fn rooms(&self) -> impl Iterator<Item = &Charted> {
        self.rooms.iter().flatten()
    }

    /// The room of a screen, if that can be reached.
    pub fn room(&self, screen: usize) -> Option<&Charted> {
        self.rooms.get(screen)?.as_ref()
    }

    /// The exits on the way to `spot`, in order, each with the spot that it is taken from.
    pub fn exits_to(&self, spot: Spot) -> Vec<(Spot, Exit)> {
        let last = self.room(spot.screen).and_then(|room| room.walks[spot.stand].last);
        let taken = std::iter::successors(last, |&index| self.crossings[index as usize].2);
        let mut exits: Vec<_> = taken.map(|index| self.crossings[index as usize]).map(|it| (it.0, it.1)).collect();
        exits.reverse();
        exits
    }
}

impl Charted {
    /// What the walk to a stand costs, if there is one.
    pub fn cost(&self, stand: usize) -> Option<u32> {
        Some(self.walks[stand].cost).filter(|&cost| cost < u32::MAX)
    }

    /// Whether the walk to a stand leads over ground that hurts.
    pub fn is_painful(&self, stand: usize) -> bool {
        self.walks[stand].harm > 0.0
    }

    /// The stands that can be reached whose middles are within `reach` of `point`.
    pub fn around(&self, point: Vec2, reach: f32) -> impl Iterator<Item = usize> {
        let near = self.room.within(Rect::around(point, Vec2::splat(2.0 * reach)));
        near.filter(move |&stand| self.cost(stand).is_some() && self.room.centre(stand).distance(point) <= reach)
    }

    /// The stands from which `thing` can be touched by walking straight at it.
    pub fn beside(&self, world: &World, thing: &Thing) -> Vec<usize> {
        let (room, tile) = (&self.room, world.on(thing.screen).tile_at(thing.at()));
        let is_reached = |stand: &usize| self.cost(*stand).is_some();
        let on_it = room.stand_at(thing.at());
        if !thing.is_blocking && room.ways[on_it] < Way::Yielding {
            let reach = thing.body.radius() + world.player().radius() + room.cell.x / 2.0;
            let from_afar = || self.around(thing.at(), reach).collect();
            return if is_reached(&on_it) { vec![on_it] } else { from_afar() };
        }
        let under = room.under(tile);
        let around =
            under.iter().flat_map(|&stand| Direction::ALL.into_iter().filter_map(move |it| room.beside(stand, it)));
        let outside: Vec<usize> = around.filter(|stand| !under.contains(stand) && is_reached(stand)).collect();
        if outside.is_empty() { under.into_iter().filter(is_reached).collect() } else { outside }
    }
}

/// The screen and the position that walking off `side` at `position` leads to.
pub(super) fn across(world: &World, screen: usize, position: Vec2, side: Direction) -> Option<(usize, Vec2)> {
    let from = Some(&world.screens[screen]).filter(|from| !from.plan.edges.is_empty())?;
    let Stats { radius, gait, .. } = world.player_measures();
    let (to, at) = from.crossing(&world.screens, side, position, radius)?;
    Some((to, world.screens[to].landing(at, side, radius, gait)))
}

/// The screen and the position that `portal` leads to.
fn through(world: &World, portal: &Thing) -> Option<(usize, Vec2)> {
    let (name, tile) = portal.role.leads_to.as_ref()?;
    let to = name.as_deref().map_or(Some(portal.screen), |name| world.screen_index(name))?;
    let Stats { radius, gait, .. } = world.player_measures();
    let wanted = world.screens[to].arrival_from(&world.screens[portal.screen], portal.at(), *tile);
    Some((to, world.on(to).terrain.nearest_fit(wanted, radius, gait)?))
}
