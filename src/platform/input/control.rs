//! The things that can be pressed, and their names.

use crate::base::{Error, Result, did_you_mean, loose_name};
use crate::sim::Button;

/// The keys that are known, each by what it says on a US keyboard. These are the names of
/// `KeyboardEvent.code`, less `Key`, `Digit` and `Arrow`. Settings files hold them.
const KEYS: &str = "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 0 1 2 3 4 5 6 7 8 9 \
    Up Down Left Right Space Enter Escape Tab Backspace Insert Delete Home End PageUp PageDown \
    ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight CapsLock Pause ContextMenu \
    Backquote Minus Equal BracketLeft BracketRight Backslash Semicolon Quote Comma Period Slash \
    IntlBackslash IntlRo IntlYen Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 \
    NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal NumpadEnter \
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12";

/// The buttons of a mouse.
const MOUSE_BUTTONS: [&str; 5] = ["MouseLeft", "MouseRight", "MouseMiddle", "MouseBack", "MouseForward"];

/// Other names that people and other libraries use, in loose form.
const ALIASES: [(&str, &str); 10] = [
    ("esc", "Escape"),
    ("return", "Enter"),
    ("spacebar", "Space"),
    ("shift", "ShiftLeft"),
    ("ctrl", "ControlLeft"),
    ("control", "ControlLeft"),
    ("backtick", "Backquote"),
    ("equals", "Equal"),
    ("openbracket", "BracketLeft"),
    ("closebracket", "BracketRight"),
];

/// A gamepad's button, by its place: `South` is A on an Xbox pad and the cross on a PlayStation's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStick,
    RightStick,
    Up,
    Down,
    Left,
    Right,
}

impl PadButton {
    /// Every one of them.
    const ALL: [PadButton; 16] = {
        use PadButton::*;
        [
            South,
            East,
            West,
            North,
            LeftBumper,
            RightBumper,
            LeftTrigger,
            RightTrigger,
            Select,
            Start,
            LeftStick,
            RightStick,
            Up,
            Down,
            Left,
            Right,
        ]
    };
}

/// What a control is on. Each has its own column in the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Device {
    /// The keyboard and the mouse.
    Keys,
    /// Any gamepad.
    Pad,
}

/// Something that can be pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Control {
    /// A key, by its physical position: `Key("W")` is above `Key("S")` on every layout.
    Key(&'static str),
    /// A mouse button, such as `MouseLeft`.
    Mouse(&'static str),
    /// A button of any gamepad.
    Pad(PadButton),
    /// What a page shows on a touch screen for a button of the game. It always means that button.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    Touch(Button),
}

impl Control {
    /// Every control of `device`.
    fn all(device: Device) -> Vec<Control> {
        match device {
            Device::Keys => KEYS.split(' ').map(Control::Key).chain(MOUSE_BUTTONS.map(Control::Mouse)).collect(),
            Device::Pad => PadButton::ALL.map(Control::Pad).to_vec(),
        }
    }

    /// The control of `device` called `name`, in any letter case. The names that winit, egui and
    /// browsers give to keys work too.
    pub(crate) fn named(device: Device, name: &str) -> Result<Control> {
        let loose = loose_name(name);
        let short = ["key", "digit", "arrow"].iter().find_map(|prefix| loose.strip_prefix(prefix)).unwrap_or(&loose);
        let wanted = ALIASES.iter().find(|(alias, _)| *alias == short).map_or(short, |(_, name)| name);
        let all = Control::all(device);
        all.iter().copied().find(|control| control.name().eq_ignore_ascii_case(wanted)).ok_or_else(|| {
            let what = if device == Device::Keys { "key" } else { "pad button" };
            Error::new(format!("no {what} is called {name:?}{}", did_you_mean(name, all.iter().map(|c| c.name()))))
        })
    }

    /// The control that a game means by `name`: a key, a mouse button, or a pad's as in `PadSouth`.
    pub(crate) fn for_game(name: &str) -> Result<Control> {
        match loose_name(name).strip_prefix("pad") {
            Some(button) => Control::named(Device::Pad, button),
            None => Control::named(Device::Keys, name)?.bindable(),
        }
    }

    /// Its name in the settings.
    pub(crate) fn name(self) -> String {
        match self {
            Control::Key(name) | Control::Mouse(name) => name.to_owned(),
            Control::Pad(button) => format!("{button:?}"),
            Control::Touch(button) => button.name(),
        }
    }

    /// What it is on.
    pub(crate) fn device(self) -> Device {
        if matches!(self, Control::Pad(_)) { Device::Pad } else { Device::Keys }
    }

    /// Itself, or an error if the window keeps it for its own use.
    pub(crate) fn bindable(self) -> Result<Control> {
        match self {
            Control::Key(name) if name.len() > 1 && name.starts_with('F') => {
                Err(Error::new("F1 to F12 belong to the window"))
            }
            Control::Touch(_) => Err(Error::new("Touch buttons cannot be rebound")),
            _ => Ok(self),
        }
    }
}
