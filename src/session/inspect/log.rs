//! What the inspector remembers of the last ticks: hits, and tickets.

use crate::sim::{Context, Id, Landed, Traffic};
use std::collections::VecDeque;

/// How many hits are remembered, of all bodies together.
const MOST_HITS: usize = 4096;
/// For how many ticks the tickets are.
const MOST_TICKS: usize = 120;

/// The tickets of one tick.
pub(super) struct Turn {
    pub tick: u64,
    pub popped: Traffic,
    pub pushed: Traffic,
}

impl Turn {
    /// Whether the same bodies came out in `other`, and went in for as long.
    pub fn is_like(&self, other: &Turn) -> bool {
        let is_alike = |ours: &Traffic, theirs: &Traffic| {
            let pairs = || ours.first.iter().zip(&theirs.first);
            ours.count == theirs.count
                && pairs().all(|(a, b)| a.id == b.id && a.due.wrapping_sub(self.tick) == b.due.wrapping_sub(other.tick))
        };
        is_alike(&self.popped, &other.popped) && is_alike(&self.pushed, &other.pushed)
    }
}

/// The recent past, oldest first.
#[derive(Default)]
pub(in crate::session) struct Log {
    hits: VecDeque<Landed>,
    pub(super) turns: VecDeque<Turn>,
    /// How many sixtieths of a second ago the last tick was, and how many it came after the one before.
    age: u32,
    gap: u32,
}

impl Log {
    /// Takes in the trace of a sixtieth of a second, which began at the tick `then`.
    pub fn follow(&mut self, then: u64, cx: &mut Context) {
        let now = cx.now();
        while self.hits.pop_back_if(|hit| hit.tick > now).is_some() {}
        while self.turns.pop_back_if(|turn| turn.tick > now).is_some() {}
        self.age = self.age.saturating_add(1);
        let Some(trace) = cx.outputs.trace.take().filter(|_| now > then) else { return };
        self.hits.extend(trace.hits);
        self.hits.drain(..self.hits.len().saturating_sub(MOST_HITS));
        if now == then + 1 {
            self.turns.push_back(Turn { tick: now, popped: trace.popped, pushed: trace.pushed });
            self.turns.drain(..self.turns.len().saturating_sub(MOST_TICKS));
            self.gap = std::mem::take(&mut self.age);
        }
    }

    /// The hits that a body has taken, the last first.
    pub(super) fn hits_on(&self, id: Id) -> impl Iterator<Item = &Landed> {
        self.hits.iter().rev().filter(move |hit| hit.target == id)
    }

    /// How far the last tick's tickets are on their way, from 0 to 1. At full speed they are there at once.
    pub(super) fn progress(&self) -> f32 {
        ((self.age as f32 + 1.0) / self.gap.clamp(1, 20) as f32).min(1.0)
    }
}
