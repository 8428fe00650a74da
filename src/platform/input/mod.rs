//! From keys, mouse buttons and pads to the [`Input`](crate::Input) of each tick. None of it needs a window.

mod bindings;
mod control;
mod controller;
mod mouse;
mod names;
mod pads;
mod stick;
#[cfg(test)]
mod tests;

pub(crate) use bindings::{Action, Bindings};
pub(crate) use control::{Control, Device, PadButton};
pub(crate) use controller::Controller;
pub(crate) use pads::{PadAxis, PadEvent, Pads};
