//! Putting a role in the plain terms of items and flags, by what the catalog says of weapons and drops.

use super::placed::{Placed, Trigger};
use super::survey::Survey;
use super::{cues, grounds};
use crate::content::{Act, Arsenal, Blow, Delivery, Loot, NameKind, Role, Workings};
use crate::kit::{self, Hero, Teleporter};
use crate::sim::{Kind, World};
use crate::space::Gait;
use std::collections::BTreeSet;

/// Turns what `role` hands over and drops into what it gives. `monster` is whether it is one's.
pub(super) fn resolve_gifts(world: &World, role: &mut Role, monster: bool) {
    for (name, count, certain) in std::mem::take(&mut role.drops) {
        let chances = Loot::chances(world, &name, count).into_iter();
        role.drops.extend(chances.map(|(name, count, is_sure)| (name, count, certain && is_sure)));
    }
    let is_kept = |item: &str| !item.is_empty() && !world.item(item).is_some_and(|row| row.instant);
    let names =
        role.hands_over.iter().chain(&role.gives_items).map(|gift| &gift.0).chain(role.drops.iter().map(|it| &it.0));
    let rows = Vec::from_iter(names.filter_map(|name| world.item(name)));
    role.may_raise_health |= rows.iter().any(|row| row.max_health > 0);
    role.only_heals = role.is_shop && rows.iter().any(|row| row.instant && row.max_health == 0);
    role.gives_items.extend(std::mem::take(&mut role.hands_over).into_iter().filter(|(item, _)| is_kept(item)));
    if let Workings::Script(acts) = &mut role.workings {
        keep_gifts(acts, &is_kept);
    }
    for (name, count, certain) in std::mem::take(&mut role.drops).into_iter().filter(|(name, ..)| !name.is_empty()) {
        role.unknown |= cues::of_type(world, &name, &[]).iter().any(|(_, script)| !script.acts().is_empty());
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

/// Takes out of `acts` the gifts of items that are not `is_kept`.
fn keep_gifts(acts: &mut Vec<Act>, is_kept: &dyn Fn(&str) -> bool) {
    acts.retain(|act| !matches!(act, Act::Give(item, _) if !is_kept(item)));
    for act in acts {
        if let Act::If(_, then, otherwise) = act {
            [then, otherwise].into_iter().for_each(|acts| keep_gifts(acts, is_kept));
        }
    }
}

/// The role of one body of the type `name`, which is spawned once the needs of `when` are met, and whether that is a
/// monster. There is none if it has no bearing on winning.
pub(super) fn spawned_role(world: &World, name: &str, when: Role) -> Option<(Role, bool)> {
    let made = world.can_make(name).then(|| world.make(name, &[]).ok())??;
    let (mut its, monster) = (made.role(), made.kind() == Kind::Monster);
    let said_all = !its.unknown;
    its = cues::add_to_spawned(world, name, its);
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
    role = role.needing(&when);
    role.workings = Workings::Plain;
    (role.from_anywhere, role.on_touch, role.treasure) = (when.from_anywhere, false, false);
    Some((role.assuming(&format!("the player can get at the {name} that is spawned")), monster))
}

/// Gives each thing the radius that it takes on in play, and all its measures in the world's pixels.
pub(super) fn resolve_sizes(survey: &mut Survey) {
    let is_portal = |placed: &Placed| matches!(placed.role.workings, Workings::Portal);
    let wide = BTreeSet::from_iter(survey.in_a_row(is_portal));
    let scale = survey.scale();
    for (thing, placed) in survey.placed.iter_mut().enumerate() {
        placed.stats = placed.stats.scaled(scale);
        placed.role.from_afar.iter_mut().for_each(|(_, reach)| *reach *= scale);
        let width = survey.screens[placed.screen].tile_size().x;
        let of_portal = is_portal(placed).then(|| Teleporter::share_of_tile(width / scale, wide.contains(&thing)));
        placed.stats.radius =
            of_portal.or(placed.role.share_of_tile).map_or(placed.stats.radius, |share| share * width);
    }
}

/// Puts each role in terms of the weapons and items that can be had.
pub(super) fn resolve_weapons(survey: &mut Survey, world: &World) {
    let scale = survey.scale();
    let Survey { placed, held, start, has_own_code, .. } = survey;
    let gifts = placed.iter().flat_map(|placed| &placed.role.gives_items).map(|(item, _)| item);
    let given: BTreeSet<String> = gifts.chain(held.keys()).cloned().collect();
    let possible = placed.iter().flat_map(|placed| placed.role.may_give.clone()).collect();
    let mut arsenal = Arsenal::new(&world.catalog.items, Hero::is_innate(world), given, possible);
    let weights = BTreeSet::from_iter(placed.iter().map(|it| it.role.weight));
    let with_a_load = BTreeSet::from_iter(weights.into_iter().flat_map(|weight| arsenal.lifters(weight)));
    // What is spawned, or is being carried, may be a load too.
    let has_other_loads =
        survey.is_under_way || placed.iter().any(|it| it.role.unknown || !it.role.lets_out.is_empty());
    arsenal.weapons.retain(|weapon| !weapon.is_a_load() || has_other_loads || with_a_load.contains(&*weapon.item));
    survey.weapons = arsenal
        .weapons
        .iter()
        .filter(|weapon| arsenal.can_be_had(weapon))
        .map(|weapon| weapon.clone().scaled(scale))
        .collect();
    let spent: BTreeSet<String> =
        placed.iter().flat_map(|it| &it.role.spends_items).map(|(item, _)| item.clone()).collect();
    let is_at_hand = |item: &str| item.is_empty() || held.contains_key(item) && !spent.contains(item);
    let is_armed = *has_own_code || survey.weapons.iter().any(|weapon| is_at_hand(arsenal.item_to_hold(weapon)));
    // Code that the checker cannot see, or a thing that is no weapon, may deal any hit.
    let has_other_hits =
        *has_own_code || placed.iter().any(|it| it.role.unknown && matches!(it.role.workings, Workings::Plain));
    let other_tags = std::cell::LazyCell::new(|| other_tags(world, &survey.screens));
    let is_of_the_ground = |tag: &String| {
        survey.screens.iter().any(|screen| grounds::tags(world, &screen.plan.floor).any(|it| it == *tag))
    };
    for Placed { role, is_foe, strikers, .. } in placed.iter_mut() {
        resolve_sales(world, role, &spent);
        // A weapon that cannot be had strikes nothing from afar.
        *strikers = arsenal
            .strikers(role)
            .into_iter()
            .filter(|(item, _)| item.is_empty() || arsenal.given.contains(item))
            .map(|(item, weapon)| (item, weapon.scaled(scale)))
            .collect();
        role.from_afar.retain(|(item, _)| item.is_empty() || arsenal.given.contains(item));
        let trusted = match (arsenal.need(role), &role.needs_hit) {
            (false, Some(Blow::Tagged(tag)))
                if has_other_hits || other_tags.contains(tag) || *is_foe && is_of_the_ground(tag) =>
            {
                Some(format!("the player can deal hits tagged {tag:?}"))
            }
            (false, Some(Blow::Ranged)) if has_other_hits => Some("the player can strike from afar".to_owned()),
            _ => None,
        };
        role.ammo = role.ammo.take().map(|weapon| Box::new(weapon.scaled(scale)));
        if let Some(assumption) = trusted {
            (role.with_one_of, role.ammo, role.takes_a_weapon) = (None, None, false);
            role.assumptions.push(assumption);
        } else if (*is_foe || matches!(role.workings, Workings::Nest)) && role.needs_hit.is_none() && !is_armed {
            role.with_one_of = Some(survey.weapons.iter().map(|weapon| weapon.item.clone()).collect());
        }
        arsenal.allow_lifting(role);
        role.with_one_of.take_if(|weapons| weapons.iter().any(|item| is_at_hand(item)));
        role.change_alternatives(&mut |role| {
            for (item, count) in role.needs_items.iter_mut().chain(&mut role.spends_items) {
                if let Some(max) = arsenal.items.get(item).map(|row| row.max).filter(|&max| max > 0 && max < *count) {
                    *item = format!("{item} (of which only {max} can be held)");
                }
            }
        });
    }
    // A weapon can be fired anywhere, so what it spawns cannot be followed.
    let spawners = survey.weapons.iter().filter(|weapon| weapon.delivery == Delivery::Spawn);
    let telling = spawners.filter(|weapon| spawned_role(world, &weapon.payload, Role::new()).is_some());
    placed.extend(telling.map(|weapon| Placed::spawned(weapon.item.clone(), *start, Role::unknown())));
}

/// Lets the player wait for each item that comes back by itself, on the screens where a thing asks for it.
pub(super) fn resolve_refills(survey: &mut Survey) {
    let items = survey.items.clone();
    for (name, row) in items.rows().filter(|(_, row)| row.refill > 0) {
        let asks = |it: &&Placed| {
            let ways = it.role.with_alternatives();
            ways.iter().flat_map(|way| way.needs_items.iter().chain(&way.spends_items)).any(|(item, _)| item == name)
        };
        let users = items.rows().filter(|(_, row)| row.ammo == name).map(|(user, _)| user);
        let ways = users.chain([name]).map(|item| Role::new().needs_item(item, 1)).collect();
        let role = Role { needs_one_of: vec![ways], ..Role::new() }.gives_item(name, row.max.max(1));
        let mut screens = BTreeSet::new();
        let waits =
            Vec::from_iter(survey.placed.iter().filter(asks).filter(|it| screens.insert(it.screen)).map(|it| {
                let wait = it.part(Trigger::Player, role.clone().used_from_anywhere().repeatable());
                Placed { deed: Some("wait by".to_owned()), ..wait }
            }));
        survey.placed.extend(waits.into_iter().map(|it| Placed { stats: it.stats.with_gait(Gait::Ghostly), ..it }));
    }
}

/// The tags of the hits that what is placed on `screens` deals by itself, as spikes do.
fn other_tags(world: &World, screens: &[crate::sim::Screen]) -> BTreeSet<String> {
    let objects = screens.iter().flat_map(|screen| screen.objects()).filter(|object| world.can_make(&object.class));
    let mentions =
        objects.filter_map(|object| world.make_placed(object, true).ok()).flat_map(|made| made.names().mentions);
    mentions.filter(|it| it.provides && it.kind == NameKind::Tag).map(|it| it.name).collect()
}

/// Has a shop sell only once what one will do of, unless that is among what can be `spent`.
fn resolve_sales(world: &World, role: &mut Role, spent: &BTreeSet<String>) {
    let sells_once = |item: &String| !spent.contains(item) && world.item(item).is_some_and(|row| row.one_will_do(item));
    role.repeatable &= !(role.is_shop && role.gives_items.iter().any(|(item, _)| sells_once(item)));
}
