//! The window: winit's events go to a driver, and its frames to the screen and the speakers.

mod app;
#[cfg(not(target_arch = "wasm32"))]
pub(super) mod desktop;
pub(super) mod devices;
mod keys;
#[cfg(target_os = "linux")]
mod linux;
mod sizing;

#[cfg(not(target_arch = "wasm32"))]
pub(super) use desktop::run;

/// Says that the window cannot run in a browser.
#[cfg(target_arch = "wasm32")]
pub(super) fn run(_: crate::game::Session, _: super::PlayOptions) -> crate::base::Result<()> {
    Err(crate::base::Error::new("the window cannot run in a browser"))
}
