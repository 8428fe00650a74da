//! Whether the mouse is in use, and so whether it aims.

use crate::base::{TICKS_PER_SECOND, Vec2};

/// How far a resting pointer must move to count, in pixels of the window. A knock on the desk is less.
const NUDGE: f32 = 12.0;
/// How long the pointer aims after it last moved.
const LINGER: u32 = 2 * TICKS_PER_SECOND;

/// The pointer. It aims only while it is in use, so that a player on the keys keeps their facing.
#[derive(Clone, Debug, Default)]
pub(super) struct Mouse {
    /// Where it is, if it is over the window.
    position: Option<Vec2>,
    /// Where it last came to rest.
    rest: Option<Vec2>,
    /// Ticks until its last move no longer counts.
    lingering: u32,
    /// Whether the player last attacked with it. Then it aims however still it is.
    chosen: bool,
}

impl Mouse {
    /// It is now at `position`. The first place that it is seen at is no move: the window came to it.
    pub(super) fn moved(&mut self, position: Vec2) {
        self.position = Some(position);
        if self.rest.get_or_insert(position).distance(position) >= NUDGE {
            self.rest = Some(position);
            self.lingering = LINGER;
        }
    }

    /// It has left the window, or the window has moved under it.
    pub(super) fn forget(&mut self) {
        *self = Mouse { chosen: self.chosen, ..Mouse::default() };
    }

    /// The player attacked: with the mouse, or with something else.
    pub(super) fn set_chosen(&mut self, chosen: bool) {
        self.chosen = chosen;
    }

    /// Lets a tick pass, and returns where it points if it is in use.
    pub(super) fn tick(&mut self) -> Option<Vec2> {
        let in_use = self.chosen || self.lingering > 0;
        self.lingering = self.lingering.saturating_sub(1);
        self.position.filter(|_| in_use)
    }
}
