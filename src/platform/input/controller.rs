//! Handing presses to ticks, one at a time.

use super::mouse::Mouse;
use super::{Action, Bindings, Control, stick};
use crate::base::Vec2;
use crate::sim::{Button, Input};
use std::collections::BTreeMap;

/// What ticks have yet to hear of one action.
///
/// A game sees a press when something is held in one tick and was not in the tick before. So each
/// press is queued, and gets a tick of its own with a tick of release ahead of it.
#[derive(Clone, Copy, Debug, Default)]
struct Presses {
    waiting: u8,
    held_last_tick: bool,
}

impl Presses {
    /// Whether the action is held in the next tick, given whether a control of it is `down` now.
    fn tick(&mut self, down: bool) -> bool {
        self.held_last_tick = match (self.waiting, self.held_last_tick) {
            (0, _) => down,
            (_, true) => false,
            (_, false) => {
                self.waiting -= 1;
                true
            }
        };
        self.held_last_tick
    }
}

/// Takes in what the player does as it happens, and gives out the [`Input`] of each tick.
#[derive(Clone, Debug, Default)]
pub(crate) struct Controller {
    /// The controls that are down, with what each meant when it went down.
    down: BTreeMap<Control, Action>,
    presses: BTreeMap<Action, Presses>,
    /// The left and the right stick.
    sticks: [Vec2; 2],
    mouse: Mouse,
    /// The menu's entry that the pointer has come onto or has clicked, and whether it has, until a tick hears of it.
    pointing: (Option<usize>, bool),
}

impl Controller {
    /// `control` went down. A repeat from holding it is ignored.
    pub(crate) fn press(&mut self, control: Control, bindings: &Bindings) {
        let Some(action) = bindings.action(control) else { return };
        // A second key for the way one is already walking must not make the walk stumble.
        let walking_on = !matches!(action, Action::Press(_)) && self.down.values().any(|held| *held == action);
        if self.down.insert(control, action).is_none() && !walking_on {
            let presses = self.presses.entry(action).or_default();
            presses.waiting = presses.waiting.saturating_add(1);
        }
        if matches!(control, Control::Mouse(_)) || action == Action::Press(Button::Attack) {
            self.mouse.set_chosen(matches!(control, Control::Mouse(_)));
        }
    }

    /// `control` came up.
    pub(crate) fn release(&mut self, control: Control) {
        self.down.remove(&control);
    }

    /// Lets go of everything, and forgets presses that no tick has seen.
    pub(crate) fn release_all(&mut self) {
        self.down.clear();
        self.presses.values_mut().for_each(|presses| presses.waiting = 0);
        (self.sticks, self.pointing) = Default::default();
    }

    /// The left and the right stick are at these positions.
    pub(crate) fn set_sticks(&mut self, sticks: [Vec2; 2]) {
        self.sticks = sticks;
    }

    /// The pointer is at `position`, in pixels of the window, or it is not known where.
    pub(crate) fn set_pointer(&mut self, position: Option<Vec2>) {
        match position {
            Some(position) => self.mouse.moved(position),
            None => self.mouse.forget(),
        }
    }

    /// The pointer has come onto a menu's `entry`, or onto none, and has `clicked` there or not.
    pub(crate) fn point_at(&mut self, entry: Option<usize>, clicked: bool) {
        if !self.pointing.1 {
            self.pointing = (entry, clicked);
        }
    }

    /// The input of the next tick. `from_player` gives the way from the player to a place of the pointer.
    pub(crate) fn next_input(&mut self, from_player: impl FnOnce(Vec2) -> Vec2) -> Input {
        let (mut input, mut walk) = (Input::new(), Vec2::ZERO);
        for (action, presses) in &mut self.presses {
            if presses.tick(self.down.values().any(|held| held == action)) {
                match *action {
                    Action::Up => walk.y -= 1.0,
                    Action::Down => walk.y += 1.0,
                    Action::Left => walk.x -= 1.0,
                    Action::Right => walk.x += 1.0,
                    Action::Press(button) => input = input.with_button(button),
                }
            }
        }
        let [left, right] = self.sticks;
        let pointed = self.mouse.tick().and_then(|pointer| stick::aim(from_player(pointer)));
        let (entry, clicked) = std::mem::take(&mut self.pointing);
        input
            .with_pointer(entry, clicked)
            .with_movement(if walk == Vec2::ZERO { stick::movement(left) } else { walk })
            .with_aim(stick::stick_aim(right).or(pointed).unwrap_or(Vec2::ZERO))
    }
}
