//! Fonts: how wide each letter is, and its picture.

use super::built_in;
use super::letter_sheet::LetterSheet;
use crate::base::Color;
use crate::base::quick_map::QuickMap;
use crate::draw::atlas::Atlas;
use crate::draw::library::Library;
use crate::draw::{Image, Picture};
use std::cell::RefCell;
use std::sync::Arc;

/// The largest size, in device pixels, that a letter's outline is painted at. Past it, it is stretched.
const MAX_PAINTED_SIZE: f64 = 256.0;
/// How many texels of letters may pile up, as when text grows smoothly, before they are all dropped.
const MAX_TEXELS: u64 = 12_000_000;
/// The size of a theme's font that is no pixel font and names no size.
const SMOOTH_SIZE: f32 = 12.0;

/// A font as a theme names it: a file or, with a `cell`, a picture of letters.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct FontChoice {
    pub name: String,
    pub size: Option<f32>,
    pub space: Option<f32>,
    pub cell: Option<[u32; 2]>,
    pub letters: String,
    pub monospace: bool,
}

/// Where a font's letters come from.
enum Shapes {
    /// A TrueType or OpenType file. If it is a pixel font, this is the size at which its pixels are whole.
    Outlines(fontdue::Font, Option<f32>),
    Sheet(LetterSheet),
}

/// A game's font at one size.
#[derive(Clone)]
pub(in crate::draw) struct Font {
    /// Its shapes, with a number above 0 that no other font has.
    file: Arc<(u32, Shapes)>,
    /// The em of an outline font, or the height of a sheet's cell, in view pixels.
    pub(super) size: f32,
    /// The size at which its letters are painted and then enlarged, as a sprite is. Without one they are smooth.
    grid: Option<f32>,
    /// The width of a space, where that is not the font's own.
    space: Option<f32>,
}

impl Font {
    /// The font called `name` at `size`, just as its file has it. What is wrong with the file is reported once.
    pub(super) fn named(name: &str, size: f32, library: &Library) -> Option<Font> {
        let file = library.fonts.file(name, library, || {
            let font = library.source.font(name)?;
            let grid = pixel_grid(&font);
            Ok(Shapes::Outlines(font, grid))
        })?;
        Some(Font { file, size, grid: None, space: None })
    }

    /// The font that a theme has chosen, with a size and a space that suit it where the theme gives none.
    pub fn chosen(choice: &FontChoice, library: &Library) -> Option<Font> {
        let file = match choice.cell {
            None => Font::named(&choice.name, 0.0, library)?.file,
            Some([width, height]) => {
                let key = format!("\0{} {width} {height} {} {}", choice.name, choice.monospace, choice.letters);
                let cut = || LetterSheet::new(library.source.sprite_picture(&choice.name)?, choice).map(Shapes::Sheet);
                library.fonts.file(&key, library, cut)?
            }
        };
        let own = match &file.1 {
            Shapes::Outlines(_, grid) => *grid,
            Shapes::Sheet(sheet) => Some(sheet.height()),
        };
        let size = choice.size.or(own).unwrap_or(SMOOTH_SIZE);
        let grid = own.filter(|own| choice.cell.is_some() || (size / own).fract() == 0.0);
        let font = Font { file, size, grid, space: None };
        // Many pixel fonts have a space of one pixel, which runs words together.
        let least = if grid.is_some() { (font.capital_height() / 2.0).round() } else { 0.0 };
        Some(Font { space: choice.space.or(Some(font.advance(' ').max(least))), ..font })
    }

    /// Whether it has `letter`.
    pub(super) fn has(&self, letter: char) -> bool {
        match &self.file.1 {
            _ if letter == ' ' && self.space.is_some() => true,
            Shapes::Outlines(font, _) => font.has_glyph(letter),
            Shapes::Sheet(sheet) => sheet.width(letter).is_some(),
        }
    }

