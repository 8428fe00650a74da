//! Torches that the player lights.

use crate::base::HexColor;
use crate::content::{NameKind, Names, Workings};
use crate::draw::{Light, read_radius};
use crate::kit::things::{is_fresh, raise, raising, tile};
use crate::kit::{Switch, Tool};
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// For how many of its last ticks a flame shrinks.
const GUTTERING: u64 = 120;

/// `torch`: fills its tile, catches from a hit tagged `fire`, and sheds light while it burns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Torch {
    /// The flag that is set while it burns, if any. It also lights and goes out with that flag.
    pub sets: String,
    /// What it takes to light it.
    pub tool: Tool,
    /// After how many ticks on its screen it burns out. With 0 it never does.
    pub ticks: u64,
    /// How far its light reaches, in pixels.
    #[serde(deserialize_with = "read_radius")]
    pub radius: f32,
    /// The colour of its light.
    #[serde(with = "HexColor")]
    pub color: Color,
    /// A sheet with the animations `off` and `on`.
    pub sprite: String,
    /// While it burns: the ticks that it has left, or 0 for no end.
    #[serde(rename = "state", skip_serializing_if = "is_fresh")]
    flame: Option<u64>,
}

impl Default for Torch {
    fn default() -> Self {
        Torch::new("")
    }
}

impl Torch {
    /// One that sets `flag`, unless that is empty.
    pub fn new(flag: &str) -> Self {
        Torch {
            sets: flag.to_owned(),
            tool: "fire".parse().unwrap_or_default(),
            ticks: 0,
            radius: 64.0,
            color: Color::rgb(255, 204, 136),
            sprite: "torch".to_owned(),
            flame: None,
        }
    }

    /// Whether it burns.
    pub fn is_lit(&self, world: &World) -> bool {
        if self.sets.is_empty() { self.flame.is_some() } else { world.flag(&self.sets) }
    }

    /// Lights it, or gives its flame its full time again.
    fn kindle(&mut self, cx: &mut Context) {
        if (self.flame.is_none() || self.ticks > 0) && cx.cooldown("switch", Switch::SETTLE) {
            self.show(cx, true);
            raise(cx, &self.sets);
            // Those that share its flag burn as one.
            for body in if self.sets.is_empty() { Vec::new() } else { cx.all::<Torch>() } {
                if let Some(other) = cx.behavior_mut::<Torch>(body.id()).filter(|it| it.sets == self.sets) {
                    other.flame = other.flame.map(|_| other.ticks);
                }
            }
            cx.wake(cx.me().id(), Wake::NextTick);
        }
    }

    /// Starts or ends its flame, with a noise unless the player has only just come.
    fn show(&mut self, cx: &mut Context, lit: bool) {
        self.flame = lit.then_some(self.ticks);
        if !tile::just_arrived(cx) {
            cx.play_sound_at(if lit { "flame" } else { "snuff" }, cx.me().position());
            let top = cx.me().position() - Vec2::new(0.0, 4.0 * cx.scale());
            cx.particles(Particles::new(if lit { self.color } else { tile::DUST }).with_count(8), top);
        }
    }
}

impl Entity for Torch {
    fn stats(&self) -> Stats {
        tile::filling()
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        if self.is_lit(cx) != self.flame.is_some() {
            self.show(cx, self.flame.is_none());
        }
        match &mut self.flame {
            Some(1) => {
                self.show(cx, false);
                cx.set_flag(&self.sets, false);
            }
            Some(left @ 2..) => {
                *left -= 1;
                return Wake::NextTick;
            }
            _ => {}
        }
        if !self.sets.is_empty() {
            cx.wake_on_change();
        }
        Wake::Never
    }

    fn on_interact(&mut self, cx: &mut Context) {
        match self.tool.hint(cx) {
            None => self.kindle(cx),
            Some(hint) if self.flame.is_none() => tile::refuse(cx, &hint),
            Some(_) => {}
        }
    }

    fn on_hurt(&mut self, cx: &mut Context, hit: Hit) {
        if self.tool.accepts(cx, hit) {
            self.kindle(cx);
        }
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        tile::draw_pose(view, canvas, &self.sprite, if self.is_lit(view) { "on" } else { "off" });
        Switch::draw_timer(view, canvas, self.flame.unwrap_or(0), self.ticks);
    }

    fn light(&self, view: &View) -> Option<Light> {
        let left = self.flame.filter(|&left| left > 0).map_or(GUTTERING, |left| left.min(GUTTERING));
        let radius = self.radius * (0.4 + 0.6 * left as f32 / GUTTERING as f32);
        self.is_lit(view).then(|| Light::new(radius).with_color(self.color).with_flicker(0.3))
    }

    fn role(&self) -> Role {
        let role = Switch::struck_with(self.tool);
        if self.sets.is_empty() {
            Role::new().blocks()
        } else if self.ticks == 0 {
            raising(role, &self.sets)
        } else {
            let role = role.toggles_flag(&self.sets).working(Workings::Timer(self.ticks));
            role.assuming("the player is quick enough for a torch that burns out")
        }
    }

    fn names(&self) -> Names {
        let names = self.tool.names("tool").provides("sets", NameKind::Flag, &self.sets);
        names.uses("sprite", NameKind::Sprite, &self.sprite)
    }
}
