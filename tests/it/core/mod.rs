//! The rules that every game can rely on, each as a test through the public API.

mod bodies;
mod clock;
mod fights;
mod hits;
pub(crate) mod probe;
mod queues;
mod searches;
mod state;