    /// How far `letter` moves the pen.
    pub(super) fn advance(&self, letter: char) -> f32 {
        match (&self.file.1, self.grid, self.space.filter(|_| letter == ' ')) {
            (_, _, Some(space)) => space,
            (Shapes::Outlines(font, _), None, _) => font.metrics(letter, self.size).advance_width,
            (Shapes::Outlines(font, _), Some(grid), _) => {
                font.metrics(letter, grid).advance_width.round() * self.pixel()
            }
            (Shapes::Sheet(sheet), ..) => sheet.width(letter).unwrap_or(0.0) * self.pixel(),
        }
    }

    /// How much further apart than usual `letter` and the one `before` it stand.
    pub(super) fn kerning(&self, before: char, letter: char) -> f32 {
        let Shapes::Outlines(font, _) = &self.file.1 else { return 0.0 };
        let kerning = font.horizontal_kern(before, letter, self.size).unwrap_or(0.0);
        if self.grid.is_some() { kerning.round() } else { kerning }
    }

    /// The size of one of its pixels, or of what would be one.
    pub(super) fn pixel(&self) -> f32 {
        self.size / self.grid.unwrap_or(16.0)
    }

    /// The height of a capital letter.
    fn capital_height(&self) -> f32 {
        match &self.file.1 {
            Shapes::Outlines(font, _) if font.has_glyph('H') => font.metrics('H', self.size).bounds.height.round(),
            Shapes::Outlines(..) => (self.size * 0.75).round(),
            Shapes::Sheet(sheet) => sheet.capital_height() * self.pixel(),
        }
    }

    /// The distance from the top of a line to the baseline, and to the next line, as the file gives them.
    pub(super) fn own_line(&self) -> (f32, f32) {
        let metrics = match &self.file.1 {
            Shapes::Outlines(font, _) => font.horizontal_line_metrics(self.size),
            Shapes::Sheet(_) => None,
        };
        metrics.map_or((self.size, self.size * 1.25), |metrics| (metrics.ascent, metrics.new_line_size))
    }

    /// The same for a theme. Its letters lie in a line as the built-in ones do, so a layout suits both.
    pub(super) fn line(&self) -> (f32, f32) {
        let capital = self.capital_height().clamp(0.0, 2.0 * self.size);
        let needed = if self.grid.is_some() { capital * 1.5 } else { self.size * 1.15 };
        let height = needed.round().max(built_in::CELL[1] as f32);
        (((height * 5.0 / 6.0 + capital) / 2.0).round(), height)
    }
}

/// The smallest size at which the outlines of `font` follow the edges of pixels, if there is one.
fn pixel_grid(font: &fontdue::Font) -> Option<f32> {
    let samples = "HAgs2&あ中".chars().map(|letter| font.lookup_glyph_index(letter)).filter(|&glyph| glyph > 0);
    samples.clone().next()?;
    let is_sharp = |glyph: u16, size: f32| {
        let fontdue::OutlineBounds { xmin, ymin, width, height } = font.metrics_indexed(glyph, size).bounds;
        [xmin, ymin, width, height].iter().all(|edge| (edge - edge.round()).abs() < 0.1 && edge.abs() < 64.0)
            && font.rasterize_indexed(glyph, size).1.iter().all(|coverage| !(48..208).contains(coverage))
    };
    (5..=32_u8).map(f32::from).find(|&size| samples.clone().all(|glyph| is_sharp(glyph, size)))
}

/// A letter's picture, and where it lies.
#[derive(Clone, Copy)]
pub(super) struct Glyph {
    /// Its picture, in white unless a sheet has it in colours.
    pub picture: Picture,
    /// From the pen to its top left corner, in texels.
    pub offset: [f64; 2],
    /// Device pixels for each texel.
    pub zoom: f64,
}

