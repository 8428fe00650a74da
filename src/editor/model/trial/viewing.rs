//! Watching what the bot did, at any pace and from any point.

use super::Proof;
use crate::base::TICKS_PER_SECOND;
use crate::checker::bot::Chapter;
use crate::game::Game;
use std::rc::Rc;

/// A frame that took longer than this many seconds does not have the game catch up.
const LONGEST_FRAME: f64 = 0.1;

/// A place in the bot's game.
pub struct Viewing {
    pub proof: Rc<Proof>,
    pub game: Game,
    pub paused: bool,
    /// How many times as fast as play it goes.
    pub speed: u32,
    /// How many ticks have been played, and the part of the next that has passed.
    time: f64,
}

impl Viewing {
    /// At the beginning of `proof`.
    pub fn new(proof: Rc<Proof>) -> Viewing {
        Viewing { game: proof.game_after(0), proof, paused: false, speed: 1, time: 0.0 }
    }

    /// How many ticks have been played.
    pub fn tick(&self) -> usize {
        self.time as usize
    }

    /// How many there are.
    pub fn length(&self) -> usize {
        self.proof.inputs().len()
    }

    /// How far from the last tick but one to the last the game is to be drawn.
    pub fn fraction(&self) -> f32 {
        if self.paused || self.tick() == self.length() { 1.0 } else { self.time.fract() as f32 }
    }

    /// Lets so many `seconds` of the watcher's time pass.
    pub fn advance(&mut self, seconds: f64) {
        if !self.paused {
            let (from, ticks) = (self.tick(), seconds.min(LONGEST_FRAME) * f64::from(TICKS_PER_SECOND * self.speed));
            self.time = (self.time + ticks).min(self.length() as f64);
            self.proof.inputs()[from..self.tick()].iter().for_each(|input| self.game.cx.tick(input));
        }
    }

    /// Goes to after so many `ticks`, or to the end.
    pub fn seek(&mut self, ticks: usize) {
        (self.game, self.time) = (self.proof.game_after(ticks), ticks.min(self.length()) as f64);
    }

    /// The step that the bot is busy with, and its number from 1.
    pub fn step(&self) -> Option<(usize, &Chapter)> {
        (1..).zip(&self.proof.story).find(|(_, chapter)| chapter.ticks as usize > self.tick())
    }

    /// Goes to the end of that step, or `back` to the end of one that is at least half a second ago.
    pub fn skip(&mut self, back: bool) {
        let (now, mut ends) = (self.tick(), self.proof.story.iter().map(|chapter| chapter.ticks as usize));
        let to = match back {
            true => ends.rfind(|&end| end + TICKS_PER_SECOND as usize / 2 < now).unwrap_or(0),
            false => ends.find(|&end| end > now).unwrap_or(self.length()),
        };
        self.seek(to);
    }
}
