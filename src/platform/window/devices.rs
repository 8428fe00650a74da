//! The speakers and the gamepads, in a build that has them.

use crate::platform::driver::Driver;
#[cfg(feature = "gamepad")]
use crate::platform::gamepad::Gamepads;
#[cfg(feature = "sound")]
use crate::platform::sound::Speakers;

/// What the game is connected to besides the window.
pub(crate) struct Devices {
    #[cfg(feature = "sound")]
    speakers: Speakers,
    #[cfg(feature = "gamepad")]
    gamepads: Gamepads,
}

#[cfg_attr(not(all(feature = "sound", feature = "gamepad")), allow(unused_variables))]
impl Devices {
    /// Opens them.
    pub(crate) fn open(driver: &Driver) -> Self {
        Devices {
            #[cfg(feature = "sound")]
            speakers: Speakers::open(driver.settings().volumes),
            #[cfg(feature = "gamepad")]
            gamepads: Gamepads::new(),
        }
    }

    /// Tells `driver` what the pads have done.
    pub(crate) fn read(&mut self, driver: &mut Driver) {
        #[cfg(feature = "gamepad")]
        self.gamepads.poll().into_iter().for_each(|(id, event)| driver.pad(id, event));
    }

    /// Plays what `driver` has to be heard.
    pub(crate) fn play(&mut self, driver: &mut Driver) {
        let cues = driver.take_sounds();
        #[cfg(feature = "sound")]
        self.speakers.update(cues, driver.game().world().music(), driver.settings().volumes);
    }

    /// Takes up sound files that have changed.
    pub(crate) fn reload_changed(&mut self) {
        #[cfg(feature = "sound")]
        self.speakers.reload_changed();
    }
}
