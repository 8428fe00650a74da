//! Saving and loading as a player meets them: the slot in use, refusals, and the autosave.

use super::errand::Errand;
use super::slots::{COUNT, Camera, Slot, Slots, Stamp};
use super::{Stage, refusal};
use crate::base::{Error, Result, TICKS_PER_SECOND, capitalised};
use crate::formats::saves::file;
use crate::game::Game;
use crate::sim::World;
use serde::{Deserialize, Serialize};

/// The fewest sixtieths of a second between two autosaves.
const AUTOSAVE_REST: u32 = TICKS_PER_SECOND;

/// A save of fewer ticks than this is a trial run, which is replaced with no ado unless the player chose Start.
const WORTH_KEEPING: u64 = 60 * TICKS_PER_SECOND as u64;

/// A game's slots, and how the game in play stands to them.
pub(super) struct Saver {
    /// The slots, or why there are none.
    slots: Result<Slots>,
    /// The slot of F5 and F9.
    pub current: u32,
    /// Whether the game in play may be saved there with no question. A new game's is another game's slot.
    pub is_own: bool,
    /// That of the game in play, for its labels.
    playthrough: u64,
    /// Whether the autosave may be replaced with no more thought.
    pub owns_autosave: bool,
    /// What the game's clock said when it was last saved or loaded.
    kept_at: u64,
    pub autosaves: bool,
    /// Whether an autosave is called for, and for how long it has to wait.
    autosave_due: bool,
    resting: u32,
    /// The autosave that is being written, and the clock in it.
    writing: (Errand, u64),
    camera: Camera,
}

/// How a game stands to its slots, for the build that plays on from it.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Standing {
    current: u32,
    is_own: bool,
    playthrough: u64,
}

impl Saver {
    /// One that uses the slot that was saved to last.
    pub fn new(slots: Result<Slots>, autosaves: bool) -> Self {
        let (is_own, playthrough, owns_autosave, kept_at, autosave_due, resting, writing, camera) = Default::default();
        #[rustfmt::skip]
        let mut saver = Saver {
            slots, current: 1, is_own, playthrough, owns_autosave, kept_at, autosaves, autosave_due, resting, writing, camera,
        };
        saver.current = saver.newest(|_| true).unwrap_or(1);
        saver.begin_playthrough();
        saver
    }

    /// Notes that the game in play is a new one.
    pub fn begin_playthrough(&mut self) {
        (self.playthrough, self.owns_autosave) = (super::fresh_number(), false);
        let slot = Slot::Number(self.current);
        self.is_own = self.is_empty(slot) || self.stamp(slot).is_some_and(|stamp| stamp.ticks < WORTH_KEEPING);
    }

    /// How the game in play stands to the slots.
    pub fn standing(&self) -> Standing {
        Standing { current: self.current, is_own: self.is_own, playthrough: self.playthrough }
    }

    /// Notes that the game in play goes on from one that stood so.
    pub fn resume(&mut self, Standing { current, is_own, playthrough }: Standing) {
        (self.current, self.is_own, self.playthrough) = (current.clamp(1, COUNT), is_own, playthrough);
    }

    fn stamp(&mut self, slot: Slot) -> Option<Stamp> {
        self.slots().ok()?.stamp(slot)
    }

    /// The number of the slot that was saved last, of those that are `wanted`.
    fn newest(&mut self, wanted: impl Fn(Stamp) -> bool) -> Option<u32> {
        let stamps = (1..=COUNT).rev().filter_map(|number| Some((number, self.stamp(Slot::Number(number))?)));
        stamps.filter(|&(_, stamp)| wanted(stamp)).max_by_key(|(_, stamp)| stamp.saved_at).map(|(number, _)| number)
    }

    /// The autosave's stamp, if it holds progress of another playthrough that no slot has.
    pub fn autosave_at_stake(&mut self) -> Option<Stamp> {
        let auto = self.stamp(Slot::Auto).filter(|auto| auto.playthrough != self.playthrough)?;
        let copy = self.newest(|it| it.playthrough == auto.playthrough && it.saved_at >= auto.saved_at);
        copy.is_none().then_some(auto)
    }

    /// A slot with nothing in it, other than the one that this game is to be saved in.
    pub fn spare_slot(&mut self) -> Option<u32> {
        (1..=COUNT).find(|&number| !(self.is_own && number == self.current) && self.is_empty(Slot::Number(number)))
    }

    /// The slots, once the autosave is written.
    pub fn slots(&mut self) -> Result<&Slots> {
        self.writing.0.wait();
        self.slots.as_ref().map_err(Error::clone)
    }

    /// Whether `slot` has nothing in it.
    pub fn is_empty(&mut self, slot: Slot) -> bool {
        self.slots().is_ok_and(|slots| slots.is_empty(slot))
    }

    /// The slot that was saved last, the autosave included. A damaged one is the last resort.
    pub fn latest(&mut self) -> Option<Slot> {
        let slots = self.slots().ok()?;
        Slot::all()
            .filter(|&slot| !slots.is_empty(slot))
            .max_by_key(|&slot| (slots.stamp(slot).map(|it| it.saved_at), slot != Slot::Auto))
    }

