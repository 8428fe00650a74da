//! Putting a role in the plain terms of items and flags, by what the catalog says of weapons and drops.

use crate::content::{Arsenal, Role};
use crate::kit;
use crate::sim::{Kind, World};
use std::collections::BTreeSet;

/// Turns what `role` hands over and drops into what it gives. `monster` is whether it is one's.
pub(super) fn resolve_gifts(world: &World, role: &mut Role, monster: bool) {
    for (item, count) in std::mem::take(&mut role.hands_over) {
        if !item.is_empty() && !world.item(&item).is_some_and(|row| row.instant) {
            role.gives_items.push((item, count));
        }
    }
    for (name, count, certain) in std::mem::take(&mut role.drops).into_iter().filter(|(name, ..)| !name.is_empty()) {
        for dropped in kit::loot(world, &name, count, true, monster) {
            let its = dropped.role();
            let is_picked_up = its.on_touch && dropped.kind() == Kind::Entity && its.asks_nothing() && !its.wins;
            if is_picked_up && certain {
                role.gives_items.extend(its.gives_items);
                role.sets_flags.extend(its.sets_flags);
            } else if is_picked_up && its.sets_flags.is_empty() {
                role.may_give.extend(its.gives_items.into_iter().map(|(item, _)| item));
            } else {
                role.unknown |= its != Role::new() || !its.lets_out.is_empty();
            }
        }
    }
    role.gives_items.retain(|(item, _)| !world.is_instant_pickup(item));
}

/// The role of one body of the type `name`, which is spawned once the needs of `when` are met, and whether that is a
/// monster. There is none if it has no bearing on winning.
pub(super) fn spawned_role(world: &World, name: &str, when: Role) -> Option<(Role, bool)> {
    let made = world.can_make(name).then(|| world.make(name, &[]).ok())??;
    let (mut its, monster) = (made.role(), made.kind() == Kind::Monster);
    let said_all = !its.unknown;
    resolve_gifts(world, &mut its, monster);
    let leads_on = !its.lets_out.is_empty() || said_all && its.unknown;
    if !its.has_effects() && !leads_on {
        return None;
    }
    // Where another thing comes to lie, and whose way it is in, is not known.
    let is_plain = !leads_on && its.barrier.is_none() && its.leads_to.is_none() && its.toggles_flags.is_empty();
    let mut role = if is_plain { its } else { Role::unknown() };
    // More than one may come.
    role.may_give.extend(role.gives_items.iter().map(|(item, _)| item.clone()));
    role.needs_items.extend(when.needs_items);
    role.needs_flags.extend(when.needs_flags);
    role.needs_clear_screen |= when.needs_clear_screen;
    (role.from_anywhere, role.on_touch, role.treasure) = (when.from_anywhere, false, false);
    Some((role.assuming(&format!("the player can get at the {name} that is spawned")), monster))
}

/// Turns the hits that `role` takes into weapons to hold, and holds what it needs to the items' limits.
pub(super) fn resolve_needs(arsenal: &Arsenal, role: &mut Role) {
    arsenal.resolve(role);
    // A weapon that cannot be had strikes nothing from afar.
    role.from_afar.retain(|(item, _)| item.is_empty() || arsenal.given.contains(item));
    for (item, count) in role.needs_items.iter_mut().chain(&mut role.spends_items) {
        if let Some(max) = arsenal.items.get(item).map(|row| row.max).filter(|&max| max > 0 && max < *count) {
            *item = format!("{item} (of which only {max} can be held)");
        }
    }
}

/// Has a shop sell only once what one will do of, unless that is among what can be `spent`.
pub(super) fn resolve_sales(world: &World, role: &mut Role, spent: &BTreeSet<String>) {
    let sells_once = |item: &String| !spent.contains(item) && world.item(item).is_some_and(|row| row.one_will_do(item));
    role.repeatable &= !(role.is_shop && role.gives_items.iter().any(|(item, _)| sells_once(item)));
}
