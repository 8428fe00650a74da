//! Who is inside the room that a trap door shuts off.

use super::floor::{self, Region};
use super::{Condition, Door, SceneScript, Spawner, tile};
use crate::content::{Loot, Mention, NameKind, Names};
use crate::prelude::*;
use crate::sim::Occasion;
use crate::space::Terrain;

/// The part of the screen that the player would have with every trap door shut.
pub(super) struct Room<'a> {
    world: &'a World,
    /// The trap door that asks.
    door: Id,
    on_foot: Region,
    by_air: Region,
    /// What they would have with those doors open.
    with_open_doors: Region,
}

impl<'a> Room<'a> {
    /// The one for the trap door whose id is `door`.
    pub fn new(world: &'a World, door: Id) -> Self {
        let terrain = |shut: bool, holes: bool| {
            floor::with(world, &|body, fills| match is_trap(world, door, body) {
                true => shut,
                false => fills && !floor::is_flimsy(world, body) || holes && floor::is_open_pit(world, body),
            })
        };
        let region = |terrain: Terrain| Region::of_player(world, terrain);
        let (on_foot, with_open_doors) = (region(terrain(true, true)), region(terrain(false, true)));
        Room { world, door, on_foot, with_open_doors, by_air: region(terrain(true, false).drained()) }
    }

    /// Whether the player stands in any trap's doorway, and so on neither side.
    pub fn is_undecided(&self) -> bool {
        let underfoot = tile::at(self.world, self.world.player().position());
        tile::bodies_on(self.world, underfoot).any(|body| is_trap(self.world, self.door, body))
    }

    /// Whether the doorway of these `leaves` has a far side, and the player is still on the side where they arrived.
    ///
    /// Past an earlier trap door that counts too, unless `when` is `cleared` and the monsters tell which side is in.
    pub fn has_turned_back(&mut self, leaves: &[Rect], when: &Condition) -> bool {
        let (world, size) = (self.world, self.world.screen().tile_size());
        let (bare, is_leaf) = (&world.screen().bare, |at: Vec2| leaves.iter().any(|leaf| leaf.contains(at)));
        let mut by_walls = Region::of_player(world, floor::with(world, &|body, _| is_leaf(body.position())));
        let by_walls = (!when.needs_clear_screen()).then_some(&mut by_walls);
        by_walls.into_iter().chain([&mut self.on_foot]).any(|region| {
            let mut beside = leaves.iter().flat_map(|leaf| Direction::all().map(|way| leaf.centre() + way.step(size)));
            region.contains(world.arrival_point())
                && beside.any(|at| !is_leaf(at) && !bare.stops(bare.cell_of(at), Gait::Walking) && !region.contains(at))
        })
    }

    /// Whether it holds all that the player must get at to make `when` hold, as far as that is on this screen.
    pub fn holds_all_for(&mut self, when: &Condition) -> bool {
        let (world, mut takes_every_monster) = (self.world, when.reads_the_screen());
        let bodies = world.bodies();
        let mut wanted = Vec::from_iter(when.lacking(world).into_iter().map(|(kind, name)| (kind, name.to_owned())));
        let mut next = 0;
        while let Some((kind, name)) = wanted.get(next).cloned() {
            next += 1;
            // Every monster that gives it must be inside, and one of the things that do.
            let mut has_a_thing = None;
            for &body in &bodies {
                let Some(giver) = world.behavior_of(body.id()).filter(|_| gives(world, body.id(), kind, &name)) else {
                    continue;
                };
                // Whatever sets the flags that it waits for must be inside too.
                let (role, inside) = (giver.role(), self.holds(body));
                for (flag, _) in role.needs_flags.iter().filter(|it| role.from_anywhere && world.flag(&it.0) != it.1) {
                    let need = (NameKind::Flag, flag.clone());
                    if !wanted.contains(&need) {
                        wanted.push(need);
                    }
                }
                takes_every_monster |= role.needs_clear_screen || world.is::<Spawner>(body.id());
                if body.kind() == Kind::Monster && !inside {
                    return false;
                }
                has_a_thing = Some(has_a_thing == Some(true) || inside || role.from_anywhere);
            }
            if has_a_thing == Some(false) {
                return false;
            }
        }
        let is_foe = |body: &Body| {
            body.kind() == Kind::Monster || world.behavior::<Spawner>(body.id()).is_some_and(|it| it.has_more(world))
        };
        !takes_every_monster || bodies.iter().filter(|body| is_foe(body)).all(|&body| self.holds(body))
    }

    /// Whether `body` is in it: on its floor, in its walls, or over its water and not on the floor outside.
    fn holds(&mut self, body: Body) -> bool {
        let (at, size) = (body.position(), self.world.screen().tile_size());
        self.on_foot.borders(at, size) || self.by_air.borders(at, size) && !self.with_open_doors.borders(at, size)
    }
}

/// Whether the body `id` gives the flag or the item called `name`: itself, by a script or from a loot table.
fn gives(world: &World, id: Id, kind: NameKind, name: &str) -> bool {
    let scripts = Occasion::ALL.into_iter().filter_map(|it| world.script_of(id, it)?.parse::<SceneScript>().ok());
    let own = world.behavior_of(id).map_or_else(Names::new, |it| it.names());
    let is_it = |it: &Mention| match (it.kind, kind) {
        (NameKind::Drop, NameKind::Item) => Loot::chances(world, &it.name, 1).iter().any(|found| found.0 == name),
        _ => it.kind == kind && it.name == name,
    };
    scripts.fold(own, |all, script| all.and(script.names(""))).mentions.iter().any(|it| it.provides && is_it(it))
}

/// Whether `body` is a trap door that can still shut. The one that is `asking` is, but may be out in its hook.
fn is_trap(world: &World, asking: Id, body: Body) -> bool {
    body.id() == asking || world.behavior::<Door>(body.id()).is_some_and(Door::is_set_trap)
}
