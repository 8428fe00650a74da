//! Turning the pages of a dialogue that is not shown as the game pages it.
//!
//! A translation, a font, larger text or another speed changes what the player has to read, and must not change the
//! game. So their presses turn the leaves of a [`Bookmark`], and the game gets those presses that keep its own page up
//! with that. They are ordinary input, and so a recording plays the same in any language.

use crate::draw::Bookmark;
use crate::kit::Dialogue;
use crate::sim::{Button, Input, SoundCue, SoundStyle, World};

/// The sound of typing.
const TALK: &str = "talk";

/// The player's place in the dialogue that is open.
#[derive(Default)]
pub(super) struct Reader {
    mark: Bookmark,
    /// For how many ticks that dialogue has been on top.
    age: u64,
    /// What the player held in the last tick.
    held: Input,
    /// Whether a press that was for the words is still held, and so must not choose an answer.
    is_spent: bool,
    /// For how many ticks it has typed.
    typing: u32,
}

impl Reader {
    /// Forgets its place, unless the dialogue of `world` is the same one, `ticks` later.
    pub fn follow(&mut self, world: &World, ticks: u64) {
        if world.menu::<Dialogue>().is_none() || world.menu_age() != self.age.wrapping_add(ticks) {
            self.mark = Bookmark::default();
        }
        self.age = world.menu_age();
    }

    /// Lends its bookmark for a frame of `world`, if a dialogue is open.
    pub fn lend(&mut self, world: &World) -> Option<Bookmark> {
        self.follow(world, 0);
        world.menu::<Dialogue>().map(|_| std::mem::take(&mut self.mark))
    }

    /// Takes that back, with the leaves that drawing has worked out.
    pub fn take_back(&mut self, mark: Option<Bookmark>) {
        self.mark = mark.unwrap_or_default();
    }

    /// Whether it turns the pages.
    fn is_turning(&self) -> bool {
        !self.mark.is_in_step && !self.mark.letters.is_empty()
    }

    /// Whether `cue` is the game's own typing, which is not that which the player sees.
    pub fn mutes(&self, cue: &SoundCue) -> bool {
        self.is_turning() && cue.name == TALK
    }

    /// Lets the player read on with `input`, and gives the input for the game's next tick.
    pub fn filter(&mut self, input: Input, world: &World, sounds: &mut Vec<SoundCue>) -> Input {
        self.follow(world, 0);
        let before = std::mem::replace(&mut self.held, input);
        let Some(dialogue) = world.menu::<Dialogue>().filter(|_| self.is_turning()) else { return input };
        let pressed = |button| input.held(button) && !before.held(button);
        let confirmed = pressed(Button::Attack) || pressed(Button::Interact) || input.is_click();
        // A dialogue makes nothing of Item, but it tells the game that the presses of a fight go on.
        let is_striking = input.held(Button::Attack) || input.held(Button::Item) || input.is_click();
        let quiet = if is_striking { Input::new().with_button(Button::Item) } else { Input::new() };
        let tap = |button| if world.facts.input.held(button) { quiet } else { quiet.with_button(button) };

        let mark = &mut self.mark;
        let (length, last) = (mark.letters[mark.leaf] as f32, mark.letters.len() - 1);
        let is_read = mark.leaf == last && mark.typed >= length;
        self.is_spent = (self.is_spent || !is_read) && (input.held(Button::Attack) || input.held(Button::Interact));
        if pressed(Button::Pause) {
            (mark.leaf, mark.typed) = (last, f32::INFINITY);
            return tap(Button::Pause);
        } else if is_read {
            return match (dialogue.is_at_end(world), dialogue.has_choices()) {
                (true, true) if !self.is_spent => input,
                (true, false) if confirmed => input,
                (false, true) => tap(Button::Pause),
                (false, false) if confirmed => input.with_button(Button::Pause),
                _ => quiet,
            };
        } else if mark.typed < length {
            mark.typed = if confirmed { length } else { mark.typed + mark.speed };
            self.typing = self.typing.wrapping_add(1);
            sounds.extend(
                (self.typing % 4 == 1)
                    .then(|| SoundCue { style: SoundStyle::new().with_volume(0.6), ..SoundCue::plain(TALK) }),
            );
        } else if confirmed {
            (mark.leaf, mark.typed) = (mark.leaf + 1, 0.0);
        }
        let is_behind = mark.spans.get(dialogue.page_number()).is_some_and(|span| span.end <= mark.leaf);
        if is_behind { tap(Button::Interact) } else { quiet }
    }
}
