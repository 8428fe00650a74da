//! The three priority queues, each tried alone with dummy tickets. No game, and no window.

use adventure::prelude::*;

/// Pushes the same tickets into `queue`, and prints the order in which they come out.
fn try_out(name: &str, mut queue: impl PriorityQueue) {
    for (tick, id) in [(5, 1), (2, 2), (5, 3), (9, 4), (2, 5)] {
        queue.push(Ticket::new(tick, id));
    }
    print!("{name:>16}:");
    for now in 1..=9 {
        while let Some(ticket) = queue.pop_due(now) {
            print!("  id {} at {now}", ticket.id());
        }
    }
    println!();
}

fn main() {
    try_out("LinkedListQueue", LinkedListQueue::new());
    try_out("BinaryHeapQueue", BinaryHeapQueue::new());
    try_out("TimingWheel", TimingWheel::new());
}
