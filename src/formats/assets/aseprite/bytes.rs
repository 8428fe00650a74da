//! Reads the little-endian numbers of an Aseprite file.

use crate::base::{Error, Result};
use flate2::read::ZlibDecoder;
use std::io::Read;

/// An error that says how a file is damaged.
pub(super) fn damaged(how: &str) -> Error {
    Error::new(format!("the Aseprite file is damaged: {how}"))
}

/// What is left to read.
#[derive(Clone, Copy)]
pub(super) struct Bytes<'a>(pub &'a [u8]);

impl<'a> Bytes<'a> {
    /// The next `count` bytes.
    pub fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        self.0.split_off(..count).ok_or_else(|| damaged("it ends too soon"))
    }

    /// The next `N` bytes.
    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        self.take(N).map(|bytes| std::array::from_fn(|i| bytes[i]))
    }

    /// Passes over `count` bytes.
    pub fn skip(&mut self, count: usize) -> Result<&mut Self> {
        self.take(count)?;
        Ok(self)
    }

    /// An 8-bit number.
    pub fn byte(&mut self) -> Result<u8> {
        self.array().map(u8::from_le_bytes)
    }

    /// A 16-bit number.
    pub fn word(&mut self) -> Result<u16> {
        self.array().map(u16::from_le_bytes)
    }

    /// A signed 16-bit number.
    pub fn short(&mut self) -> Result<i16> {
        self.array().map(i16::from_le_bytes)
    }

    /// A 32-bit number.
    pub fn dword(&mut self) -> Result<u32> {
        self.array().map(u32::from_le_bytes)
    }

    /// A width and a height.
    pub fn size(&mut self) -> Result<[u32; 2]> {
        Ok([self.word()?.into(), self.word()?.into()])
    }

    /// Text that starts with its length.
    pub fn string(&mut self) -> Result<String> {
        let length = self.word()?;
        Ok(String::from_utf8_lossy(self.take(length.into())?).into_owned())
    }

    /// A part that starts with its own length, less those four bytes.
    pub fn block(&mut self) -> Result<Bytes<'a>> {
        let length = self.dword()?.checked_sub(4).ok_or_else(|| damaged("a part has no length"))?;
        self.take(length as usize).map(Bytes)
    }

    /// The first `count` bytes that the rest inflates to. No more are ever inflated.
    pub fn inflate(self, count: usize) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let read = ZlibDecoder::new(self.0).take(count as u64).read_to_end(&mut bytes);
        read.ok().filter(|&read| read == count).map(|_| bytes).ok_or_else(|| damaged("some pixels cannot be unpacked"))
    }
}
