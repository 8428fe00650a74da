//! Menus, which stop the clock.

use crate::base::{Data, Direction, boxable};
use crate::draw::Canvas;
use crate::sim::{Button, Context, Input, View};
use serde::{Deserialize, Serialize};

/// Whether a menu stays open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MenuStep {
    /// It does.
    Stay,
    /// It closes, and the menu under it or the game goes on.
    Close,
}

/// A title, a dialogue, a shop: while one is open it gets the input, and nothing else moves.
///
/// Open one with [`Context::open_menu`]. Menus are part of the game, so they save, replay and rewind.
pub trait Menu: Data + CloneMenu {
    /// Called in place of each tick while it is on top. By default any of Attack, Interact and Pause closes it.
    fn update(&mut self, cx: &mut Context) -> MenuStep {
        if cx.confirmed() || cx.pressed(Button::Pause) { MenuStep::Close } else { MenuStep::Stay }
    }

    /// Draws it over the game while it is on top, in screen pixels.
    fn draw(&self, view: &View, canvas: &mut Canvas);

    /// Whether the game is in play while this is open, so that the player may save it. A title screen says no.
    fn is_in_play(&self) -> bool {
        true
    }
}

boxable!(Menu, CloneMenu);

/// The cursor of a list of choices, for a [`Menu`] to keep in a field.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    selected: usize,
}

impl Choices {
    /// How far apart the choices are drawn, in pixels.
    pub const LINE_HEIGHT: f32 = 14.0;

    /// Which choice the cursor is on, from 0.
    pub fn selected(&self) -> usize {
        self.selected
    }

    /// A cursor that is on the choice `selected`.
    pub(crate) fn at(selected: usize) -> Self {
        Choices { selected }
    }

    /// Moves the cursor among `count` choices. Returns the one that was confirmed or clicked in this tick, if any.
    pub fn update(&mut self, cx: &mut Context, count: usize) -> Option<usize> {
        self.update_if(cx, cx.confirmed(), count)
    }

    /// The same for a question that may come up in a fight, whose presses choose nothing.
    pub(crate) fn answer(&mut self, cx: &mut Context, count: usize) -> Option<usize> {
        self.update_if(cx, cx.answered(), count)
    }

    /// Moves the cursor, and gives the choice under it if that is `confirmed`.
    fn update_if(&mut self, cx: &mut Context, confirmed: bool, count: usize) -> Option<usize> {
        let (chosen, sound) = self.follow(cx.input(), cx.pressed_direction(), confirmed, count);
        sound.into_iter().flatten().for_each(|sound| cx.play_sound(sound));
        chosen
    }

    /// The same with no game, given what was pressed. It also gives the sounds to play.
    pub(crate) fn follow(
        &mut self,
        input: Input,
        way: Option<Direction>,
        confirmed: bool,
        count: usize,
    ) -> (Option<usize>, [Option<&'static str>; 2]) {
        let Some(last) = count.checked_sub(1) else { return Default::default() };
        let before = self.selected.min(last);
        let pointed = input.entry().filter(|&entry| entry < count);
        let pushed =
            way.map(|way| (before + if matches!(way, Direction::North | Direction::West) { last } else { 1 }) % count);
        self.selected = pointed.or(pushed).unwrap_or(before);
        let chosen = (confirmed && (pointed.is_some() || !input.is_click())).then_some(self.selected);
        (chosen, [(way.is_some() || self.selected != before).then_some("select"), chosen.map(|_| "confirm")])
    }

    /// The cursor for a menu that shows the choices in `shown`, in that order, and keeps the choice and not its place.
    pub(crate) fn among(&self, shown: &[usize]) -> Choices {
        Choices { selected: shown.iter().position(|&choice| choice == self.selected).unwrap_or(0) }
    }

    /// What [`update`](Self::update) is for such a menu.
    pub(crate) fn update_among(&mut self, cx: &mut Context, shown: &[usize]) -> Option<usize> {
        let mut cursor = self.among(shown);
        let chosen = cursor.update(cx, shown.len());
        self.selected = shown[cursor.selected];
        chosen.map(|_| self.selected)
    }
}
