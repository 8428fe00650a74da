//! Splits an Aseprite file into its layers, cels and tags. No pixels are unpacked here.

use super::bytes::{Bytes, damaged};
use crate::base::{Color, Error, Result};
use crate::draw::{Image, Sheet};
use std::collections::BTreeMap;

/// The number that follows a file's length.
pub(super) const FILE_SIGNATURE: u16 = 0xa5e0;
/// The number that follows a frame's length.
pub(super) const FRAME_SIGNATURE: u16 = 0xf1fa;
/// The kind of chunk that holds a layer.
pub(super) const LAYER: u16 = 0x2004;
/// The kind of chunk that holds a cel.
pub(super) const CEL: u16 = 0x2005;
const OLD_PALETTE: u16 = 0x0004;
const OLDEST_PALETTE: u16 = 0x0011;
const TAGS: u16 = 0x2018;
const PALETTE: u16 = 0x2019;
const SLICE: u16 = 0x2022;
const TILESET: u16 = 0x2023;

/// The most layers in a file, and the most tags.
const MAX_PARTS: usize = 1024;

/// An Aseprite file.
#[derive(Default)]
pub(super) struct Document<'a> {
    /// The width and height of a frame.
    pub size: [u32; 2],
    /// 4 for RGBA, 2 for grey and 1 for indexed colour.
    pub bytes_per_pixel: usize,
    /// The colour index that is see-through, except in a background layer.
    pub transparent_index: u8,
    /// The layers, from the bottom up.
    pub layers: Vec<Layer>,
    /// The frames.
    pub frames: Vec<Frame<'a>>,
    /// The tags.
    pub tags: Vec<Tag>,
    /// The tilesets, by their number.
    pub tilesets: BTreeMap<u32, Tileset<'a>>,
    /// The pivot of the first slice that has one.
    pub pivot: Option<[f32; 2]>,
    /// Which of the opacities in the file count: 1 for layers' and 2 for groups'.
    flags: u32,
    /// The groups that the next layer may be in, outermost first.
    groups: Vec<Layer>,
}

/// A layer, with what it inherits from its groups.
#[derive(Clone, Copy)]
pub(super) struct Layer {
    /// Whether it is part of the picture.
    pub visible: bool,
    /// Whether it is the background, which has no see-through index.
    pub background: bool,
    /// Aseprite's number for how it blends.
    pub blend_mode: u16,
    /// From 0 to 255.
    pub opacity: u8,
    /// The tileset of a tilemap layer.
    pub tileset: Option<u32>,
}

/// One frame.
pub(super) struct Frame<'a> {
    /// How long it shows.
    pub ms: u32,
    /// Its cels, by layer.
    pub cels: BTreeMap<usize, Cel<'a>>,
    /// The colours of the indices.
    pub palette: [Color; 256],
}

/// What one layer has in one frame.
#[derive(Clone, Copy)]
pub(super) struct Cel<'a> {
    /// Its top left corner.
    pub at: [i16; 2],
    /// From 0 to 255.
    pub opacity: u8,
    /// How many layers up it is moved in this frame.
    pub z_index: i16,
    /// 0 for plain pixels, 1 for a link to another frame, 2 for packed pixels and 3 for tiles.
    pub kind: u16,
    /// The rest of its chunk.
    pub content: Bytes<'a>,
}

/// A named run of frames.
pub(super) struct Tag {
    /// Its name.
    pub name: String,
    /// Its first and last frames.
    pub frames: [u32; 2],
    /// 0 forward, 1 reverse, 2 ping-pong and 3 ping-pong from the end.
    pub direction: u8,
}

/// Tiles, one below another.
pub(super) struct Tileset<'a> {
    /// How many there are.
    pub count: u32,
    /// The width and height of each.
    pub size: [u32; 2],
    /// Their packed pixels, unless those are in another file.
    pub pixels: Option<Bytes<'a>>,
}

impl<'a> Document<'a> {
    /// Reads the file `bytes`.
    pub fn parse(bytes: &'a [u8]) -> Result<Self> {
        if !super::has_signature(bytes) {
            return Err(Error::new("this is not an Aseprite file"));
        }
        let mut file = Bytes(bytes);
        let mut header = Bytes(file.take(128)?);
        let (frames, size, depth, flags) = (header.skip(6)?.word()?, header.size()?, header.word()?, header.dword()?);
        let (usual_ms, transparent_index) = (header.word()?, header.skip(8)?.byte()?);
        Image::check_size(size[0], size[1])?;
        Sheet::check_frame_count(frames.into())?;
        if frames == 0 || ![8, 16, 32].contains(&depth) {
            return Err(damaged("its header makes no sense"));
        }
        let bytes_per_pixel = usize::from(depth / 8);
        let mut document = Document { size, bytes_per_pixel, transparent_index, flags, ..Document::default() };
        for _ in 0..frames {
            document.read_frame(file.block()?, usual_ms)?;
        }
        Ok(document)
    }

