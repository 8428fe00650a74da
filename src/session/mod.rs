//! A game being played by a person: what happens between the keys and `Game::tick`.

mod banner;
mod errand;
mod handover;
mod history;
mod inspect;
mod inspecting;
mod latch;
mod live;
mod notice;
mod pace;
pub(crate) mod page;
mod panics;
mod playback;
mod reader;
mod recorder;
mod reload;
#[cfg(test)]
mod samples;
mod saver;
mod screens;
mod slots;
mod store;
#[cfg(test)]
mod tests;
#[cfg(feature = "editor")]
mod trial;
mod watching;

pub use slots::{Slot, Slots};

pub(crate) use handover::{Order, Placement, WATCH_FOLDER};
pub(crate) use inspect::{Gesture, Spot};
pub(crate) use playback::{Passed, Playback};
pub(crate) use recorder::Recorder;
pub(crate) use screens::Transfer;

use crate::base::{Error, Result, Vec2};
use crate::draw::Canvas;
use crate::formats::replays::Replay;
use crate::game::Game;
use crate::sim::{ControlNames, Input, Request, SoundCue, World};
use banner::Banner;
use inspect::{Inspector, Log};
use live::Live;
use notice::Notice;
use pace::Pace;
use slots::Home;
use std::path::Path;
use watching::Watching;

/// What the window can ask for besides a tick. Those from `Inspect` on need the debug tools, or a replay.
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
    /// Opens or closes the inspector.
    Inspect,
    /// Halves the speed, or from the slowest goes back to full.
    Slow,
    /// Stops the ticks, or lets them go on.
    Freeze,
    /// Stops the ticks, and runs one.
    Step,
    /// The rewind key is down, or up.
    Rewind(bool),
    /// Stops the ticks, and goes back by so many.
    Back(u64),
    /// Plays the inputs that were rewound, or stops doing so.
    Again,
}

/// What time it is.
fn since_1970() -> std::time::Duration {
    web_time::SystemTime::now().duration_since(web_time::UNIX_EPOCH).unwrap_or_default()
}

/// A number that is unlike the last one.
fn fresh_number() -> u64 {
    crate::base::scramble(since_1970().as_nanos() as u64)
}

/// Why `world` cannot be saved now, if it cannot. A game that `asked` for that itself is taken at its word.
fn refusal(world: &World, asked: bool) -> Option<&'static str> {
    // A menu that was there from the start is a title screen, whether or not it says so.
    let is_at_start = world.menu_is_open() && world.now() <= 1 && !asked;
    if world.outcome().is_some() {
        Some("the game is over, so it was not saved")
    } else if is_at_start || world.menus.iter().flatten().any(|menu| !menu.is_in_play()) {
        Some("the game has not begun, so it was not saved")
    } else {
        None
    }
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
    banner: Banner,
    log: Log,
    controls: ControlNames,
    /// The languages that the player wants, the best first, with colons between them.
    language: String,
    sounds: Vec<SoundCue>,
    requests: Vec<Request>,
    transfers: Vec<Transfer>,
}

impl Stage {
    /// One on which nothing has happened, but for `notice`.
    fn new(game: Game, notice: Notice) -> Self {
        let (since_outcome, banner, log, sounds, requests, transfers) = Default::default();
        let controls = game.setup.control_names.clone();
        let language = game.setup.language.clone();
        Stage { controls, language, game, since_outcome, notice, banner, log, sounds, requests, transfers }
    }
}

/// A game in play, or a replay of one. It knows nothing of windows.
pub(crate) struct Session {
    stage: Stage,
    source: Source,
    pace: Pace,
    inspector: Inspector,
    /// `None` unless `adventure watch` has started the game.
    handover: Option<handover::Handover>,
    /// Whether it has been ticked, as one whose window never opened has not.
    has_begun: bool,
}

impl Session {
    /// Starts playing `first`.
    pub fn new(first: Game) -> Self {
        let home = Home::of(&first);
        Session::at(home, first)
    }

