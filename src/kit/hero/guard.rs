//! Blocking with a shield.

use super::{drive, side_faced, sound};
use crate::catalog::Tuning;
use crate::prelude::*;
use crate::{Ability, AbilityStep};
use serde::{Deserialize, Serialize};

/// A blow is from the front if its way and the shield's meet at more than this cosine: within 70 degrees.
const FRONT: f32 = 0.34;

/// `block`: while its button is held the player walks at `speed` without turning, and no blow from the front lands.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Guard {
    facing: Vec2,
}

/// Whether `hit` is a blow that comes from somewhere, unlike the ground's, a pit's or a poison's.
pub(super) fn is_a_blow(world: &World, hit: Hit) -> bool {
    let source = hit.source().and_then(|source| world.stats(source));
    hit.direction() != Vec2::ZERO && source.is_none_or(|stats| stats.depth != Depth::Floor)
}

impl Ability for Guard {
    fn tuning(&self) -> Tuning {
        Tuning { speed: 48.0, knockback: 180.0, cooldown: 6, sound: "block".into(), ..Tuning::default() }
    }

    fn start(&mut self, cx: &mut Context) {
        self.facing = side_faced(cx);
    }

    fn update(&mut self, cx: &mut Context) -> AbilityStep {
        self.facing = cx.input().aim().unwrap_or(self.facing);
        drive(cx, cx.player().velocity().limited(cx.tuning().speed * cx.scale()), self.facing);
        if cx.ability_is_held() { AbilityStep::Stay } else { AbilityStep::End }
    }

    fn defend(&mut self, cx: &mut Context, hit: Hit) -> Option<Hit> {
        if !is_a_blow(cx, hit) || -hit.direction().dot(self.facing) < FRONT {
            return Some(hit);
        }
        let (tuning, player) = (cx.tuning(), cx.player());
        sound(cx, &tuning);
        cx.play_animation("spark", player.position() + self.facing * (1.5 * player.radius()), 10);
        if let Some(foe) = hit.source().and_then(|source| cx.get(source)).filter(|it| it.kind() == Kind::Monster) {
            cx.hurt(foe.id(), super::blow(cx, &tuning));
        }
        None
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let item = view.progress.doing.as_ref().map_or("", |doing| view.catalog.items.sprite(&doing.item));
        let own = format!("{item}/raised");
        let sprite = if canvas.has_sprite(&own) { &own } else { "shield/raised" };
        canvas.sprite_with(sprite, view.me().position(), Look::new().with_facing(self.facing));
    }
}
