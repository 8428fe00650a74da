//! Serde's values as CBOR (RFC 8949), with limits and with nothing lost.
//!
//! A struct is a map from its fields' names, a variant is its name or a map from that to its data, and
//! `Some` is what it holds. `ciborium-ll` reads and writes the items. The mapping to serde is ours, because
//! the ready ones read `Some(None)` as `None` and recurse without bound as they write. Here a `Some` that would
//! look like `None` has the tag [`SOME`], and what is too large or too deep to be read is refused when it is written.
//!
//! Both halves leave serde's `is_human_readable` true. Serde reads a flattened or tagged value through a
//! buffer that always says so, and a type such as `IpAddr` must be told the same there as when it was written.
//!
//! What each type's code calls is marked `inline(never)`, or a game would hold a copy of it for every field.
//! For a page, where size counts for more, so is what is generic over a field's type.

#[cfg(test)]
pub(crate) mod census;
mod decoder;
mod encoder;
mod merging;
#[cfg(test)]
mod tests;
mod texts;

pub(crate) use merging::{ThreeWays, extends};
pub(crate) use texts::reword;

use crate::base::{CompactSort, Error, Result};
use ciborium_ll::Header;
use decoder::Decoder;
use encoder::Encoder;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt;

/// The most values in one text. Each may cost some tens of bytes once it is read.
const MOST_VALUES: u32 = 16 << 20;
/// How deeply values may lie within each other. Each list, map, struct, `Some` and variant with data is a level.
const DEEPEST: u32 = 256;

/// The first bytes of floats. `ciborium-ll` would convert between widths, which changes the bits of some NaNs.
const F32: u8 = 0xfa;
const F64: u8 = 0xfb;
/// The tag of a `Some` that holds `None`, `()` or another such `Some`. It is this format's own.
const SOME: u64 = 0x536f_6d65;

/// `value` as CBOR.
pub(crate) fn encode(value: &impl Serialize) -> Result<Vec<u8>> {
    let mut encoder = Encoder::default();
    value.serialize(&mut encoder)?;
    Ok(encoder.bytes)
}

/// The same, unless `value` would then not be read, or be read as another value.
///
/// Serde's attributes allow both. An untagged enum is read as the first variant that fits, for one.
pub(crate) fn encode_checked<T: Serialize + DeserializeOwned>(value: &T) -> Result<Vec<u8>> {
    let traced = |value: &T| {
        let mut encoder = Encoder::tracing();
        value.serialize(&mut encoder).map(|()| (encoder.bytes, encoder.trace.unwrap_or_default()))
    };
    let (bytes, mut before) = traced(value)?;
    let copy = decode(&bytes).map_err(|error| Error::new(format!("it would not load again: {error}")))?;
    let (_, mut after) = traced(&copy)?;
    if before != after {
        // A `HashMap` comes back in another order.
        before.compact_sort();
        after.compact_sort();
    }
    let differing = (0..before.len().max(after.len())).find(|&index| before.get(index) != after.get(index));
    let Some(&(field, _)) = differing.and_then(|index| before.get(index).into_iter().chain(after.get(index)).min())
    else {
        return Ok(bytes);
    };
    let what = if field.is_empty() { "it".to_owned() } else { format!("its field {field:?}") };
    let advice = "look for `#[serde(untagged)]` variants that are stored alike, or for `skip_deserializing`";
    Err(Error::new(format!("{what} would load as another value; {advice}")))
}

/// The value that `bytes` hold.
pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    let mut decoder = Decoder::new(bytes);
    let value = T::deserialize(&mut decoder)?;
    decoder.end()?;
    Ok(value)
}

/// Takes the head of an item from the front of `bytes`, unless they are malformed.
fn take_header(bytes: &mut &[u8]) -> Option<Header> {
    ciborium_ll::Decoder::from(bytes).pull().ok()
}

/// How much of the limits a text has used.
#[derive(Default)]
struct Tally {
    values: u32,
    depth: u32,
}

impl Tally {
    /// Counts a value.
    #[inline]
    fn count(&mut self) -> Result<(), Fault> {
        self.values += 1;
        if self.values > MOST_VALUES { Err(Fault::past("values", MOST_VALUES)) } else { Ok(()) }
    }

    /// Goes a level deeper.
    #[inline]
    fn enter(&mut self) -> Result<(), Fault> {
        self.depth += 1;
        if self.depth > DEEPEST { Err(Fault::past("levels of nesting", DEEPEST)) } else { Ok(()) }
    }
}

/// Why a value cannot be written or read.
#[derive(Debug)]
struct Fault {
    message: String,
    /// Whether the message names a field, or needs none.
    placed: bool,
}

impl Fault {
    /// What is said of bytes that no encoder wrote.
    fn malformed() -> Self {
        Fault { message: "its data is malformed".to_owned(), placed: true }
    }

    /// What is said of more `things` than `limit`.
    fn past(things: &str, limit: u32) -> Self {
        Fault { message: format!("its data has too many {things}: the limit is {limit}"), placed: true }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Fault {}

impl serde::ser::Error for Fault {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Fault { message: message.to_string(), placed: false }
    }
}

impl serde::de::Error for Fault {
    fn custom<T: fmt::Display>(message: T) -> Self {
        serde::ser::Error::custom(message)
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Error::new(fault.message)
    }
}
