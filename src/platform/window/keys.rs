//! From winit's keys and mouse buttons to controls.

use crate::platform::input::{Control, Device};
use winit::event::MouseButton;
use winit::keyboard::PhysicalKey;

/// The key in the place `key`, whatever the layout prints on it.
pub(super) fn key(key: PhysicalKey) -> Option<Control> {
    let PhysicalKey::Code(code) = key else { return None };
    // winit names its variants after the web's `KeyboardEvent.code`, as we do.
    Control::named(Device::Keys, &format!("{code:?}")).ok()
}

/// The control that `button` is.
pub(super) fn mouse_button(button: MouseButton) -> Option<Control> {
    Control::named(Device::Keys, &format!("Mouse{button:?}")).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use winit::keyboard::KeyCode;

    #[test]
    fn keys_go_by_their_physical_position() {
        for (code, name) in [
            (KeyCode::KeyW, "W"),
            (KeyCode::ArrowLeft, "Left"),
            (KeyCode::Digit7, "7"),
            (KeyCode::Numpad7, "Numpad7"),
            (KeyCode::AltRight, "AltRight"),
            (KeyCode::F11, "F11"),
        ] {
            assert_eq!(key(PhysicalKey::Code(code)), Some(Control::Key(name)));
        }
        assert_eq!(key(PhysicalKey::Code(KeyCode::AudioVolumeUp)), None);
        assert_eq!(mouse_button(MouseButton::Back), Some(Control::Mouse("MouseBack")));
        assert_eq!(mouse_button(MouseButton::Other(12)), None);
    }
}
