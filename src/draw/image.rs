//! Pictures in memory, and PNG files.

use crate::base::{Color, Error, Result};
use std::fmt;
use std::io::Cursor;

/// A grid of pixels, such as a screenshot.
#[derive(Clone, PartialEq, Eq)]
pub struct Image {
    width: u32,
    height: u32,
    pixels: Vec<Color>,
}

impl Image {
    /// The most pixels along one side.
    pub(crate) const MAX_SIDE: u32 = 16_384;
    /// The most pixels in all: 8,192 by 8,192.
    pub(crate) const MAX_PIXELS: u64 = 1 << 26;

    /// Refuses a size that is empty or past the limits.
    pub(crate) fn check_size(width: u32, height: u32) -> Result<()> {
        let problem = if width == 0 || height == 0 {
            "it must be at least 1 x 1".to_owned()
        } else if width.max(height) > Image::MAX_SIDE || u64::from(width) * u64::from(height) > Image::MAX_PIXELS {
            format!("the limit is {} on a side and {} in all", Image::MAX_SIDE, Image::MAX_PIXELS)
        } else {
            return Ok(());
        };
        Err(Error::new(format!("the picture is {width} x {height} pixels, but {problem}")))
    }

    /// A picture of `pixels`, row by row. Those that are lacking are transparent.
    pub(crate) fn from_pixels(width: u32, height: u32, pixels: impl IntoIterator<Item = Color>) -> Image {
        let count = width as usize * height as usize;
        let mut all = Vec::with_capacity(count);
        all.extend(pixels.into_iter().take(count));
        all.resize(count, Color::TRANSPARENT);
        Image { width, height, pixels: all }
    }

    /// A picture of red, green, blue and alpha bytes, row by row.
    pub(crate) fn from_rgba(width: u32, height: u32, bytes: &[u8]) -> Image {
        Image::from_pixels(width, height, bytes.as_chunks().0.iter().map(|&[r, g, b, a]| Color::rgba(r, g, b, a)))
    }

    /// Reads a PNG file of any colour type, up to 16,384 pixels on a side and 8,192 x 8,192 in all.
    pub fn from_png(bytes: &[u8]) -> Result<Image> {
        if !bytes.starts_with(b"\x89PNG") {
            return Err(Error::new("this is not a PNG file; export it from a paint program as PNG"));
        }
        let damaged = |error: png::DecodingError| Error::new(format!("the PNG file is damaged: {error}"));
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::normalize_to_color8());
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
        Image::check_size(width, height)?;
        let mut reader = decoder.read_info().map_err(damaged)?;
        let mut buffer = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let frame = reader.next_frame(&mut buffer).map_err(damaged)?;
        let pixels = buffer[..frame.buffer_size()].chunks_exact(frame.color_type.samples()).map(|pixel| match *pixel {
            [grey] => Color::rgb(grey, grey, grey),
            [grey, a] => Color::rgba(grey, grey, grey, a),
            [r, g, b] => Color::rgb(r, g, b),
            [r, g, b, a] => Color::rgba(r, g, b, a),
            _ => Color::TRANSPARENT,
        });
        Ok(Image::from_pixels(frame.width, frame.height, pixels))
    }

    /// The bytes of a PNG file that holds this picture.
    pub fn to_png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width, self.height);
        encoder.set_color(png::ColorType::Rgba);
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&self.to_rgba()));
        written.expect("an image is never empty, and writing to memory cannot fail");
        file
    }

    /// Its red, green, blue and alpha bytes, row by row.
    pub(crate) fn to_rgba(&self) -> Vec<u8> {
        self.pixels.iter().map(|color| [color.r, color.g, color.b, color.a]).collect::<Vec<_>>().into_flattened()
    }

    /// Its width in pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// Its height in pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The pixel `x` from the left and `y` from the top. Outside the picture it is transparent.
    pub fn pixel(&self, x: u32, y: u32) -> Color {
        if x < self.width && y < self.height { self.row(y)[x as usize] } else { Color::TRANSPARENT }
    }

    /// The opaque picture in which each pixel is the mean of `factor` by `factor` of these.
    pub(crate) fn shrunk(&self, factor: u32) -> Image {
        let (width, height) = ((self.width / factor).max(1), (self.height / factor).max(1));
        let mean = |index: u32| {
            let (left, top) = (index % width * factor, index / width * factor);
            let block = (0..factor * factor).map(|at| {
                self.pixel((left + at % factor).min(self.width - 1), (top + at / factor).min(self.height - 1))
            });
            let sums =
                block.fold([0; 3], |[r, g, b], it| [r + u32::from(it.r), g + u32::from(it.g), b + u32::from(it.b)]);
            let [r, g, b] = sums.map(|sum| (sum / (factor * factor)) as u8);
            Color::rgb(r, g, b)
        };
        Image::from_pixels(width, height, (0..width * height).map(mean))
    }

    /// All of it, as left, top, width and height.
    pub(crate) fn whole(&self) -> [u32; 4] {
        [0, 0, self.width, self.height]
    }

    /// The picture of the rectangle with this left, top, width and height.
    pub(crate) fn part(&self, [left, top, width, height]: [u32; 4]) -> Image {
        Image::from_pixels(width, height, (0..width * height).map(|at| self.pixel(left + at % width, top + at / width)))
    }

    /// The pixels of row `y`.
    pub(crate) fn row(&self, y: u32) -> &[Color] {
        &self.pixels[y as usize * self.width as usize..][..self.width as usize]
    }

    /// Makes every pixel of the colour `key` transparent.
    pub(crate) fn erase(&mut self, key: Color) {
        let keyed = |color: &&mut Color| (color.r, color.g, color.b) == (key.r, key.g, key.b);
        self.pixels.iter_mut().filter(keyed).for_each(|color| *color = Color::TRANSPARENT);
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Image({} x {})", self.width, self.height)
    }
}
