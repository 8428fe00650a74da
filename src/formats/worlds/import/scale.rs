//! How large the hero and all else that is built in should be on an imported map.

use crate::base::{Error, Result, Vec2};
use crate::content::{BASE_TILE, SCALES};
use crate::formats::worlds::reader::Reader;

/// The least scale that is guessed. A finer grid is one for placing things, and no measure of a hero.
const LEAST_GUESS: f32 = 0.5;

/// The scale of a world whose first screen has tiles of `tile_size`: the one asked for, or else a guess, or else 1.
///
/// The guess goes by the shorter side, so that the hero fits a gap of one tile either way.
pub(super) fn choose(reader: &mut Reader, tile_size: Vec2) -> Result<f32> {
    let guess = (tile_size.x.min(tile_size.y) / BASE_TILE).clamp(LEAST_GUESS, *SCALES.end());
    let (scale, why) = match reader.rules.scale {
        Some(scale) if SCALES.contains(&scale) => (scale, "as asked".to_owned()),
        Some(scale) => {
            let (least, most) = SCALES.into_inner();
            return Err(Error::new(format!("the scale must be a number from {least} to {most}, and not {scale}")));
        }
        None if reader.rules.habits() => (guess, format!("for tiles of {} x {} pixels", tile_size.x, tile_size.y)),
        None => return Ok(1.0),
    };
    reader.reading.notes.push(format!("scale: {scale}, {why}"));
    Ok(scale)
}
