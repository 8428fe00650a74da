//! Pressure plates.

use super::{Block, is_fresh, tile};
use crate::content::{NameKind, Names, Workings};
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// The cooldown of a plate that would stay down for good, which runs while it may come up all the same.
const RELEASED: &str = "released";

/// `plate`: its flag is set while the player or a [`Block`] stands on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Plate {
    /// Its flag. Where a screen's plates share one, any of them will do.
    pub sets: String,
    /// Whether it stays down for good.
    pub once: bool,
    /// Whether only a block is heavy enough.
    pub heavy: bool,
    /// A sheet with the animations `up` and `down`. Empty, it is unseen and silent.
    pub sprite: String,
    #[serde(rename = "state", skip_serializing_if = "is_fresh")]
    down: bool,
}

impl Default for Plate {
    fn default() -> Self {
        Plate::new("plate")
    }
}

impl Plate {
    /// One that sets `flag`.
    pub fn new(flag: &str) -> Self {
        Plate { sets: flag.to_owned(), once: false, heavy: false, sprite: "plate".to_owned(), down: false }
    }

    /// Whether it is pressed.
    pub fn is_down(&self) -> bool {
        self.down
    }

    /// Wakes one that is up although the player is on its tile, in a corner that its circle does not reach.
    pub(super) fn wake_trodden(cx: &mut Context) {
        let player = cx.player();
        for body in cx.all::<Plate>() {
            let unnoticed =
                tile::at(cx, body.position()).contains(player.position()) && !cx.touching(body.id(), player.id());
            if unnoticed && cx.behavior::<Plate>(body.id()).is_some_and(|plate| !plate.down && !plate.heavy) {
                cx.wake(body.id(), Wake::NextTick);
            }
        }
    }

    /// Lets those that set `flag` come up as soon as nothing is on them, even if they stay down otherwise.
    pub(in crate::kit) fn release(cx: &mut Context, flag: &str) {
        for id in cx.all::<Plate>().into_iter().map(|body| body.id()) {
            if cx.behavior::<Plate>(id).is_some_and(|plate| plate.down && plate.once && plate.sets == flag) {
                cx.set_cooldown(id, RELEASED, u32::MAX.into());
                cx.wake(id, Wake::NextTick);
            }
        }
    }

    /// The plates of the player's screen, but for one whose hook is running.
    pub(super) fn others(world: &World) -> impl Iterator<Item = &Plate> {
        world.all::<Plate>().into_iter().filter_map(|body| world.behavior(body.id()))
    }
}

impl Entity for Plate {
    fn stats(&self) -> Stats {
        tile::flat()
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        tile::fit(cx, self.stats(), 0.5);
        let (player, tile) = (cx.player(), tile::mine(cx));
        let stood_on = !self.heavy && tile.contains(player.position());
        let is_released = cx.cooldown_left(cx.me().id(), RELEASED) > 0;
        let down = self.once && self.down && !is_released
            || stood_on
            || tile::bodies_on(cx, tile).any(|body| cx.is::<Block>(body.id()));
        if down != self.down {
            self.down = down;
            if is_released {
                cx.set_cooldown(cx.me().id(), RELEASED, 0);
            }
            let held = down || Plate::others(cx).any(|other| other.down && other.sets == self.sets);
            cx.set_flag(&self.sets, held);
            if !self.sprite.is_empty() && !tile::just_arrived(cx) {
                let style = crate::SoundStyle::new().at(cx.me().position());
                cx.play_sound_with("switch", style.with_volume(if down { 1.0 } else { 0.5 }));
                cx.particles(Particles::new(tile::GOLD).with_count(if down { 8 } else { 0 }), tile.centre());
            }
        }
        if stood_on || cx.touching(cx.me().id(), player.id()) { Wake::NextTick } else { Wake::Never }
    }

    fn on_touch(&mut self, cx: &mut Context, _player: Body) {
        cx.wake(cx.me().id(), Wake::NextTick);
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        tile::draw_pose(view, canvas, &self.sprite, if self.down { "down" } else { "up" });
    }

    fn role(&self) -> Role {
        if self.once && self.down {
            return Role::new();
        }
        let role =
            Role::new().sets_flag(&self.sets, true).working(Workings::Plate { heavy: self.heavy, once: self.once });
        if self.once && !self.heavy {
            role.used_on_touch()
        } else {
            role.assuming("a block can be pushed onto each plate")
        }
    }

    fn names(&self) -> Names {
        Names::new().provides("sets", NameKind::Flag, &self.sets).uses("sprite", NameKind::Sprite, &self.sprite)
    }
}
