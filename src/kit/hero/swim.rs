//! Swimming.

use super::{drive, is_afoot, sound};
use crate::catalog::{Trigger, Tuning};
use crate::prelude::*;
use crate::{Ability, AbilityStep, Posture};
use serde::{Deserialize, Serialize};

/// The cooldown of a stroke.
const STROKE: &str = "stroke";

/// `swim`: in a ground with `swim` the player holds no weapon, and Attack is a stroke at `speed` for `ticks`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Swim;

impl Ability for Swim {
    fn tuning(&self) -> Tuning {
        let usual = Tuning { trigger: Trigger::AtOnce, sound: "splash".into(), ..Tuning::default() };
        Tuning { speed: 210.0, ticks: 12, cooldown: 26, ..usual }
    }

    fn can_start(&self, world: &World, _: &Tuning) -> bool {
        is_afoot(world) && world.underfoot(world.player().position()).swim
    }

    fn start(&mut self, cx: &mut Context) {
        if cx.since_arrival() > 1 {
            sound(cx, &cx.tuning());
            cx.play_animation("splash", cx.player().position(), 20);
        }
    }

    fn update(&mut self, cx: &mut Context) -> AbilityStep {
        let (tuning, player) = (cx.tuning(), cx.player());
        if !self.can_start(cx, &tuning) {
            return AbilityStep::End;
        }
        // The hands are busy, but a chest on the shore can still be opened.
        defaults::player::interact(cx);
        if cx.wants(Button::Attack) && cx.cooldown_left(Id::PLAYER, STROKE) == 0 && cx.pay_for_ability() {
            cx.keep_press(Button::Attack, 0);
            cx.set_cooldown(Id::PLAYER, STROKE, tuning.cooldown.max(1));
            cx.play_sound("wade");
            cx.play_animation("splash", player.position() - player.facing() * player.radius(), 16);
        }
        let left = cx.cooldown_left(Id::PLAYER, STROKE);
        if left > 0 && left + tuning.ticks > tuning.cooldown {
            drive(cx, player.facing() * (tuning.speed * cx.scale()), player.facing());
        }
        AbilityStep::Stay
    }

    fn posture(&self, _: &View) -> Posture {
        Posture::new().with_animation("swim").with_height(-6.0)
    }
}
