//! The stick and the buttons that the page shows on a touch screen.

use super::page;
use crate::platform::driver::{Driver, Stroke};
use crate::platform::input::{Action, Bindings, Control, PadAxis, PadEvent};
use crate::sim::Button;

/// The stick counts as that of the gamepad with this number, which no real one has.
const PAD: usize = usize::MAX;

/// The window's own keys that a player with no keyboard needs too.
const DRAWER: [(&str, &str); 4] = [("Save", "F5"), ("Load", "F9"), ("Settings", "F1"), ("Full screen", "F11")];

/// The touch controls of one game.
pub(super) struct Touch {
    /// What each button presses, by its number.
    controls: Vec<Control>,
}

impl Touch {
    /// Gives the page a button for each of the game's, under the game's own labels.
    pub(super) fn new(bindings: &Bindings) -> Self {
        let own = bindings.rows().iter().filter_map(|row| {
            let Action::Press(button) = row.action else { return None };
            let seldom = matches!(button, Button::Pause | Button::Inventory | Button::NextItem);
            Some((row.label.as_str(), if seldom { "edge" } else { "thumb" }, Control::Touch(button)))
        });
        let mut controls = Vec::new();
        for (label, group, control) in own.chain(DRAWER.map(|(label, key)| (label, "drawer", Control::Key(key)))) {
            page::add_touch_button(label, group);
            controls.push(control);
        }
        Touch { controls }
    }

    /// Tells `driver` what the fingers have done.
    pub(super) fn read(&self, driver: &mut Driver) {
        for touch in page::take_touches() {
            if let Some(&control) = self.controls.get(touch as usize / 2) {
                driver.stroke(control, if touch % 2 == 1 { Stroke::Down } else { Stroke::Up });
            }
        }
        for (axis, value) in [PadAxis::LeftX, PadAxis::LeftY].into_iter().zip(page::take_stick().unwrap_or_default()) {
            driver.pad(PAD, PadEvent::Axis(axis, value));
        }
    }
}
