//! Dashing.

use super::{blow, drive, guard::is_a_blow, is_afoot, progress, sound};
use crate::catalog::Tuning;
use crate::kit::hurt_around;
use crate::prelude::*;
use crate::{Ability, AbilityStep, Posture};
use serde::{Deserialize, Serialize};

/// `dash`: rolls `range` pixels at `speed`, through any blow. With `damage` it strikes all that it meets.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Dash {
    way: Vec2,
}

/// For how many ticks a dash with these numbers lasts.
fn length(tuning: &Tuning) -> u64 {
    (tuning.range * TICKS_PER_SECOND as f32 / tuning.speed.max(1.0)).round() as u64
}

impl Ability for Dash {
    fn tuning(&self) -> Tuning {
        let (tag, sound) = ("dash".into(), "dash".into());
        Tuning { range: 52.0, speed: 208.0, knockback: 200.0, cooldown: 26, tag, sound, ..Tuning::default() }
    }

    fn can_start(&self, world: &World, _: &Tuning) -> bool {
        is_afoot(world)
    }

    fn start(&mut self, cx: &mut Context) {
        let walking = Some(cx.input().movement().normalized()).filter(|&way| way != Vec2::ZERO);
        self.way = walking.unwrap_or(cx.player().facing());
        sound(cx, &cx.tuning());
    }

    fn update(&mut self, cx: &mut Context) -> AbilityStep {
        let (tuning, player, age) = (cx.tuning(), cx.player(), cx.ability_ticks());
        if age >= length(&tuning) {
            return AbilityStep::End;
        }
        if age.is_multiple_of(5) {
            cx.play_animation("dust", player.position() + Vec2::new(0.0, 4.0 * cx.scale()), 14);
        }
        if tuning.damage > 0 {
            let (hit, reach) = (blow(cx, &tuning).with_cooldown(length(&tuning)), player.radius() + 2.0 * cx.scale());
            hurt_around(cx, player.position() + self.way * (0.5 * reach), reach, Side::Player, hit);
        }
        drive(cx, self.way * (tuning.speed * cx.scale()), self.way);
        AbilityStep::Stay
    }

    fn defend(&mut self, cx: &mut Context, hit: Hit) -> Option<Hit> {
        (!is_a_blow(cx, hit)).then_some(hit)
    }

    fn posture(&self, view: &View) -> Posture {
        Posture::new().with_animation("dash").with_progress(progress(view, length(&view.tuning())))
    }
}
