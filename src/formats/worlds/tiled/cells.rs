//! The cells of a tile layer, in every encoding and compression.

use super::super::json::{Json, cell_number};
use super::super::limits;
use super::element::Element;
use crate::base::{Error, Result};
use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use std::borrow::Cow;
use std::io::Read;

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// The most that a zstd stream may ask to keep in memory.
const LARGEST_WINDOW: u64 = 32 << 20;

/// A rectangle of cells that is not decoded yet: a whole layer, or a chunk of an infinite one.
pub(super) struct Block<'t> {
    /// The column and row of its first cell.
    pub at: [i32; 2],
    pub size: [u32; 2],
    /// What holds its cells.
    node: Element<'t>,
    encoding: Option<&'t str>,
    compression: Option<&'t str>,
    layer: &'t str,
}

/// The blocks of `layer`. One that states no size is as large as its map, `map_size`.
pub(super) fn blocks<'t>(layer: Element<'t>, map_size: [u32; 2], infinite: bool) -> Result<Vec<Block<'t>>> {
    let name = layer.text("name").unwrap_or("");
    let data = if let Element::Xml(_) = layer { layer.child("data").unwrap_or(layer) } else { layer };
    let (encoding, compression) = (data.text("encoding"), data.text("compression"));
    let corner = |node: Element| Ok::<_, Error>([node.integer("x")?.unwrap_or(0), node.integer("y")?.unwrap_or(0)]);
    let block = |node: Element<'t>, at: [i32; 2], size: [u32; 2]| {
        let [columns, rows] = size.map(|side| side.max(1).into());
        limits::check_screen(columns, rows, [1, 1]).map_err(|error| node.place(error))?;
        Ok(Block { at, size, node, encoding, compression, layer: name })
    };
    let chunks = data.children("chunk", "chunks");
    let blank = match data {
        Element::Xml(data) => data.children().all(|child| child.text().is_some_and(|text| text.trim().is_empty())),
        Element::Json(json) => !json.get("data").exists(),
    };
    if !chunks.is_empty() || infinite && blank {
        let chunk = |chunk: Element<'t>| block(chunk, corner(chunk)?, chunk.pair(["width", "height"])?);
        return chunks.into_iter().map(chunk).collect();
    }
    let size = [layer.count("width")?.unwrap_or(map_size[0]), layer.count("height")?.unwrap_or(map_size[1])];
    Ok(vec![block(data, corner(layer)?, size)?])
}

impl Block<'_> {
    /// How many cells it has.
    pub fn len(&self) -> usize {
        self.size[0] as usize * self.size[1] as usize
    }

    /// Its cells, row by row, each a tile's global id with its flip bits.
    pub fn decode(&self) -> Result<Vec<u32>> {
        let fault = |cause: String| self.node.error(format!("the layer {:?} {cause}", self.layer));
        let (cells, [width, height]) = (self.read().map_err(fault)?, self.size);
        let needed = format!("{width} x {height} needs {}", self.len());
        match cells.len() {
            found if found < self.len() => Err(fault(format!("has too few tiles: {found}, where {needed}"))),
            found if found > self.len() => Err(fault(format!("has too many tiles: {needed}, which is its limit"))),
            _ => Ok(cells),
        }
    }

    /// Its cells, as far as one more than it should have.
    fn read(&self) -> Result<Vec<u32>, String> {
        let most = self.len() + 1;
        let text: Cow<str> = match self.node {
            Element::Json(json) => match json.get("data") {
                Json::Numbers(numbers) => return Ok(numbers.clone()),
                data => data.text().unwrap_or("").into(),
            },
            Element::Xml(data) => {
                let texts = data.children().filter(|child| child.is_text()).filter_map(|child| child.text());
                texts.fold(Cow::Borrowed(""), |all, text| all + text)
            }
        };
        match (self.encoding, self.node) {
            (Some("csv"), _) => csv(&text, most),
            (Some("base64"), _) | (None, Element::Json(_)) => {
                let packed: Cow<str> = text.split_ascii_whitespace().fold(Cow::Borrowed(""), |all, part| all + part);
                let packed = BASE64.decode(&*packed).map_err(|error| format!("is not valid base64: {error}"))?;
                let bytes = unpack(packed, self.compression, most * 4)?;
                Ok(bytes.as_chunks().0.iter().take(most).map(|&cell| u32::from_le_bytes(cell)).collect())
            }
            (None, Element::Xml(data)) => {
                let tiles = data.children().filter(|child| child.has_tag_name("tile"));
                tiles.take(most).map(|tile| tile.attribute("gid").map_or(Ok(0), gid)).collect()
            }
            (Some(other), _) => Err(format!("has the unknown encoding {other:?}")),
        }
    }
}

/// The first `most` numbers of `text`. It runs over megabytes, so it adds up plain digits as it goes.
fn csv(text: &str, most: usize) -> Result<Vec<u32>, String> {
    let (bytes, mut cells, mut start, mut number) = (text.as_bytes(), Vec::new(), 0, Some(0u32));
    for at in 0..bytes.len() + 1 {
        match bytes.get(at) {
            Some(&digit @ b'0'..=b'9') => {
                number = number.and_then(|number| number.checked_mul(10)?.checked_add(u32::from(digit - b'0')));
            }
            None | Some(b',' | b' ' | b'\t' | b'\r' | b'\n') => {
                if at > start {
                    cells.push(number.map_or_else(|| gid(&text[start..at]), Ok)?);
                }
                if cells.len() == most {
                    break;
                }
                (start, number) = (at + 1, Some(0));
            }
            Some(_) => number = None,
        }
    }
    Ok(cells)
}

fn gid(text: &str) -> Result<u32, String> {
    let number = text.parse().ok().or_else(|| cell_number(text.parse().ok()?));
    number.ok_or_else(|| format!("has {:?} where a tile's number should be", &text[..text.floor_char_boundary(20)]))
}

/// The first `most` bytes that `packed` stands for.
fn unpack(packed: Vec<u8>, compression: Option<&str>, most: usize) -> Result<Vec<u8>, String> {
    let Some(compression) = compression.filter(|_| !packed.is_empty()) else { return Ok(packed) };
    let damaged = |error: &dyn std::fmt::Display| format!("has {compression} data that cannot be unpacked: {error}");
    let stream: Box<dyn Read> = match compression {
        "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(flate2::bufread::GzDecoder::new(&packed[..])),
        "zstd" => Box::new(
            ruzstd::decoding::StreamingDecoder::new_with_max_window_size(&packed[..], LARGEST_WINDOW)
                .map_err(|error| damaged(&error))?,
        ),
        other => return Err(format!("has the unknown compression {other:?}")),
    };
    let mut bytes = Vec::new();
    stream.take(most as u64).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
    Ok(bytes)
}
