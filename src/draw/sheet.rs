//! Sprite sheets, as they are read from a file.

use super::Image;
use crate::base::{Error, Result, Vec2};

/// Frames of one size, and the animations made of them.
#[derive(Clone, Debug)]
pub(crate) struct Sheet {
    /// The pictures that hold the frames, which count row by row through each in turn.
    pub images: Vec<Image>,
    /// The width and height of a frame.
    pub frame_size: [u32; 2],
    /// The point of a frame that lands where the sprite is drawn.
    pub origin: Vec2,
    /// The animations, of which there is at least one. The first is the default.
    pub animations: Vec<Animation>,
}

/// Frames in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Animation {
    /// Its name, which is empty if the sheet names none.
    pub name: String,
    /// Each frame's number, and how many milliseconds it shows. There is at least one.
    pub steps: Vec<(u32, u32)>,
}

impl Sheet {
    /// How long a frame shows unless its file says otherwise, in milliseconds.
    pub const DEFAULT_MS: u32 = 100;

    /// The most frames in a sheet.
    pub const MAX_FRAMES: u32 = 16_384;

    /// Refuses more frames than a sheet can have.
    pub fn check_frame_count(count: u32) -> Result<()> {
        if count <= Sheet::MAX_FRAMES {
            return Ok(());
        }
        Err(Error::new(format!("the sprite has {count} frames, but the limit is {}", Sheet::MAX_FRAMES)))
    }

    /// A sheet of the frames in `images`, with its origin in the middle and no animations yet.
    pub fn new(images: Vec<Image>, frame_size: [u32; 2]) -> Sheet {
        let origin = Vec2::new(frame_size[0] as f32, frame_size[1] as f32) / 2.0;
        Sheet { images, frame_size, origin, animations: Vec::new() }
    }

    /// A sheet whose one frame is all of `image`.
    pub fn single(image: Image) -> Sheet {
        let size = [image.width(), image.height()];
        let animations = vec![Animation { name: String::new(), steps: vec![(0, Sheet::DEFAULT_MS)] }];
        Sheet { animations, ..Sheet::new(vec![image], size) }
    }

    /// Each frame: its picture, and its left, top, width and height there.
    pub fn frames(&self) -> impl Iterator<Item = (&Image, [u32; 4])> {
        let [width, height] = self.frame_size;
        self.images.iter().flat_map(move |image| {
            let (columns, rows) = (image.width() / width, image.height() / height);
            (0..columns * rows).map(move |i| (image, [i % columns * width, i / columns * height, width, height]))
        })
    }
}
