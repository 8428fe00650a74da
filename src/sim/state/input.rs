//! What the player does in one tick.

use crate::base::{Direction, Vec2};
use serde::{Deserialize, Serialize};

/// Something that the player can hold down, whichever key or pad button stands for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Button {
    /// Swings the sword.
    Attack,
    /// Uses the item in hand.
    Item,
    /// Talks, reads and opens.
    Interact,
    /// Opens and closes the pause menu.
    Pause,
    /// Opens the inventory.
    Inventory,
    /// Takes the next item in hand.
    NextItem,
    /// A game's own button, from 0 to 15. A higher number is never held.
    Custom(u8),
}

impl Button {
    /// How many buttons of its own a game can have.
    pub(crate) const CUSTOM_COUNT: u8 = 16;

    /// Every button that can be held.
    pub(crate) fn all() -> impl Iterator<Item = Button> {
        use Button::*;
        [Attack, Item, Interact, Pause, Inventory, NextItem].into_iter().chain((0..Self::CUSTOM_COUNT).map(Custom))
    }

    /// Its name in scripts and settings, such as `attack` or `custom3`.
    pub(crate) fn name(self) -> String {
        match self {
            Button::NextItem => "next_item".to_owned(),
            Button::Custom(number) => format!("custom{number}"),
            other => format!("{other:?}").to_lowercase(),
        }
    }

    /// The one that is called `name` there, in any letter case.
    pub(crate) fn named(name: &str) -> Option<Button> {
        Button::all().find(|button| crate::base::loose_name(&button.name()) == crate::base::loose_name(name))
    }

    /// Its bit in an [`Input`]. Saves and replays store these bits.
    fn bit(self) -> u32 {
        match self {
            Button::Attack => 1,
            Button::Item => 2,
            Button::Interact => 4,
            Button::Pause => 8,
            Button::Inventory => 16,
            Button::NextItem => 32,
            Button::Custom(number) if number < Self::CUSTOM_COUNT => 1 << (16 + number),
            Button::Custom(_) => 0,
        }
    }
}

/// The bits among the buttons that hold the menu's entry under the pointer, from 1, and the one that says it is clicked.
const ENTRY_BITS: u32 = 0x1ff << 6;
const CLICK_BIT: u32 = 1 << 15;
/// What those hold to ask for a skip: the last entry, unclicked, which no scene has.
const SKIP_BITS: u32 = ENTRY_BITS;

/// All that the player does in one tick. Keys, pads, scripts and replays all come down to this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Input {
    movement: Vec2,
    aim: Vec2,
    buttons: u32,
}

impl Input {
    /// Nothing held.
    pub fn new() -> Self {
        Input::default()
    }

    /// Moves along `movement`. It is cut to length 1, so a diagonal is no faster; NaN counts as none.
    #[must_use]
    pub fn with_movement(self, movement: Vec2) -> Self {
        Input { movement: within_unit_circle(movement), ..self }
    }

    /// Aims along `direction`, as a mouse or a second stick does. Zero means no aim.
    #[must_use]
    pub fn with_aim(self, direction: Vec2) -> Self {
        Input { aim: direction.normalized(), ..self }
    }

    /// Holds `button` too.
    #[must_use]
    pub fn with_button(self, button: Button) -> Self {
        Input { buttons: self.buttons | button.bit(), ..self }
    }

    /// Clicks the menu's entry with this number, from 0 to 510. The window finds out which that is from what was drawn.
    #[must_use]
    pub fn with_click(self, entry: usize) -> Self {
        self.with_pointer(Some(entry), true)
    }

    /// Asks to skip the scene that is playing, in place of any click. The window asks while Inventory alone is held.
    #[must_use]
    pub fn with_skip(self) -> Self {
        Input { buttons: self.button_bits() | SKIP_BITS, ..self }
    }

    /// Whether it asks to skip a scene.
    pub(crate) fn skips(&self) -> bool {
        self.buttons & (ENTRY_BITS | CLICK_BIT) == SKIP_BITS
    }

    /// Whether `button` is held, and no other button or direction.
    pub(crate) fn holds_only(&self, button: Button) -> bool {
        self.button_bits() == button.bit() && self.movement == Vec2::ZERO
    }

    /// Has the pointer come onto an entry or onto none, and `click` there or not.
    pub(crate) fn with_pointer(self, entry: Option<usize>, click: bool) -> Self {
        let entry =
            entry.filter(|&entry| entry < (ENTRY_BITS >> 6) as usize).map_or(0, |entry| (entry as u32 + 1) << 6);
        Input { buttons: self.buttons & !(ENTRY_BITS | CLICK_BIT) | entry | if click { CLICK_BIT } else { 0 }, ..self }
    }

    /// The menu's entry that the pointer has come onto, or clicks.
    pub(crate) fn entry(&self) -> Option<usize> {
        ((self.buttons & ENTRY_BITS) as usize >> 6).checked_sub(1)
    }

    /// Whether a menu is clicked or tapped.
    pub(crate) fn is_click(&self) -> bool {
        self.buttons & CLICK_BIT != 0
    }

    /// Lets go of `button`.
    pub(crate) fn without(self, button: Button) -> Self {
        Input { buttons: self.buttons & !button.bit(), ..self }
    }

    /// The bits of the buttons that it holds, without the pointer's.
    pub(super) fn button_bits(&self) -> u32 {
        self.buttons & !(ENTRY_BITS | CLICK_BIT)
    }

    /// Lets go of the buttons that have these `bits`.
    pub(super) fn without_bits(self, bits: u32) -> Self {
        Input { buttons: self.buttons & !bits, ..self }
    }

    /// The way that it pushes a menu's cursor, if it does.
    pub(crate) fn way(&self) -> Option<Direction> {
        (self.movement.length() > 0.5).then(|| Direction::of(self.movement))
    }

    /// Which way to move, at most 1 long.
    #[inline]
    pub fn movement(&self) -> Vec2 {
        self.movement
    }

    /// The unit vector from the player to where they aim, if they do.
    pub fn aim(&self) -> Option<Vec2> {
        (self.aim != Vec2::ZERO).then_some(self.aim)
    }

    /// Whether `button` is down.
    pub fn held(&self, button: Button) -> bool {
        self.buttons & button.bit() != 0
    }

    /// Its exact bits, for hashes and replays.
    pub(crate) fn to_bits(self) -> [u32; 5] {
        let [a, b, c, d] = [self.movement.x, self.movement.y, self.aim.x, self.aim.y].map(f32::to_bits);
        [a, b, c, d, self.buttons]
    }

    /// The input whose bits are `bits`, or `None` if no input has them.
    pub(crate) fn from_bits(bits: [u32; 5]) -> Option<Self> {
        let vector = |i: usize| Vec2::new(f32::from_bits(bits[i]), f32::from_bits(bits[i + 1]));
        let input = Input { movement: vector(0), aim: vector(2), buttons: bits[4] };
        (input.movement.length() < 1.001 && input.aim.length() < 1.001).then_some(input)
    }
}

fn within_unit_circle(vector: Vec2) -> Vec2 {
    if vector.is_finite() { vector.limited(1.0) } else { Vec2::ZERO }
}
