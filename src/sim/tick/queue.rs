//! Waking bodies through the game's priority queue.
//!
//! A ticket's id is a body's row and the ticket's number. The row remembers the number of its one
//! good ticket, so cancelling a wake-up needs nothing of the queue, and the queue can always be
//! filled anew from the rows: for another queue, another screen or a loaded game.

use crate::base::Scratch;
use crate::schedule::{PriorityQueue, Ticket, TimingWheel};
use crate::sim::{Context, NEVER, Place, Wake};

/// How many of the low bits of a ticket's id are the row.
const ROW_BITS: u32 = 28;
/// How many tickets go to or come from the queue in one call.
pub(super) const BATCH: usize = 256;

/// The queue, and the tickets on their way into it.
#[derive(Clone)]
pub(crate) struct Scheduler {
    pub(super) queue: Box<dyn PriorityQueue>,
    pub(super) outbox: Vec<Ticket>,
    /// How many tickets in the queue have been overtaken by earlier ones.
    overtaken: usize,
    /// The due tick, the number and the row of each good ticket, while they are sorted.
    sorting: Scratch<Vec<(u64, u64, u32)>>,
}

impl Default for Scheduler {
    fn default() -> Self {
        Scheduler { queue: TimingWheel::new().into(), outbox: Vec::new(), overtaken: 0, sorting: Scratch::default() }
    }
}

/// The id of the ticket numbered `number` for the body in `row`.
#[inline]
pub(super) fn ticket_id(row: usize, number: u64) -> u64 {
    number << ROW_BITS | row as u64
}

/// The row of the body that `ticket` is for.
#[inline]
pub(super) fn row_of(ticket: Ticket) -> usize {
    (ticket.id() & ((1 << ROW_BITS) - 1)) as usize
}

impl Scheduler {
    #[inline(always)]
    fn post(&mut self, due: u64, row: usize, number: u64) {
        self.outbox.push(Ticket::new(due, ticket_id(row, number)));
        if self.outbox.len() >= BATCH {
            self.flush();
        }
    }

    /// Hands the waiting tickets to the queue.
    pub fn flush(&mut self) {
        self.queue.push_many(&self.outbox);
        self.outbox.clear();
    }

    /// Whether stale tickets have come to outnumber a screen's `rows`.
    pub fn is_cluttered(&self, rows: usize) -> bool {
        self.overtaken > 1024 + rows
    }
}

impl Context {
    /// Gives the body at `place` a wake-up, unless it has one that is no later.
    #[inline]
    pub(in crate::sim) fn schedule(&mut self, place: Place, when: Wake) {
        let now = self.now();
        if place.screen == self.world.facts.screen {
            return self.schedule_here(place.row, when.tick(now));
        }
        let away = now - self.world.clock(place.screen);
        let due = Some(when.tick(now)).filter(|&due| due != NEVER).map_or(NEVER, |due| due - away);
        let number = self.world.facts.last_ticket + 1;
        let mind = &mut self.world.on_mut(place.screen).minds[place.row];
        if due < mind.due {
            (mind.due, mind.ticket) = (due, number);
            self.world.facts.last_ticket = number;
        }
    }

    /// The same for a row of the player's screen, whose tickets are in the queue.
    #[inline(always)]
    pub(super) fn schedule_here(&mut self, row: usize, due: u64) {
        let (mind, number) = (&mut self.world.here.minds[row], self.world.facts.last_ticket + 1);
        if due < mind.due {
            self.scheduler.overtaken += usize::from(mind.due != NEVER);
            (mind.due, mind.ticket, self.world.facts.last_ticket) = (due, number, number);
            self.scheduler.post(due, row, number);
        }
    }

    /// Puts the game on another queue.
    pub(crate) fn set_queue(&mut self, queue: Box<dyn PriorityQueue>) {
        self.scheduler.queue = queue;
        self.reissue_tickets();
    }

    /// Empties the queue, and fills it with the wake-ups of the player's screen in their order.
    pub(crate) fn reissue_tickets(&mut self) {
        let (scheduler, minds) = (&mut self.scheduler, &self.world.here.minds);
        scheduler.queue.clear();
        scheduler.outbox.clear();
        scheduler.overtaken = 0;
        // Asking the empty queue tells it what time it is.
        scheduler.queue.pop_due(self.world.facts.now);
        let mut tickets = std::mem::take(&mut *scheduler.sorting);
        tickets.extend(
            (0..).zip(minds).filter(|(_, mind)| mind.due != NEVER).map(|(row, mind)| (mind.due, mind.ticket, row)),
        );
        tickets.sort_unstable();
        tickets.drain(..).for_each(|(due, number, row)| scheduler.post(due, row as usize, number));
        scheduler.flush();
        *scheduler.sorting = tickets;
    }
}
