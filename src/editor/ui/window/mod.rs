//! The editor's window on the desktop, and what draws it.

mod pacing;
mod painter;

pub use pacing::Pacing;
pub use painter::Painter;
