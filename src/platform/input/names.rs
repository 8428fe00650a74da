//! What hints call the controls that are bound.

use super::{Action, Bindings, Control, Device};
use crate::sim::{Button, ControlNames};

/// The ways to walk, in the order of `WASD`.
const WAYS: [Action; 4] = [Action::Up, Action::Left, Action::Down, Action::Right];

/// The name of `control` in a hint, where there is little room.
fn short_name(control: Control) -> String {
    match control {
        Control::Key("Escape") => "Esc".to_owned(),
        Control::Pad(_) => format!("Pad {}", control.name()),
        _ => control.name().replace("Numpad", "Num"),
    }
}

impl Bindings {
    /// The names of the controls on `device`.
    pub(crate) fn names(&self, device: Device) -> ControlNames {
        let first = |button| Some((button, short_name(*self.controls(Action::Press(button), device).first()?)));
        let movement = match device {
            Device::Pad => Some("Stick".to_owned()),
            Device::Keys => [0, 1].into_iter().filter_map(|slot| self.cross(slot)).reduce(|a, b| format!("{a} or {b}")),
        };
        ControlNames { movement, buttons: Button::all().filter_map(first).collect() }
    }

    /// One name for the keys in place number `slot` of all four ways, such as `WASD`.
    fn cross(&self, slot: usize) -> Option<String> {
        let name = |way| self.controls(way, Device::Keys).get(slot).copied().map(short_name);
        let names: Vec<String> = WAYS.into_iter().map(name).collect::<Option<_>>()?;
        if names == ["Up", "Left", "Down", "Right"] {
            return Some("Arrows".to_owned());
        }
        Some(names.join(if names.iter().all(|name| name.len() == 1) { "" } else { "/" }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_with_no_window_names_the_keys_of_a_first_run() {
        assert_eq!(Bindings::default().names(Device::Keys), ControlNames::usual());
    }

    #[test]
    fn the_names_follow_the_bindings_and_the_device() {
        let mut bindings = Bindings::default();
        bindings.rebind(Action::Up, 1, Control::Key("Z"));
        bindings.rebind(Action::Down, 0, Control::Key("Numpad2"));
        bindings.rebind(Action::Press(Button::Attack), 0, Control::Key("J"));
        bindings.set(Action::Press(Button::Pause), Device::Keys, &[]);
        let (keys, pad) = (bindings.names(Device::Keys), bindings.names(Device::Pad));
        assert_eq!(keys.movement.as_deref(), Some("Up/Left/Num2/Right or ZASD"));
        assert_eq!((&*keys.buttons[&Button::Attack], keys.buttons.get(&Button::Pause)), ("J", None));
        assert_eq!((pad.movement.as_deref(), &*pad.buttons[&Button::Attack]), (Some("Stick"), "Pad West"));
    }
}
