//! The pages of the settings screen that are lists, and what each of their lines says.

use super::dials::INSTANT;
use super::{Channel, Dial, Settings};

/// A page that is a list of lines. One that is longer than the view scrolls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum List {
    #[default]
    First,
    Accessibility,
}

impl List {
    /// Its heading.
    pub fn title(self) -> &'static str {
        match self {
            List::First => "SETTINGS",
            List::Accessibility => "ACCESSIBILITY",
        }
    }

    /// Its lines, from the top.
    pub fn lines(self) -> &'static [Line] {
        match self {
            List::First => &[
                Line::Language,
                Line::Volume(Channel::Master),
                Line::Volume(Channel::Music),
                Line::Volume(Channel::Effects),
                Line::FullScreen,
                Line::Open(List::Accessibility),
                Line::Controls,
                Line::Reset,
                Line::Back,
            ],
            List::Accessibility => &[
                Line::Dial(Dial::TextSize),
                Line::Dial(Dial::TextSpeed),
                Line::Dial(Dial::Shake),
                Line::Dial(Dial::Flashing),
                Line::Dial(Dial::GameSpeed),
                Line::Back,
            ],
        }
    }
}

/// A line of a [`List`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Line {
    Language,
    Volume(Channel),
    Dial(Dial),
    FullScreen,
    /// Leads from the first list to another.
    Open(List),
    Controls,
    Reset,
    Back,
}

impl Line {
    /// What it says at the left.
    pub fn label(self) -> &'static str {
        match self {
            Line::Language => "Language",
            Line::Volume(Channel::Master) => "Volume",
            Line::Volume(Channel::Music) => "Music",
            Line::Volume(Channel::Effects) => "Effects",
            Line::Dial(Dial::TextSize) => "Text size",
            Line::Dial(Dial::TextSpeed) => "Text speed",
            Line::Dial(Dial::Shake) => "Screen shake",
            Line::Dial(Dial::Flashing) => "Flashing",
            Line::Dial(Dial::GameSpeed) => "Game speed",
            Line::FullScreen => "Full screen",
            Line::Open(_) => "Accessibility",
            Line::Controls => "Controls",
            Line::Reset => "Reset",
            Line::Back => "Back",
        }
    }

    /// What it says at the right.
    pub fn value(self, settings: &Settings) -> String {
        match self {
            Line::Volume(channel) => format!("{}%", settings.volumes.get(channel)),
            Line::Dial(dial) => match settings.dials.get(dial) {
                0 => "Off".to_owned(),
                INSTANT => "Instant".to_owned(),
                percent => format!("{percent}%"),
            },
            Line::FullScreen => if settings.full_screen { "On" } else { "Off" }.to_owned(),
            Line::Open(_) | Line::Controls => ">".to_owned(),
            Line::Language | Line::Reset | Line::Back => String::new(),
        }
    }
}
