//! Jumping.

use super::{arc, drive, is_afoot, progress, sound, touch_down};
use crate::catalog::{Passage, Tuning};
use crate::prelude::*;
use crate::{Ability, AbilityStep, Posture};
use serde::{Deserialize, Serialize};

/// `jump`: flies `range` pixels the way that the player is walking, or straight up.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Jump {
    velocity: Vec2,
}

impl Ability for Jump {
    fn tuning(&self) -> Tuning {
        // The range clears a gap of one tile with room to spare, and never one of two.
        Tuning {
            passage: Passage::Leap,
            range: 28.0,
            ticks: 18,
            cooldown: 22,
            sound: "jump".into(),
            ..Tuning::default()
        }
    }

    fn can_start(&self, world: &World, _: &Tuning) -> bool {
        is_afoot(world)
    }

    fn start(&mut self, cx: &mut Context) {
        let tuning = cx.tuning();
        let speed = tuning.range * cx.scale() * TICKS_PER_SECOND as f32 / tuning.ticks.max(1) as f32;
        self.velocity = cx.input().movement().normalized() * speed;
        cx.set_player_gait(Gait::Flying);
        sound(cx, &tuning);
    }

    fn update(&mut self, cx: &mut Context) -> AbilityStep {
        if cx.ability_ticks() >= cx.tuning().ticks {
            touch_down(cx);
            return AbilityStep::End;
        }
        drive(cx, self.velocity, self.velocity);
        AbilityStep::Stay
    }

    fn defend(&mut self, cx: &mut Context, hit: Hit) -> Option<Hit> {
        let source = hit.source().and_then(|source| cx.get(source));
        let passes_under = source.is_some_and(|body| crate::kit::things::tile::walks(cx, body));
        (!passes_under).then_some(hit)
    }

    fn posture(&self, view: &View) -> Posture {
        Posture::new().with_animation("jump").with_height(arc(progress(view, view.tuning().ticks), 11.0))
    }
}
