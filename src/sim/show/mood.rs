//! A screen's ambient light and weather: what its file says, unless play has changed that.

use super::camera::Span;
use crate::base::Color;
use crate::draw::Canvas;
use crate::sim::World;
use serde::{Deserialize, Serialize};

/// What play has changed on one screen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::sim) struct MoodChange {
    /// Its name, which unlike its index survives an edit of the world.
    screen: String,
    /// These two have what they go from and to.
    pub ambient: Option<([Color; 2], Span)>,
    pub weather: Option<([String; 2], Span)>,
}

impl World {
    /// Which of the changes is that of `screen`, if it has one.
    fn mood_index(&self, screen: usize) -> Option<usize> {
        self.effects.moods.iter().position(|it| self.screen_index(&it.screen) == Some(screen))
    }

    /// What play has changed on `screen`, to change further.
    pub(in crate::sim) fn mood_change(&mut self, screen: usize) -> &mut MoodChange {
        let index = self.mood_index(screen).unwrap_or_else(|| {
            self.effects
                .moods
                .push(MoodChange { screen: self.screens[screen].name().to_owned(), ..Default::default() });
            self.effects.moods.len() - 1
        });
        &mut self.effects.moods[index]
    }

    /// The ambient light of `screen`, at `fraction` of this tick.
    pub(in crate::sim) fn ambient_of(&self, screen: usize, fraction: f32) -> Color {
        match self.mood_index(screen).and_then(|index| self.effects.moods[index].ambient) {
            Some(([from, to], span)) => from.lerp(to, span.progress(self.now(), fraction)),
            None => self.screens[screen].plan.scenery.mood().ambient.unwrap_or(Color::WHITE),
        }
    }

    /// The names of the weather that is going and the one that has come to `screen`, and how far it has come.
    pub(in crate::sim) fn weather_of(&self, screen: usize, fraction: f32) -> ([&str; 2], f32) {
        match self.mood_index(screen).and_then(|index| self.effects.moods[index].weather.as_ref()) {
            Some(([from, to], span)) => ([from, to], span.progress(self.now(), fraction)),
            None => (["", self.screens[screen].plan.scenery.mood().weather.as_deref().unwrap_or("")], 1.0),
        }
    }

    /// Draws the weather of `screen`, with its animation at `ticks`.
    pub(super) fn draw_weather(&self, canvas: &mut Canvas, screen: usize, fraction: f32, ticks: f32) {
        let (names, progress) = self.weather_of(screen, fraction);
        for (name, share) in names.into_iter().zip([1.0 - progress, progress]).filter(|(name, _)| !name.is_empty()) {
            self.catalog.weather(name).inspect(|weather| weather.draw(canvas, ticks, share));
        }
    }
}
