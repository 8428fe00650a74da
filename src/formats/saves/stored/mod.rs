//! Turning a game into its stored form and back.
//!
//! The structs here are the file format: their names and meanings are fixed, and a new field needs a
//! default. They hold only what cannot be worked out again, and nothing in them is trusted.

mod bodies;
mod column;
mod screens;
mod state;
#[cfg(test)]
mod tests;
mod things;

pub(crate) use screens::StoredScreens;
pub(crate) use state::StoredState;

use crate::base::{Error, Result};

/// Clocks and counters stay below this, so that adding to one cannot overflow.
const LARGEST_COUNT: u64 = 1 << 60;

/// What is said of a stored game of which `cause` is true.
fn flaw(cause: &str) -> Error {
    Error::new(format!("the stored game is damaged: {cause}"))
}

/// Refuses a stored game unless it is `sound`.
fn ensure(sound: bool, otherwise: &str) -> Result<()> {
    if sound { Ok(()) } else { Err(flaw(otherwise)) }
}
