//! The ways in which one screen gives way to the next.

use super::Canvas;
use crate::base::{Color, Vec2, scramble};
use serde::{Deserialize, Serialize};

/// How many squares of a dissolve lie along the view's height.
const SQUARES: f32 = 18.0;

/// How a screen comes into view. It is only seen: the game does not wait for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Transition {
    /// It scrolls in beside the last one, or fades in after a jump.
    #[default]
    Slide,
    /// It fades in from black.
    Fade,
    /// A line sweeps across the last one, and uncovers it.
    Wipe,
    /// A circle opens round the player.
    Iris,
    /// It appears from black, square by square.
    Dissolve,
    /// It is there at once.
    Cut,
}

impl Transition {
    /// Each of them, with its name in a file.
    pub(crate) const ALL: [(&str, Transition); 6] = [
        ("slide", Transition::Slide),
        ("fade", Transition::Fade),
        ("wipe", Transition::Wipe),
        ("iris", Transition::Iris),
        ("dissolve", Transition::Dissolve),
        ("cut", Transition::Cut),
    ];

    /// How many ticks it takes.
    pub(crate) fn ticks(self) -> f32 {
        match self {
            Transition::Slide | Transition::Fade | Transition::Wipe => 20.0,
            Transition::Iris | Transition::Dissolve => 30.0,
            Transition::Cut => 0.0,
        }
    }
}

impl Canvas {
    /// Blacks out the view, but for a circle round `centre` that is `progress` of the way to showing it all.
    pub(crate) fn iris(&mut self, centre: Vec2, progress: f32) {
        let size = self.size();
        let radius = centre.max(size - centre).length() * progress * (0.3 + 0.7 * progress);
        for row in 0..size.y.ceil() as u32 {
            let (top, down) = (row as f32, row as f32 + 0.5 - centre.y);
            let half = (radius * radius - down * down).max(0.0).sqrt();
            let [left, right] = [-half, half].map(|across| (centre.x + across).round().clamp(0.0, size.x));
            self.rect(Vec2::new(0.0, top), Vec2::new(left, 1.0), Color::BLACK);
            self.rect(Vec2::new(right, top), Vec2::new(size.x - right, 1.0), Color::BLACK);
        }
    }

    /// Blacks out the squares of the view that have not come yet at `progress`.
    pub(crate) fn dissolve(&mut self, progress: f32) {
        let side = (self.size().y / SQUARES).ceil();
        let [columns, rows] = [self.size().x, self.size().y].map(|length| (length / side).ceil() as u64);
        for square in (0..columns * rows).filter(|&square| (scramble(square + 1) % 1000) as f32 >= progress * 1000.0) {
            let at = Vec2::new((square % columns) as f32, (square / columns) as f32) * side;
            self.rect(at, Vec2::splat(side), Color::BLACK);
        }
    }
}
