//! The simulation.

mod plan;

pub use plan::MapObject;
pub(crate) use plan::{Edge, RuleSettings, ScreenPlan, WorldPlan};
