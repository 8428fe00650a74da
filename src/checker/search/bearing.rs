//! Which things bear on winning, so that a search for a win or a dead end can leave the side quests be.
//!
//! A room is *needed* if a thing that bears on winning is used in it, or if a way between two needed rooms leads
//! through it. The other rooms form pockets, each of which is entered from one needed room and left to the same.

use super::harm::Harm;
use super::landmarks::Landmarks;
use super::layout::Layout;
use crate::checker::model::Model;

/// How often the needed rooms may grow before all things are taken to bear on winning.
const MOST_ROUNDS: usize = 64;

/// What has been found to bear on winning so far.
#[derive(Clone, PartialEq)]
struct Bearing {
    things: Vec<bool>,
    counters: Vec<bool>,
    rooms: Vec<bool>,
}

/// For each thing, whether using it can change whether the world is won.
pub(super) fn bears_on_winning(model: &Model, harm: &Harm, layout: &Layout) -> Vec<bool> {
    let landmarks = model.has_grounds.then(|| Landmarks::new(model, harm));
    let mut found = Bearing {
        things: model
            .things
            .iter()
            .map(|thing| thing.wins || thing.loses || thing.sends() || thing.walk.is_some())
            .collect(),
        counters: vec![false; model.counters.len()],
        rooms: vec![false; layout.rank.len()],
    };
    found.need(layout, layout.rooms[0]);
    // Where there is not always a way back, any pocket may be a trap.
    for _ in (0..MOST_ROUNDS).filter(|_| layout.is_two_way) {
        let before = found.clone();
        found.add_things(model);
        found.add_places(model, layout, landmarks.as_ref());
        found.add_ways(model, layout);
        if found == before {
            return found.things;
        }
    }
    vec![true; model.things.len()]
}

impl Bearing {
    /// Adds a room, and those that every way to it passes through.
    fn need(&mut self, layout: &Layout, room: usize) {
        for room in layout.way_back_from(room) {
            if std::mem::replace(&mut self.rooms[room], true) {
                break;
            }
        }
    }

    /// Adds the counters that the things depend on, and the things that change those.
    fn add_things(&mut self, model: &Model) {
        for (thing, _) in model.things.iter().zip(&self.things).filter(|(_, bears)| **bears) {
            thing.inputs().for_each(|counter| self.counters[counter] = true);
        }
        for (thing, bears) in model.things.iter().zip(&mut self.things) {
            let spent = thing.spends.iter().map(|&(item, _)| item);
            *bears |= thing.outputs().chain(spent).any(|counter| self.counters[counter]);
        }
    }

    /// Adds the rooms that the things are used from, and the items that they are used with.
    ///
    /// Where one of the `landmarks` will do, the other weapons do not matter, nor what it takes to buy them.
    fn add_places(&mut self, model: &Model, layout: &Layout, landmarks: Option<&Landmarks>) {
        for (index, region) in model.regions.iter().enumerate().filter(|&(index, _)| layout.is_connected(index)) {
            for way in &region.uses {
                if self.things[way.thing] {
                    let way = landmarks.and_then(|it| it.surest(*way, index)).unwrap_or(*way);
                    way.with.into_iter().for_each(|item| self.counters[item] = true);
                    model.in_the_line_of(way).iter().for_each(|&barrier| self.things[barrier] = true);
                    self.need(layout, layout.room_of[index]);
                }
            }
            for link in model.links_out(index) {
                if link.fires.iter().any(|&thing| self.things[thing]) {
                    self.need(layout, layout.room_of[link.from]);
                    self.need(layout, layout.room_of[link.to]);
                }
            }
        }
    }

    /// Adds the rooms that lead from one needed room to another, and what guards the links between needed rooms.
    fn add_ways(&mut self, model: &Model, layout: &Layout) {
        // For each room, the last needed one that every way to it passes through, which may be itself.
        let mut anchors = vec![None; self.rooms.len()];
        for &room in &layout.rooms {
            anchors[room] = if self.rooms[room] { Some(room) } else { layout.parent[room].and_then(|it| anchors[it]) };
        }
        for link in model.links.iter().filter(|link| layout.is_connected(link.from)) {
            let (from, to) = (layout.room_of[link.from], layout.room_of[link.to]);
            if anchors[from] != anchors[to] {
                self.need(layout, from);
                self.need(layout, to);
            }
            if self.rooms[from] && self.rooms[to] {
                link.guards.iter().for_each(|guard| self.things[guard.thing()] = true);
            }
        }
    }
}
