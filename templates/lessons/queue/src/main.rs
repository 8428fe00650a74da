use adventure::prelude::*;
use std::process::ExitCode;
use std::time::Instant;

/// The rest of a list: a node, or nothing.
type Link = Option<Box<Node>>;

/// One ticket, and all that come after it.
#[derive(Clone)]
#[allow(dead_code)] // You can delete this line after step 1.
struct Node {
    ticket: Ticket,
    next: Link,
}

/// A priority queue as a linked list. The ticket that is due first is at the head.
#[derive(Clone, Default)]
#[allow(dead_code)] // And this one.
struct MyQueue {
    head: Link,
}

impl PriorityQueue for MyQueue {
    fn push(&mut self, ticket: Ticket) {
        // Steps 1 and 3
        let _ = ticket;
    }

    fn pop_due(&mut self, now: u64) -> Option<Ticket> {
        // Steps 1 and 2
        let _ = now;
        None
    }

    fn clear(&mut self) {
        // Steps 4 and 6
    }
}

/// Hops at the player, and rests for a while. So the queue has tickets for many different ticks.
#[derive(Clone, Default)]
struct Frog {
    hopping: bool,
}

impl Monster for Frog {
    fn update(&mut self, cx: &mut Context) -> Wake {
        self.hopping = !self.hopping;
        cx.set_velocity(cx.me().id(), cx.toward_player() * if self.hopping { 150.0 } else { 0.0 });
        Wake::After(if self.hopping { 12 } else { cx.random(20..=90).into() })
    }
}

/// The whole game, ready to play or to test.
fn game() -> Result<Game> {
    let mut game = Game::new().with_title("{{name}}");
    game.set_prototype_monster(Frog::default());
    // Step 5
    Ok(game)
}

/// How many nanoseconds `queue` takes to pop a ticket and push it again, while it holds `size` of them.
fn time(mut queue: impl PriorityQueue, size: u64) -> u128 {
    const WAKES: u64 = 5000;
    (0..size).rev().for_each(|id| queue.push(Ticket::new(id, id)));
    let (start, mut now) = (Instant::now(), 0);
    for wake in 0..WAKES {
        let ticket = (now..now + 2 * size).find_map(|tick| queue.pop_due(tick)).expect("the queue has lost tickets");
        now = ticket.tick();
        queue.push(Ticket::new(now + 1 + wake * 7919 % (2 * size - 1), ticket.id()));
    }
    start.elapsed().as_nanos() / u128::from(WAKES)
}

/// Step 7: times your queue against a heap.
fn race() {
    println!("Nanoseconds for a pop and a push\n{:>8} {:>10} {:>10}", "tickets", "MyQueue", "heap");
    for size in [10, 100, 1000, 10_000] {
        println!("{size:>8} {:>10} {:>10}", time(MyQueue::default(), size), time(BinaryHeapQueue::new(), size));
    }
}

fn main() -> Result<ExitCode> {
    if std::env::args().nth(1).is_some_and(|word| word == "race") {
        race();
        return Ok(ExitCode::SUCCESS);
    }
    Ok(game()?.run_cli())
}
