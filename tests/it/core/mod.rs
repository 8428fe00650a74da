//! The rules that every game can rely on, each as a test through the public API.

mod bodies;
mod clock;
mod fields;
mod fights;
mod hits;
mod map;
mod mistakes;
mod paths;
pub(crate) mod probe;
mod queues;
mod screens;
mod searches;
mod sim_command;
mod state;
mod unruly;
mod walls;
