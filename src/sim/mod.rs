//! The simulation: the traits that a game overrides, the world that they act on, and the tick.

mod context;
pub mod defaults;
mod hooks;
mod merge;
mod show;
mod state;
mod tick;

pub use context::Context;
pub use defaults::pickup::Pickup;
pub use defaults::types::{DefaultMonster, DefaultPlayer, DefaultRules};
pub use hooks::{Ability, AbilityStep, CloneAbility, Posture};
pub use hooks::{Choices, Entity, Fight, Hit, Menu, MenuStep, Monster, Outcome, Player, Rules, Wake};
pub use hooks::{CloneEntity, CloneMenu, CloneMonster, ClonePlayer, CloneRules};
pub use show::{Particles, View};
pub use state::{Body, Button, Depth, Id, Input, Kind, Request, Screen, Side, SoundStyle, Stats, World};

pub(crate) use context::{Ailments, Change, DEFAULT_VIEW};
pub(crate) use defaults::pause::PauseMenu;
pub(crate) use hooks::{Behavior, Hits, NEVER, TypeTable};
pub(crate) use merge::{Givens, Merge, Renames};
pub(crate) use show::{ControlNames, Effects, Fallen, ZOOMS};
pub use state::Occasion;
pub(crate) use state::{BoxedState, Event, Facts, Outputs, Place, Progress, ROW_BITS, ROW_MASK, Registry};
pub(crate) use state::{Catalog, PROTOTYPE, Slide, Sort, SoundCue, Thing, store};
pub(crate) use state::{Doing, Floor, Footing, FullHasher, KitHooks, Outside, Presses, STORE_BYTES, Store};
pub(crate) use state::{Due, Scripts};
pub(crate) use tick::{ARM, ATTACK_WAIT, Landed, Passage, Suspect, Trace, Traffic};
