//! Doing what the game or the player asks for, after a question wherever progress is at stake.

use super::list::UNSAVED;
use super::{Card, Purpose, Question, SlotList};
use crate::base::{Result, capitalised};
use crate::formats::replays::Cause;
use crate::formats::storage::folder_name;
use crate::kit::TitleMenu;
use crate::session::{Live, Slot, Stage, refusal};
use crate::sim::{PauseMenu, Request};

/// Something that an answer does.
#[derive(Clone)]
pub(in crate::session) enum Deed {
    Ask(Box<Question>),
    CloseList,
    Restart,
    Quit,
    /// What follows it is done only if the game was saved.
    Save(u32),
    Load(Slot),
    /// Chooses Start, for a game that is to be saved in this slot.
    NewGame(u32),
    /// Lets this game replace the autosave of another.
    GiveUpAutosave,
    Copy(Slot, Slot),
    Delete(Slot),
    /// Without a slot, the game in play.
    Export(Option<Slot>),
    Import(u32),
}

/// What a page has to do with a file.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Transfer {
    /// Hands the player these bytes, under this name.
    Export(String, Vec<u8>),
    /// Has the player choose one, for `Session::import`.
    Import,
}

impl Live {
    /// Does what the game's last tick has asked for.
    pub(in crate::session) fn grant(&mut self, request: Request, stage: &mut Stage) {
        let world = stage.game.world();
        // A game's own request is taken at its word, and only the built-in menu's is a player's slip.
        let is_slip = world.menu::<PauseMenu>().is_some() && self.saver.has_unsaved(world);
        let is_at_title = world.menu::<TitleMenu>().is_some();
        match request {
            _ if self.screens.list.as_ref().is_some_and(|list| list.purpose == Purpose::Save) => {
                self.waiting.push(request)
            }
            Request::Restart if is_slip => self.ask_before("Restart", Deed::Restart, stage),
            Request::Quit if is_slip => self.ask_before("Quit", Deed::Quit, stage),
            Request::Restart => self.restart(stage),
            Request::Save => self.save(true, stage),
            // A title screen of the game's own has its Continue too.
            Request::Load if is_at_title || world.outcome().is_none() && refusal(world, false).is_some() => {
                match self.saver.latest() {
                    Some(slot) => self.load(slot, stage),
                    None => stage.notice.say("There is no saved game yet"),
                }
            }
            Request::Load => self.load_current(stage),
            Request::Slots if is_at_title && world.now() <= 1 => self.open_list(Purpose::Title, stage),
            Request::Slots => {
                let can_save = world.outside.offers_save && refusal(world, false).is_none();
                self.open_list(Purpose::Browse { can_save }, stage);
            }
            other => stage.requests.push(other),
        }
    }

    /// Asks whether to do `deed`, which is called `verb` and would lose progress.
    fn ask_before(&mut self, verb: &str, deed: Deed, stage: &Stage) {
        let mut question = Question::warning(format!("{verb}?"), UNSAVED);
        if let Some(number) = self.saver.free_slot().filter(|_| stage.game.cx.outside.offers_save) {
            question =
                question.with_answer(format!("Save and {}", verb.to_lowercase()), [Deed::Save(number), deed.clone()]);
        }
        self.screens.question = Some(question.with_answer(format!("{verb} without saving"), [deed]));
    }

    /// Notes that Start was chosen. The new game leaves other games' slots alone, and asks before it takes the autosave.
    pub(in crate::session) fn begin_new_game(&mut self, slot: Option<u32>) {
        (self.saver.current, self.saver.is_own) = (slot.unwrap_or(self.saver.current), slot.is_some());
        if !self.saver.autosaves || self.saver.autosave_at_stake().is_none() {
            return;
        }
        let empty = self.saver.spare_slot();
        let Ok(card) = self.saver.slots().map(|slots| Card::of(slots, Slot::Auto)) else { return };
        let words = format!("It will replace the autosave, which holds {}.", card.summary());
        let mut question = Question::new("Start a new game?", words).with_way_back([Deed::Restart]);
        if let Some(number) = empty {
            let keep = [Deed::Copy(Slot::Auto, Slot::Number(number))];
            question = question.with_answer(format!("Keep that in slot {number}, and start"), keep);
        }
        self.screens.question = Some(question.with_answer("Start", [Deed::GiveUpAutosave]));
    }

    /// Saves in the game's own slot, or says why not. `asked` is whether the game itself asks.
    pub(in crate::session) fn save(&mut self, asked: bool, stage: &mut Stage) {
        match (refusal(stage.game.world(), asked), self.saver.free_slot()) {
            (Some(why), _) => stage.notice.say(capitalised(why)),
            (None, Some(number)) => self.act(vec![Deed::Save(number)], stage),
            (None, None) => self.open_list(Purpose::Save, stage),
        }
    }

    /// Loads the current slot, or the autosave if that is empty.
    pub(in crate::session) fn load_current(&mut self, stage: &mut Stage) {
        let current = Slot::Number(self.saver.current);
        let has_only_autosave = self.saver.is_empty(current) && self.saver.latest() == Some(Slot::Auto);
        self.load(if has_only_autosave { Slot::Auto } else { current }, stage);
    }

