//! A screen's light, its weather and how it comes into view.

use crate::base::{Color, Vec2};
use crate::draw::{Light, Transition};
use crate::space::Walls;
use serde::{Deserialize, Serialize};

/// What a screen's file says of those. Play can change the first three.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Mood {
    /// The light where there is no other. Unset, it is white.
    pub ambient: Option<Color>,
    /// The name of a row of `[weathers]`, or an empty text for none.
    pub weather: Option<String>,
    pub transition: Option<Transition>,
    /// Those that its tiles shine.
    pub lights: Vec<(Vec2, Light)>,
    /// What blocks light, where that is not just the screen's walls.
    pub opaque: Option<Walls>,
}

impl Mood {
    /// Takes from `usual` whatever it does not say itself.
    pub fn fall_back_on(&mut self, usual: &Mood) {
        self.ambient = self.ambient.or(usual.ambient);
        self.weather = self.weather.take().or(usual.weather.clone());
        self.transition = self.transition.or(usual.transition);
    }
}
