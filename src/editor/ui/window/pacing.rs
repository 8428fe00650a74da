//! Keeping what the user did in order when frames are slow.

use eframe::egui::Event;
use std::collections::VecDeque;

/// The events that wait for a frame of their own.
///
/// egui takes all of a frame's events to have happened where the pointer ended up. After a stall, a click in the
/// palette and a stroke on the screen would then be confused, so each frame gets at most one click.
#[derive(Default)]
pub struct Pacing(VecDeque<Event>);

impl Pacing {
    /// Leaves in `events` those that this frame should have. Returns whether more are waiting.
    pub fn pace(&mut self, events: &mut Vec<Event>) -> bool {
        self.0.extend(events.drain(..));
        // A shortcut takes effect at the end of its frame, so a click that follows one must wait.
        let mut keyed = false;
        while let Some(event) = self.0.pop_front_if(|event| !keyed || !matches!(event, Event::PointerButton { .. })) {
            let released = matches!(event, Event::PointerButton { pressed: false, .. });
            keyed |= matches!(event, Event::Key { pressed: true, .. } | Event::Cut | Event::Copy | Event::Paste(_));
            events.push(event);
            if released {
                break;
            }
        }
        !self.0.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use eframe::egui::{Modifiers, PointerButton, Pos2};

    #[test]
    fn after_a_stall_each_click_gets_a_frame_and_nothing_is_dropped() {
        let (pos, button, modifiers) = (Pos2::ZERO, PointerButton::Primary, Modifiers::NONE);
        let click = [true, false].map(|pressed| Event::PointerButton { pos, button, pressed, modifiers }).to_vec();
        for shortcut in [Event::Cut, Event::Copy, Event::Paste("x".to_owned())] {
            let frames = [click.clone(), vec![shortcut], click.clone()];
            let (mut pacing, mut events) = (Pacing::default(), frames.concat());
            for (number, frame) in frames.iter().enumerate() {
                assert_eq!(pacing.pace(&mut events), number < 2);
                assert_eq!(std::mem::take(&mut events), *frame);
            }
        }
    }
}
