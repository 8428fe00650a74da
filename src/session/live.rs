//! A game that a person plays.

use super::history::History;
use super::reload::WorldFiles;
use super::slots::Slots;
use super::{Pace, Stage};
use crate::base::{Result, TICKS_PER_SECOND, scramble};
use crate::formats::replays::Cause;
use crate::game::Game;
use crate::session::Recorder;
use crate::sim::{Button, Input, Request};

/// An end screen ignores the keys for this many ticks, so that a last swing does not start a new game.
const END_SCREEN_GRACE: u32 = 45;

/// All that only a played game has: a way to start again, a past, a recording and save slots.
pub(super) struct Live {
    /// The game as the program made it.
    pub first: Game,
    /// `None` without the debug tools.
    history: Option<History>,
    /// `None` once recording has failed.
    pub recorder: Option<Recorder>,
    pub slots: Slots,
    pub files: WorldFiles,
    /// Whether to open the pause menu in the next tick.
    pub pausing: bool,
    last_input: Input,
    /// How many sixtieths of a second there have been.
    beats: u32,
}

/// A clone of `first`, with a fresh seed if it has none of its own.
fn seeded(first: &Game) -> Game {
    let since_1970 = web_time::SystemTime::now().duration_since(web_time::UNIX_EPOCH).unwrap_or_default();
    let fresh = scramble(since_1970.as_nanos() as u64);
    if first.setup.seed.is_some() { first.clone() } else { first.clone().with_seed(fresh) }
}

impl Live {
    /// Starts on `first`, and gives the game to play.
    pub fn start(mut first: Game) -> (Self, Game) {
        // A clone has no fresh warnings.
        first.cx.outputs.fresh_warnings.drain(..).for_each(|warning| super::notice::print("warning", &warning));
        let game = seeded(&first);
        let live = Live {
            history: game.setup.debug_tools.then(|| History::new(&game.cx)),
            recorder: Recorder::in_memory(&game).ok(),
            slots: Slots::of(game.saves_name()),
            files: WorldFiles::of(&game),
            pausing: false,
            last_input: Input::new(),
            beats: 0,
            first,
        };
        (live, game)
    }

    /// How many ticks can be rewound.
    pub fn reach(&self) -> u64 {
        self.history.as_ref().map_or(0, History::reach)
    }

    /// Makes `game` the earliest that a rewind can reach.
    pub fn forget_history(&mut self, game: &Game) {
        self.history = self.history.take().map(|_| History::new(&game.cx));
    }

    /// Lets a sixtieth of a second pass, in which `input` is held.
    pub fn tick(&mut self, stage: &mut Stage, pace: &mut Pace, input: &Input) {
        let before = std::mem::replace(&mut self.last_input, *input);
        if let Some(ticks) = pace.ticks_back() {
            let steps = self.history.as_mut().map_or(0, |history| history.rewind(ticks, &mut stage.game.cx));
            self.recorder.iter_mut().filter(|_| steps > 0).for_each(|recorder| recorder.rewind(steps));
        } else if stage.game.outcome().is_some() {
            self.pausing = false;
            let pressed = |button| input.held(button) && !before.held(button);
            if (pressed(Button::Attack) || pressed(Button::Interact)) && stage.since_outcome > END_SCREEN_GRACE {
                self.restart(stage);
            }
        } else if let Some(input) = pace.due(input) {
            self.step(stage, input);
        }
        // A recording flushes itself every 60 ticks, but a slowed or ended game may never get there.
        self.beats = self.beats.wrapping_add(1);
        if self.beats.is_multiple_of(TICKS_PER_SECOND) {
            self.record(stage, |recorder, _| recorder.flush());
        }
    }

    /// Ticks the game, and does what it asks for.
    fn step(&mut self, stage: &mut Stage, input: Input) {
        let pause = std::mem::take(&mut self.pausing) && !stage.game.world().menu_is_open();
        let (input, then) = (if pause { input.with_button(Button::Pause) } else { input }, stage.game.world().now());
        if self.recorder.is_some() {
            self.record(stage, |recorder, game| recorder.tick(game, &input));
        } else {
            stage.game.tick(&input);
        }
        let cx = &stage.game.cx;
        self.history.iter_mut().for_each(|history| history.record(input, cx.now() != then, cx));
        stage.sounds.extend(cx.outputs.sounds.iter().cloned());
        for request in Vec::clone(&cx.outputs.requests) {
            match request {
                Request::Restart => self.restart(stage),
                Request::Save => self.slots.save(stage),
                Request::Load => self.load_slot(stage),
                other => stage.requests.push(other),
            }
        }
    }

    /// Starts the game again.
    fn restart(&mut self, stage: &mut Stage) {
        stage.game = seeded(&self.first);
        self.jumped(stage, Cause::Start);
    }

    /// Goes on from the current slot, if it can be read.
    pub fn load_slot(&mut self, stage: &mut Stage) {
        if self.slots.load(stage) {
            self.jumped(stage, Cause::Load);
        }
    }

    /// Has the history and the recording follow a change that no tick made.
    pub fn jumped(&mut self, stage: &mut Stage, cause: Cause) {
        stage.since_outcome = 0;
        self.history.iter_mut().for_each(|history| history.jump(&stage.game.cx));
        self.record(stage, |recorder, game| recorder.jump(cause, game));
    }

    /// Has the recorder do something. If that fails, the game goes on without it.
    fn record(&mut self, stage: &mut Stage, act: impl FnOnce(&mut Recorder, &mut Game) -> Result<()>) {
        if let Some(Err(error)) = self.recorder.as_mut().map(|recorder| act(recorder, &mut stage.game))
            && self.recorder.take().is_some_and(|recorder| recorder.path().is_some())
        {
            stage.notice.fail("The recording has stopped", &error);
        }
    }
}
