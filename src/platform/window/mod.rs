//! The window: winit's events go to a driver, and its frames to the screen and the speakers.

#[cfg(not(target_arch = "wasm32"))]
mod app;
#[cfg(not(target_arch = "wasm32"))]
pub(super) mod desktop;
pub(super) mod devices;
mod keys;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_arch = "wasm32"))]
mod open;
#[cfg(not(target_arch = "wasm32"))]
mod sizing;
#[cfg(target_arch = "wasm32")]
pub(super) mod web;

#[cfg(not(target_arch = "wasm32"))]
pub(super) use desktop::run;
