//! Aseprite files as sprite sheets, with their tags as animations.

mod bytes;
mod cels;
mod document;
mod flatten;
#[cfg(test)]
mod tests;

use crate::base::{Error, Result, Vec2};
use crate::draw::{Animation, Cut, Image, Sheet};
use cels::Unpacker;
use document::{Document, FILE_SIGNATURE, Tag};
use flatten::flatten;

/// Whether `bytes` start as an Aseprite file does.
pub(super) fn has_signature(bytes: &[u8]) -> bool {
    bytes.get(4..6) == Some(&FILE_SIGNATURE.to_le_bytes())
}

/// The first frame of the file `bytes`.
pub(super) fn first_frame(bytes: &[u8]) -> Result<Image> {
    let document = Document::parse(bytes)?;
    flatten(document.size, &Unpacker::new(&document).plates(&document.frames[0])?)
}

/// Every frame and tag of the file `bytes`. With no tags, its one animation is all of its frames.
pub(super) fn sheet(bytes: &[u8]) -> Result<Sheet> {
    let document = Document::parse(bytes)?;
    let count = document.frames.len() as u32;
    check_pixels(u64::from(document.size[0] * document.size[1]) * u64::from(count))?;
    let mut unpacker = Unpacker::new(&document);
    let images = document.frames.iter().map(|frame| flatten(document.size, &unpacker.plates(frame)?));
    let whole = Cut::centred(0, [0, 0, document.size[0], document.size[1]]);
    let origin = document.pivot.map_or(whole.origin, |[x, y]| Vec2::new(x, y));
    let frames = (0..count as usize).map(|image| Cut { image, origin, ..whole }).collect();
    let mut sheet = Sheet { images: images.collect::<Result<_>>()?, frames, ..Sheet::default() };
    let whole = [Tag { name: String::new(), frames: [0, count - 1], direction: 0 }];
    for tag in if document.tags.is_empty() { &whole[..] } else { &document.tags } {
        let frames = play(tag.frames, tag.direction.into(), count);
        let frames = frames.ok_or_else(|| bytes::damaged(&format!("the tag {:?} makes no sense", tag.name)))?;
        let steps = frames.into_iter().map(|frame| (frame, document.frames[frame as usize].ms));
        sheet.animations.push(Animation { name: tag.name.clone(), steps: steps.collect() });
    }
    Ok(sheet)
}

/// The frames of one loop of a tag with these `ends`, in a file of `count` frames, if it makes sense.
/// The directions from 0 are forward, reverse, ping-pong and ping-pong in reverse.
pub(super) fn play(ends: [u32; 2], direction: usize, count: u32) -> Option<Vec<u32>> {
    // Aseprite itself can leave a tag that runs past the last frame.
    let [first, last] = ends.map(|frame| frame.min(count - 1));
    if first > last || direction > 3 {
        return None;
    }
    let mut frames: Vec<u32> = (first..=last).collect();
    if direction % 2 == 1 {
        frames.reverse();
    }
    if let ([_, between @ .., _], 2..) = (&frames.clone()[..], direction) {
        frames.extend(between.iter().rev());
    }
    Some(frames)
}

/// Refuses a file whose frames, or whose cels, add up to more pixels than a picture may have.
fn check_pixels(pixels: u64) -> Result<()> {
    if pixels <= Image::MAX_PIXELS {
        return Ok(());
    }
    Err(Error::new(format!("the sprite is too large: its frames and layers hold over {} pixels", Image::MAX_PIXELS)))
}
