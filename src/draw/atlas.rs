//! Packs pictures into a few shared textures.

use super::Image;
use super::raster::premultiplied;
use crate::base::{Error, Result};
use std::ops::Range;

/// The most pages there can be: a gibibyte of texels.
const MAX_PAGES: usize = 64;

/// A square texture that holds many pictures.
pub(crate) struct Page {
    texels: Vec<u32>,
    /// For each row, the revision that last wrote to it.
    written: Vec<u64>,
    revision: u64,
    shelves: Vec<Shelf>,
    /// Whether it holds the light of a frame, and so no pictures.
    is_light: bool,
}

/// A strip of a page that fills from the left.
struct Shelf {
    top: u32,
    height: u32,
    used: u32,
}

impl Page {
    /// The width and height of every page. No GPU, WebGL 2 included, has a smaller limit.
    pub const SIDE: u32 = 2048;

    fn new() -> Self {
        let side = Page::SIDE as usize;
        Page { texels: vec![0; side * side], written: vec![0; side], revision: 0, shelves: Vec::new(), is_light: false }
    }

    /// Whether it holds the light, which is written anew for each frame.
    pub fn is_light(&self) -> bool {
        self.is_light
    }

    /// Its texels row by row, as premultiplied `0xAARRGGBB`: the bytes are blue, green, red, alpha.
    #[inline]
    pub fn texels(&self) -> &[u32] {
        &self.texels
    }

    /// A number that starts at 0, when the page is blank, and grows with every change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The rows to upload to a copy made at `revision`. Empty if the copy is up to date.
    pub fn rows_changed_since(&self, revision: u64) -> Range<u32> {
        if revision == self.revision {
            return 0..0;
        }
        let first = self.written.iter().position(|&written| written > revision);
        let last = self.written.iter().rposition(|&written| written > revision);
        first.zip(last).map_or(0..0, |(first, last)| first as u32..last as u32 + 1)
    }

    /// Reserves room, and returns its top left corner.
    fn reserve(&mut self, width: u32, height: u32) -> Option<[u32; 2]> {
        let top = self.shelves.last().map_or(0, |shelf| shelf.top + shelf.height);
        let room_below = top + height <= Page::SIDE;
        // A much taller shelf is wasted on this picture, so it is the last resort.
        let tallest = if room_below { height + height / 2 + 4 } else { Page::SIDE };
        let fits = |shelf: &&mut Shelf| (height..=tallest).contains(&shelf.height) && shelf.used + width <= Page::SIDE;
        if let Some(shelf) = self.shelves.iter_mut().filter(fits).min_by_key(|shelf| shelf.height) {
            shelf.used += width;
            return Some([shelf.used - width, shelf.top]);
        }
        room_below.then(|| {
            self.shelves.push(Shelf { top, height, used: width });
            [0, top]
        })
    }

    /// Copies the rectangle `part` of `image` to the corner `to`.
    fn write(&mut self, to: [u32; 2], image: &Image, part: [u32; 4]) {
        self.revision += 1;
        for row in 0..part[3] {
            let from = &image.row(part[1] + row)[part[0] as usize..][..part[2] as usize];
            let texels = &mut self.texels[((to[1] + row) * Page::SIDE + to[0]) as usize..];
            texels.iter_mut().zip(from).for_each(|(texel, &color)| *texel = premultiplied(color));
            self.written[(to[1] + row) as usize] = self.revision;
        }
    }
}

/// A picture in the atlas. The handle is good until the next [`Canvas::begin`](super::Canvas::begin).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Picture {
    size: [u32; 2],
    /// Its pieces, as a range of [`Atlas::pieces`]. Only a picture larger than a page has several.
    pieces: [u32; 2],
}

impl Picture {
    /// Stands for a picture that could not be read, and is drawn as the placeholder.
    pub const MISSING: Picture = Picture { size: [0; 2], pieces: [0; 2] };

