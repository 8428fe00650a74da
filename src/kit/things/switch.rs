//! Levers.

use super::{is_fresh, tile};
use crate::content::{NameKind, Names, Workings};
use crate::kit::Tool;
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// `switch`: fills its tile, and turns its flag over when it is struck or on Interact.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Switch {
    /// Its flag. Switches that share one move together.
    pub sets: String,
    /// What it takes to work it.
    pub tool: Tool,
    /// Whether it cannot be turned off by hand.
    pub once: bool,
    /// After how many ticks on its screen it turns itself off. With 0 it never does.
    pub ticks: u64,
    /// A sheet with the animations `off` and `on`. For shots, the built-in one is a target.
    pub sprite: String,
    /// How many ticks its timer has left.
    #[serde(rename = "state", skip_serializing_if = "is_fresh")]
    left: u64,
}

impl Default for Switch {
    fn default() -> Self {
        Switch::new("switch")
    }
}

impl Switch {
    /// For how many ticks a switch ignores further blows, so that one swing or throw works it once.
    pub(in crate::kit) const SETTLE: u64 = 20;

    /// One that turns `flag` over.
    pub fn new(flag: &str) -> Self {
        Switch { sets: flag.to_owned(), tool: Tool::Any, once: false, ticks: 0, sprite: "switch".to_owned(), left: 0 }
    }

    /// `rune`: a stone that lights up and sets `flag`, and cannot be turned off by hand.
    pub fn rune(flag: &str) -> Self {
        Switch { once: true, sprite: "rune".to_owned(), ..Switch::new(flag) }
    }

    /// The role of a thing that fills its tile, and that `tool` works again and again, also from afar.
    pub(in crate::kit) fn struck_with(tool: Tool) -> Role {
        Role { needs_hit: Some(tool.blow()), ..Role::new() }.struck_from_afar(tool.blow(), false).blocks().repeatable()
    }

    /// Lets a timer with so many ticks `left` be heard, faster near its end.
    pub(in crate::kit) fn tick_aloud(cx: &mut Context, left: u64) {
        if left.is_multiple_of(if left < 90 { 10 } else { 30 }) {
            cx.play_sound_at_volume("select", 0.5);
        }
    }

    /// Draws a bar over the thing, if any of its `ticks` are `left`.
    pub(in crate::kit) fn draw_timer(view: &View, canvas: &mut Canvas, left: u64, ticks: u64) {
        if left > 0 {
            let size = view.screen().tile_size().x;
            let top_left = view.me().position() - Vec2::new(size / 2.0, size * 0.75);
            canvas.bar(top_left, Vec2::new(size, 3.0 * view.scale()), left as f32 / ticks as f32, tile::GOLD);
        }
    }

    /// Turns it over, or starts its timer.
    fn work(&mut self, cx: &mut Context) {
        let on = !cx.flag(&self.sets) || self.ticks > 0;
        if (on || !self.once) && cx.cooldown("switch", Switch::SETTLE) {
            self.left = self.ticks;
            cx.wake(cx.me().id(), Wake::NextTick);
            self.turn(cx, on);
        }
    }

    /// Sets or clears its flag, with a noise.
    fn turn(&self, cx: &mut Context, on: bool) {
        cx.set_flag(&self.sets, on);
        cx.play_sound_at("switch", cx.me().position());
        cx.play_animation("spark", cx.me().position(), 10);
    }
}

impl Entity for Switch {
    fn stats(&self) -> Stats {
        tile::filling()
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        if self.left == 0 {
            return Wake::Never;
        }
        self.left -= 1;
        if self.left == 0 {
            self.turn(cx, false);
        } else {
            Switch::tick_aloud(cx, self.left);
        }
        Wake::NextTick
    }

    fn on_interact(&mut self, cx: &mut Context) {
        match self.tool.hint(cx) {
            None => self.work(cx),
            Some(hint) => tile::refuse(cx, &hint),
        }
    }

    fn on_hurt(&mut self, cx: &mut Context, hit: Hit) {
        if self.tool.accepts(cx, hit) {
            self.work(cx);
        }
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let (at, on, size) = (view.me().position(), view.flag(&self.sets), view.screen().tile_size().x);
        if self.tool.is_shot(view) && self.sprite == "switch" {
            let rim = if on { Color::rgb(96, 190, 96) } else { Color::rgb(214, 60, 70) };
            for (share, color) in [(0.5, Color::rgb(34, 24, 44)), (0.44, rim), (0.3, Color::WHITE), (0.16, rim)] {
                canvas.circle(at, size * share, color);
            }
        } else {
            tile::draw_pose(view, canvas, &self.sprite, if on { "on" } else { "off" });
        }
        Switch::draw_timer(view, canvas, self.left, self.ticks);
    }

    fn role(&self) -> Role {
        let role = Switch::struck_with(self.tool);
        match (self.ticks, self.once) {
            (0, false) => role.toggles_flag(&self.sets),
            (0, true) => role.sets_flag(&self.sets, true),
            _ => role
                .toggles_flag(&self.sets)
                .assuming("the player is quick enough for a timed switch")
                .working(Workings::Timer(self.ticks)),
        }
    }

    fn names(&self) -> Names {
        self.tool.names("tool").provides("sets", NameKind::Flag, &self.sets).uses(
            "sprite",
            NameKind::Sprite,
            &self.sprite,
        )
    }
}
