//! Any number of gamepads, played as one.

use super::PadButton;
use crate::base::Vec2;
use std::collections::{BTreeMap, BTreeSet};

/// One direction of a stick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PadAxis {
    LeftX,
    LeftY,
    RightX,
    RightY,
}

/// What a gamepad reports, whichever system it is on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PadEvent {
    /// A button is down, or up. It may have been so already.
    Button(PadButton, bool),
    /// A stick moved: from -1 to 1, to the right and down.
    Axis(PadAxis, f32),
    /// It was unplugged.
    Gone,
}

/// What one gamepad holds.
#[derive(Clone, Debug, Default)]
struct Pad {
    held: BTreeSet<PadButton>,
    left: Vec2,
    right: Vec2,
}

/// The gamepads that have been heard from, by the number that their back end gives them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pads {
    pads: BTreeMap<usize, Pad>,
}

impl Pads {
    /// Takes in an event of pad `id`, and returns the buttons that went down or up on the pads as a whole.
    pub(crate) fn apply(&mut self, id: usize, event: PadEvent) -> Vec<(PadButton, bool)> {
        let before = self.held();
        let pad = self.pads.entry(id).or_default();
        match event {
            PadEvent::Button(button, true) => drop(pad.held.insert(button)),
            PadEvent::Button(button, false) => drop(pad.held.remove(&button)),
            PadEvent::Axis(_, value) if !value.is_finite() => {}
            PadEvent::Axis(PadAxis::LeftX, value) => pad.left.x = value,
            PadEvent::Axis(PadAxis::LeftY, value) => pad.left.y = value,
            PadEvent::Axis(PadAxis::RightX, value) => pad.right.x = value,
            PadEvent::Axis(PadAxis::RightY, value) => pad.right.y = value,
            PadEvent::Gone => drop(self.pads.remove(&id)),
        }
        let after = self.held();
        before.symmetric_difference(&after).map(|button| (*button, after.contains(button))).collect()
    }

    /// The left and the right stick that are pushed furthest, so that an idle pad cannot cancel the one in use.
    pub(crate) fn sticks(&self) -> [Vec2; 2] {
        let longer = |a: Vec2, b: Vec2| if b.length_squared() > a.length_squared() { b } else { a };
        self.pads
            .values()
            .fold([Vec2::ZERO; 2], |[left, right], pad| [longer(left, pad.left), longer(right, pad.right)])
    }

    /// The buttons that any pad holds.
    fn held(&self) -> BTreeSet<PadButton> {
        self.pads.values().flat_map(|pad| &pad.held).copied().collect()
    }
}
