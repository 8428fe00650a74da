//! A priority queue of your own, which drives the whole game.

use adventure::prelude::*;

/// The tickets in a sorted `Vec`, the next one last.
#[derive(Clone, Default)]
struct SortedVec(Vec<Ticket>);

impl PriorityQueue for SortedVec {
    fn push(&mut self, ticket: Ticket) {
        let place = self.0.partition_point(|other| other.tick() > ticket.tick());
        self.0.insert(place, ticket);
    }

    fn pop_due(&mut self, now: u64) -> Option<Ticket> {
        self.0.pop_if(|ticket| ticket.tick() <= now)
    }

    fn clear(&mut self) {
        self.0.clear();
    }
}

fn main() -> std::process::ExitCode {
    let mut game = Game::new();
    game.set_queue(SortedVec::default());
    game.run_cli()
}
