//! What surrounds the contents of a save or a store.
//!
//! | bytes | what, with the low byte of a number first |
//! |---|---|
//! | 8 | `ADV-SAVE` or `ADV-KEEP` |
//! | 4 | the format's version |
//! | 4 | the length of the contents |
//! | that many | the contents, in deflated CBOR |
//! | 4 | the CRC-32 of all that comes before |

use crate::base::{Error, Result};

/// How many bytes come before the contents.
const HEADER: usize = 16;

/// One kind of file.
#[derive(Clone, Copy)]
pub(crate) struct Envelope {
    /// How it begins.
    pub magic: &'static [u8; 8],
    /// What messages call it.
    pub noun: &'static str,
    /// The version that is written, and the newest that is read.
    pub version: u32,
}

impl Envelope {
    /// `contents`, with the header before and the checksum after.
    pub(crate) fn seal(self, contents: &[u8]) -> Vec<u8> {
        let length = (contents.len() as u32).to_le_bytes();
        let mut bytes = [self.magic, &self.version.to_le_bytes()[..], &length, contents].concat();
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// The contents of a file that is whole, and not too new.
    pub(crate) fn open(self, bytes: &[u8]) -> Result<&[u8]> {
        let (version, contents) = self.unseal(bytes)?;
        super::check_version(self.noun, version, self.version).map(|()| contents)
    }

    /// The version and the contents of a file that is whole.
    pub(crate) fn unseal(self, bytes: &[u8]) -> Result<(u32, &[u8])> {
        let noun = self.noun;
        if bytes.is_empty() {
            return Err(Error::new(format!("this is not a {noun}: it is empty")));
        } else if !bytes.starts_with(self.magic) && !self.magic.starts_with(bytes) {
            return Err(Error::new(format!("this is not a {noun} of an adventure game")));
        }
        let number = |at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?));
        let cut = |of: String| Error::new(format!("the {noun} is cut short: it has {}{of} bytes", bytes.len()));
        let (version, length) = number(8).zip(number(12)).ok_or_else(|| cut(String::new()))?;
        let whole = HEADER as u64 + u64::from(length) + 4;
        if (bytes.len() as u64) < whole {
            return Err(cut(format!(" of its {whole}")));
        }
        let end = bytes.len() - 4;
        if bytes.len() as u64 != whole || number(end) != Some(crc32fast::hash(&bytes[..end])) {
            return Err(Error::new(format!("the {noun} has been damaged or altered: its checksum does not match")));
        }
        Ok((version, &bytes[HEADER..end]))
    }
}
