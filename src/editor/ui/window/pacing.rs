//! Keeping what the user did in order when frames are slow.

use eframe::egui::{Event, Key};
use std::collections::VecDeque;

/// How many frames a list or a dialog takes to be ready for keys.
const SETTLING: u8 = 2;

/// The events that wait for a frame of their own.
///
/// egui takes all of a frame's events to have happened where the pointer ended up. After a stall, a click in the
/// palette and a stroke on the screen would then be confused, so each frame gets at most one click.
/// What that click or Enter opens takes some frames to appear and get the focus, so what follows waits for those.
#[derive(Default)]
pub struct Pacing {
    waiting: VecDeque<Event>,
    /// For how many more frames they wait.
    rest: u8,
}

impl Pacing {
    /// Leaves in `events` those that this frame should have. Returns whether more are waiting.
    pub fn pace(&mut self, events: &mut Vec<Event>) -> bool {
        self.waiting.extend(events.drain(..));
        if let Some(rest) = self.rest.checked_sub(1) {
            self.rest = rest;
            return true;
        }
        // A shortcut takes effect at the end of its frame, so a click that follows one must wait.
        let mut keyed = false;
        while let Some(event) =
            self.waiting.pop_front_if(|event| !keyed || !matches!(event, Event::PointerButton { .. }))
        {
            let acts = matches!(
                event,
                Event::PointerButton { pressed: false, .. } | Event::Key { key: Key::Enter, pressed: true, .. }
            );
            keyed |= matches!(event, Event::Key { pressed: true, .. } | Event::Cut | Event::Copy | Event::Paste(_));
            events.push(event);
            if acts {
                self.rest = SETTLING;
                break;
            }
        }
        self.rest > 0 || !self.waiting.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use eframe::egui::{Modifiers, PointerButton, Pos2};

    #[test]
    fn after_a_stall_each_click_gets_a_frame_and_time_to_take_effect_and_nothing_is_dropped() {
        let (pos, button, modifiers) = (Pos2::ZERO, PointerButton::Primary, Modifiers::NONE);
        let click = [true, false].map(|pressed| Event::PointerButton { pos, button, pressed, modifiers }).to_vec();
        for shortcut in [Event::Cut, Event::Copy, Event::Paste("x".to_owned())] {
            let frames = [click.clone(), vec![], vec![], vec![shortcut], click.clone(), vec![], vec![], vec![]];
            let (mut pacing, mut events) = (Pacing::default(), frames.concat());
            for (number, frame) in frames.iter().enumerate() {
                assert_eq!(pacing.pace(&mut events), number < 7);
                assert_eq!(std::mem::take(&mut events), *frame);
            }
        }
    }
}
