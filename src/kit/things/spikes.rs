//! Spikes in the floor.

use super::{Condition, tile};
use crate::content::{Hazard, NameKind, Names, Workings};
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// How many ticks pass between two stabs at the same body, by any spikes.
const STAB_WAIT: u64 = 40;
/// The cooldown that counts them.
const STAB: &str = "spikes";

/// `spikes`: they rise and sink in turn, and while they are up they hurt whoever walks on them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Spikes {
    /// The health that a stab takes.
    pub damage: u32,
    /// For how many ticks they are up.
    pub up: u64,
    /// For how many ticks they are down. With 0 they are always up.
    pub down: u64,
    /// How many ticks they lag behind others, to make a wave.
    pub delay: u64,
    /// They stay down unless this holds.
    pub when: Condition,
    /// A sheet with the animations `down` and `up`.
    pub sprite: String,
}

impl Default for Spikes {
    fn default() -> Self {
        Spikes { damage: 5, up: 50, down: 70, delay: 0, when: Condition::default(), sprite: "spikes".to_owned() }
    }
}

impl Spikes {
    /// Whether the spikes with this id are up. That follows from their age, so they can sleep.
    pub fn are_up(&self, world: &World, id: Id) -> bool {
        let [up, down, delay, age] = [self.up, self.down, self.delay, world.age(id).unwrap_or(0)].map(i128::from);
        (age - delay).rem_euclid((up + down).max(1)) >= down && self.when.holds(world)
    }

    /// Those whom these spikes, whose body is `me`, would stab now.
    fn victims(&self, world: &World, me: Body) -> Vec<Body> {
        if !self.are_up(world, me.id()) {
            return Vec::new();
        }
        let on_them = tile::bodies_on(world, tile::at(world, me.position()).grown(world.scale()));
        on_them.filter(|&body| tile::walks(world, body) && world.cooldown_left(body.id(), STAB) == 0).collect()
    }

    /// Wakes those that have somebody to stab, and no touch of the player's to keep them awake.
    pub(super) fn wake_trodden(cx: &mut Context) {
        for body in cx.all::<Spikes>() {
            let asleep = cx.behavior::<Spikes>(body.id()).filter(|_| !cx.touching(body.id(), cx.player().id()));
            if asleep.is_some_and(|spikes| !spikes.victims(cx, body).is_empty()) {
                cx.wake(body.id(), Wake::NextTick);
            }
        }
    }
}

impl Entity for Spikes {
    fn stats(&self) -> Stats {
        tile::flat()
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        tile::fit(cx, self.stats(), 0.5);
        let me = cx.me();
        for body in self.victims(cx, me) {
            cx.set_cooldown(body.id(), STAB, STAB_WAIT);
            cx.hurt(body.id(), Hit::new(self.damage).with_tag("spikes").with_knockback(120.0));
        }
        if cx.touching(me.id(), cx.player().id()) { Wake::NextTick } else { Wake::Never }
    }

    fn on_touch(&mut self, cx: &mut Context, _player: Body) {
        cx.wake(cx.me().id(), Wake::NextTick);
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        tile::draw_pose(view, canvas, &self.sprite, if self.are_up(view, view.me().id()) { "up" } else { "down" });
    }

    fn role(&self) -> Role {
        let (damage, when) = (if self.up == 0 { 0 } else { self.damage }, self.when.role().into());
        let role = Role::new().working(Workings::Hazard(Hazard {
            damage,
            every: STAB_WAIT,
            rest: self.down,
            is_floor: true,
            when,
        }));
        if self.down == 0 { role.assuming("the player survives spikes that never sink") } else { role }
    }

    fn names(&self) -> Names {
        self.when.names("when").provides("", NameKind::Tag, "spikes").uses("sprite", NameKind::Sprite, &self.sprite)
    }
}
