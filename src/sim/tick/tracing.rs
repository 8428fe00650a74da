//! Noting the hits and the tickets of a tick, while an inspector asks for them.

use super::queue::{row_of, ticket_id};
use crate::schedule::Ticket;
use crate::sim::{Context, Id, Kind};

/// The most tickets each way that are noted one by one.
const MOST_TICKETS: usize = 64;
/// The most hits that are noted.
const MOST_HITS: usize = 1024;

/// What has happened since it was begun.
#[derive(Clone, Default)]
pub(crate) struct Trace {
    pub hits: Vec<Landed>,
    pub pushed: Traffic,
    pub popped: Traffic,
}

/// A hit that has reached its target.
#[derive(Clone, Copy)]
pub(crate) struct Landed {
    pub tick: u64,
    pub target: Id,
    /// Who dealt it, and Rust's name for their type if they are still there.
    pub source: Option<(Id, Option<&'static str>)>,
    /// `None` if it was blocked.
    pub damage: Option<u32>,
}

/// The tickets that have gone into the queue, or those that have come out.
#[derive(Clone, Default)]
pub(crate) struct Traffic {
    pub count: usize,
    /// The first of them, in order.
    pub first: Vec<Passage>,
}

/// One such ticket.
#[derive(Clone, Copy)]
pub(crate) struct Passage {
    pub due: u64,
    pub id: Id,
    pub kind: Kind,
    pub type_name: &'static str,
    /// Whether its body has gone or has another ticket, so that it wakes nobody.
    pub is_stale: bool,
}

impl Context {
    /// Notes that a hit from `source` has done `damage` to `target`, or has been blocked.
    #[inline]
    pub(super) fn trace_hit(&mut self, target: Id, source: Option<Id>, damage: Option<u32>) {
        if self.outputs.trace.as_ref().is_some_and(|trace| trace.hits.len() < MOST_HITS) {
            let source = source.map(|id| (id, self.world.place(id).map(|place| self.type_name(place))));
            let landed = Landed { tick: self.now(), target, source, damage };
            self.outputs.trace.iter_mut().for_each(|trace| trace.hits.push(landed));
        }
    }

    /// Notes that `tickets` have gone the `way` that this picks.
    #[inline]
    pub(super) fn trace_tickets(&mut self, tickets: &[Ticket], way: fn(&mut Trace) -> &mut Traffic) {
        let Some(traffic) = self.outputs.trace.as_mut().map(way) else { return };
        let (here, types) = (&self.world.here, &self.world.types);
        let passage = |&ticket: &Ticket| {
            let row = Some(row_of(ticket)).filter(|&row| row < here.ids.len())?;
            let (kind, type_name) = (here.figures[row].kind, types.name(here.vitals[row].type_number));
            let is_stale = ticket_id(row, here.minds[row].ticket) != ticket.id();
            Some(Passage { due: ticket.tick(), id: here.ids[row], kind, type_name, is_stale })
        };
        traffic.count += tickets.len();
        traffic.first.extend(tickets.iter().take(MOST_TICKETS - traffic.first.len()).filter_map(passage));
    }
}
