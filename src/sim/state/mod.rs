//! All that there is in a game: the [`World`], and the ways to read it.

mod body;
mod catalog;
mod configuring;
pub(super) mod doing;
mod floor;
mod full_hash;
mod hash;
mod holding;
mod input;
mod kit_hooks;
mod making;
mod output;
mod outside;
mod presses;
mod progress;
mod registry;
mod scale;
mod screen;
mod scripts;
mod search;
mod sort;
mod sound;
mod stats;
pub(crate) mod store;
mod world;

pub use body::{Body, Id, Kind};
pub use input::{Button, Input};
pub use output::Request;
pub use screen::Screen;
pub use scripts::Occasion;
pub use sound::SoundStyle;
pub use stats::{Depth, Side, Stats};
pub use world::World;

pub(crate) use catalog::{Catalog, PROTOTYPE};
pub(crate) use doing::Doing;
pub(crate) use floor::{Floor, Footing};
pub(crate) use full_hash::FullHasher;
pub(crate) use kit_hooks::KitHooks;
pub(crate) use output::{Event, Outputs};
pub(crate) use outside::{Outside, STORE_BYTES, Store};
pub(crate) use presses::Presses;
pub(crate) use progress::{BoxedState, Progress};
pub(crate) use registry::{Registry, Thing};
pub(crate) use screen::Slide;
pub(crate) use scripts::{Due, Scripts};
pub(crate) use sort::Sort;
pub(crate) use sound::SoundCue;
pub(crate) use world::{Facts, Place, ROW_BITS, ROW_MASK};

pub(super) use output::MOST_OUTPUTS;
pub(super) use search::SPAWN_RADIUS;
