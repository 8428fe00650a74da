//! How a sprite is shown.

use crate::base::{Color, Vec2};

/// How [`Canvas::sprite_with`](super::Canvas::sprite_with) shows a sprite.
///
/// ```
/// # use adventure::{Canvas, Look, Vec2};
/// # fn draw(canvas: &mut Canvas, at: Vec2, facing: Vec2) {
/// canvas.sprite_with("hero/walk", at, Look::new().with_facing(facing).with_scale(2.0));
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Look {
    pub(super) facing: Vec2,
    pub(super) flip_x: bool,
    pub(super) flip_y: bool,
    pub(super) rotation: f32,
    pub(super) scale: f32,
    pub(super) tint: Color,
    pub(super) flash: f32,
    pub(super) moment: Moment,
}

/// Which frame of an animation to show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Moment {
    /// The one that the game's clock has reached.
    Now,
    /// The one after so many ticks of looping.
    Time(f32),
    /// The one after so many ticks, or the last.
    Once(f32),
    /// The one that is this far through, from 0 to 1.
    Progress(f32),
    /// The one with this number.
    Frame(u32),
}

impl Look {
    /// The sprite as it was painted, animated by the game's clock.
    #[inline]
    pub const fn new() -> Self {
        Look {
            facing: Vec2::ZERO,
            flip_x: false,
            flip_y: false,
            rotation: 0.0,
            scale: 1.0,
            tint: Color::WHITE,
            flash: 0.0,
            moment: Moment::Now,
        }
    }

    /// Faces along `facing`: the animation `walk` becomes `walk_north`, `walk_south`, `walk_east` or
    /// `walk_west`. A sprite with none of those is taken to face east, and is flipped to face west.
    #[inline]
    pub const fn with_facing(self, facing: Vec2) -> Self {
        Look { facing, ..self }
    }

    /// Swaps left and right.
    #[inline]
    pub const fn with_flip_x(self, flip_x: bool) -> Self {
        Look { flip_x, ..self }
    }

    /// Swaps top and bottom.
    #[inline]
    pub const fn with_flip_y(self, flip_y: bool) -> Self {
        Look { flip_y, ..self }
    }

    /// Turns it clockwise about its origin.
    #[inline]
    pub const fn with_rotation(self, radians: f32) -> Self {
        Look { rotation: radians, ..self }
    }

    /// Makes it `scale` times as large. At 0 or less it is not drawn.
    #[inline]
    pub const fn with_scale(self, scale: f32) -> Self {
        Look { scale, ..self }
    }

    /// Multiplies its colours by `tint`, whose opacity fades it.
    #[inline]
    pub const fn with_tint(self, tint: Color) -> Self {
        Look { tint, ..self }
    }

    /// Moves its colours toward white, as when it is hit: 0 changes nothing and 1 is all white.
    #[inline]
    pub const fn with_flash(self, flash: f32) -> Self {
        Look { flash, ..self }
    }

    /// Shows the animation as it is after looping for `ticks`.
    #[inline]
    pub const fn with_time(self, ticks: f32) -> Self {
        Look { moment: Moment::Time(ticks), ..self }
    }

    /// Plays the animation once: 0 is its start, and 1 or more is its last frame.
    #[inline]
    pub const fn with_progress(self, progress: f32) -> Self {
        Look { moment: Moment::Progress(progress), ..self }
    }

    /// Shows one frame of the animation, counted from 0. Past the last, it starts again.
    #[inline]
    pub const fn with_frame(self, frame: u32) -> Self {
        Look { moment: Moment::Frame(frame), ..self }
    }
}

impl Default for Look {
    fn default() -> Self {
        Look::new()
    }
}
