//! The rules.

use crate::{ending, hud};
use adventure::catalog::{NameKind, Names};
use adventure::kit::Checkpoint;
use adventure::prelude::*;
use serde::{Deserialize, Serialize};

/// Only the Sunstone wins, and monsters drop what the player is short of.
#[derive(Clone, Serialize, Deserialize)]
pub struct Quest;

impl Rules for Quest {
    fn start(&mut self, cx: &mut Context) {
        // The village's crystal is lit from the first, so that no defeat ends the game.
        if let Some(crystal) = cx.all::<Checkpoint>().first() {
            cx.set_checkpoint(crystal.position());
        }
    }

    fn on_defeat(&mut self, cx: &mut Context, body: Body) {
        if body.kind() != Kind::Monster {
            return defaults::rules::on_defeat(self, cx, body);
        }
        let player = cx.player();
        let hurt = 1.0 - player.health() as f32 / player.max_health() as f32;
        let pickup = if cx.count("bow") > 0 && cx.count("arrow") < 3 {
            Pickup::item("arrow", 5)
        } else if cx.chance(hurt) {
            Pickup::heart()
        } else {
            Pickup::coin()
        };
        // What a flier leaves over water would be out of reach.
        let at = if cx.fits(body.position(), 4.0) { body.position() } else { player.position() };
        cx.spawn(pickup.fading(), at);
    }

    fn draw_hud(&self, view: &View, canvas: &mut Canvas) {
        hud::draw(view, canvas);
    }

    fn draw_outcome(&self, view: &View, canvas: &mut Canvas, outcome: Outcome) {
        match outcome {
            Outcome::Won => ending::draw(view, canvas),
            _ => defaults::rules::draw_outcome(self, view, canvas, outcome),
        }
    }

    fn save_line(&self, world: &World) -> String {
        format!("{} hearts, {}", world.player().max_health() / 10, world.describe_item("coin", world.count("coin")))
    }

    fn names(&self) -> Names {
        Names::new().provides("", NameKind::Item, "arrow")
    }
}
