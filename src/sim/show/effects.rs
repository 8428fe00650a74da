//! Sparks, puffs, floating words, shaking and fading: seen, and felt by nothing.
//!
//! Each is a function of its age, so it costs no update and draws no random numbers from the game.

use super::camera::Camera;
use super::mood::MoodChange;
use crate::base::{Color, Random, TICK_SECONDS, Vec2, scramble};
use crate::draw::{Canvas, Look, Transition};
use crate::sim::World;
use crate::sim::defaults::monster::PUFF;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// At most this many effects are shown at once. A new one ends the oldest.
const MOST: usize = 384;
/// For how many ticks a shake lasts.
const SHAKE_TICKS: f32 = 14.0;

/// A burst of specks that fly out and fade, for [`Context::particles`](crate::Context::particles).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[must_use]
pub struct Particles {
    color: Color,
    count: u32,
    speed: f32,
    pub(in crate::sim) ticks: u64,
}

impl Particles {
    /// 8 specks of `color` that start at up to 90 pixels a second and last 24 ticks.
    pub fn new(color: Color) -> Self {
        Particles { color, count: 8, speed: 90.0, ticks: 24 }
    }

    /// How many specks there are. No more than 256 are drawn.
    pub fn with_count(self, count: u32) -> Self {
        Particles { count, ..self }
    }

    /// How fast the fastest start, in pixels a second.
    pub fn with_speed(self, speed: f32) -> Self {
        Particles { speed, ..self }
    }

    /// For how many ticks they last.
    pub fn with_ticks(self, ticks: u64) -> Self {
        Particles { ticks, ..self }
    }

    /// Draws the burst `at` a point in base pixels, `progress` of the way through, from 0 to 1.
    fn draw(&self, canvas: &mut Canvas, at: Vec2, progress: f32, seed: u64) {
        let (random, unit) = (Random::new(seed), canvas.unit());
        let farthest = self.speed * self.ticks as f32 * TICK_SECONDS / 2.0;
        for _ in 0..self.count.min(256) {
            let (way, share) = (Vec2::from_angle(random.unit() * std::f32::consts::TAU), 0.35 + 0.65 * random.unit());
            let left = 1.0 - (progress / share).min(1.0);
            let size = Vec2::splat(if left > 0.45 { 2.0 } else { 1.0 });
            let spot = at + way * (farthest * share * (1.0 - left * left)) + Vec2::new(0.0, 4.0 * progress * progress);
            canvas.rect((spot - size / 2.0) * unit, size * unit, self.color.faded(left * 4.0));
        }
    }
}

/// What an effect shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::sim) enum Visual {
    Particles(Particles),
    Animation(String),
    Text(String, Color),
}

/// One effect.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Effect {
    sight: Visual,
    at: Vec2,
    born: u64,
    ticks: u64,
}

/// All the effects on the player's screen. Saves store them as they are.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Effects {
    list: VecDeque<Effect>,
    /// The tick of the last shake, and its strength in pixels.
    shake: (u64, f32),
    /// The tick in which the last fade began and how long it takes, and the darkness that it goes from and to.
    fade: (u64, u64, [f32; 2]),
    pub(in crate::sim) camera: Camera,
    pub(in crate::sim) moods: Vec<MoodChange>,
    /// What has been chosen in place of a screen's own: for the last change of screen, and for the next.
    pub(in crate::sim) transition: Option<Transition>,
    pub(in crate::sim) next_transition: Option<Transition>,
}

/// How many ticks have passed at `fraction` of the way through the tick `now`, since the tick `born` began.
fn age(born: u64, now: u64, fraction: f32) -> f32 {
    now.saturating_sub(born) as f32 + fraction
}

impl Effects {
    /// Ends them all, for a change of screen. A fade goes on.
    pub fn clear(&mut self) {
        self.list.clear();
    }

    /// Starts one that lasts `ticks` from `now`.
    pub(in crate::sim) fn add(&mut self, now: u64, sight: Visual, at: Vec2, ticks: u64) {
        if self.list.len() >= MOST {
            self.list.pop_front();
        }
        self.list.push_back(Effect { sight, at, born: now, ticks });
    }

    /// Starts a shake of `pixels`, unless a stronger one is under way.
    pub fn shake(&mut self, now: u64, pixels: f32) {
        if pixels.is_finite() && pixels > self.shake_strength(now, 0.0) {
            self.shake = (now, pixels);
        }
    }

    /// Starts a fade from the present darkness to `darkness`.
    pub fn fade(&mut self, now: u64, darkness: f32, ticks: u64) {
        self.fade = (now, ticks, [self.darkness(now, 0.0), if darkness > 0.0 { darkness.min(1.0) } else { 0.0 }]);
    }

    /// Drops those that are over.
    pub fn forget(&mut self, now: u64) {
        self.list.retain(|effect| now.saturating_sub(effect.born) < effect.ticks);
    }

    /// Draws them in world pixels, `fraction` of a tick after the last one of `world` began.
    pub fn draw(&self, world: &World, canvas: &mut Canvas, fraction: f32) {
        let (now, unit) = (world.now(), world.scale());
        for Effect { sight, at, born, ticks } in &self.list {
            let progress = age(*born, now, fraction) / *ticks as f32;
            match sight {
                _ if progress >= 1.0 || !canvas.visible().grown(96.0 * unit).contains(*at) => {}
                Visual::Particles(particles) => {
                    let at = *at / unit;
                    particles.draw(canvas, at, progress, born ^ u64::from((at.x * 7.0 + at.y).to_bits()) << 20)
                }
                Visual::Animation(name) if name == PUFF && world.shows_a_death(canvas, *at, *born) => {}
                Visual::Animation(name) => canvas.sprite_with(name, *at, Look::new().with_progress(progress)),
                Visual::Text(text, color) => {
                    let at = *at - Vec2::new(0.0, 14.0 + 12.0 * progress * (2.0 - progress)) * unit;
                    canvas.floating_words(text, at, color.faded((1.0 - progress) * 4.0));
                }
            }
        }
    }

    fn shake_strength(&self, now: u64, fraction: f32) -> f32 {
        self.shake.1 * (1.0 - age(self.shake.0, now, fraction) / SHAKE_TICKS).max(0.0)
    }

    /// How far the shaking has moved the camera.
    pub fn shake_offset(&self, now: u64, fraction: f32) -> Vec2 {
        let angle = (scramble(now.wrapping_add(fraction as u64) / 2) % 628) as f32 / 100.0;
        Vec2::from_angle(angle) * self.shake_strength(now, fraction)
    }

    /// How dark the fade has made the world, from 0 to 1.
    pub fn darkness(&self, now: u64, fraction: f32) -> f32 {
        let (began, ticks, [from, to]) = self.fade;
        from + (to - from) * (age(began, now, fraction) / ticks as f32).min(1.0)
    }
}