    /// The same, with its saves at `home`.
    fn at(home: Result<Home>, first: Game) -> Self {
        let (live, stage) = Live::start(first, home);
        Session::of(stage, Source::Live(live.into()))
    }

    /// Starts a trial of `first`, which neither watches the world's files nor touches the player's saves.
    #[cfg_attr(not(feature = "editor"), allow(dead_code))]
    pub fn trial(first: Game) -> Self {
        let home = Home::of(&first).map(|home| Home::at(home.folder().join("trial")));
        let (mut live, stage) = Live::start(first.with_autosave(false), home);
        live.files = reload::WorldFiles::default();
        Session::of(stage, Source::Live(live.into()))
    }

    /// Starts showing `replay`, with the types and the code of `game`.
    pub fn watch(mut game: Game, replay: Replay) -> Result<Self> {
        let watching = Watching::new(Playback::start(replay, &mut game)?);
        Ok(Session::of(Stage::new(game, Notice::default()), Source::Replay(watching.into())))
    }

    /// A session in which nothing has happened.
    fn of(stage: Stage, source: Source) -> Self {
        Session {
            stage,
            source,
            pace: Pace::default(),
            inspector: Inspector::default(),
            handover: None,
            has_begun: false,
        }
    }

    /// Begins from the save at `path`.
    pub fn begin_from(&mut self, path: &Path) -> Result<()> {
        self.stage.game.load_from(path)?;
        if let Source::Live(live) = &mut self.source {
            live.saver.begin(&self.stage.game);
        }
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
        self.has_begun = true;
        self.hold_dragged_body();
        let is_logged = self.has_debug_tools();
        self.guarded(|Session { stage, source, pace, inspector, .. }| {
            stage.notice.age();
            let then = stage.game.world().now();
            *stage.game.cx.outputs.trace = is_logged.then(Default::default);
            inspector.timing(false, || match source {
                Source::Live(live) => live.tick(stage, pace, input),
                Source::Replay(watching) => watching.tick(stage, pace, input),
            });
            stage.log.follow(then, &mut stage.game.cx);
            inspector.count_ticks(stage.game.world().now().saturating_sub(then));
            stage.banner.tick(&stage.game);
            let over = stage.game.outcome().is_some();
            stage.since_outcome = if over { stage.since_outcome.saturating_add(1) } else { 0 };
        });
    }

    /// Does what a key of the window asks.
    pub fn command(&mut self, command: Command) {
        let has_debug_tools = self.has_debug_tools();
        match (command, &mut self.source) {
            (Command::Pause, Source::Live(live)) => live.pausing = !self.pace.frozen,
            (Command::Save | Command::NextSlot | Command::Load, Source::Live(_))
                if !self.stage.game.cx.outside.offers_save =>
            {
                self.stage.notice.say("This game uses save points. To load, pause it");
            }
            (Command::Save | Command::NextSlot | Command::Load, Source::Live(live)) if live.screens.are_open() => {
                self.stage.notice.say("Close this menu first");
            }
            (Command::Save, Source::Live(live)) => live.save(false, &mut self.stage),
            (Command::NextSlot, Source::Live(live)) => live.saver.next(&mut self.stage),
            (Command::Load, Source::Live(live)) => live.load_current(&mut self.stage),
            (Command::Save, Source::Replay(_)) => self.stage.notice.say("This is a replay, so it was not saved"),
            (Command::Pause | Command::NextSlot | Command::Load, Source::Replay(_)) => {}
            _ if !has_debug_tools => {}
            (Command::Inspect, _) => self.inspector.toggle(),
            (Command::Slow, _) => self.pace.slow_down(),
            (Command::Freeze, _) => self.pace.frozen = !self.pace.frozen,
            (Command::Step, _) => self.pace.step(),
            // Whoever inspects has gone back to look, or to change something.
            (Command::Rewind(held), _) => {
                (self.pace.rewinding, self.pace.frozen) = (held, self.pace.frozen || !held && self.inspector.is_open());
            }
            (Command::Back(ticks), _) => self.pace.go_back(ticks),
            (Command::Again, Source::Live(live)) if !live.undone().is_empty() => {
                (self.pace.frozen, self.pace.again) = (self.pace.again, !self.pace.again);
            }
            (Command::Again, _) => self.stage.notice.say("Rewind a game first, to run its inputs again"),
        }
    }