    /// Whether leaving `world` now would lose progress.
    pub fn has_unsaved(&self, world: &World) -> bool {
        self.kept_at != world.now() && refusal(world, false).is_none()
    }

    /// Notes that `game` has been started, or loaded from somewhere.
    pub fn begin(&mut self, game: &Game) {
        (self.kept_at, self.writing.1, self.autosave_due) = (game.world().now(), game.world().now(), false);
    }

    /// Goes on to the next slot.
    pub fn next(&mut self, stage: &mut Stage) {
        (self.current, self.is_own) = (self.current % COUNT + 1, true);
        let holds = if self.is_empty(Slot::Number(self.current)) { "empty" } else { "has a save" };
        stage.notice.say(format!("Slot {} of {COUNT}: {holds}", self.current));
    }

    /// The slot that the game in play can be saved in with no question: its own, or else an empty one.
    pub fn free_slot(&mut self) -> Option<u32> {
        let (current, is_own) = (self.current, self.is_own || self.slots.is_err());
        if is_own {
            Some(current)
        } else {
            [current].into_iter().chain(1..=COUNT).find(|&it| self.is_empty(Slot::Number(it)))
        }
    }

    /// The bytes of a save of `game`, with its label.
    pub fn bytes_of(&mut self, game: &Game) -> Result<Vec<u8>> {
        self.camera.shoot(game, self.playthrough)?.develop()
    }

    /// Saves in the slot with this `number`, which is the game's own from then on. Says whether that went well.
    pub fn save(&mut self, number: u32, stage: &mut Stage) -> bool {
        let saved = self.bytes_of(&stage.game).and_then(|bytes| self.slots()?.write(Slot::Number(number), &bytes));
        match &saved {
            Ok(()) => {
                (self.current, self.is_own) = (number, true);
                self.begin(&stage.game);
                stage.notice.say(format!("Saved to slot {number}"));
            }
            Err(error) => stage.notice.fail("Not saved", error),
        }
        saved.is_ok()
    }

    /// Loads `slot` or, failing that, its backup. Says whether the game has changed.
    pub fn load(&mut self, slot: Slot, stage: &mut Stage) -> bool {
        if self.is_empty(slot) {
            stage.notice.say(capitalised(format_args!("{slot} is empty")));
            return false;
        }
        match self.slots().and_then(|slots| slots.load_or_fall_back(slot, &mut stage.game)) {
            Ok(None) => stage.notice.say(format!("Loaded {slot}")),
            Ok(Some(error)) => stage.notice.fail(&format!("Loaded the backup of {slot}"), &error),
            Err(error) => {
                stage.notice.fail(&capitalised(format_args!("{slot} was not loaded")), &error);
                return false;
            }
        }
        let playthrough = self.stamp(slot).map_or_else(super::fresh_number, |stamp| stamp.playthrough);
        (self.playthrough, self.owns_autosave) = (playthrough, false);
        let own = if let Slot::Number(number) = slot {
            Some(number)
        } else {
            self.newest(|it| it.playthrough == playthrough)
        };
        (self.current, self.is_own) = (own.unwrap_or(self.current), own.is_some());
        true
    }

    /// Notes that the game has reached a checkpoint or another screen.
    pub fn call_for_autosave(&mut self) {
        self.autosave_due = self.autosaves;
    }

    /// Lets a sixtieth of a second pass, and autosaves if that is due.
    pub fn tick(&mut self, stage: &mut Stage) {
        self.resting = self.resting.saturating_sub(1);
        match self.writing.0.take_outcome() {
            Some(Ok(())) => self.kept_at = self.writing.1,
            Some(Err(error)) => stage.notice.fail_once("Not autosaved", &error),
            None => {}
        }
        if !self.autosave_due || self.resting > 0 || self.writing.0.is_busy() {
            return;
        }
        (self.autosave_due, self.resting) = (false, AUTOSAVE_REST);
        let world = stage.game.world();
        if refusal(world, false).is_some() || world.player().health() == 0 {
            return;
        }
        match self.camera.shoot(&stage.game, self.playthrough) {
            Ok(shot) => {
                self.writing.1 = world.now();
                let path = self.take_autosave(stage).and_then(|()| self.slots()?.make_room(Slot::Auto));
                self.writing.0.start(move || file::write(&path?, &shot.develop()?));
            }
            Err(error) => stage.notice.fail_once("Not autosaved", &error),
        }
    }

    /// Makes the autosave this game's. Another's progress is first moved to a slot, and it is an error if it cannot be.
    fn take_autosave(&mut self, stage: &mut Stage) -> Result<()> {
        if !self.owns_autosave && self.autosave_at_stake().is_some_and(|auto| auto.ticks >= WORTH_KEEPING) {
            let full = || Error::new("the autosave holds another game; load or delete that, or empty a slot for it");
            let spare = Slot::Number(self.spare_slot().ok_or_else(full)?);
            self.slots()?.copy(Slot::Auto, spare)?;
            stage.notice.say(format!("The autosave of another game is now in {spare}"));
        }
        self.owns_autosave = true;
        Ok(())
    }
}
