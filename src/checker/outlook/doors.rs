//! What opens by itself: sealed chests, doors, traps, and people who leave.

use super::{Outlook, Parts};
use crate::checker::placed::{Placed, Reach, Trigger, own_name};
use crate::content::{Barrier, Role, Workings};

/// A role that needs what `role` does, apart from what that spends, wherever the player is on the screen.
fn needs_of(role: &Role) -> Role {
    Role::new().needing(role).used_from_anywhere()
}

impl Parts<'_> {
    /// Adds a thing whose needs stay met once they have been.
    pub(super) fn add_latch(&mut self, thing: usize) {
        let (mut placed, met) = (self.survey.placed[thing].clone(), own_name("met", thing));
        if placed.role.waits() {
            self.parts.push(placed.part(Trigger::Latch, needs_of(&placed.role).sets_flag(&met, true)));
            placed.role = placed.role.without_needs().needs_flag(&met, true);
        }
        self.parts.push(placed);
    }

    /// Adds a door.
    pub(super) fn add_door(&mut self, thing: usize, is_trap: bool, latches: bool) {
        let mut placed = self.survey.placed[thing].clone();
        placed.stats.blocking = true;
        if placed.role.from_anywhere {
            placed.trigger = Trigger::Latch;
        } else if placed.role.spends_items.is_empty() {
            // It sets its flag as it opens, wherever the player is.
            let sets_flags = std::mem::take(&mut placed.role.sets_flags);
            if !sets_flags.is_empty() {
                self.parts
                    .push(placed.part(Trigger::Latch, Role { sets_flags, ..needs_of(&placed.role) }.repeatable()));
            }
        }
        if is_trap && self.trap_shuts(&placed.role) {
            return self.add_trap(thing, placed, latches);
        }
        self.parts.push(placed);
    }

    /// Whether to take it that a trap with this `role` shuts. It may not, with what opens it on the other side.
    fn trap_shuts(&mut self, role: &Role) -> bool {
        let ways = role.with_alternatives();
        let opens_it = |other: &Role| {
            let sets = other.sets_flags.iter().map(|(flag, _)| flag).chain(&other.toggles_flags);
            let is_counted = |item: &String| {
                ways.iter().flat_map(|way| way.needs_items.iter().chain(&way.lacks_items)).any(|it| it.0 == *item)
            };
            sets.into_iter().any(|flag| role.reads(flag, true) || role.reads(flag, false))
                || other.gives_items.iter().any(|(item, _)| is_counted(item))
        };
        // A fall counts as coming back, which opens it too.
        let may_not = |other: &Role| opens_it(other) || matches!(other.workings, Workings::Hole { .. });
        self.is_wary()
            || self.outlook != Outlook::Quick
                && !ways.iter().any(|way| way.needs_clear_screen)
                && !self.things().any(|(_, it)| may_not(&it.role))
    }

    /// Adds a door that shuts behind the player, until its needs are met or they come back.
    fn add_trap(&mut self, thing: usize, mut door: Placed, latches: bool) {
        let (shut, done) = (own_name("shut", thing), own_name("done", thing));
        let opens = needs_of(&door.role).sets_flag(&shut, false).repeatable();
        let springs = Role::new().needs_flag(&done, false).sets_flag(&shut, true).used_on_touch().repeatable();
        self.parts.push(door.part(Trigger::Arrival, Role::new().sets_flag(&shut, false).repeatable()));
        self.parts.push(Placed { reach: Reach::Tile, ..door.part(Trigger::Player, springs) });
        self.parts.push(door.part(Trigger::Latch, if latches { opens.sets_flag(&done, true) } else { opens }));
        door.role = Role::new().needs_flag(&shut, false).blocks_unless_needs_met();
        self.parts.push(door);
    }

    /// Adds a person, who goes once the needs of `leaves` are met, and whom a scene may walk elsewhere.
    pub(super) fn add_person(&mut self, thing: usize, leaves: Option<&Role>) {
        let mut gift = self.survey.placed[thing].clone();
        let (gone, moved) = (gift.gone(), own_name("moved", thing));
        let Some(walked_to) = self.destination_of(thing).map(Some).or(leaves.map(|_| None)) else {
            return self.parts.push(gift);
        };
        let mut body = Placed { stats: gift.stats, ..gift.part(Trigger::Player, Role::new().blocks()) };
        body.role.workings = gift.role.workings.clone();
        let (fills_a_tile, has_gift) =
            (gift.role.barrier.is_some(), !gift.role.from_anywhere && gift.role.has_effects());
        gift.role =
            Role { barrier: None, unknown: false, assumptions: Vec::new(), ..gift.role }.needs_flag(&gone, false);
        (gift.reach, gift.stats.blocking) = (Reach::Beside, false);
        if let Some(leaves) = leaves {
            let role = Role { workings: body.role.workings.clone(), ..needs_of(leaves).sets_flag(&gone, true) };
            (body.role, body.trigger) = (role.blocks_until_used(), Trigger::Latch);
            body.role.barrier.take_if(|_| !fills_a_tile);
        } else if let Some(position) = walked_to.filter(|_| !fills_a_tile) {
            (gift.reach, body.role.barrier) = (Reach::Near(vec![gift.position, position]), None);
        } else if let Some(position) = walked_to {
            let stands = |moved_away: bool| {
                Role { barrier: Some(Barrier::WhileNeedsUnmet), ..body.role.clone() }.needs_flag(&moved, moved_away)
            };
            let (before, after) = (stands(true), stands(false));
            self.parts.push(Placed { position, role: after, ..body.clone() });
            body.role = before;
            gift.reach = Reach::Near(vec![gift.position, position]);
        }
        self.parts.push(body);
        self.parts.extend(has_gift.then_some(gift));
    }
}
