//! The queue check.

use super::fails_with;
use adventure::prelude::*;
use adventure::testing::check_queue;

/// The mistakes that a queue can be built with.
#[derive(Clone, Copy, PartialEq)]
enum Fault {
    None,
    TiesLastFirst,
    TiesById,
    DueOnlyAfter,
    ClearDoesNothing,
    PanicsWhenEmpty,
    WrapsAt256,
    HoldsOnly50,
    BatchBackwards,
    CloneIsEmpty,
    LoopsAtATie,
    LoopsInDrop,
}

/// Looks through an unsorted list for each pop.
struct Homework(Fault, Vec<Ticket>);

impl Clone for Homework {
    fn clone(&self) -> Self {
        Homework(self.0, if self.0 == Fault::CloneIsEmpty { Vec::new() } else { self.1.clone() })
    }
}

impl Drop for Homework {
    fn drop(&mut self) {
        while self.0 == Fault::LoopsInDrop && !self.1.is_empty() {
            std::thread::park();
        }
    }
}

impl PriorityQueue for Homework {
    fn push(&mut self, ticket: Ticket) {
        match self.0 {
            Fault::TiesLastFirst => self.1.insert(0, ticket),
            Fault::HoldsOnly50 if self.1.len() == 50 => {}
            Fault::LoopsAtATie if self.1.iter().any(|other| other.tick() == ticket.tick()) => loop {
                std::thread::park();
            },
            _ => self.1.push(ticket),
        }
    }

    fn pop_due(&mut self, now: u64) -> Option<Ticket> {
        assert!(self.0 != Fault::PanicsWhenEmpty || !self.1.is_empty(), "no head");
        let rank = |ticket: &Ticket| match self.0 {
            Fault::TiesById => (ticket.tick(), ticket.id()),
            Fault::DueOnlyAfter => (ticket.tick() + 1, 0),
            Fault::WrapsAt256 => (ticket.tick() % 256, 0),
            _ => (ticket.tick(), 0),
        };
        let (first, ticket) = self.1.iter().enumerate().min_by_key(|(_, ticket)| rank(ticket))?;
        (rank(ticket).0 <= now).then(|| self.1.remove(first))
    }

    fn clear(&mut self) {
        if self.0 != Fault::ClearDoesNothing {
            self.1.clear();
        }
    }

    fn push_many(&mut self, tickets: &[Ticket]) {
        let mut tickets = tickets.to_vec();
        if self.0 == Fault::BatchBackwards {
            tickets.reverse();
        }
        tickets.into_iter().for_each(|ticket| self.push(ticket));
    }
}

#[test]
fn the_three_queues_pass() {
    check_queue(LinkedListQueue::new).unwrap();
    check_queue(BinaryHeapQueue::new).unwrap();
    check_queue(TimingWheel::new).unwrap();
}

#[test]
fn a_sound_queue_of_a_users_own_passes() {
    check_queue(|| Homework(Fault::None, Vec::new())).unwrap();
}

#[test]
fn each_planted_fault_is_reported_in_the_fewest_calls_that_can_show_it() {
    for (fault, calls, words) in [
        (Fault::TiesLastFirst, 3, "gave Ticket::new(0, 2), and should have given Ticket::new(0, 1)"),
        (Fault::TiesById, 3, "gave Ticket::new(0, 2), and should have given Ticket::new(0, 3)"),
        (Fault::DueOnlyAfter, 2, "gave nothing"),
        (Fault::ClearDoesNothing, 3, "should have given nothing"),
        (Fault::PanicsWhenEmpty, 1, "panicked: no head"),
        (Fault::WrapsAt256, 2, "should have given nothing"),
        (Fault::HoldsOnly50, 52, "queue.pop_"),
        (Fault::BatchBackwards, 2, "queue.push_many"),
        (Fault::CloneIsEmpty, 3, "queue.clone()"),
        (Fault::LoopsAtATie, 2, "the last call has not returned after 3 seconds"),
        (Fault::LoopsInDrop, 2, "its `drop` has not returned after 3 seconds"),
    ] {
        let message = fails_with(check_queue(|| Homework(fault, Vec::new())), &["Homework", words]);
        assert_eq!(message.lines().filter(|line| line.starts_with("    queue")).count(), calls, "{message}");
    }
}
