//! What the Linux kernel's event codes mean on a gamepad.

use crate::platform::input::{PadAxis, PadButton, PadEvent};
use evdev::{AbsoluteAxisCode as Abs, EventSummary, InputEvent, KeyCode};

/// The USB vendor numbers of Sony and Nintendo, whose drivers report the face buttons by place.
/// Others follow the Xbox driver, which reports them by letter and so swaps north and west.
const BY_PLACE: [u16; 2] = [0x054c, 0x057e];

/// An axis that a device has, with its lowest and highest value.
pub(super) type AxisRange = (Abs, i32, i32);

/// How to read one gamepad.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    axes: Vec<AxisRange>,
    by_place: bool,
    /// Whether it has buttons for its triggers. Their axes are then not read as well.
    trigger_buttons: bool,
}

impl Layout {
    /// The layout of a device with these `keys` and `axes`, if it is a gamepad.
    pub(super) fn of(vendor: u16, keys: &[KeyCode], axes: Vec<AxisRange>) -> Option<Layout> {
        // Over Bluetooth, Xbox pads claim trigger buttons that they never press.
        let by_place = BY_PLACE.contains(&vendor);
        let trigger_buttons = by_place && keys.contains(&KeyCode::BTN_TL2);
        (keys.contains(&KeyCode::BTN_SOUTH) || keys.contains(&KeyCode::BTN_TRIGGER)).then_some(Layout {
            axes,
            by_place,
            trigger_buttons,
        })
    }

    /// What `event` means.
    pub(super) fn translate(&self, event: InputEvent) -> Vec<PadEvent> {
        match event.destructure() {
            EventSummary::Key(_, key, value) => {
                self.button(key).map(|button| PadEvent::Button(button, value != 0)).into_iter().collect()
            }
            EventSummary::AbsoluteAxis(_, axis, value) => self.axis(axis, value),
            _ => Vec::new(),
        }
    }

    /// The button that `key` is. Plain USB pads number theirs as a joystick does.
    fn button(&self, key: KeyCode) -> Option<PadButton> {
        Some(match key {
            KeyCode::BTN_NORTH if !self.by_place => PadButton::West,
            KeyCode::BTN_WEST if !self.by_place => PadButton::North,
            KeyCode::BTN_NORTH | KeyCode::BTN_TRIGGER => PadButton::North,
            KeyCode::BTN_EAST | KeyCode::BTN_THUMB => PadButton::East,
            KeyCode::BTN_SOUTH | KeyCode::BTN_THUMB2 => PadButton::South,
            KeyCode::BTN_WEST | KeyCode::BTN_TOP => PadButton::West,
            KeyCode::BTN_TL | KeyCode::BTN_TOP2 => PadButton::LeftBumper,
            KeyCode::BTN_TR | KeyCode::BTN_PINKIE => PadButton::RightBumper,
            KeyCode::BTN_TL2 | KeyCode::BTN_BASE => PadButton::LeftTrigger,
            KeyCode::BTN_TR2 | KeyCode::BTN_BASE2 => PadButton::RightTrigger,
            KeyCode::BTN_SELECT | KeyCode::BTN_BASE3 => PadButton::Select,
            KeyCode::BTN_START | KeyCode::BTN_BASE4 => PadButton::Start,
            KeyCode::BTN_THUMBL | KeyCode::BTN_BASE5 => PadButton::LeftStick,
            KeyCode::BTN_THUMBR | KeyCode::BTN_BASE6 => PadButton::RightStick,
            KeyCode::BTN_DPAD_UP | KeyCode::BTN_TRIGGER_HAPPY3 => PadButton::Up,
            KeyCode::BTN_DPAD_DOWN | KeyCode::BTN_TRIGGER_HAPPY4 => PadButton::Down,
            KeyCode::BTN_DPAD_LEFT | KeyCode::BTN_TRIGGER_HAPPY1 => PadButton::Left,
            KeyCode::BTN_DPAD_RIGHT | KeyCode::BTN_TRIGGER_HAPPY2 => PadButton::Right,
            _ => return None,
        })
    }

