//! The window, the GPU, sound and gamepads.

#[cfg(feature = "window")]
mod clock;
#[cfg(all(feature = "window", any(target_arch = "wasm32", test)))]
mod detail;
#[cfg(feature = "window")]
mod driver;
#[cfg(feature = "gamepad")]
mod gamepad;
#[cfg(feature = "window")]
pub(crate) mod input;
#[cfg(feature = "window")]
mod meter;
#[cfg(all(feature = "window", not(target_arch = "wasm32")))]
mod pace;
#[cfg(all(feature = "window", not(target_arch = "wasm32")))]
mod render;
#[cfg(feature = "window")]
pub(crate) mod settings;
#[cfg(feature = "sound")]
mod sound;
#[cfg(feature = "window")]
mod window;

#[cfg(all(feature = "editor", not(target_arch = "wasm32")))]
pub(crate) use {
    driver::{Driver, Stroke},
    window::{desktop::check_display, devices::Devices},
};

#[cfg(all(feature = "editor", feature = "sound", not(target_arch = "wasm32")))]
pub(crate) use sound::audition::{Audition, seconds_of_sound};

use crate::base::Result;
use crate::game::Game;
use crate::session::Session;

/// What draws the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
pub(crate) enum Renderer {
    /// The graphics card, or a driver that imitates one
    Gpu,
    /// The processor
    Cpu,
}

/// How to run the window.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(not(feature = "window"), allow(dead_code))]
pub(crate) struct PlayOptions {
    /// Whether to print the frame rate every second.
    pub fps: bool,
    /// Without one, the GPU is used where there is a real one.
    pub renderer: Option<Renderer>,
}

/// Plays `session` in a window until that is closed.
#[cfg(all(feature = "window", not(target_arch = "wasm32")))]
pub(crate) fn play(mut session: Session, options: PlayOptions) -> Result<()> {
    if let Some(folder) = std::env::var_os(crate::session::WATCH_FOLDER) {
        session.come_under_watch(folder.into());
    }
    window::run(session, options)
}

/// Says that this build has no window.
#[cfg(not(feature = "window"))]
pub(crate) fn play(_: Session, _: PlayOptions) -> Result<()> {
    Err(crate::base::Error::new(
        "this game was built without the `window` feature; turn that on, or use the `sim` command to run without a window",
    ))
}

impl Game {
    /// Opens a window and plays the game in it, until the player closes it.
    ///
    /// Call it from the main thread. It is an error if there is no display, or if the `window`
    /// feature is off. In a browser it returns at once, and the game plays on in the page.
    pub fn run(self) -> Result<()> {
        let game = self.in_bundled_world();
        #[cfg(all(feature = "window", target_arch = "wasm32"))]
        return window::web::run(game);
        #[cfg(not(all(feature = "window", target_arch = "wasm32")))]
        game.playable().and_then(|()| play(Session::new(game), PlayOptions::default()))
    }

    /// Plays the game, as [`run`](Self::run) does: a browser has no command line.
    #[cfg(target_arch = "wasm32")]
    pub fn run_cli(self) -> std::process::ExitCode {
        self.run().map_or(std::process::ExitCode::FAILURE, |()| std::process::ExitCode::SUCCESS)
    }
}

/// Tells the player of something that does not stop the game.
#[cfg(all(feature = "window", target_arch = "wasm32"))]
fn warn(message: impl std::fmt::Display) {
    window::web::warn(&message.to_string());
}

/// Tells the player of something that does not stop the game.
#[cfg(all(feature = "window", not(target_arch = "wasm32")))]
fn warn(message: impl std::fmt::Display) {
    use std::io::Write;
    // Unlike `eprintln`, this does not panic when the terminal has gone.
    writeln!(std::io::stderr(), "warning: {message}").ok();
}

/// The languages that the browser is set to, the best first, with colons between them.
#[cfg(all(feature = "window", target_arch = "wasm32"))]
fn system_languages() -> String {
    window::web::languages()
}

/// The languages that the system is set to, the best first, with colons between them.
#[cfg(all(feature = "window", not(target_arch = "wasm32")))]
fn system_languages() -> String {
    Vec::from_iter(sys_locale::get_locales()).join(":")
}
