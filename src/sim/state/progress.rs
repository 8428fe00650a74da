//! What the whole game remembers: flags, items, cooldowns and a game's own state.

use crate::base::{Data, hash_name};
use crate::sim::{Id, World};
use std::any::Any;
use std::collections::{BTreeMap, BTreeSet};

/// A value of a game's own type that belongs to no body.
pub(crate) trait State: Any + Send + Sync {
    fn clone_boxed(&self) -> Box<dyn State>;
    fn rust_type_name(&self) -> &'static str;
}

impl<T: Clone + Data> State for T {
    fn clone_boxed(&self) -> Box<dyn State> {
        Box::new(self.clone())
    }

    fn rust_type_name(&self) -> &'static str {
        std::any::type_name::<T>()
    }
}

/// A boxed [`State`] that can be cloned.
pub(crate) struct BoxedState(pub Box<dyn State>);

impl Clone for BoxedState {
    fn clone(&self) -> Self {
        BoxedState(self.0.clone_boxed())
    }
}

/// What lasts from screen to screen.
#[derive(Clone, Default)]
pub(crate) struct Progress {
    pub flags: BTreeSet<String>,
    /// No count is 0.
    pub items: BTreeMap<String, u32>,
    /// The weapon that the player has chosen for Attack since they last got one, or an empty text.
    pub wielded: String,
    /// The tick in which each cooldown ends, by its body and its name's hash or the id of a source of hits.
    pub cooldowns: BTreeMap<(Id, u64), u64>,
    /// At most one of each type.
    pub states: Vec<BoxedState>,
    /// The ability that the player is in.
    pub doing: Option<super::Doing>,
}

impl World {
    /// Whether the flag called `name` is set. None is at first.
    pub fn flag(&self, name: &str) -> bool {
        self.progress.flags.contains(name)
    }

    /// How many of `item` the player holds.
    pub fn count(&self, item: &str) -> u32 {
        self.progress.items.get(item).copied().unwrap_or(0)
    }

    /// Each item that the player holds and how many, in the order of their names.
    pub fn items(&self) -> Vec<(String, u32)> {
        self.progress.items.iter().map(|(item, &count)| (item.clone(), count)).collect()
    }

    /// The game's one `T`, once [`Context::state_mut`](crate::Context::state_mut) has made it.
    pub fn state<T: Data>(&self) -> Option<&T> {
        self.progress.states.iter().find_map(|state| (&*state.0 as &dyn Any).downcast_ref())
    }

    /// How many ticks a body's cooldown called `name` has left to run. 0 means that it is over.
    pub fn cooldown_left(&self, id: Id, name: &str) -> u64 {
        self.progress.cooldowns.get(&(id, hash_name(name))).map_or(0, |end| end.saturating_sub(self.now()))
    }
}
