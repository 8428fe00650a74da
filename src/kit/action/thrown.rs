//! The boomerang in the air, and the bomb on the floor.

use super::strike::{can_hurt, hurt_around, my_side};
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// How fast a boomerang flies, in pixels a second.
const BOOMERANG_SPEED: f32 = 210.0;
/// For how many ticks it flies out.
const BOOMERANG_TICKS: u64 = 26;
/// How many ticks a bomb burns for.
const FUSE: u64 = 90;
/// How far its blast reaches, in pixels.
const BLAST: f32 = 26.0;

/// A boomerang in the air. It turns back at the first thing that it meets, and fetches pickups.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Boomerang {
    thrower: Option<Id>,
    side: Side,
    returning: bool,
    /// The pickups that it is bringing.
    load: Vec<Id>,
}

impl Boomerang {
    /// Throws one from `cx.me()`.
    pub fn throw(cx: &mut Context, way: Vec2) {
        let me = cx.me();
        let id =
            cx.spawn(Boomerang { thrower: Some(me.id()), side: my_side(cx), ..Boomerang::default() }, me.position());
        cx.set_velocity(id, way * BOOMERANG_SPEED);
    }

    /// Whether `cx.me()` is still waiting for theirs.
    pub fn is_out(cx: &Context) -> bool {
        let mine = |body: &Body| cx.behavior::<Boomerang>(body.id()).is_some_and(|it| it.thrower == Some(cx.me().id()));
        cx.all::<Boomerang>().iter().any(mine)
    }

    fn turn_back(&mut self, cx: &mut Context) {
        self.returning = true;
        cx.set_stats(cx.me().id(), self.stats());
    }
}

impl Entity for Boomerang {
    fn stats(&self) -> Stats {
        // Nothing keeps it from coming back.
        let gait = if self.returning { Gait::Ghostly } else { Gait::Flying };
        Stats::entity().with_radius(5.0).with_side(self.side).with_gait(gait).with_depth(Depth::Air)
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        let me = cx.me();
        if !self.returning && (cx.hit_wall(me.id()) || cx.age(me.id()) >= Some(BOOMERANG_TICKS)) {
            self.turn_back(cx);
        }
        let home = self.thrower.and_then(|thrower| cx.get(thrower)).map_or(me.position(), |body| body.position());
        let caught = self.returning && home.distance(me.position()) < 6.0;
        self.load.iter().for_each(|&id| cx.set_position(id, if caught { home } else { me.position() }));
        if caught {
            cx.remove(me.id());
        } else if self.returning {
            cx.set_velocity(me.id(), me.position().toward(home) * BOOMERANG_SPEED);
        }
        Wake::NextTick
    }

    fn on_touch(&mut self, cx: &mut Context, other: Body) {
        if cx.is::<Pickup>(other.id()) {
            if !self.load.contains(&other.id()) {
                self.load.push(other.id());
            }
        } else if Some(other.id()) != self.thrower && can_hurt(cx, self.side, other) {
            // The cooldown keeps it from working a switch both on the way out and on the way back.
            cx.hurt(other.id(), Hit::new(3).with_knockback(60.0).with_tag("boomerang").with_cooldown(120));
            if other.max_health() > 0 {
                self.turn_back(cx);
            }
        }
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        canvas.sprite_with("boomerang", view.me().position(), Look::new().with_rotation(view.time() * 0.5));
    }

    fn role(&self) -> Role {
        Role::new()
    }
}

/// A bomb whose fuse is burning. Its blast hurts everybody, whoever lit it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct LitBomb {}

impl LitBomb {
    /// Puts one down in front of `cx.me()`, or at their feet if a wall is there.
    pub fn lay(cx: &mut Context, way: Vec2) {
        let feet = cx.me().position();
        let ahead = feet + way * 10.0;
        cx.spawn(LitBomb {}, if cx.fits(ahead, 3.0) { ahead } else { feet });
    }
}

impl Entity for LitBomb {
    fn stats(&self) -> Stats {
        Stats::entity().with_radius(4.0).with_player_only(true)
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        let me = cx.me();
        let left = FUSE.saturating_sub(cx.age(me.id()).unwrap_or(0));
        if left == 0 {
            hurt_around(cx, me.position(), BLAST, Side::Neutral, Hit::new(20).with_knockback(260.0).with_tag("bomb"));
            cx.play_animation("explosion", me.position(), 24);
            cx.play_sound("explosion");
            cx.shake(4.0);
            cx.remove(me.id());
        }
        Wake::After(left)
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let (me, age) = (view.me(), view.age(view.me().id()).unwrap_or(0));
        let blinks = age + 30 > FUSE && age % 8 < 4;
        canvas.sprite("shadow", me.position() + Vec2::new(0.0, 5.0));
        canvas.sprite_with("bomb/lit", me.position(), Look::new().with_flash(if blinks { 0.8 } else { 0.0 }));
    }

    fn role(&self) -> Role {
        Role::new()
    }
}
