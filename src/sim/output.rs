//! What a tick asks of the world outside. None of it is saved or hashed.

/// A sound for the mixer to play.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SoundCue {
    /// The asset's name, such as `hit`.
    pub name: std::borrow::Cow<'static, str>,
    /// From 0 to 1.
    pub volume: f32,
}

/// Something that only the window can do, which a game or a menu asks for. A headless run ignores it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Request {
    /// Starts the game again.
    Restart,
    /// Saves to the current slot.
    Save,
    /// Loads the current slot.
    Load,
    /// Opens the settings: volumes, full screen and controls.
    Settings,
    /// Closes the window.
    Quit,
}
