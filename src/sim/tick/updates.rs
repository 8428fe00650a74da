//! Giving each body that is due its turn.

use super::queue::{row_of, ticket_id};
use crate::schedule::Ticket;
use crate::sim::{Context, NEVER, Place};

impl Context {
    /// Updates each body that is due, in the queue's order. Effects then take their share of its speed.
    pub(super) fn update_due(&mut self) {
        let mut due = std::mem::take(&mut self.passes.due);
        loop {
            due.clear();
            self.push_tickets();
            self.pop_tickets(&mut due);
            if due.is_empty() {
                break;
            } else if self.has_horde() {
                self.update_horde(&due);
            } else {
                due.iter().for_each(|&ticket| self.update_body(ticket));
            }
        }
        self.passes.due = due;
        self.reset_me();
        self.slow_the_ailing();
    }

    /// Updates the body that `ticket` is for, and gives it the wake-up that it asks for.
    fn update_body(&mut self, ticket: Ticket) {
        let (now, place) = (self.now(), Place { screen: self.world.facts.screen, row: row_of(ticket) });
        let Some(mind) = self.world.here.minds.get_mut(place.row) else { return };
        let stale = mind.due > now || ticket_id(place.row, mind.ticket) != ticket.id();
        if stale {
            return;
        }
        mind.due = NEVER;
        let wake = self.hook(place, &"update", |behavior, cx| behavior.update(cx));
        if let Some(wake) = wake.filter(|_| self.world.here.is_present(place.row)) {
            self.schedule(place, wake);
            self.note_wake(place.row, wake);
        }
        self.land_hits();
    }
}
