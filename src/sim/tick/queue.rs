//! Waking bodies through the game's priority queue.
//!
//! A ticket's id is a body's row and the ticket's number. The row remembers the number of its one
//! good ticket, so cancelling a wake-up needs nothing of the queue, and the queue can always be
//! filled anew from the rows: for another queue, another screen or a loaded game.

use super::audit::Audit;
use crate::base::Scratch;
use crate::base::beacon::{self, Method};
use crate::schedule::{BinaryHeapQueue, PriorityQueue, Ticket, TimingWheel};
use crate::sim::{Context, NEVER, Place, Wake};

/// How many of the low bits of a ticket's id are the row.
const ROW_BITS: u32 = 28;
/// How many tickets go to or come from the queue in one call.
pub(super) const BATCH: usize = 256;

/// The queue, and the tickets on their way into it.
pub(crate) struct Scheduler {
    pub(super) queue: Box<dyn PriorityQueue>,
    /// Only a queue of a game's own has one.
    audit: Option<Box<Audit>>,
    pub(super) outbox: Vec<Ticket>,
    /// How many tickets in the queue have been overtaken by earlier ones.
    overtaken: usize,
    /// The due tick, the number and the row of each good ticket, while they are sorted.
    sorting: Scratch<Vec<(u64, u64, u32)>>,
}

impl Default for Scheduler {
    fn default() -> Self {
        Scheduler {
            queue: TimingWheel::new().into(),
            audit: None,
            outbox: Vec::new(),
            overtaken: 0,
            sorting: Scratch::default(),
        }
    }
}

impl Clone for Scheduler {
    fn clone(&self) -> Self {
        let queue = beacon::during((*self.queue).rust_type_namer(), &"clone", || self.queue.clone());
        let (audit, outbox) = (self.audit.clone(), self.outbox.clone());
        Scheduler { queue, audit, outbox, overtaken: self.overtaken, sorting: Scratch::default() }
    }
}

impl Drop for Scheduler {
    fn drop(&mut self) {
        if self.audit.is_some() {
            self.replace_queue(BinaryHeapQueue::new().into());
        }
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
    /// Rust's name for the type of the queue.
    pub fn queue_name(&self) -> &'static str {
        (*self.queue).rust_type_name()
    }

    /// Makes a `call` of the queue, which is its `method`.
    fn call<T>(&mut self, method: Method, call: impl FnOnce(&mut dyn PriorityQueue) -> T) -> T {
        beacon::during((*self.queue).rust_type_namer(), method, || call(&mut *self.queue))
    }

    /// Takes `queue`, and drops the old one under watch, since a linked list's `drop` has a loop too.
    fn replace_queue(&mut self, queue: Box<dyn PriorityQueue>) {
        self.audit = Audit::of(&*queue).map(Box::new);
        let old = std::mem::replace(&mut self.queue, queue);
        beacon::during((*old).rust_type_namer(), &"drop", || drop(old));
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
            self.post(due, row, number);
        }
    }

    /// Sends a ticket on its way into the queue.
    #[inline(always)]
    fn post(&mut self, due: u64, row: usize, number: u64) {
        self.scheduler.outbox.push(Ticket::new(due, ticket_id(row, number)));
        if self.scheduler.outbox.len() >= BATCH {
            self.push_tickets();
        }
    }

    /// Hands the waiting tickets to the queue.
    pub(super) fn push_tickets(&mut self) {
        if self.scheduler.outbox.is_empty() {
            return;
        }
        let mut tickets = std::mem::take(&mut self.scheduler.outbox);
        self.scheduler.call(&"push", |queue| queue.push_many(&tickets));
        if let Some(audit) = &mut self.scheduler.audit {
            audit.pushed(&tickets);
        }
        self.trace_tickets(&tickets, |trace| &mut trace.pushed);
        tickets.clear();
        self.scheduler.outbox = tickets;
    }

    /// Fills the empty `due` with the next tickets that are due. It stays empty once there are none.
    pub(super) fn pop_tickets(&mut self, due: &mut Vec<Ticket>) {
        let now = self.now();
        self.scheduler.call(&"pop_due", |queue| queue.pop_many(now, BATCH, due));
        if let Some(fault) = self.scheduler.audit.as_mut().and_then(|audit| audit.popped(now, due)) {
            self.blame_queue(fault);
        }
        self.trace_tickets(due, |trace| &mut trace.popped);
    }

    /// Puts the game on another queue.
    pub(crate) fn set_queue(&mut self, queue: Box<dyn PriorityQueue>) {
        self.scheduler.replace_queue(queue);
        self.reissue_tickets();
    }

    /// Empties the queue, and fills it with the wake-ups of the player's screen in their order.
    pub(crate) fn reissue_tickets(&mut self) {
        let (scheduler, now) = (&mut self.scheduler, self.world.facts.now);
        scheduler.call(&"clear", |queue| queue.clear());
        scheduler.outbox.clear();
        scheduler.overtaken = 0;
        // Asking the empty queue tells it what time it is.
        let left = scheduler.call(&"pop_due", |queue| queue.pop_due(now));
        let mut tickets = std::mem::take(&mut *scheduler.sorting);
        if let Some(fault) = scheduler.audit.as_mut().and_then(|audit| audit.cleared(left)) {
            self.blame_queue(fault);
        }
        let waiting = (0..).zip(&self.world.here.minds).filter(|(_, mind)| mind.due != NEVER);
        tickets.extend(waiting.map(|(row, mind)| (mind.due, mind.ticket, row)));
        tickets.sort_unstable();
        tickets.drain(..).for_each(|(due, number, row)| self.post(due, row as usize, number));
        self.push_tickets();
        *self.scheduler.sorting = tickets;
    }
}
