//! Which doors are the leaves of one wide doorway.

use super::{Block, Breakable, Door, Person};
use crate::prelude::*;

impl Door {
    /// The other leaves of the doorway of this door, whose id is `id`, on any screen. One key opens them all.
    ///
    /// Leaves are alike, and stand side by side with floor before and behind each. So two doors that follow each other
    /// in a corridor are two doorways.
    pub(crate) fn other_leaves(&self, world: &World, id: Id) -> Vec<Body> {
        let Some(place) = world.place(id) else { return Vec::new() };
        let (screen, bodies) = (&world.screens()[place.screen], world.on(place.screen));
        let things = bodies.rows().filter(|&row| bodies.figures[row].kind == Kind::Entity).map(|row| bodies.body(row));
        let (doors, others): (Vec<Body>, Vec<Body>) = things.partition(|body| world.is::<Door>(body.id()));
        let door_at = |at: Vec2| doors.iter().find(|door| bodies.tile_at(door.position()).contains(at));
        let is_fixture = |id: Id| {
            let gives_way = world.is::<Block>(id) || world.is::<Breakable>(id) || world.is::<Person>(id);
            !gives_way && world.stats(id).is_some_and(|stats| stats.is_blocking())
        };
        let is_open_beyond = |mut at: Vec2, step: Vec2| {
            while door_at(at).is_some() {
                at += step;
            }
            let is_there = |body: &Body| bodies.tile_at(at).contains(body.position()) && is_fixture(body.id());
            !screen.bare.stops(screen.bare.cell_of(at), Gait::Walking) && !others.iter().any(is_there)
        };
        let is_alike = |door: &&Body| world.behavior::<Door>(door.id()).is_some_and(|door| self.works_like(door));

        let (start, mut leaves) = (bodies.figures[place.row].position, Vec::new());
        for ways in [[Direction::East, Direction::South], [Direction::South, Direction::East]] {
            let [along, through] = ways.map(|way| way.step(screen.tile_size()));
            let is_passage = |at: Vec2| is_open_beyond(at, through) && is_open_beyond(at, -through);
            if !leaves.is_empty() || !is_passage(start) {
                continue;
            }
            for step in [along, -along] {
                let mut at = start + step;
                while let Some(&leaf) = door_at(at).filter(is_alike).filter(|_| is_passage(at)) {
                    leaves.push(leaf);
                    at += step;
                }
            }
        }
        leaves
    }

    /// Whether the same key or condition opens both.
    fn works_like(&self, other: &Door) -> bool {
        (self.has_lock(), self.trap, &self.key, &self.when) == (other.has_lock(), other.trap, &other.key, &other.when)
    }
}

/// Where the other leaves are of the door that is `at` on a screen.
pub(crate) fn other_leaves(world: &World, screen: usize, at: Vec2) -> Vec<Vec2> {
    let bodies = world.on(screen);
    let mut ids = bodies.rows().filter(|&row| bodies.figures[row].position == at).map(|row| bodies.ids[row]);
    let leaves = ids.find_map(|id| Some(world.behavior::<Door>(id)?.other_leaves(world, id)));
    leaves.into_iter().flatten().map(|leaf| leaf.position()).collect()
}
