//! A thrown weapon in the air, and a laid one on the floor.

use super::Projectile;
use super::strike::{can_hurt, hurt_around, my_side};
use crate::content::Attack;
use crate::content::Names;
use crate::kit::built_in;
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// How far in front of the player a bomb is put down, in base pixels.
pub(crate) const BOMB_OFFSET: f32 = 10.0;

/// What a thrown or a laid weapon keeps of its item. Each field is the [`Attack`]'s.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Missile {
    sprite: String,
    tag: String,
    damage: u32,
    knockback: f32,
    range: f32,
    speed: f32,
    fuse: u64,
}

impl Missile {
    /// That of `weapon`, whose hits take `damage`.
    fn of(weapon: &Attack, damage: u32) -> Self {
        let Attack { knockback, range, shot_speed: speed, fuse, .. } = *weapon;
        Missile { sprite: weapon.payload.clone(), tag: weapon.tag.clone(), damage, knockback, range, speed, fuse }
    }

    /// Its blow.
    fn hit(&self) -> Hit {
        Hit::new(self.damage).with_knockback(self.knockback).with_tag(&self.tag)
    }
}

/// A boomerang in the air. It turns back at the first thing that it meets, and fetches pickups.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Boomerang {
    thrower: Option<Id>,
    side: Side,
    returning: bool,
    /// The pickups that it is bringing.
    load: Vec<Id>,
    /// Whether it has come through a wall, beyond which it must leave things alone.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    strayed: bool,
    missile: Missile,
}

impl Default for Boomerang {
    fn default() -> Self {
        let weapon = built_in::thrown();
        let missile = Missile::of(&weapon, weapon.damage);
        Boomerang { thrower: None, side: Side::Neutral, returning: false, load: Vec::new(), strayed: false, missile }
    }
}

impl Boomerang {
    /// Throws `weapon` from `cx.me()`.
    pub fn throw(cx: &mut Context, weapon: &Attack, way: Vec2) {
        let (me, missile) = (cx.me(), Missile::of(weapon, cx.roll_damage(weapon)));
        let thrown = Boomerang { thrower: Some(me.id()), side: my_side(cx), missile, ..Boomerang::default() };
        let id = cx.spawn(thrown, me.position());
        cx.set_velocity(id, way * (weapon.shot_speed * cx.scale()));
    }

    /// Whether `cx.me()` is still waiting for theirs.
    pub fn is_out(cx: &Context) -> bool {
        let mine = |body: &Body| cx.behavior::<Boomerang>(body.id()).is_some_and(|it| it.thrower == Some(cx.me().id()));
        cx.all::<Boomerang>().iter().any(mine)
    }

    /// Notes whether its last move was into a wall or through one.
    fn look_for_walls(&mut self, cx: &Context) {
        let me = cx.me();
        let before = me.position() - me.velocity() / TICKS_PER_SECOND as f32;
        let has_flown = self.returning && !cx.hit_wall(me.id());
        self.strayed |=
            has_flown && (cx.ground(me.position()) == Ground::Wall || cx.is_walled_off(before, me.position()));
    }

    /// Whether it could have got at `other` without passing through a wall.
    fn can_get_at(&self, cx: &Context, other: Body) -> bool {
        let thrower = self.thrower.and_then(|thrower| cx.get(thrower)).filter(|_| self.strayed);
        !cx.is_walled_off(cx.me().position(), other.position())
            && thrower.is_none_or(|thrower| cx.line_of_sight(thrower.position(), other.position()))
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
        let speed = self.missile.speed.max(1.0);
        self.look_for_walls(cx);
        let ticks_out = (self.missile.range * TICKS_PER_SECOND as f32 / speed).round() as u64;
        if !self.returning && (cx.hit_wall(me.id()) || cx.age(me.id()) >= Some(ticks_out)) {
            self.turn_back(cx);
        }
        let home = self.thrower.and_then(|thrower| cx.get(thrower)).map_or(me.position(), |body| body.position());
        let grasp = (speed / TICKS_PER_SECOND as f32).max(6.0) * cx.scale();
        let caught = self.returning && home.distance(me.position()) < grasp;
        self.load.iter().for_each(|&id| cx.set_position(id, if caught { home } else { me.position() }));
        if caught {
            cx.remove(me.id());
        } else if self.returning {
            cx.set_velocity(me.id(), me.position().toward(home) * (speed * cx.scale()));
        }
        Wake::NextTick
    }

