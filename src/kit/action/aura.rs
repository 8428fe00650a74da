//! A circle that hurts.

use super::strike::{hurt_around, my_side, tagged};
use crate::content::{Hazard, NameKind, Names, Workings};
use crate::prelude::*;
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;
use std::sync::Arc;

/// A circle that hurts each body in it once in so many ticks: a ring of fire, a whirling blade, a pool of acid.
///
/// Each aura keeps its own count for each body, so two auras hurt twice as often. It is placed as
/// `aura`, with the fields that its `with_` methods name.
///
/// ```
/// # use adventure::{kit::Aura, prelude::*};
/// # let mut game = Game::new();
/// # let cx = game.context();
/// Aura::new(40.0).with_damage(3).with_every(20).attach(cx);
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[must_use]
pub struct Aura {
    radius: f32,
    damage: u32,
    every: u64,
    knockback: f32,
    tag: Arc<str>,
    side: Side,
    sprite: Arc<str>,
    scale: f32,
    orbit: f32,
    turn: u64,
    phase: f32,
    /// The body that it follows.
    #[serde(skip_serializing_if = "Option::is_none")]
    bearer: Option<Id>,
    /// What it circles if it has no bearer: where it was put.
    #[serde(skip_serializing_if = "Option::is_none")]
    centre: Option<Vec2>,
}

impl Aura {
    /// One of `radius` pixels that takes 5 health every 30 ticks from anybody.
    pub fn new(radius: f32) -> Self {
        Aura {
            radius,
            damage: 5,
            every: 30,
            knockback: 0.0,
            tag: "".into(),
            side: Side::Neutral,
            sprite: "".into(),
            scale: 1.0,
            orbit: 0.0,
            turn: 120,
            phase: 0.0,
            bearer: None,
            centre: None,
        }
    }

    /// How much health a hit takes.
    pub fn with_damage(self, damage: u32) -> Self {
        Aura { damage, ..self }
    }

    /// How many ticks pass between two hits on one body.
    pub fn with_every(self, every: u64) -> Self {
        Aura { every, ..self }
    }

    /// How hard a hit throws its target, in pixels a second.
    pub fn with_knockback(self, knockback: f32) -> Self {
        Aura { knockback, ..self }
    }

    /// What its hits are tagged with.
    pub fn with_tag(self, tag: &str) -> Self {
        Aura { tag: tag.into(), ..self }
    }

    /// Whose side it is on, unless it is attached.
    pub fn with_side(self, side: Side) -> Self {
        Aura { side, ..self }
    }

    /// Draws it as `sprite`, in place of a glowing circle.
    pub fn with_sprite(self, sprite: &str) -> Self {
        Aura { sprite: sprite.into(), ..self }
    }

    /// Makes its sprite `scale` times as large. Its circle stays as it is.
    pub fn with_scale(self, scale: f32) -> Self {
        Aura { scale, ..self }
    }

    /// Has it circle its bearer or its place, `orbit` pixels away.
    pub fn with_orbit(self, orbit: f32) -> Self {
        Aura { orbit, ..self }
    }

    /// How many ticks one orbit takes. Without this it is 120.
    pub fn with_turn(self, turn: u64) -> Self {
        Aura { turn, ..self }
    }

    /// How far ahead in its orbit it is, from 0 to 1, so that several can be spread round one bearer.
    pub fn with_phase(self, phase: f32) -> Self {
        Aura { phase, ..self }
    }

    /// Puts it on `cx.me()`, on that body's side. It works on this screen, until either of them is removed.
    pub fn attach(self, cx: &mut Context) -> Id {
        let me = cx.me();
        let at = me.position() + self.offset(cx, 0.0);
        cx.spawn(Aura { bearer: Some(me.id()), side: my_side(cx), ..self }, at)
    }

    /// Where it is from its centre, `fraction` of a tick from now.
    fn offset(&self, world: &crate::World, fraction: f32) -> Vec2 {
        let (now, turn) = (world.now(), self.turn.max(1));
        let turns = ((now % turn) as f32 + fraction) / turn as f32 + self.phase;
        Vec2::from_angle(turns * TAU) * (self.orbit * world.scale())
    }
}

impl Default for Aura {
    fn default() -> Self {
        Aura::new(24.0)
    }
}

impl Entity for Aura {
    fn stats(&self) -> Stats {
        let depth = if self.orbit == 0.0 { Depth::Floor } else { Depth::Air };
        let stats = Stats::entity().with_radius(self.radius).with_side(self.side).with_depth(depth);
        stats.with_gait(Gait::Ghostly).with_player_only(true)
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        let me = cx.me();
        let centre = match self.bearer.map(|bearer| cx.get(bearer)) {
            None => *self.centre.get_or_insert(me.position()),
            Some(Some(bearer)) => bearer.position(),
            Some(None) => {
                cx.remove(me.id());
                return Wake::Never;
            }
        };
        let at = centre + self.offset(cx, 0.0);
        if at != me.position() {
            cx.set_position(me.id(), at);
        }
        let hit = Hit::new(self.damage).with_knockback(self.knockback).with_cooldown(self.every);
        hurt_around(cx, at, self.radius * cx.scale(), self.side, tagged(hit, &self.tag));
        Wake::NextTick
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let bearer = self.bearer.and_then(|bearer| view.get(bearer)).map(|bearer| bearer.position());
        let at = bearer.or(self.centre).unwrap_or(view.me().position()) + self.offset(view, view.progress() - 1.0);
        if self.sprite.is_empty() {
            let color = if self.side == Side::Player { Color::rgb(120, 220, 255) } else { Color::rgb(255, 110, 70) };
            let radius = self.radius * view.scale();
            canvas.circle(at, radius, color.faded(0.25));
            canvas.ring(at, radius, color.faded(0.8));
        } else {
            canvas.sprite_with(&self.sprite, at, Look::new().with_scale(self.scale));
        }
    }

    fn role(&self) -> Role {
        // One that moves leaves gaps.
        if self.side == Side::Player || self.orbit != 0.0 || self.bearer.is_some() {
            return Role::new();
        }
        let (damage, every, when) = (self.damage, self.every, Role::new().into());
        Role::new().working(Workings::Hazard(Hazard { damage, every, rest: 0, is_floor: false, when }))
    }

    fn names(&self) -> Names {
        Names::new().provides("tag", NameKind::Tag, &self.tag).uses("sprite", NameKind::Sprite, &self.sprite)
    }
}
