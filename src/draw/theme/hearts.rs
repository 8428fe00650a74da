//! The hearts of a HUD.

use super::skin::HeartChoice;
use crate::base::{Error, Rect, Result, Vec2};
use crate::draw::library::Library;
use crate::draw::{Canvas, Image, Owner, Picture, Placement, Sheet};

/// The built-in pictures, from empty to full.
const USUAL: [&str; 3] = ["icons/heart_empty", "icons/heart_half", "icons/heart_full"];
/// The room that one of those takes.
const USUAL_SIZE: f32 = 9.0;

/// A picture with the frames of a heart side by side, and how many those are.
#[derive(Clone, Copy)]
pub(super) struct HeartStrip(Picture, u32);

impl HeartStrip {
    /// Reads the strip that a theme has chosen, if it has.
    pub fn read(choice: &HeartChoice, library: &mut Library) -> Result<Option<HeartStrip>> {
        let [sprite] = &choice.sprites[..] else { return Ok(None) };
        let described = library.source.sheet(sprite, Owner::Game).and_then(Result::ok);
        let described = described.filter(|sheet| sheet.doubt.is_none() && (2..=64).contains(&sheet.frames.len()));
        let count = described.as_ref().map(|sheet| sheet.frames.len() as u32);
        let image =
            described.map_or_else(|| library.source.sprite_picture(sprite), |sheet| Ok(side_by_side(&sheet)))?;
        let (width, height) = (image.width(), image.height());
        let frames = count.or(choice.frames).unwrap_or((width + height / 2) / height);
        if frames < 2 || width % frames != 0 {
            let size = format!("the hearts {sprite:?} are {width} x {height} pixels");
            return Err(Error::new(format!(
                "{size}, which is no strip of 2 or more frames; say how many, as frames = 3"
            )));
        }
        Ok(Some(HeartStrip(library.atlas.add(&image, image.whole())?, frames)))
    }
}

/// The frames of `sheet` as a strip, each at the size of the first.
fn side_by_side(sheet: &Sheet) -> Image {
    let ([_, _, width, height], count) = (sheet.frames[0].part, sheet.frames.len() as u32);
    let pixel = |at: u32| {
        let cut = sheet.frames[(at / width % count) as usize];
        sheet.images[cut.image].pixel(cut.part[0] + at % width, cut.part[1] + at / width / count)
    };
    Image::from_pixels(width * count, height, (0..width * count * height).map(pixel))
}

impl Canvas {
    /// In how many steps a heart fills, and the room that it takes.
    pub(crate) fn heart_steps_and_size(&mut self) -> (u32, Vec2) {
        let skin = self.skin().clone();
        match (self.library.dress.hearts, &skin.hearts.sprites[..]) {
            (Some(HeartStrip(picture, frames)), _) => {
                (frames - 1, Vec2::new((picture.size()[0] / frames) as f32, picture.size()[1] as f32))
            }
            (None, all @ [first, _, ..]) => (all.len() as u32 - 1, self.sprite_size(first)),
            (None, _) => (2, Vec2::splat(USUAL_SIZE)),
        }
    }

    /// Draws a heart that is `filled` by so many steps.
    pub(crate) fn heart(&mut self, filled: u32, centre: Vec2) {
        let (skin, (steps, size)) = (self.skin().clone(), self.heart_steps_and_size());
        let frame = if skin.hearts.reversed { steps.saturating_sub(filled) } else { filled.min(steps) };
        match (self.library.dress.hearts, &skin.hearts.sprites[..]) {
            (Some(HeartStrip(picture, _)), _) => {
                let source = [frame * size.x as u32, 0, size.x as u32, size.y as u32];
                self.draw_picture(picture, source, Rect::new(centre - size / 2.0, size), Placement::default());
            }
            (None, all @ [_, _, ..]) => self.sprite(&all[frame as usize], centre),
            (None, _) => self.sprite(USUAL[filled.min(2) as usize], centre),
        }
    }
}
