//! Blocks to push.

use super::floor::{self, Region};
use super::tile::{self, Push};
use super::{Checkpoint, Door, Goal, Pit, Plate, Teleporter, drops, is_fresh};
use crate::content::{NameKind, Names, Workings};
use crate::prelude::*;
use crate::space::Terrain;
use serde::{Deserialize, Serialize};

/// For how many ticks the player leans on a block before it gives.
const STRAIN: u32 = 14;
/// How many ticks it is seen to take from tile to tile.
const SLIDE: f32 = 9.0;
/// How many pushes are tried in search of a way past a block that would go home.
const MOST_PUSHES: usize = 48;

/// `block`: fills its tile, and moves one tile when the player keeps walking into it.
///
/// When the player leaves and comes back it is where it began, so a puzzle is never stuck for good.
/// One that lies on a [`Plate`] stays, if all the screen's plates are down. So does one that would bar the way back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Block {
    /// Whether it goes back when the player returns.
    pub resets: bool,
    /// Its picture.
    pub sprite: String,
    #[serde(skip_serializing_if = "is_fresh")]
    state: State,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct State {
    push: Push,
    /// For how many ticks it has been pushed.
    strain: u32,
    moved: Option<Moved>,
}

/// The last move of a block that is away from home.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Moved {
    home: Vec2,
    from: Vec2,
    to: Vec2,
    tick: u64,
    /// The tile from which the player first pushed it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pushed_from: Option<Vec2>,
}

impl Default for Block {
    fn default() -> Self {
        Block { resets: true, sprite: "block".to_owned(), state: State::default() }
    }
}

impl Block {
    /// How many ticks it is seen to take from tile to tile.
    pub(in crate::kit) const SLIDE_TICKS: u64 = SLIDE as u64;

    /// Draws the block `id` one tile toward the player, who is stepping out of its way. Says whether there was room.
    pub(in crate::kit) fn drag(cx: &mut Context, id: Id, way: Direction) -> bool {
        let Some((body, mut block)) = cx.get(id).zip(cx.behavior::<Block>(id).cloned()) else { return false };
        let has_moved = block.shove(cx, body, way, true);
        cx.behavior_mut::<Block>(id).into_iter().for_each(|old| old.state = block.state);
        cx.wake(id, Wake::NextTick);
        has_moved
    }

    /// Moves it one tile if there is room, and says whether there was. One that `is_pulled` may take the player's.
    fn shove(&mut self, cx: &mut Context, me: Body, way: Direction, is_pulled: bool) -> bool {
        let (from, size) = (me.position(), cx.screen().tile_size());
        let to = from + way.step(size);
        let target = tile::at(cx, to);
        let has_a_monster = || tile::bodies_on(cx, target).any(|body| body.kind() == Kind::Monster);
        let is_taken = if is_pulled { has_a_monster() } else { tile::is_occupied(cx, target) };
        let free = cx.fits(target.centre(), size.x * 0.375) && !is_taken && !must_stay_clear(cx, target);
        if free {
            let home = self.state.moved.map_or(from, |moved| moved.home);
            let stood = if is_pulled { to } else { from - way.step(size) };
            let pushed_from = self.state.moved.map_or(Some(stood), |moved| moved.pushed_from);
            self.state.moved = Some(Moved { home, from, to, tick: cx.now(), pushed_from });
            cx.play_sound_at("push", from);
            cx.particles(Particles::new(tile::DUST).with_count(5).with_speed(24.0), from);
            put(cx, me.id(), to);
            drops::uncover(cx, target, true);
        }
        free
    }

    /// Sends it home if the player has been away since it moved. False means that somebody is in the way.
    fn reset(&mut self, cx: &mut Context) -> bool {
        let Some(moved) = self.state.moved.filter(|moved| self.resets && moved.tick <= tile::visit(cx)) else {
            return true;
        };
        let on_plate = |at: Vec2| tile::bodies_on(cx, tile::at(cx, at)).any(|body| cx.is::<Plate>(body.id()));
        let solved = Plate::others(cx).all(Plate::is_down) && (on_plate(moved.to) || on_plate(moved.home));
        if !solved && tile::is_occupied(cx, tile::at(cx, moved.home)) {
            return false;
        } else if solved || moved.would_bar_the_way_back(cx, cx.me().id()) {
            self.state.moved = Some(Moved { from: moved.to, tick: cx.now(), ..moved });
        } else {
            self.state.moved = None;
            put(cx, cx.me().id(), moved.home);
            drops::uncover(cx, tile::at(cx, moved.home), false);
        }
        true
    }
}

