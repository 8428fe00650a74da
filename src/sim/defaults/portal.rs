//! The warning that comes before a monster.

use super::types::DefaultMonster;
use crate::base::Color;
use crate::content::Names;
use crate::content::Role;
use crate::draw::{Canvas, Look};
use crate::sim::{Context, Depth, Entity, Particles, Stats, View, Wake};
use serde::{Deserialize, Serialize};
use std::any::Any;

/// For how many ticks a portal is seen before its monster comes out.
const WARNING_TICKS: u64 = 50;
/// No monster comes out closer to the player than this, where the screen has room.
const CLEARANCE: f32 = 56.0;

/// Swirls for a moment, lets out the prototype monster, and closes.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Portal {
    /// With the player closer than this, it opens somewhere else instead.
    clearance: f32,
}

impl Portal {
    /// Opens one at a random spot, unless the player leaves no room.
    pub fn open(cx: &mut Context) {
        let at = cx.random_spawn_point_within(cx.view_size().x * 0.8 * cx.scale());
        let distance = at.distance(cx.player().position());
        if distance > 3.0 * cx.player().radius() {
            cx.spawn(Portal { clearance: CLEARANCE.min(distance / cx.scale() * 0.8) }, at);
        }
    }
}

impl Entity for Portal {
    fn stats(&self) -> Stats {
        Stats::entity().with_player_only(true).with_depth(Depth::Floor)
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        let (me, age) = (cx.me(), cx.age(cx.me().id()).unwrap_or(0));
        if age < WARNING_TICKS {
            return Wake::After(WARNING_TICKS - age);
        }
        cx.remove(me.id());
        if me.position().distance(cx.player().position()) < self.clearance * cx.scale() {
            Portal::open(cx);
            return Wake::Never;
        }
        let mut monster = cx.prototype_monster();
        if (&*monster as &dyn Any).downcast_ref() == Some(&DefaultMonster::default()) {
            monster = DefaultMonster::bred(cx).into();
        }
        let id = cx.spawn_monster(monster, me.position());
        cx.inherit_scripts(id, crate::sim::PROTOTYPE);
        cx.particles(Particles::new(Color::rgb(200, 140, 255)), me.position());
        cx.play_sound_with("spawn", crate::sim::SoundStyle::new().at(cx.me().position()).with_volume(0.6));
        Wake::Never
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let age = view.age(view.me().id()).unwrap_or(0) as f32 + view.progress();
        canvas.sprite_with("portal", view.me().position(), Look::new().with_scale((0.4 + age / 20.0).min(1.0)));
    }

    fn role(&self) -> Role {
        Role::new()
    }

    fn names(&self) -> Names {
        Names::new()
    }
}
