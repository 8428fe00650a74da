//! What one tile looks like.

use crate::base::{Color, Rect, Vec2};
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
    /// How it stands among the bodies, in a layer that is sorted with them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub prop: Option<Prop>,
}

/// What a tile has that bodies walk behind and before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Prop {
    /// How far below the top of its cell it meets the ground.
    pub foot: f32,
    /// The width and height of the shadow round its foot, which are zero if it has none.
    pub shadow: Vec2,
    /// Whether it grows faint while it hides the player.
    pub fades: bool,
}

impl Prop {
    /// One that stands on the bottom of `area`.
    pub fn on(area: Rect) -> Prop {
        Prop { foot: area.bottom_right().y, ..Prop::default() }
    }

    /// The size of a shadow that suits a picture which is `width` pixels wide.
    pub fn usual_shadow(width: f32) -> Vec2 {
        Vec2::new((0.4 * width).round() * 2.0, (0.3 * width).round())
    }
}

/// Where a tile's pixels come from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Art {
    /// Parts of pictures, shown in turn.
    Frames(Vec<TileFrame>),
    /// The same, where each frame is the first of a `grid` of tiles that lie `spacing` pixels apart in their picture.
    Mosaic { frames: Vec<TileFrame>, grid: [u8; 2], spacing: u32 },
    /// A sprite, which plays its animation.
    Sprite(String),
    /// A sprite whose frames are variants, of which each cell picks one.
    Variants(String),
    /// A sprite that is animated, and scaled to fill the tile.
    Stretched(String),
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
        Tile { art, area, flips: Flips::default(), tint: Color::WHITE, prop: None }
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
