//! How a scene walks the player and people to where its script says.

use super::{Person, Spikes, drops, floor, tile};
use crate::prelude::*;
use crate::sim::store::PLAYER_ROW;
use crate::space::{FlowField, Terrain};

/// How far a person walks in a tick, in base pixels.
const STRIDE: f32 = 0.9;
/// The radius of the body that a route has room for, in base pixels.
const GIRTH: f32 = 6.0;
/// How far the middle of a walker must stay from a hazard's tile to leave it alone, in base pixels.
const CLEARANCE: f32 = 2.5;
/// The fewest and the most ticks after which a walker who has not arrived is put there, so that a scene always ends.
const PATIENCE: (u32, u32) = (600, 36_000);

/// What a route puts up with where there is no better one, from the least to the most.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Allowing {
    Nothing,
    Spikes,
    /// Squeezing past people and pots.
    Bystanders,
    Teleporters,
}

/// One tick of a walk.
pub(super) struct Walk<'a> {
    pub walker: Body,
    pub to: Vec2,
    /// How many ticks it has had.
    pub ticks: u32,
    /// How many it may take, or 0 if that is still to be worked out.
    pub patience: &'a mut u32,
    /// Whether something has been found on the plain way.
    pub detour: &'a mut bool,
}

impl Walk<'_> {
    /// Steers the player, and says whether they are there or there is no way.
    pub fn lead_player(mut self, cx: &mut Context) -> bool {
        let (player, exit) = (self.walker, self.exit(cx));
        let (from, goal) = (player.position(), tile::at(cx, self.to));
        let stride = (player.speed() / TICKS_PER_SECOND as f32).max(0.01);
        let is_on_goal = |what: &dyn Fn(Body) -> bool| tile::bodies_on(cx, goal).any(what);
        let taken = cx.ground(self.to) != Ground::Floor
            || cx.underfoot(self.to).is_harmful()
            || is_on_goal(&|body| floor::is_open_pit(cx, body));
        let is_beside = goal.grown(cx.here.terrain.half_width(player.radius()) + stride + cx.scale()).contains(from);
        let has_jumped = cx.since_arrival() <= self.ticks.into();
        if cx.screen().bare.ground(self.to) != Ground::Floor
            || taken && is_beside && cx.fits(from, player.radius())
            || has_jumped && is_on_goal(&|body| floor::is_live_teleporter(cx, body))
        {
            return true;
        }

        let plain = (!*self.detour).then(|| cx.path(from, self.to)).flatten().filter(|path| self.is_safe(cx, path));
        *self.detour = plain.is_none();
        let most = if has_jumped { Allowing::Bystanders } else { Allowing::Teleporters };
        let Some(corners) = plain.or_else(|| self.route(cx, most)) else { return true };
        if self.is_overdue(cx, &corners, stride) {
            cx.set_position(player.id(), if taken { from } else { self.to });
            make_room_for_player(cx);
            return true;
        }
        if let Some(side) = exit.filter(|_| goal.contains(from)) {
            steer(cx, side.vector());
            return false;
        }
        let Some(corner) = corners.into_iter().find(|corner| corner.distance(from) > 0.5 * cx.scale()) else {
            return true;
        };
        let next = from + (corner - from).limited(stride);
        let is_in_the_way =
            |at: Vec2| !cx.fits(at, player.radius()) && cx.screen().bare.fits(at, player.radius(), Gait::Walking);
        if *self.detour && (is_in_the_way(from) || is_in_the_way(next)) {
            cx.set_position(player.id(), next);
            cx.set_facing(player.id(), corner - from);
        } else {
            steer(cx, (corner - from) / stride);
        }
        false
    }

    /// Moves a person, and says whether they are there. With no way round the walls they go straight.
    pub fn lead_person(mut self, cx: &mut Context) -> bool {
        let (id, from, to, goal) = (self.walker.id(), self.walker.position(), self.to, tile::at(cx, self.to));
        if *self.patience == 0 {
            *self.detour = !self.terrain(cx, Allowing::Nothing).line_is_clear(from, to, Gait::Walking);
        }
        let route = (*self.detour && cx.screen().bare.ground(to) == Ground::Floor)
            .then(|| self.route(cx, Allowing::Bystanders));
        let corners = route.flatten().unwrap_or_else(|| vec![to]);
        let (stride, hair) = (STRIDE * cx.scale(), 0.01 * cx.scale());
        let corner = corners.iter().copied().find(|corner| corner.distance(from) > hair).unwrap_or(to);
        let next = if self.is_overdue(cx, &corners, stride) { to } else { from + (corner - from).limited(stride) };
        // They stop short of a tile that somebody stands on.
        let is_other = |body: Body| body.id() != id && (body.kind() == Kind::Player || cx.is::<Person>(body.id()));
        let bumps = goal.contains(next) && !goal.contains(from) && tile::bodies_on(cx, goal).any(is_other);
        let (spot, over) = if bumps { (tile::at(cx, from).centre(), true) } else { (next, next.distance(to) < hair) };
        cx.set_position(id, spot);
        if let Some(person) = cx.behavior_mut::<Person>(id) {
            person.pose(if corner == from { person.facing } else { Direction::of(corner - from) }, !over);
        }
        if over {
            make_room_for_player(cx);
            drops::uncover(cx, tile::at(cx, spot), true);
        }
        over
    }

    /// The side that it leads off, if another screen lies there. It then aims at the last tile before that side.
    fn exit(&mut self, world: &World) -> Option<Direction> {
        let (screen, half) = (world.screen(), world.screen().tile_size() / 2.0);
        let last = self.to.max(half).min(screen.size() - half);
        let side = Direction::of(self.to - last);
        let is_off = !Rect::new(Vec2::ZERO, screen.size()).contains(self.to);
        (is_off && screen.crossing(world.screens(), side, last, self.walker.radius()).is_some()).then(|| {
            self.to = last;
            side
        })
    }

    /// Whether it has taken far longer than the way by these `corners` would at `stride` pixels a tick.
    fn is_overdue(&mut self, world: &World, corners: &[Vec2], stride: f32) -> bool {
        if *self.patience == 0 {
            let length: f32 = self.legs(corners).map(|(from, to)| from.distance(to)).sum();
            *self.patience = ((2.0 * length / stride.max(0.5 * world.scale())) as u32).clamp(PATIENCE.0, PATIENCE.1);
        }
        self.ticks >= *self.patience
    }

    /// The start and the end of each straight part of the way by `corners`.
    fn legs<'c>(&self, corners: &'c [Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> + use<'c> {
        std::iter::once(self.walker.position()).chain(corners.iter().copied()).zip(corners.iter().copied())
    }

    /// Whether the way by `corners` meets no hazard.
    fn is_safe(&self, world: &World, corners: &[Vec2]) -> bool {
        let terrain = self.terrain(world, Allowing::Nothing);
        self.legs(corners).all(|(from, to)| terrain.walk_is_clear(from, to, CLEARANCE * world.scale()))
    }

    /// The corners of the way that puts up with the least, and with no more than `most`.
    fn route(&self, world: &World, most: Allowing) -> Option<Vec<Vec2>> {
        let all = [Allowing::Nothing, Allowing::Spikes, Allowing::Bystanders, Allowing::Teleporters];
        all.into_iter().filter(|&allowing| allowing <= most).find_map(|allowing| {
            FlowField::default().path(
                &self.terrain(world, allowing),
                self.walker.position(),
                self.to,
                GIRTH * world.scale(),
            )
        })
    }

    /// The screen with all that the walker is to go round as walls. That is nothing on the tile where they are going.
    fn terrain(&self, world: &World, allowing: Allowing) -> Terrain {
        let (goal, underfoot) = (tile::at(world, self.to), tile::at(world, self.walker.position()));
        let is_player = self.walker.kind() == Kind::Player;
        let mut terrain = floor::with(world, &|body, fills| match body.id() {
            id if id == self.walker.id() || goal.contains(body.position()) => false,
            id if fills => {
                allowing < Allowing::Bystanders || !(world.is::<Person>(id) || floor::is_flimsy(world, body))
            }
            _ if underfoot.contains(body.position()) => false,
            id if world.is::<Spikes>(id) => allowing < Allowing::Spikes,
            _ if floor::is_live_teleporter(world, body) => is_player && allowing < Allowing::Teleporters,
            _ => floor::is_hole(world, body),
        });
        for at in world.floor().iter().flat_map(|_| world.screen().bare.centres()) {
            let (ground, cell) = (world.underfoot(at), tile::at(world, at));
            if (ground.falls || ground.damage > 0 && allowing < Allowing::Spikes) && cell != goal && cell != underfoot {
                terrain.block(cell, true);
            }
        }
        if !is_player && allowing < Allowing::Bystanders {
            let half = terrain.half_width(world.player().radius()) - 0.1 * world.scale();
            for (x, y) in [(-half, -half), (half, -half), (-half, half), (half, half)] {
                let trodden = tile::at(world, world.player().position() + Vec2::new(x, y));
                if trodden != goal && trodden != underfoot {
                    terrain.block(trodden, true);
                }
            }
        }
        terrain
    }
}

/// Has the player move so from this tick on, whether or not they have had their update yet.
pub(super) fn steer(cx: &mut Context, movement: Vec2) {
    let (player, input) = (cx.player(), Input::new().with_movement(movement));
    cx.take_control(Some(input));
    cx.set_velocity(player.id(), input.movement() * player.speed());
}

/// Moves the player off a tile that a walk has left them sharing with somebody.
fn make_room_for_player(cx: &mut Context) {
    let (player, gait) = (cx.player(), cx.here.figures[PLAYER_ROW].gait);
    let spot = cx.here.terrain.nearest_fit(player.position(), player.radius(), gait);
    if let Some(spot) = spot.filter(|spot| spot.distance(player.position()) > 0.1 * cx.scale()) {
        cx.set_position(player.id(), spot);
    }
}
