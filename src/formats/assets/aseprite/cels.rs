//! Unpacks the cels of a frame into plain pictures, in the order that they stack.

use super::bytes::{Bytes, damaged};
use super::document::{Cel, Document, Frame, Layer};
use crate::base::{Color, CompactSort, Error, Result};
use crate::draw::Image;

/// A cel, ready to blend.
pub(super) struct Plate {
    /// Its pixels.
    pub image: Image,
    /// Its top left corner in the frame.
    pub at: [i16; 2],
    /// Its own opacity.
    pub opacity: u8,
    /// How its layer blends.
    pub layer: Layer,
}

/// Unpacks one file, and counts its pixels against the limit before it does.
pub(super) struct Unpacker<'a> {
    document: &'a Document<'a>,
    pixels: u64,
}

impl<'a> Unpacker<'a> {
    /// One that has unpacked nothing yet.
    pub fn new(document: &'a Document<'a>) -> Self {
        Unpacker { document, pixels: 0 }
    }

    /// The visible cels of `frame`, from the bottom up.
    pub fn plates(&mut self, frame: &Frame<'a>) -> Result<Vec<Plate>> {
        let mut cels: Vec<_> = frame.cels.iter().collect();
        cels.compact_sort_by_key(|(layer, cel)| (**layer as i64 + i64::from(cel.z_index), cel.z_index));
        let mut plates = Vec::new();
        for (&index, cel) in cels {
            let layer = *self.document.layers.get(index).ok_or_else(|| damaged("a cel is on no layer"))?;
            if layer.visible {
                let cel = self.follow_link(index, *cel)?;
                let image = self.picture(cel, &layer, frame)?;
                plates.push(Plate { image, at: cel.at, opacity: cel.opacity, layer });
            }
        }
        Ok(plates)
    }

    /// The cel that holds what `cel` shows.
    fn follow_link(&self, layer: usize, mut cel: Cel<'a>) -> Result<Cel<'a>> {
        if cel.kind != 1 {
            return Ok(cel);
        }
        let frame = self.document.frames.get(usize::from(cel.content.word()?));
        frame.and_then(|frame| frame.cels.get(&layer).copied()).ok_or_else(|| damaged("a cel is linked to nothing"))
    }

    /// Counts `count` pictures of `size`, and returns how many pixels that is.
    fn spend(&mut self, size: [u32; 2], count: u32) -> Result<usize> {
        let pixels = (u64::from(size[0]) * u64::from(size[1])).saturating_mul(count.into());
        self.pixels = self.pixels.saturating_add(pixels);
        super::check_pixels(self.pixels).map(|()| pixels as usize)
    }

    /// The pixels of `cel`.
    fn picture(&mut self, cel: Cel<'a>, layer: &Layer, frame: &Frame<'a>) -> Result<Image> {
        let mut content = cel.content;
        let size = content.size()?;
        let length = self.spend(size, 1)? * self.document.bytes_per_pixel;
        let colors = match cel.kind {
            0 => self.colors(content.take(length)?, layer, frame),
            2 => self.colors(&content.inflate(length)?, layer, frame),
            3 => return self.tiles(size, content, layer, frame),
            _ => return Err(damaged("a cel is of an unknown kind")),
        };
        Ok(Image::from_pixels(size[0], size[1], colors))
    }

    /// The colours that `bytes` stand for.
    fn colors(&self, bytes: &[u8], layer: &Layer, frame: &Frame<'a>) -> Vec<Color> {
        let color = |pixel: &[u8]| match *pixel {
            [r, g, b, a] => Color::rgba(r, g, b, a),
            [grey, a] => Color::rgba(grey, grey, grey, a),
            [index] if index != self.document.transparent_index || layer.background => frame.palette[index as usize],
            _ => Color::TRANSPARENT,
        };
        bytes.chunks_exact(self.document.bytes_per_pixel).map(color).collect()
    }

    /// The picture of a cel that is `grid` tiles across and down.
    fn tiles(&mut self, grid: [u32; 2], mut content: Bytes<'a>, layer: &Layer, frame: &Frame<'a>) -> Result<Image> {
        let tileset = layer.tileset.and_then(|id| self.document.tilesets.get(&id));
        let tileset = tileset.ok_or_else(|| damaged("a tilemap has no tileset"))?;
        let packed = tileset.pixels.ok_or_else(|| Error::new("a tileset is in another file; embed it in this one"))?;
        let length = self.spend(tileset.size, tileset.count)? * self.document.bytes_per_pixel;
        let colors = self.colors(&packed.inflate(length)?, layer, frame);

        if content.word()? != 32 {
            return Err(damaged("a tilemap's tiles are not 32 bits each"));
        }
        let [id_mask, flip_x, flip_y, swap] = [content.dword()?, content.dword()?, content.dword()?, content.dword()?];
        let [width, height] = tileset.size;
        let size = [grid[0] * width, grid[1] * height];
        Image::check_size(size[0], size[1])?;
        let count = self.spend(size, 1)? as u32;
        let tiles = content.skip(10)?.inflate(4 * (grid[0] * grid[1]) as usize)?;
        let pixels = (0..count).map(|i| {
            let (x, y) = (i % size[0], i / size[0]);
            let tile = u32::from_le_bytes(tiles.as_chunks().0[(y / height * grid[0] + x / width) as usize]);
            let x = if tile & flip_x == 0 { x % width } else { width - 1 - x % width };
            let y = if tile & flip_y == 0 { y % height } else { height - 1 - y % height };
            let (x, y) = if tile & swap == 0 { (x, y) } else { (y, x) };
            let inside = tile & id_mask < tileset.count && x < width && y < height;
            if inside { colors[(((tile & id_mask) * height + y) * width + x) as usize] } else { Color::TRANSPARENT }
        });
        Ok(Image::from_pixels(size[0], size[1], pixels))
    }
}
