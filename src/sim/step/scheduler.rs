//! Waking bodies through the game's priority queue.
//!
//! A ticket's id is a body's row and the ticket's number. The row remembers the number of its one
//! good ticket, so cancelling a wake-up needs nothing of the queue, and the queue can always be
//! filled anew from the rows: for another queue, another screen or a loaded game.

use super::motion::look_ahead;
use crate::base::{Scratch, prefetch, prefetch_item};
use crate::schedule::{PriorityQueue, Ticket, TimingWheel};
use crate::sim::store::Mind;
use crate::sim::{Behavior, Context, NEVER, Place, Wake};

/// How many of the low bits of a ticket's id are the row.
const ROW_BITS: u32 = 28;
/// How many tickets go to or come from the queue in one call.
const BATCH: usize = 256;

/// Up to this many rows stay in the processor's cache from tick to tick.
const FITS_THE_CACHE: usize = 16_384;

/// The queue, and the tickets on their way into it.
#[derive(Clone)]
pub(crate) struct Scheduler {
    queue: Box<dyn PriorityQueue>,
    outbox: Vec<Ticket>,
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

#[inline]
fn ticket_id(row: usize, number: u64) -> u64 {
    number << ROW_BITS | row as u64
}

#[inline]
fn row_of(ticket: Ticket) -> usize {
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
    fn schedule_here(&mut self, row: usize, due: u64) {
        let (mind, number) = (&mut self.world.here.minds[row], self.world.facts.last_ticket + 1);
        if due < mind.due {
            self.scheduler.overtaken += usize::from(mind.due != NEVER);
            (mind.due, mind.ticket, self.world.facts.last_ticket) = (due, number, number);
            self.scheduler.post(due, row, number);
        }
    }

    /// Updates each body that is due, in the queue's order.
    #[inline(never)]
    pub(super) fn update_due(&mut self) {
        let (now, mut due) = (self.now(), std::mem::take(&mut self.passes.due));
        self.scheduler.flush();
        loop {
            due.clear();
            self.scheduler.queue.pop_many(now, BATCH, &mut due);
            if due.is_empty() {
                break;
            }
            if self.world.here.minds.len() > FITS_THE_CACHE {
                self.prefetch_minds(&due);
            }
            due.iter().for_each(|&ticket| self.serve(ticket, now));
            self.scheduler.flush();
        }
        self.passes.due = due;
        self.be_the_player();
    }

    /// Rows and boxes may be scattered. Asking for them all first lets memory fetch them side by side.
    fn prefetch_minds(&self, due: &[Ticket]) {
        let (minds, rows) = (&self.world.here.minds, || due.iter().map(|&ticket| row_of(ticket)));
        if row_of(due[due.len() - 1]).wrapping_sub(row_of(due[0])) > 2 * BATCH {
            rows()
                .filter_map(|row| minds.get(row))
                .for_each(|mind| [&mind.due, &mind.ticket].into_iter().for_each(prefetch));
        }
        rows().filter_map(|row| minds.get(row)?.behavior.as_ref()).for_each(Behavior::prefetch);
    }

    /// Updates the body that `ticket` is for, unless the ticket is stale. This is `hook`, cut to the bone.
    #[inline(always)]
    fn serve(&mut self, ticket: Ticket, now: u64) {
        let row = row_of(ticket);
        let Some(mind) = self.world.here.minds.get_mut(row) else { return };
        if mind.due > now || ticket_id(row, mind.ticket) != ticket.id() {
            return;
        }
        let number = mind.ticket;
        (mind.due, self.me.row) = (NEVER, row);
        match mind.behavior.take() {
            Some(Behavior::Monster(mut monster)) => {
                look_ahead(&self.world.here.figures, row);
                prefetch_item(&self.world.here.minds, row + BATCH);
                let wake = monster.update(self);
                // Nearly always a monster is still there, asks for the next tick, and has done nothing else of note.
                match self.world.here.minds.get_mut(row) {
                    Some(mind @ Mind { behavior: None, .. })
                        if mind.ticket == number && matches!(wake, Wake::NextTick) && self.outputs.spy.is_none() =>
                    {
                        let number = self.world.facts.last_ticket + 1;
                        *mind = Mind { behavior: Some(Behavior::Monster(monster)), due: now + 1, ticket: number };
                        self.world.facts.last_ticket = number;
                        self.scheduler.outbox.push(Ticket::new(now + 1, ticket_id(row, number)));
                    }
                    _ => self.end_update(row, Behavior::Monster(monster), wake),
                }
            }
            Some(mut behavior) => {
                let wake = behavior.update(self);
                self.end_update(row, behavior, wake);
            }
            None => {}
        }
        self.land_hits();
    }

    /// Returns `behavior` to its row after an update, and gives it the wake-up that it asked for.
    #[inline(never)]
    fn end_update(&mut self, row: usize, behavior: Behavior, wake: Wake) {
        self.tell_spy(|| behavior.type_name(), &wake);
        if self.world.here.minds[row].put_back(behavior) {
            self.schedule_here(row, wake.tick(self.now()));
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
