//! Saving and loading as a player meets them: the slot in use, refusals, and the autosave.

use super::Stage;
use super::errand::Errand;
use super::notice::capitalised;
use super::slots::{COUNT, Camera, Slot, Slots};
use crate::base::{Error, Result, TICKS_PER_SECOND};
use crate::formats::saves::file;
use crate::game::Game;
use crate::sim::World;

/// The fewest sixtieths of a second between two autosaves.
const AUTOSAVE_REST: u32 = TICKS_PER_SECOND;

/// A game's slots, and how the game in play stands to them.
pub(super) struct Saver {
    /// The slots, or why there are none.
    slots: Result<Slots>,
    /// The slot of F5 and F9.
    pub current: u32,
    /// Whether the game in play may be saved there with no question. A new game's is another game's slot.
    pub is_own: bool,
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

/// Why `world` cannot be saved now, if it cannot. A game that `asked` for that itself is taken at its word.
pub(super) fn refusal(world: &World, asked: bool) -> Option<&'static str> {
    // A menu that was there from the start is a title screen, whether or not it says so.
    let is_at_start = world.menu_is_open() && world.now() <= 1 && !asked;
    if world.outcome().is_some() {
        Some("The game is over, so it was not saved")
    } else if is_at_start || world.menus.iter().flatten().any(|menu| !menu.is_in_play()) {
        Some("The game has not begun, so it was not saved")
    } else {
        None
    }
}

impl Saver {
    /// One that uses the slot that was saved to last.
    pub fn new(slots: Result<Slots>, autosaves: bool) -> Self {
        let date = |&number: &u32| slots.as_ref().ok()?.date(Slot::Number(number));
        let current = (1..=COUNT).rev().max_by_key(date).unwrap_or(1);
        let (kept_at, autosave_due, resting, writing, camera) = Default::default();
        Saver { slots, current, is_own: true, kept_at, autosaves, autosave_due, resting, writing, camera }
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
        Slot::all().filter(|&slot| !slots.is_empty(slot)).max_by_key(|&slot| (slots.date(slot), slot != Slot::Auto))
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
        self.camera.shoot(game, None)?.develop()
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
        let own = if let Slot::Number(number) = slot { Some(number) } else { self.slot_of_autosave() };
        (self.current, self.is_own) = (own.unwrap_or(self.current), own.is_some());
        true
    }

    /// The slot of the game that is in the autosave, unless something has been saved there since.
    fn slot_of_autosave(&mut self) -> Option<u32> {
        let slots = self.slots().ok()?;
        let label = slots.read(Slot::Auto).ok()??.0.label?;
        label
            .slot
            .filter(|number| (1..=COUNT).contains(number) && slots.date(Slot::Number(*number)) <= Some(label.saved_at))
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
        // A game whose types cannot be saved is told so when it asks, and not at every door.
        if let Ok(shot) = self.camera.shoot(&stage.game, self.is_own.then_some(self.current)) {
            let path = self.slots().and_then(|slots| slots.make_room(Slot::Auto));
            self.writing.0.start(move || file::write(&path?, &shot.develop()?));
            self.writing.1 = world.now();
        }
    }
}
