//! How an effect is to sound. None of it is saved or hashed.

use crate::base::Vec2;
use std::borrow::Cow;

/// The range of a sound that is given none, in widths of the view.
const USUAL_RANGE: f32 = 1.5;
/// The share of its range within which a sound is at its full volume.
const NEAR: f32 = 0.25;

/// How [`Context::play_sound_with`](crate::Context::play_sound_with) plays an effect.
///
/// ```
/// # use adventure::{SoundStyle, prelude::*};
/// # fn step(cx: &mut Context) {
/// cx.play_sound_with("push", SoundStyle::new().at(cx.me().position()).with_pitch_variation(0.1));
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct SoundStyle {
    pub(crate) volume: f32,
    pub(crate) pitch: f32,
    pub(crate) variation: Option<f32>,
    pub(crate) range: Option<f32>,
    pub(crate) pan: Option<f32>,
    /// Where it comes from. In a cue that counts from the listener.
    pub(crate) from: Option<Vec2>,
}

impl SoundStyle {
    /// The sound as it was recorded, from nowhere in particular.
    pub const fn new() -> Self {
        SoundStyle { volume: 1.0, pitch: 1.0, variation: None, range: None, pan: None, from: None }
    }

    /// It comes from `position`: fainter far from the player, and more in the ear on that side.
    pub fn at(self, position: Vec2) -> Self {
        SoundStyle { from: Some(position).filter(|position| position.is_finite()), ..self }
    }

    /// Its volume, from 0 to 1.
    pub fn with_volume(self, volume: f32) -> Self {
        SoundStyle { volume: share(volume), ..self }
    }

    /// Its pitch and speed, from 0.25 to 4. At 2 it is an octave higher.
    pub fn with_pitch(self, pitch: f32) -> Self {
        SoundStyle { pitch: if pitch.is_nan() { 1.0 } else { pitch.clamp(0.25, 4.0) }, ..self }
    }

    /// Each time, its pitch is up to `1 + variation` times higher or lower. That is from 0 to 1, and 0.1 is plenty.
    ///
    /// The dice are the mixer's, so the game's random numbers are as they would have been.
    pub fn with_pitch_variation(self, variation: f32) -> Self {
        SoundStyle { variation: Some(share(variation)), ..self }
    }

    /// From how many pixels away it can be heard. By default, one and a half widths of the view.
    pub fn with_range(self, pixels: f32) -> Self {
        SoundStyle { range: Some(pixels).filter(|&pixels| pixels > 0.0), ..self }
    }

    /// How far it leans to one ear from a view's width away: 0 not at all, and 1 wholly. By default, 0.75.
    pub fn with_pan(self, pan: f32) -> Self {
        SoundStyle { pan: Some(share(pan)), ..self }
    }

    /// Both of them together. Volumes and pitches multiply, and for the rest this one has the say.
    pub(crate) fn over(self, other: SoundStyle) -> Self {
        SoundStyle {
            volume: self.volume * other.volume,
            pitch: self.pitch * other.pitch,
            variation: self.variation.or(other.variation),
            range: self.range.or(other.range),
            pan: self.pan.or(other.pan),
            from: self.from.or(other.from),
        }
    }
}

impl Default for SoundStyle {
    fn default() -> Self {
        SoundStyle::new()
    }
}

/// `number` kept from 0 to 1. What is not a number is 0.
fn share(number: f32) -> f32 {
    if number > 0.0 { number.min(1.0) } else { 0.0 }
}

/// A sound for the mixer to play.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SoundCue {
    /// The asset's name, such as `hit`.
    pub name: Cow<'static, str>,
    pub style: SoundStyle,
    /// The width of the view, in pixels.
    pub width: f32,
}

impl SoundCue {
    /// The sound `name`, as it was recorded.
    pub fn plain(name: impl Into<Cow<'static, str>>) -> Self {
        SoundCue { name: name.into(), style: SoundStyle::new(), width: 1.0 }
    }

    /// How loud it is where the listener stands, from 0 to 1.
    pub fn loudness(&self) -> f32 {
        let range = self.style.range.unwrap_or(USUAL_RANGE * self.width);
        self.style.volume * self.style.from.map_or(1.0, |from| share((1.0 - from.length() / range) / (1.0 - NEAR)))
    }

    /// Where it is heard, from -1 at the left to 1 at the right.
    #[cfg_attr(not(feature = "sound"), allow(dead_code))]
    pub fn panning(&self) -> f32 {
        self.style.from.map_or(0.0, |from| (from.x / self.width).clamp(-1.0, 1.0) * self.style.pan.unwrap_or(0.75))
    }
}
