//! Blends a frame's cels into one picture.
//!
//! The `asefile` crate has Aseprite's nineteen blend modes to the last bit, but it trusts its input
//! and knows nothing of z-indices or flipped tiles. So it is only ever given a file written here:
//! one frame, with one plain layer for each cel that has already been checked and put in order.

use super::cels::Plate;
use super::document::{CEL, FILE_SIGNATURE, FRAME_SIGNATURE, LAYER};
use crate::base::{Error, Result};
use crate::draw::Image;

/// The picture of `size` that `plates` make, from the bottom up.
pub(super) fn flatten(size: [u32; 2], plates: &[Plate]) -> Result<Image> {
    let layers = plates.iter().map(|Plate { layer, .. }| {
        chunk(LAYER, &[&words(&[1, 0, 0, 0, 0, layer.blend_mode, layer.opacity.into(), 0, 0])])
    });
    let cels = plates.iter().zip(0..).map(|(Plate { image, at, opacity, .. }, layer)| {
        let (place, size) = ([layer, at[0] as u16, at[1] as u16], [image.width() as u16, image.height() as u16]);
        chunk(CEL, &[&words(&place), &[*opacity], &[0; 9], &words(&size), &image.to_rgba()])
    });
    let file = file(size, &[(100, layers.chain(cels).collect())]);
    let sprite = ah_asefile::AsepriteFile::read(&file[..]).map_err(|error| Error::new(error.to_string()))?;
    Ok(Image::from_rgba(size[0], size[1], sprite.frame(0).image().as_raw()))
}

/// The bytes of `words`.
pub(super) fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// A part of a file: its length, `kind`, and then `parts`.
pub(super) fn chunk(kind: u16, parts: &[&[u8]]) -> Vec<u8> {
    let body = parts.concat();
    [&(body.len() as u32 + 6).to_le_bytes()[..], &kind.to_le_bytes(), &body].concat()
}

/// An RGBA file of `frames`, each with its milliseconds and its chunks.
pub(super) fn file(size: [u32; 2], frames: &[(u16, Vec<Vec<u8>>)]) -> Vec<u8> {
    let header = words(&[frames.len() as u16, size[0] as u16, size[1] as u16, 32, 1]);
    let frame = |(ms, chunks): &(u16, Vec<Vec<u8>>)| {
        chunk(FRAME_SIGNATURE, &[&words(&[chunks.len() as u16, *ms, 0, 0, 0]), &chunks.concat()])
    };
    chunk(FILE_SIGNATURE, &[&header, &[0; 112], &frames.iter().map(frame).collect::<Vec<_>>().concat()])
}
