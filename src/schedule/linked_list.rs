//! A queue on a linked list, written by hand to be read.
//!
//! A singly linked list is quick only at its head. A queue needs both ends: the earliest ticket is
//! the next to leave, and a new ticket is usually the latest. So the sorted row of tickets is cut
//! in two, and each half has its head at one end:
//!
//! ```text
//! front ─► 3 ─► 4 ─► 4 ─► 7      7 ◄─ 8 ◄─ 9 ◄─ back
//! ```
//!
//! When the front runs out, the back is turned round and becomes the front.

use super::{PriorityQueue, Ticket};
use std::fmt;

/// A sorted linked list. Popping takes O(1) steps on average. So does pushing the earliest or the
/// latest ticket, but pushing one in between takes O(n).
#[derive(Clone, Debug, Default)]
pub struct LinkedListQueue {
    /// The earlier tickets, earliest first.
    front: List,
    /// The later tickets, latest first.
    back: List,
    /// Where the row is cut: no tick in `front` is later than this, and none in `back` is earlier.
    cut: u64,
}

impl LinkedListQueue {
    /// An empty queue.
    pub fn new() -> Self {
        Self::default()
    }
}

impl PriorityQueue for LinkedListQueue {
    fn push(&mut self, ticket: Ticket) {
        let tick = ticket.tick();
        if self.front.first().is_none() {
            // The front is refilled as soon as it runs out, so the whole queue is empty.
            self.front.push(ticket);
            self.cut = tick;
        } else if tick < self.cut {
            // Walking past equal ticks too puts the new ticket behind them.
            self.front.insert_after(|other| other.tick() <= tick, ticket);
        } else {
            // This half runs backwards, so stopping at equal ticks puts the new ticket behind them.
            self.back.insert_after(|other| other.tick() > tick, ticket);
        }
    }

    fn pop_due(&mut self, now: u64) -> Option<Ticket> {
        if self.front.first()?.tick() > now {
            return None;
        }
        let ticket = self.front.pop();
        if self.front.first().is_none()
            && let Some(latest) = self.back.first()
        {
            self.cut = latest.tick();
            self.front = self.back.take_reversed();
        }
        ticket
    }

    fn clear(&mut self) {
        *self = Self::new();
    }
}

/// What Java calls a reference that may be `null`: it owns the next node, or it is the end.
type Link = Option<Box<Node>>;

/// One ticket, and the way to the rest.
struct Node {
    ticket: Ticket,
    next: Link,
}

/// A singly linked list of tickets.
#[derive(Default)]
struct List {
    head: Link,
}

impl List {
    /// The ticket at the head.
    fn first(&self) -> Option<Ticket> {
        self.head.as_ref().map(|node| node.ticket)
    }

    /// Puts a ticket at the head.
    fn push(&mut self, ticket: Ticket) {
        // `take` moves the old head out and leaves `None`, because a node can have only one owner.
        self.head = Some(Box::new(Node { ticket, next: self.head.take() }));
    }

    /// Takes the ticket at the head.
    fn pop(&mut self) -> Option<Ticket> {
        let node = self.head.take()?;
        self.head = node.next;
        Some(node.ticket)
    }

    /// Walks past the tickets for which `passes` holds, and puts `ticket` there.
    fn insert_after(&mut self, passes: impl Fn(Ticket) -> bool, ticket: Ticket) {
        // Holding the link, and not the node before it, means that the head is no special case.
        let mut link = &mut self.head;
        while link.as_ref().is_some_and(|node| passes(node.ticket)) {
            if let Some(node) = link {
                link = &mut node.next;
            }
        }
        *link = Some(Box::new(Node { ticket, next: link.take() }));
    }

    /// Empties this list into a new one in the opposite order. Only the links change.
    fn take_reversed(&mut self) -> List {
        let mut reversed = List::default();
        while let Some(mut node) = self.head.take() {
            self.head = node.next.take();
            node.next = reversed.head.take();
            reversed.head = Some(node);
        }
        reversed
    }

    /// The tickets, from the head on.
    fn tickets(&self) -> impl Iterator<Item = Ticket> {
        std::iter::successors(self.head.as_deref(), |node| node.next.as_deref()).map(|node| node.ticket)
    }
}

// Rust would clone, drop and print a list by recursion, one call deep for each node, and a long
// list would overflow the stack. These three use loops.

impl Clone for List {
    fn clone(&self) -> Self {
        let mut backwards = List::default();
        self.tickets().for_each(|ticket| backwards.push(ticket));
        backwards.take_reversed()
    }
}

impl Drop for List {
    fn drop(&mut self) {
        while self.pop().is_some() {}
    }
}

impl fmt::Debug for List {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.tickets()).finish()
    }
}
