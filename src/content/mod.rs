//! Descriptions of what a game holds, with no simulation.

mod plan;
mod role;

pub use plan::MapObject;
pub use role::Role;

pub(crate) use plan::{Edge, RuleSettings, ScreenPlan, WorldPlan};
pub(crate) use role::Barrier;
