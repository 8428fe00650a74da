//! Serde plumbing that knows no game.

pub(crate) mod cbor;
pub(crate) mod digest;
pub(crate) mod fields;
mod lenient;
