//! A game being played by a person: what happens between the keys and `Game::tick`.

mod history;
mod inspect;
mod live;
mod notice;
mod pace;
mod panics;
mod playback;
mod recorder;
mod reload;
#[cfg(test)]
mod samples;
mod slots;
#[cfg(test)]
mod tests;
mod watching;

pub(crate) use playback::{Passed, Playback};
pub(crate) use recorder::Recorder;

use crate::base::Result;
use crate::draw::Canvas;
use crate::formats::replays::Replay;
use crate::game::Game;
use crate::sim::{ControlNames, Input, Request, SoundCue};
use live::Live;
use notice::Notice;
use pace::Pace;
use std::path::Path;
use watching::Watching;

/// What the window can ask for besides a tick. Those from `Overlay` on need the debug tools, or a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "window"), allow(dead_code))]
pub(crate) enum Command {
    /// Opens the game's pause menu, unless the game is paused or over.
    Pause,
    /// Saves to the current slot.
    Save,
    /// Makes the next slot the current one.
    NextSlot,
    /// Loads the current slot.
    Load,
    /// Shows or hides circles, walls, the flow field and the queue.
    Overlay,
    /// Halves the speed, or from the slowest goes back to full.
    Slow,
    /// Stops the ticks, or lets them go on.
    Freeze,
    /// Stops the ticks, and runs one.
    Step,
    /// The rewind key is down, or up.
    Rewind(bool),
}

/// Who plays.
enum Source {
    Live(Box<Live>),
    Replay(Box<Watching>),
}

/// The game, and what it has for the person in front of it.
struct Stage {
    game: Game,
    /// How many ticks the end screen has been up.
    since_outcome: u32,
    notice: Notice,
    controls: ControlNames,
    sounds: Vec<SoundCue>,
    requests: Vec<Request>,
}

/// A game in play, or a replay of one. It knows nothing of windows.
pub(crate) struct Session {
    stage: Stage,
    source: Source,
    pace: Pace,
    overlay: bool,
}

impl Session {
    /// Starts playing `first`.
    pub fn new(first: Game) -> Self {
        let (live, game) = Live::start(first);
        Session::of(game, Source::Live(live.into()))
    }

    /// Starts a trial of `first`, which neither watches the world's files nor touches the player's saves.
    #[cfg_attr(not(feature = "editor"), allow(dead_code))]
    pub fn trial(first: Game) -> Self {
        let (mut live, game) = Live::start(first);
        live.slots = slots::Slots::at(live.slots.folder.map(|folder| folder.join("trial")));
        live.files = reload::WorldFiles::default();
        Session::of(game, Source::Live(live.into()))
    }

    /// Starts showing `replay`, with the types and the code of `game`.
    pub fn watch(mut game: Game, replay: Replay) -> Result<Self> {
        let watching = Watching::new(Playback::start(replay, &mut game)?);
        Ok(Session::of(game, Source::Replay(watching.into())))
    }

    /// A session in which nothing has happened.
    fn of(game: Game, source: Source) -> Self {
        let (notice, controls) = (Notice::default(), game.setup.control_names.clone());
        let stage = Stage { game, since_outcome: 0, notice, controls, sounds: Vec::new(), requests: Vec::new() };
        Session { stage, source, pace: Pace::default(), overlay: false }
    }

    /// Begins from the save at `path`.
    pub fn begin_from(&mut self, path: &Path) -> Result<()> {
        self.stage.game.load_from(path)?;
        self.begin_recording(Recorder::in_memory)
    }

    /// Records into the file at `path`. Call it before the first tick.
    pub fn record_to(&mut self, path: &Path) -> Result<()> {
        self.begin_recording(|game| Recorder::to_file(path, game))
    }

    /// Makes this the beginning of the recording, and of what can be rewound.
    fn begin_recording(&mut self, recorder: impl FnOnce(&Game) -> Result<Recorder>) -> Result<()> {
        if let Source::Live(live) = &mut self.source {
            live.recorder = Some(recorder(&self.stage.game)?);
            live.forget_history(&self.stage.game);
        }
        Ok(())
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.stage.game
    }

    /// Moves on by a sixtieth of a second of the person's time.
    pub fn tick(&mut self, input: &Input) {
        self.guarded(|Session { stage, source, pace, .. }| {
            stage.notice.age();
            match source {
                Source::Live(live) => live.tick(stage, pace, input),
                Source::Replay(watching) => watching.tick(stage, pace, input),
            }
            let over = stage.game.outcome().is_some();
            stage.since_outcome = if over { stage.since_outcome.saturating_add(1) } else { 0 };
        });
    }

    /// Does what a key of the window asks.
    pub fn command(&mut self, command: Command) {
        match (command, &mut self.source) {
            (Command::Pause, Source::Live(live)) => live.pausing = !self.pace.frozen,
            (Command::Save, Source::Live(live)) => live.slots.save(&mut self.stage),
            (Command::NextSlot, Source::Live(live)) => live.slots.next(&mut self.stage),
            (Command::Load, Source::Live(live)) => live.load_slot(&mut self.stage),
            (Command::Pause | Command::Save | Command::NextSlot | Command::Load, Source::Replay(_)) => {}
            (_, Source::Live(_)) if !self.stage.game.setup.debug_tools => {}
            (Command::Overlay, _) => self.overlay = !self.overlay,
            (Command::Slow, _) => self.pace.slow_down(),
            (Command::Freeze, _) => self.pace.frozen = !self.pace.frozen,
            (Command::Step, _) => self.pace.step(),
            (Command::Rewind(held), _) => self.pace.rewinding = held,
        }
    }

    /// Draws a frame of `target` pixels, `alpha` of the way from one call of `tick` to the next.
    pub fn draw(&mut self, canvas: &mut Canvas, target: [u32; 2], alpha: f32) {
        self.guarded(|Session { stage, source, pace, overlay }| {
            let at_rest = matches!(source, Source::Replay(watching) if watching.is_at_rest());
            let (alpha, extra) = match stage.since_outcome.checked_sub(1) {
                Some(ticks) => (alpha, ticks as f32),
                None => (if at_rest { 1.0 } else { pace.fraction(alpha) }, 0.0),
            };
            stage.game.draw_with(canvas, target, alpha + extra, &stage.controls);
            if *overlay {
                inspect::draw(stage.game.world(), canvas, alpha);
            }
            match source {
                Source::Live(live) => pace.draw(canvas, stage.game.world().now(), live.reach()),
                Source::Replay(watching) => watching.draw(canvas, pace, &stage.controls),
            }
            stage.notice.draw(canvas);
        });
    }

    /// Says what hints call the controls from now on.
    pub fn set_control_names(&mut self, controls: ControlNames) {
        self.stage.controls = controls;
    }

    /// Picks up changes to the world's files.
    pub fn poll_files(&mut self) {
        if let Source::Live(live) = &mut self.source {
            live.poll_files(&mut self.stage);
        }
    }

    /// The sounds to play since this was last asked.
    pub fn take_sounds(&mut self) -> Vec<SoundCue> {
        std::mem::take(&mut self.stage.sounds)
    }

    /// What the game has asked of the window since this was last asked.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.stage.requests)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if let Source::Live(live) = &mut self.source
            && let Some(recorder) = live.recorder.take().filter(|_| !std::thread::panicking())
            && let Err(error) = recorder.finish(&self.stage.game)
        {
            notice::print("warning", &error);
        }
    }
}
