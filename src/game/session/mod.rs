//! A game being played by a person: what happens between the keys and `Game::tick`.

use super::Game;
use crate::base::scramble;
use crate::draw::Canvas;
use crate::sim::{Button, Input, Request, SoundCue};

/// An end screen ignores the keys for this many ticks, so that a last swing does not start a new game.
const END_SCREEN_GRACE: u32 = 45;

/// What the window can ask for besides a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// Pauses, unless the game is paused or over.
    Pause,
    Save,
    NextSlot,
    Load,
    Overlay,
    Slow,
    Freeze,
    Step,
    Rewind(bool),
}

/// A game in play, with the means to start it again. It knows nothing of windows.
pub(crate) struct Session {
    game: Game,
    /// The game as the program made it.
    first: Game,
    /// How many ticks the end screen has been up.
    since_outcome: u32,
    last_input: Input,
    pausing: bool,
    sounds: Vec<SoundCue>,
    requests: Vec<Request>,
}

/// A seed that differs from run to run.
fn fresh_seed() -> u64 {
    let since_1970 = web_time::SystemTime::now().duration_since(web_time::UNIX_EPOCH).unwrap_or_default();
    scramble(since_1970.as_nanos() as u64)
}

/// A clone of `first`, with a fresh seed if it has none of its own.
fn start(first: &Game) -> Game {
    if first.setup.seed.is_some() { first.clone() } else { first.clone().with_seed(fresh_seed()) }
}

impl Session {
    /// Starts playing `game`.
    pub fn new(first: Game) -> Self {
        let (sounds, requests) = (Vec::new(), Vec::new());
        Session {
            game: start(&first),
            first,
            since_outcome: 0,
            last_input: Input::new(),
            pausing: false,
            sounds,
            requests,
        }
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Moves on by a sixtieth of a second.
    pub fn tick(&mut self, input: &Input) {
        let before = std::mem::replace(&mut self.last_input, *input);
        if self.game.outcome().is_some() {
            self.since_outcome = self.since_outcome.saturating_add(1);
            let again =
                [Button::Attack, Button::Interact].into_iter().any(|button| input.held(button) && !before.held(button));
            if again && self.since_outcome > END_SCREEN_GRACE {
                self.restart();
            }
            return;
        }
        let pause = std::mem::take(&mut self.pausing) && !self.game.world().menu_is_open();
        self.game.tick(&if pause { input.with_button(Button::Pause) } else { *input });
        self.sounds.extend(self.game.cx.outputs.sounds.iter().cloned());
        for request in &self.game.cx.outputs.requests.to_vec() {
            match request {
                Request::Restart => self.restart(),
                other => self.requests.push(*other),
            }
        }
    }

    fn restart(&mut self) {
        (self.game, self.since_outcome) = (start(&self.first), 0);
    }

    /// Does what a key of the window asks.
    pub fn command(&mut self, command: Command) {
        match command {
            Command::Pause => self.pausing = self.game.outcome().is_none(),
            _ => {}
        }
    }

    /// Draws a frame of `target` pixels, `alpha` of the way from one tick to the next.
    pub fn draw(&self, canvas: &mut Canvas, target: [u32; 2], alpha: f32) {
        self.game.draw(canvas, target, alpha, self.since_outcome as f32);
    }

    /// Picks up changes to the world's file.
    pub fn poll_files(&mut self) {}

    /// The sounds to play since this was last asked.
    pub fn take_sounds(&mut self) -> Vec<SoundCue> {
        std::mem::take(&mut self.sounds)
    }

    /// What the game has asked of the window since this was last asked.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }
}
