//! What belongs to the game as a whole.

use crate::base::{Data, boxable};
use crate::content::Names;
use crate::draw::Canvas;
use crate::sim::{Body, Context, Fight, View, World, defaults};
use serde::{Deserialize, Serialize};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// The player won.
    Won,
    /// The player lost.
    Lost,
}

/// When monsters appear, how fights go, who wins, and what is drawn round it all.
///
/// Every method has a default, which an override can call through [`defaults::rules`].
/// In all of them, `cx.me()` is the player.
pub trait Rules: Data + CloneRules {
    /// Called once, at the start of their first tick.
    fn start(&mut self, cx: &mut Context) {
        defaults::rules::start(self, cx);
    }

    /// Called every tick, before any body's update. By default it calls [`spawn`](Self::spawn).
    fn update(&mut self, cx: &mut Context) {
        defaults::rules::update(self, cx);
    }

    /// By default: now and then, and ever more often, a portal that lets out the prototype monster.
    fn spawn(&mut self, cx: &mut Context) {
        defaults::rules::spawn(self, cx);
    }

    /// A monster attacks the player. By default both hits land.
    fn fight(&mut self, cx: &mut Context, fight: Fight) {
        defaults::rules::fight(self, cx, fight);
    }

    /// `body` has been defeated. By default a monster may drop a pickup.
    fn on_defeat(&mut self, cx: &mut Context, body: Body) {
        defaults::rules::on_defeat(self, cx, body);
    }

    /// Pause was pressed. By default it opens the pause menu.
    fn pause(&mut self, cx: &mut Context) {
        defaults::rules::pause(self, cx);
    }

    /// Asked after every tick. By default the game is lost at 0 health and won at 100 defeats.
    fn outcome(&self, world: &World) -> Option<Outcome> {
        defaults::rules::outcome(self, world)
    }

    /// Draws what lies under the tiles and the bodies, in world pixels. By default, a meadow for an arena.
    fn draw_background(&self, view: &View, canvas: &mut Canvas) {
        defaults::rules::draw_background(self, view, canvas);
    }

    /// Draws health and score over the game, in screen pixels: `canvas.size()` is the whole view.
    fn draw_hud(&self, view: &View, canvas: &mut Canvas) {
        defaults::rules::draw_hud(self, view, canvas);
    }

    /// Draws the end screen, in screen pixels.
    fn draw_outcome(&self, view: &View, canvas: &mut Canvas, outcome: Outcome) {
        defaults::rules::draw_outcome(self, view, canvas, outcome);
    }

    /// A few words for the list of slots, such as `Level 3, 40 coins`. By default there are none.
    fn save_line(&self, world: &World) -> String {
        defaults::rules::save_line(self, world)
    }

    /// Tells the world checker which flags, items and tags the game's code provides, apart from its bodies'.
    /// By default that is unknown.
    fn names(&self) -> Names {
        defaults::rules::names(self)
    }
}

boxable!(Rules, CloneRules);
