//! What a player can change and have kept: language, volumes, full screen, accessibility and controls.

mod dials;
mod file;
mod format;
mod lines;
mod screen;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use dials::{Dial, Dials};
pub(crate) use file::SettingsFile;
pub(super) use screen::SettingsScreen;

use super::input::Bindings;

/// One of the volume sliders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Channel {
    /// Scales the other two.
    Master,
    Music,
    Effects,
}

impl Channel {
    /// Each of them, with its key in a settings file.
    const NAMED: [(Channel, &str); 3] =
        [(Channel::Master, "master"), (Channel::Music, "music"), (Channel::Effects, "effects")];
}

/// Where the sliders stand, from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Volumes([u8; 3]);

impl Default for Volumes {
    fn default() -> Self {
        Volumes([80, 80, 100])
    }
}

impl Volumes {
    /// Where the slider of `channel` stands.
    pub(crate) fn get(self, channel: Channel) -> u8 {
        self.0[channel as usize]
    }

    /// Moves the slider of `channel` to `percent`, or to its end.
    pub(crate) fn set(&mut self, channel: Channel, percent: u8) {
        self.0[channel as usize] = percent.min(100);
    }
}

/// The settings of one game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    /// The tag of the language that the player has picked. Empty, it is the system's.
    pub language: String,
    pub volumes: Volumes,
    pub full_screen: bool,
    pub dials: Dials,
    pub bindings: Bindings,
}

impl Settings {
    /// The settings of a first run of a game with these `bindings`.
    pub(crate) fn new(bindings: Bindings) -> Self {
        Settings {
            language: String::new(),
            volumes: Volumes::default(),
            full_screen: false,
            dials: Dials::default(),
            bindings,
        }
    }
}
