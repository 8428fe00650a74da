//! The priority queues against each other, alone and inside a game.

use crate::measure::{best_of, row, table};
use crate::workload::{self, Sleeper, Sleepers, scatter};
use crate::{ours, sleepers};
use adventure::prelude::*;

/// The queues to compare, each with the most entries that are bearable. Add a line for your own.
fn contenders(runs: u32, most: usize) -> Vec<Curve> {
    vec![
        measure("LinkedListQueue", LinkedListQueue::new(), runs, most.min(10_000)),
        measure("BinaryHeapQueue", BinaryHeapQueue::new(), runs, most),
        measure("TimingWheel", TimingWheel::new(), runs, most),
    ]
}

/// The numbers of entries.
const SIZES: [usize; 6] = [10, 100, 1_000, 10_000, 100_000, 1_000_000];

/// What one queue costs.
pub struct Curve {
    pub name: &'static str,
    /// For each size, the nanoseconds of a wake: alone, and inside a game.
    pub points: Vec<(usize, [f64; 2])>,
}

/// A queue with nothing round it: each ticket is popped and pushed again.
struct Alone<'a, Q> {
    queue: Q,
    sleepers: &'a [Sleeper],
    wakes: u64,
}

impl<Q: PriorityQueue> Sleepers for Alone<'_, Q> {
    fn tick(&mut self, now: u32) {
        while let Some(ticket) = self.queue.pop_due(now.into()) {
            self.queue.push(Ticket::new((now + self.sleepers[ticket.id() as usize].period).into(), ticket.id()));
            self.wakes += 1;
        }
    }

    fn wakes(&mut self) -> u64 {
        self.wakes
    }
}

fn measure<Q: PriorityQueue + Clone>(name: &'static str, empty: Q, runs: u32, most: usize) -> Curve {
    let point = |size: usize| {
        let (sleepers, (places, side)) = (workload::sleepers(size), scatter(size));
        let times = best_of(runs, || {
            let mut alone = Alone { queue: empty.clone(), sleepers: &sleepers, wakes: 0 };
            (0..).zip(&sleepers).for_each(|(id, sleeper)| alone.queue.push(Ticket::new(sleeper.first.into(), id)));
            let mut game = ours::arena(side);
            game.set_queue(empty.clone());
            let mut game = ours::with_sleepers(game, &sleepers, &places);
            vec![sleepers::time(&mut alone, &sleepers), sleepers::time(&mut game, &sleepers)]
        });
        (size, [times[0], times[1]].map(|ns| ns / sleepers::wakes(&sleepers) as f64))
    };
    Curve { name, points: SIZES.into_iter().filter(|&size| size <= most).map(point).collect() }
}

/// Prints the two tables, and returns their numbers.
pub fn compare(runs: u32, most: usize) -> Vec<Curve> {
    let curves = contenders(runs, most);
    let columns: Vec<String> = ["entries".to_owned()].into_iter().chain(SIZES.map(|size| size.to_string())).collect();
    for (which, title) in ["Queues alone", "Queues inside a game"].into_iter().enumerate() {
        table(&format!("{title}: nanoseconds for each wake"), &columns);
        for curve in &curves {
            row(
                curve.name,
                (0..SIZES.len()).map(|index| curve.points.get(index).map_or(f64::NAN, |(_, ns)| ns[which])),
            );
        }
    }
    curves
}
