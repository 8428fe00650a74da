//! More health, for good.

use super::condition::{raise, raising};
use super::{Condition, tile};
use crate::content::{Item, NameKind, Names};
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// `heart_container`: touching it raises the player's most health, and heals them fully.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct HeartContainer {
    /// How much health it adds. A heart is 10.
    pub health: u32,
    /// It is there only while this holds.
    pub when: Condition,
    /// The flag that it sets when it is taken.
    pub sets: String,
    /// Its picture.
    pub sprite: String,
}

impl Default for HeartContainer {
    fn default() -> Self {
        let sprite = "heart_container".to_owned();
        HeartContainer { health: 10, when: Condition::default(), sets: String::new(), sprite }
    }
}

impl HeartContainer {
    /// One that does what `row` says, if that is to add health at once.
    pub(super) fn under_row(row: &Item) -> Option<Box<dyn Entity>> {
        let usual = HeartContainer::default();
        let sprite = if row.sprite.is_empty() { usual.sprite.clone() } else { row.sprite.clone() };
        (row.instant && row.max_health > 0).then(|| HeartContainer { health: row.max_health, sprite, ..usual }.into())
    }

    fn collect_if_reached(&self, cx: &mut Context) {
        let me = cx.me();
        if cx.touching(me.id(), cx.player().id()) && self.when.holds(cx) && !cx.puts_off_touch() {
            cx.raise_max_health(self.health);
            raise(cx, &self.sets);
            cx.play_sound("power");
            cx.particles(Particles::new(Color::rgb(255, 110, 130)).with_count(24), me.position());
            cx.float_text("Health up!", me.position(), tile::GOLD);
            cx.remove(me.id());
        }
    }
}

impl Entity for HeartContainer {
    fn stats(&self) -> Stats {
        Stats::entity().with_player_only(true)
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        let wake = self.when.watch(cx);
        self.collect_if_reached(cx);
        wake
    }

    fn on_touch(&mut self, cx: &mut Context, _player: Body) {
        self.collect_if_reached(cx);
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        if self.when.holds(view) {
            tile::draw(view, canvas, &self.sprite);
        }
    }

    fn role(&self) -> Role {
        Role { may_raise_health: true, ..raising(self.when.role(), &self.sets).used_on_touch().treasure() }
    }

    fn names(&self) -> Names {
        self.when.names("when").provides("sets", NameKind::Flag, &self.sets).uses(
            "sprite",
            NameKind::Sprite,
            &self.sprite,
        )
    }
}