    /// Whether time can be steered and the game looked into, as in any replay.
    fn has_debug_tools(&self) -> bool {
        self.stage.game.setup.debug_tools || matches!(self.source, Source::Replay(_))
    }

    /// Draws a frame of `target` pixels, `alpha` of the way from one call of `tick` to the next.
    pub fn draw(&mut self, canvas: &mut Canvas, target: [u32; 2], alpha: f32) {
        self.guarded(|Session { stage, source, pace, inspector, .. }| {
            let at_rest = matches!(source, Source::Replay(watching) if watching.is_at_rest());
            let (alpha, extra) = match stage.since_outcome.checked_sub(1) {
                Some(ticks) => (alpha, ticks as f32),
                None => (if at_rest { 1.0 } else { pace.fraction(alpha) }, 0.0),
            };
            canvas.set_sidebar(inspector.width(target));
            // Nobody turns pages while the game runs backward, or on the inputs of before.
            if let Source::Live(live) = source
                && !(pace.rewinding || pace.again)
            {
                canvas.bookmark = live.reader.lend(stage.game.world());
            }
            inspector
                .timing(true, || stage.game.draw_with(canvas, target, alpha + extra, &stage.controls, &stage.language));
            let undone = if let Source::Live(live) = source { live.undone().len() } else { 0 };
            let scene = inspect::Scene { cx: &stage.game.cx, log: &stage.log, pace, undone, alpha };
            canvas.plainly(&mut |canvas| inspector.draw(&scene, canvas, target));
            match source {
                Source::Live(live) => {
                    live.reader.take_back(canvas.bookmark.take());
                    canvas.plainly(&mut |canvas| pace.draw(canvas, stage.game.world().now(), live.reach(), undone));
                    canvas.set_camera(Vec2::ZERO);
                    live.screens.draw(canvas, stage);
                }
                Source::Replay(watching) => watching.draw(canvas, pace, &stage.controls),
            }
            canvas.plainly(&mut |canvas| stage.banner.draw(canvas));
            stage.notice.draw(canvas, canvas.has_clickables());
        });
    }

    /// Says what hints call the controls from now on.
    pub fn set_control_names(&mut self, controls: ControlNames) {
        self.stage.controls = controls;
    }

    /// Says which languages the player wants from now on: the best first, with colons between them.
    pub fn set_language(&mut self, wanted: &str) {
        wanted.clone_into(&mut self.stage.language);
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

    /// What the page has to do with files since this was last asked.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    pub fn take_transfers(&mut self) -> Vec<Transfer> {
        std::mem::take(&mut self.stage.transfers)
    }

    /// Takes in the file that the player has chosen to import.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    pub fn import(&mut self, bytes: &[u8]) {
        if let Source::Live(live) = &mut self.source {
            live.import(bytes, &mut self.stage);
        }
    }

    /// Whether a menu has the input, so that a tap is for that.
    pub fn is_in_menu(&self) -> bool {
        let world = self.stage.game.world();
        matches!(&self.source, Source::Live(live) if live.screens.are_open() || world.menu_is_open() || world.outcome().is_some())
    }

    /// Tells the player that `what` has gone wrong, and why.
    pub fn tell_failure(&mut self, what: &str, error: &Error) {
        self.stage.notice.fail(what, error);
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let Source::Live(live) = &mut self.source else { return };
        live.store.close(&self.stage.game);
        if let Some(recorder) = live.recorder.take().filter(|_| self.has_begun && !std::thread::panicking())
            && let Err(error) = recorder.finish(&self.stage.game)
        {
            notice::print("warning", &error);
        }
    }
}
