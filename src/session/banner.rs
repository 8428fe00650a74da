//! Showing a game's warnings in its window, where a beginner is looking.

use super::notice::SHADE;
use crate::base::{Color, TICKS_PER_SECOND, Vec2, capitalised};
use crate::draw::{Canvas, TextStyle};
use crate::game::Game;
use std::collections::{BTreeSet, VecDeque};

/// For how many sixtieths of a second each one shows.
const SHOWN: u32 = 12 * TICKS_PER_SECOND;
/// The most that wait their turn. The terminal has them all.
const MOST_WAITING: usize = 4;
/// The most letters of one that are shown.
const LONGEST: usize = 400;

/// The warnings that are still to be read.
#[derive(Default)]
pub(super) struct Banner {
    seen: BTreeSet<String>,
    /// The one that shows is first.
    waiting: VecDeque<String>,
    /// For how long it has.
    age: u32,
}

impl Banner {
    /// Lets a sixtieth of a second pass, and takes in what is new of `game`: its mistakes, and with the debug tools
    /// its other warnings too.
    pub fn tick(&mut self, game: &Game) {
        let outputs = &game.cx.outputs;
        for warning in outputs.mistakes.values().chain(&outputs.warnings) {
            if self.seen.contains(warning) {
                continue;
            }
            self.seen.insert(warning.clone());
            if cfg!(target_arch = "wasm32") {
                // What a tick prints goes nowhere there.
                super::notice::print("warning", warning);
            }
            let is_mistake = outputs.mistakes.values().any(|mistake| mistake == warning);
            if is_mistake || game.setup.debug_tools && self.waiting.len() < MOST_WAITING {
                self.waiting.push_back(warning.chars().take(LONGEST).collect());
            }
        }
        self.age += u32::from(!self.waiting.is_empty());
        if self.age >= SHOWN {
            self.waiting.pop_front();
            self.age = 0;
        }
    }

    /// The one that shows.
    pub fn text(&self) -> Option<&str> {
        self.waiting.front().map(String::as_str)
    }

    /// Draws that below the HUD, with a line that runs out.
    pub fn draw(&self, canvas: &mut Canvas) {
        const AMBER: Color = Color::rgb(255, 206, 110);
        let Some(text) = self.text() else { return };
        let (text, width, scale) =
            (capitalised(format_args!("warning: {text}")), canvas.size().x - 12.0, canvas.small_print());
        let style = TextStyle::new(AMBER).with_scale(scale).with_wrap(width - 8.0);
        let (at, size) = (Vec2::new(6.0, 24.0), Vec2::new(width, canvas.text_size(&text, style).y + 6.0));
        canvas.set_camera(Vec2::ZERO);
        canvas.rect(at, size, SHADE.faded(0.94));
        canvas.text_with(&text, at + Vec2::new(4.0, 2.0), style);
        let left = 1.0 - self.age as f32 / SHOWN as f32;
        canvas.rect(at + Vec2::new(0.0, size.y - 1.0), Vec2::new(width * left, 1.0), AMBER);
    }
}
