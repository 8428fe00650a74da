//! Ready-made doors, chests, weapons, movements, monsters and menus.
//!
//! All of it is built on the public API, so a game can do whatever the kit does. Every game knows
//! these types by name: they save, and a world file can place them.

mod action;
mod things;

pub use action::*;
pub use things::*;

/// Names the kit's types.
pub(crate) fn register(registry: &mut crate::sim::Registry) {
    things::register(registry);
    action::register(registry);
}
