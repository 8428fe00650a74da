//! Sprite sheets, as they are read from a file.

use super::{Act, Image, Name};
use crate::base::{Error, Result, Vec2};

/// Frames, and the animations made of them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sheet {
    /// The pictures that hold the frames.
    pub images: Vec<Image>,
    pub frames: Vec<Cut>,
    /// The animations, of which there is at least one. The first is the default.
    pub animations: Vec<Animation>,
    /// Whether it is made of the files in a folder, so that `NAME/walk` is its animation and not one of those.
    pub is_folder: bool,
    /// Set for a picture that seems to lack a description.
    pub doubt: Option<Doubt>,
}

/// Where a frame is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cut {
    /// The number of its picture.
    pub image: usize,
    /// Its left, top, width and height there.
    pub part: [u32; 4],
    /// The point of the frame that lands where the sprite is drawn.
    pub origin: Vec2,
}

impl Cut {
    /// A frame whose origin is its middle.
    pub fn centred(image: usize, part: [u32; 4]) -> Cut {
        Cut { image, part, origin: Vec2::new(part[2] as f32, part[3] as f32) / 2.0 }
    }
}

/// Frames in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Animation {
    /// Its name, which is empty if the sheet names none.
    pub name: String,
    /// Each frame's number, and how many milliseconds it shows. There is at least one.
    pub steps: Vec<(u32, u32)>,
}

/// That a picture looks like a sheet. The sheet's last frame is then the picture's likely first.
#[derive(Clone, Debug)]
pub(crate) struct Doubt {
    /// What to write, and where.
    pub advice: Error,
    /// Whether it could be nothing else. If not, it is only doubted as a character.
    pub is_certain: bool,
}

impl Sheet {
    /// How long a frame shows unless its file says otherwise, in milliseconds.
    pub const DEFAULT_MS: u32 = 100;
    /// The longest that a frame can show, in milliseconds: an hour.
    pub const MAX_MS: u32 = 3_600_000;
    /// The most frames in a sheet.
    pub const MAX_FRAMES: u32 = 16_384;
    /// How many pixels below a body's centre its feet are drawn, which is on its shadow.
    pub const FEET: f32 = 7.0;

    /// Refuses more frames than a sheet can have.
    pub fn check_frame_count(count: u32) -> Result<()> {
        if count <= Sheet::MAX_FRAMES {
            return Ok(());
        }
        Err(Error::new(format!("the sprite has {count} frames, but the limit is {}", Sheet::MAX_FRAMES)))
    }

    /// A sheet whose one frame is all of `image`.
    pub fn single(image: Image) -> Sheet {
        let animations = vec![Animation { name: String::new(), steps: vec![(0, Sheet::DEFAULT_MS)] }];
        Sheet { frames: vec![Cut::centred(0, image.whole())], images: vec![image], animations, ..Sheet::default() }
    }

    /// Takes in `image`, unless it and the others would have more pixels than one picture may. Returns its number.
    pub fn add_image(&mut self, image: Image, pixels_so_far: &mut u64) -> Result<usize> {
        *pixels_so_far += u64::from(image.width()) * u64::from(image.height());
        if *pixels_so_far > Image::MAX_PIXELS {
            return Err(Error::new(format!("the sprite is too large: it has over {} pixels", Image::MAX_PIXELS)));
        }
        self.images.push(image);
        Ok(self.images.len() - 1)
    }

    /// The number of the animation that shows `act`, if one does.
    pub fn find(&self, act: Act) -> Option<usize> {
        act.pick(&Vec::from_iter(self.animations.iter().map(|animation| Name::of(&animation.name))))
    }

    /// The number of the animation that shows a character best while it does nothing. What is no character has none.
    pub fn at_rest(&self) -> Option<usize> {
        self.find(Act::Idle).or_else(|| self.find(Act::Walk))
    }

    /// How far below the origin of frame number `frame` the lowest of its pixels ends.
    pub fn feet(&self, frame: usize) -> f32 {
        let Cut { image, part: [left, top, width, height], origin } = self.frames[frame];
        let row = |y: u32| &self.images[image].row(top + y)[left as usize..][..width as usize];
        (0..height).rfind(|&y| row(y).iter().any(|pixel| pixel.a > 0)).map_or(height, |y| y + 1) as f32 - origin.y
    }

    /// Gives a character that can only walk an `idle` for each facing: the frame between its strides, or its first.
    pub fn add_idle(&mut self) {
        let Some(walk) = self.find(Act::Walk).filter(|_| self.find(Act::Idle).is_none()) else { return };
        let words = Name::of(&self.animations[walk].name).words;
        // What flies or just moves goes on doing so while it stays in one place.
        let Some(verb) = words.iter().position(|word| word.starts_with("walk") || word.starts_with("run")) else {
            return;
        };
        for number in 0..self.animations.len() {
            let (Name { words: own, facing }, steps) =
                (Name::of(&self.animations[number].name), &self.animations[number].steps);
            let step = if steps.len() == 4 && steps[1].0 == steps[3].0 { steps[1] } else { steps[0] };
            if own == words {
                let name = format!("{} idle {}", words[..verb].join(" "), facing.map_or("", |way| way.name()));
                self.animations.push(Animation { name: name.trim().replace(' ', "_"), steps: vec![step] });
            }
        }
    }

    /// Makes a character's idle its default, where the order of the animations is nobody's choice.
    pub fn lead_with_idle(&mut self) {
        if let Some(idle) = self.at_rest() {
            let animation = self.animations.remove(idle);
            self.animations.insert(0, animation);
        }
    }
}
