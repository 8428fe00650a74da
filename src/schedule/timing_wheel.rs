//! A queue with a slot for each of the coming ticks.

use super::{BinaryHeapQueue, PriorityQueue, Ticket};
use crate::base::prefetch;

/// How many ticks the wheel sees ahead: 17 seconds.
const SLOTS: u64 = 1024;
/// How many ids a page holds. With its other fields, that makes a page 256 bytes.
const PAGE: usize = 31;
/// No page.
const NONE: u32 = u32::MAX;

/// A ring of slots, one for each tick: pushing and popping take O(1) steps. This is the default queue.
///
/// The few tickets that are too far ahead for the ring wait in a heap.
#[derive(Clone, Debug)]
pub struct TimingWheel {
    /// The tick whose slot is being emptied.
    hand: u64,
    /// The first and the last page of each slot.
    slots: Vec<[u32; 2]>,
    /// All slots draw on these, so memory follows the number of tickets and not the busiest tick.
    pages: Vec<Page>,
    /// The first of the pages that are not in use.
    spare: u32,
    /// How many tickets are in the ring.
    count: usize,
    /// The tickets that were behind the hand or too far ahead of it when they were pushed.
    outside: BinaryHeapQueue,
}

/// Some of a slot's ids, of which `start..end` are still waiting.
#[derive(Clone, Debug)]
struct Page {
    next: u32,
    start: u16,
    end: u16,
    ids: [u64; PAGE],
}

impl TimingWheel {
    /// An empty queue.
    pub fn new() -> Self {
        let slots = vec![[NONE; 2]; SLOTS as usize];
        TimingWheel { hand: 0, slots, pages: Vec::new(), spare: NONE, count: 0, outside: BinaryHeapQueue::new() }
    }

    /// Adds an empty page to the end of a slot.
    fn extend_slot(&mut self, slot: usize) -> u32 {
        if self.spare == NONE {
            self.spare = self.pages.len() as u32;
            self.pages.push(Page { next: NONE, start: 0, end: 0, ids: [0; PAGE] });
        }
        let new = self.spare;
        let page = &mut self.pages[new as usize];
        self.spare = page.next;
        (page.next, page.start, page.end) = (NONE, 0, 0);
        match self.slots[slot] {
            [NONE, _] => self.slots[slot][0] = new,
            [_, last] => self.pages[last as usize].next = new,
        }
        self.slots[slot][1] = new;
        new
    }

    /// Takes up to `most` ids from the first page under the hand.
    #[inline]
    fn take(&mut self, most: usize) -> &[u64] {
        let slot = &mut self.slots[(self.hand % SLOTS) as usize];
        let index = slot[0];
        let untouched = self.pages.get(index as usize).filter(|page| page.start == 0);
        if let Some(next) = untouched.and_then(|page| self.pages.get(page.next as usize)) {
            prefetch(&next.next);
            next.ids.iter().step_by(8).for_each(prefetch);
        }
        let Some(page) = self.pages.get_mut(index as usize) else { return &[] };
        let start = usize::from(page.start);
        let count = most.min(usize::from(page.end) - start);
        page.start += count as u16;
        self.count -= count;
        if page.start == page.end {
            *slot = if page.next == NONE { [NONE; 2] } else { [page.next, slot[1]] };
            page.next = std::mem::replace(&mut self.spare, index);
        }
        &page.ids[start..start + count]
    }
}

impl Default for TimingWheel {
    fn default() -> Self {
        Self::new()
    }
}

impl PriorityQueue for TimingWheel {
    #[inline]
    fn push(&mut self, ticket: Ticket) {
        if ticket.tick().checked_sub(self.hand).is_none_or(|ahead| ahead >= SLOTS) {
            return self.outside.push(ticket);
        }
        let slot = (ticket.tick() % SLOTS) as usize;
        let mut last = self.slots[slot][1];
        if self.pages.get(last as usize).is_none_or(|page| usize::from(page.end) == PAGE) {
            last = self.extend_slot(slot);
        }
        let page = &mut self.pages[last as usize];
        page.ids[usize::from(page.end)] = ticket.id();
        page.end += 1;
        self.count += 1;
    }

    fn pop_due(&mut self, now: u64) -> Option<Ticket> {
        loop {
            // A ticket that was too far ahead was pushed before any in the ring for the same tick.
            if let Some(ticket) = self.outside.pop_due(self.hand.min(now)) {
                return Some(ticket);
            }
            if self.hand <= now
                && let [id] = *self.take(1)
            {
                return Some(Ticket::new(self.hand, id));
            }
            if self.hand >= now {
                return None;
            }
            self.hand = if self.count == 0 { now } else { self.hand + 1 };
        }
    }

    fn clear(&mut self) {
        self.slots.fill([NONE; 2]);
        self.pages.clear();
        self.outside.clear();
        (self.hand, self.spare, self.count) = (0, NONE, 0);
    }

    fn push_many(&mut self, mut tickets: &[Ticket]) {
        while let [first, rest @ ..] = tickets {
            let before = self.count;
            self.push(*first);
            tickets = rest;
            if self.count > before {
                // It went into the ring, so those for the same tick can follow it onto its page.
                let page = &mut self.pages[self.slots[(first.tick() % SLOTS) as usize][1] as usize];
                let alike = rest.iter().take_while(|ticket| ticket.tick() == first.tick());
                let added = page.ids[usize::from(page.end)..]
                    .iter_mut()
                    .zip(alike)
                    .map(|(id, ticket)| *id = ticket.id())
                    .count();
                (page.end, self.count, tickets) = (page.end + added as u16, self.count + added, &rest[added..]);
            }
        }
    }

    fn pop_many(&mut self, now: u64, most: usize, into: &mut Vec<Ticket>) {
        let full = into.len().saturating_add(most);
        while into.len() < full {
            let before = self.count;
            let Some(ticket) = self.pop_due(now) else { return };
            into.push(ticket);
            if self.count < before {
                // It came from the ring, so the rest of its page is next.
                into.extend(self.take(full - into.len()).iter().map(|&id| Ticket::new(ticket.tick(), id)));
            }
        }
    }
}
