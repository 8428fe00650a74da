//! Making a sequence of calls on a queue, and judging its answers.

use crate::base::catching;
use crate::game::watchdog::PATIENCE_SECONDS;
use crate::schedule::{PriorityQueue, Ticket};
use std::collections::VecDeque;
use std::fmt;

/// One call of a queue's method, with its arguments.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Call {
    Push(Ticket),
    PushMany(Vec<Ticket>),
    PopDue(u64),
    PopMany(u64, usize),
    Clear,
    /// Goes on with a clone of the queue.
    Clone,
}

impl Call {
    /// The same work with no `push_many`.
    pub fn unbatched(&self) -> Vec<Call> {
        match self {
            Call::PushMany(tickets) => tickets.iter().copied().map(Call::Push).collect(),
            other => vec![other.clone()],
        }
    }

    /// Calls like this one that are easier to read, easiest first. `id` is a small id that it could have.
    pub fn plainer(&self, id: u64) -> Vec<Call> {
        let less = |number: u64| [0, 1, 2, number / 2, number - number / 8].into_iter().filter(move |&n| n < number);
        match *self {
            Call::Push(ticket) => {
                let earlier = less(ticket.tick()).map(|tick| Ticket::new(tick, ticket.id()));
                let renamed = (id < ticket.id()).then(|| Ticket::new(ticket.tick(), id));
                renamed.into_iter().chain(earlier).map(Call::Push).collect()
            }
            Call::PushMany(ref tickets) => {
                let without = |index: usize| Call::PushMany([&tickets[..index], &tickets[index + 1..]].concat());
                (0..tickets.len()).map(without).collect()
            }
            Call::PopDue(now) => less(now).map(Call::PopDue).collect(),
            Call::PopMany(now, most) => {
                [Call::PopDue(now)].into_iter().chain(less(now).map(|now| Call::PopMany(now, most))).collect()
            }
            Call::Clear | Call::Clone => Vec::new(),
        }
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Call::Push(ticket) => write!(f, "queue.push({});", code(&[*ticket])),
            Call::PushMany(tickets) => write!(f, "queue.push_many(&[{}]);", code(tickets)),
            Call::PopDue(now) => write!(f, "queue.pop_due({now});"),
            Call::PopMany(now, most) => write!(f, "queue.pop_many({now}, {most}, &mut Vec::new());"),
            Call::Clear => write!(f, "queue.clear();"),
            Call::Clone => write!(f, "queue = queue.clone();"),
        }
    }
}

/// Tickets as they are written in Rust.
fn code(tickets: &[Ticket]) -> String {
    let each = tickets.iter().map(|ticket| format!("Ticket::new({}, {})", ticket.tick(), ticket.id()));
    if tickets.is_empty() { "nothing".to_owned() } else { each.collect::<Vec<_>>().join(", ") }
}

/// How far a sequence has come.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Progress {
    /// How many of its calls have begun.
    calls: usize,
    /// Whether those have returned, and the queue is being dropped.
    is_dropping: bool,
}

/// What went wrong.
enum Fault {
    /// The last call did this.
    Wrong(String),
    /// It has not returned.
    Hang,
    /// It has, but the queue's `drop` has not.
    HangInDrop,
}

/// Calls that end with a fault.
pub(super) struct Failure {
    pub calls: Vec<Call>,
    fault: Fault,
}

impl Failure {
    /// That of `calls`, which are stuck at `progress`.
    pub fn hang(calls: &[Call], progress: Progress) -> Self {
        let fault = if progress.is_dropping { Fault::HangInDrop } else { Fault::Hang };
        Failure { calls: calls[..progress.calls].to_vec(), fault }
    }

