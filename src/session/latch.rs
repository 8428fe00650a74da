//! Keeping a press that was meant for a menu from acting again in what follows it.

use crate::base::{Direction, Vec2};
use crate::sim::{Button, Input};

/// What counts as not held until it has been let go.
#[derive(Default)]
pub(super) struct Latch {
    /// What is really held.
    held: Input,
    /// The buttons that do not count.
    buttons: Input,
    /// The way that does not count.
    way: Option<Direction>,
}

impl Latch {
    /// Catches the buttons that are held. It catches the way too if what follows is `a_menu`, whose cursor that would move.
    pub fn catch(&mut self, a_menu: bool) {
        (self.buttons, self.way) = (self.held, self.held.way().filter(|_| a_menu));
    }

    /// `input`, less what has been caught and is still held.
    pub fn filter(&mut self, input: Input) -> Input {
        self.held = input;
        self.buttons = Button::all().filter(|&button| !input.held(button)).fold(self.buttons, Input::without);
        self.way = self.way.filter(|&way| input.way() == Some(way));
        let input = Button::all().filter(|&button| self.buttons.held(button)).fold(input, Input::without);
        if self.way.is_some() { input.with_movement(Vec2::ZERO) } else { input }
    }
}
