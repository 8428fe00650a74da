//! The charged spin.

use super::{blow, drive, sound};
use crate::catalog::{Trigger, Tuning};
use crate::content::{Attack, Delivery};
use crate::kit::hurt_around;
use crate::prelude::*;
use crate::{Ability, AbilityStep, Posture};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// For how many ticks the swing that begins it goes on as usual.
const SWING_TICKS: u64 = 11;

/// How many ticks the turn takes.
const TURN_TICKS: u64 = 18;

/// The range that its sweep was drawn for, in pixels from the player's middle.
const DRAWN_RANGE: f32 = 28.0;

/// `spin`: Attack is held for `ticks` after a swing, and on letting go the weapon cuts all round.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Spin {
    facing: Vec2,
    /// The ability's tick in which the turn began.
    released: Option<u64>,
}

/// The weapon that the player swings.
fn blade(world: &World) -> Option<&Attack> {
    world.main_attack().filter(|weapon| weapon.delivery == Delivery::Swing)
}

/// Whether the swing is still under way. It ends before the weapon is ready for another.
fn is_swinging(world: &World) -> bool {
    blade(world).is_some_and(|weapon| world.ability_ticks() < SWING_TICKS.min(weapon.cooldown))
}

impl Spin {
    /// One tick of the turn, which began `age` ticks ago.
    fn turn(&self, cx: &mut Context, tuning: &Tuning, age: u64) -> AbilityStep {
        let (player, hit) = (cx.player(), blow(cx, tuning).with_cooldown(TURN_TICKS));
        let hit = blade(cx).filter(|_| tuning.tag.is_empty()).map_or(hit, |weapon| hit.with_tag(&weapon.tag));
        hurt_around(cx, player.position(), player.radius() + tuning.range * cx.scale(), Side::Player, hit);
        let is_over = age + 1 >= TURN_TICKS;
        let turned = if is_over { self.facing } else { self.facing.rotated(TAU * age as f32 / TURN_TICKS as f32) };
        drive(cx, Vec2::ZERO, turned);
        if is_over { AbilityStep::End } else { AbilityStep::Stay }
    }
}

impl Ability for Spin {
    fn tuning(&self) -> Tuning {
        let usual = Tuning { trigger: Trigger::WhenFree, sound: "spin".into(), ..Tuning::default() };
        Tuning { range: 22.0, speed: 56.0, ticks: 42, damage: 18, knockback: 300.0, ..usual }
    }

    fn can_start(&self, world: &World, _: &Tuning) -> bool {
        let has_just_swung = |weapon: &Attack| world.cooldown_left(Id::PLAYER, &weapon.item) == weapon.cooldown;
        world.input().held(Button::Attack) && blade(world).is_some_and(has_just_swung)
    }

    fn start(&mut self, cx: &mut Context) {
        self.facing = cx.player().facing();
    }

    fn update(&mut self, cx: &mut Context) -> AbilityStep {
        let (tuning, age) = (cx.tuning(), cx.ability_ticks());
        if self.released.is_none() && !cx.input().held(Button::Attack) {
            if age < tuning.ticks {
                return AbilityStep::End;
            } else if !cx.pay_for_ability() {
                cx.play_sound("deny");
                return AbilityStep::End;
            }
            self.released = Some(age);
            sound(cx, &tuning);
        }
        if let Some(released) = self.released {
            return self.turn(cx, &tuning, age.saturating_sub(released));
        }
        if age == tuning.ticks {
            cx.play_sound("charged");
        }
        if !is_swinging(cx) {
            self.facing = cx.input().aim().unwrap_or(self.facing);
            drive(cx, cx.player().velocity().limited(tuning.speed * cx.scale()), self.facing);
        }
        AbilityStep::Stay
    }

    fn allows_actions(&self, world: &World) -> bool {
        self.released.is_none() && is_swinging(world)
    }

    fn posture(&self, view: &View) -> Posture {
        Posture::new().with_animation(if self.released.is_some() || self.allows_actions(view) { "" } else { "charge" })
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let (me, tuning, age) = (view.me(), view.tuning(), view.ability_ticks());
        if let Some(released) = self.released {
            let turned = (age.saturating_sub(released) as f32 + view.progress()) / TURN_TICKS as f32;
            let size = (me.radius() / view.scale() + tuning.range) / DRAWN_RANGE;
            let look = Look::new().with_progress(turned).with_scale(size).with_rotation(self.facing.angle());
            canvas.sprite_with("spin", me.position(), look);
        } else if !is_swinging(view) {
            // A spark runs out along the blade, and stays at its tip when the charge is full.
            let full = (age as f32 / tuning.ticks.max(1) as f32).min(1.0);
            let look =
                if full < 1.0 { Look::new().with_scale(0.5).with_tint(Color::WHITE.faded(0.7)) } else { Look::new() };
            canvas.sprite_with("charge", me.position() + self.facing * ((5.0 + 8.0 * full) * view.scale()), look);
        }
    }
}