impl Moved {
    /// Whether the block `id`, by going home, would keep the player from the tile that they first pushed it from.
    ///
    /// That is asked with all else where it is, and again without the doors and other blocks, which may give way.
    fn would_bar_the_way_back(&self, world: &World, id: Id) -> bool {
        let Some(goal) = self.pushed_from else { return false };
        [true, false].into_iter().any(|with_all| {
            let counts = |body: Body, fills: bool| {
                let may_give_way = world.is::<Door>(body.id()) || world.is::<Block>(body.id());
                let stays = body.id() != id && !floor::is_flimsy(world, body) && (with_all || !may_give_way);
                fills && stays || floor::is_hole(world, body)
            };
            let (player, size) = (world.player().position(), world.screen().tile_size());
            let may_cover = |at: Vec2| !must_stay_clear(world, tile::at(world, at));
            let (terrain, walk) = (floor::with(world, &counts), [player, goal]);
            can_get_past(&terrain, size, self.to, walk, 0, &may_cover)
                && !can_get_past(&terrain, size, self.home, walk, MOST_PUSHES, &may_cover)
        })
    }
}

/// Whether a `walk` from one point to another can be made past a block at `start`, trying so many `pushes` of it.
fn can_get_past(
    terrain: &Terrain,
    size: Vec2,
    start: Vec2,
    walk: [Vec2; 2],
    pushes: usize,
    may_cover: &dyn Fn(Vec2) -> bool,
) -> bool {
    let (mut positions, goal) = (vec![(start, walk[0])], walk[1]);
    for tried in 0..=pushes {
        let Some(&(block, player)) = positions.get(tried) else { break };
        let mut blocked = terrain.clone();
        blocked.block(tile::of_size(size, block), true);
        let mut region = Region::new(blocked, player);
        if region.contains(goal) {
            return true;
        }
        for step in Direction::all().map(|way| way.step(size)) {
            let to = block + step;
            let has_room = terrain.ground(to) == Ground::Floor && may_cover(to);
            if has_room && region.contains(block - step) && !positions.contains(&(to, block)) {
                positions.push((to, block));
            }
        }
    }
    false
}

/// Whether `tile` has something on it that a block must not cover.
fn must_stay_clear(world: &World, tile: Rect) -> bool {
    tile::bodies_on(world, tile).map(|body| body.id()).any(|id| {
        let ways = world.is::<Door>(id) || world.is::<Teleporter>(id) || world.is::<Goal>(id);
        ways || world.is::<Pit>(id) || world.is::<Checkpoint>(id)
    })
}

/// Moves the block `id`, and has the plates feel for it.
fn put(cx: &mut Context, id: Id, at: Vec2) {
    cx.set_position(id, at);
    for plate in cx.all::<Plate>() {
        cx.wake(plate.id(), Wake::NextTick);
    }
}

impl Entity for Block {
    fn stats(&self) -> Stats {
        tile::filling()
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        let settled = self.reset(cx);
        let way = self.state.push.feel(cx);
        self.state.strain = if way.is_some() { self.state.strain + 1 } else { 0 };
        if let Some(way) = way.filter(|_| self.state.strain >= STRAIN) {
            self.state.strain = 0;
            self.shove(cx, cx.me(), way, false);
        }
        if self.state.moved.is_some() {
            cx.wake_on_change();
        }
        if self.state.push.is_touched() || !settled { Wake::NextTick } else { Wake::Never }
    }

    fn on_touch(&mut self, cx: &mut Context, _player: Body) {
        cx.wake(cx.me().id(), Wake::NextTick);
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let sliding = self.state.moved.filter(|moved| view.now() < moved.tick + SLIDE as u64 && !view.menu_is_open());
        let at = sliding.map_or(view.me().position(), |moved| {
            moved.from.lerp(moved.to, ((view.now() - moved.tick) as f32 + view.progress()) / SLIDE)
        });
        if !self.sprite.is_empty() {
            canvas.sprite_with(&self.sprite, at, tile::look(view));
        }
    }

    fn role(&self) -> Role {
        let workings = Workings::Block { resets: self.resets, is_home: self.state.moved.is_none() };
        Role::new().blocks_until_used().assuming("each block can be pushed out of the way").working(workings)
    }

    fn names(&self) -> Names {
        Names::new().uses("sprite", NameKind::Sprite, &self.sprite)
    }
}
