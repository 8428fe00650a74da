//! Putting a module's functions in an order that compresses well.
//!
//! Gzip finds a repeat only within 32 KiB. Generic code leaves many functions that are nearly the same, but
//! wasm-bindgen sorts them by size, which scatters them. Moving them changes nothing but their indices.

mod likeness;
mod reader;
#[cfg(test)]
mod tests;

use reader::{Reader, Reference};

/// How every module begins.
const HEADER: &[u8] = b"\0asm\x01\0\0\0";

/// The ids of sections.
const CUSTOM: u8 = 0;
const TYPES: u8 = 1;
const IMPORTS: u8 = 2;
const SIGNATURES: u8 = 3;
const TABLES: u8 = 4;
const MEMORIES: u8 = 5;
const GLOBALS: u8 = 6;
const EXPORTS: u8 = 7;
const START: u8 = 8;
const ELEMENTS: u8 = 9;
const CODE: u8 = 10;
const DATA: u8 = 11;
const DATA_COUNT: u8 = 12;

/// `module` with like functions side by side, unless it holds something that is not known here.
pub(super) fn reordered(module: &[u8]) -> Option<Vec<u8>> {
    let mut reader = Reader::new(module.strip_prefix(HEADER)?);
    let mut sections = Vec::new();
    while !reader.is_done() {
        sections.push((reader.byte()?, reader.sized()?));
    }
    let section = |wanted| Reader::new(sections.iter().find(|(id, _)| *id == wanted).map_or(&[0], |(_, bytes)| bytes));
    let imported = section(IMPORTS).list(import)?.len();
    let signatures = section(SIGNATURES).list(Reader::number)?;
    let bodies = section(CODE).list(Reader::sized).filter(|bodies| bodies.len() == signatures.len())?;

    let order = likeness::order(&bodies);
    let mut indices = Vec::from_iter(0..imported + bodies.len());
    order.iter().enumerate().for_each(|(new, old)| indices[imported + old] = imported + new);

    let mut module = HEADER.to_vec();
    for &(id, bytes) in &sections {
        let mut contents = Vec::new();
        match id {
            SIGNATURES => {
                put_number(&mut contents, order.len());
                order.iter().for_each(|&old| put_number(&mut contents, signatures[old]));
            }
            CODE => {
                put_number(&mut contents, order.len());
                for &old in &order {
                    put_sized(&mut contents, &renumbered(bodies[old], Reader::body, &indices)?);
                }
            }
            _ => contents = renumbered(bytes, |reader| other_section(id, reader), &indices)?,
        }
        module.push(id);
        put_sized(&mut module, &contents);
    }
    Some(module)
}

/// `bytes`, with the new `indices` of the functions that `read` finds there.
fn renumbered<'a>(
    bytes: &'a [u8],
    read: impl FnOnce(&mut Reader<'a>) -> Option<()>,
    indices: &[usize],
) -> Option<Vec<u8>> {
    let (mut reader, mut copy, mut copied) = (Reader::new(bytes), Vec::new(), 0);
    read(&mut reader)?;
    for Reference { at, function } in reader.references {
        copy.extend_from_slice(&bytes[copied..at.start]);
        put_number(&mut copy, *indices.get(function)?);
        copied = at.end;
    }
    copy.extend_from_slice(&bytes[copied..]);
    Some(copy)
}

/// Notes the references of a section that keeps its order.
fn other_section(id: u8, reader: &mut Reader) -> Option<()> {
    let item = match id {
        TYPES | IMPORTS | MEMORIES | DATA | DATA_COUNT => return Some(()),
        // Any other, such as that of names, may refer to functions.
        CUSTOM => return matches!(reader.sized()?, b"producers" | b"target_features").then_some(()),
        START => return reader.function(),
        TABLES => table,
        GLOBALS => global,
        EXPORTS => export,
        ELEMENTS => elements,
        _ => return None,
    };
    reader.list(item).map(drop)
}

/// Passes an import, which must be a function.
fn import(reader: &mut Reader) -> Option<()> {
    let (_module, _name, kind) = (reader.sized()?, reader.sized()?, reader.byte()?);
    reader.numbers(1).filter(|()| kind == 0)
}

/// Passes a table of `funcref` or `externref` that starts empty.
fn table(reader: &mut Reader) -> Option<()> {
    reader.byte().filter(|kind| matches!(kind, 0x70 | 0x6f))?;
    let has_maximum = reader.byte()? & 1;
    reader.numbers(1 + usize::from(has_maximum))
}

/// Passes a global variable.
fn global(reader: &mut Reader) -> Option<()> {
    let (_type, _is_mutable) = (reader.value_type()?, reader.byte()?);
    reader.expression()
}

/// Passes an export.
fn export(reader: &mut Reader) -> Option<()> {
    let (_name, kind) = (reader.sized()?, reader.byte()?);
    if kind == 0 { reader.function() } else { reader.numbers(1) }
}

/// Passes a segment of a table's elements.
fn elements(reader: &mut Reader) -> Option<()> {
    let flags = reader.number().filter(|&flags| flags < 8)?;
    let (is_active, names_table, has_expressions) = (flags & 1 == 0, flags & 3 == 2, flags & 4 != 0);
    reader.numbers(usize::from(names_table))?;
    if is_active {
        reader.expression()?;
    }
    if names_table || !is_active {
        reader.value_type()?;
    }
    reader.list(if has_expressions { Reader::expression } else { Reader::function }).map(drop)
}

/// Writes `number` in LEB128.
fn put_number(bytes: &mut Vec<u8>, mut number: usize) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

/// Writes `contents` after their length.
fn put_sized(bytes: &mut Vec<u8>, contents: &[u8]) {
    put_number(bytes, contents.len());
    bytes.extend_from_slice(contents);
}
