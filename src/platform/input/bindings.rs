//! Which controls do what.

use super::{Control, Device, PadButton};
use crate::base::{CompactSort, Error};
use crate::game::Game;
use crate::sim::Button;

/// Something that a control can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Action {
    Up,
    Down,
    Left,
    Right,
    /// Holds a button of the game's input.
    Press(Button),
}

impl Action {
    /// Every action that a game can have.
    pub(crate) fn all() -> impl Iterator<Item = Action> {
        [Action::Up, Action::Down, Action::Left, Action::Right].into_iter().chain(Button::all().map(Action::Press))
    }

    /// Its name in a settings file, such as `up` or `next_item`.
    pub(crate) fn name(self) -> String {
        match self {
            Action::Press(button) => button.name(),
            movement => format!("{movement:?}").to_lowercase(),
        }
    }
}

/// An action and what it is bound to.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Binding {
    /// What happens.
    pub action: Action,
    /// What the settings screen calls it.
    pub label: String,
    /// What makes it happen.
    controls: Vec<Control>,
}

/// The controls of every action of one game. No control does two things.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bindings {
    rows: Vec<Binding>,
}

impl Default for Bindings {
    fn default() -> Self {
        use Control::{Key, Mouse, Pad};
        use PadButton::*;
        let row = |action, label: &str, controls: &[Control]| Binding {
            action,
            label: label.to_owned(),
            controls: controls.to_vec(),
        };
        let button = |button, label, controls: &[Control]| row(Action::Press(button), label, controls);
        let rows = vec![
            row(Action::Up, "Up", &[Key("Up"), Key("W"), Pad(Up)]),
            row(Action::Down, "Down", &[Key("Down"), Key("S"), Pad(Down)]),
            row(Action::Left, "Left", &[Key("Left"), Key("A"), Pad(Left)]),
            row(Action::Right, "Right", &[Key("Right"), Key("D"), Pad(Right)]),
            button(Button::Attack, "Attack", &[Key("Space"), Mouse("MouseLeft"), Pad(West), Pad(RightTrigger)]),
            button(Button::Interact, "Interact", &[Key("E"), Key("Enter"), Pad(South)]),
            button(Button::Item, "Use item", &[Key("Q"), Key("X"), Pad(East), Pad(LeftTrigger)]),
            button(Button::NextItem, "Next item", &[Key("C"), Pad(RightBumper)]),
            button(Button::Inventory, "Inventory", &[Key("Tab"), Key("I"), Pad(North), Pad(Select)]),
            button(Button::Pause, "Pause", &[Key("Escape"), Key("P"), Pad(Start)]),
        ];
        Bindings { rows }
    }
}

impl Bindings {
    /// The controls that `game` starts with. A key that its own buttons cannot have is passed to `refused`.
    pub(crate) fn of(game: &Game, mut refused: impl FnMut(Error)) -> Self {
        let mut bindings = Bindings::default();
        for (button, label, names) in game.own_buttons() {
            if Button::all().all(|known| known != button) {
                refused(Error::new(format!("the button {label:?} cannot be bound: Button::Custom goes from 0 to 15")));
                continue;
            }
            let controls = names.iter().filter_map(|name| {
                let named = |cause: Error| Error::new(format!("the button {label:?} cannot be bound: {cause}"));
                Control::for_game(name).map_err(named).map_err(&mut refused).ok()
            });
            bindings.add(button, label, &controls.collect::<Vec<_>>());
        }
        bindings
    }

    /// Adds a game's own button, taking its `controls` from whatever had them. A built-in button
    /// is renamed, and keeps its controls on a device for which there are no new ones.
    pub(crate) fn add(&mut self, button: Button, label: &str, controls: &[Control]) {
        let action = Action::Press(button);
        match self.rows.iter_mut().find(|row| row.action == action) {
            Some(row) => row.label = label.to_owned(),
            None => self.rows.push(Binding { action, label: label.to_owned(), controls: Vec::new() }),
        }
        for control in controls {
            self.set(action, control.device(), controls);
        }
    }

    /// The game's actions, in the order that the settings screen lists them.
    pub(crate) fn rows(&self) -> &[Binding] {
        &self.rows
    }

    /// What `control` does.
    pub(crate) fn action(&self, control: Control) -> Option<Action> {
        if let Control::Touch(button) = control {
            return Some(Action::Press(button));
        }
        self.rows.iter().find(|row| row.controls.contains(&control)).map(|row| row.action)
    }

    /// The controls of `action` on `device`.
    pub(crate) fn controls(&self, action: Action, device: Device) -> Vec<Control> {
        let rows = self.rows.iter().filter(|row| row.action == action);
        rows.flat_map(|row| &row.controls).copied().filter(|control| control.device() == device).collect()
    }

    /// Gives `action` just these `controls` on `device`, taking them from whatever had them. An
    /// action that the game lacks takes nothing.
    pub(crate) fn set(&mut self, action: Action, device: Device, controls: &[Control]) {
        let Some(index) = self.rows.iter().position(|row| row.action == action) else { return };
        self.rows[index].controls.retain(|control| control.device() != device);
        for &control in controls.iter().filter(|control| control.device() == device) {
            self.rows.iter_mut().for_each(|row| row.controls.retain(|other| *other != control));
            self.rows[index].controls.push(control);
        }
        // One order, so that equal bindings compare equal.
        self.rows[index].controls.compact_sort_by_key(|control| control.device() == Device::Pad);
    }

    /// Puts `control` in place number `slot` of `action`. Whatever had it gets the control that it
    /// replaces, and is returned.
    pub(crate) fn rebind(&mut self, action: Action, slot: usize, control: Control) -> Option<Action> {
        let device = control.device();
        let mut mine = self.controls(action, device);
        let replaced = mine.get(slot).copied();
        let swap = |controls: Vec<Control>| -> Vec<Control> {
            controls.into_iter().filter_map(|old| if old == control { replaced } else { Some(old) }).collect()
        };
        let owner = self.action(control).filter(|owner| *owner != action);
        if let Some(owner) = owner {
            self.set(owner, device, &swap(self.controls(owner, device)));
        }
        mine = swap(mine);
        match mine.get_mut(slot) {
            Some(place) => *place = control,
            None => mine.push(control),
        }
        self.set(action, device, &mine);
        owner
    }

    /// Empties place number `slot` of `action` on `device`.
    pub(crate) fn unbind(&mut self, action: Action, device: Device, slot: usize) {
        let mut controls = self.controls(action, device);
        if slot < controls.len() {
            controls.remove(slot);
            self.set(action, device, &controls);
        }
    }
}
