//! A lantern's flame.

use super::{blow, drive, progress, sound};
use crate::catalog::Tuning;
use crate::kit::hurt_around;
use crate::prelude::*;
use crate::{Ability, AbilityStep};
use serde::{Deserialize, Serialize};

/// `flame`: burns for `ticks` on all in front of the player, as far as `range`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Flame {
    way: Vec2,
}

impl Flame {
    /// Where it burns for a `player`, and its radius.
    fn circle(&self, world: &World, player: Body) -> (Vec2, f32) {
        let radius = world.tuning().range * world.scale() / 2.0;
        (player.position() + self.way * (player.radius() + radius), radius)
    }
}

impl Ability for Flame {
    fn tuning(&self) -> Tuning {
        let (tag, sound) = ("fire".into(), "flame".into());
        Tuning { range: 18.0, ticks: 14, damage: 4, knockback: 120.0, cooldown: 24, tag, sound, ..Tuning::default() }
    }

    fn start(&mut self, cx: &mut Context) {
        self.way = cx.player().facing();
        sound(cx, &cx.tuning());
    }

    fn update(&mut self, cx: &mut Context) -> AbilityStep {
        let (tuning, player) = (cx.tuning(), cx.player());
        let (at, radius) = self.circle(cx, player);
        // Against a wall it would burn on the far side.
        let at = if cx.screen().bare.ground(at) == Ground::Wall { player.position() } else { at };
        hurt_around(cx, at, radius, Side::Player, blow(cx, &tuning).with_cooldown(tuning.ticks + 1));
        drive(cx, player.velocity() * 0.3, self.way);
        if cx.ability_ticks() < tuning.ticks { AbilityStep::Stay } else { AbilityStep::End }
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let ((at, radius), burnt) = (self.circle(view, view.me()), progress(view, view.tuning().ticks));
        let size = radius / (8.0 * view.scale()) * (0.5 + 3.0 * burnt).min(4.5 - 4.0 * burnt).min(1.1);
        canvas.sprite_with("flame", at, Look::new().with_scale(size));
    }
}
