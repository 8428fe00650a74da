//! Changing flags, items, cooldowns and game-wide state.

use crate::base::{Data, hash_name};
use crate::sim::{BoxedState, Context, Id, Wake};
use std::any::Any;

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

    /// Gives the player `count` of `item`, as far as they have room. Any name will do.
    pub fn give(&mut self, item: &str, count: u32) {
        self.set_count(item, self.count(item) + count.min(self.room_for(item)));
    }

    /// Takes `count` of `item` from the player if they hold that many, and says whether they did.
    pub fn take(&mut self, item: &str, count: u32) -> bool {
        self.count(item).checked_sub(count).map(|left| self.set_count(item, left)).is_some()
    }

    fn set_count(&mut self, item: &str, count: u32) {
        if self.count(item) == count {
            return;
        }
        if self.count(item) == 0 && self.catalog.items.attack(item).is_some_and(|weapon| weapon.on_attack) {
            self.world.progress.wielded.clear();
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
    pub(in crate::sim) fn wake_watchers(&mut self) {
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
    pub(in crate::sim) fn try_cooldown(&mut self, id: Id, key: u64, ticks: u64) -> bool {
        let now = self.now();
        let end = self.world.progress.cooldowns.entry((id, key)).or_insert(0);
        let over = *end <= now;
        if over {
            *end = now.saturating_add(ticks);
        }
        over
    }

    /// Now and then, drops the cooldowns that are over.
    pub(in crate::sim) fn forget_cooldowns(&mut self) {
        let now = self.now();
        if now.is_multiple_of(256) {
            self.world.progress.cooldowns.retain(|_, end| *end > now);
        }
    }
}
