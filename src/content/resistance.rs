//! How much of a hit gets through, by its tag.

use super::Names;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A factor for the damage of each tag.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Resistances(BTreeMap<String, f32>);

impl Resistances {
    /// Whether it has no tag.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Its tags, as those of a field `key`.
    pub(crate) fn names(&self, key: &str) -> Names {
        self.0.keys().fold(Names::new(), |names, tag| names.uses(key, super::NameKind::Tag, tag))
    }
}
