//! Lists of numbers, stored bit for bit and so that they deflate well.

use crate::base::Vec2;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A value that fits in at most eight bytes.
pub(super) trait Word: Copy {
    /// How many it takes.
    const BYTES: usize;
    /// Its bits.
    fn to_word(self) -> u64;
    /// The value that has these bits.
    fn from_word(word: u64) -> Self;
}

/// Implements [`Word`] from a width and the two conversions.
macro_rules! word {
    ($type:ty, $bytes:expr, $to:expr, $from:expr) => {
        impl Word for $type {
            const BYTES: usize = $bytes;

            #[inline]
            fn to_word(self) -> u64 {
                $to(self)
            }

            #[inline]
            fn from_word(word: u64) -> Self {
                $from(word)
            }
        }
    };
}

word!(u8, 1, u64::from, |word| word as u8);
word!(u32, 4, u64::from, |word| word as u32);
word!(u64, 8, u64::from, u64::from);
word!(f32, 4, |value: f32| u64::from(value.to_bits()), |word| f32::from_bits(word as u32));
word!(Vec2, 8, |at: Vec2| at.x.to_word() | at.y.to_word() << 32, |word: u64| Vec2::new(
    f32::from_word(word),
    f32::from_word(word >> 32)
));

/// One value for each body. It is stored as a string of bytes: the lowest byte of every value, then
/// the next byte of every value, and so on, which puts the bytes that are alike side by side.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Column<T>(pub Vec<T>);

impl<T: Word> Serialize for Column<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut bytes = Vec::with_capacity(self.0.len() * T::BYTES);
        for plane in 0..T::BYTES {
            bytes.extend(self.0.iter().map(|value| (value.to_word() >> (8 * plane)) as u8));
        }
        serializer.serialize_bytes(&bytes)
    }
}

impl<'de, T: Word> Deserialize<'de> for Column<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = serde_bytes::ByteBuf::deserialize(deserializer)?.into_vec();
        if !bytes.len().is_multiple_of(T::BYTES) {
            return Err(de::Error::custom("a list of numbers ends in the middle of one"));
        }
        let count = bytes.len() / T::BYTES;
        let word =
            |row: usize| (0..T::BYTES).rev().fold(0, |word, plane| word << 8 | u64::from(bytes[plane * count + row]));
        Ok(Column((0..count).map(|row| T::from_word(word(row))).collect()))
    }
}
