//! Random numbers, which follow from the seed.

use crate::base::Vec2;
use crate::sim::Context;
use std::ops::{Range, RangeInclusive};

impl Context {
    /// A random number in `range`, both ends included. The same seed gives the same numbers.
    #[inline]
    pub fn random(&self, range: RangeInclusive<u32>) -> u32 {
        self.random.range(range)
    }

    /// A random number from `range.start` up to `range.end`.
    #[inline]
    pub fn random_f32(&self, range: Range<f32>) -> f32 {
        range.start + (range.end - range.start) * self.random.unit()
    }

    /// True with the given probability, from 0 for never to 1 for always.
    #[inline]
    pub fn chance(&self, probability: f32) -> bool {
        self.random.unit() < probability
    }

    /// A unit vector in a random direction.
    pub fn random_direction(&self) -> Vec2 {
        Vec2::from_angle(self.random_f32(0.0..std::f32::consts::TAU))
    }

    /// One of `choices` at random, unless there are none.
    pub fn pick<'a, T>(&self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.random(0..=choices.len().checked_sub(1)? as u32) as usize)
    }
}
