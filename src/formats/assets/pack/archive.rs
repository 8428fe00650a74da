//! Reads a plain zip. The `zip` crate, which writes packs, would not fit in the web page's size limit.

use crate::base::{Error, Result};
use std::borrow::Cow;
use std::io::Read;

/// The most that a game's files may come to, unpacked.
pub(crate) const MAX_BYTES: u64 = 512 << 20;
/// The most files in a pack. A plain zip counts them in 16 bits.
pub(crate) const MAX_FILES: usize = 60_000;

/// What the zip's directory says of a file.
struct Entry<'a> {
    name: &'a [u8],
    is_encrypted: bool,
    method: usize,
    checksum: u32,
    packed: &'a [u8],
    size: usize,
}

/// The path and the bytes of a file.
type Unpacked<'a> = (&'a str, Cow<'a, [u8]>);

/// Each file in `zip`. Nothing is unpacked if they would pass the limits.
pub(crate) fn unpack(zip: &[u8]) -> Result<Vec<Unpacked<'_>>> {
    let entries = directory(zip).ok_or_else(|| Error::new("this is not a whole zip file; get it again"))?;
    if entries.len() > MAX_FILES || entries.iter().map(|entry| entry.size as u64).sum::<u64>() > MAX_BYTES {
        return Err(Error::new(format!("a game may have {MAX_FILES} files, of {} MiB in all", MAX_BYTES >> 20)));
    }
    entries.iter().filter(|entry| !entry.name.ends_with(b"/")).map(Entry::unpack).collect()
}

impl<'a> Entry<'a> {
    /// Its path and its bytes.
    fn unpack(&self) -> Result<(&'a str, Cow<'a, [u8]>)> {
        let fault = |cause: &str| Error::new(cause).in_file(&*String::from_utf8_lossy(self.name));
        let name = str::from_utf8(self.name).map_err(|_| fault("this name is not UTF-8; rename the file"))?;
        if name.starts_with(['/', '\\']) || name.split(['/', '\\']).any(|part| part == "..") {
            return Err(fault("this path leads out of the zip"));
        }
        let bytes = match (self.method, self.is_encrypted) {
            (0, false) => Some(Cow::Borrowed(self.packed)),
            (8, false) => {
                let mut bytes = Vec::new();
                let mut stream = flate2::bufread::DeflateDecoder::new(self.packed).take(self.size as u64 + 1);
                stream.read_to_end(&mut bytes).ok().map(|_| Cow::Owned(bytes))
            }
            _ => return Err(fault("this must be zipped with Deflate, and with no password")),
        };
        let whole = bytes.filter(|bytes| bytes.len() == self.size && crc32fast::hash(bytes) == self.checksum);
        Ok((name, whole.ok_or_else(|| fault("this is damaged; get the game again"))?))
    }
}

/// The entries of the directory that ends `zip`.
fn directory(zip: &[u8]) -> Option<Vec<Entry<'_>>> {
    let number = |record: &[u8], at: usize, length: usize| {
        Some(record.get(at..at + length)?.iter().rev().fold(0, |high, &byte| high << 8 | usize::from(byte)))
    };
    let record = |at: usize, mark: &[u8]| zip.get(at..).filter(|record| record.starts_with(mark));
    // A comment of up to 64 KiB may follow the last record.
    let end = (0..=zip.len().checked_sub(22)?).rev().take(1 << 16).find_map(|at| record(at, b"PK\x05\x06"))?;
    let (mut at, mut entries) = (number(end, 16, 4)?, Vec::new());
    for _ in 0..number(end, 10, 2)? {
        let listed = record(at, b"PK\x01\x02")?;
        let local = record(number(listed, 42, 4)?, b"PK\x03\x04")?;
        let name = listed.get(46..46 + number(listed, 28, 2)?)?;
        entries.push(Entry {
            name,
            is_encrypted: number(listed, 8, 2)? & 1 == 1,
            method: number(listed, 10, 2)?,
            checksum: number(listed, 16, 4)? as u32,
            packed: local.get(30 + number(local, 26, 2)? + number(local, 28, 2)?..)?.get(..number(listed, 20, 4)?)?,
            size: number(listed, 24, 4)?,
        });
        at += 46 + name.len() + number(listed, 30, 2)? + number(listed, 32, 2)?;
    }
    Some(entries)
}
