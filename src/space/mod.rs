//! Where things are: walls, crowds and paths.

mod crowd;
mod flow;
mod grid;
mod route;
mod shelf;
mod sight;
mod slide;
mod terrain;
mod walls;

pub(crate) use crowd::{Crowd, Member};
pub(crate) use flow::FlowField;
pub(crate) use grid::Grid;
pub(crate) use route::CostField;
pub(crate) use shelf::Shelf;
pub use terrain::Gait;
pub(crate) use terrain::Terrain;
pub use walls::Ground;
pub(crate) use walls::Walls;

/// The largest whole number that is not above `value`. `f32::floor` is a slow call on plain x86-64.
#[inline]
fn floor(value: f32) -> i32 {
    let whole = value as i32;
    whole.saturating_sub(i32::from(whole as f32 > value))
}
