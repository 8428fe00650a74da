//! What the controls are called, so that a hint can name the key that the player has chosen.

use crate::sim::Button;
use std::collections::BTreeMap;

/// The names of the controls in use. They are only drawn: no tick can read them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ControlNames {
    /// All four ways together, such as `Arrows or WASD`, if they are bound.
    pub movement: Option<String>,
    /// The first control of each button that has one.
    pub buttons: BTreeMap<Button, String>,
}

impl ControlNames {
    /// Those of a view that has no HUD.
    pub const NONE: &ControlNames = &ControlNames { movement: None, buttons: BTreeMap::new() };

    /// The keys of a first run, for a picture that is drawn with no window.
    pub fn usual() -> Self {
        let buttons = [
            (Button::Attack, "Space"),
            (Button::Item, "Q"),
            (Button::Interact, "E"),
            (Button::Pause, "Esc"),
            (Button::Inventory, "Tab"),
            (Button::NextItem, "C"),
        ];
        let buttons = buttons.into_iter().map(|(button, name)| (button, name.to_owned())).collect();
        ControlNames { movement: Some("Arrows or WASD".to_owned()), buttons }
    }
}