    /// Its width and height in pixels, which are 0 if it is missing.
    #[inline]
    pub fn size(self) -> [u32; 2] {
        self.size
    }

    /// Whether it could not be read.
    #[inline]
    pub fn is_missing(self) -> bool {
        self.size[0] == 0
    }

    /// All of it, as a source rectangle.
    #[inline]
    pub fn whole(self) -> [u32; 4] {
        [0, 0, self.size[0], self.size[1]]
    }
}

/// A part of a picture that lies on one page.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    /// Its left, top, width and height in the picture.
    pub part: [u32; 4],
    /// Its top left corner on the page.
    pub at: [u32; 2],
    /// The index of the page.
    pub page: u16,
}

/// The pages, and where each picture lies on them.
pub(super) struct Atlas {
    pages: Vec<Page>,
    pieces: Vec<Piece>,
}

impl Atlas {
    /// An atlas with one blank page.
    pub fn new() -> Self {
        Atlas { pages: vec![Page::new()], pieces: Vec::new() }
    }

    /// The pages.
    pub fn pages(&self) -> &[Page] {
        &self.pages
    }

    /// Where `picture` lies.
    #[inline]
    pub fn pieces(&self, picture: Picture) -> &[Piece] {
        self.pieces.get(picture.pieces[0] as usize..picture.pieces[1] as usize).unwrap_or_default()
    }

    /// Forgets every picture. The pages stay, so that their revisions keep growing.
    pub fn clear(&mut self) {
        self.pieces.clear();
        self.pages.iter_mut().for_each(|page| page.shelves.clear());
    }

    /// Adds the rectangle `part` of `image` as a picture, cut into pieces if it is larger than a page.
    pub fn add(&mut self, image: &Image, part: [u32; 4]) -> Result<Picture> {
        let [left, top, width, height] = part;
        let first = self.pieces.len() as u32;
        for y in (0..height).step_by(Page::SIDE as usize) {
            for x in (0..width).step_by(Page::SIDE as usize) {
                let (w, h) = (Page::SIDE.min(width - x), Page::SIDE.min(height - y));
                let (page, at) = self.reserve(w, h)?;
                self.pages[page].write(at, image, [left + x, top + y, w, h]);
                self.pieces.push(Piece { part: [x, y, w, h], at, page: page as u16 });
            }
        }
        Ok(Picture { size: [width, height], pieces: [first, self.pieces.len() as u32] })
    }

    /// Has `fill` write each row of a picture of the light, from the row `top` of the page that is kept for that.
    /// It gives the index of that page, if there is room.
    pub fn write_light(&mut self, top: u32, size: [u32; 2], fill: impl Fn(usize, &mut [u32])) -> Option<u16> {
        (size[0] <= Page::SIDE && top + size[1] <= Page::SIDE).then_some(())?;
        let index = self.pages.iter().position(Page::is_light).unwrap_or_else(|| {
            self.pages.push(Page { is_light: true, ..Page::new() });
            self.pages.len() - 1
        });
        let page = &mut self.pages[index];
        page.revision += 1;
        for y in 0..size[1] {
            fill(y as usize, &mut page.texels[((top + y) * Page::SIDE) as usize..][..size[0] as usize]);
            page.written[(top + y) as usize] = page.revision;
        }
        Some(index as u16)
    }

    /// Finds room on the first page that has some, or on a new one.
    fn reserve(&mut self, width: u32, height: u32) -> Result<(usize, [u32; 2])> {
        for index in 0..MAX_PAGES {
            if index == self.pages.len() {
                self.pages.push(Page::new());
            }
            let page = &mut self.pages[index];
            if let Some(at) = (!page.is_light).then(|| page.reserve(width, height)).flatten() {
                return Ok((index, at));
            }
        }
        Err(Error::new(format!("there is no room for it: the game's pictures fill all {MAX_PAGES} texture pages")))
    }
}
