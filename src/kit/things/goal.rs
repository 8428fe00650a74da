//! The end of the quest.

use super::{Condition, tile};
use crate::content::{NameKind, Names};
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// Its radius, as a share of a tile's width.
const SHARE_OF_TILE: f32 = 0.375;

/// `goal`: touching it wins the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Goal {
    /// Until this holds it is faint, and touching it does nothing.
    pub when: Condition,
    /// Its picture.
    pub sprite: String,
}

impl Default for Goal {
    fn default() -> Self {
        Goal { when: Condition::default(), sprite: "goal".to_owned() }
    }
}

impl Goal {
    fn win_if_reached(&self, cx: &mut Context) {
        if cx.touching(cx.me().id(), cx.player().id()) && self.when.holds(cx) && !cx.puts_off_touch() {
            cx.particles(Particles::new(tile::GOLD).with_count(40).with_ticks(60), cx.me().position());
            cx.finish(Outcome::Won);
        }
    }
}

impl Entity for Goal {
    fn stats(&self) -> Stats {
        Stats::entity().with_player_only(true)
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        tile::fit(cx, self.stats(), SHARE_OF_TILE);
        self.win_if_reached(cx);
        self.when.watch(cx)
    }

    fn on_touch(&mut self, cx: &mut Context, _player: Body) {
        self.win_if_reached(cx);
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let opacity = if self.when.holds(view) { 1.0 } else { 0.3 };
        if !self.sprite.is_empty() {
            let look = tile::look(view).with_tint(Color::WHITE.faded(opacity));
            canvas.sprite_with(&self.sprite, view.me().position(), look);
        }
    }

    fn role(&self) -> Role {
        self.when.role().used_on_touch().wins().sized(SHARE_OF_TILE)
    }

    fn names(&self) -> Names {
        self.when.names("when").uses("sprite", NameKind::Sprite, &self.sprite)
    }
}
