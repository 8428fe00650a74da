//! Working several switches or torches in one go, since they count only in their order or within a time.

use super::Hands;
use crate::checker::bot::errand::{Deed, Errand, Target};
use crate::checker::bot::map::{Arm, Chart, Room, Thing};
use crate::content::{Blow, Workings};
use crate::kit::Sequence;
use crate::sim::World;

/// How often each step may have to be taken before a round is given up.
const ATTEMPTS: usize = 2;

/// Whether using `thing` sets `flag`.
fn sets(thing: &Thing, flag: &str) -> bool {
    let role = &thing.role;
    role.toggles_flags.iter().any(|it| it == flag) || role.sets_flags.iter().any(|(it, on)| it == flag && *on)
}

/// The things of `room` that set the flags which `gate` is still waiting for, in its order, if those count only
/// together.
pub(in crate::checker::bot) fn steps_of_a_round<'r>(world: &World, room: &'r Room, gate: &Thing) -> Vec<&'r Thing> {
    let flags = &gate.role.needs_flags;
    let is_solved = || gate.has_gift() && !gate.is_useful(world);
    if flags.len() < 2 || gate.is_ready || is_solved() {
        return Vec::new();
    }
    let setter = |flag: &str| room.things.iter().find(|thing| sets(thing, flag));
    let is_timed = |flag: &str| setter(flag).is_some_and(|it| matches!(it.role.workings, Workings::Timer(_)));
    let is_round = world.is::<Sequence>(gate.id()) || flags.iter().any(|(flag, _)| is_timed(flag));
    let missing = flags.iter().filter(|(flag, on)| is_round && *on && !world.flag(flag));
    missing.map(|(flag, _)| setter(flag)).collect::<Option<_>>().unwrap_or_default()
}

impl Hands<'_> {
    /// Takes each step that `gate` waits for. Each `variant` but 0 has its own first step, and its own way to take each.
    pub(super) fn make_round(&mut self, gate: &Thing, variant: u32) {
        let is_ordered = self.cx.behavior::<Sequence>(gate.id()).is_some_and(|it| !it.any_order);
        for number in 0..ATTEMPTS * gate.role.needs_flags.len() {
            let chart = self.chart();
            let Some(charted) = chart.room(gate.screen).filter(|_| !self.is_over()) else { return };
            let Some(gate) = charted.room.things.iter().find(|it| it.id() == gate.id()) else { return };
            let steps = steps_of_a_round(&self.cx, &charted.room, gate);
            let way = if variant % 2 == 1 { self.random.range(0..=u32::MAX) } else { 0 };
            let next = steps.iter().take(if is_ordered { 1 } else { usize::MAX });
            let mut errands = Vec::from_iter(next.filter_map(|step| self.errand_for(&chart, step, way)));
            errands.sort_by_key(|it| it.0);
            let first = if number == 0 { variant as usize / 2 % errands.len().max(1) } else { 0 };
            let Some((_, errand)) = errands.get(first) else { return };
            if let Deed::Strike(arm) = &errand.deed
                && steps.len() == gate.role.needs_flags.len()
            {
                self.await_ammo(arm, steps.len() as u32);
            }
            self.run(&chart, errand);
        }
    }

    /// The nearest way to use `thing`, and what the walk to it costs.
    fn errand_for(&self, chart: &Chart, thing: &Thing, variant: u32) -> Option<(u32, Errand)> {
        let target = Some(Target { id: thing.id(), type_name: thing.type_name, is_placed: true });
        let by_hand = thing.role.needs_hit.as_ref().is_none_or(|blow| *blow == Blow::Any).then_some(Deed::Use);
        let mut arms = Arm::all(&self.cx, self.buttons);
        arms.retain(|arm| arm.serves(&self.cx, &thing.role) == Some(true));
        arms.sort_by_key(Arm::has_ammo);
        arms.extend(Arm::load(&self.cx).filter(|load| load.serves(&self.cx, &thing.role) == Some(true)));
        by_hand.into_iter().chain(arms.into_iter().map(|arm| Deed::Strike(arm.into()))).find_map(|deed| {
            let errand = Errand { screen: thing.screen, target, deed, variant };
            let spot = errand.spot(&self.cx, chart)?;
            Some((chart.room(spot.screen)?.cost(spot.stand)?, errand))
        })
    }
}
