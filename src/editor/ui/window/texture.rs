//! A texture, and looking up its texels at any size.

use super::pixel;
use eframe::egui::{ColorImage, TextureFilter, TextureOptions, TextureWrapMode};
use std::cell::OnceCell;

/// An image that egui draws with.
pub struct Texture {
    whole: Level,
    options: TextureOptions,
    /// Differs after every change, and from that of any other texture.
    pub version: u64,
}

/// A texture at one size: a level of its mipmap.
struct Level {
    size: [usize; 2],
    texels: Vec<u32>,
    /// The same at half the size, once that has been needed.
    half: OnceCell<Box<Level>>,
}

/// How a texture is read for one shape.
#[derive(Clone, Copy)]
pub struct Sampler<'t> {
    level: &'t Level,
    is_smooth: bool,
    wrap: TextureWrapMode,
}

/// Two columns or rows of texels, and the second's share of 256.
#[derive(Clone, Copy)]
pub struct Tap(usize, usize, u32);

impl Texture {
    /// One that shows `image`.
    pub fn new(image: &ColorImage, options: TextureOptions, version: u64) -> Texture {
        let texels = image.pixels().iter().map(|&color| pixel::of(color)).collect();
        Texture { whole: Level { size: image.resolution(), texels, half: OnceCell::new() }, options, version }
    }

    /// Puts `patch` in it, with its top left at a column and row.
    pub fn patch(&mut self, patch: &ColorImage, [left, top]: [usize; 2], version: u64) {
        let Level { size, texels, half } = &mut self.whole;
        for (to, from) in texels.chunks_mut(size[0].max(1)).skip(top).zip(patch.pixels().chunks(patch.width().max(1))) {
            to.iter_mut().skip(left).zip(from).for_each(|(to, &from)| *to = pixel::of(from));
        }
        (*half, self.version) = (OnceCell::new(), version);
    }

    /// Its columns and rows.
    pub fn size(&self) -> [usize; 2] {
        self.whole.size
    }

    /// The way to read it where so many of its texels fall on a pixel, along each axis.
    pub fn sampler(&self, mut texels: f32) -> Sampler<'_> {
        let filter = match texels {
            ..0.99 => self.options.magnification,
            1.01.. => self.options.minification,
            _ => TextureFilter::Nearest,
        };
        let (mut level, is_smooth) = (&self.whole, filter == TextureFilter::Linear);
        while is_smooth && texels >= 2.0 && level.size[0].min(level.size[1]) >= 2 {
            (level, texels) = (level.half.get_or_init(|| Box::new(level.halved())), texels / 2.0);
        }
        Sampler { level, is_smooth, wrap: self.options.wrap_mode }
    }
}

impl Level {
    /// The next smaller one.
    fn halved(&self) -> Level {
        let (width, size) = (self.size[0], self.size.map(|side| side / 2));
        let mut texels = Vec::with_capacity(size[0] * size[1]);
        for rows in self.texels.chunks_exact(2 * width) {
            for x in 0..size[0] {
                texels.push(pixel::mean(rows[2 * x], rows[2 * x + 1], rows[width + 2 * x], rows[width + 2 * x + 1]));
            }
        }
        Level { size, texels, half: OnceCell::new() }
    }
}

impl Sampler<'_> {
    /// The texels at `along`, from 0 to 1, of an `axis`.
    #[inline]
    pub fn tap(&self, axis: usize, along: f32) -> Tap {
        let side = self.level.size[axis] as i64;
        let wrapped = |index: i64| match self.wrap {
            TextureWrapMode::ClampToEdge => index.max(0).min(side - 1),
            TextureWrapMode::Repeat => index.rem_euclid(side),
            TextureWrapMode::MirroredRepeat => index.rem_euclid(2 * side).min((-1 - index).rem_euclid(2 * side)),
        } as usize;
        // In 256ths of a texel.
        let at = (along * side as f32 * 256.0) as i32 as i64;
        if self.is_smooth {
            Tap(wrapped((at - 128) >> 8), wrapped((at + 128) >> 8), ((at - 128) & 255) as u32)
        } else {
            Tap(wrapped(at >> 8), 0, 0)
        }
    }

    /// The colour where a column's and a row's taps cross.
    #[inline(always)]
    pub fn texel(&self, Tap(left, right, across): Tap, Tap(top, bottom, down): Tap) -> u32 {
        let (texels, width) = (&self.level.texels[..], self.level.size[0]);
        if across | down == 0 {
            return texels[top * width + left];
        }
        let upper = pixel::mixed(texels[top * width + left], texels[top * width + right], across);
        pixel::mixed(upper, pixel::mixed(texels[bottom * width + left], texels[bottom * width + right], across), down)
    }
}
