//! Where the player comes back after a defeat.

use super::tile;
use crate::content::{NameKind, Names, Workings};
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// `checkpoint`: after touching it, a defeat brings the player back here with all that they hold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Checkpoint {
    /// Whether touching it also restores all health.
    pub heals: bool,
    /// A sheet with the animations `off` and `on`.
    pub sprite: String,
    /// Whether Interact saves the game here, in the player's slot.
    pub saves: bool,
}

impl Default for Checkpoint {
    fn default() -> Self {
        Checkpoint { heals: true, sprite: "checkpoint".to_owned(), saves: false }
    }
}

impl Checkpoint {
    /// One where the player can also save.
    pub fn save_point() -> Self {
        Checkpoint { saves: true, ..Checkpoint::default() }
    }

    /// Makes it the one that counts, and heals the `player` if it does that.
    fn light(&self, cx: &mut Context, player: Body) {
        let (at, heals) = (cx.me().position(), self.heals && player.health() < player.max_health());
        cx.outputs.at_checkpoint = true;
        if heals || !is_lit(cx, at) {
            cx.set_checkpoint(at);
            cx.heal(player.id(), if heals { u32::MAX } else { 0 });
            cx.play_sound("checkpoint");
            cx.particles(Particles::new(Color::rgb(150, 230, 255)).with_count(18), at);
        }
    }
}

/// Whether the checkpoint at `position` on this screen is the one that counts.
fn is_lit(world: &World, position: Vec2) -> bool {
    world.checkpoint().is_some_and(|(screen, at)| screen == world.screen().name() && at.distance(position) < 0.5)
}

impl Entity for Checkpoint {
    fn stats(&self) -> Stats {
        Stats::entity().with_radius(8.0).with_player_only(true)
    }

    fn on_touch(&mut self, cx: &mut Context, player: Body) {
        if !cx.puts_off_touch() {
            self.light(cx, player);
        }
    }

    fn on_interact(&mut self, cx: &mut Context) {
        if self.saves {
            self.light(cx, cx.player());
            cx.request(Request::Save);
        } else {
            defaults::entity::on_interact(self, cx);
        }
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        tile::draw_pose(view, canvas, &self.sprite, if is_lit(view, view.me().position()) { "on" } else { "off" });
        let at = view.me().position();
        let is_near = at.distance(view.player().position()) < view.screen().tile_size().x + 6.0 * view.scale();
        if let Some(control) =
            view.control_name(Button::Interact).filter(|_| self.saves && is_near && !view.menu_is_open())
        {
            let style = TextStyle::new(tile::GOLD).with_align(Align::Centre).with_shadow(true);
            canvas.text_with(&format!("{control}: save"), at - Vec2::new(0.0, 28.0 * view.scale()), style);
        }
    }

    fn role(&self) -> Role {
        Role::new().working(Workings::Checkpoint)
    }

    fn names(&self) -> Names {
        Names::new().uses("sprite", NameKind::Sprite, &self.sprite)
    }
}
