//! The list of slots, and questions. They know of files, so they are no part of the game, which stands still under them.

mod deeds;
mod list;
mod question;

pub(super) use deeds::Deed;
pub(crate) use deeds::Transfer;
pub(super) use list::{Card, Purpose, SlotList};
pub(super) use question::Question;

use super::Stage;
use crate::draw::Canvas;
use crate::sim::{Button, Choices, Input, SoundCue};

/// What is open over the game.
#[derive(Default)]
pub(super) struct Screens {
    pub list: Option<SlotList>,
    /// It is over the list.
    pub question: Option<Question>,
    /// What Continue would load, while the game is at its title screen.
    pub latest: Option<Card>,
}

impl Screens {
    /// Whether anything is open.
    pub fn are_open(&self) -> bool {
        self.list.is_some() || self.question.is_some()
    }

    /// Follows `input`, which comes after `before`, and gives what has been chosen.
    pub fn update(&mut self, input: Input, before: Input, stage: &mut Stage) -> Vec<Deed> {
        let pressed = |button| input.held(button) && !before.held(button);
        let mut choose = |cursor: &mut Choices, count: usize| {
            let way = input.way().filter(|&way| before.way() != Some(way));
            let confirmed = pressed(Button::Attack) || pressed(Button::Interact) || input.is_click();
            let (chosen, sounds) = cursor.follow(input, way, confirmed, count);
            stage.sounds.extend(sounds.into_iter().flatten().map(SoundCue::plain));
            chosen
        };
        if let Some(mut question) = self.question.take() {
            match choose(&mut question.cursor, question.answers.len()) {
                Some(answer) => return question.answers.swap_remove(answer).1,
                None if pressed(Button::Pause) => return question.on_escape,
                None => self.question = Some(question),
            }
        } else if let Some(list) = &mut self.list {
            let count = list.count();
            match choose(&mut list.cursor, count) {
                Some(row) => return list.choose(row),
                None if pressed(Button::Pause) => return vec![Deed::CloseList],
                None => {}
            }
        }
        Vec::new()
    }

    /// Draws them over the game.
    pub fn draw(&self, canvas: &mut Canvas, stage: &Stage) {
        let title = stage.game.world().menu::<crate::kit::TitleMenu>();
        if let Some(card) = self.latest.as_ref().filter(|_| title.is_some_and(|title| title.is_on_continue())) {
            card.draw_beside_title(canvas);
        }
        self.list.iter().for_each(|list| list.draw(canvas));
        self.question.iter().for_each(|question| question.draw(canvas));
    }
}
