//! The priority queue that decides who is updated when.

mod binary_heap;
mod linked_list;
mod timing_wheel;

pub use binary_heap::BinaryHeapQueue;
pub use linked_list::LinkedListQueue;
pub use timing_wheel::TimingWheel;

use crate::base::{Data, boxable};
use serde::{Deserialize, Serialize};

/// A note that says "wake number `id` at `tick`".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Ticket {
    tick: u64,
    id: u64,
}

impl Ticket {
    /// A ticket that is due at `tick`.
    #[inline]
    pub fn new(tick: u64, id: u64) -> Self {
        Ticket { tick, id }
    }

    /// When it is due.
    #[inline]
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// The number by which its owner knows it. It means nothing to a queue.
    #[inline]
    pub fn id(&self) -> u64 {
        self.id
    }
}

/// Holds tickets and gives them back in order of time. Any correct queue gives the same game.
///
/// ```
/// use adventure::prelude::*;
///
/// let mut queue = LinkedListQueue::new();
/// queue.push(Ticket::new(5, 1));
/// queue.push(Ticket::new(2, 2));
/// assert_eq!(queue.pop_due(3), Some(Ticket::new(2, 2)));
/// assert_eq!(queue.pop_due(3), None);
/// ```
pub trait PriorityQueue: Data + CloneQueue {
    /// Adds a ticket.
    fn push(&mut self, ticket: Ticket);

    /// Takes the earliest ticket whose tick is `now` or before. Of equal ticks it takes the one pushed first.
    ///
    /// `now` may jump ahead, but never goes back until [`clear`](Self::clear).
    fn pop_due(&mut self, now: u64) -> Option<Ticket>;

    /// Drops every ticket, and forgets the time.
    fn clear(&mut self);

    /// Pushes each of `tickets` in turn. Override it only to be faster.
    fn push_many(&mut self, tickets: &[Ticket]) {
        tickets.iter().for_each(|&ticket| self.push(ticket));
    }

    /// Pops up to `most` due tickets onto the end of `into`, and at least one if any is due.
    /// Override it only to be faster.
    fn pop_many(&mut self, now: u64, most: usize, into: &mut Vec<Ticket>) {
        into.extend(std::iter::from_fn(|| self.pop_due(now)).take(most));
    }
}

boxable!(PriorityQueue, CloneQueue);
