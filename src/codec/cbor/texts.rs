//! Changing the texts within a value. It works on the bytes, so all else is kept bit for bit.

use super::{encode, take_header};
use ciborium_ll::Header;

/// Gives what is to stand for a text, if anything is. It is told the name of the field that the text is in, the text,
/// and whether that is a key there.
pub(crate) type Reword<'a> = &'a dyn Fn(&str, &str, bool) -> Option<String>;

/// `bytes`, which our own encoder wrote, with other texts. It is `None` if none changes.
pub(crate) fn reword(bytes: &[u8], change: Reword) -> Option<Vec<u8>> {
    let mut copy = Vec::new();
    copy_item(&mut &*bytes, &mut copy, ("", false), change)?;
    (copy != bytes).then_some(copy)
}

/// Takes an item of `field` from the front of `bytes` to `copy`. Gives its header, and the text if it is one.
fn copy_item<'a>(
    bytes: &mut &'a [u8],
    copy: &mut Vec<u8>,
    (field, is_key): (&str, bool),
    change: Reword,
) -> Option<(Header, &'a str)> {
    let (whole, mut text) = (*bytes, "");
    let header = take_header(bytes)?;
    let count = match header {
        Header::Bytes(length) | Header::Text(length) => {
            text = str::from_utf8(bytes.split_off(..length?)?).unwrap_or("");
            Some(0)
        }
        Header::Tag(_) => Some(1),
        Header::Array(count) => count,
        Header::Map(count) => count.map(|count| 2 * count),
        _ => Some(0),
    };
    match matches!(header, Header::Text(_)).then(|| change(field, text, is_key)).flatten() {
        Some(new) => copy.extend(encode(&new).ok()?),
        None => copy.extend(&whole[..whole.len() - bytes.len()]),
    }
    let (is_map, mut key) = (matches!(header, Header::Map(_)), field);
    for index in 0..count.unwrap_or(usize::MAX) {
        let is_key = is_map && index % 2 == 0;
        match copy_item(bytes, copy, (if is_key { field } else { key }, is_key), change)? {
            (Header::Break, _) => break,
            (_, name) if is_key => key = name,
            _ => {}
        }
    }
    Some((header, text))
}
