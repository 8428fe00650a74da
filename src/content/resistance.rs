//! How much of a hit gets through, by its tag.

use super::{NameKind, Names};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::fmt;

/// The largest factor.
const MOST: f32 = 1000.0;

/// A factor for the damage of each tag, written as `{ fire = 0.5, ice = 2, poison = 0 }`.
///
/// With 0 the hit does not land at all, so it inflicts no [effect](super::Effect) either.
///
/// ```
/// # use adventure::catalog::Resistances;
/// let salamander = Resistances::new().with("fire", 0.0).with("ice", 2.0);
/// assert_eq!((salamander.factor("ice"), salamander.factor("arrow")), (2.0, 1.0));
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct Resistances(Vec<(String, f32)>);

impl Resistances {
    /// The key that holds them, wherever they are.
    pub(crate) const KEY: &str = "resists";

    /// None at all.
    pub fn new() -> Self {
        Resistances::default()
    }

    /// Multiplies the damage of hits tagged `tag`, or of the weapon of that name, by a `factor` from 0 to 1000.
    pub fn with(mut self, tag: &str, factor: f32) -> Self {
        self.0.retain(|(other, _)| other != tag);
        self.0.push((tag.to_owned(), if factor.is_nan() { 1.0 } else { factor.clamp(0.0, MOST) }));
        self
    }

    /// The factor that was given for `tag`, or else 1.
    pub fn factor(&self, tag: &str) -> f32 {
        self.factor_where(&|known| known == tag)
    }

    /// Whether it has no tag.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The product of the factors whose tags `apply`.
    pub(crate) fn factor_where(&self, apply: &dyn Fn(&str) -> bool) -> f32 {
        self.0.iter().filter(|(tag, _)| apply(tag)).map(|(_, factor)| factor).product()
    }

    /// The tags whose factor is 0.
    pub(crate) fn immunities(&self) -> Vec<String> {
        self.0.iter().filter(|(_, factor)| *factor == 0.0).map(|(tag, _)| tag.clone()).collect()
    }

    /// Its tags, as those of a field `key`.
    pub(crate) fn names(&self, key: &str) -> Names {
        self.0.iter().fold(Names::new(), |names, (tag, _)| names.uses(key, NameKind::Tag, tag))
    }
}

impl Serialize for Resistances {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(tag, factor)| (tag, factor)))
    }
}

impl<'de> Deserialize<'de> for Resistances {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Factors)
    }
}

/// Reads a table of tags and factors.
struct Factors;

impl<'de> de::Visitor<'de> for Factors {
    type Value = Resistances;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a factor for each tag, such as { fire = 0.5, poison = 0 }")
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<Resistances, A::Error> {
        let mut all = Vec::new();
        while let Some((tag, factor)) = map.next_entry::<String, f32>()? {
            if !(0.0..=MOST).contains(&factor) {
                return Err(de::Error::custom(format!("the factor for {tag:?} must be from 0 to {MOST}")));
            }
            all.push((tag, factor));
        }
        Ok(Resistances(all))
    }
}
