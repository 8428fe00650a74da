//! Blocks to push.

use super::tile::{self, Push};
use super::{Checkpoint, Door, Goal, Pit, Plate, Teleporter, is_fresh};
use crate::content::{NameKind, Names};
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// For how many ticks the player leans on a block before it gives.
const STRAIN: u32 = 14;
/// How many ticks it is seen to take from tile to tile.
const SLIDE: f32 = 9.0;

/// `block`: fills its tile, and moves one tile when the player keeps walking into it.
///
/// When the player leaves and comes back it is where it began, so a puzzle is never stuck for good.
/// One that lies on a [`Plate`] stays, if all the screen's plates are down.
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
}

impl Default for Block {
    fn default() -> Self {
        Block { resets: true, sprite: "block".to_owned(), state: State::default() }
    }
}

impl Block {
    /// Moves it one tile, if there is room.
    fn shove(&mut self, cx: &mut Context, way: Direction) {
        let (from, size) = (cx.me().position(), cx.screen().tile_size());
        let to = from + Vec2::new(way.vector().x * size.x, way.vector().y * size.y);
        let target = tile::at(cx, to);
        let must_stay_clear = |id: Id| {
            let ways = cx.is::<Door>(id) || cx.is::<Teleporter>(id) || cx.is::<Goal>(id);
            ways || cx.is::<Pit>(id) || cx.is::<Checkpoint>(id)
        };
        let free = cx.fits(target.centre(), size.x * 0.375) && !tile::is_occupied(cx, target);
        if free && !tile::bodies_on(cx, target).any(|body| must_stay_clear(body.id())) {
            let home = self.state.moved.map_or(from, |moved| moved.home);
            self.state.moved = Some(Moved { home, from, to, tick: cx.now() });
            cx.play_sound("push");
            cx.particles(Particles::new(tile::DUST).with_count(5).with_speed(24.0), from);
            put(cx, to);
        }
    }

    /// Sends it home if the player has been away since it moved. False means that somebody is in the way.
    fn reset(&mut self, cx: &mut Context) -> bool {
        let Some(moved) = self.state.moved.filter(|moved| self.resets && moved.tick <= tile::visit(cx)) else {
            return true;
        };
        let on_plate = |at: Vec2| tile::bodies_on(cx, tile::at(cx, at)).any(|body| cx.is::<Plate>(body.id()));
        if Plate::others(cx).all(Plate::is_down) && (on_plate(moved.to) || on_plate(moved.home)) {
            self.state.moved = Some(Moved { from: moved.to, tick: cx.now(), ..moved });
        } else if tile::is_occupied(cx, tile::at(cx, moved.home)) {
            return false;
        } else {
            self.state.moved = None;
            put(cx, moved.home);
        }
        true
    }
}

/// Moves the block whose hook this is, and has the plates feel for it.
fn put(cx: &mut Context, at: Vec2) {
    cx.set_position(cx.me().id(), at);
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
            self.shove(cx, way);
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
        Role::new().blocks_until_used().assuming("each block can be pushed out of the way")
    }

    fn names(&self) -> Names {
        Names::new().uses("sprite", NameKind::Sprite, &self.sprite)
    }
}
