use super::*;
use adventure::testing::{auto_input, check_queue, run};
use std::sync::mpsc::RecvTimeoutError;

/// A queue that has been given a ticket for each of `ticks`. Their ids count from 1.
fn queue_of(ticks: &[u64]) -> MyQueue {
    let mut queue = MyQueue::default();
    ticks.iter().zip(1..).for_each(|(&tick, id)| queue.push(Ticket::new(tick, id)));
    queue
}

/// The ids of the tickets that `queue` gives at `now`, up to ten.
fn ids(queue: &mut MyQueue, now: u64) -> Vec<u64> {
    std::iter::from_fn(|| queue.pop_due(now)).map(|ticket| ticket.id()).take(10).collect()
}

/// Runs `test`, and fails if it has not ended after some seconds.
fn without_hanging(test: fn()) {
    let (running, has_ended) = std::sync::mpsc::channel::<()>();
    let thread = std::thread::spawn(move || {
        let _running = running;
        test();
    });
    let has_hung = has_ended.recv_timeout(std::time::Duration::from_secs(5)) == Err(RecvTimeoutError::Timeout);
    assert!(!has_hung, "a loop never ends: does each turn of it move on to the next node?");
    thread.join().unwrap_or_else(|failure| std::panic::resume_unwind(failure));
}

#[test]
fn step_1_each_ticket_that_goes_in_comes_out_once() {
    without_hanging(|| {
        assert_eq!(ids(&mut queue_of(&[5]), 9), [1], "the ids that come out after one push");
        assert_eq!(ids(&mut queue_of(&[5, 4, 3]), 9), [3, 2, 1], "the ids that come out after three");
    });
}

#[test]
fn step_2_a_ticket_stays_until_it_is_due() {
    without_hanging(|| {
        let mut queue = queue_of(&[8, 5]);
        assert_eq!(queue.pop_due(4), None, "at tick 4, with tickets for ticks 5 and 8");
        assert_eq!(ids(&mut queue, 5), [2], "the ids at tick 5, after asking too early");
        assert_eq!(ids(&mut queue, 20), [1], "the ids at tick 20");
    });
}

#[test]
fn step_3_the_earliest_comes_first_and_of_equal_ticks_the_first_pushed() {
    without_hanging(|| {
        assert_eq!(ids(&mut queue_of(&[3, 9, 1, 5]), 9), [3, 1, 4, 2], "the ids, after pushing ticks 3, 9, 1 and 5");
        assert_eq!(ids(&mut queue_of(&[7, 7, 7]), 9), [1, 2, 3], "the ids, after pushing tick 7 three times");
    });
}

#[test]
fn step_4_the_queue_passes_the_check() -> Result<()> {
    check_queue(MyQueue::default)
}

#[test]
fn step_5_the_game_runs_on_it_and_is_the_same_game() -> Result<()> {
    let (mut mine, mut heap) = (game()?, game()?);
    assert!(mine.queue_name().ends_with("::MyQueue"), "the game's queue is still {}", mine.queue_name());
    heap.set_queue(BinaryHeapQueue::new());
    run(&mut mine, auto_input, 1200);
    run(&mut heap, auto_input, 1200);
    assert_eq!(mine.warnings(), [""; 0], "the warnings");
    assert_eq!(mine.state_hash(), heap.state_hash(), "the game on your queue, and on a heap");
    Ok(())
}

#[test]
fn step_6_a_long_list_is_cloned_cleared_and_dropped() -> Result<()> {
    const INSIDE: &str = "LONG_LIST";
    if std::env::var_os(INSIDE).is_some() {
        let mut queue = queue_of(&Vec::from_iter((0..100_000).rev()));
        eprintln!("cloning it");
        let mut copy = queue.clone();
        eprintln!("clearing it");
        queue.clear();
        assert_eq!((ids(&mut queue, 2), ids(&mut copy, 2)), (vec![], vec![100_000, 99_999, 99_998]));
        eprintln!("dropping the clone");
        return Ok(());
    }
    without_hanging(|| assert_eq!(ids(&mut queue_of(&[5, 4]).clone(), 9), [2, 1], "the ids that come out of a clone"));
    // A stack that overflows ends the program, and all other tests with it. So this one runs in a program of its own.
    let mut program = std::process::Command::new(std::env::current_exe()?);
    let ran = program.args(["step_6_a_long_list", "--nocapture"]).env(INSIDE, "yes").output()?;
    assert!(ran.status.success(), "with 100,000 tickets:\n{}", String::from_utf8_lossy(&ran.stderr));
    Ok(())
}
