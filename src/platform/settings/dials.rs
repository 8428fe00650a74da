//! The accessibility settings: text size and speed, shake, flashing and game speed.

use crate::draw::Comfort;
use std::ops::RangeInclusive;

/// The text speed at which a page shows at once.
pub(super) const INSTANT: u32 = u32::MAX;

/// One of the accessibility settings. Each is a percentage of the game's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dial {
    TextSize,
    TextSpeed,
    Shake,
    Flashing,
    GameSpeed,
}

impl Dial {
    /// Each of them, with its key in a settings file.
    pub(super) const NAMED: [(Dial, &str); 5] = [
        (Dial::TextSize, "text_size"),
        (Dial::TextSpeed, "text_speed"),
        (Dial::Shake, "shake"),
        (Dial::Flashing, "flashing"),
        (Dial::GameSpeed, "game_speed"),
    ];

    /// What a file may set it to.
    pub(super) fn range(self) -> RangeInclusive<u32> {
        match self {
            Dial::TextSize => 100..=200,
            Dial::TextSpeed => 25..=1000,
            Dial::Shake | Dial::Flashing => 0..=100,
            Dial::GameSpeed => 25..=200,
        }
    }

    /// What the settings screen offers, from the least.
    pub(super) fn stops(self) -> &'static [u32] {
        match self {
            Dial::TextSize => &[100, 125, 150, 200],
            Dial::TextSpeed => &[50, 100, 200, INSTANT],
            Dial::Shake | Dial::Flashing => &[0, 25, 50, 75, 100],
            Dial::GameSpeed => &[50, 60, 70, 80, 90, 100, 125, 150],
        }
    }
}

/// Where the dials stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Dials(pub(super) [u32; 5]);

impl Default for Dials {
    fn default() -> Self {
        Dials([100; 5])
    }
}

impl Dials {
    /// The percentage at which `dial` stands.
    pub(crate) fn get(self, dial: Dial) -> u32 {
        self.0[dial as usize]
    }

    /// Puts `dial` at `percent`.
    pub(crate) fn set(&mut self, dial: Dial, percent: u32) {
        self.0[dial as usize] = percent;
    }

    /// Moves `dial` to its next stop up or down. Returns whether there is one.
    pub(super) fn turn(&mut self, dial: Dial, up: bool) -> bool {
        let (now, mut stops) = (self.get(dial), dial.stops().iter());
        let next = if up { stops.find(|&&stop| stop > now) } else { stops.rfind(|&&stop| stop < now) };
        next.inspect(|&&stop| self.set(dial, stop)).is_some()
    }

    /// Those that drawing follows.
    pub(crate) fn comfort(self) -> Comfort {
        let share = |dial| if self.get(dial) == INSTANT { f32::INFINITY } else { self.get(dial) as f32 / 100.0 };
        Comfort {
            text_size: share(Dial::TextSize),
            text_speed: share(Dial::TextSpeed),
            shake: share(Dial::Shake),
            flashing: share(Dial::Flashing),
        }
    }
}
