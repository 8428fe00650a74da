//! Menus, which stop the clock.

use crate::base::{Color, Data, Direction, Vec2, boxable};
use crate::draw::{Canvas, TextStyle};
use crate::sim::{Button, Context, View};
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

    /// Moves the cursor among `count` choices. Returns the one that was confirmed in this tick, if any.
    pub fn update(&mut self, cx: &mut Context, count: usize) -> Option<usize> {
        let last = count.checked_sub(1)?;
        self.selected = self.selected.min(last);
        if let Some(direction) = cx.pressed_direction() {
            let back = matches!(direction, Direction::North | Direction::West);
            self.selected = (self.selected + if back { last } else { 1 }) % count;
            cx.play_sound("select");
        }
        cx.confirmed().then(|| {
            cx.play_sound("confirm");
            self.selected
        })
    }

    /// Draws `labels` one under another from `top_left`, with the cursor in a margin of 12 pixels.
    pub fn draw(&self, canvas: &mut Canvas, labels: &[impl AsRef<str>], top_left: Vec2) {
        for (index, label) in labels.iter().enumerate() {
            let at = top_left + Vec2::new(12.0, index as f32 * Self::LINE_HEIGHT);
            let chosen = index == self.selected;
            let color = if chosen { Color::rgb(255, 224, 120) } else { Color::rgb(200, 204, 220) };
            canvas.text_with(label.as_ref(), at, TextStyle::new(color).with_shadow(true));
            if chosen {
                canvas.sprite("icons/cursor", at + Vec2::new(-7.0, 6.0));
            }
        }
    }
}
