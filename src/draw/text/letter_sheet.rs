//! A bitmap font: a picture with a letter in each cell of a grid.

use super::FontChoice;
use crate::base::{Color, Error, Result};
use crate::draw::Image;

/// The letters of such a picture.
pub(super) struct LetterSheet {
    image: Image,
    cell: [u32; 2],
    /// Each letter that is not blank, with the left, top and width of its columns in the picture.
    letters: Vec<(char, [u32; 3])>,
    /// The free columns after each letter.
    gap: u32,
    /// The first row of a capital letter in its cell, and the row under it.
    capital: [u32; 2],
}

impl LetterSheet {
    /// Cuts up `image` as `choice` says.
    pub fn new(image: Image, choice: &FontChoice) -> Result<Self> {
        let (image, cell @ [width, height]) = (in_white(image), choice.cell.unwrap_or([1, 1]));
        let (columns, rows) = (image.width() / width, image.height() / height);
        let named = choice.letters.chars().filter(|letter| !letter.is_control());
        let count = named.clone().count();
        if count.max(1) > (columns * rows) as usize {
            let cells = format!("{} cells of {width} x {height}", columns * rows);
            return Err(Error::new(format!("the font {:?} has {cells}, too few for its letters", choice.name)));
        }
        // With no letters named, they are those of Latin-1, from the space on.
        let usual = (' '..='ÿ').take(if count == 0 { (columns * rows) as usize } else { 0 });
        let (mut letters, mut capital) = (Vec::new(), [0, height]);
        for (letter, index) in named.chain(usual).zip(0..) {
            let (left, top) = (index % columns * width, index / columns * height);
            let is_inked = |x: u32, y: u32| image.pixel(left + x, top + y).a > 0;
            let Some([first, end]) = span(width, &|x| (0..height).any(|y| is_inked(x, y))) else { continue };
            if letters.is_empty() || letter == 'H' {
                capital = span(height, &|y| (0..width).any(|x| is_inked(x, y))).unwrap_or(capital);
            }
            letters
                .push((letter, if choice.monospace { [left, top, width] } else { [left + first, top, end - first] }));
        }
        Ok(LetterSheet { image, cell, letters, gap: u32::from(!choice.monospace), capital })
    }

    /// The height of a cell.
    pub fn height(&self) -> f32 {
        self.cell[1] as f32
    }

    /// The height of a capital letter.
    pub fn capital_height(&self) -> f32 {
        (self.capital[1] - self.capital[0]) as f32
    }

    /// How far `letter` moves the pen, if the sheet has it.
    pub fn width(&self, letter: char) -> Option<f32> {
        let of_space = (letter == ' ' && self.gap == 0).then_some(self.cell[0]);
        self.find(letter).map(|[_, _, width]| width + self.gap).or(of_space).map(|width| width as f32)
    }

    /// The picture of `letter`, and where its top left corner is from the pen.
    pub fn picture(&self, letter: char) -> Option<(Image, [f64; 2])> {
        let ([left, top, width], height) = (self.find(letter)?, self.cell[1]);
        Some((self.image.part([left, top, width, height]), [0.0, -f64::from(self.capital[1])]))
    }

    /// Where `letter` is. A sheet of capitals alone shows those for small letters.
    fn find(&self, letter: char) -> Option<[u32; 3]> {
        let exactly = |letter: char| self.letters.iter().find(|known| known.0 == letter).map(|known| known.1);
        exactly(letter).or_else(|| exactly(letter.to_uppercase().next()?))
    }
}

/// The first of `length` rows or columns that `has_ink`, and the one after the last.
fn span(length: u32, has_ink: &dyn Fn(u32) -> bool) -> Option<[u32; 2]> {
    Some([(0..length).find(|&at| has_ink(at))?, (0..length).rfind(|&at| has_ink(at))? + 1])
}

/// `image` without its background, if that is opaque, and in white if its letters have one colour, so that
/// they take any.
fn in_white(mut image: Image) -> Image {
    let pixels = |image: &Image| Vec::from_iter((0..image.height()).flat_map(|y| image.row(y)).copied());
    if pixels(&image).iter().all(|pixel| pixel.a == 255) {
        image.erase(image.pixel(image.width() - 1, image.height() - 1));
    }
    let all = pixels(&image);
    let mut inks = all.iter().filter(|pixel| pixel.a > 0).map(|&pixel| Color { a: 255, ..pixel });
    if inks.next().is_some_and(|first| inks.any(|other| other != first)) {
        return image;
    }
    Image::from_pixels(image.width(), image.height(), all.iter().map(|pixel| Color { a: pixel.a, ..Color::WHITE }))
}
