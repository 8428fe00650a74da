//! What a press was meant for, so that it does not act on what comes next.

use crate::sim::{Button, Input, World};

/// Presses of Attack or Item that are fewer ticks apart than this belong to one fight.
const FIGHT_GAP: u32 = 40;

/// What is remembered of earlier ticks' input.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Presses {
    /// The bits of the buttons that closed a menu and have not been let go.
    pub spent: u32,
    /// For how many more ticks a press of Attack is taken to belong to a fight.
    pub fighting: u32,
}

impl Presses {
    /// Takes in the `input` of a new tick. `in_menu`, a fight can go on but not begin.
    pub(in crate::sim) fn note(&mut self, input: Input, in_menu: bool) {
        self.spent &= input.button_bits();
        let fresh = input.without_bits(self.spent);
        let strikes = fresh.held(Button::Attack) || fresh.held(Button::Item) || in_menu && input.is_click();
        if strikes && (!in_menu || self.fighting > 0) {
            self.expect_a_fight();
        } else {
            self.fighting = self.fighting.saturating_sub(1);
        }
    }

    /// Takes the presses of Attack that come next to be a fight's.
    pub fn expect_a_fight(&mut self) {
        self.fighting = FIGHT_GAP;
    }

    /// Uses up the buttons that `input` holds and the one `before` it did not.
    pub(in crate::sim) fn spend(&mut self, input: Input, before: Input) {
        self.spent |= input.button_bits() & !before.button_bits();
    }
}

impl World {
    /// The keys, less a press that closed a menu in an earlier tick. A menu acts only as a key goes down, so it has all.
    #[inline]
    pub(super) fn unspent_input(&self) -> Input {
        let (input, spent) = (self.facts.input, self.facts.presses.spent);
        if spent == 0 || self.menu_is_open() {
            return input;
        }
        input.without_bits(spent & self.facts.input_before.button_bits())
    }

    /// Whether `button` has closed a menu, and does nothing more until it is let go.
    pub(crate) fn is_spent(&self, button: Button) -> bool {
        self.facts.input.held(button) && !self.facts.input.without_bits(self.facts.presses.spent).held(button)
    }

    /// Whether a question is [confirmed](Self::confirmed) by a press that cannot have been meant for a fight.
    pub(crate) fn answered(&self) -> bool {
        self.pressed(Button::Interact) || self.facts.presses.fighting == 0 && self.confirmed()
    }
}
