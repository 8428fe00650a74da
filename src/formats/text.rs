//! Turning a file's bytes into text, and back.

use crate::base::{Error, Result};
use std::borrow::Cow;

/// The byte order mark.
const MARK: char = '\u{feff}';

/// The text in UTF-8 or UTF-16 `bytes`, with no byte order mark and with every line ending in `\n`.
pub(crate) fn decode_text(bytes: &[u8]) -> Result<String> {
    let (text, _) = decode(bytes)?;
    Ok(text.trim_start_matches(MARK).replace("\r\n", "\n").replace('\r', "\n"))
}

/// The text in `bytes`, which a file says are in the `charset` of that name, unless they are not.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn decode_charset(bytes: &[u8], charset: &str) -> Option<String> {
    let encoding = encoding_rs::Encoding::for_label(charset.as_bytes())?;
    Some(encoding.decode_without_bom_handling_and_without_replacement(bytes)?.replace("\r\n", "\n"))
}

/// The same by the browser, which has the tables of every charset already.
#[cfg(target_arch = "wasm32")]
pub(crate) fn decode_charset(bytes: &[u8], charset: &str) -> Option<String> {
    use wasm_bindgen::prelude::{JsValue, wasm_bindgen};
    #[wasm_bindgen]
    extern "C" {
        type TextDecoder;
        #[wasm_bindgen(constructor, catch)]
        fn new(charset: &str) -> std::result::Result<TextDecoder, JsValue>;
        #[wasm_bindgen(method)]
        fn decode(this: &TextDecoder, bytes: &[u8]) -> String;
    }
    let text = TextDecoder::new(charset).ok()?.decode(bytes);
    (!text.contains(char::REPLACEMENT_CHARACTER)).then(|| text.replace("\r\n", "\n"))
}

/// The text in `bytes`, with its mark, and for UTF-16 whether the high byte comes first. In UTF-16 with no mark, half
/// of the first letter is zero. `encoding_rs` would add the tables of every charset to a web page, over 100 KB.
fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, Option<bool>)> {
    let wide = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => Some(false),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => Some(true),
        _ => None,
    };
    let (text, is_whole) = match wide {
        None => (String::from_utf8_lossy(bytes), str::from_utf8(bytes).is_ok()),
        Some(high_first) => {
            let (pairs, odd) = bytes.as_chunks();
            let unit = if high_first { u16::from_be_bytes } else { u16::from_le_bytes };
            let units = Vec::from_iter(pairs.iter().copied().map(unit));
            (String::from_utf16_lossy(&units).into(), odd.is_empty() && String::from_utf16(&units).is_ok())
        }
    };
    if is_whole {
        return Ok((text, wide));
    }
    let text = text.trim_start_matches(MARK);
    Err(Error::new("this is not UTF-8 text; save the file with the encoding UTF-8")
        .at_offset(text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(text.len())))
}

/// What a file's bytes have besides their text, so that it can be written back in the same way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Encoding {
    /// For UTF-16, whether the high byte comes first.
    wide: Option<bool>,
    marked: bool,
    /// Whether its lines end in a carriage return alone.
    returns: bool,
}

impl Encoding {
    /// The text in `bytes`, with its own line endings where TOML allows them, and how it was stored.
    pub fn decode(bytes: &[u8]) -> Result<(String, Encoding)> {
        let (text, wide) = decode(bytes)?;
        let encoding =
            Encoding { wide, marked: text.starts_with(MARK), returns: text.contains('\r') && !text.contains('\n') };
        let text = text.trim_start_matches(MARK);
        Ok((if encoding.returns { text.replace('\r', "\n") } else { text.to_owned() }, encoding))
    }

    /// The bytes that store `text`.
    pub fn encode(self, text: &str) -> Vec<u8> {
        let mut text = if self.returns { text.replace('\n', "\r") } else { text.to_owned() };
        if self.marked {
            text.insert(0, MARK);
        }
        match self.wide {
            Some(true) => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Some(false) => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            None => text.into_bytes(),
        }
    }
}
