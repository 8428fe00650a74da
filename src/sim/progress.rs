//! What the whole game remembers: flags, items, cooldowns and a game's own state.

use super::{Context, Id, Wake, World};
use crate::base::{Data, hash_name};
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
    /// The tick in which each cooldown ends, by its body and its name's hash or the id of a source of hits.
    pub cooldowns: BTreeMap<(Id, u64), u64>,
    /// At most one of each type.
    pub states: Vec<BoxedState>,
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

    /// The game's one `T`, once [`Context::state_mut`] has made it.
    pub fn state<T: Data>(&self) -> Option<&T> {
        self.progress.states.iter().find_map(|state| (&*state.0 as &dyn Any).downcast_ref())
    }

    /// How many ticks a body's cooldown called `name` has left to run. 0 means that it is over.
    pub fn cooldown_left(&self, id: Id, name: &str) -> u64 {
        self.progress.cooldowns.get(&(id, hash_name(name))).map_or(0, |end| end.saturating_sub(self.now()))
    }
}

impl Context {
    /// Sets or clears the flag called `name`.
    pub fn set_flag(&mut self, name: &str, on: bool) {
        if self.flag(name) != on {
            let flags = &mut self.world.progress.flags;
            if !flags.remove(name) {
                flags.insert(name.to_owned());
            }
            self.wake_watchers();
        }
    }

    /// Gives the player `count` of `item`. Any name will do.
    pub fn give(&mut self, item: &str, count: u32) {
        self.set_count(item, self.count(item).saturating_add(count));
    }

    /// Takes `count` of `item` from the player if they hold that many, and says whether they did.
    pub fn take(&mut self, item: &str, count: u32) -> bool {
        self.count(item).checked_sub(count).map(|left| self.set_count(item, left)).is_some()
    }

    fn set_count(&mut self, item: &str, count: u32) {
        if self.count(item) == count {
            return;
        }
        let items = &mut self.world.progress.items;
        match items.get_mut(item) {
            Some(_) if count == 0 => drop(items.remove(item)),
            Some(held) => *held = count,
            None => drop(items.insert(item.to_owned(), count)),
        }
        self.wake_watchers();
    }

    /// Wakes this body once, when next a flag or an item changes, a screen loses its last monster or
    /// the player arrives somewhere.
    /// So a door can sleep and still follow its switch.
    pub fn wake_on_change(&mut self) {
        let (me, watchers) = (self.my_id(), &mut self.world.facts.watchers);
        if let Err(index) = watchers.binary_search(&me) {
            watchers.insert(index, me);
        }
    }

    /// Wakes all who called `wake_on_change`.
    pub(super) fn wake_watchers(&mut self) {
        let mut watchers = std::mem::take(&mut self.world.facts.watchers);
        watchers.drain(..).for_each(|id| self.wake(id, Wake::NextTick));
        self.world.facts.watchers = watchers;
    }

    /// The game's one `T`, which starts as `T::default()`. This is the place for a score.
    ///
    /// ```
    /// # use adventure::prelude::*;
    /// #[derive(Clone, Default)]
    /// struct Score(u32);
    ///
    /// let mut game = Game::new();
    /// game.context().state_mut::<Score>().0 += 10;
    /// assert_eq!(game.world().state::<Score>().map(|score| score.0), Some(10));
    /// ```
    pub fn state_mut<T: Data + Clone + Default>(&mut self) -> &mut T {
        if self.state::<T>().is_none() {
            self.world.progress.states.push(BoxedState(Box::new(T::default())));
        }
        let states = &mut self.world.progress.states;
        states.iter_mut().find_map(|state| (&mut *state.0 as &mut dyn Any).downcast_mut()).expect("it was just added")
    }

    /// True if this body's cooldown called `name` is over, in which case it starts again for `ticks`.
    ///
    /// ```
    /// # use adventure::prelude::*;
    /// # fn update(cx: &mut Context) {
    /// if cx.input().held(Button::Item) && cx.cooldown("dash", 45) {
    ///     // At most once in 45 ticks.
    /// }
    /// # }
    /// ```
    pub fn cooldown(&mut self, name: &str, ticks: u64) -> bool {
        self.try_cooldown(self.my_id(), hash_name(name), ticks)
    }

    /// Starts any body's cooldown called `name` afresh. With 0 ticks it ends.
    pub fn set_cooldown(&mut self, id: Id, name: &str, ticks: u64) {
        self.world.progress.cooldowns.insert((id, hash_name(name)), self.now().saturating_add(ticks));
    }

    /// Starts a cooldown if it is over, and says whether it was.
    pub(super) fn try_cooldown(&mut self, id: Id, key: u64, ticks: u64) -> bool {
        let now = self.now();
        let end = self.world.progress.cooldowns.entry((id, key)).or_insert(0);
        let over = *end <= now;
        if over {
            *end = now.saturating_add(ticks);
        }
        over
    }

    /// Now and then, drops the cooldowns that are over.
    pub(super) fn forget_cooldowns(&mut self) {
        let now = self.now();
        if now.is_multiple_of(256) {
            self.world.progress.cooldowns.retain(|_, end| *end > now);
        }
    }
}
