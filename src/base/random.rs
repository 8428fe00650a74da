//! Seeded random numbers.

use super::scramble;
use serde::{Deserialize, Serialize};
use std::cell::Cell;
use std::ops::RangeInclusive;

/// The SplitMix64 generator. Replays depend on its exact output, so it is ours and never changes.
///
/// It draws through `&self`, so that a draw can be an argument of a call that takes `&mut`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Random(Cell<u64>);

impl Random {
    /// A generator whose draws depend only on `seed`.
    pub fn new(seed: u64) -> Self {
        Random(Cell::new(scramble(seed)))
    }

    /// The generator whose `state` is `state`.
    pub fn from_state(state: u64) -> Self {
        Random(Cell::new(state))
    }

    /// All that it remembers.
    pub fn state(&self) -> u64 {
        self.0.get()
    }

    /// 64 random bits.
    #[inline]
    pub fn bits(&self) -> u64 {
        self.0.set(self.0.get().wrapping_add(0x9e37_79b9_7f4a_7c15));
        scramble(self.0.get())
    }

    /// A number in `range`. The ends of a backwards range are swapped.
    #[inline]
    pub fn range(&self, range: RangeInclusive<u32>) -> u32 {
        let (a, b) = range.into_inner();
        let count = u128::from(a.abs_diff(b)) + 1;
        a.min(b) + ((u128::from(self.bits()) * count) >> 64) as u32
    }

    /// A number from 0 up to but not including 1.
    #[inline]
    pub fn unit(&self) -> f32 {
        (self.bits() >> 40) as f32 / (1 << 24) as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_is_the_published_splitmix64() {
        let random = Random::new(0);
        assert_eq!([random.bits(), random.bits()], [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4]);
    }

    #[test]
    fn a_range_includes_both_ends_evenly() {
        let (random, mut counts) = (Random::new(1), [0; 5]);
        (0..3000).for_each(|_| counts[random.range(1..=3) as usize] += 1);
        assert_eq!((counts[0], counts[4]), (0, 0));
        assert!(counts[1..4].iter().all(|count| (900..1100).contains(count)), "{counts:?}");
        assert_eq!(random.range(u32::MAX..=u32::MAX), u32::MAX);
    }
}
