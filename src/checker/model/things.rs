//! Turning roles into things and counters, and leaving out what nothing depends on.

use super::{Counter, Formula, Name, Need, Thing};
use crate::checker::placed::Placed;
use crate::checker::survey::Survey;
use crate::content::{Barrier, Blow, Role, Workings};
use std::collections::BTreeMap;

/// How many purchases from one endless shop a player may save up for.
const MOST_PURCHASES: u32 = 16;

/// A thing for each one placed, and the counters that bear on a barrier, a teleporter, a goal or treasure.
pub(super) fn compile(survey: &Survey) -> (Vec<Thing>, Vec<Counter>) {
    let mut writers: BTreeMap<Name, Vec<&Placed>> = BTreeMap::new();
    let mut monsters = vec![0; survey.screens.len()];
    for placed in &survey.placed {
        monsters[placed.screen] += u32::from(placed.monster);
        written(placed).for_each(|name| writers.entry(name).or_default().push(placed));
    }
    let mut numbers = BTreeMap::new();
    let mut pending: Vec<&Placed> = survey.placed.iter().filter(|placed| matters(placed)).collect();
    while let Some(placed) = pending.pop() {
        for name in read(placed) {
            pending.extend(writers.remove(&name).unwrap_or_default());
            let next = numbers.len();
            numbers.entry(name).or_insert(next);
        }
    }
    let mut things: Vec<Thing> = survey.placed.iter().map(|placed| thing(placed, &numbers, &monsters)).collect();
    for (index, placed) in survey.placed.iter().enumerate() {
        things[index].then = placed.then.iter().map(|later| index + later).collect();
        things[index].is_scene |= placed.is_scene();
        for later in &placed.then {
            (things[index + later].is_answer, things[index + later].is_scene) =
                (placed.then.len() > 1 && !placed.branches, things[index].is_scene);
        }
    }
    let mut names: Vec<(Name, usize)> = numbers.into_iter().collect();
    names.sort_by_key(|&(_, number)| number);
    let most = useful_amounts(&things, names.len());
    (things, names.into_iter().map(|(name, number)| Counter { name, most: most[number] }).collect())
}

/// Whether a thing counts for its own sake.
fn matters(placed: &Placed) -> bool {
    let role = &placed.role;
    let moves = role.leads_to.is_some() || placed.walk.is_some();
    role.wins || placed.loses || role.treasure || moves || role.barrier.is_some_and(|kind| kind != Barrier::Always)
}

/// The counters that using a thing depends on.
fn read(placed: &Placed) -> impl Iterator<Item = Name> {
    let role = &placed.role;
    let ways = role.with_alternatives();
    let items = ways.clone().into_iter().flat_map(|way| way.needs_items.iter().chain(&way.lacks_items));
    let items = items.chain(&role.spends_items).map(|(item, _)| item);
    let weapons = role.from_afar.iter().map(|(item, _)| item).chain(placed.strikers.iter().map(|(item, _)| item));
    let weapons = weapons.chain(placed.aids.iter().map(|(item, _)| item));
    let weapons = weapons.chain(role.with_one_of.iter().flatten()).filter(|item| !item.is_empty());
    let items = items.chain(weapons).cloned().map(Name::Item);
    let counts_monsters = ways.iter().any(|way| way.needs_clear_screen || way.needs_monsters);
    let flags = ways.into_iter().flat_map(|way| &way.needs_flags).map(|(flag, _)| Name::Flag(flag.clone()));
    items.chain(flags).chain(counts_monsters.then_some(Name::Defeats(placed.screen)))
}

/// The counters that using a thing changes.
fn written(placed: &Placed) -> impl Iterator<Item = Name> {
    let role = &placed.role;
    let items = role.gives_items.iter().chain(&role.spends_items).map(|(item, _)| Name::Item(item.clone()));
    let flags = role.sets_flags.iter().map(|(flag, _)| flag).chain(&role.toggles_flags).cloned().map(Name::Flag);
    items.chain(flags).chain(placed.monster.then_some(Name::Defeats(placed.screen)))
}

