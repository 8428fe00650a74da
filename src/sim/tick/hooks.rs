//! Calling a game's own code.

use crate::base::beacon::{self, Method};
use crate::sim::{Behavior, Context, MenuStep, Place, Rules};
use std::fmt::Debug;

impl Context {
    /// Runs the hook called `method` of the body at `place`, if it is there. Its behaviour is out of its row meanwhile,
    /// so that the hook can have both it and the whole game to change.
    #[inline]
    pub(in crate::sim) fn hook<T: Debug>(
        &mut self,
        place: Place,
        method: Method,
        hook: impl FnOnce(&mut Behavior, &mut Context) -> T,
    ) -> Option<T> {
        let mut behavior = self.world.on_mut(place.screen).minds[place.row].behavior.take()?;
        self.me = place;
        let result = beacon::during(behavior.type_namer(), method, || hook(&mut behavior, self));
        self.report_hook(|| behavior.type_name(), &result);
        self.world.on_mut(place.screen).minds[place.row].put_back(behavior);
        self.reset_me();
        Some(result)
    }

    /// Runs the hook called `method` of the rules.
    pub(in crate::sim) fn rules_hook(&mut self, method: Method, hook: impl FnOnce(&mut dyn Rules, &mut Context)) {
        if let Some(mut rules) = self.world.rules.take() {
            beacon::during((*rules).rust_type_namer(), method, || hook(&mut *rules, self));
            self.report_hook(|| (*rules).rust_type_name(), &());
            self.world.rules.get_or_insert(rules);
        }
    }

    /// Gives the menu on top its turn.
    pub(in crate::sim) fn update_menu(&mut self) {
        let Some(index) = self.world.menus.len().checked_sub(1) else { return };
        let Some(mut menu) = self.world.menus[index].take() else { return };
        self.world.facts.menu_age += 1;
        let step = beacon::during((*menu).rust_type_namer(), &"update", || menu.update(self));
        self.report_hook(|| (*menu).rust_type_name(), &step);
        if step == MenuStep::Stay {
            self.world.menus[index] = Some(menu);
        } else {
            self.world.menus.remove(index);
            let facts = &mut self.world.facts;
            facts.menu_age = 0;
            facts.presses.spend(facts.input, facts.input_before);
        }
    }

    /// Says that a hook of the type called `name` has returned `result`, if anybody is listening.
    #[inline]
    pub(in crate::sim) fn report_hook(&mut self, name: impl FnOnce() -> &'static str, result: &dyn Debug) {
        if let Some(hook_observer) = self.outputs.hook_observer {
            hook_observer(self, name(), result);
        }
    }

    /// Makes `me` the player.
    #[inline]
    pub(in crate::sim) fn reset_me(&mut self) {
        self.me = self.world.player_place();
    }
}