    /// Reads a frame and its chunks. Those that do not change the picture are passed over.
    fn read_frame(&mut self, mut bytes: Bytes<'a>, usual_ms: u16) -> Result<()> {
        if bytes.word()? != FRAME_SIGNATURE {
            return Err(damaged("a frame is not where it should be"));
        }
        let (old_count, ms, count) = (bytes.word()?, bytes.word()?, bytes.skip(2)?.dword()?);
        let palette = self.frames.last().map_or([Color::TRANSPARENT; 256], |frame| frame.palette);
        let mut frame = Frame { ms: if ms == 0 { usual_ms } else { ms }.into(), cels: BTreeMap::new(), palette };
        let mut has_new_palette = false;
        for _ in 0..if count == 0 { old_count.into() } else { count } {
            let mut chunk = bytes.block()?;
            match chunk.word()? {
                LAYER => self.read_layer(chunk)?,
                CEL => {
                    let (layer, at, opacity) = (chunk.word()?, [chunk.short()?, chunk.short()?], chunk.byte()?);
                    let (kind, z_index, content) = (chunk.word()?, chunk.short()?, *chunk.skip(5)?);
                    frame.cels.insert(layer.into(), Cel { at, opacity, z_index, kind, content });
                }
                PALETTE => {
                    has_new_palette = true;
                    read_palette(chunk, &mut frame.palette)?;
                }
                OLD_PALETTE if !has_new_palette => read_old_palette(chunk, 255, &mut frame.palette)?,
                OLDEST_PALETTE if !has_new_palette => read_old_palette(chunk, 63, &mut frame.palette)?,
                TAGS => self.read_tags(chunk)?,
                SLICE if self.pivot.is_none() => self.pivot = read_pivot(chunk)?,
                TILESET => self.read_tileset(chunk)?,
                _ => {}
            }
            if self.layers.len().max(self.tags.len()).max(self.tilesets.len()).max(frame.cels.len()) > MAX_PARTS {
                return Err(Error::new(format!("a sprite can have at most {MAX_PARTS} layers and {MAX_PARTS} tags")));
            }
        }
        self.frames.push(frame);
        Ok(())
    }

    fn read_layer(&mut self, mut chunk: Bytes<'a>) -> Result<()> {
        const VISIBLE: u16 = 1;
        const BACKGROUND: u16 = 8;
        const REFERENCE: u16 = 64;
        let (flags, kind, depth) = (chunk.word()?, chunk.word()?, chunk.word()?);
        let (blend_mode, opacity) = (chunk.skip(4)?.word()?, chunk.byte()?);
        chunk.skip(3)?.string()?;
        let is_group = kind == 1;
        let opacity = if self.flags & if is_group { 2 } else { 1 } == 0 { 255 } else { opacity };
        self.groups.truncate(depth.into());
        let (shown, share) = self.groups.last().map_or((true, 255), |group| (group.visible, group.opacity));
        let layer = Layer {
            visible: shown && flags & (VISIBLE | REFERENCE) == VISIBLE,
            background: flags & BACKGROUND != 0,
            blend_mode,
            opacity: (u32::from(opacity) * u32::from(share) / 255) as u8,
            tileset: (kind == 2).then(|| chunk.dword()).transpose()?,
        };
        self.layers.push(layer);
        self.groups.extend(is_group.then_some(layer));
        Ok(())
    }

    fn read_tags(&mut self, mut chunk: Bytes<'a>) -> Result<()> {
        let count = chunk.word()?;
        chunk.skip(8)?;
        for _ in 0..count {
            self.tags.push(Tag { frames: chunk.size()?, direction: chunk.byte()?, name: chunk.skip(12)?.string()? });
        }
        Ok(())
    }

    fn read_tileset(&mut self, mut chunk: Bytes<'a>) -> Result<()> {
        let (id, flags, count, size) = (chunk.dword()?, chunk.dword()?, chunk.dword()?, chunk.size()?);
        chunk.skip(16)?.string()?;
        chunk.skip(if flags & 1 == 0 { 0 } else { 8 })?;
        let pixels = (flags & 2 != 0).then(|| chunk.skip(4).copied()).transpose()?;
        self.tilesets.insert(id, Tileset { count, size, pixels });
        Ok(())
    }
}

/// Changes `palette` as a palette chunk says.
fn read_palette(mut chunk: Bytes<'_>, palette: &mut [Color; 256]) -> Result<()> {
    let (first, last) = (chunk.skip(4)?.dword()?, chunk.dword()?);
    chunk.skip(8)?;
    for index in first..=last.min(255) {
        let (named, [r, g, b, a]) = (chunk.word()? & 1 != 0, chunk.array()?);
        palette[index as usize] = Color::rgba(r, g, b, a);
        if named {
            chunk.string()?;
        }
    }
    Ok(())
}

/// Changes `palette` as an older kind of chunk says, whose channels run from 0 to `full`.
fn read_old_palette(mut chunk: Bytes<'_>, full: u32, palette: &mut [Color; 256]) -> Result<()> {
    let mut index = 0;
    for _ in 0..chunk.word()? {
        index += usize::from(chunk.byte()?);
        // A count of 0 means 256.
        for _ in 0..=chunk.byte()?.wrapping_sub(1) {
            let [r, g, b] = chunk.array()?.map(|channel| (u32::from(channel) * 255 / full) as u8);
            *palette.get_mut(index).ok_or_else(|| damaged("its palette is too long"))? = Color::rgb(r, g, b);
            index += 1;
        }
    }
    Ok(())
}

/// Where a slice's pivot is in the frame, if it has one.
fn read_pivot(mut chunk: Bytes<'_>) -> Result<Option<[f32; 2]>> {
    let (keys, flags) = (chunk.dword()?, chunk.dword()?);
    if keys == 0 || flags & 2 == 0 {
        return Ok(None);
    }
    chunk.skip(4)?.string()?;
    let corner = [chunk.skip(4)?.dword()?, chunk.dword()?];
    chunk.skip(if flags & 1 == 0 { 8 } else { 24 })?;
    let pivot = [chunk.dword()?, chunk.dword()?];
    Ok(Some([0, 1].map(|i| corner[i].wrapping_add(pivot[i]) as i32 as f32)))
}
