//! The simulation.

mod input;
mod output;
mod plan;

pub use input::{Button, Input};
pub use output::Request;
pub(crate) use output::SoundCue;

pub use plan::MapObject;
pub(crate) use plan::{Edge, RuleSettings, ScreenPlan, WorldPlan};
