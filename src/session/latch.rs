//! Keeping a press that was meant for a menu from acting again in what follows it.

use crate::base::{Direction, Vec2};
use crate::sim::{Button, Input};

/// For how many sixtieths of a second after a click another may be the second of a pair.
const DOUBLE_CLICK: u32 = 20;

/// What counts as not held until it has been let go.
#[derive(Default)]
pub(super) struct Latch {
    /// What is really held.
    held: Input,
    /// The buttons that do not count.
    buttons: Input,
    /// The way that does not count.
    way: Option<Direction>,
    /// For how much longer clicks do not count.
    pub deaf: u32,
}

impl Latch {
    /// Catches the buttons that are held. It catches the way too if what follows is `a_menu`, whose cursor that would move.
    pub fn catch(&mut self, a_menu: bool) {
        (self.buttons, self.way) = (self.held, self.held.way().filter(|_| a_menu));
    }

    /// If a click has just brought up something else, keeps its second half from landing on that.
    pub fn ignore_double_click(&mut self) {
        if self.held.is_click() {
            self.deaf = DOUBLE_CLICK;
        }
    }

    /// `input`, less what has been caught and is still held.
    pub fn filter(&mut self, input: Input) -> Input {
        self.deaf = self.deaf.saturating_sub(1);
        let input = if self.deaf > 0 && input.is_click() { input.with_pointer(None, false) } else { input };
        self.held = input;
        self.buttons = Button::all().filter(|&button| !input.held(button)).fold(self.buttons, Input::without);
        self.way = self.way.filter(|&way| input.way() == Some(way));
        let input = Button::all().filter(|&button| self.buttons.held(button)).fold(input, Input::without);
        if self.way.is_some() { input.with_movement(Vec2::ZERO) } else { input }
    }
}
