//! The stick and the buttons that the page shows on a touch screen.

use super::page;
use crate::base::{Color, Vec2};
use crate::draw::{Canvas, Image, Skin};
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
    /// The label of each, and the size at which its face is drawn.
    faces: Vec<(String, Vec2)>,
    /// The theme and the language that they have.
    dress: (Skin, String),
}

impl Touch {
    /// Gives the page a button for each of the game's, under the game's own labels.
    pub(super) fn new(bindings: &Bindings) -> Self {
        let own = bindings.rows().iter().filter_map(|row| {
            let Action::Press(button) = row.action else { return None };
            let seldom = matches!(button, Button::Pause | Button::Inventory | Button::NextItem);
            Some((row.label.as_str(), if seldom { "edge" } else { "thumb" }, Control::Touch(button)))
        });
        let (mut controls, mut faces) = (Vec::new(), Vec::new());
        for (label, group, control) in own.chain(DRAWER.map(|(label, key)| (label, "drawer", Control::Key(key)))) {
            page::add_touch_button(label, group);
            controls.push(control);
            faces.push((label.to_owned(), if group == "thumb" { Vec2::splat(60.0) } else { Vec2::new(76.0, 32.0) }));
        }
        Touch { controls, faces, dress: Default::default() }
    }

    /// Has the buttons follow the theme and the language of `canvas`, between two frames.
    pub(super) fn dress(&mut self, canvas: &mut Canvas) {
        if self.dress.0 == **canvas.skin() && self.dress.1 == canvas.language() {
            return;
        }
        self.dress = (Skin::clone(canvas.skin()), canvas.language().to_owned());
        page::set_language(canvas.language(), &canvas.translate("More"), &canvas.translate("Play again"));
        let (skin, colors) = (&self.dress.0, canvas.colors());
        let is_themed = skin.panel.is_some() || !skin.fonts.is_empty() || !skin.colors.is_empty();
        let parts = [("ground", colors.panel), ("ink", colors.text), ("held", colors.chosen)];
        for (part, Color { r, g, b, .. }) in parts.into_iter().filter(|_| is_themed) {
            page::set_touch_color(part, u32::from_be_bytes([0, r, g, b]));
        }
        for (number, (label, size)) in self.faces.iter().enumerate() {
            let face = is_themed.then(|| canvas.button_face(label, *size));
            let (pixels, width) = face.as_ref().map(|face: &Image| (face.to_rgba(), face.width())).unwrap_or_default();
            page::dress_touch_button(number as u32, &canvas.translate(label), &pixels, width);
        }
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
