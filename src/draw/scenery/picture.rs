//! A picture of a whole screen's layers.

use super::Scenery;
use crate::base::{Color, Result};
use crate::draw::{Canvas, Image};

impl Scenery {
    /// Its tile and image layers at 1:1, transparent where they are empty, unless that is too large a picture.
    /// Built-in sprites keep the unit that `canvas` has.
    pub fn to_image(&self, canvas: &mut Canvas) -> Result<Image> {
        let (bounds, unit) = (self.layout.bounds, canvas.unit());
        let [width, height] = [bounds.size.x as u32, bounds.size.y as u32];
        Image::check_size(width, height)?;
        canvas.begin([width, height], bounds.size, Color::TRANSPARENT, 0.0);
        canvas.set_camera(bounds.top_left);
        canvas.set_unit(unit);
        self.draw_map(canvas);
        Ok(canvas.to_image())
    }
}
