//! Adds a section to a 64-bit, little-endian ELF program, and finds it again.

use std::fs::File;
use std::os::unix::fs::FileExt;

/// How such a program begins.
const MAGIC: &[u8] = b"\x7fELF\x02\x01";
/// The bytes in the file's header, and in that of a section.
const HEADER: usize = 64;
/// Where the file's header has the place of the sections' headers, their count, and which has their names.
const TABLE: usize = 0x28;
const COUNT: usize = 0x3c;
const NAMES: usize = 0x3e;
/// Where a section's header has the place of its name, its type, its place, its size and its alignment.
const NAME: usize = 0;
const TYPE: usize = 4;
const OFFSET: usize = 24;
const SIZE: usize = 32;
const ALIGNMENT: usize = 48;

/// Gives the bytes of a program that are at an offset and have a length, if it has them.
type Source<'a> = &'a dyn Fn(usize, usize) -> Option<Vec<u8>>;

/// A program's list of its sections.
struct Sections {
    headers: Vec<u8>,
    /// Where in `headers` that of the section of names is, and what that holds.
    names_at: usize,
    names: Vec<u8>,
}

impl Sections {
    /// Those of a program.
    fn of(read: Source) -> Option<Sections> {
        let header = read(0, HEADER).filter(|header| header.starts_with(MAGIC))?;
        let headers = read(number(&header, TABLE, 8), number(&header, COUNT, 2) * HEADER)?;
        let names_at = number(&header, NAMES, 2) * HEADER;
        let names = contents(headers.get(names_at..names_at + HEADER)?, read)?;
        Some(Sections { headers, names_at, names })
    }
}

/// `program` with a further section. It is not loaded, so the program runs as it did, and `strip` keeps it.
pub(super) fn with_section(mut program: Vec<u8>, name: &str, data: &[u8]) -> Option<Vec<u8>> {
    let Sections { mut headers, names_at, mut names } =
        Sections::of(&|at, length| Some(program.get(at..)?.get(..length)?.to_vec()))?;
    let mut added = [0; HEADER];
    put(&mut added, NAME, 4, names.len());
    put(&mut added, TYPE, 4, 1);
    put(&mut added, ALIGNMENT, 8, 1);
    names.extend(name.bytes().chain([0]));
    for (header, bytes) in [(&mut added[..], data), (&mut headers[names_at..], &names[..])] {
        put(header, OFFSET, 8, program.len());
        put(header, SIZE, 8, bytes.len());
        program.extend_from_slice(bytes);
    }
    headers.extend(added);
    let table = program.len().next_multiple_of(8);
    program.resize(table, 0);
    program.extend_from_slice(&headers);
    put(&mut program, TABLE, 8, table);
    put(&mut program, COUNT, 2, headers.len() / HEADER);
    Some(program)
}

/// What the section `name` of `program` holds.
pub(super) fn section(program: &File, name: &str) -> Option<Vec<u8>> {
    let size = usize::try_from(program.metadata().ok()?.len()).ok()?;
    let read = |at: usize, length: usize| {
        let mut bytes = (length <= size).then(|| vec![0; length])?;
        program.read_exact_at(&mut bytes, at as u64).ok().map(|()| bytes)
    };
    let Sections { headers, names, .. } = Sections::of(&read)?;
    let name_of = |header: &[u8]| names.get(number(header, NAME, 4)..)?.split(|&byte| byte == 0).next();
    contents(headers.chunks_exact(HEADER).rfind(|header| name_of(header) == Some(name.as_bytes()))?, &read)
}

/// What the section with this `header` holds.
fn contents(header: &[u8], read: Source) -> Option<Vec<u8>> {
    read(number(header, OFFSET, 8), number(header, SIZE, 8))
}

/// The field of `length` bytes that is `at` this place in a header.
fn number(header: &[u8], at: usize, length: usize) -> usize {
    header[at..at + length].iter().rev().fold(0, |high, &byte| high << 8 | usize::from(byte))
}

/// Sets such a field.
fn put(header: &mut [u8], at: usize, length: usize, value: usize) {
    header[at..at + length].copy_from_slice(&(value as u64).to_le_bytes()[..length]);
}
