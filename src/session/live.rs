//! A game that a person plays.

use super::handover::Journal;
use super::history::History;
use super::latch::Latch;
use super::notice::Notice;
use super::reader::Reader;
use super::reload::WorldFiles;
use super::saver::Saver;
use super::screens::Screens;
use super::slots::{Home, Slots};
use super::store::StoreFile;
use super::{Pace, Stage};
use crate::base::{Error, Result, TICKS_PER_SECOND};
use crate::formats::replays::Cause;
use crate::formats::storage;
use crate::game::Game;
use crate::kit::{Scene, TitleMenu};
use crate::session::Recorder;
use crate::sim::{Button, Change, Input, Request};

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
    /// `None` unless `adventure watch` has started the game.
    pub journal: Option<Journal>,
    pub saver: Saver,
    pub store: StoreFile,
    pub screens: Screens,
    /// Whether saves can go to and come from files of the player's choice, as in a page.
    pub has_files: bool,
    /// The slot that a file has been asked for.
    pub importing: Option<u32>,
    pub latch: Latch,
    pub reader: Reader,
    /// What the game has asked for after a save, for which the player is choosing a slot.
    pub waiting: Vec<Request>,
    pub files: WorldFiles,
    /// Whether to open the pause menu in the next tick.
    pub pausing: bool,
    last_input: Input,
    /// How many sixtieths of a second there have been.
    beats: u32,
}

/// A clone of `first`, with `seed` if it has none of its own.
fn seeded(first: &Game, seed: u64) -> Game {
    if first.setup.seed.is_some() { first.clone() } else { first.clone().with_seed(seed) }
}

impl Live {
    /// Starts on `first`, whose files are at `home`, and gives the stage to play on.
    pub fn start(mut first: Game, home: Result<Home>) -> (Self, Stage) {
        // A clone has no fresh warnings.
        first.cx.outputs.fresh_warnings.drain(..).for_each(|warning| super::notice::print("warning", &warning));
        let mut notice = Notice::default();
        let store = StoreFile::open(home.as_ref().map_err(Error::clone), &mut first, &mut notice);
        if let Err(error) = storage::probe() {
            notice.fail("Saves and settings cannot be kept", &error.into());
        }
        let info = first.own_info().cloned().unwrap_or_default();
        let outside = &mut first.cx.world.outside;
        (outside.offers_load, outside.offers_save) = (true, first.setup.quick_save && info.quick_save);
        let stage = Stage::new(seeded(&first, super::fresh_number()), notice);
        let game = &stage.game;
        let mut live = Live {
            history: game.setup.debug_tools.then(|| History::new(&game.cx)),
            recorder: Recorder::in_memory(game).ok(),
            journal: None,
            saver: Saver::new(home.map(|home| Slots::new(home, &first)), first.setup.autosave && info.autosave),
            store,
            screens: Screens::default(),
            has_files: cfg!(target_arch = "wasm32"),
            importing: None,
            latch: Latch::default(),
            reader: Reader::default(),
            waiting: Vec::new(),
            files: WorldFiles::of(game),
            pausing: false,
            last_input: Input::new(),
            beats: 0,
            first,
        };
        live.saver.begin(game);
        live.refresh_screens(&stage);
        (live, stage)
    }

    /// How many ticks can be rewound.
    pub fn reach(&self) -> u64 {
        self.history.as_ref().map_or(0, History::reach)
    }

    /// The inputs that have been rewound and can be run again, the next one last.
    pub fn undone(&self) -> &[Input] {
        self.history.as_ref().map_or(&[], History::undone)
    }

    /// Keeps a history from `game` on.
    pub fn begin_history(&mut self, game: &Game) {
        self.history = Some(History::new(&game.cx));
    }

    /// Makes `game` the earliest that a rewind can reach, if there is a history.
    pub fn forget_history(&mut self, game: &Game) {
        self.history = self.history.take().map(|_| History::new(&game.cx));
    }

    /// Lets a sixtieth of a second pass, in which `input` is held.
    pub fn tick(&mut self, stage: &mut Stage, pace: &mut Pace, input: &Input) {
        let input = &self.latch.filter(*input);
        let before = std::mem::replace(&mut self.last_input, *input);
        if self.screens.are_open() {
            let deeds = self.screens.update(*input, before, stage);
            if !deeds.is_empty() {
                self.latch.ignore_double_click();
            }
            self.act(deeds, stage);
            if !self.screens.are_open() {
                self.latch.catch(stage.game.world().menu_is_open());
            }
        } else if let Some(ticks) = pace.ticks_back() {
            pace.again = false;
            self.rewind(stage, ticks);
        } else if pace.again {
            self.run_again(stage, pace);
        } else if stage.game.outcome().is_some() {
            self.pausing = false;
            let pressed = |button| input.held(button) && !before.held(button);
            if (pressed(Button::Attack) || pressed(Button::Interact) || input.is_click())
                && stage.since_outcome > END_SCREEN_GRACE
            {
                self.restart(stage);
            }
        } else if let Some(input) = pace.due(input) {
            let skips = Scene::is_playing(stage.game.world()) && input.holds_only(Scene::SKIP_BUTTON);
            let read = self.reader.filter(input, stage.game.world(), &mut stage.sounds);
            self.step(stage, if skips { input.with_skip() } else { read }, None);
            self.reader.follow(stage.game.world(), 1);
        }
        self.saver.tick(stage);
        self.store.tick(&stage.game, &mut stage.notice);
        // A recording flushes itself every 60 ticks, but a slowed or ended game may never get there.
        self.beats = self.beats.wrapping_add(1);
        if self.beats.is_multiple_of(TICKS_PER_SECOND) {
            self.record(stage, |recorder, _| recorder.flush());
        }
    }

