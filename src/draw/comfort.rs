//! What a player has chosen about how a game is shown.

/// The player's settings that drawing follows. No tick can read them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Comfort {
    /// How large the words of boxes and menus are, as a share of their usual size.
    pub text_size: f32,
    /// How fast words are typed out, as a share of their usual speed. At infinity a page shows at once.
    pub text_speed: f32,
    /// How far the screen shakes, from 0 to 1.
    pub shake: f32,
    /// How strongly things flash, blink and flicker, from 0 to 1.
    pub flashing: f32,
}

impl Default for Comfort {
    fn default() -> Self {
        Comfort { text_size: 1.0, text_speed: 1.0, shake: 1.0, flashing: 1.0 }
    }
}
