//! Gamepads on Windows, on macOS and in a browser.

use crate::platform::input::{PadAxis, PadButton, PadEvent};
use gilrs::{Axis, Button, EventType, Gilrs};

/// Every gamepad that is plugged in, now or later.
pub(crate) struct Gamepads {
    /// Missing where the system offers none.
    gilrs: Option<Gilrs>,
}

impl Gamepads {
    /// Starts listening.
    pub(crate) fn new() -> Self {
        Gamepads { gilrs: Gilrs::new().ok() }
    }

    /// What has happened since the last call, each with the number of its pad.
    pub(crate) fn poll(&mut self) -> Vec<(usize, PadEvent)> {
        let Some(gilrs) = &mut self.gilrs else { return Vec::new() };
        let events = std::iter::from_fn(|| gilrs.next_event());
        events.filter_map(|event| Some((event.id.into(), translate(event.event)?))).collect()
    }
}

/// Our event for one of gilrs's, whose `y` points up.
fn translate(event: EventType) -> Option<PadEvent> {
    Some(match event {
        EventType::ButtonPressed(pressed, _) => PadEvent::Button(button(pressed)?, true),
        EventType::ButtonReleased(released, _) => PadEvent::Button(button(released)?, false),
        EventType::AxisChanged(Axis::LeftStickX, value, _) => PadEvent::Axis(PadAxis::LeftX, value),
        EventType::AxisChanged(Axis::LeftStickY, value, _) => PadEvent::Axis(PadAxis::LeftY, -value),
        EventType::AxisChanged(Axis::RightStickX, value, _) => PadEvent::Axis(PadAxis::RightX, value),
        EventType::AxisChanged(Axis::RightStickY, value, _) => PadEvent::Axis(PadAxis::RightY, -value),
        EventType::Disconnected => PadEvent::Gone,
        _ => return None,
    })
}

/// Our name for one of gilrs's buttons.
fn button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::LeftThumb => PadButton::LeftStick,
        Button::RightThumb => PadButton::RightStick,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        _ => return None,
    })
}
