//! A sprite's frames as pictures of their own, for tools that show them.

use super::sprite::Sprite;
use super::{Canvas, Image, Look};
use crate::base::{Color, Rect, Vec2};

/// The longest side of a frame's picture, in pixels. A larger frame is shrunk.
const LONGEST: f32 = 2048.0;

/// One animation, seen from one side.
#[derive(Clone)]
pub(crate) struct Reel {
    sprite: Sprite,
    look: Look,
    /// What its frames cover, from the point where it is drawn.
    pub bounds: Rect,
    /// The millisecond at which each frame ends.
    pub ends: Vec<u64>,
}

impl Reel {
    /// The number of the frame that shows after so many milliseconds of looping.
    pub fn frame_at(&self, ms: u64) -> usize {
        let ms = ms % self.ends.last().copied().unwrap_or(1);
        self.ends.partition_point(|&end| end <= ms)
    }
}

impl Canvas {
    /// The sprite `name` as it faces `facing`. A whole character walks if `moving`, and else stands.
    ///
    /// It is good until the canvas reads its files again. Nothing is reported of one that is missing.
    pub(crate) fn reel(&mut self, name: &str, facing: Vec2, moving: bool) -> Option<Reel> {
        self.library.tidy();
        let (name, look) = (name.trim().replace('\\', "/"), Look::new().with_facing(facing));
        let whole = self.library.find_sprite(&name).ok()?;
        let sprite = match &whole.doubt {
            Some(doubt) if doubt.0.is_certain => Sprite::of(doubt.1),
            None if !name.contains('/') => self.library.character(&name).going(moving).clone(),
            _ => whole,
        };
        let ends = sprite.ends(facing);
        let corners = (0..ends.len() as u32).map(|frame| {
            let (still, placement) = sprite.frame(&look.with_frame(frame), 0.0, Vec2::ZERO);
            let area = still.area(placement.flip_x);
            [area.top_left, area.top_left + area.size]
        });
        let [least, most] = corners
            .reduce(|[a, b], [c, d]| [Vec2::new(a.x.min(c.x), a.y.min(c.y)), Vec2::new(b.x.max(d.x), b.y.max(d.y))])?;
        Some(Reel { sprite, look, bounds: Rect::new(least, most - least), ends })
    }

    /// A frame of `reel` on a transparent ground that has its bounds. It begins a new frame of the canvas.
    pub(crate) fn reel_frame(&mut self, reel: &Reel, frame: usize) -> Image {
        let size = Vec2::new(reel.bounds.size.x.ceil(), reel.bounds.size.y.ceil());
        let target = size * (LONGEST / size.x.max(size.y)).min(1.0);
        self.begin([target.x as u32, target.y as u32], size, Color::TRANSPARENT, 0.0);
        self.set_camera(Vec2::ZERO);
        let at = Vec2::ZERO - reel.bounds.top_left;
        let (still, placement) = reel.sprite.frame(&reel.look.with_frame(frame as u32), 0.0, at);
        self.lay_still(still, &placement, 1.0);
        self.to_image()
    }
}
