//! The editor's window, in egui. What it does to a world is in [`super::model`].

mod actions;
mod app;
mod bars;
mod browser;
mod camera;
mod checking;
mod dialogs;
mod editor;
mod inspector;
mod overview;
mod pacing;
mod palette;
mod pictures;
mod play;
mod problems;
mod properties;
mod screen;
mod stage;
mod style;
#[cfg(test)]
mod tests;
mod values;

pub use app::App;
