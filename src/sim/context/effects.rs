//! Particles, floating words, shaking and fading.

use crate::base::{Color, Vec2};
use crate::sim::show::Visual;
use crate::sim::{Context, Particles};

impl Context {
    /// Shows a burst of particles.
    pub fn particles(&mut self, particles: Particles, at: Vec2) {
        self.show(at, particles.ticks, || Visual::Particles(particles));
    }

    /// Plays the animation called `name` once, over `ticks`.
    pub fn play_animation(&mut self, name: &str, at: Vec2, ticks: u64) {
        self.show(at, ticks, || Visual::Animation(name.to_owned()));
    }

    /// Shows a few words that rise and fade.
    pub fn float_text(&mut self, text: &str, at: Vec2, color: Color) {
        self.show(at, 45, || Visual::Text(text.to_owned(), color));
    }

    /// Shakes the screen by up to `pixels` for a quarter of a second.
    pub fn shake(&mut self, pixels: f32) {
        self.world.effects.shake(self.world.facts.now, pixels);
    }

    /// Fades the world, but not the HUD, over `ticks`: to black with a `darkness` of 1, and back with 0.
    pub fn fade(&mut self, darkness: f32, ticks: u64) {
        self.world.effects.fade(self.world.facts.now, darkness, ticks);
    }

    /// Starts an effect, unless nobody could see it.
    fn show(&mut self, at: Vec2, ticks: u64, visual: impl FnOnce() -> Visual) {
        if self.me.screen == self.world.facts.screen
            && ticks > 0
            && self.camera().grown(128.0 * self.scale()).contains(at)
        {
            self.world.effects.add(self.world.facts.now, visual(), at, ticks);
        }
    }
}
