//! Getting out of a menu of which nothing is known.

use super::Hands;
use crate::sim::{Button, Input, Request};

/// How many ticks pass from one press to the next, so that one who watches sees each page.
const PAGE_TICKS: u32 = 8;
/// How many presses each way of leaving is given: at first, and then for a very long speech.
const PATIENCE: [u32; 2] = [24, 600];
/// The last entry that is ever chosen.
const LAST_ENTRY: u32 = 7;

impl Hands<'_> {
    /// Closes the menu on top, and answers any question at random. It asks the window for nothing but to save.
    pub(super) fn close_menu(&mut self) {
        // The first answer is the likeliest, since that is where most menus have their yes.
        let answer = (0..LAST_ENTRY).take_while(|_| self.random.unit() < 0.45).count();
        let keys = [Button::Interact, Button::Attack, Button::Pause].map(|it| Some(Input::new().with_button(it)));
        let clicks = [answer, answer / 2, 0].map(|entry| Some(Input::new().with_click(entry)));
        for presses in PATIENCE {
            // A question in a fight takes no click for a while.
            self.wait_out_a_fight();
            let start = self.mark();
            let mut ways = Vec::from_iter(clicks.into_iter().chain(keys).chain([None; 3]));
            ways.dedup_by(|a, b| a.is_some() && a == b);
            for press in ways {
                if self.leaves_menu(press, presses) || self.meter.is_spent() {
                    return;
                }
                self.go_back(&start);
            }
        }
        self.is_held = true;
    }

    /// Holds nothing until no press would be taken for a fight's.
    fn wait_out_a_fight(&mut self) {
        while self.cx.facts.presses.fighting > 0 && self.cx.menu_is_open() && !self.meter.is_spent() {
            self.tick(Input::new());
        }
    }

    /// Presses `press`, or else anything, at most so many times, and says whether that closed the menu.
    fn leaves_menu(&mut self, press: Option<Input>, presses: u32) -> bool {
        let open = self.cx.menus.len();
        if open == 0 {
            return true;
        }
        for tick in 1..=presses * PAGE_TICKS {
            let input = match press {
                _ if !tick.is_multiple_of(PAGE_TICKS) => Input::new(),
                Some(press) => press,
                None if self.random.unit() < 0.5 => Input::new().with_movement(self.any_way()),
                None => Input::new().with_button(self.any_button()),
            };
            self.tick(input);
            if self.cx.outputs.requests.iter().any(|&request| request != Request::Save) || self.meter.is_spent() {
                return false;
            } else if self.cx.menus.len() < open || self.cx.outcome().is_some() {
                return true;
            }
        }
        false
    }

    /// A button that does something in play, at random.
    pub(super) fn any_button(&self) -> Button {
        let usual = [Button::Attack, Button::Interact, Button::Item, Button::NextItem, Button::Custom(0)];
        let index = self.random.range(0..=(usual.len() + self.buttons.len()) as u32 - 1) as usize;
        usual.get(index).copied().unwrap_or_else(|| self.buttons[index - usual.len()])
    }
}