    fn on_touch(&mut self, cx: &mut Context, other: Body) {
        self.look_for_walls(cx);
        if !self.can_get_at(cx, other) {
            return;
        }
        if cx.is::<Pickup>(other.id()) {
            if !self.load.contains(&other.id()) {
                self.load.push(other.id());
            }
        } else if Some(other.id()) != self.thrower && can_hurt(cx, self.side, other) {
            // The cooldown keeps it from working a switch both on the way out and on the way back.
            cx.hurt(other.id(), self.missile.hit().with_cooldown(120));
            if other.max_health() > 0 {
                self.turn_back(cx);
            }
        }
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        canvas.sprite_with(&self.missile.sprite, view.me().position(), Look::new().with_rotation(view.time() * 0.5));
    }

    fn role(&self) -> Role {
        Role::new()
    }

    fn names(&self) -> Names {
        Names::new()
    }
}

/// A bomb whose fuse is burning. Its blast hurts everybody, whoever lit it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct LitBomb {
    missile: Missile,
}

impl Default for LitBomb {
    fn default() -> Self {
        let weapon = built_in::laid();
        LitBomb { missile: Missile::of(&weapon, weapon.damage) }
    }
}

impl LitBomb {
    /// Puts `weapon` down in front of `cx.me()`, or at their feet if a wall is there.
    pub fn lay(cx: &mut Context, weapon: &Attack, way: Vec2) {
        let feet = cx.me().position();
        let ahead = feet + way * (BOMB_OFFSET * cx.scale());
        let missile = Missile::of(weapon, cx.roll_damage(weapon));
        cx.spawn(
            LitBomb { missile },
            if cx.fits(ahead, 3.0 * cx.scale()) && !cx.is_walled_off(feet, ahead) { ahead } else { feet },
        );
    }

    /// How many ticks the fuse of the bomb with this id has left.
    fn fuse_left(&self, world: &World, id: Id) -> u64 {
        self.missile.fuse.saturating_sub(world.age(id).unwrap_or(0))
    }

    /// Hurts all round `at`, but for `cx.me()`.
    fn blast(&self, cx: &mut Context, at: Vec2) {
        hurt_around(cx, at, self.missile.range * cx.scale(), Side::Neutral, self.missile.hit());
    }
}

impl Entity for LitBomb {
    fn stats(&self) -> Stats {
        Stats::entity().with_radius(4.0).with_player_only(true)
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        let me = cx.me();
        let left = self.fuse_left(cx, me.id());
        if left == 0 {
            self.blast(cx, me.position());
            cx.play_animation("explosion", me.position(), 24);
            cx.play_sound_at("explosion", me.position());
            cx.shake(4.0);
            cx.remove(me.id());
        }
        Wake::After(left)
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let (me, age) = (view.me(), view.age(view.me().id()).unwrap_or(0));
        let flash = if age + 30 > self.missile.fuse { 0.8 * view.blink(age % 8 < 4) } else { 0.0 };
        canvas.sprite("shadow", me.position() + Vec2::new(0.0, 5.0 * view.scale()));
        canvas.sprite_with(&self.missile.sprite, me.position(), Look::new().with_flash(flash));
    }

    fn role(&self) -> Role {
        Role::new()
    }

    fn names(&self) -> Names {
        Names::new()
    }
}

/// Clears the air of a screen that the player comes back to after `away` ticks.
///
/// Shots have landed, and a boomerang has brought what it had. A bomb whose fuse has run out has gone off without them.
pub(in crate::kit) fn land_what_was_left(cx: &mut Context, away: u64) {
    for shot in cx.all::<Projectile>() {
        cx.remove(shot.id());
    }
    for body in cx.all::<Boomerang>() {
        let Some(Boomerang { thrower, load, .. }) = cx.behavior(body.id()).cloned() else { continue };
        let home = thrower.and_then(|thrower| cx.get(thrower)).unwrap_or(body).position();
        load.into_iter().for_each(|id| cx.set_position(id, home));
        cx.remove(body.id());
    }
    for body in cx.all::<LitBomb>() {
        if let Some(bomb) = cx.behavior::<LitBomb>(body.id()).filter(|it| it.fuse_left(cx, body.id()) <= away).cloned()
        {
            cx.remove(body.id());
            bomb.blast(cx, body.position());
        }
    }
}
