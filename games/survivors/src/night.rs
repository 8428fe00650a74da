//! The rules: last until the sun comes up.

use crate::{graveyard, hud, timetable, upgrades};
use adventure::kit::{Experience, Gem, hurt_around};
use adventure::prelude::*;
use serde::{Deserialize, Serialize};

/// How long the night is.
pub const MINUTES: u32 = 8;
/// The ticks in a second.
pub const SECOND: u64 = TICKS_PER_SECOND as u64;
/// The tick in which the sun comes up.
pub const DAWN: u64 = MINUTES as u64 * 60 * SECOND;
/// For how many ticks its light sweeps over the horde, and how many pixels a tick.
const SUNRISE: u64 = 3 * SECOND;
const SUN_SPEED: f32 = 3.0;

/// The rules of the game.
#[derive(Clone, Serialize, Deserialize)]
pub struct Night {
    /// How many ticks of the night had passed when the game began.
    head_start: u64,
}

impl Night {
    /// A night that begins at `minute`.
    pub fn from_minute(minute: u32) -> Self {
        Night { head_start: u64::from(minute) * 60 * SECOND }
    }

    /// How many ticks of the night have passed.
    fn clock(&self, world: &World) -> u64 {
        self.head_start + world.now()
    }

    /// How far the sunlight has spread from the witch, in pixels, once it has come.
    fn sunlight(&self, world: &World) -> Option<f32> {
        self.clock(world).checked_sub(DAWN).map(|ticks| ticks as f32 * SUN_SPEED)
    }
}

impl Rules for Night {
    fn start(&mut self, cx: &mut Context) {
        upgrades::begin(cx, (self.head_start / SECOND) as u32);
        // A late start finds the monsters of the last half minute on their way.
        for clock in self.head_start.saturating_sub(30 * SECOND)..=self.head_start {
            timetable::spawn(cx, clock);
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(radius) = self.sunlight(cx) {
            hurt_around(cx, cx.player().position(), radius, Side::Player, Hit::new(u32::MAX));
            return;
        }
        timetable::spawn(cx, self.clock(cx));
        if Experience::level_up(cx) {
            upgrades::offer(cx);
        }
    }

    fn fight(&mut self, cx: &mut Context, fight: Fight) {
        cx.hurt(cx.player().id(), fight.attack);
    }

    fn on_defeat(&mut self, cx: &mut Context, body: Body) {
        if body.kind() != Kind::Monster || self.sunlight(cx).is_some() {
            return;
        }
        Gem::drop(cx, body.position(), 1 + body.max_health() / 20);
        if cx.chance(0.02) && cx.cooldown("heart", 20 * SECOND) {
            cx.spawn(Pickup::heart(), body.position());
        }
    }

    fn outcome(&self, world: &World) -> Option<Outcome> {
        if world.player().health() == 0 {
            Some(Outcome::Lost)
        } else {
            (self.clock(world) >= DAWN + SUNRISE).then_some(Outcome::Won)
        }
    }

    fn draw_background(&self, view: &View, canvas: &mut Canvas) {
        graveyard::draw(view, canvas);
        if let Some(radius) = self.sunlight(view) {
            canvas.circle(view.player().position(), radius, Color::rgba(255, 196, 120, 110));
        }
    }

    fn draw_hud(&self, view: &View, canvas: &mut Canvas) {
        hud::draw(view, canvas, self.clock(view));
    }

    fn draw_outcome(&self, view: &View, canvas: &mut Canvas, outcome: Outcome) {
        hud::draw_outcome(view, canvas, outcome, self.clock(view));
    }
}
