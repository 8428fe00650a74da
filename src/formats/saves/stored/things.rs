//! The stored form of a game's own values.

use crate::base::{Error, Result};
use crate::sim::{Registry, Sort, Thing};
use serde::{Deserialize, Serialize};
use std::any::Any;
use std::fmt::Display;

/// A prototype, the rules, a menu or a piece of game-wide state.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct StoredThing {
    /// The name that its type is registered under.
    #[serde(rename = "type")]
    pub type_name: String,
    /// Its fields in CBOR.
    #[serde(with = "serde_bytes")]
    pub fields: Vec<u8>,
}

impl StoredThing {
    /// The stored form of `value`, whose type Rust calls `rust_name`.
    pub fn of(registry: &Registry, value: &dyn Any, rust_name: &str, sort: Sort) -> Result<Self> {
        let (name, fields) = encode(registry, value, rust_name, sort)?;
        Ok(StoredThing { type_name: name.to_owned(), fields })
    }

    /// The value again. `pick` takes it out if it is the `wanted` kind of thing.
    pub fn restore<T>(&self, registry: &Registry, wanted: &str, pick: impl FnOnce(Thing) -> Option<T>) -> Result<T> {
        pick(registry.decode(&self.type_name, &self.fields)?).ok_or_else(|| misplaced(&self.type_name, wanted))
    }
}

/// The registered name and the fields of `value`. Fields that would not come back as they were are an error.
pub(super) fn encode<'a>(
    registry: &'a Registry,
    value: &dyn Any,
    rust_name: &str,
    sort: Sort,
) -> Result<(&'a str, Vec<u8>)> {
    let refusal = |cause: &dyn Display| Error::new(format!("{rust_name} cannot be saved: {cause}"));
    let unnamed = || refusal(&format_args!("it is not registered; {}", sort.how_to_register(rust_name)));
    registry.store(value).ok_or_else(unnamed)?.map_err(|error| refusal(&error))
}

/// What is said when a type's name stands for another kind of thing than it did in the stored game.
pub(super) fn misplaced(name: &str, wanted: &str) -> Error {
    Error::new(format!("the stored game has a {name:?} as {wanted}, and this game has registered it as something else"))
}

/// What is said of a game that is stored halfway through a tick, as after a panic.
pub(super) fn in_a_hook() -> Error {
    Error::new("the game cannot be saved, since it stopped in the middle of a tick")
}
