//! The updates of a horde: `tick/updates.rs`, with memory fetched ahead and a monster's usual turn written out.

use super::look_ahead;
use crate::base::beacon::{self, Series};
use crate::base::{prefetch, prefetch_item};
use crate::schedule::Ticket;
use crate::sim::store::Mind;
use crate::sim::tick::queue::{BATCH, row_of, ticket_id};
use crate::sim::{Behavior, Context, Monster, NEVER, Wake};

/// Up to this many rows stay in the processor's cache from tick to tick.
const FITS_THE_CACHE: usize = 16_384;

impl Context {
    /// Does what `update_body` does, for each of the `due` tickets.
    #[inline(never)]
    pub(in crate::sim::tick) fn update_horde(&mut self, due: &[Ticket]) {
        if self.world.here.minds.len() > FITS_THE_CACHE {
            self.prefetch_minds(due);
        }
        let (now, mut series) = (self.now(), Series::of(&"update"));
        due.iter().for_each(|&ticket| self.update_horde_member(ticket, now, &mut series));
    }

    /// Rows and boxes may be scattered. Asking for them all first lets memory fetch them side by side.
    fn prefetch_minds(&self, due: &[Ticket]) {
        let (minds, rows) = (&self.world.here.minds, || due.iter().map(|&ticket| row_of(ticket)));
        if row_of(due[due.len() - 1]).wrapping_sub(row_of(due[0])) > 2 * BATCH {
            rows()
                .filter_map(|row| minds.get(row))
                .for_each(|mind| [&mind.due, &mind.ticket].into_iter().for_each(prefetch));
        }
        rows().filter_map(|row| minds.get(row)?.behavior.as_ref()).for_each(Behavior::prefetch);
    }

    /// Updates the body that `ticket` is for, unless the ticket is stale.
    #[inline(always)]
    fn update_horde_member(&mut self, ticket: Ticket, now: u64, series: &mut Series<dyn Monster>) {
        let row = row_of(ticket);
        let Some(mind) = self.world.here.minds.get_mut(row) else { return };
        if mind.due > now || ticket_id(row, mind.ticket) != ticket.id() {
            return;
        }
        let number = mind.ticket;
        (mind.due, self.me.row) = (NEVER, row);
        match mind.behavior.take() {
            Some(Behavior::Monster(mut monster)) => {
                look_ahead(&self.world.here.figures, row);
                prefetch_item(&self.world.here.minds, row + BATCH);
                series.next(&*monster, |monster| monster.rust_type_namer());
                let wake = monster.update(self);
                // Nearly always a monster is still there, asks for the next tick, and has done nothing else of note.
                match self.world.here.minds.get_mut(row) {
                    Some(mind @ Mind { behavior: None, .. })
                        if mind.ticket == number
                            && matches!(wake, Wake::NextTick)
                            && self.outputs.hook_observer.is_none() =>
                    {
                        let number = self.world.facts.last_ticket + 1;
                        *mind = Mind { behavior: Some(Behavior::Monster(monster)), due: now + 1, ticket: number };
                        self.world.facts.last_ticket = number;
                        self.scheduler.outbox.push(Ticket::new(now + 1, ticket_id(row, number)));
                    }
                    _ => {
                        series.interrupt();
                        self.end_update(row, Behavior::Monster(monster), wake);
                    }
                }
            }
            Some(mut behavior) => {
                series.interrupt();
                let wake = beacon::during(behavior.type_namer(), &"update", || behavior.update(self));
                self.end_update(row, behavior, wake);
            }
            None => {}
        }
        if !self.hits.dealt.is_empty() {
            series.interrupt();
            self.land_hits();
        }
    }

    /// Returns `behavior` to its row after an update, and gives it the wake-up that it asked for.
    #[inline(never)]
    fn end_update(&mut self, row: usize, behavior: Behavior, wake: Wake) {
        self.report_hook(|| behavior.type_name(), &wake);
        if self.world.here.minds[row].put_back(behavior) {
            self.schedule_here(row, wake.tick(self.now()));
            self.note_wake(row, wake);
        }
    }
}
