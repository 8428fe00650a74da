//! How a file's text is stored, so that it can be written back in the same way.

use crate::base::Result;
use crate::formats::assets::files::decode_text;

/// The byte order mark.
const MARK: char = '\u{feff}';

/// What a file's bytes have besides their text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Encoding {
    /// For UTF-16, whether the high byte comes first.
    wide: Option<bool>,
    marked: bool,
    /// Whether its lines end in a carriage return alone.
    returns: bool,
}

impl Encoding {
    /// The text in `bytes`, with its own line endings where TOML allows them, and how it was stored.
    pub fn decode(bytes: &[u8]) -> Result<(String, Encoding)> {
        // This has the messages for what is not text, but forgets the line endings.
        decode_text(bytes)?;
        let wide = match bytes {
            [0xff, 0xfe, ..] | [1..=255, 0, ..] => Some(false),
            [0xfe, 0xff, ..] | [0, 1..=255, ..] => Some(true),
            _ => None,
        };
        let text = match wide {
            Some(high_first) => {
                let unit = if high_first { u16::from_be_bytes } else { u16::from_le_bytes };
                String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
            }
            None => String::from_utf8_lossy(bytes).into_owned(),
        };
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
