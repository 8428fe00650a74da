//! The list of slots, and what can be done with each.

use super::{Deed, Question};
use crate::base::{Color, Error, Vec2, capitalised};
use crate::draw::{Align, Canvas};
use crate::game::SaveInfo;
use crate::session::notice::clock;
use crate::session::page::{CHOSEN, FAINT, HIGHLIGHT, Ink, PLAIN, Page, shortened};
use crate::session::{Slot, Slots};
use crate::sim::Choices;
use chrono::{DateTime, Datelike, Local, Timelike};

/// The size of a slot's row and of its picture, in pixels.
const ROW: Vec2 = Vec2::new(300.0, 39.0);
const PICTURE: Vec2 = Vec2::new(64.0, 36.0);

/// What is shown of a slot.
pub(in crate::session) struct Card {
    slot: Slot,
    /// `None` if it is empty.
    save: Option<Result<SaveInfo, Error>>,
}

/// Why the list was opened.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::session) enum Purpose {
    /// The built-in title screen is under it, so a new game can be started.
    Title,
    /// The player is looking, and can save if `can_save`.
    Browse { can_save: bool },
    /// The game has to be saved, and every slot is another game's.
    Save,
}

/// The list.
pub(in crate::session) struct SlotList {
    cards: Vec<Card>,
    pub purpose: Purpose,
    /// Whether loading would lose progress.
    pub has_unsaved: bool,
    /// Whether saves can go to and come from files.
    pub has_files: bool,
    pub(super) cursor: Choices,
}

impl Card {
    /// That of `slot`.
    pub fn of(slots: &Slots, slot: Slot) -> Self {
        Card { slot, save: slots.info(slot).transpose() }
    }

    /// The slot's name.
    fn name(&self) -> String {
        if self.slot == Slot::Auto { "Autosave".to_owned() } else { capitalised(self.slot) }
    }

    /// Where the game in it is and how far along, for a question.
    pub fn summary(&self) -> String {
        match &self.save {
            Some(Ok(save)) => format!("{}, {}", place(save), clock(save.ticks)),
            Some(Err(_)) => "a save that cannot be read".to_owned(),
            None => "nothing".to_owned(),
        }
    }

    /// Draws its picture, with the top left at `x` and `y`.
    fn draw_picture(&self, page: &mut Page, x: f32, y: f32) {
        page.rect(x, y, PICTURE, |_| Color::rgba(0, 0, 0, 110));
        if let Some(Ok(SaveInfo { thumbnail: Some(image), date, ticks, .. })) = &self.save {
            page.image(&format!("{date:?} {ticks}"), image, x, y, PICTURE);
        }
    }

    /// Draws its row, whose top is at `y`. A `width` less than the usual one has no room for its picture.
    fn draw_row(&self, page: &mut Page, y: f32, width: f32, color: Ink) {
        let (left, right) = (width - ROW.x + PICTURE.x + 20.0, width + 4.0);
        if width == ROW.x {
            self.draw_picture(page, 12.0, y + 1.0);
        }
        page.write(&self.name(), Vec2::new(left, y), 116.0, page.style(Align::Left, color));
        match &self.save {
            None => page.text("Empty", left, y + 12.0, Align::Left, FAINT),
            Some(Err(error)) => {
                page.text("Cannot be read", left, y + 12.0, Align::Left, PLAIN);
                page.text(&shortened(error.message(), 36), left, y + 24.0, Align::Left, FAINT);
            }
            Some(Ok(save)) => {
                page.text(&date(save), right, y, Align::Right, FAINT);
                page.write(&place(save), Vec2::new(left, y + 12.0), 170.0, page.style(Align::Left, PLAIN));
                page.text(&clock(save.ticks), right, y + 12.0, Align::Right, PLAIN);
                page.text(&shortened(save.line.lines().next().unwrap_or(""), 54), left, y + 24.0, Align::Left, FAINT);
            }
        }
    }

    /// Draws it small, to the right of the title screen's entries.
    pub(super) fn draw_beside_title(&self, canvas: &mut Canvas) {
        let Some(Ok(save)) = &self.save else { return };
        let mut page = Page::beside(canvas, Vec2::new(104.0, 50.0), Vec2::new(116.0, 84.0));
        self.draw_picture(&mut page, 26.0, 8.0);
        page.text(&place(save), 58.0, 48.0, Align::Centre, PLAIN);
        page.text(&format!("{}  {}", self.name(), clock(save.ticks)), 58.0, 62.0, Align::Centre, FAINT);
    }
}

/// The name of a save's screen, as words.
fn place(save: &SaveInfo) -> String {
    shortened(&capitalised(save.place.replace(['_', '\n'], " ")), 40)
}

/// When a save was made, by the player's clock.
fn date(save: &SaveInfo) -> String {
    let date = save.date.and_then(|date| DateTime::from_timestamp_millis(date.as_millis().try_into().ok()?));
    let Some(at) = date.map(|date| date.with_timezone(&Local)) else { return String::new() };
    format!("{}-{:02}-{:02} {:02}:{:02}", at.year(), at.month(), at.day(), at.hour(), at.minute())
}

impl SlotList {
    /// The list of `slots`, with the cursor on `first`.
    pub fn new(slots: &Slots, purpose: Purpose, first: Option<Slot>) -> Self {
        let mut list =
            SlotList { cards: Vec::new(), purpose, has_unsaved: false, has_files: false, cursor: Choices::default() };
        list.refresh(slots);
        list.cursor = Choices::at(list.cards.iter().position(|card| Some(card.slot) == first).unwrap_or(0));
        list
    }

