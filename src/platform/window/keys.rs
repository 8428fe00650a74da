//! From winit's keys and mouse buttons to controls.

use crate::platform::driver::{Driver, Stroke};
use crate::platform::input::{Control, Device};
use winit::event::{ElementState, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::PhysicalKey;

/// Tells `driver` of `event`, if that is of a key, a mouse button or the wheel, or says that the pointer has left.
pub(super) fn pass_on(event: &WindowEvent, driver: &mut Driver) {
    match *event {
        // Keys that are down as focus arrives, such as the Tab of Alt+Tab, are not meant for the game.
        WindowEvent::KeyboardInput {
            event: KeyEvent { physical_key, state, repeat, ref text, .. },
            is_synthetic: false,
            ..
        } => {
            key(physical_key).into_iter().for_each(|key| driver.stroke(key, stroke(state, repeat)));
            text.iter().filter(|_| state.is_pressed()).for_each(|text| driver.type_text(text));
        }
        WindowEvent::MouseInput { button, state, .. } => {
            mouse_button(button).into_iter().for_each(|button| driver.stroke(button, stroke(state, false)));
        }
        WindowEvent::MouseWheel { delta, .. } => {
            driver.scroll(match delta {
                MouseScrollDelta::LineDelta(_, notches) => -3.0 * notches,
                MouseScrollDelta::PixelDelta(pixels) => -pixels.y as f32 / 24.0,
            });
        }
        WindowEvent::ModifiersChanged(modifiers) => driver.set_alt(modifiers.state().alt_key()),
        WindowEvent::CursorLeft { .. } => driver.point(None),
        _ => {}
    }
}

/// What a key or a button did.
fn stroke(state: ElementState, repeat: bool) -> Stroke {
    match (state, repeat) {
        (ElementState::Released, _) => Stroke::Up,
        (ElementState::Pressed, true) => Stroke::Repeat,
        (ElementState::Pressed, false) => Stroke::Down,
    }
}

/// The key in the place `key`, whatever the layout prints on it.
fn key(key: PhysicalKey) -> Option<Control> {
    let PhysicalKey::Code(code) = key else { return None };
    // winit names its variants after the web's `KeyboardEvent.code`, as we do.
    Control::named(Device::Keys, &format!("{code:?}")).ok()
}

/// The control that `button` is.
fn mouse_button(button: MouseButton) -> Option<Control> {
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