    /// Whether something has not returned.
    pub fn has_hung(&self) -> bool {
        !matches!(self.fault, Fault::Wrong(_))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        /// The most calls that are listed before a hang, since those are not shrunk.
        const MOST_LISTED: usize = 30;
        let when = if matches!(self.fault, Fault::HangInDrop) { "as it is dropped after" } else { "at" };
        writeln!(f, "{when} call {}, starting from an empty queue:", self.calls.len())?;
        let skipped = if self.has_hung() { self.calls.len().saturating_sub(MOST_LISTED) } else { 0 };
        if skipped > 0 {
            writeln!(f, "    // {skipped} other calls, and then:")?;
        }
        self.calls[skipped..].iter().try_for_each(|call| writeln!(f, "    {call}"))?;
        let hangs = format!("has not returned after {PATIENCE_SECONDS} seconds");
        match &self.fault {
            Fault::Wrong(fault) => write!(f, "the last call {fault}"),
            Fault::Hang => write!(f, "the last call {hangs}: is it an endless loop?"),
            Fault::HangInDrop => {
                write!(f, "its `drop` {hangs}: is there an endless loop in that, or in what it calls?")
            }
        }
    }
}

/// Makes `calls` on the empty `queue`, and returns them as far as the first that goes wrong, if one does.
/// `show` is told of each. Calls that break the contract by turning `now` back prove nothing.
pub(super) fn try_calls(queue: Box<dyn PriorityQueue>, calls: &[Call], show: &dyn Fn(Progress)) -> Option<Failure> {
    let (mut trial, mut latest) = (Trial { queue, sorted: VecDeque::new() }, 0);
    let (mut begun, mut fault) = (0, None);
    while let (Some(call), None) = (calls.get(begun), &fault) {
        match *call {
            Call::PopDue(now) | Call::PopMany(now, _) if now < latest => break,
            Call::PopDue(now) | Call::PopMany(now, _) => latest = now,
            Call::Clear => latest = 0,
            _ => {}
        }
        begun += 1;
        show(Progress { calls: begun, is_dropping: false });
        fault = catching(|| trial.make(call)).unwrap_or_else(|message| Some(format!("panicked: {message}")));
    }
    show(Progress { calls: begun, is_dropping: true });
    drop(trial);
    fault.map(|fault| Failure { calls: calls[..begun].to_vec(), fault: Fault::Wrong(fault) })
}

/// A queue, and the tickets that it should hold in the order that it should give them.
struct Trial {
    queue: Box<dyn PriorityQueue>,
    sorted: VecDeque<Ticket>,
}

impl Trial {
    /// Makes one call, and says what was wrong with the answer, if anything.
    fn make(&mut self, call: &Call) -> Option<String> {
        match *call {
            Call::Push(ticket) => {
                self.queue.push(ticket);
                self.expect(ticket);
            }
            Call::PushMany(ref tickets) => {
                self.queue.push_many(tickets);
                tickets.iter().for_each(|&ticket| self.expect(ticket));
            }
            Call::PopDue(now) => {
                let given = self.queue.pop_due(now);
                return self.judge(given.as_slice(), now, 1);
            }
            Call::PopMany(now, most) => {
                let mut given = Vec::new();
                self.queue.pop_many(now, most, &mut given);
                return self.judge(&given, now, most);
            }
            Call::Clear => {
                self.queue.clear();
                self.sorted.clear();
            }
            Call::Clone => self.queue = self.queue.clone(),
        }
        None
    }

    fn expect(&mut self, ticket: Ticket) {
        self.sorted.insert(self.sorted.partition_point(|other| other.tick() <= ticket.tick()), ticket);
    }

    /// Checks that `given` are the first of the tickets that are due: at least one, and no more than `most`.
    fn judge(&mut self, given: &[Ticket], now: u64, most: usize) -> Option<String> {
        let due = self.sorted.partition_point(|ticket| ticket.tick() <= now);
        let right: Vec<Ticket> = self.sorted.drain(..given.len().clamp(1, most).min(due)).collect();
        (given != right).then(|| format!("gave {}, and should have given {}", code(given), code(&right)))
    }
}