    /// Reads the slots again.
    pub fn refresh(&mut self, slots: &Slots) {
        self.cards = Slot::all().map(|slot| Card::of(slots, slot)).collect();
        self.cards.retain(|card| card.slot != Slot::Auto || card.save.is_some() && self.purpose != Purpose::Save);
    }

    /// How many entries it has. The last is Back.
    pub(super) fn count(&self) -> usize {
        self.cards.len() + 1
    }

    /// What choosing `row` does.
    pub(super) fn choose(&self, row: usize) -> Vec<Deed> {
        match (self.cards.get(row), self.purpose) {
            (Some(card @ &Card { slot: Slot::Number(number), .. }), Purpose::Save) => {
                overwriting(card, Deed::Save(number))
            }
            (Some(card), _) => vec![Deed::Ask(self.menu_of(card).into())],
            (None, _) => vec![Deed::CloseList],
        }
    }

    /// What can be done with a slot.
    fn menu_of(&self, card: &Card) -> Question {
        let (slot, is_used) = (card.slot, card.save.is_some());
        let number = if let Slot::Number(number) = slot { Some(number) } else { None };
        let load = || match self.has_unsaved {
            true => ask(Question::warning(format!("Load {slot}?"), UNSAVED).with_answer("Load", [Deed::Load(slot)])),
            false => vec![Deed::Load(slot)],
        };
        let delete = Question::warning(
            format!("Delete {slot}?"),
            format!("It holds {}. That cannot be undone.", card.summary()),
        );
        let can_save = self.purpose == Purpose::Browse { can_save: true };
        let answers = [
            ("Load", is_used.then(load)),
            (
                "New game here",
                number.filter(|_| self.purpose == Purpose::Title).map(|it| overwriting(card, Deed::NewGame(it))),
            ),
            ("Save here", number.filter(|_| can_save).map(|number| overwriting(card, Deed::Save(number)))),
            ("Copy", is_used.then(|| ask(self.places_to_copy(slot)))),
            ("Delete", is_used.then(|| ask(delete.with_answer("Delete", [Deed::Delete(slot)])))),
            ("Export to a file", (is_used && self.has_files).then(|| vec![Deed::Export(Some(slot))])),
            ("Import a file", number.filter(|_| self.has_files).map(|number| overwriting(card, Deed::Import(number)))),
        ];
        let answers = answers.into_iter().filter_map(|(label, deeds)| Some((label, deeds?)));
        answers
            .fold(Question::new(card.name(), ""), |menu, (label, deeds)| menu.with_answer(label, deeds))
            .with_way_back([])
    }

    /// The slots that `from` can be copied to.
    fn places_to_copy(&self, from: Slot) -> Question {
        let places = self.cards.iter().filter(|card| card.slot != from && card.slot != Slot::Auto);
        let add = |menu: Question, card: &Card| {
            let label = format!("{} ({})", card.name(), if card.save.is_some() { "in use" } else { "empty" });
            menu.with_answer(label, overwriting(card, Deed::Copy(from, card.slot)))
        };
        places.fold(Question::new(format!("Copy {from} to"), ""), add).with_way_back([])
    }

    /// Draws it.
    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let title = if self.purpose == Purpose::Save { "SAVE OVER WHICH?" } else { "SAVED GAMES" };
        // Large text takes the room of the pictures, and of some rows.
        let width = if canvas.text_scale() > 1.0 { ROW.x - PICTURE.x - 6.0 } else { ROW.x };
        let shown = Page::window(canvas, width + 20.0, [ROW.y, 47.0], self.cards.len(), self.cursor.selected());
        let foot = 23.0 + ROW.y * shown.len() as f32;
        let mut page = Page::open(canvas, Vec2::new(width + 20.0, foot + 24.0), title, "");
        for (row, index) in shown.clone().chain([self.cards.len()]).enumerate() {
            let (y, card, chosen) = (23.0 + ROW.y * row as f32, self.cards.get(index), index == self.cursor.selected());
            let (size, color) = (
                Vec2::new(width, if card.is_some() { ROW.y - 1.0 } else { 15.0 }),
                if chosen { CHOSEN } else { PLAIN },
            );
            if chosen {
                page.rect(10.0, y, size, HIGHLIGHT);
            }
            page.clickable(index, 10.0, y, size);
            match card {
                Some(card) => card.draw_row(&mut page, y, width, color),
                None => page.text("Back", 10.0 + width / 2.0, y + 1.0, Align::Centre, color),
            }
        }
        let below = Some(shown.end).filter(|&next| next < self.cards.len());
        for (hidden, above, y) in [(shown.start.checked_sub(1), true, 8.0), (below, false, foot)] {
            let Some(hidden) = hidden else { continue };
            page.more(width, y, above);
            page.clickable(hidden, width - 20.0, y, Vec2::new(30.0, 14.0));
        }
    }
}

/// What is said before progress is lost.
pub(super) const UNSAVED: &str = "What you have done since the last save will be lost.";

fn ask(question: Question) -> Vec<Deed> {
    vec![Deed::Ask(question.into())]
}

/// `deed`, which takes the slot of `card`, after a question if that holds a save.
fn overwriting(card: &Card, deed: Deed) -> Vec<Deed> {
    if card.save.is_none() {
        return vec![deed];
    }
    let when = if matches!(deed, Deed::NewGame(_)) { " That is lost once you save the new game." } else { "" };
    let question =
        Question::warning(format!("Overwrite {}?", card.slot), format!("It holds {}.{when}", card.summary()));
    ask(question.with_answer("Overwrite", [deed]))
}
