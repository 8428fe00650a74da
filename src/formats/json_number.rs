//! Numbers in a JSON file, as a script that has rewritten it may spell them: `3`, `3.0` or `"3"`.

use serde::de::{Deserialize, Deserializer, Unexpected, Visitor};
use std::fmt;

/// A number in any of those forms. It is its own visitor.
pub(super) struct Number(pub f64);

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(parser: D) -> Result<Self, D::Error> {
        parser.deserialize_any(Number(0.0)).map(Number)
    }
}

impl Visitor<'_> for Number {
    type Value = f64;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a number")
    }

    fn visit_i64<E>(self, number: i64) -> Result<f64, E> {
        Ok(number as f64)
    }

    fn visit_u64<E>(self, number: u64) -> Result<f64, E> {
        Ok(number as f64)
    }

    fn visit_f64<E>(self, number: f64) -> Result<f64, E> {
        Ok(number)
    }

    fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<f64, E> {
        quoted_number(text).ok_or_else(|| E::invalid_type(Unexpected::Str(text), &self))
    }
}

impl Number {
    /// It as a `T`, which is whole.
    fn whole<T: TryFrom<i64>, E: serde::de::Error>(self) -> Result<T, E> {
        let whole = T::try_from(self.0 as i64).ok().filter(|_| self.0.fract() == 0.0);
        whole.ok_or_else(|| E::custom(format!("a tile has {} where a whole number in range should be", self.0)))
    }
}

/// The number that `text` spells.
pub(super) fn quoted_number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

/// Reads a whole number.
pub(super) fn whole<'de, D: Deserializer<'de>, T: TryFrom<i64>>(parser: D) -> Result<T, D::Error> {
    Number::deserialize(parser)?.whole()
}

/// Reads two.
pub(super) fn whole_pair<'de, D: Deserializer<'de>, T: TryFrom<i64>>(parser: D) -> Result<[T; 2], D::Error> {
    let [x, y] = <[Number; 2]>::deserialize(parser)?;
    Ok([x.whole::<T, D::Error>()?, y.whole::<T, D::Error>()?])
}

/// Reads a fraction, or null.
pub(super) fn opacity<'de, D: Deserializer<'de>>(parser: D) -> Result<Option<f32>, D::Error> {
    Ok(Option::deserialize(parser)?.map(|Number(opacity)| opacity as f32))
}