    /// What it means that `axis` is at `value`.
    fn axis(&self, axis: Abs, value: i32) -> Vec<PadEvent> {
        let Some(&(_, low, high)) = self.axes.iter().find(|(code, low, high)| *code == axis && low < high) else {
            return Vec::new();
        };
        let position = (2.0 * (f64::from(value) - f64::from(low)) / (f64::from(high) - f64::from(low)) - 1.0) as f32;
        let stick = |axis| vec![PadEvent::Axis(axis, position.clamp(-1.0, 1.0))];
        let hat = |less, more| vec![PadEvent::Button(less, position < -0.5), PadEvent::Button(more, position > 0.5)];
        // Between a quarter and a half of its travel a trigger stays as it was, so that it cannot chatter.
        let decided = !self.trigger_buttons && !(-0.5..0.0).contains(&position);
        let trigger = |button| if decided { vec![PadEvent::Button(button, position >= 0.0)] } else { Vec::new() };
        // A pad with no RX and RY has its right stick on Z and RZ, where others have triggers.
        let has_rx = self.axes.iter().any(|(code, ..)| *code == Abs::ABS_RX);
        match axis {
            Abs::ABS_X => stick(PadAxis::LeftX),
            Abs::ABS_Y => stick(PadAxis::LeftY),
            Abs::ABS_RX => stick(PadAxis::RightX),
            Abs::ABS_RY => stick(PadAxis::RightY),
            Abs::ABS_Z if !has_rx => stick(PadAxis::RightX),
            Abs::ABS_RZ if !has_rx => stick(PadAxis::RightY),
            Abs::ABS_Z | Abs::ABS_BRAKE | Abs::ABS_HAT2Y => trigger(PadButton::LeftTrigger),
            Abs::ABS_RZ | Abs::ABS_GAS | Abs::ABS_HAT2X => trigger(PadButton::RightTrigger),
            Abs::ABS_HAT0X => hat(PadButton::Left, PadButton::Right),
            Abs::ABS_HAT0Y => hat(PadButton::Up, PadButton::Down),
            _ => Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use PadEvent::{Axis, Button};
    use evdev::EventType;

    fn xbox() -> Layout {
        let stick = |code| (code, -32768, 32767);
        let axes = vec![stick(Abs::ABS_Y), stick(Abs::ABS_RX), (Abs::ABS_RZ, 0, 255), (Abs::ABS_HAT0X, -1, 1)];
        Layout::of(0x045e, &[KeyCode::BTN_SOUTH], axes).unwrap()
    }

    fn key(code: KeyCode, value: i32) -> InputEvent {
        InputEvent::new(EventType::KEY.0, code.0, value)
    }

    fn abs(code: Abs, value: i32) -> InputEvent {
        InputEvent::new(EventType::ABSOLUTE.0, code.0, value)
    }

    #[test]
    fn keyboards_mice_and_motion_sensors_are_not_gamepads() {
        assert!(Layout::of(1, &[KeyCode::KEY_A, KeyCode::BTN_LEFT], Vec::new()).is_none());
        assert!(Layout::of(0x054c, &[], vec![(Abs::ABS_X, -9, 9)]).is_none());
    }

    #[test]
    fn the_left_face_button_is_west_on_xbox_and_playstation_pads() {
        let sony = Layout::of(0x054c, &[KeyCode::BTN_SOUTH], Vec::new()).unwrap();
        assert_eq!(sony.translate(key(KeyCode::BTN_WEST, 1)), [Button(PadButton::West, true)]);
        assert_eq!(xbox().translate(key(KeyCode::BTN_NORTH, 1)), [Button(PadButton::West, true)]);
        assert_eq!(xbox().translate(key(KeyCode::BTN_SOUTH, 0)), [Button(PadButton::South, false)]);
    }

    #[test]
    fn a_stick_goes_from_minus_one_to_one_whatever_its_range() {
        assert_eq!(xbox().translate(abs(Abs::ABS_Y, -32768)), [Axis(PadAxis::LeftY, -1.0)]);
        assert_eq!(xbox().translate(abs(Abs::ABS_RX, i32::MAX)), [Axis(PadAxis::RightX, 1.0)]);
        let plain = Layout::of(1, &[KeyCode::BTN_TRIGGER], vec![(Abs::ABS_RZ, 0, 200), (Abs::ABS_X, 5, 5)]).unwrap();
        assert_eq!(plain.translate(abs(Abs::ABS_RZ, 150)), [Axis(PadAxis::RightY, 0.5)]);
        assert_eq!(plain.translate(abs(Abs::ABS_X, 5)), []);
    }

    #[test]
    fn a_hat_and_a_trigger_are_buttons() {
        let hat = xbox().translate(abs(Abs::ABS_HAT0X, 1));
        assert_eq!(hat, [Button(PadButton::Left, false), Button(PadButton::Right, true)]);
        let pull: Vec<_> = [200, 100, 10].iter().flat_map(|value| xbox().translate(abs(Abs::ABS_RZ, *value))).collect();
        assert_eq!(pull, [Button(PadButton::RightTrigger, true), Button(PadButton::RightTrigger, false)]);
    }
}
