//! Deflated CBOR, which saves and the snapshots of replays are made of.

use crate::base::{Error, Result};
use crate::codec::cbor;
use flate2::{Compression, bufread::DeflateDecoder, write::DeflateEncoder};
use serde::{Serialize, de::DeserializeOwned};
use std::io::{Read, Write};

/// The most bytes that a stored game may have once it is inflated.
pub(crate) const MOST_BYTES: u64 = 256 << 20;

/// `value`, packed.
pub(crate) fn pack(value: &impl Serialize) -> Result<Vec<u8>> {
    let plain = cbor::encode(value).map_err(|error| Error::new(format!("the game cannot be stored: {error}")))?;
    check_size(&plain)?;
    // A large game is mostly noise, in which a longer search would cost a frame and find little.
    let effort = if plain.len() < 64 << 10 { Compression::default() } else { Compression::fast() };
    let mut packer = DeflateEncoder::new(Vec::new(), effort);
    packer.write_all(&plain)?;
    Ok(packer.finish()?)
}

/// The value that was packed into `bytes`.
pub(crate) fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    let damaged = |cause: &dyn std::fmt::Display| Error::new(format!("the stored game is damaged: {cause}"));
    let mut plain = Vec::new();
    DeflateDecoder::new(bytes).take(MOST_BYTES + 1).read_to_end(&mut plain).map_err(|error| damaged(&error))?;
    check_size(&plain)?;
    cbor::decode(&plain).map_err(|error| damaged(&error))
}

/// Refuses inflated bytes past the limit.
fn check_size(plain: &[u8]) -> Result<()> {
    if plain.len() as u64 > MOST_BYTES {
        return Err(Error::new(format!("the game is too large to store: the limit is {} MiB", MOST_BYTES >> 20)));
    }
    Ok(())
}