    fn load(&mut self, slot: Slot, stage: &mut Stage) {
        if self.saver.load(slot, stage) {
            self.jumped(stage, Cause::Load);
        }
    }

    fn open_list(&mut self, purpose: Purpose, stage: &mut Stage) {
        let (latest, has_unsaved) = (self.saver.latest(), self.saver.has_unsaved(stage.game.world()));
        match self.saver.slots() {
            Ok(slots) => {
                let mut list = SlotList::new(slots, purpose, latest.filter(|_| purpose != Purpose::Save));
                (list.has_unsaved, list.has_files) = (has_unsaved, self.has_files);
                self.screens.list = Some(list);
            }
            Err(error) => stage.notice.fail("There are no slots", &error),
        }
    }

    /// Has the screens show the slots as they are now.
    pub(in crate::session) fn refresh_screens(&mut self, stage: &Stage) {
        let latest = stage.game.world().menu::<TitleMenu>().and_then(|_| self.saver.latest());
        let Ok(slots) = self.saver.slots() else { return };
        self.screens.latest = latest.map(|slot| Card::of(slots, slot));
        self.screens.list.iter_mut().for_each(|list| list.refresh(slots));
    }

    /// Does `deeds`, as far as they go well.
    pub(in crate::session) fn act(&mut self, deeds: Vec<Deed>, stage: &mut Stage) {
        for deed in deeds {
            match deed {
                Deed::Ask(question) => self.screens.question = Some(*question),
                Deed::CloseList => (self.screens.list, self.waiting) = Default::default(),
                Deed::Restart => self.restart(stage),
                Deed::Quit => stage.requests.push(Request::Quit),
                Deed::Save(number) if self.saver.save(number, stage) => {
                    self.screens.list = None;
                    std::mem::take(&mut self.waiting).into_iter().for_each(|request| self.grant(request, stage));
                }
                Deed::Save(_) => return self.offer_export(stage),
                Deed::Load(slot) => self.load(slot, stage),
                Deed::NewGame(number) => {
                    self.screens.list = None;
                    self.step(stage, TitleMenu::start(), Some(number));
                }
                Deed::GiveUpAutosave => self.saver.owns_autosave = true,
                Deed::Copy(from, to) => {
                    let copied = self.saver.slots().and_then(|slots| slots.copy(from, to));
                    self.saver.is_own &= to != Slot::Number(self.saver.current);
                    self.report(copied, &format!("Copied {from} to {to}"), "Not copied", stage);
                }
                Deed::Delete(slot) => {
                    let deleted = self.saver.slots().and_then(|slots| slots.delete(slot));
                    self.report(deleted, &capitalised(format_args!("{slot} was deleted")), "Not deleted", stage);
                }
                Deed::Export(slot) => self.export(slot, stage),
                Deed::Import(number) => {
                    self.importing = Some(number);
                    stage.transfers.push(Transfer::Import);
                }
            }
        }
    }

    /// Says how a change to the slots went.
    fn report(&mut self, outcome: Result<()>, well: &str, badly: &str, stage: &mut Stage) {
        match outcome {
            Ok(()) => stage.notice.say(well),
            Err(error) => stage.notice.fail(badly, &error),
        }
        self.refresh_screens(stage);
    }

    /// After a save has failed, offers a file in its place where there can be one.
    fn offer_export(&mut self, stage: &Stage) {
        if self.has_files && stage.game.stored().is_ok() {
            let question =
                Question::new("Not saved", "The browser has no room for it, or does not let this page store anything.");
            self.screens.question =
                Some(question.with_answer("Export it to a file", [Deed::Export(None)]).with_way_back([]));
        }
    }

    fn export(&mut self, slot: Option<Slot>, stage: &mut Stage) {
        let bytes = match slot {
            Some(slot) => self.saver.slots().and_then(|slots| slots.bytes(slot)),
            None => self.saver.bytes_of(&stage.game),
        };
        let name = format!(
            "{}-{}",
            folder_name(stage.game.window_title()),
            slot.map_or("game.save".to_owned(), Slot::file_name)
        );
        let exported = bytes.map(|bytes| stage.transfers.push(Transfer::Export(name.clone(), bytes)));
        self.report(exported, &format!("Exported {name}"), "Not exported", stage);
    }

    /// Puts the file that the player has chosen in the slot that it was asked for, if it is a save of this game.
    /// If it cannot be stored, it is played.
    pub(in crate::session) fn import(&mut self, bytes: &[u8], stage: &mut Stage) {
        let Some(slot) = self.importing.take().map(Slot::Number) else { return };
        let mut loaded = stage.game.clone();
        if let Err(error) = loaded.load(bytes) {
            return stage.notice.fail("Not imported", &error);
        }
        match self.saver.slots().and_then(|slots| slots.write(slot, bytes)) {
            Err(error) if !self.saver.has_unsaved(stage.game.world()) => {
                stage.game = loaded;
                self.saver.begin_playthrough();
                self.jumped(stage, Cause::Load);
                stage.notice.fail("Loaded, but not stored", &error);
            }
            written => {
                self.saver.is_own &= slot != Slot::Number(self.saver.current);
                self.report(written, &format!("Imported into {slot}"), "Not imported", stage);
            }
        }
    }
}
