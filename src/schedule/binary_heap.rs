//! A queue on the standard library's binary heap.

use super::{PriorityQueue, Ticket};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A binary heap: pushing and popping both take O(log n) steps.
#[derive(Clone, Debug, Default)]
pub struct BinaryHeapQueue {
    /// `(tick, number of the push, id)`. A heap is not stable, so the number is what keeps ties in order.
    heap: BinaryHeap<Reverse<(u64, u64, u64)>>,
    pushes: u64,
}

impl BinaryHeapQueue {
    /// An empty queue.
    pub fn new() -> Self {
        Self::default()
    }
}

impl PriorityQueue for BinaryHeapQueue {
    fn push(&mut self, ticket: Ticket) {
        self.heap.push(Reverse((ticket.tick(), self.pushes, ticket.id())));
        self.pushes += 1;
    }

    #[inline]
    fn pop_due(&mut self, now: u64) -> Option<Ticket> {
        let &Reverse((tick, _, id)) = self.heap.peek().filter(|Reverse((tick, ..))| *tick <= now)?;
        self.heap.pop();
        Some(Ticket::new(tick, id))
    }

    fn clear(&mut self) {
        self.heap.clear();
    }
}
