//! The game as a whole: its rules, its menus, who has the controls, and its end.

use crate::sim::{Context, Event, Input, Menu, Outcome, Rules};

impl Context {
    /// Replaces the rules. The new ones get their `start` in the next tick.
    pub fn set_rules(&mut self, rules: impl Rules) {
        self.world.rules = Some(rules.into());
        self.world.facts.rules_started = false;
    }

    /// Opens `menu` over any that are open. The tick in progress runs to its end first.
    pub fn open_menu(&mut self, menu: impl Into<Box<dyn Menu>>) {
        self.world.menus.push(Some(menu.into()));
        self.world.facts.menu_age = 0;
    }

    /// Has the player obey `input` in place of the keys, for a scene. `None` hands control back.
    ///
    /// A button that `input` holds counts as [pressed](crate::sim::World::pressed) in every tick.
    pub fn take_control(&mut self, input: Option<Input>) {
        self.world.facts.puppet = input;
    }

    /// Ends the game. The tick in progress runs to its end, and the first outcome stands.
    pub fn finish(&mut self, outcome: Outcome) {
        if self.world.facts.outcome.is_none() {
            self.world.facts.outcome = Some(outcome);
            // The clock stops, so a scene could never fade in again.
            if self.facts.director.is_some() {
                self.fade(0.0, 0);
            }
            self.play_sound(if outcome == Outcome::Won { "win" } else { "lose" });
            self.outputs.log(self.world.facts.now, || Event::Finished(outcome));
        }
    }
}
