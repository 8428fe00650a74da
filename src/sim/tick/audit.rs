//! Checking a game's own queue as it plays, against one that is right.
//!
//! The game still follows the faulty queue, so that its author sees what the fault does. Only one that never empties
//! is cut short.

use super::queue::row_of;
use crate::base::short_name;
use crate::schedule::{BinaryHeapQueue, LinkedListQueue, PriorityQueue, Ticket, TimingWheel};
use crate::sim::Context;
use std::any::Any;
use std::collections::HashSet;

/// A queue never empties if it gives this many tickets in a tick, beyond four times all that it holds.
const ENDLESS: usize = 1024;

/// What a queue has done wrong.
#[derive(Clone, Copy)]
pub(super) enum Fault {
    /// It has not given this ticket, which is due.
    Lost(Ticket),
    /// It has given this one before its time.
    Early(Ticket),
    /// It has given this one again.
    Twice(Ticket),
    /// It has given one that it was not holding.
    Unknown,
    /// It has given this one before another that should come first.
    OutOfTurn(Ticket),
    Endless,
    NotCleared,
}

/// What a queue has been given, and what it has given back.
#[derive(Clone)]
pub(super) struct Audit {
    /// A right queue with the same tickets, until the first fault. All that follows would only be its echo.
    model: Option<TimingWheel>,
    /// The tickets that have come out in this tick, and in the one before.
    given: Vec<Ticket>,
    given_before: Vec<Ticket>,
    /// How many it held as the tick began, and has been given since.
    held: usize,
}

impl Audit {
    /// The audit of an empty `queue`, unless that is one of the framework's.
    pub fn of(queue: &dyn Any) -> Option<Audit> {
        let is_ours = queue.is::<TimingWheel>() || queue.is::<BinaryHeapQueue>() || queue.is::<LinkedListQueue>();
        let (given, given_before) = Default::default();
        (!is_ours).then(|| Audit { model: Some(TimingWheel::new()), given, given_before, held: 0 })
    }

    /// Notes that the queue has been given `tickets`.
    pub fn pushed(&mut self, tickets: &[Ticket]) {
        self.held += tickets.len();
        self.model.iter_mut().for_each(|model| model.push_many(tickets));
    }

    /// Notes that it has been cleared, and has then given what was `left`.
    pub fn cleared(&mut self, left: Option<Ticket>) -> Option<Fault> {
        self.held = 0;
        self.given.clear();
        self.given_before.clear();
        self.model.as_mut()?.clear();
        left.and_then(|_| self.model.take()).map(|_| Fault::NotCleared)
    }

    /// Notes that it has given `due` at `now`, where none ends the tick. If it never empties, `due` is emptied.
    pub fn popped(&mut self, now: u64, due: &mut Vec<Ticket>) -> Option<Fault> {
        self.given.extend_from_slice(due);
        let is_endless = self.given.len() > ENDLESS + 4 * self.held;
        if is_endless {
            due.clear();
        } else if !due.is_empty() {
            return None;
        }
        let fault = if is_endless { Some(Fault::Endless) } else { self.judge(now) };
        self.held = self.held.saturating_sub(self.given.len());
        std::mem::swap(&mut self.given, &mut self.given_before);
        self.given.clear();
        fault.filter(|_| self.model.take().is_some())
    }

    /// What is wrong with all that has come out in the tick `now`.
    fn judge(&mut self, now: u64) -> Option<Fault> {
        let model = self.model.as_mut()?;
        let mut right = std::iter::from_fn(|| model.pop_due(now)).peekable();
        let agreed = self.given.iter().take_while(|&given| right.next_if_eq(given).is_some()).count();
        let (right, wrong): (Vec<Ticket>, _) = (right.collect(), &self.given[agreed..]);
        if wrong.is_empty() {
            return right.first().copied().map(Fault::Lost);
        }
        let mut seen: HashSet<_> = self.given_before.iter().chain(&self.given[..agreed]).collect();
        let mut awaited: HashSet<_> = right.iter().collect();
        let misplaced = wrong.iter().find_map(|ticket| match () {
            _ if ticket.tick() > now => Some(Fault::Early(*ticket)),
            _ if !seen.insert(ticket) => Some(Fault::Twice(*ticket)),
            _ => (!awaited.remove(ticket)).then_some(Fault::Unknown),
        });
        let lost = || right.iter().find(|ticket| awaited.contains(ticket)).copied().map(Fault::Lost);
        misplaced.or_else(lost).or(Some(Fault::OutOfTurn(wrong[0])))
    }
}

impl Context {
    /// Says what the queue has done.
    #[cold]
    pub(super) fn blame_queue(&mut self, fault: Fault) {
        let (name, now) = (short_name(self.scheduler.queue_name()), self.now());
        let of = |ticket: Ticket| match self.world.here.ids.get(row_of(ticket)) {
            Some(id) => format!("the ticket of {} {id}", short_name(self.type_name_here(row_of(ticket)))),
            None => "a ticket".to_owned(),
        };
        let what = match fault {
            Fault::Lost(ticket) => format!(
                "lost a ticket, or is late with it: at tick {now} it did not give {}, which was due. A body stands \
                 still until its ticket comes out",
                of(ticket)
            ),
            Fault::Early(ticket) => format!(
                "gave a ticket early: at tick {now} it gave {}, which is due at tick {}. `pop_due` must give None \
                 while no ticket is due",
                of(ticket),
                ticket.tick()
            ),
            Fault::Twice(ticket) => {
                format!(
                    "gave a ticket twice: at tick {now} it gave {} again. `pop_due` must remove it, and `clear` must drop them all",
                    of(ticket)
                )
            }
            Fault::Unknown => format!(
                "gave a ticket that it should not hold, at tick {now}: one that it has given before, that `clear` \
                 should have dropped, or that was never pushed"
            ),
            Fault::OutOfTurn(ticket) => format!(
                "gave tickets out of order: at tick {now} it gave {} before one that was pushed earlier. Of equal \
                 ticks, the first in must be the first out",
                of(ticket)
            ),
            Fault::Endless => format!(
                "never empties: at tick {now} it gave tickets twice and more, without end, so the game went on \
                 without it. `pop_due` must remove the ticket that it gives"
            ),
            Fault::NotCleared => format!("still held a ticket after `clear`, at tick {now}"),
        };
        let advice = format!("To find the fault, call adventure::testing::check_queue on {name} in a test");
        self.outputs
            .name_mistake(("queue", self.scheduler.queue_name()), || format!("the queue {name} {what}. {advice}"));
    }
}
