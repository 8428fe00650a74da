//! The tests that go through the public API, in one program so that they link once.

mod action;
mod api;
mod bundling;
mod catalog;
mod checker;
mod core;
#[cfg(feature = "editor")]
mod editor;
mod examples;
mod fights;
mod generate;
mod hordes;
mod journal;
mod layers;
mod maps;
mod picture;
mod puzzles;
mod replays;
mod saves;
mod scale;
mod sprites;
mod starter;
mod stories;
mod testing;
mod things;
mod verbs;
#[cfg(feature = "window")]
mod window;
mod words;
mod world_commands;
