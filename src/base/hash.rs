//! Hashing that gives the same value on every platform.

use super::Vec2;

/// Mixes the bits of `value`, so that near values give unrelated results (SplitMix64's finaliser).
#[inline]
pub(crate) fn scramble(value: u64) -> u64 {
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

/// A number that stands for `name`. Its top bit is set, so it is never 0 or an id. Saves store these.
pub(crate) fn hash_name(name: &str) -> u64 {
    let mut hasher = StableHasher::default();
    hasher.add_text(name);
    hasher.finish() | 1 << 63
}

/// Hashes a sequence of numbers. Unlike `std`'s hashers it does not depend on word size or byte order.
#[derive(Default)]
pub(crate) struct StableHasher(u64);

impl StableHasher {
    /// Adds a number.
    #[inline]
    pub fn add(&mut self, value: impl Into<u64>) {
        self.0 = scramble(self.0.wrapping_add(0x9e37_79b9_7f4a_7c15) ^ value.into());
    }

    /// Adds a vector, bit for bit.
    #[inline]
    pub fn add_vec2(&mut self, value: Vec2) {
        self.add(u64::from(value.x.to_bits()) << 32 | u64::from(value.y.to_bits()));
    }

    /// Adds a text.
    pub fn add_text(&mut self, text: &str) {
        self.add(text.len() as u64);
        text.bytes().for_each(|byte| self.add(byte));
    }

    /// The hash of all that was added.
    pub fn finish(&self) -> u64 {
        self.0
    }
}