/// The part of a role that touches the counters in `numbers`.
fn thing(placed: &Placed, numbers: &BTreeMap<Name, usize>, monsters: &[u32]) -> Thing {
    let role = &placed.role;
    let flag = |name: &String| numbers.get(&Name::Flag(name.clone())).copied();
    let flags =
        |list: &[(String, bool)]| list.iter().filter_map(|(name, on)| Some((flag(name)?, *on))).collect::<Vec<_>>();
    let items = |list: &[(String, u32)]| {
        let mut sums = BTreeMap::<usize, u32>::new();
        for (name, count) in list.iter().filter(|&&(_, count)| count > 0) {
            if let Some(&item) = numbers.get(&Name::Item(name.clone())) {
                sums.entry(item).and_modify(|sum| *sum = sum.saturating_add(*count)).or_insert(*count);
            }
        }
        sums.into_iter().collect::<Vec<_>>()
    };
    let defeats = numbers.get(&Name::Defeats(placed.screen)).copied();
    let formula = formula(role, numbers, placed.screen, monsters[placed.screen] - u32::from(placed.monster));
    let mut gives = items(&role.gives_items);
    gives.extend(defeats.filter(|_| placed.monster).map(|count| (count, 1)));
    Thing {
        needs: formula.all_needs(),
        formula: Some(formula).filter(|it| !it.one_of.is_empty()),
        spends: items(&role.spends_items),
        gives,
        sets: flags(&role.sets_flags),
        toggles: role.toggles_flags.iter().filter_map(flag).collect(),
        barrier: role.barrier,
        repeatable: role.repeatable && !placed.monster || role.leads_to.is_some(),
        travels: role.leads_to.is_some(),
        wins: role.wins,
        loses: placed.loses,
        branches: placed.branches,
        treasure: role.treasure,
        screen: placed.screen,
        trigger: placed.trigger,
        // Its region is filled in once there are regions.
        walk: placed.walk.map(|_| (0, None)),
        is_bystander: matches!(role.workings, Workings::Person { .. })
            || role.needs_hit == Some(Blow::Any) && role.barrier == Some(Barrier::UntilUsed),
        ..Thing::default()
    }
}

/// What `role` needs of the counters in `numbers`, on a screen that is clear once `others` monsters are defeated.
fn formula(role: &Role, numbers: &BTreeMap<Name, usize>, screen: usize, others: u32) -> Formula {
    let need = |name: Name, count: u32, on: bool| {
        let counter = *numbers.get(&name).filter(|_| count > 0 || !on)?;
        Some(if on { Need::AtLeast(counter, count) } else { Need::Below(counter, count) })
    };
    let held = role.needs_items.iter().map(|(item, count)| need(Name::Item(item.clone()), *count, true));
    let lacked = role.lacks_items.iter().map(|(item, count)| need(Name::Item(item.clone()), *count, false));
    let set = role.needs_flags.iter().map(|(flag, on)| need(Name::Flag(flag.clone()), 1, *on));
    let cleared = [(role.needs_clear_screen, true), (role.needs_monsters, false)];
    let cleared = cleared.map(|(is_asked, on)| need(Name::Defeats(screen), others, on).filter(|_| is_asked));
    let alternatives = |ways: &Vec<Role>| ways.iter().map(|way| formula(way, numbers, screen, others)).collect();
    Formula {
        needs: held.chain(lacked).chain(set).chain(cleared).flatten().collect(),
        one_of: role.needs_one_of.iter().map(alternatives).collect(),
    }
}

/// For each counter with an endless source, enough for all that is ever asked of it. The others have no limit.
fn useful_amounts(things: &[Thing], counters: usize) -> Vec<u32> {
    let (mut spent, mut held, mut endless) = (vec![0_u32; counters], vec![1; counters], vec![false; counters]);
    for thing in things {
        let times = if thing.repeatable { MOST_PURCHASES } else { 1 };
        thing
            .spends
            .iter()
            .for_each(|&(item, count)| spent[item] = spent[item].saturating_add(count.saturating_mul(times)));
        thing.gives.iter().for_each(|&(item, _)| endless[item] |= thing.repeatable);
        for &need in &thing.needs {
            let (Need::AtLeast(item, count) | Need::Below(item, count)) = need;
            held[item] = held[item].max(count);
        }
    }
    (0..counters).map(|item| if endless[item] { spent[item].saturating_add(held[item]) } else { u32::MAX }).collect()
}
