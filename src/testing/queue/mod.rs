//! Checking a priority queue against a sorted list.

mod runner;
mod trial;

use crate::base::{Error, Random, Result};
use crate::schedule::{PriorityQueue, Ticket};
use runner::first_failure;
use std::cell::Cell;
use trial::{Call, Failure};

/// Every sequence of simple calls up to this long is tried.
const EXHAUSTIVE: u32 = 5;
/// How many random sequences of each of these lengths are tried after those.
const RANDOM: [(u64, usize); 3] = [(200, 20), (60, 200), (6, 3000)];
/// How far a random tick is from `now`, and how far `now` jumps. They straddle the likely sizes of a wheel.
const GAPS: [u64; 20] = [0, 0, 1, 1, 2, 3, 5, 30, 63, 64, 65, 255, 256, 257, 1000, 1023, 1024, 1025, 4096, 70_000];
/// A tick that never comes, and that is 0 if it is cut to 32 bits.
const DISTANT: u64 = 1 << 62;
/// A failure with more calls than this is not shrunk by pairs of calls, of which there would be too many.
const LONGEST_REWORKED: usize = 200;

/// Checks a [`PriorityQueue`] against its contract. `new` makes an empty one.
///
/// It tries every sequence of up to five simple calls, shortest first, and then seeded long ones with
/// ties, past and distant ticks, jumps of `now`, batches and clones. The error lists the shortest
/// sequence that it finds to give a wrong answer or a panic, or the first in which a call has not returned after
/// three seconds. The thread that makes that call runs on until the program ends.
///
/// ```
/// adventure::testing::check_queue(adventure::TimingWheel::new)?;
/// # Ok::<(), adventure::Error>(())
/// ```
pub fn check_queue<Q: PriorityQueue>(new: impl Fn() -> Q) -> Result<()> {
    let new = || new().into();
    let long = (0..).zip(RANDOM.into_iter().flat_map(|(count, length)| (0..count).map(move |_| length)));
    let sequences = all_short().chain(long.map(|(seed, length)| random_calls(seed, length)));
    let Some(failure) = first_failure(&new, sequences)? else { return Ok(()) };
    // Each call that hangs costs seconds and a thread, so the first ends the search for fewer calls.
    let has_hung = Cell::new(failure.has_hung());
    let attempt = |calls: &[Call]| {
        let found = first_failure(&new, (!has_hung.get()).then(|| calls.to_vec()).into_iter()).ok()??;
        has_hung.set(found.has_hung());
        Some(found)
    };
    Err(Error::new(format!("{} fails {}", std::any::type_name::<Q>(), shrunk(failure, &attempt))))
}

/// Every short sequence that ends with a question, shortest first, with ids that rise and ids that fall.
fn all_short() -> impl Iterator<Item = Vec<Call>> {
    const SORTS: u64 = 7;
    let sequence = |length: u32, number: u64, rising: bool| -> Vec<Call> {
        let call = |place: u32| match number / SORTS.pow(place) % SORTS {
            tick @ 0..3 => Call::Push(Ticket::new(tick, (if rising { place + 1 } else { length - place }).into())),
            3 => Call::Clear,
            now => Call::PopDue(now - 4),
        };
        (0..length).map(call).collect()
    };
    (1..=EXHAUSTIVE).flat_map(move |length| {
        let ending_with_a_pop = 4 * SORTS.pow(length - 1)..SORTS.pow(length);
        ending_with_a_pop.flat_map(move |number| [true, false].map(|rising| sequence(length, number, rising)))
    })
}

/// `length` random calls, and then those that take out all that is due.
fn random_calls(seed: u64, length: usize) -> Vec<Call> {
    let (random, mut now, mut pushed) = (Random::new(seed), 0_u64, 0);
    let (widest, pushes) = (random.range(4..=GAPS.len() as u32 - 1), random.range(35..=70));
    let gap = || GAPS[random.range(0..=widest) as usize];
    let ticket = |now: u64| match random.range(0..=19) {
        0 => Ticket::new(DISTANT, random.bits()),
        1 | 2 => Ticket::new(now.saturating_sub(gap()), random.bits()),
        _ => Ticket::new(now + gap(), random.bits()),
    };
    let mut calls = Vec::new();
    for _ in 0..length {
        calls.push(match random.range(0..=99) {
            0 if random.range(0..=length as u32) < 100 => Call::Clear,
            1 => Call::Clone,
            2..5 => Call::PushMany((0..random.range(0..=40)).map(|_| ticket(now)).collect()),
            5..10 => Call::PopMany(now, random.range(1..=40) as usize),
            roll if roll < pushes => Call::Push(ticket(now)),
            roll => Call::PopDue(now + if roll % 3 == 0 { gap() } else { 0 }),
        });
        match calls.last() {
            Some(Call::Clear) => (now, pushed) = (0, 0),
            Some(Call::PopDue(later)) => now = *later,
            Some(Call::PushMany(tickets)) => pushed += tickets.len(),
            _ => pushed += 1,
        }
    }
    calls.extend(vec![Call::PopDue(now + GAPS[widest as usize]); pushed + 1]);
    calls
}

/// `failure` with as few and as plain calls as still fail.
fn shrunk(mut failure: Failure, attempt: &dyn Fn(&[Call]) -> Option<Failure>) -> Failure {
    let unbatched: Vec<Call> = failure.calls.iter().flat_map(Call::unbatched).collect();
    failure = attempt(&unbatched).unwrap_or(failure);
    loop {
        let before = failure.calls.clone();
        for size in (0..=before.len().max(1).ilog2()).rev().map(|power| 1 << power) {
            let mut start = 0;
            while start + size <= failure.calls.len() {
                match attempt(&[&failure.calls[..start], &failure.calls[start + size..]].concat()) {
                    Some(shorter) => failure = shorter,
                    None => start += size,
                }
            }
        }
        for index in 0..failure.calls.len() {
            let plainer = failure.calls.get(index).map_or(Vec::new(), |call| call.plainer(index as u64 + 1));
            let with = |call: Call| [&failure.calls[..index], &[call], &failure.calls[index + 1..]].concat();
            failure = plainer.into_iter().find_map(|call| attempt(&with(call))).unwrap_or(failure);
        }
        if failure.calls == before {
            let mut shorter = with_a_pop_less(&before).filter_map(|calls| attempt(&calls));
            match shorter.find(|shorter| shorter.calls.len() < before.len()) {
                Some(shorter) => failure = shorter,
                None => return failure,
            }
        }
    }
}

/// Sequences like `calls` that may need one pop less: one ticket is never due, or it is left out with a pop.
fn with_a_pop_less(calls: &[Call]) -> impl Iterator<Item = Vec<Call>> {
    let calls = if calls.len() <= LONGEST_REWORKED { calls } else { &[] };
    let pushes = calls.iter().enumerate().filter_map(|(index, call)| match call {
        Call::Push(ticket) => Some((index, Call::Push(Ticket::new(DISTANT, ticket.id())))),
        _ => None,
    });
    pushes.flat_map(move |(push, distant)| {
        let pops = (push..calls.len()).filter(|&pop| matches!(calls[pop], Call::PopDue(_) | Call::PopMany(..)));
        let without = move |pop: usize| [&calls[..push], &calls[push + 1..pop], &calls[pop + 1..]].concat();
        [[&calls[..push], &[distant], &calls[push + 1..]].concat()].into_iter().chain(pops.map(without))
    })
}
