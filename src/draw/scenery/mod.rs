//! The tile and image layers of a screen.
//!
//! Scenery goes into saves, so the names of these types' fields are part of the save format, and any
//! value of them must be safe to draw.

mod layer;
mod mood;
mod paint;
mod picture;
mod props;
mod tile;

pub(crate) use layer::{Content, Grid, Layer, Parallax, Stamp};
pub(crate) use mood::Mood;
pub(crate) use paint::{multiplied, sprite_area};
pub(crate) use tile::{Art, Flips, PictureFile, Prop, Tile, TileFrame};

use crate::base::{Color, Rect};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The tile and image layers of a screen. It names its pictures and holds no pixels, and is cheap to clone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Scenery {
    /// The folder of the world's file, which the pictures' paths start from.
    folder: Arc<str>,
    layout: Arc<Layout>,
    /// A bit for each switch whose layers are left out, and whether they show faintly instead.
    #[serde(skip)]
    off: (u64, bool),
}

/// All that a [`Scenery`] shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Layout {
    /// What a picture of the layers covers. Offset layers make it larger than the screen.
    pub bounds: Rect,
    /// The colour that lies under the layers in play, and the area that it fills.
    pub background: Option<(Color, Rect)>,
    pub pictures: Vec<PictureFile>,
    pub tiles: Vec<Tile>,
    /// From the bottom up.
    pub layers: Vec<Layer>,
    #[serde(skip_serializing_if = "tile::is_default")]
    pub mood: Mood,
}

impl Scenery {
    /// Scenery whose pictures are named from `folder`.
    pub fn new(folder: &Path, layout: Layout) -> Self {
        Scenery { folder: folder.to_string_lossy().into(), layout: Arc::new(layout), off: (0, false) }
    }

    /// The same without the layers of the switches that have a bit in `off`, or with those `faint`.
    pub fn switched(&self, off: u64, faint: bool) -> Scenery {
        Scenery { off: (off, faint), ..self.clone() }
    }

    /// Its layers that show, each with its tint.
    fn shown(&self) -> impl Iterator<Item = (&Layer, Color)> {
        self.layout.layers.iter().filter_map(|layer| {
            let bits = layer.switch.checked_sub(1).and_then(|bit| self.off.0.checked_shr(bit.into()));
            let is_off = bits.is_some_and(|bits| bits & 1 == 1);
            if is_off { self.off.1.then(|| (layer, layer.tint.faded(0.45))) } else { Some((layer, layer.tint)) }
        })
    }

    /// What it shows.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Its light, weather and transition.
    pub fn mood(&self) -> &Mood {
        &self.layout.mood
    }

    /// The same, to change.
    pub fn mood_mut(&mut self) -> &mut Mood {
        &mut Arc::make_mut(&mut self.layout).mood
    }

    /// Looks for its pictures where `other` does: for a save that is loaded after its world has moved.
    pub fn move_to_folder_of(&mut self, other: &Scenery) {
        self.folder = other.folder.clone();
    }

    /// Where one of its pictures is.
    fn path_of(&self, picture: &PictureFile) -> PathBuf {
        Path::new(&*self.folder).join(&picture.path)
    }
}

impl Layout {
    /// Adds a tile, and gives its number in a layer. Numbers count from 1, as 0 is an empty cell.
    pub fn add_tile(&mut self, tile: Tile) -> u32 {
        self.tiles.push(tile);
        self.tiles.len() as u32
    }

    /// The tile that has `number`.
    pub fn tile(&self, number: u32) -> Option<&Tile> {
        self.tiles.get((number as usize).checked_sub(1)?)
    }

    /// The index of `picture`, which is added if it is new.
    pub fn add_picture(&mut self, picture: &PictureFile) -> u32 {
        self.pictures.iter().rposition(|known| known == picture).unwrap_or_else(|| {
            self.pictures.push(picture.clone());
            self.pictures.len() - 1
        }) as u32
    }
}
