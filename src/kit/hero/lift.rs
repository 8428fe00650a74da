//! Lifting, carrying and throwing.

use super::{arc, blow, drive, is_afoot, sound, thing_in_reach};
use crate::catalog::{Names, Passage, Trigger, Tuning};
use crate::kit::things::tile;
use crate::kit::{Breakable, can_hurt, hurt_around};
use crate::prelude::*;
use crate::{Ability, AbilityStep, Posture};
use serde::{Deserialize, Serialize};

/// The tag of the hit that takes a thing off the floor.
pub(crate) const LIFT: &str = "lift";

/// How far over the player's middle a load is carried, in base pixels.
const OVERHEAD: f32 = 16.0;

/// `lift`: Interact takes up a pot or the like in `ticks`, and then any of three buttons throws it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Lift {
    /// The picture of the load, until it is thrown.
    sprite: String,
    /// Where it stood.
    from: Vec2,
}

/// What the player can take up with the strength of `tuning`, and its picture.
fn load<'w>(world: &'w World, tuning: &Tuning) -> Option<(Body, &'w str)> {
    let body = thing_in_reach(world)?;
    let thing = world.behavior::<Breakable>(body.id())?;
    (1..=tuning.strength).contains(&thing.heft()).then_some((body, &thing.sprite))
}

impl Lift {
    /// Sends the load `range` base pixels along `way`.
    fn hurl(&mut self, cx: &mut Context, way: Vec2, range: f32) {
        let (tuning, sprite) = (cx.tuning(), std::mem::take(&mut self.sprite));
        let ticks = ((range * TICKS_PER_SECOND as f32 / tuning.speed.max(1.0)) as u64).max(12);
        let id = cx.spawn(Hurled { sprite, hit: Some(blow(cx, &tuning)), ticks }, cx.player().position());
        cx.set_velocity(id, way * (range * cx.scale() * TICKS_PER_SECOND as f32 / ticks as f32));
    }
}

impl Ability for Lift {
    fn tuning(&self) -> Tuning {
        let (tag, sound) = ("thrown".into(), "lift".into());
        let usual = Tuning { trigger: Trigger::WhenFree, passage: Passage::Lift, tag, sound, ..Tuning::default() };
        Tuning { range: 80.0, speed: 220.0, ticks: 12, strength: 1, damage: 14, knockback: 220.0, ..usual }
    }

    fn can_start(&self, world: &World, tuning: &Tuning) -> bool {
        world.facts.interacting && is_afoot(world) && load(world, tuning).is_some()
    }

    fn start(&mut self, cx: &mut Context) {
        let tuning = cx.tuning();
        if let Some((body, sprite)) = load(cx, &tuning) {
            (self.from, self.sprite) = (body.position(), sprite.to_owned());
            cx.hurt(body.id(), Hit::new(0).with_tag(LIFT));
            sound(cx, &tuning);
        }
    }

    fn update(&mut self, cx: &mut Context) -> AbilityStep {
        let (tuning, player) = (cx.tuning(), cx.player());
        if cx.ability_ticks() < tuning.ticks.max(1) {
            drive(cx, Vec2::ZERO, player.position().toward(self.from));
            return AbilityStep::Stay;
        }
        let buttons = [Button::Interact, Button::Attack, Button::Item];
        if !buttons.iter().any(|&button| cx.pressed(button) || cx.pressed_early(button)) {
            cx.set_velocity(player.id(), player.velocity() * 0.85);
            return if self.sprite.is_empty() { AbilityStep::End } else { AbilityStep::Stay };
        }
        // The press is the throw's, and swings no sword.
        buttons.into_iter().for_each(|button| cx.spend_press(button));
        self.hurl(cx, cx.input().aim().unwrap_or(player.facing()), tuning.range);
        cx.play_sound("throw");
        AbilityStep::End
    }

    fn stop(&mut self, cx: &mut Context) {
        if !self.sprite.is_empty() {
            self.hurl(cx, cx.player().facing(), 10.0);
        }
    }

    fn defend(&mut self, cx: &mut Context, hit: Hit) -> Option<Hit> {
        if hit.damage > 0 && hit.direction() != Vec2::ZERO {
            self.stop(cx);
        }
        Some(hit)
    }

    fn posture(&self, _: &View) -> Posture {
        Posture::new().with_animation("carry")
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let (me, raised) = (view.me(), super::progress(view, view.tuning().ticks));
        let bob = f32::from(me.velocity() != Vec2::ZERO && view.now() % 16 < 8);
        let overhead = me.position() - Vec2::new(0.0, (OVERHEAD - bob) * view.scale());
        let at = self.from.lerp(overhead, raised) - Vec2::new(0.0, arc(raised, 4.0) * view.scale());
        if !self.sprite.is_empty() {
            canvas.sprite_with(&self.sprite, at, tile::look(view));
        }
    }
}

/// A load in the air. It breaks on the first thing that it meets, or where it comes down.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Hurled {
    sprite: String,
    hit: Option<Hit>,
    /// How long it flies.
    ticks: u64,
}

impl Hurled {
    /// Breaks it, on all that is close.
    fn burst(&self, cx: &mut Context) {
        let me = cx.me();
        self.hit.into_iter().for_each(|hit| hurt_around(cx, me.position(), 1.6 * me.radius(), Side::Player, hit));
        cx.remove(me.id());
        if cx.underfoot(me.position()).falls {
            cx.play_animation("fall", me.position(), 24);
        } else if cx.ground(me.position()) == Ground::Water {
            cx.play_sound_at("splash", me.position());
            cx.play_animation("splash", me.position(), 20);
        } else {
            cx.play_sound_at("break", me.position());
            cx.particles(Breakable::shards(&self.sprite), me.position());
        }
    }
}

impl Entity for Hurled {
    fn stats(&self) -> Stats {
        Stats::entity().with_radius(5.0).with_side(Side::Player).with_gait(Gait::Flying).with_depth(Depth::Air)
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        if cx.hit_wall(cx.me().id()) || cx.age(cx.me().id()) >= Some(self.ticks) {
            self.burst(cx);
        }
        Wake::NextTick
    }

    fn on_touch(&mut self, cx: &mut Context, other: Body) {
        if other.max_health() > 0 && can_hurt(cx, Side::Player, other) {
            self.burst(cx);
        }
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let (me, age) = (view.me(), view.age(view.me().id()).unwrap_or(0));
        let flown = ((age as f32 + view.progress()) / self.ticks.max(1) as f32).min(1.0);
        canvas.sprite("shadow", me.position() + Vec2::new(0.0, 5.0 * view.scale()));
        let height = OVERHEAD * (1.0 - flown * flown) * view.scale();
        canvas.sprite_with(&self.sprite, me.position() - Vec2::new(0.0, height), tile::look(view));
    }

    fn role(&self) -> Role {
        Role::new()
    }

    fn names(&self) -> Names {
        Names::new()
    }
}
