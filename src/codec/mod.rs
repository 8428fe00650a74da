//! Serde plumbing that knows no game.

pub(crate) mod cbor;
pub(crate) mod fields;
mod lenient;