/// The fonts that have been read, and the letters that have been painted.
#[derive(Default)]
pub(in crate::draw) struct Fonts {
    #[allow(clippy::type_complexity)]
    files: RefCell<QuickMap<String, Option<Arc<(u32, Shapes)>>>>,
    /// By the font's number, size in quarters of a device pixel, and letter. A pixel font has no size.
    glyphs: QuickMap<(u32, u32, char), Option<Glyph>>,
    texels: u64,
}

impl Fonts {
    /// Whether so many letters have been painted that it is time to start afresh.
    pub fn is_overgrown(&self) -> bool {
        self.texels > MAX_TEXELS
    }

    /// The shapes that `key` stands for, which are `read` only once.
    fn file(
        &self,
        key: &str,
        library: &Library,
        read: impl FnOnce() -> crate::base::Result<Shapes>,
    ) -> Option<Arc<(u32, Shapes)>> {
        let mut files = self.files.borrow_mut();
        if let Some(known) = files.get(key) {
            return known.clone();
        }
        let shapes = read().inspect_err(|error| library.warnings.borrow_mut().report(error)).ok();
        let file = shapes.map(|shapes| Arc::new((files.len() as u32 + 1, shapes)));
        files.insert(key.to_owned(), file.clone());
        file
    }

    /// The picture of `letter` in `font`, when a pixel of that is `scale` device pixels.
    pub(super) fn glyph(&mut self, font: &Font, letter: char, scale: f64, atlas: &mut Atlas) -> Option<Glyph> {
        let size = f64::from(font.size) * scale;
        // Smooth outlines are painted at the size that they have on the device, so they are always sharp.
        let (quarters, zoom) = match font.grid {
            Some(grid) => (0, size / f64::from(grid)),
            None => ((size.clamp(1.0, MAX_PAINTED_SIZE) * 4.0 + 0.5) as u32, (size / MAX_PAINTED_SIZE).max(1.0)),
        };
        let painted = || match &font.file.1 {
            Shapes::Outlines(outlines, _) => {
                paint(outlines, letter, font.grid.unwrap_or(quarters as f32 / 4.0), font.grid.is_some())
            }
            Shapes::Sheet(sheet) => sheet.picture(letter),
        };
        Some(Glyph { zoom, ..self.packed((font.file.0, quarters, letter), atlas, &painted)? })
    }

    /// The picture of `letter` in the built-in font.
    pub(super) fn built_in_glyph(&mut self, letter: char, atlas: &mut Atlas) -> Option<Glyph> {
        self.packed((0, 0, letter), atlas, &|| Some((built_in::picture(letter), [0.0; 2])))
    }

    /// The glyph of `key`, which is `painted` the first time.
    fn packed(
        &mut self,
        key: (u32, u32, char),
        atlas: &mut Atlas,
        painted: &dyn Fn() -> Option<(Image, [f64; 2])>,
    ) -> Option<Glyph> {
        *self.glyphs.entry(key).or_insert_with(|| {
            let (image, offset) = painted()?;
            self.texels += u64::from(image.width() * image.height());
            Some(Glyph { picture: atlas.add(&image, image.whole()).ok()?, offset, zoom: 1.0 })
        })
    }
}

/// Paints the outline of `letter`, with no grey if it is `crisp`, and says where its top left corner is from the pen.
fn paint(font: &fontdue::Font, letter: char, size: f32, crisp: bool) -> Option<(Image, [f64; 2])> {
    let metrics = font.metrics(letter, size);
    let sides = 1..=8 * MAX_PAINTED_SIZE as usize;
    if !sides.contains(&metrics.width) || !sides.contains(&metrics.height) {
        return None;
    }
    let white = |coverage: u8| Color::rgba(255, 255, 255, if crisp { coverage / 128 * 255 } else { coverage });
    let pixels = font.rasterize(letter, size).1.into_iter().map(white);
    let offset = [f64::from(metrics.xmin), -f64::from(metrics.ymin) - metrics.height as f64];
    Some((Image::from_pixels(metrics.width as u32, metrics.height as u32, pixels), offset))
}
