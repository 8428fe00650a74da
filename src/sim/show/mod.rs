//! What is seen of a game: the [`View`] between two ticks, a whole frame, and effects.

mod ailments;
mod camera;
mod choices;
mod control_names;
mod effects;
mod frame;
mod grounds;
mod mood;
mod poses;
mod screen;
mod view;

pub use effects::Particles;
pub use view::View;

pub(crate) use camera::ZOOMS;
pub(crate) use control_names::ControlNames;
pub(crate) use effects::Effects;
pub(crate) use poses::Fallen;

pub(super) use camera::Span;
pub(super) use effects::Visual;
