//! Where one can walk, given which things count as being in the way.

use super::{Breakable, Pit, Spikes, Teleporter, tile};
use crate::kit::Tool;
use crate::prelude::*;
use crate::sim::store::Marks;
use crate::space::{FlowField, Terrain};

/// The walls and grounds of the player's screen, and the tile of each entity that `counts`, given whether it fills
/// that tile now.
pub(in crate::kit) fn with(world: &World, counts: &dyn Fn(Body, bool) -> bool) -> Terrain {
    blocked(world, world.terrain_without_things(false), counts)
}

/// The same, where a ground that does harm is water.
pub(in crate::kit) fn safe_with(world: &World, counts: &dyn Fn(Body, bool) -> bool) -> Terrain {
    blocked(world, world.terrain_without_things(true), counts)
}

fn blocked(world: &World, mut terrain: Terrain, counts: &dyn Fn(Body, bool) -> bool) -> Terrain {
    let here = &world.here;
    for row in here.rows().filter(|&row| here.figures[row].kind == Kind::Entity) {
        let body = here.body(row);
        if counts(body, here.figures[row].marks.has(Marks::BLOCKING)) {
            terrain.block(tile::at(world, body.position()), true);
        }
    }
    terrain
}

/// Whether `body` is a pit with no bridge.
pub(in crate::kit) fn is_open_pit(world: &World, body: Body) -> bool {
    world.behavior::<Pit>(body.id()).is_some_and(|pit| !pit.is_bridged(world))
}

/// Whether `body` is a teleporter that works now.
pub(in crate::kit) fn is_live_teleporter(world: &World, body: Body) -> bool {
    world.behavior::<Teleporter>(body.id()).is_some_and(|teleporter| teleporter.when.holds(world))
}

/// Whether the player cannot stay on the tile of `body`, although it is no wall.
pub(in crate::kit) fn is_hole(world: &World, body: Body) -> bool {
    is_live_teleporter(world, body) || is_open_pit(world, body) && tile::walks(world, world.player())
}

/// Whether spikes, a pit or a teleporter are on the tile at `point`.
pub(in crate::kit) fn is_hazard(world: &World, point: Vec2) -> bool {
    let is_one = |id: Id| world.is::<Spikes>(id) || world.is::<Pit>(id) || world.is::<Teleporter>(id);
    tile::bodies_on(world, tile::at(world, point)).any(|body| is_one(body.id()))
}

/// Whether `body` is a pot or the like that bare hands clear away.
pub(in crate::kit) fn is_flimsy(world: &World, body: Body) -> bool {
    world.behavior::<Breakable>(body.id()).is_some_and(|it| it.tool == Tool::Any)
}

/// All that can be walked to from one point. It is searched only as far as it is asked about.
pub(in crate::kit) struct Region {
    terrain: Terrain,
    from: Vec2,
    search: FlowField,
}

impl Region {
    /// The one that the player is in, or is nearest to if they swim, ride or leap among grounds.
    pub fn of_player(world: &World, terrain: Terrain) -> Self {
        let at = world.player().position();
        let is_adrift = world.floor().is_some() && terrain.ground(at) != Ground::Floor;
        let ashore = is_adrift.then(|| terrain.nearest_fit(at, world.player().radius(), Gait::Walking)).flatten();
        Region::new(terrain, ashore.unwrap_or(at))
    }

    /// The one that `from` lies in.
    pub fn new(terrain: Terrain, from: Vec2) -> Self {
        Region { terrain, from, search: FlowField::default() }
    }

    /// Whether `point` is in it.
    pub fn contains(&mut self, point: Vec2) -> bool {
        self.search.joins(&self.terrain, point, self.from)
    }

    /// Whether `point` is in it, or where one cannot stand and a tile of `size` away from it.
    pub fn borders(&mut self, point: Vec2, size: Vec2) -> bool {
        self.contains(point)
            || self.terrain.ground(point) != Ground::Floor
                && Direction::all().any(|way| self.contains(point + way.step(size)))
    }
}
