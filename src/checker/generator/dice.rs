//! The choices that the generator leaves to chance.

use crate::base::Random;

/// Seeded choices. They use whole numbers of a fixed size, so that every platform makes the same ones.
pub(super) struct Dice(Random);

impl Dice {
    /// Dice whose throws depend only on `seed`.
    pub fn new(seed: u64) -> Self {
        Dice(Random::new(seed))
    }

    /// A number from 0 up to but not including `count`. With a `count` of 0 it is 0.
    pub fn below(&self, count: usize) -> usize {
        self.0.range(0..=count.saturating_sub(1) as u32) as usize
    }

    /// True once in `times`.
    pub fn one_in(&self, times: usize) -> bool {
        self.below(times) == 0
    }

    /// One of `choices`, if there are any.
    pub fn pick<'c, T>(&self, choices: &'c [T]) -> Option<&'c T> {
        choices.get(self.below(choices.len()))
    }

    /// `items` in a random order.
    pub fn shuffled<T>(&self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        (1..items.len()).rev().for_each(|last| items.swap(last, self.below(last + 1)));
        items
    }
}
