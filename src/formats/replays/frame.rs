//! What surrounds each record of a replay.
//!
//! A record is its kind in one byte, the length of its contents, two bytes that check those, the
//! contents, and the CRC-32 of the whole file so far, checksums aside. The length has a check of its
//! own so that a damaged one is not mistaken for the end of a file that was cut short.

/// The most bytes in a record's length. So even in the shortest record, a damaged one leaves room for its check.
const LONGEST_LENGTH: usize = 5;

/// Appends `number`, seven bits to a byte, lowest first. The top bit says that more follow.
pub(super) fn put_number(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

/// Takes such a number from the front of `bytes`.
pub(super) fn take_number(bytes: &mut &[u8]) -> Option<u64> {
    let mut number = 0;
    for shift in (0..64).step_by(7) {
        let byte = *bytes.split_off_first()?;
        number |= u64::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some(number);
        }
    }
    None
}

/// Takes `N` bytes from the front of `bytes`.
pub(super) fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    bytes.split_off(..N)?.try_into().ok()
}

/// Why there is no next record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Break {
    /// The file ends before it does.
    Cut,
    /// A checksum does not match.
    Damaged,
}

/// The checksum of the file so far.
pub(super) struct Framer(crc32fast::Hasher);

impl Framer {
    /// For a file that begins with `header`.
    pub fn after(header: &[u8]) -> Self {
        let mut framer = Framer(crc32fast::Hasher::new());
        framer.sum(header);
        framer
    }

    /// Adds `bytes`, and gives the checksum so far.
    fn sum(&mut self, bytes: &[u8]) -> [u8; 4] {
        self.0.update(bytes);
        self.0.clone().finalize().to_le_bytes()
    }

    /// Appends a record to `file`.
    pub fn put(&mut self, file: &mut Vec<u8>, kind: u8, contents: &[u8]) {
        let start = file.len();
        file.push(kind);
        put_number(file, contents.len() as u64);
        let check = self.sum(&file[start..]);
        file.extend(&check[..2]);
        file.extend(contents);
        file.extend(self.sum(contents));
    }

    /// Takes a record's kind and contents from the front of `file`.
    pub fn take<'a>(&mut self, file: &mut &'a [u8]) -> Result<(u8, &'a [u8]), Break> {
        let start = *file;
        let [kind] = take(file).ok_or(Break::Cut)?;
        let digits = file.iter().take(LONGEST_LENGTH).take_while(|&&byte| byte >= 0x80).count();
        let length = if digits < LONGEST_LENGTH { take_number(file).ok_or(Break::Cut) } else { Err(Break::Damaged) }?;
        let check = self.sum(&start[..start.len() - file.len()]);
        if take::<2>(file).ok_or(Break::Cut)? != check[..2] {
            return Err(Break::Damaged);
        }
        let contents = usize::try_from(length).ok().and_then(|length| file.split_off(..length)).ok_or(Break::Cut)?;
        if take::<4>(file).ok_or(Break::Cut)? != self.sum(contents) {
            return Err(Break::Damaged);
        }
        Ok((kind, contents))
    }
}
