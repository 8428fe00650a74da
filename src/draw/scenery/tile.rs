//! What one tile looks like.

use crate::base::{Color, Rect};
use serde::{Deserialize, Serialize};

/// A PNG or Aseprite file that tiles are cut from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PictureFile {
    /// From the folder of the world's file, with `/` between its parts.
    pub path: String,
    /// The colour that stands for transparency.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<Color>,
}

/// One look that cells of a layer share.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tile {
    pub art: Art,
    /// Where it is drawn, from the top left of its cell.
    pub area: Rect,
    #[serde(default, skip_serializing_if = "is_default")]
    pub flips: Flips,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tint: Color,
}

/// Where a tile's pixels come from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Art {
    /// Parts of pictures, shown in turn.
    Frames(Vec<TileFrame>),
    /// A sprite, which plays its animation.
    Sprite(String),
    /// A sprite whose frames are variants, of which each cell picks one.
    Variants(String),
    /// A plain colour.
    Fill(Color),
    /// A raised block of a colour, which shows its front where `face` is set.
    Block { color: Color, face: bool },
}

/// A part of a picture, and how long it shows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TileFrame {
    /// An index into the scenery's pictures.
    pub picture: u32,
    /// Left, top, width and height, in the picture's pixels.
    pub source: [u32; 4],
    #[serde(default, skip_serializing_if = "is_default")]
    pub ms: u32,
}

/// Which of its eight ways a tile lies. The diagonal flip, which swaps x and y, comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Flips {
    pub x: bool,
    pub y: bool,
    pub diagonal: bool,
}

impl Tile {
    /// A tile that shows `art` as it is.
    pub fn new(art: Art, area: Rect) -> Self {
        Tile { art, area, flips: Flips::default(), tint: Color::WHITE }
    }

    /// What it may cover. A sprite's size is known only when it is drawn, so it gets room to overhang.
    #[inline]
    pub fn reach(&self) -> Rect {
        const OVERHANG: f32 = 64.0;
        if matches!(self.art, Art::Sprite(_)) { self.area.grown(OVERHANG) } else { self.area }
    }
}

impl Art {
    /// One part of a picture.
    pub fn still(picture: u32, source: [u32; 4]) -> Self {
        Art::Frames(vec![TileFrame { picture, source, ms: 0 }])
    }
}

/// Whether a save can leave `value` out.
pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
