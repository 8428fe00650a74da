//! The editor's window, in egui. What it does to a world is in [`super::model`].

mod actions;
mod app;
mod art;
mod bars;
mod browser;
mod camera;
mod checking;
mod content;
mod dialogs;
mod editor;
mod export;
mod forms;
mod inspector;
mod naming;
mod overview;
mod palette;
mod pictures;
mod properties;
mod reading;
mod screen;
mod stage;
mod start;
mod story;
mod style;
#[cfg(test)]
mod tests;
mod trying;
mod window;

pub use app::App;
pub use window::open;
