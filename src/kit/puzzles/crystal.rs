//! Crystal switches.

use super::PegColor;
use crate::content::{NameKind, Names};
use crate::draw::Light;
use crate::kit::things::tile;
use crate::kit::{Switch, Tool};
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// The flag of crystals and pegs that name no other.
pub(super) const FLAG: &str = "crystal";

/// `crystal`: fills its tile, and turns from red to blue or back when it is struck. [`Peg`](super::Peg)s of its
/// colour are up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Crystal {
    /// Its flag, which is set while it is blue. Crystals that share one turn together, on every screen.
    pub sets: String,
    /// What it takes to turn it.
    pub tool: Tool,
    /// A sheet with the animations `red` and `blue`.
    pub sprite: String,
}

impl Default for Crystal {
    fn default() -> Self {
        Crystal::new(FLAG)
    }
}

impl Crystal {
    /// One that turns `flag` over.
    pub fn new(flag: &str) -> Self {
        Crystal { sets: flag.to_owned(), tool: Tool::Any, sprite: "crystal".to_owned() }
    }

    /// Gives it the other colour, once for each swing or throw.
    fn turn(&self, cx: &mut Context) {
        if cx.cooldown("switch", Switch::SETTLE) {
            cx.set_flag(&self.sets, !cx.flag(&self.sets));
            cx.play_sound_at("crystal", cx.me().position());
            cx.particles(Particles::new(PegColor::of(cx, &self.sets).glow()).with_count(10), cx.me().position());
        }
    }
}

impl Entity for Crystal {
    fn stats(&self) -> Stats {
        tile::filling()
    }

    fn update(&mut self, _: &mut Context) -> Wake {
        Wake::Never
    }

    fn on_interact(&mut self, cx: &mut Context) {
        match self.tool.hint(cx) {
            None => self.turn(cx),
            Some(hint) => tile::refuse(cx, &hint),
        }
    }

    fn on_hurt(&mut self, cx: &mut Context, hit: Hit) {
        if self.tool.accepts(cx, hit) {
            self.turn(cx);
        }
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        tile::draw_pose(view, canvas, &self.sprite, PegColor::of(view, &self.sets).word());
    }

    fn light(&self, view: &View) -> Option<Light> {
        Some(Light::new(20.0).with_color(PegColor::of(view, &self.sets).glow()).with_shadows(false))
    }

    fn role(&self) -> Role {
        Switch::struck_with(self.tool).toggles_flag(&self.sets)
    }

    fn names(&self) -> Names {
        let names = self.tool.names("tool").provides("sets", NameKind::Flag, &self.sets);
        names.uses("sprite", NameKind::Sprite, &self.sprite)
    }
}
