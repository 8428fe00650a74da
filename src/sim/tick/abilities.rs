//! The player's states: beginning one, giving it its turn, and ending it.

use crate::base::beacon::{self, Method};
use crate::content::{Grant, Trigger};
use crate::sim::state::doing::early;
use crate::sim::store::PLAYER_ROW;
use crate::sim::{Ability, AbilityStep, Button, Context, Doing, Hit, Id};
use crate::space::Gait;

impl Context {
    /// Puts the player in the ability called `name` in place of any other, if they have it and it can start.
    /// Says whether it did. Nothing is paid.
    pub fn begin_ability(&mut self, name: &str) -> bool {
        let grant = self.held_grants().find(|grant| grant.ability == name && self.can_start(grant)).cloned();
        grant.map(|grant| self.begin(&grant)).is_some()
    }

    /// Ends the ability that the player is in, if any.
    pub fn end_ability(&mut self) {
        self.ability_hook(&"stop", |state, cx| state.stop(cx));
        if let Some(doing) = self.world.progress.doing.take() {
            self.set_player_gait(doing.gait);
        }
    }

    /// Takes the `cost` of the item of the player's ability from its `ammo`, and says whether they had that much.
    pub fn pay_for_ability(&mut self) -> bool {
        let row = self.progress.doing.as_ref().and_then(|doing| self.item(&doing.item));
        let price = row.filter(|row| !row.ammo.is_empty()).map(|row| (row.ammo.clone(), row.cost.unwrap_or(1)));
        price.is_none_or(|(ammo, cost)| self.take(&ammo, cost))
    }

    /// Has the player fly or pass through walls, until their ability ends.
    pub fn set_player_gait(&mut self, gait: Gait) {
        self.world.here.figures[PLAYER_ROW].gait = gait;
    }

    /// Has a press of `button` count for so many `ticks` more, or with 0 no longer.
    pub(crate) fn keep_press(&mut self, button: Button, ticks: u64) {
        if ticks > 0 || self.cooldown_left(Id::PLAYER, early(button)) > 0 {
            self.set_cooldown(Id::PLAYER, early(button), ticks);
        }
    }

    /// Has `button` do nothing more until it is let go.
    pub(crate) fn spend_press(&mut self, button: Button) {
        self.keep_press(button, 0);
        self.world.facts.presses.spend(crate::sim::Input::new().with_button(button), Default::default());
    }

    /// Whether the ability of `grant` can start now. A player who is frozen starts none by choice.
    pub(crate) fn can_start(&self, grant: &Grant) -> bool {
        let is_frozen = grant.tuning.trigger != Trigger::AtOnce && self.is_held(Id::PLAYER);
        self.catalog.registry.ability(&grant.ability).filter(|_| !is_frozen).is_some_and(|(_, state)| {
            beacon::during(state.rust_type_namer(), &"can_start", || state.can_start(self, &grant.tuning))
        })
    }

    /// Starts it, in place of any other.
    pub(crate) fn begin(&mut self, grant: &Grant) {
        self.end_ability();
        self.world.progress.doing = Some(Doing {
            name: grant.ability.clone(),
            item: grant.item.clone(),
            began: self.now(),
            gait: self.here.figures[PLAYER_ROW].gait,
            state: self.catalog.registry.ability(&grant.ability).map(|(_, state)| state.clone_boxed()),
        });
        self.ability_hook(&"start", |state, cx| state.start(cx));
    }

    /// Gives the player's ability its turn, after starting one that is due.
    #[inline]
    pub(super) fn use_ability(&mut self) {
        if self.progress.doing.is_some() || !self.catalog.items.grants().is_empty() {
            self.run_ability();
        }
    }

    #[inline(never)]
    fn run_ability(&mut self) {
        // A scene lets one who is in the air come down.
        let is_aloft = self.own_gait() != self.here.figures[PLAYER_ROW].gait;
        if self.facts.director.is_some() && self.tuning().trigger != Trigger::AtOnce && !is_aloft {
            return self.end_ability();
        }
        if self.progress.doing.is_none() {
            self.begin_due(Trigger::WhenFree);
        }
        if !self.can_act() {
            self.world.facts.interacting = false;
        }
        let began = self.progress.doing.as_ref().map(|doing| doing.began);
        let step = self.ability_hook(&"update", |state, cx| state.update(cx));
        if step != Some(AbilityStep::Stay) && self.progress.doing.as_ref().is_some_and(|it| Some(it.began) == began) {
            self.end_ability();
            // One who lands in a hole has no step in which to get out of it.
            self.interrupt_ability();
        }
        self.land_hits();
    }

    /// Starts what the ground calls for at once, such as a fall.
    #[inline]
    pub(super) fn interrupt_ability(&mut self) {
        if self.floor().is_some() || !self.catalog.items.grants().is_empty() {
            self.begin_due(Trigger::AtOnce);
        }
    }

    /// Starts the first of the player's abilities with this `trigger` that can start, unless they are in it.
    fn begin_due(&mut self, trigger: Trigger) {
        let is_due = |grant: &&Grant| {
            grant.tuning.trigger == trigger && self.ability() != Some(&grant.ability) && self.can_start(grant)
        };
        let due = self.held_grants().find(is_due).filter(|_| self.player().health() > 0).cloned();
        due.iter().for_each(|grant| self.begin(grant));
    }

    /// What the player's ability leaves of a `hit` on them.
    pub(in crate::sim) fn defend_by_ability(&mut self, hit: Hit) -> Option<Hit> {
        self.ability_hook(&"defend", |state, cx| state.defend(cx, hit)).unwrap_or(Some(hit))
    }

    /// Runs the hook called `method` of the player's ability, if they are in one.
    fn ability_hook<T>(&mut self, method: Method, hook: impl FnOnce(&mut dyn Ability, &mut Context) -> T) -> Option<T> {
        let mut state = self.world.progress.doing.as_mut()?.state.take()?;
        let me = std::mem::replace(&mut self.me, self.world.player_place());
        let result = beacon::during((*state).rust_type_namer(), method, || hook(&mut *state, self));
        self.report_hook(|| (*state).rust_type_name(), &());
        self.me = me;
        if let Some(doing) = &mut self.world.progress.doing {
            doing.state.get_or_insert(state);
        }
        Some(result)
    }
}
