//! Things that a script removes.

use super::Parts;
use crate::checker::placed::{Placed, Reach, Trigger, own_name};
use crate::checker::survey::Survey;
use crate::content::{Act, Barrier, Role, Workings};
use std::collections::BTreeSet;

impl Survey {
    /// The things that `act` of `script` removes while the player is on a screen.
    pub(super) fn removed_by(&self, script: &Placed, act: &Act, screen: usize) -> Vec<usize> {
        let is_meant = |it: &Placed| match (act, &it.role.workings) {
            (Act::RemoveBody(id), _) => it.id.is_some_and(|it| it.0 == *id),
            (Act::Remove(name), _) if name.is_empty() => script.owner == Some(it.serial),
            (Act::Remove(name), Workings::Person { name: own, .. }) if own.eq_ignore_ascii_case(name) => true,
            (Act::Remove(name), _) => it.name.eq_ignore_ascii_case(name),
            _ => false,
        };
        let things = (0..).zip(&self.placed).filter(|(_, it)| it.owner.is_none() && is_meant(it));
        let (here, elsewhere): (Vec<usize>, _) =
            things.map(|it| it.0).partition(|&it| self.placed[it].screen == screen);
        if here.is_empty() { elsewhere } else { here }
    }

    /// All that any script may remove, on its own screen or on one that it teleports to.
    pub(super) fn all_removed(&self) -> BTreeSet<usize> {
        let mut removed = BTreeSet::new();
        for script in &self.placed {
            let Workings::Script(acts) = &script.role.workings else { continue };
            let mut screens = BTreeSet::from([script.screen]);
            for act in Act::all(acts) {
                match act {
                    Act::Teleport(name, _) => screens.extend(self.screen_called(name)),
                    Act::Remove(_) | Act::RemoveBody(_) => {
                        removed.extend(screens.iter().flat_map(|&screen| self.removed_by(script, act, screen)));
                    }
                    _ => {}
                }
            }
        }
        removed
    }

    /// Whether the removal of a thing bears on a block puzzle or a race, where it is not followed.
    pub(super) fn is_in_a_puzzle(&self, thing: usize) -> bool {
        let is_puzzle = |it: &Placed| matches!(it.role.workings, Workings::Block { .. } | Workings::Timer(_));
        matches!(self.placed[thing].role.workings, Workings::Plate { .. })
            || self.placed.iter().any(|it| it.screen == self.placed[thing].screen && is_puzzle(it))
    }
}

impl Parts<'_> {
    /// Has the parts of a thing, which begin at `first`, do nothing and be in nobody's way once it is gone.
    pub(super) fn make_removable(&mut self, thing: usize, first: usize) {
        let (gone, mut more) = (self.survey.placed[thing].gone(), Vec::new());
        let is_gone = Role::new().needs_flag(&gone, true);
        for (index, part) in (first..).zip(&mut self.parts[first..]).filter(|(_, it)| it.trigger != Trigger::Sequel) {
            if let Some(barrier) = part.role.barrier.take() {
                let opened = own_name("opened", index);
                let mut ways = vec![is_gone.clone()];
                match barrier {
                    Barrier::Always => {}
                    Barrier::WhileNeedsUnmet => ways.push(Role::new().needing(&part.role)),
                    Barrier::UntilUsed => {
                        ways.push(Role::new().needs_flag(&opened, true));
                        part.role.sets_flags.push((opened, true));
                    }
                }
                let role = Role { needs_one_of: vec![ways], workings: part.role.workings.clone(), ..Role::new() };
                let body = part.part(Trigger::Player, role.blocks_unless_needs_met());
                more.push(Placed { stats: part.stats, reach: part.reach.clone(), ..body });
                if part.reach == Reach::Usual && barrier != Barrier::WhileNeedsUnmet {
                    part.reach = Reach::Beside;
                }
            }
            if std::mem::take(&mut part.monster) {
                // It counts toward a clear screen whichever way it goes.
                part.role.sets_flags.push((gone.clone(), true));
                more.push(Placed { monster: true, ..part.part(Trigger::Latch, is_gone.clone().used_from_anywhere()) });
            }
            part.role.needs_flags.push((gone.clone(), false));
        }
        self.parts.extend(more);
    }
}
