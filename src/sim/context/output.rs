//! Sounds, music, requests to the window, and warnings.

use crate::sim::state::MOST_OUTPUTS;
use crate::sim::{Context, Request, SoundCue};
use std::borrow::Cow;

impl Context {
    /// Plays the sound called `name`, once however often it is asked for in a tick.
    pub fn play_sound(&mut self, name: &str) {
        self.play_sound_at_volume(name, 1.0);
    }

    /// The same, at a volume from 0 to 1.
    pub fn play_sound_at_volume(&mut self, name: &str, volume: f32) {
        let (sounds, volume) = (&mut self.outputs.sounds, if volume > 0.0 { volume.min(1.0) } else { 0.0 });
        if let Some(cue) = sounds.iter_mut().find(|cue| cue.name == name) {
            cue.volume = cue.volume.max(volume);
        } else if sounds.len() < MOST_OUTPUTS {
            sounds.push(SoundCue { name: Cow::Owned(name.to_owned()), volume });
        }
    }

    /// Loops the music called `name` in place of what is playing. `None` is silence.
    pub fn play_music(&mut self, name: Option<&str>) {
        if self.music() != name {
            self.world.facts.music = name.map(str::to_owned);
        }
    }

    /// Asks the window to do something, once this tick is over.
    pub fn request(&mut self, request: Request) {
        if !self.outputs.requests.contains(&request) {
            self.outputs.requests.push(request);
        }
    }

    /// Prints a warning for the game's maker, once however often it is given.
    pub fn warn(&mut self, message: &str) {
        self.outputs.warn(message.to_owned());
    }
}
