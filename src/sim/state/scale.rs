//! The world's scale: from the base pixels that describe things to the pixels that measure a screen.
//!
//! A description is enlarged where it takes effect: [`Stats`] as a body takes them on, a hit's knock-back as it lands,
//! and built-in art, letters, lights and effects on the canvas. Positions and velocities are never converted.

use crate::sim::store::{Figure, PLAYER_ROW};
use crate::sim::{Stats, World};

impl World {
    /// How many pixels of a screen one base pixel is. It is 1 unless the world or the program has chosen a scale.
    ///
    /// What describes a thing or an effect is in base pixels, and grows with the scale: [`Stats`], knock-back, lights,
    /// particles, and the fields of the kit and of a world file. What is measured on a screen is in its own pixels:
    /// positions, velocities, all of a [`Body`](crate::Body), searches, and shapes on the canvas.
    ///
    /// ```
    /// # use adventure::prelude::*;
    /// let game = Game::new().with_scale(2.0);
    /// let (world, player) = (game.world(), game.world().player());
    /// assert_eq!((Stats::player().speed(), player.speed()), (96.0, 192.0));
    ///
    /// let within_three_tiles = world.near(player.position(), 48.0 * world.scale());
    /// # assert_eq!(within_three_tiles.len(), 1);
    /// ```
    #[inline]
    pub fn scale(&self) -> f32 {
        self.here.terrain.scale
    }

    /// The player's stats in the pixels of a screen, to measure by.
    pub(crate) fn player_measures(&self) -> Stats {
        self.here.stats(PLAYER_ROW)
    }
}

impl Stats {
    /// From base pixels to those of a world of this `scale`.
    pub(crate) fn scaled(self, scale: f32) -> Stats {
        Stats { radius: self.radius * scale, speed: (self.speed * scale).clamp(f32::MIN, f32::MAX), ..self }
    }

    /// And back.
    pub(crate) fn unscaled(self, scale: f32) -> Stats {
        Stats { radius: self.radius / scale, speed: self.speed / scale, ..self }
    }
}

impl Figure {
    /// Takes its size and its speeds from a world of the scale `from` to one of the scale `to`.
    pub(in crate::sim) fn rescale(&mut self, from: f32, to: f32) {
        if from == to {
            return;
        }
        let Figure { radius, speed, velocity, knock, .. } = self;
        for length in [radius, speed, &mut velocity.x, &mut velocity.y, &mut knock.x, &mut knock.y] {
            *length = (*length / from * to).clamp(f32::MIN, f32::MAX);
        }
        self.radius_before = self.radius_before / from * to;
    }
}
