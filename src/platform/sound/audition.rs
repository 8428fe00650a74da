//! Playing one sound by itself, for whoever is choosing among them.

use super::Output;
use super::library::Library;
use crate::base::{Error, Result};
use kira::sound::PlaybackState;
use kira::sound::static_sound::StaticSoundHandle;
use kira::{AudioManager, AudioManagerSettings};
use std::task::Poll;

/// A sound that plays once. Dropping it stops the sound and frees the device.
pub(crate) struct Audition {
    name: String,
    library: Library,
    playing: Option<(AudioManager<Output>, StaticSoundHandle)>,
}

impl Audition {
    /// The sound `name`, which begins once [`Audition::update`] finds it decoded.
    pub fn new(name: &str) -> Audition {
        Audition { name: name.to_owned(), library: Library::of_game(), playing: None }
    }

    /// Whether there is more to hear. Call it every frame.
    pub fn update(&mut self) -> Result<bool> {
        if let Some((_, playing)) = &self.playing {
            return Ok(playing.state() != PlaybackState::Stopped);
        }
        let Poll::Ready(sound) = self.library.get(&self.name) else { return Ok(true) };
        let sound = sound.ok_or_else(|| Error::new(self.library.take_warnings().concat()))?;
        let silent = |cause: String| Error::new(format!("no sound device ({cause})"));
        let settings = AudioManagerSettings {
            capacities: Default::default(),
            main_track_builder: Default::default(),
            internal_buffer_size: 128,
            backend_settings: Default::default(),
        };
        let mut manager = AudioManager::<Output>::new(settings).map_err(|cause| silent(cause.to_string()))?;
        let playing = manager.play(sound.samples).map_err(|cause| silent(cause.to_string()))?;
        self.playing = Some((manager, playing));
        Ok(true)
    }
}

/// For how many seconds the file `bytes` plays, which is known without decoding it.
pub(crate) fn seconds_of_sound(bytes: Vec<u8>) -> Result<f32> {
    let sound = kira::sound::streaming::StreamingSoundData::from_cursor(std::io::Cursor::new(bytes));
    let sound = sound.map_err(|cause| Error::new(format!("this cannot be read as WAV or Ogg Vorbis ({cause})")))?;
    Ok(sound.duration().as_secs_f32())
}