    /// Ticks the game, and does what it asks for. If that starts a new game, it is to be saved in `slot`.
    pub fn step(&mut self, stage: &mut Stage, input: Input, slot: Option<u32>) {
        let world = stage.game.world();
        let (then, screen, in_menu, at_title) =
            (world.now(), world.facts.screen, world.menu_is_open(), world.menu::<TitleMenu>().is_some());
        let input =
            if std::mem::take(&mut self.pausing) && !in_menu { input.with_button(Button::Pause) } else { input };
        self.advance(stage, input);
        let cx = &stage.game.cx;
        stage.sounds.extend(cx.outputs.sounds.iter().filter(|cue| !self.reader.mutes(cue)).cloned());
        if in_menu && !cx.menu_is_open() {
            self.latch.catch(false);
        }
        if at_title && then <= 1 && cx.menu::<TitleMenu>().is_none() {
            self.begin_new_game(slot);
        }
        // What a game does as it starts is no progress, and must not replace that of the last run.
        if cx.now() > 1 && (cx.outputs.at_checkpoint || cx.facts.screen != screen) {
            self.saver.call_for_autosave();
        }
        Vec::clone(&cx.outputs.requests).into_iter().for_each(|request| self.grant(request, stage));
        if self.screens.are_open() {
            self.latch.ignore_double_click();
        }
    }

    /// Ticks the game, and has all that remembers its past follow.
    pub fn advance(&mut self, stage: &mut Stage, input: Input) {
        let then = stage.game.world().now();
        if self.recorder.is_some() {
            self.record(stage, |recorder, game| recorder.tick(game, &input));
        } else {
            stage.game.tick(&input);
        }
        let cx = &stage.game.cx;
        self.history.iter_mut().for_each(|history| history.record(input, cx.now() != then, cx));
        self.journal.iter_mut().for_each(|journal| journal.hold(input));
    }

    /// Takes the game back by `ticks` of its clock, or as far as it can.
    pub fn rewind(&mut self, stage: &mut Stage, ticks: u64) {
        let steps = self.history.as_mut().map_or(0, |history| history.rewind(ticks, &mut stage.game.cx));
        self.recorder.iter_mut().filter(|_| steps > 0).for_each(|recorder| recorder.rewind(steps));
        self.journal.iter_mut().for_each(|journal| journal.rewind(steps));
    }

    /// Plays the next input that was rewound, if one is due, and stops after the last. What the game asks of the
    /// window, such as a save, was done the first time.
    fn run_again(&mut self, stage: &mut Stage, pace: &mut Pace) {
        self.pausing = false;
        let next = self.undone().last().copied().filter(|_| stage.game.outcome().is_none());
        if let Some(input) = next.filter(|input| pace.due(input).is_some()) {
            self.advance(stage, input);
            stage.sounds.extend(stage.game.cx.outputs.sounds.iter().cloned());
        }
        if next.is_none() || self.undone().is_empty() {
            (pace.again, pace.frozen) = (false, true);
        }
    }

    /// Makes a change of the inspector's.
    pub fn change(&mut self, stage: &mut Stage, change: Change) -> Result<()> {
        stage.game.cx.apply(&change)?;
        self.history.iter_mut().for_each(|history| history.change(&stage.game.cx));
        self.journal.iter_mut().for_each(|journal| journal.change(change.clone()));
        self.record(stage, |recorder, game| recorder.change(change, game));
        Ok(())
    }

    /// Starts the game again.
    pub fn restart(&mut self, stage: &mut Stage) {
        self.saver.begin_playthrough();
        self.restart_with(stage, super::fresh_number());
    }

    /// The same within one playthrough, with `seed` unless the game has one of its own.
    pub fn restart_with(&mut self, stage: &mut Stage, seed: u64) {
        self.first.cx.world.outside = stage.game.cx.outside.clone();
        // What has been said is not said again.
        let said = stage.game.cx.outputs.clone();
        stage.game = seeded(&self.first, seed);
        stage.game.cx.outputs = said;
        self.jumped(stage, Cause::Start);
    }

    /// Has the history and the recording follow a change that no tick made.
    pub fn jumped(&mut self, stage: &mut Stage, cause: Cause) {
        stage.since_outcome = 0;
        if cause != Cause::Edit {
            (self.screens, self.waiting) = Default::default();
            self.latch.ignore_double_click();
            self.latch.catch(stage.game.world().menu_is_open());
            self.saver.begin(&stage.game);
            self.refresh_screens(stage);
            self.journal.iter_mut().for_each(|journal| journal.begin(cause, &stage.game));
            stage.log = Default::default();
        }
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
