//! Sounds, music, requests to the window, and warnings.

use crate::base::Vec2;
use crate::sim::state::MOST_OUTPUTS;
use crate::sim::{Context, Request, SoundCue, SoundStyle};
use std::borrow::Cow;

impl Context {
    /// Plays the sound called `name`, once however often it is asked for in a tick.
    pub fn play_sound(&mut self, name: &str) {
        self.play_sound_at_volume(name, 1.0);
    }

    /// The same, at a volume from 0 to 1.
    pub fn play_sound_at_volume(&mut self, name: &str, volume: f32) {
        self.play_sound_with(name, SoundStyle::new().with_volume(volume));
    }

    /// The same, from `position`: fainter far from the player, and more in the ear on that side.
    pub fn play_sound_at(&mut self, name: &str, position: Vec2) {
        self.play_sound_with(name, SoundStyle::new().at(position));
    }

    /// The same, with the place, volume and pitch of `style`. Of several in a tick, the loudest is heard.
    pub fn play_sound_with(&mut self, name: &str, style: SoundStyle) {
        let from = style.from.filter(|_| self.me.screen == self.world.facts.screen).map(|from| {
            // While the camera shows something else, that is what is listened to.
            let (camera, player) = (self.camera(), self.player().position());
            (from - if camera.contains(player) { player } else { camera.centre() }) / self.scale()
        });
        let cue = SoundCue { style: SoundStyle { from, ..style }, width: self.view_size().x, ..SoundCue::plain("") };
        let sounds = &mut self.outputs.sounds;
        if let Some(other) = sounds.iter_mut().find(|other| other.name == name) {
            other.style = if other.loudness() < cue.loudness() { cue.style } else { other.style };
        } else if sounds.len() < MOST_OUTPUTS {
            sounds.push(SoundCue { name: Cow::Owned(name.to_owned()), ..cue });
        }
    }

    /// Loops the music called `name` in place of what is playing. `None` is silence.
    ///
    /// A file that has loop points plays its introduction once.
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
