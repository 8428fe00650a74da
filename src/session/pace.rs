//! How a game's time follows the person's: at full speed, slowly, a tick at a time or backward.

use super::history::REACH;
use super::notice::strip;
use crate::base::TICKS_PER_SECOND;
use crate::draw::Canvas;
use crate::sim::{Button, Input};

/// The slowest speed is full speed halved this many times.
const MOST_HALVINGS: u32 = 3;
/// How many times as fast as play a rewind is.
const REWIND_SPEED: u64 = 2;

/// What the inspection keys have done to time.
#[derive(Default)]
pub(super) struct Pace {
    pub frozen: bool,
    pub rewinding: bool,
    /// Whether the inputs that were rewound play, in place of the person's.
    pub again: bool,
    /// How many ticks to go back in the next beat.
    back: u64,
    /// How many times the speed has been halved.
    halvings: u32,
    /// How many beats, which are sixtieths of a second, have passed since the last tick.
    waited: u32,
    /// How many ticks to run though frozen.
    steps: u32,
    /// The buttons that were down in those beats, so that a tap between two slow ticks is not lost.
    tapped: Input,
}

impl Pace {
    /// Halves the speed, or from the slowest goes back to full.
    pub fn slow_down(&mut self) {
        self.halvings = (self.halvings + 1) % (MOST_HALVINGS + 1);
    }

    /// Freezes, and lets one tick through.
    pub fn step(&mut self) {
        (self.frozen, self.steps) = (true, if self.frozen { self.steps + 1 } else { 1 });
    }

    /// Freezes, and goes back by `ticks`.
    pub fn go_back(&mut self, ticks: u64) {
        (self.frozen, self.steps, self.back) = (true, 0, self.back + ticks);
    }

    /// How far to go back in this beat, if at all.
    pub fn ticks_back(&mut self) -> Option<u64> {
        let held = self.rewinding.then_some(if self.frozen || self.halvings > 0 { 1 } else { REWIND_SPEED });
        held.or(Some(std::mem::take(&mut self.back)).filter(|&ticks| ticks > 0))
    }

    /// Lets a beat pass, in which `input` is held. If a tick is due, gives its input.
    pub fn due(&mut self, input: &Input) -> Option<Input> {
        if self.frozen {
            self.steps = self.steps.checked_sub(1)?;
            return Some(*input);
        }
        let pointer =
            if self.tapped.is_click() || input.entry().is_none() && !input.is_click() { self.tapped } else { *input };
        let input = input.with_pointer(pointer.entry(), pointer.is_click());
        self.tapped = Button::all().filter(|&button| self.tapped.held(button)).fold(input, Input::with_button);
        self.waited += 1;
        (self.waited >= 1 << self.halvings).then(|| {
            self.waited = 0;
            std::mem::take(&mut self.tapped)
        })
    }

    /// How far through a tick to draw the game, `alpha` of the way through a beat.
    pub fn fraction(&self, alpha: f32) -> f32 {
        if self.frozen || self.rewinding {
            1.0
        } else {
            ((self.waited as f32 + alpha) / (1 << self.halvings) as f32).min(1.0)
        }
    }

    /// The speed in words, unless it is full.
    pub fn speed(&self) -> Option<String> {
        (self.halvings > 0).then(|| format!("1/{} speed", 1 << self.halvings))
    }

    /// Says what time is doing at the tick `now`, unless it runs as usual. A rewind can go back `reach` ticks,
    /// and there are so many `undone` inputs.
    pub fn draw(&self, canvas: &mut Canvas, now: u64, reach: u64, undone: usize) {
        let (state, keys) = match self.speed() {
            _ if self.rewinding => {
                ("Rewinding".to_owned(), format!("{:.1} s left", reach as f32 / TICKS_PER_SECOND as f32))
            }
            _ if self.frozen => ("Stopped".to_owned(), "F8 step  F7 go on".to_owned()),
            _ if self.again => ("Same inputs again".to_owned(), format!("{undone} left")),
            Some(speed) => (speed, "F4 change".to_owned()),
            None => return,
        };
        strip(canvas, &format!("{state}: tick {now}"), &keys, reach as f32 / REACH as f32);
    }
}
