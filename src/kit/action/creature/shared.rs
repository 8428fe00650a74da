//! A field that costs each of a horde one pointer.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::sync::Arc;

/// A value that all clones share, and that takes no memory while it is the default. It is written as the value itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Shared<T>(Option<Arc<T>>);

impl<T> Shared<T> {
    /// The value, unless it is the default.
    #[inline]
    pub fn get(&self) -> Option<&T> {
        self.0.as_deref()
    }

    /// Whether it is the default.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }
}

impl Shared<String> {
    /// The text.
    #[inline]
    pub fn text(&self) -> &str {
        self.get().map_or("", String::as_str)
    }
}

impl<T> Shared<Vec<T>> {
    /// The list.
    #[inline]
    pub fn list(&self) -> &[T] {
        self.get().map_or(&[], Vec::as_slice)
    }
}

impl<T: Default + PartialEq> Shared<T> {
    /// Shares `value`.
    pub fn new(value: impl Into<T>) -> Self {
        Shared(Some(value.into()).filter(|value| *value != T::default()).map(Arc::new))
    }
}

impl<T: Default + Serialize> Serialize for Shared<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.get().unwrap_or(&T::default()).serialize(serializer)
    }
}

impl<'de, T: Default + PartialEq + Deserialize<'de>> Deserialize<'de> for Shared<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::deserialize(deserializer).map(Shared::new)
    }
}
