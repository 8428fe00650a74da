//! Keeping what lies on the floor where the player can get it.

use super::floor::{self, Region};
use super::{HeartContainer, Pit, Teleporter, tile};
use crate::content::{Attack, Delivery};
use crate::prelude::*;

/// From how far past the edge of the floor a pickup is easily taken, in base pixels.
const LEAN: f32 = 5.0;
/// The radius of the room that a drop needs, in base pixels.
const ROOM: f32 = 4.0;

/// Where the player can walk. Without grounds, pits and teleporters that is the search which a horde shares anyway.
struct Walkable<'a> {
    world: &'a World,
    own_search: Option<Region>,
}

impl<'a> Walkable<'a> {
    /// As things stand, but for a body that is `going`.
    fn new(world: &'a World, going: Option<Id>) -> Self {
        let is_plain = going.is_none()
            && world.floor().is_none()
            && world.all::<Pit>().is_empty()
            && world.all::<Teleporter>().is_empty();
        let counts = |body: Body, fills: bool| Some(body.id()) != going && (fills || floor::is_hole(world, body));
        let own_search = (!is_plain).then(|| Region::of_player(world, floor::safe_with(world, &counts)));
        Walkable { world, own_search }
    }

    /// Whether the player can walk to `spot`, and stay there.
    fn contains(&mut self, spot: Vec2) -> bool {
        match &mut self.own_search {
            Some(region) => region.contains(spot),
            None => self.world.leads_to_player(spot),
        }
    }

    /// The first spot with room on the line from `at` to the player, or else their feet.
    fn toward_player(&mut self, at: Vec2) -> Vec2 {
        let player = self.world.player().position();
        let mut spots = (0..32_u8).map(|step| at.lerp(player, f32::from(step) / 32.0));
        spots.find(|&spot| self.world.fits(spot, ROOM * self.world.scale()) && self.contains(spot)).unwrap_or(player)
    }

    /// `at` if the player can take what lies there, by hand or with a weapon that fetches. Else nearer to them.
    fn within_reach(&mut self, at: Vec2) -> Vec2 {
        let (world, player) = (self.world, self.world.player().position());
        let fetches = |weapon: &Attack| {
            weapon.delivery == Delivery::Throw
                && world.count(&weapon.item) > 0
                && player.distance(at) <= weapon.range * world.scale()
        };
        let can_take = self.contains(at)
            || Direction::all().any(|way| self.contains(at + way.vector() * (LEAN * world.scale())))
            || world.catalog.items.attacks().iter().any(fetches)
                && world.screen().bare.ground(at) != Ground::Wall
                && world.line_of_sight(player, at);
        if can_take { at } else { self.toward_player(at) }
    }
}

/// The floor nearest to `at` on the way to the player that they can walk to: no pit, no teleporter, nothing shut off.
pub(in crate::kit) fn on_the_floor(world: &World, at: Vec2) -> Vec2 {
    Walkable::new(world, None).toward_player(at)
}

/// `at` if the player can get what lies there, and else [`on_the_floor`].
pub(in crate::kit) fn within_reach(world: &World, at: Vec2) -> Vec2 {
    Walkable::new(world, None).within_reach(at)
}

/// The same for what is left by the thing whose hook this is, which is about to free its tile. If the world put
/// that thing where the player cannot walk up to it, what it leaves stays there too.
pub(in crate::kit) fn in_my_place(cx: &Context) -> Vec2 {
    let (at, size, mut walkable) = (cx.me().position(), cx.screen().tile_size(), Walkable::new(cx, Some(cx.me().id())));
    let is_beside = Direction::all().any(|way| walkable.contains(at + way.step(size)));
    if is_beside { walkable.within_reach(at) } else { at }
}

/// The pickups on `tile` that do not fade.
pub(in crate::kit) fn lying_on(world: &World, tile: Rect) -> Vec<Body> {
    let lasts = |id: Id| world.is::<HeartContainer>(id) || world.behavior::<Pickup>(id).is_some_and(|it| !it.fades);
    tile::bodies_on(world, tile).filter(|body| lasts(body.id())).collect()
}

/// Moves those out from under what has come to fill `tile`. Unless it is to move `all`, what the world hid there stays.
pub(in crate::kit) fn uncover(cx: &mut Context, tile: Rect, all: bool) {
    for body in lying_on(cx, tile) {
        if all || !cx.screen().made.iter().flatten().any(|&placed| placed == Some(body.id())) {
            let spot = on_the_floor(cx, body.position());
            cx.set_position(body.id(), spot);
        }
    }
}
